//! One of the caller's matrices: how it reaches a card, and what has been written to it.

use std::ops::Range;

use super::worker::Worker;
use crate::backend::{Carrier, Route};
use crate::error::Result;
use crate::matrix::View;
use crate::os::threads::Team;

/// What has been written to a matrix of the caller's. Results go home from left to right, so
/// the columns after `runs` are untouched.
#[derive(Clone, Debug, Default)]
pub struct Written {
    /// Finished columns, and how many of the swaps they have had.
    pub runs: Vec<(Range<usize>, usize)>,
    /// Whether other columns may have changed too.
    pub in_doubt: bool,
}

impl Written {
    /// The number of finished columns.
    pub fn columns(&self) -> usize {
        self.runs.last().map_or(0, |run| run.0.end)
    }

    pub fn is_untouched(&self) -> bool {
        !self.in_doubt && self.columns() == 0
    }
}

pub struct Home<'a> {
    pub matrix: View,
    pub route: Route,
    pub team: &'a Team,
    pub written: &'a mut Written,
}

impl Home<'_> {
    fn carrier<'a>(&'a self, worker: &Worker<'a>) -> Carrier<'a> {
        let Worker { arithmetic, copies, staging, .. } = *worker;
        Carrier { arithmetic, copies, staging, team: self.team }
    }

    /// Brings these `rows` of these `columns` to the same rows of `to`, which nothing may be using.
    pub fn fetch(
        &self,
        worker: &Worker,
        to: View,
        rows: Range<usize>,
        columns: Range<usize>,
    ) -> Result<()> {
        let to = to.block(rows.clone(), ..).region();
        self.carrier(worker).bring(self.route, to, self.matrix.block(rows, columns).region())
    }

    /// Notes that arithmetic is about to change the card's view of it.
    pub fn will_change(&mut self) {
        self.written.in_doubt |= self.route.is_in_place();
    }

    /// Writes the next `columns`, which are finished in `from` and have had so many `swaps`.
    pub fn store(
        &mut self,
        worker: &Worker,
        from: View,
        columns: Range<usize>,
        swaps: usize,
    ) -> Result<()> {
        let (to, from) = (self.matrix.block(.., columns.clone()).region(), from.region());
        let (count, outcome) = self.carrier(worker).send(self.route, to, from);
        if !self.route.uses_pool() {
            self.written.in_doubt = outcome.is_err();
        }
        if count > 0 {
            self.written.runs.push((columns.start..columns.start + count, swaps));
        }
        outcome
    }
}
