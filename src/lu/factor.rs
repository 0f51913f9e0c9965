//! The one schedule: blocked LU with partial pivoting, left-looking over slabs and right-looking
//! within each.
//!
//! Each slab takes every panel up to its own last, in turn. Those of earlier slabs come from home,
//! and its own are factored as their turn comes. One host thread drives all the workers. It copies
//! only after it has queued arithmetic, so the two overlap, and in the same order on every run.

use std::ops::Range;

use super::home::Home;
use super::panel::Front;
use super::placement::Placement;
use super::plan::{Panels, Plan};
use super::product::Engines;
use super::turnover::Turnover;
use crate::backend::MatrixStatistics;
use crate::error::Result;
use crate::matrix::View;

/// A copy is long enough to hide work behind if it fills this fraction of the card.
const STAGED_SHARE: usize = 256;

/// One factorisation.
pub struct Factorization<'a, 'b> {
    pub placement: Placement<'a>,
    pub plan: Plan,
    pub a: &'a mut Home<'b>,
    /// Filled as they are found.
    pub pivots: &'a mut [i64],
    /// Right-hand sides on the first worker. They take each panel with the last slab, and so become
    /// L⁻¹ P B without another pass over L.
    pub rider: Option<View>,
    /// Hears of each step's operations on elements.
    pub on_step: &'a dyn Fn(f64),
    pub tally: Tally,
}

/// What was unusual about a factorisation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Where the trailing updates ran.
    pub engines: Engines,
    /// Whether our panels stood in for cuSOLVER's.
    pub stood_in: bool,
}

impl Factorization<'_, '_> {
    /// Returns with the cards idle. The last slab is still on them, and the others are at home.
    /// No column has had the swaps of panels to its right.
    pub fn run(mut self) -> Result<Tally> {
        let (placement, layout) = (self.placement, self.placement.layout);
        let slabs = if self.is_staged() { layout.stages() } else { layout.slabs.clone() };
        placement.load(self.a, slabs[0].clone())?;
        for (index, slab) in slabs.iter().enumerate() {
            let mut turnover = slabs.get(index + 1).map(|next| Turnover {
                placement,
                leaving: if layout.is_whole() { 0..0 } else { slab.clone() },
                arriving: next.clone(),
            });
            self.begin(slab)?;
            for step in 0..layout.panels().min(slab.end) {
                self.step(step, slab, turnover.as_mut())?;
            }
            // Protects the slab and its pivots, which are about to be read.
            placement.finish()?;
            match turnover {
                Some(turnover) => turnover.complete(self.a, self.pivots)?,
                None => placement.read_pivots(layout.last_slab(), self.pivots)?,
            }
        }
        Ok(self.tally)
    }

    /// Whether a matrix that fits is begun before all of it has arrived.
    fn is_staged(&self) -> bool {
        let shape = self.placement.layout.shape;
        let is_large = shape.storage()
            >= self.placement.workers[0].side.device.card().total_bytes / STAGED_SHARE;
        self.placement.layout.is_whole()
            && self.a.route.is_on_host()
            && !self.plan.uses_vendor()
            && is_large
    }

    /// Gets a slab that has arrived ready for its first step.
    fn begin(&mut self, slab: &Range<usize>) -> Result<()> {
        for (index, worker) in self.placement.workers.iter().enumerate() {
            let first = self.placement.layout.first_on(index, slab.clone());
            if let Some(first) = first.filter(|_| self.plan.uses_vendor()) {
                let held = worker.area.block(.., first.offset..);
                if !MatrixStatistics::of(worker.arithmetic, held, worker.survey)?
                    .is_moderate(held.element())
                {
                    (self.plan.panels, self.tally.stood_in) = (Panels::Own, true);
                }
            }
        }
        self.a.will_change();
        if slab.start == 0 {
            self.factor(0, slab)?;
        }
        self.relay(0, slab)
    }

