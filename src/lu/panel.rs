//! Factors a panel on its worker: P [A11; A21] = [L11; L21] U11.

use std::ops::Range;

use super::eliminate::Columns;
use super::product::{Engines, Product};
use super::solve::substitute;
use super::worker::Worker;
use crate::backend::{Algorithm, Op, Stream};
use crate::error::Result;
use crate::matrix::{Triangle, View, middle};

/// Work on this many strips at once is large enough to swap in one pass, and to split.
const BATCH_STRIPS: usize = 3;

/// Our own factorisation of a panel. Strips spend their time waiting for pivots, and swaps theirs
/// waiting for memory. So each finished part goes to the `target` on the side queue, meanwhile.
#[derive(Clone, Copy)]
pub struct Front<'a> {
    pub worker: &'a Worker<'a>,
    pub panel: Columns,
    /// The columns that get U12 = L11⁻¹ P A12. There may be none.
    pub target: View,
    /// Whether long products may go to the tensor cores, which takes the workspace and a wait.
    pub splits: bool,
    /// Whether the last update may be running on the side queue, and so have the workspace.
    pub is_beside_update: bool,
}

impl Worker<'_> {
    pub(super) fn factor_by_vendor(&self, algorithm: Algorithm, panel: Columns) -> Result<()> {
        let (pivots, workspace) = (self.pivots.of_rows(panel.range()), self.workspace);
        let panel = panel.view.block(panel.start.., ..);
        self.arithmetic.submit(Op::VendorFactor { algorithm, panel, pivots, workspace })?;
        self.arithmetic.submit(Op::OffsetPivots { pivots, panel: panel.shape() })
    }
}

impl Front<'_> {
    pub fn run(&self) -> Result<()> {
        let mut solved = self.panel.start;
        self.factor(self.panel, &mut solved)?;
        if self.target.is_empty() {
            return Ok(());
        }
        self.advance(&mut solved, self.panel.range().end, true)?;
        // Protects U12 and A22 from the update until they are ready.
        self.worker.arithmetic.follow(self.worker.side)
    }

    /// Halves `part` of the panel until it is a strip. Each strip's swaps go to the whole panel.
    fn factor(&self, part: Columns, solved: &mut usize) -> Result<()> {
        let Self { worker, is_beside_update, .. } = *self;
        let (line, strip) = (worker.arithmetic, part.view.block(part.start.., ..));
        let widest = line.device.strip_width(strip.rows());
        if strip.columns() <= widest {
            let (pivots, workspace) = (worker.pivots.of_rows(part.range()), worker.strip_workspace);
            line.submit(Op::FactorStrip { strip, pivots, workspace, is_beside_update })?;
            return worker.swap(line, part.range(), self.panel.view);
        }
        let [left, right] = part.cut(middle(strip.columns(), widest));
        self.factor(left, solved)?;
        // A split update needs the whole card, so the side queue's work comes after it.
        let splits = self.splits && !is_beside_update && left.view.columns() >= self.batch();
        let mut hand_over = || match self.is_enough(*solved..right.start) {
            true => self.advance(solved, right.start, false),
            false => Ok(()),
        };
        if !splits {
            hand_over()?;
        }
        self.subtract(line, worker.solve_for_u(left, right.view)?, splits)?;
        hand_over()?;
        self.factor(right, solved)
    }

    /// Whether these `rows` of the target are worth solving for before the panel's end.
    fn is_enough(&self, rows: Range<usize>) -> bool {
        let is_wide = self.panel.view.columns() >= 2 * self.batch();
        !self.target.is_empty()
            && rows.len() >= self.batch() / if is_wide { 1 } else { BATCH_STRIPS }
    }

    /// The columns in [`BATCH_STRIPS`] of the widest.
    fn batch(&self) -> usize {
        BATCH_STRIPS * self.worker.side.device.strip_width(0)
    }

    /// Solves for the target's rows from those `solved` to `end`. Until the `last`, the panel may
    /// need the workspace.
    fn advance(&self, solved: &mut usize, end: usize, last: bool) -> Result<()> {
        let (Self { worker, panel, target, .. }, side) = (*self, self.worker.side);
        let (earlier, rows) = (panel.start..*solved, std::mem::replace(solved, end)..end);
        // Protects these rows of L, their pivots and the target from being used before they are final.
        side.follow(worker.arithmetic)?;
        worker.swap(side, rows.clone(), target)?;
        let view = panel.view.block(rows.clone(), ..end - panel.start);
        let ([l, diagonal], c) =
            (Columns { view, ..panel }.cut(earlier.len()), target.block(rows, ..));
        self.subtract(
            side,
            Product { c, l: l.view, u: target.block(earlier, ..) },
            self.splits && last,
        )?;
        substitute(side, Triangle::lower(diagonal.view), c)
    }

    /// Queues a product: by a quicker engine, if it `may_split` and is long, and one holds it.
    fn subtract(&self, line: Stream, product: Product, may_split: bool) -> Result<()> {
        if may_split
            && product.l.columns() >= self.batch()
            && let Some(assessed) = product.assess(line, self.worker.workspace)?
        {
            let update = assessed.choose(line, &mut Engines::default())?;
            return update.queue(line, 0..product.c.columns());
        }
        product.subtract(line)
    }
}
