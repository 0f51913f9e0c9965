//! An allocation that frees itself, and its division into parts.

use std::sync::Arc;

use super::{Device, Memory};
use crate::error::Result;
use crate::matrix::Region;

/// Each part starts on this boundary, as separate allocations would.
const ALIGNMENT: usize = 256;

/// The memory for parts of these `sizes`.
pub fn carved_bytes(sizes: &[usize]) -> usize {
    let aligned = sizes.iter().map(|bytes| bytes.checked_next_multiple_of(ALIGNMENT));
    aligned.map(|bytes| bytes.unwrap_or(usize::MAX)).fold(0, usize::saturating_add)
}

/// Parts of these `sizes`, from the start of `memory`.
pub fn carve<const N: usize>(memory: Region, sizes: [usize; N]) -> [Region; N] {
    std::array::from_fn(|index| {
        let start = carved_bytes(&sizes[..index]);
        memory.part(start..start + sizes[index], ..)
    })
}

/// Memory from a device, which it keeps open.
pub struct Buffer {
    device: Arc<dyn Device>,
    memory: Memory,
    region: Region,
}

impl Buffer {
    /// Allocates `bytes`, which must not be 0.
    pub fn new(device: &Arc<dyn Device>, memory: Memory, bytes: usize) -> Result<Self> {
        let address = device.allocate(memory, bytes)?;
        // SAFETY: the memory is ours until `drop`, and owners finish their queues before that.
        let region = unsafe { Region::new(address, bytes) };
        // SAFETY: the other two kinds are pinned and managed.
        let region = if memory == Memory::Device { region } else { unsafe { region.on_host() } };
        Ok(Self { device: device.clone(), memory, region })
    }

    /// All of it. The host may use it unless it is [`Memory::Device`].
    pub fn region(&self) -> Region {
        self.region
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: this is the only owner.
        unsafe { self.device.deallocate(self.memory, self.region.address()) }
    }
}
