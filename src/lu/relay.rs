//! Gets a factored panel, with its pivots, to each worker that needs it.

use std::ops::Range;

use super::eliminate::Columns;
use super::home::Home;
use super::placement::Placement;
use crate::backend::Op;
use crate::error::Result;

impl Placement<'_> {
    /// The panel of this `step` as `worker` sees it, while `slab` is on the cards.
    pub(super) fn panel(self, worker: usize, step: usize, slab: &Range<usize>) -> Columns {
        let block = &self.layout.blocks[step];
        let view = match self.layout.is_resident(step, slab) && block.worker == worker {
            true => self.find(block).1,
            false => self.workers[worker].buffer(step, block.columns.len()),
        };
        Columns { view, start: block.columns.start }
    }

    /// Brings the panel of this `step` to `users`, and returns when they have it. It comes from its
    /// owner if it is in `slab`, and else from home, once. Each round doubles those who have it.
    pub(super) fn relay(
        self,
        step: usize,
        slab: &Range<usize>,
        mut users: Vec<usize>,
        a: &Home,
        pivots: &[i64],
    ) -> Result<()> {
        let block = &self.layout.blocks[step];
        let (columns, in_slab) = (block.columns.clone(), self.layout.is_resident(step, slab));
        users.retain(|&user| !in_slab || user != block.worker);
        if users.is_empty() {
            return Ok(());
        }
        for &user in &users {
            // Protects the buffer's last panel until the user has applied it.
            self.workers[user].await_released(step)?;
        }
        let parts = |worker: usize| {
            let l = self.panel(worker, step, slab).view.block(columns.start.., ..);
            [l.region(), self.workers[worker].pivots.of_rows(columns.clone()).region()]
        };
        let mut holders = if in_slab {
            // Protects the panel from being copied before it is factored.
            self.workers[block.worker].await_factored(step)?;
            vec![block.worker]
        } else {
            let first = users.remove(step % users.len());
            let (worker, rows) = (&self.workers[first], columns.start..self.layout.shape.rows);
            a.fetch(worker, self.panel(first, step, slab).view, rows, columns.clone())?;
            worker.copies.write(parts(first)[1], &pivots[columns.clone()])?;
            vec![first]
        };
        while !users.is_empty() {
            let round: Vec<usize> = users.drain(..holders.len().min(users.len())).collect();
            for (&holder, &user) in holders.iter().zip(&round) {
                for (to, from) in parts(user).into_iter().zip(parts(holder)) {
                    self.workers[user].copies.submit(Op::Copy { to, from })?;
                }
            }
            for &user in &round {
                // Protects the user's copy until it is there, and the holder's until it is read.
                self.workers[user].copies.finish()?;
            }
            holders.extend(round);
        }
        Ok(())
    }
}
