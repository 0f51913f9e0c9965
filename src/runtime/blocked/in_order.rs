//! The plainest driver: each step in turn, on one executor that has the whole matrix.

use super::step::{Columns, Driver, PanelStep, Step};
use crate::error::Result;
use crate::matrix::{Pivots, Region, View};
use crate::planner::Panels;
use crate::runtime::Executor;
use crate::runtime::products::Product;

/// It never waits for the card, so the executor may have a whole batch. Columns past the square take
/// every update, and no column takes the swaps of later panels.
pub struct InOrder<'a> {
    executor: Executor<'a>,
    /// The columns that are not factored.
    rest: Columns,
    /// The panel that they are still to take.
    panel: Option<Columns>,
    width: usize,
    pivots: Pivots,
    strip_workspace: Region,
}

impl<'a> InOrder<'a> {
    /// For panels of this `width`.
    pub fn new(
        executor: Executor<'a>,
        a: View,
        width: usize,
        pivots: Pivots,
        strip_workspace: Region,
    ) -> Self {
        let rest = Columns { matrix: a.into(), start: 0 };
        Self { executor, rest, panel: None, width, pivots, strip_workspace }
    }
}

impl<'a> Driver<'a> for InOrder<'a> {
    fn next_step(&mut self) -> Result<Option<Step<'a>>> {
        let Self { executor, pivots, rest, .. } = *self;
        if let Some(panel) = self.panel.take().filter(|_| rest.matrix.columns() > 0) {
            return Ok(Some(Step::Update {
                executor,
                panel,
                pivots,
                target: rest,
                is_prepared: false,
            }));
        }
        let [panel, right] = rest.cut(self.width.min(pivots.rows().end - rest.start));
        (self.panel, self.rest) = (Some(panel), right);
        Ok((panel.matrix.columns() > 0).then(|| {
            Step::Factor(PanelStep {
                executor,
                panel,
                pivots,
                panels: Panels::Own,
                right: right.cut(0)[0],
                side: executor,
                is_beside_update: false,
                workspaces: [Region::NONE, self.strip_workspace, Region::NONE],
            })
        }))
    }

    fn update(&mut self, product: Product) -> Result<()> {
        self.executor.multiply(product)
    }
}