    /// Applies the panel of this `step`, which its users have, and gets them the next.
    fn step(
        &mut self,
        step: usize,
        slab: &Range<usize>,
        turnover: Option<&mut Turnover>,
    ) -> Result<()> {
        let (layout, next) = (self.placement.layout, step + 1);
        let has_next = next < layout.panels().min(slab.end);
        let leader = (has_next && slab.contains(&next)).then(|| layout.blocks[next].worker);
        // Among several workers, the next panel's owner sees to that block before its others.
        let looks_ahead = layout.held.len() > 1;
        let mut users = self.users(step, slab);
        // Those who factored lately are behind, so their statistics are asked for last.
        users.sort_by_key(|&user| {
            layout.first_on(user, next.max(slab.start)..slab.end).map(|block| block.columns.start)
        });

        // U12 = L11⁻¹ P A12
        let mut pending = Vec::new();
        for &user in &users {
            self.carry_along(user, step, slab)?;
            let end = if looks_ahead && leader == Some(user) { next + 1 } else { slab.end };
            pending.push(self.prepare(user, step, slab, next.max(slab.start)..end)?);
        }
        // The cards are busy with that, and with the last step's update.
        if has_next && !layout.is_resident(next, slab) {
            self.relay(next, slab)?;
        } else if let Some(turnover) = turnover {
            turnover.advance(step, self.a, self.pivots)?;
        }
        // A22 -= L21 U12, and the next panel.
        let mut rest = None;
        for (&user, pending) in users.iter().zip(pending) {
            self.complete(user, step, slab, pending)?;
            if leader == Some(user) {
                self.factor(next, slab)?;
                if looks_ahead {
                    rest = Some((user, self.prepare(user, step, slab, next + 1..slab.end)?));
                }
            }
        }
        if let Some((leader, pending)) = rest {
            self.complete(leader, step, slab, pending)?;
            self.relay(next, slab)?;
        }
        (self.on_step)(layout.work_of(step, slab));
        Ok(())
    }

    fn users(&self, step: usize, slab: &Range<usize>) -> Vec<usize> {
        self.placement.layout.users(step, slab, self.rider.is_some())
    }

    fn relay(&self, step: usize, slab: &Range<usize>) -> Result<()> {
        self.placement.relay(step, slab, self.users(step, slab), self.a, self.pivots)
    }

    fn factor(&self, step: usize, slab: &Range<usize>) -> Result<()> {
        let owner = self.placement.layout.blocks[step].worker;
        let worker = &self.placement.workers[owner];
        let panel = self.placement.panel(owner, step, slab);
        match self.plan.panels {
            Panels::Vendor(algorithm) => worker.factor_by_vendor(algorithm, panel)?,
            Panels::Own => {
                let right = self.placement.layout.slots(owner, step + 1..slab.end);
                let target = right.filter(|_| self.solves_with_panel(step, slab));
                let target = worker.area.block(.., target.unwrap_or_default());
                // A wait would hold up other workers, or the copies that go on beside earlier slabs.
                let may_wait = !target.is_empty() && slab.end == self.placement.layout.blocks.len();
                let splits = self.plan.split && panel.view.element().is_single() && may_wait;
                let is_beside_update = self.overlaps(step, slab, panel.view.rows() - panel.start);
                Front { worker, panel, target, splits, is_beside_update }.run()?;
            }
        }
        worker.announce(step)
    }

    /// Whether the panel of this `step`, which has so many `rows`, is factored beside the update of
    /// the step before.
    pub(super) fn overlaps(&self, step: usize, slab: &Range<usize>, rows: usize) -> bool {
        let card = self.placement.workers[0].side.device.card();
        rows <= card.look_ahead[self.a.matrix.element() as usize]
            && step > slab.start
            && self.solves_with_panel(step, slab)
            && self.placement.layout.is_whole()
    }

    /// Whether the slab's rows of U at this `step` are found while its panel is factored.
    pub(super) fn solves_with_panel(&self, step: usize, slab: &Range<usize>) -> bool {
        !self.plan.uses_vendor() && self.placement.layout.held.len() == 1 && slab.contains(&step)
    }

    /// Applies a panel to what a worker has besides columns of A.
    fn carry_along(&self, user: usize, step: usize, slab: &Range<usize>) -> Result<()> {
        let (worker, panel) =
            (&self.placement.workers[user], self.placement.panel(user, step, slab));
        let rider = self.rider.filter(|_| user == 0 && *slab == self.placement.layout.last_slab());
        rider.map_or(Ok(()), |b| worker.begin_elimination(panel, b)?.subtract(worker.arithmetic))
    }
}
