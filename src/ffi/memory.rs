//! Memory that callers allocate and free through us.

use super::arguments::{Output, Reference, natural};
use super::constants::*;
use super::state;
use crate::backend::Memory;
use crate::error::{ErrorKind, Result, bad_argument};

pub fn alloc(bytes: i128, kind: i64, out: Output) -> Result<()> {
    let set = out.setter(3, "out");
    set.iter().for_each(|set| set(0));
    let (bytes, memory, set) = (natural(1, "bytes", bytes)?, memory_of(2, "kind", kind)?, set?);
    set(allocate(bytes, memory)? as i64);
    Ok(())
}

/// For the Fortran module's `gpu_solve_alloc(a, m [, n], memory)`. The result is the address.
pub fn alloc_array(element_bytes: usize, extents: &[i64], kind: i64) -> Result<usize> {
    let mut bytes = Some(element_bytes);
    for ((position, name), &extent) in [(2, "m"), (3, "n")].into_iter().zip(extents) {
        let extent = natural(position, name, extent)?;
        bytes = bytes.and_then(|bytes| bytes.checked_mul(extent));
    }
    let memory = memory_of(extents.len() as u8 + 2, "memory", kind)?;
    let bytes = bytes.ok_or_else(|| {
        ErrorKind::OutOfMemory
            .because(format!("an array of shape {extents:?} fits in no memory. Check the sizes."))
    })?;
    allocate(bytes, memory)
}

fn memory_of(position: u8, name: &str, kind: i64) -> Result<Option<Memory>> {
    match kind.try_into() {
        Ok(GPU_SOLVE_MEMORY_AUTO) => Ok(None),
        Ok(GPU_SOLVE_MEMORY_MANAGED) => Ok(Some(Memory::Managed)),
        Ok(GPU_SOLVE_MEMORY_DEVICE) => Ok(Some(Memory::Device)),
        Ok(GPU_SOLVE_MEMORY_PINNED) => Ok(Some(Memory::Pinned)),
        _ => Err(bad_argument(
            position,
            name,
            format!(
                "is {kind}, and must be GPU_SOLVE_MEMORY_AUTO (0), _MANAGED (1), _DEVICE (2) or _PINNED (3)"
            ),
        )),
    }
}

fn allocate(bytes: usize, memory: Option<Memory>) -> Result<usize> {
    state::with(|state| state.allocations.make_room())?;
    let allocation = state::solver().runtime.allocate(bytes, memory)?;
    let address = allocation.address();
    state::with(|state| state.allocations.insert(allocation));
    Ok(address)
}

pub fn free(address: usize) -> Result<()> {
    // The allocation is dropped here, outside the lock.
    match state::with(|state| state.allocations.remove(address)) {
        None if address != 0 => Err(bad_argument(
            1,
            "memory",
            format!(
                "is {address:#x}, which gpu_solve_alloc did not return, or which is already freed"
            ),
        )),
        _ => Ok(()),
    }
}

/// The address that Fortran's `FREE(P)` means: P is a pointer, or else one of our arrays itself.
///
/// # Safety
/// Unless it is one of our arrays, `argument` must point to an address in host memory.
pub unsafe fn meant_by(argument: Reference) -> usize {
    let address = argument.expose_provenance();
    if argument.is_null() || state::with(|state| state.allocations.has_held(address)) {
        return address;
    }
    // SAFETY: passed on to the caller.
    unsafe { argument.cast::<usize>().read_unaligned() }
}

pub fn release() -> Result<()> {
    if !crate::os::exit::has_ended_cuda() {
        state::solver().release();
    }
    Ok(())
}
