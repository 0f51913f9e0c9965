//! Memory that the caller asks us for. It is theirs, so it does not count against `memory_limit`.

use std::alloc::Layout;
use std::sync::Arc;

use super::devices::OpenDevices;
use super::state::Runtime;
use crate::backend::{Buffer, Card, Memory};
use crate::error::{Bytes, ErrorKind, Result};
use crate::os::threads::lock;

/// As cudaMalloc's.
const HOST_ALIGNMENT: usize = 256;

/// Memory that is freed when this is dropped.
pub struct Allocation(Backing);

enum Backing {
    Host { address: usize, layout: Layout },
    Card { buffer: Buffer, _entry: Option<LedgerEntry> },
}

/// Managed bytes that count against a card until they are dropped.
struct LedgerEntry {
    devices: Arc<OpenDevices>,
    card: usize,
    bytes: usize,
}

impl Drop for LedgerEntry {
    fn drop(&mut self) {
        *lock(&self.devices.managed).entry(self.card).or_default() -= self.bytes;
    }
}

impl Allocation {
    pub fn address(&self) -> usize {
        match &self.0 {
            Backing::Host { address, .. } => *address,
            Backing::Card { buffer, .. } => buffer.region().address(),
        }
    }

    /// Whether freeing it calls a GPU's driver.
    pub fn is_from_card(&self) -> bool {
        matches!(self.0, Backing::Card { .. })
    }

    fn on_host(bytes: usize) -> Result<Self> {
        let claim = crate::os::headroom::Claim::try_new(bytes);
        let layout =
            Layout::from_size_align(bytes, HOST_ALIGNMENT).ok().filter(|_| claim.is_some());
        // SAFETY: callers ask for at least one byte.
        let block = layout
            .map(|layout| (unsafe { std::alloc::alloc(layout) } as usize, layout))
            .filter(|block| block.0 != 0);
        let (address, layout) = block.ok_or_else(|| {
            ErrorKind::OutOfMemory.because(format!(
                "the host cannot allocate {}. Check the size, or free some memory.",
                Bytes(bytes)
            ))
        })?;
        Ok(Self(Backing::Host { address, layout }))
    }
}

impl Drop for Backing {
    fn drop(&mut self) {
        if let Self::Host { address, layout } = *self {
            // SAFETY: it came from `on_host`, with this layout.
            unsafe { std::alloc::dealloc(address as *mut u8, layout) };
        }
    }
}

impl Runtime {
    /// Allocates `memory`. With no kind given, it is managed where that is safe, else on the host.
    pub fn allocate(&self, bytes: usize, memory: Option<Memory>) -> Result<Allocation> {
        self.settings.check()?;
        let (devices, bytes) = (self.devices(), bytes.max(1));
        let Some(memory) = memory else {
            let card = self
                .cards_for_large(&devices)?
                .first()
                .copied()
                .filter(|card| card.concurrent_managed);
            let managed =
                card.and_then(|card| on_card(&devices, card, Memory::Managed, bytes, false).ok());
            return managed.map_or_else(|| Allocation::on_host(bytes), Ok);
        };
        let card = self.card_for_memory(&devices).map_err(|error| {
            error.kind().because(format!("this kind of memory needs a GPU, and {error} GPU_SOLVE_MEMORY_AUTO works everywhere."))
        })?;
        on_card(&devices, card, memory, bytes, self.settings.may_oversubscribe())
    }
}

fn on_card(
    devices: &Arc<OpenDevices>,
    card: &Card,
    memory: Memory,
    bytes: usize,
    oversubscribe: bool,
) -> Result<Allocation> {
    let device = &devices.context(card.index)?.device;
    let mut entry = None;
    if memory == Memory::Managed {
        let mut ledger = lock(&devices.managed);
        let (live, free) = (ledger.entry(card.index).or_default(), device.free_bytes()?);
        // A card without concurrent access cannot page either.
        let (oversubscribe, paging) = match card.concurrent_managed {
            true => (
                oversubscribe,
                "oversubscribe=on allows it, but paging is slow and can hang a GPU.",
            ),
            false => (
                false,
                "oversubscribe=on cannot help on Windows or WSL, where managed memory must fit.",
            ),
        };
        let total = live.checked_add(bytes).filter(|&total| total <= free || oversubscribe);
        *live = total.ok_or_else(|| ErrorKind::OutOfMemory.because(format!(
            "{} of managed memory, beside the {} already allocated, exceeds the {} free on {card}. Use GPU_SOLVE_MEMORY_AUTO or an ordinary array. {paging}",
            Bytes(bytes), Bytes(*live), Bytes(free)
        )))?;
        entry = Some(LedgerEntry { devices: devices.clone(), card: card.index, bytes });
    }
    let buffer = Buffer::new(device, memory, bytes).map_err(|error| {
        let free = device.free_bytes().map_or("unknown".to_owned(), |free| Bytes(free).to_string());
        error.kind().because(format!("allocating {} failed: {error} Free memory on {card} is {free}. Ask for less, or use GPU_SOLVE_MEMORY_AUTO.", Bytes(bytes)))
    })?;
    Ok(Allocation(Backing::Card { buffer, _entry: entry }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::sim::Sim;

    #[test]
    fn a_card_that_cannot_page_gets_no_more_managed_memory_than_fits() {
        let windows = Sim::new(1, 1 << 20).with_cards(|card| card.concurrent_managed = false);
        let mut runtime = Runtime::new(Default::default(), Some(Arc::new(windows)));
        for (name, value) in [("backend", "gpu"), ("device", "0"), ("oversubscribe", "on")] {
            runtime.settings.set(name, value.as_ref()).unwrap();
        }
        assert!(!runtime.allocate(1000, None).unwrap().is_from_card());
        assert!(runtime.allocate(1000, Some(Memory::Managed)).unwrap().is_from_card());
        let refusal = runtime.allocate(2 << 20, Some(Memory::Managed)).err().unwrap();
        assert_eq!(refusal.kind(), ErrorKind::OutOfMemory);
        assert!(refusal.to_string().contains("cannot help on Windows"), "{refusal}");
    }
}
