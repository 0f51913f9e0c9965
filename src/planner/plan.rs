//! A method that fits, and what each worker holds for it, in bytes, before anything is allocated.

use super::candidates::Candidate;
use super::cost::Cost;
use super::layout::Layout;
use super::problem::Problem;
use super::profile::Profile;
use super::traffic::Traffic;
use crate::backend::{MatrixStatistics, carved_bytes};
use crate::matrix::{Pivots, Shape};
use crate::report::Details;

/// What a worker keeps on its card.
#[derive(Clone, Copy, Debug)]
pub struct WorkerMemory {
    pub problem: Problem,
    /// Columns of A. None if A is used in place.
    pub columns: usize,
    /// Columns in each of two buffers, for panels that come from elsewhere.
    pub panel_columns: usize,
    /// Columns of B.
    pub batch: usize,
    /// Bytes for our strips, which any LU may need if the data call for them.
    pub strip_workspace: usize,
    pub workspace: usize,
}

impl WorkerMemory {
    /// The columns of A, the two buffers, the columns of B, and one for estimating A's condition.
    pub fn matrices(self) -> [Shape; 5] {
        let Self { problem, columns, panel_columns, batch, .. } = self;
        [columns, panel_columns, panel_columns, batch, problem.estimates.into()]
            .map(|columns| Shape { columns, ..problem.a })
    }

    /// The sizes of those matrices, the pivots, a matrix's statistics and the two workspaces.
    pub fn sizes(self) -> [usize; 9] {
        let (Problem { a, pattern, .. }, [area, buffer, _, batch, probe]) =
            (self.problem, self.matrices());
        let [area, buffer] = [area, buffer].map(|shape| pattern.stored(shape).storage());
        let (batch, probe, pivots) =
            (batch.storage(), probe.storage(), pattern.pivots(a) * Pivots::BYTES);
        [
            area,
            buffer,
            buffer,
            batch,
            probe,
            pivots,
            MatrixStatistics::BYTES,
            self.strip_workspace,
            self.workspace,
        ]
    }

    /// All of it.
    pub fn bytes(self) -> usize {
        carved_bytes(&self.sizes())
    }
}

/// A candidate that fits.
#[derive(Clone, Debug)]
pub struct Plan {
    pub candidate: Candidate,
    pub layout: Layout,
    /// For each worker, the index of its card's budget, and what it holds. The first has B.
    pub shares: Vec<(usize, WorkerMemory)>,
    /// Workers that have too little memory for a share.
    pub(super) too_small: usize,
    /// That of the first worker.
    pub profile: Profile,
}

impl Plan {
    /// The arena on the card of this budget.
    pub fn bytes_on(&self, budget: usize) -> usize {
        self.shares.iter().filter(|share| share.0 == budget).map(|share| share.1.bytes()).sum()
    }

    /// The budget of each worker, in the order in which the cards were named.
    pub fn workers(&self) -> Vec<usize> {
        let mut workers: Vec<usize> = self.shares.iter().map(|share| share.0).collect();
        workers.sort_unstable();
        workers
    }

    /// Whether it opens cuSOLVER.
    pub fn uses_vendor(&self) -> bool {
        self.candidate.method.uses_vendor()
    }

    /// The columns of B that are on the card together, unless it is used where it lies.
    pub fn batch(&self) -> usize {
        self.shares[0].1.batch
    }

    /// Whether a B of `nrhs` columns takes each panel with the last slab of a factorisation.
    pub fn carries(&self, nrhs: usize) -> bool {
        !self.layout.is_whole() && nrhs > 0 && self.batch() == nrhs
    }

    /// What it moves, beyond bringing A and B and sending them home.
    pub fn traffic(&self) -> Traffic {
        let nrhs = self.shares[0].1.problem.copied_columns;
        self.layout.traffic(nrhs.div_ceil(self.batch().max(1)), self.carries(nrhs))
    }

    /// The time of its arithmetic and of that traffic, of which the shorter mostly hides behind the longer.
    pub fn seconds(&self) -> f64 {
        let (problem, workers) = (self.shares[0].1.problem, self.shares.len());
        let arithmetic =
            Cost { problem, method: self.candidate.method, rates: self.profile.card, workers }
                .seconds();
        let Traffic { from_host, between_workers } = self.traffic();
        let copies = (from_host + between_workers / workers as f64) / self.profile.card.link;
        arithmetic.max(copies) + 0.3 * arithmetic.min(copies)
    }

    /// Why this method, and how the arrays are cut, for a B of `nrhs` columns.
    pub fn details(&self, nrhs: usize) -> Details {
        let (method, layout, factors) =
            (self.candidate.method, &self.layout, self.shares[0].1.problem.factors);
        let is_ours = factors && !method.uses_vendor();
        Details {
            panel_width: (is_ours || (factors && !layout.is_whole())).then_some(method.width),
            is_without_tensor_cores: is_ours
                && layout.shape.element.is_single()
                && !method.has_engines
                && method.int8.is_none(),
            workers_too_small: self.too_small,
            streamed: (layout.slabs.len() > 1)
                .then(|| (layout.slabs.len(), layout.held.iter().sum())),
            batch: Some(self.batch()).filter(|batch| (1..nrhs).contains(batch)),
            ..self.candidate.choice.clone().into()
        }
    }
}
