//! A layout on real workers: moving its blocks between the caller and the cards.

use std::ops::Range;

use super::step::Columns;
use super::worker::Worker;
use crate::backend::MatrixStatistics;
use crate::error::{ErrorKind, Result};
use crate::planner::{Block, Layout};
use crate::runtime::{Executor, Origin, Written};

#[derive(Clone, Copy)]
pub struct Slabs<'a> {
    pub layout: &'a Layout,
    pub workers: &'a [Worker<'a>],
    pub origin: Origin,
}

impl<'a> Slabs<'a> {
    /// The worker that holds `block`, and the block as it lies there.
    pub(super) fn find(self, block: &Block) -> (&'a Worker<'a>, Columns) {
        let worker = &self.workers[block.worker];
        (
            worker,
            Columns { matrix: worker.area.block(.., block.slot()), start: block.columns.start },
        )
    }

    /// The panel of this `step` as `worker` sees it, while `slab` is on the cards.
    pub(super) fn panel(self, worker: usize, step: usize, slab: &Range<usize>) -> Columns {
        let block = &self.layout.blocks[step];
        match self.layout.is_resident(step, slab) && block.worker == worker {
            true => self.find(block).1,
            false => Columns {
                matrix: self.workers[worker].buffer(step, block.columns.len()),
                start: block.columns.start,
            },
        }
    }

    /// Brings these `rows` of some columns of A to their place on a `worker`, which must be free.
    pub(super) fn fetch(self, worker: &Worker, to: Columns, rows: Range<usize>) -> Result<()> {
        worker
            .executor
            .bring(to.matrix.block(rows.clone(), ..).view, self.origin.block(rows, to.range()))
    }

    /// Brings `blocks` of A, whose places must be free.
    pub(super) fn load(self, blocks: Range<usize>) -> Result<()> {
        self.layout.runs(blocks).try_for_each(|run| {
            let (worker, to) = self.find(&run);
            self.fetch(worker, to, self.layout.rows_of(&run.columns))
        })
    }

    /// Refuses complex `blocks`, which have just come, if they hold an infinity. cuBLAS multiplies what
    /// it updates by a complex 1, and so makes NaN of it, where LAPACK may find a finite X. Off the
    /// diagonal of a Hermitian matrix, either is a breakdown.
    pub(super) fn check_finite(self, blocks: Range<usize>) -> Result<()> {
        for run in self.layout.runs(blocks).filter(|_| self.layout.shape.element.parts() == 2) {
            let (worker, columns) = self.find(&run);
            let a = match self.layout.pattern.half {
                Some(_) => columns.rows_from(columns.start).view.diagonal(),
                None => columns.matrix.view,
            };
            if worker.executor.statistics(a, worker.statistics)?.largest.is_infinite() {
                return Err(ErrorKind::NoConvergence(1)
                    .because("A holds an infinity, which cuBLAS would turn into NaN."));
            }
        }
        Ok(())
    }

    /// Writes back the next `blocks`, which are finished and have had so many `swaps`.
    pub(super) fn store(
        self,
        written: &mut Written,
        blocks: Range<usize>,
        swaps: usize,
    ) -> Result<()> {
        self.layout.runs(blocks).try_for_each(|run| {
            let (worker, from) = self.find(&run);
            write_back(
                worker.executor,
                self.origin,
                from,
                self.layout.rows_of(&run.columns),
                written,
                swaps,
            )
        })
    }

    /// Those of `blocks` that are panels, in runs.
    fn panel_runs(self, blocks: Range<usize>) -> impl Iterator<Item = Block> {
        let panels = self.layout.panels();
        self.layout.runs(blocks.start.min(panels)..blocks.end.min(panels))
    }

    /// Reads any pivots of finished `blocks` into their places in `pivots`.
    pub(super) fn read_pivots(self, blocks: Range<usize>, pivots: &mut [i64]) -> Result<()> {
        let mut runs = self.panel_runs(blocks).filter(|_| self.layout.pattern.has_pivots);
        runs.try_for_each(|Block { columns, worker, .. }| {
            let worker = &self.workers[worker];
            worker
                .copies
                .read(worker.pivots.of_rows(columns.clone()).region(), &mut pivots[columns])
        })
    }

    /// Those of the factors' diagonal, of which the last slab's part is on the cards.
    pub(super) fn diagonal_statistics(self) -> Result<MatrixStatistics> {
        let early = self.origin.block(.., ..self.layout.columns_sent_early()).view().diagonal();
        self.panel_runs(self.layout.last_slab()).try_fold(
            MatrixStatistics::on_host(early),
            |so_far, run| {
                let (worker, columns) = self.find(&run);
                let diagonal = columns.rows_from(columns.start).view.diagonal();
                Ok(so_far.followed_by(
                    columns.start,
                    worker.executor.statistics(diagonal, worker.statistics)?,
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

/// Sends these `rows` of the next finished columns to their `origin`, and notes what has arrived.
pub(super) fn write_back(
    executor: Executor,
    origin: Origin,
    from: Columns,
    rows: Range<usize>,
    written: &mut Written,
    swaps: usize,
) -> Result<()> {
    let (to, columns) = (origin.block(rows.clone(), from.range()), from.range());
    let (count, outcome) = executor.send_counted(to, from.matrix.block(rows.clone(), ..).view);
    if !origin.uses_staging() {
        written.in_doubt = outcome.is_err();
    }
    if count > 0 {
        written.runs.push((columns.start..columns.end.min(columns.start + count), swaps));
        written.cut_short =
            (from.matrix.is_transposed() && count < rows.len()).then_some(rows.start + count);
    }
    outcome
}
