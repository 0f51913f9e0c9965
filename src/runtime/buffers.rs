//! The memory that one lane of a card keeps between calls.

use std::sync::Arc;

use super::staging::Staging;
use crate::backend::{Buffer, Device, Memory};
use crate::error::Result;
use crate::matrix::Region;

pub struct Buffers {
    /// The one device allocation of a call. A small one is kept for the next.
    arena: Option<Buffer>,
    pub staging: Staging,
}

impl Buffers {
    pub(super) fn new(device: &Arc<dyn Device>) -> Self {
        Self { arena: None, staging: Staging::new(device.clone()) }
    }

    /// The size of the cached arena.
    pub fn cached_bytes(&self) -> usize {
        self.arena.as_ref().map_or(0, |arena| arena.region().bytes())
    }

    /// An arena of at least `bytes`. The cached one serves if it is no larger than `most`.
    pub fn arena(&mut self, device: &Arc<dyn Device>, bytes: usize, most: usize) -> Result<Region> {
        let cached =
            self.arena.take().filter(|arena| (bytes..=most).contains(&arena.region().bytes()));
        let arena = cached.map_or_else(|| Buffer::new(device, Memory::Device, bytes), Ok)?;
        Ok(self.arena.insert(arena).region())
    }

    /// Frees the cached arena if it is larger than `most`.
    pub fn shed(&mut self, most: usize) {
        if self.cached_bytes() > most {
            self.arena = None;
        }
    }
}
