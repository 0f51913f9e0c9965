//! The factorisation, of a matrix in an executor's memory. On a card, cuSOLVER finds the reflections.

use num_complex::Complex64;

use super::reflections::{Blocks, Reflections};
use crate::backend::{MatrixStatistics, Op, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Adjustment, Region, Shape, View, middle, normalizer, pieces};
use crate::planner::tuning;
use crate::runtime::{Budget, Executor};

/// cuSOLVER's LU overflows its integers past this, so its QR gets no more either.
const MOST_PANEL_ENTRIES: usize = 1 << 31;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The columns that one [`Op::Geqrf`] takes.
    unit: usize,
    pub blocks: Blocks,
    /// Those of the blocks, a panel's τ, statistics and cuSOLVER's workspace.
    sizes: [usize; 4],
}

impl Plan {
    /// For `a`, whose Q is then applied to so many `columns`. It fits beside what is `taken`, if it can.
    pub fn new(
        a: Shape,
        columns: usize,
        asked: Option<usize>,
        budget: Budget,
        taken: &[usize],
    ) -> Result<Self> {
        // With slow double precision, all but the panels is better left to our engines.
        let unit = match (budget.rates(), asked) {
            (None, _) => tuning::CPU_UNBLOCKED_COLUMNS,
            (_, Some(width)) => width,
            (Some(rates), _) if a.element.is_single() || rates.has_fast_double() => usize::MAX,
            _ => tuning::REFLECTION_WIDTHS[0],
        };
        let unit = unit.min(a.order()).min(MOST_PANEL_ENTRIES / (a.rows + 32)).max(1);
        let mut workspace = 0;
        for own in pieces(0..if budget.is_cpu() { 0 } else { a.order() }, unit) {
            let (a, none) = (View::unplaced(a).block(own.start.., own), Region::NONE);
            workspace =
                budget.workspace(Op::Geqrf { a, taus: none, workspace: none })?.max(workspace);
        }
        let own = [unit * a.element.bytes(), MatrixStatistics::BYTES, workspace];
        let blocks = Blocks::new(
            a,
            columns.max(a.columns.saturating_sub(unit)),
            asked,
            budget,
            &[taken, &own].concat(),
        );
        Ok(Self { unit, blocks, sizes: [blocks.bytes(), own[0], own[1], own[2]] })
    }

    pub fn bytes(self) -> usize {
        carved_bytes(&self.sizes)
    }

    /// In `memory` of so many [`bytes`](Plan::bytes).
    pub fn on(self, executor: Executor, memory: Region) -> Qr {
        let [blocks, taus, statistics, workspace] = carve(memory, self.sizes);
        Qr { q: self.blocks.on(executor, blocks), unit: self.unit, taus, statistics, workspace }
    }
}

pub struct Qr<'a> {
    pub q: Reflections<'a>,
    unit: usize,
    taus: Region,
    pub statistics: Region,
    workspace: Region,
}

impl Qr<'_> {
    /// Replaces `a` with its factors, and returns each τ. A caller that has `measured` it says so.
    ///
    /// cuSOLVER squares the entries as they are. So a card scales A by a power of two, and refuses it if a
    /// square that counts could still overflow or underflow.
    pub fn factor(&self, a: View, measured: Option<MatrixStatistics>) -> Result<Vec<Complex64>> {
        let (executor, mut taus) = (self.q.executor, vec![Complex64::ZERO; a.shape().order()]);
        if executor.device().is_none() {
            return self.factor_in_range(a, &mut taus).map(|()| taus);
        }
        let [top, bottom, least_norm] =
            if a.element().is_single() { [40, -40, -52] } else { [0, -440, -480] }
                .map(|power| 2f64.powi(power));
        let MatrixStatistics { largest, smallest, .. } =
            measured.map_or_else(|| executor.statistics(a, self.statistics), Ok)?;
        let is_moderate = largest <= 1.0 / bottom && smallest >= bottom;
        let scale = if is_moderate { 1.0 } else { top * normalizer(largest) };
        let refusal = |why: &str| {
            Err(ErrorKind::NoConvergence(1).because(format!("{why} for cuSOLVER's QR.")))
        };
        if !largest.is_finite() || smallest * scale < bottom {
            return refusal("the entries are not finite, or differ too much in size");
        }
        executor.adjust(a, Adjustment::Scale(scale.into()))?;
        self.factor_in_range(a, &mut taus)?;
        let norms = executor.statistics(a.diagonal(), self.statistics)?;
        if !norms.largest.is_finite()
            || norms.smallest < least_norm
            || !taus.iter().all(|tau| tau.is_finite())
        {
            return refusal("the columns depend too nearly on each other");
        }
        executor.adjust(a, Adjustment::ScaleUpper(1.0 / scale)).map(|()| taus)
    }

    fn factor_in_range(&self, a: View, taus: &mut [Complex64]) -> Result<()> {
        let (executor, order) = (self.q.executor, taus.len());
        if a.columns() == order && order <= self.unit {
            let found = View::packed(self.taus, Shape { rows: order, columns: 1, ..a.shape() });
            executor.run(Op::Geqrf { a, taus: found.region(), workspace: self.workspace })?;
            taus.copy_from_slice(&executor.entries(found)?);
            return Ok(());
        }
        // The CPU's panels are as wide as a block, and are halved down to a unit.
        let halves = executor.device().is_none() && order > self.unit;
        let width = if halves {
            middle(order, self.unit).min(self.q.width.max(self.unit))
        } else {
            self.unit
        };
        for own in pieces(0..order, width) {
            let [panel, right] =
                [own.clone(), own.end..a.columns()].map(|columns| a.block(own.start.., columns));
            // [A11; A21] = Q [R11; 0], and [A12; A22] = Qᴴ [A12; A22]
            self.factor_in_range(panel, &mut taus[own.clone()])?;
            self.q.apply(panel, &taus[own], true, right)?;
        }
        Ok(())
    }
}
