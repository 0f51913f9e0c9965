//! The panel factorisation: P [A11; A21] = [L11; L21] U11.

use std::ops::Range;

use super::steps::{solve_with_l, swap};
use crate::backend::{Algorithm, Device, Op};
use crate::error::Result;
use crate::matrix::{Gemm, middle};
use crate::planner::{Panels, tuning};
use crate::runtime::Executor;
use crate::runtime::blocked::{Columns, PanelStep};

/// Factors a panel, and finds U12 = L11⁻¹ P A12 in any columns that the step has on its right.
/// Returns whether our code stood in for cuSOLVER, which does not take every matrix.
pub fn factor_panel(step: PanelStep) -> Result<bool> {
    let PanelStep { executor, panel, panels, workspaces: [statistics, _, workspace], .. } = step;
    let (a, pivots) = (panel.rows_from(panel.start).view, step.pivots.of_rows(panel.range()));
    let whole = |algorithm| {
        executor.run(Op::Getrf { algorithm, panel: a, pivots, workspace }).map(|()| false)
    };
    match (executor.device(), panels) {
        (None, _) => whole(Algorithm::Fast),
        (_, Panels::Vendor(algorithm))
            if executor.statistics(a, statistics)?.is_moderate(a.element()) =>
        {
            whole(algorithm)
        }
        (Some(device), _) => {
            Recursion { step, device, solved: panel.start }.run().map(|()| panels != Panels::Own)
        }
    }
}

/// Our own factorisation. Strips spend their time waiting for pivots, and swaps theirs waiting for
/// memory. So each finished part goes to the columns on the right meanwhile, on the side stream.
struct Recursion<'a> {
    step: PanelStep<'a>,
    device: &'a dyn Device,
    /// The rows of U12 before this are found.
    solved: usize,
}

impl Recursion<'_> {
    fn run(mut self) -> Result<()> {
        let PanelStep { panel, right, side, .. } = self.step;
        self.factor(panel)?;
        if right.matrix.columns() > 0 {
            self.solve_rows(side, panel.range().end)?;
        }
        // Protects U12 and A22 from the update until they are ready.
        self.step.join()
    }

    /// Halves `part` of the panel until it is a strip. Each strip's swaps go to the whole panel.
    fn factor(&mut self, part: Columns) -> Result<()> {
        let PanelStep {
            executor,
            panel,
            pivots,
            is_beside_update,
            workspaces: [_, workspace, _],
            ..
        } = self.step;
        let strip = part.rows_from(part.start).view;
        let widest = self.device.strip_width(strip.rows());
        if strip.columns() <= widest {
            let is_packed = is_beside_update && strip.rows() >= tuning::PACKED_STRIP_ROWS;
            executor.run(Op::FactorStrip {
                strip,
                pivots: pivots.of_rows(part.range()),
                workspace,
                is_packed,
            })?;
            return swap(executor, pivots, part.range(), panel.matrix);
        }
        let [left, right] = part.cut(middle(strip.columns(), widest));
        let ([l11, l21], [a12, a22]) = (left.partition(left.matrix), left.partition(right.matrix));
        self.factor(left)?;
        // An engine needs the whole card, so the side stream's work comes after its product.
        if !executor.has_engines_for(l21.columns()) {
            self.hand_over(right.start)?;
        }
        solve_with_l(executor, l11, a12)?;
        executor.multiply(Gemm::subtract(a22, l21, a12))?;
        self.hand_over(right.start)?;
        self.factor(right)
    }

    /// Solves for the rows of U12 before `end`, if they are enough. The panel may need the engines.
    fn hand_over(&mut self, end: usize) -> Result<()> {
        let (PanelStep { panel, right, side, .. }, strip) = (self.step, self.device.strip_width(0));
        let batch = tuning::BATCH_STRIPS * strip;
        let enough = if panel.matrix.columns() >= 2 * batch { batch } else { strip };
        if right.matrix.columns() > 0 && end - self.solved >= enough {
            self.solve_rows(side.native(), end)
        } else {
            Ok(())
        }
    }

    fn solve_rows(&mut self, side: Executor, end: usize) -> Result<()> {
        let PanelStep { executor, panel, pivots, right, .. } = self.step;
        let (earlier, rows) =
            (panel.start..self.solved, std::mem::replace(&mut self.solved, end)..end);
        let u = |rows: Range<usize>| right.matrix.block(rows, ..);
        let l = |columns: &Range<usize>| {
            panel.matrix.block(rows.clone(), columns.start - panel.start..columns.end - panel.start)
        };
        // Protects these rows of L, their pivots and U12 from being used before they are final.
        side.follow(executor)?;
        swap(side, pivots, rows.clone(), right.matrix)?;
        side.multiply(Gemm::subtract(u(rows.clone()), l(&earlier), u(earlier.clone())))?;
        solve_with_l(side, l(&rows), u(rows.clone()))
    }
}
