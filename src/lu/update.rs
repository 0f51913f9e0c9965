//! Applies a step's panel to the columns on its right, by the quickest engine that holds the data.

use std::ops::Range;

use super::factor::Factorization;
use super::product::{Assessed, Update};
use super::worker::Worker;
use crate::backend::Split;
use crate::error::Result;
use crate::matrix::View;

/// An update that waits for its operands' statistics.
pub type Pending = Option<Assessed>;

impl Factorization<'_, '_> {
    /// Queues all that can be queued of applying a panel to `user`'s share of `blocks`.
    pub(super) fn prepare(
        &self,
        user: usize,
        step: usize,
        slab: &Range<usize>,
        blocks: Range<usize>,
    ) -> Result<Pending> {
        let (worker, panel) =
            (&self.placement.workers[user], self.placement.panel(user, step, slab));
        let Some(slots) = self.placement.layout.slots(user, blocks) else { return Ok(None) };
        let target = worker.area.block(.., slots);
        let product = match self.solves_with_panel(step, slab) {
            true => panel.product(target),
            false => worker.begin_elimination(panel, target)?,
        };
        if self.plan.split
            && let Some(assessed) = product.assess(worker.arithmetic, worker.workspace)?
        {
            return Ok(Some(assessed));
        }
        self.update(worker, product.c, step, slab, Update::Native(product)).map(|()| None)
    }

    /// Queues a pending update.
    pub(super) fn complete(
        &mut self,
        user: usize,
        step: usize,
        slab: &Range<usize>,
        pending: Pending,
    ) -> Result<()> {
        let worker = &self.placement.workers[user];
        let Some(assessed) = pending else { return worker.release(step) };
        let (c, update) =
            (assessed.product.c, assessed.choose(worker.arithmetic, &mut self.tally.engines)?);
        if let Update::Split(..) = update {
            // The update reads only the split, so the panel's place can be filled while it runs.
            worker.release(step)?;
            self.update(worker, c, step, slab, update)
        } else {
            self.update(worker, c, step, slab, update)?;
            worker.release(step)
        }
    }

    /// Queues an `update` of `c`. If it overlaps the next panel, that one's columns come first, and
    /// the others run while it is factored.
    fn update(
        &self,
        worker: &Worker,
        c: View,
        step: usize,
        slab: &Range<usize>,
        update: Update,
    ) -> Result<()> {
        let is_split = matches!(update, Update::Split(..));
        let first = self.plan.width.next_multiple_of(if is_split { Split::COLUMN_UNIT } else { 1 });
        if first < c.columns() && self.overlaps(step + 1, slab, c.rows()) {
            if is_split {
                // Protects the split from the side queue's update until it is written.
                worker.side.follow(worker.arithmetic)?;
            }
            update.queue(worker.arithmetic, 0..first)?;
            return update.queue(worker.side, first..c.columns());
        }
        update.queue(worker.arithmetic, 0..c.columns())
    }
}
