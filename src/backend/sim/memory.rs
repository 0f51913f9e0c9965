//! Simulated memory: host memory, with a record of what it stands for.

use std::alloc::Layout;
use std::collections::BTreeMap;

use crate::backend::{Card, Location, Memory, Op};
use crate::error::{Bytes, ErrorKind, Result};
use crate::matrix::Region;

/// As cudaMalloc's.
const ALIGNMENT: usize = 256;

struct Block {
    layout: Layout,
    location: Location,
    /// The card whose capacity it takes. Managed memory takes none until it is used.
    resident_on: Option<usize>,
}

#[derive(Default)]
pub struct Heap(BTreeMap<usize, Block>);

impl Heap {
    pub fn live_bytes(&self) -> usize {
        self.0.values().map(|block| block.layout.size()).sum()
    }

    pub fn free_bytes(&self, card: &Card) -> usize {
        let resident = self.0.values().filter(|block| block.resident_on == Some(card.index));
        card.total_bytes.saturating_sub(resident.map(|block| block.layout.size()).sum())
    }

    /// Plain allocations on `card`.
    pub fn device_bytes(&self, card: usize) -> usize {
        let here = Location { memory: Memory::Device, card };
        let blocks = self.0.values().filter(|block| block.location == here);
        blocks.map(|block| block.layout.size()).sum()
    }

    pub fn allocate(&mut self, card: &Card, memory: Memory, bytes: usize) -> Result<usize> {
        let claim = crate::os::headroom::Claim::try_new(bytes);
        let fits = claim.is_some() && (memory != Memory::Device || bytes <= self.free_bytes(card));
        let layout = Layout::from_size_align(bytes, ALIGNMENT).ok().filter(|_| fits && bytes > 0);
        // SAFETY: the size is not zero.
        let address = layout.map_or(0, |layout| unsafe { std::alloc::alloc(layout) } as usize);
        let Some(layout) = layout.filter(|_| address != 0) else {
            return Err(ErrorKind::OutOfMemory
                .because(format!("{card} could not allocate {}.", Bytes(bytes))));
        };
        // SAFETY: the memory was just allocated. Only the start is spoilt, so that huge cards stay
        // lazy.
        spoil(unsafe { Region::new(address, bytes.min(1 << 24)) });
        let resident_on = (memory == Memory::Device).then_some(card.index);
        self.0.insert(
            address,
            Block { layout, location: Location { memory, card: card.index }, resident_on },
        );
        Ok(address)
    }

    /// Frees a block, and returns where it was.
    pub fn deallocate(&mut self, address: usize) -> Region {
        let block = self.0.remove(&address).expect("only live blocks are freed");
        // SAFETY: the block came from `allocate`. The region is only compared, never read.
        unsafe {
            std::alloc::dealloc(address as *mut u8, block.layout);
            Region::new(address, block.layout.size())
        }
    }

    fn block_at(&self, address: usize) -> Option<(usize, &Block)> {
        let (&start, block) = self.0.range(..=address).next_back()?;
        (address < start + block.layout.size()).then_some((start, block))
    }

    pub fn locate(&self, address: usize) -> Option<Location> {
        self.block_at(address).map(|(_, block)| block.location)
    }

    /// Checks that `card` can reach each of `op`'s regions, and moves managed ones to it.
    pub fn reach<'a>(
        &mut self,
        card: &Card,
        op: Op,
        regions: impl Iterator<Item = &'a Region>,
    ) -> std::result::Result<(), String> {
        if let Op::Prefetch { region, to_card } = op {
            let start = self.block_at(region.address()).filter(|(_, block)| {
                block.location.memory == Memory::Managed && card.concurrent_managed
            });
            return self.migrate(
                start.ok_or("this memory cannot be prefetched")?.0,
                to_card.then_some(card),
            );
        }
        let is_copy = matches!(op, Op::Copy { .. });
        for region in regions {
            match self.block_at(region.address()) {
                _ if region.bytes() == 0 => return Err("an operand is empty".into()),
                Some((start, block)) if region.span().end > start + block.layout.size() => {
                    return Err("an operand runs past its allocation".into());
                }
                _ if is_copy => {}
                Some((start, block)) if block.location.memory == Memory::Managed => {
                    self.migrate(start, Some(card))?
                }
                Some((_, block)) if block.resident_on == Some(card.index) => {}
                _ => return Err(format!("an operand is not on {card}")),
            }
        }
        Ok(())
    }

    fn migrate(&mut self, start: usize, to: Option<&Card>) -> std::result::Result<(), String> {
        let block = &self.0[&start];
        if to.is_some_and(|card| {
            block.resident_on != Some(card.index) && block.layout.size() > self.free_bytes(card)
        }) {
            return Err("managed memory is oversubscribed, which can hang a real GPU".into());
        }
        self.0.entry(start).and_modify(|block| block.resident_on = to.map(|card| card.index));
        Ok(())
    }
}

/// Fills a region with bits that are NaN in every type.
pub fn spoil(region: Region) {
    for run in 0..region.count() {
        // SAFETY: any bits are valid bytes, all simulated memory is the host's, and the simulator's
        // lock keeps other users out.
        unsafe { region.on_host().part(.., run..=run).values::<u8>() }.fill(0xff);
    }
}
