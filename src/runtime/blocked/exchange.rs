//! Writes one slab back and prefetches the next, a block at a time, while the first is being factored.

use std::ops::Range;

use super::slabs::Slabs;
use crate::error::Result;
use crate::planner::tuning;
use crate::runtime::Written;

#[derive(Default)]
pub struct Exchange {
    /// The blocks that are still to be written back.
    pub leaving: Range<usize>,
    /// The blocks of the next slab that are still to come.
    pub arriving: Range<usize>,
}

impl Exchange {
    /// Writes back the panel before this `step`, if it is leaving, and fills free places.
    pub fn advance(
        &mut self,
        slabs: Slabs,
        step: usize,
        written: &mut Written,
        pivots: &mut [i64],
    ) -> Result<()> {
        let (layout, blocks) = (slabs.layout, &slabs.layout.blocks);
        if self.leaving.contains(&step.wrapping_sub(1)) {
            let owner = &slabs.workers[blocks[step - 1].worker];
            // Protects the panel from being written back before it is factored.
            owner.await_factored(step - 1)?;
            self.send_next(slabs, written, pivots)?;
            if !layout.is_whole() {
                // Protects it from being replaced until its owner has applied it.
                owner.await_released(step - 1)?;
            }
        }
        let has_room = |&index: &usize| {
            let staying = layout.first_on(blocks[index].worker, self.leaving.clone());
            layout.is_whole()
                || staying.is_none_or(|staying| blocks[index].slot().end <= staying.offset)
        };
        // Stages double, so one block a step keeps up with them.
        let most = if layout.is_whole() { 1 } else { tuning::MOST_ARRIVALS };
        let count = self.arriving.clone().take(most).take_while(has_room).count();
        self.arriving.start += count;
        slabs.load(self.arriving.start - count..self.arriving.start)
    }

    /// Moves all that is left. The cards must be idle.
    pub fn complete(
        mut self,
        slabs: Slabs,
        written: &mut Written,
        pivots: &mut [i64],
    ) -> Result<()> {
        while !self.leaving.is_empty() {
            self.send_next(slabs, written, pivots)?;
        }
        slabs.load(self.arriving)
    }

    /// The pivots go first, so that the host can always make sense of what it has.
    fn send_next(&mut self, slabs: Slabs, written: &mut Written, pivots: &mut [i64]) -> Result<()> {
        let (index, layout) = (self.leaving.start, slabs.layout);
        self.leaving.start += 1;
        slabs.read_pivots(index..index + 1, pivots)?;
        slabs.store(written, index..index + 1, layout.blocks[index].columns.end.min(pivots.len()))
    }
}
