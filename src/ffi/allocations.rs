//! The record of the memory that callers have allocated through us.

use std::collections::{HashMap, HashSet};

use crate::error::{ErrorKind, Result};
use crate::runtime::Allocation;

#[derive(Default)]
pub struct Allocations {
    /// By address. `None` is a parent process's memory, which is not ours to give back.
    live: HashMap<usize, Option<Allocation>>,
    /// Where freed arrays were. Fortran may pass one to FREE again, and it must not be read.
    freed: HashSet<usize>,
}

impl Allocations {
    /// Gets the memory to note an allocation, and later its release, before it can take the last.
    pub fn make_room(&mut self) -> Result<()> {
        let noted = self.live.try_reserve(1);
        noted.and_then(|()| self.freed.try_reserve(self.live.len() + 1)).map_err(|_| {
            ErrorKind::OutOfMemory.because("host memory is exhausted. Free some memory.")
        })
    }

    pub fn insert(&mut self, allocation: Allocation) {
        self.freed.remove(&allocation.address());
        // An address comes round again only if the caller freed it some other way, as a device reset
        // does. Freeing the old entry would now free the new memory.
        std::mem::forget(self.live.insert(allocation.address(), Some(allocation)));
    }

    /// The entry for `address`, if it is live. Dropping it frees the memory.
    pub fn remove(&mut self, address: usize) -> Option<Option<Allocation>> {
        self.live.remove(&address).inspect(|_| _ = self.freed.insert(address))
    }

    pub fn is_live(&self, address: usize) -> bool {
        self.live.contains_key(&address)
    }

    /// Whether an allocation is, or was, at `address`.
    pub fn has_held(&self, address: usize) -> bool {
        self.is_live(address) || self.freed.contains(&address)
    }

    /// After a fork: the child must not call the parent's driver.
    pub fn disown_cards(&mut self) {
        for entry in self.live.values_mut() {
            std::mem::forget(entry.take_if(|allocation| allocation.is_from_card()));
        }
    }
}
