//! A layout on real workers: moving its blocks between the caller and the cards.

use std::ops::Range;

use super::home::Home;
use super::layout::{Block, Layout};
use super::worker::Worker;
use crate::backend::MatrixStatistics;
use crate::error::Result;
use crate::matrix::View;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub layout: &'a Layout,
    pub workers: &'a [Worker<'a>],
}

impl<'a> Placement<'a> {
    /// The worker that holds `block`, and the block as it lies there.
    pub(super) fn find(self, block: &Block) -> (&'a Worker<'a>, View) {
        let worker = &self.workers[block.worker];
        (worker, worker.area.block(.., block.slot()))
    }

    /// Brings `blocks` of A, whose places must be free.
    pub(super) fn load(self, a: &Home, blocks: Range<usize>) -> Result<()> {
        self.layout.runs(blocks).try_for_each(|run| {
            let (worker, view) = self.find(&run);
            a.fetch(worker, view, 0..view.rows(), run.columns)
        })
    }

    /// Brings the last slab, as a factorisation would have left it.
    pub fn load_last_slab(self, a: &Home) -> Result<()> {
        self.load(a, self.layout.last_slab())
    }

    /// Writes finished `blocks` home. They have had so many `swaps`.
    pub(super) fn store(self, a: &mut Home, blocks: Range<usize>, swaps: usize) -> Result<()> {
        self.layout.runs(blocks).try_for_each(|run| {
            let (worker, view) = self.find(&run);
            a.store(worker, view, run.columns, swaps)
        })
    }

    /// Writes the last slab home, after its late swaps.
    pub fn store_last_slab(self, a: &mut Home) -> Result<()> {
        self.store(a, self.layout.last_slab(), self.layout.shape.order())
    }

    /// Those of `blocks` that are panels, in runs.
    fn panel_runs(self, blocks: Range<usize>) -> impl Iterator<Item = Block> {
        let panels = self.layout.panels();
        self.layout.runs(blocks.start.min(panels)..blocks.end.min(panels))
    }

    /// Reads the pivots of finished `blocks` into their places in `pivots`.
    pub(super) fn read_pivots(self, blocks: Range<usize>, pivots: &mut [i64]) -> Result<()> {
        self.panel_runs(blocks).try_for_each(|Block { columns, worker, .. }| {
            let worker = &self.workers[worker];
            worker
                .copies
                .read(worker.pivots.of_rows(columns.clone()).region(), &mut pivots[columns])
        })
    }

    /// Surveys U's diagonal, of which the last slab's part is on the cards and the rest at home.
    pub fn survey_diagonal(self, a: &Home) -> Result<MatrixStatistics> {
        let early = a.matrix.block(.., ..self.layout.columns_sent_early());
        self.panel_runs(self.layout.last_slab()).try_fold(
            MatrixStatistics::on_host(early.diagonal()),
            |survey, run| {
                let ((worker, view), start) = (self.find(&run), run.columns.start);
                let diagonal = view.block(start.., ..).diagonal();
                Ok(survey.followed_by(
                    start,
                    MatrixStatistics::of(worker.arithmetic, diagonal, worker.survey)?,
                ))
            },
        )
    }

    /// Waits for all arithmetic.
    #[track_caller]
    pub(super) fn finish(self) -> Result<()> {
        for worker in self.workers {
            worker.arithmetic.finish()?;
        }
        Ok(())
    }
}
