//! trsm: B = alpha op(A)⁻¹ B, or alpha B op(A)⁻¹. B passes through a strip of its systems at a time, and each
//! strip takes the triangle's panels in turn.

use std::ops::Range;

use num_complex::Complex64;

use super::tiles;
use crate::backend::Kernels;
use crate::error::Result;
use crate::matrix::{
    Adjustment, Gemm, Operand, Shape, Side, Transpose, Triangle, Trsm, View, pieces,
};
use crate::planner::{TypicalProduct, Work, tuning};
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Pipeline, Request, Resources, Routine, Stage,
};

pub struct Triangular {
    trsm: Trsm,
    /// B and A. A is empty if alpha is zero, since BLAS does not read it then.
    arrays: [Argument<View>; 2],
    pipeline: Pipeline,
}

impl Triangular {
    pub fn new(trsm: Trsm, b: Argument<View>, a: Argument<View>) -> Self {
        let a = if trsm.alpha == Complex64::ZERO { a.with(a.block(..0, ..0)) } else { a };
        Self { trsm, arrays: [b, a], pipeline: Pipeline::default() }
    }

    fn flops(&self) -> f64 {
        let Trsm { b, .. } = self.trsm;
        b.rows() as f64
            * b.columns() as f64
            * (self.arrays[1].rows() * b.element().flop_weight()) as f64
    }

    /// Rows and columns, given what lies along the unknowns and what lies across them.
    fn oriented<T>(&self, along: T, across: T) -> [T; 2] {
        if self.trsm.side == Side::Left { [along, across] } else { [across, along] }
    }

    /// A strip's unknowns and systems, and a panel's unknowns, where memory is plenty.
    fn largest_tile(&self) -> [usize; 3] {
        let (order, systems) = (self.trsm.order(), self.trsm.systems());
        [
            order,
            tiles::stage_side(systems).min(tuning::MOST_TILE_SIDE),
            order.min(tuning::MOST_TILE_SIDE),
        ]
    }

    fn typical(&self) -> TypicalProduct {
        let ([order, systems, _], [b, a]) =
            (self.largest_tile(), self.arrays.map(|array| array.shape()));
        let [rows, columns] = self.oriented(order.div_ceil(2), systems);
        let largest = if a.packed_bytes() > b.packed_bytes() { a } else { b };
        TypicalProduct {
            c: Shape { rows, columns, ..b },
            terms: order / 2,
            largest,
            may_split: true,
        }
    }

    fn plan(&self, budget: Budget) -> ([usize; 3], [usize; 4]) {
        let ([b, a], transpose) = (self.arrays.map(|array| array.shape()), self.trsm.t.a.transpose);
        let sizes = |[order, systems, width]: [usize; 3]| {
            let [strip, panel] = [systems, width]
                .map(|across| self.oriented(order, across))
                .map(|[rows, columns]| Shape { rows, columns, ..b });
            let panel = if transpose == Transpose::No { panel } else { panel.transposed() };
            let [b0, b1] =
                tiles::places(b, strip, budget.stays[0] && self.pipeline.tiling().is_none());
            let [a0, a1] = tiles::places(a, panel, budget.stays[1] || a.rows == 0);
            [b0, b1, a0, a1]
        };
        let fitted = || tiles::fit(self.largest_tile(), |side| side > 0, budget, sizes);
        let tile = self.pipeline.tiling().unwrap_or_else(fitted);
        (tile, sizes(tile))
    }

    /// The unknowns that are left when those of a panel are next, its `own` among them.
    fn left_at(&self, own: &Range<usize>) -> Range<usize> {
        if self.trsm.runs_forwards() { own.start..self.trsm.order() } else { 0..own.end }
    }

    /// Finds a `panel`'s `own` unknowns in a `strip`, and takes them out of the equations that are left.
    fn solve(
        &self,
        executor: Executor,
        own: &Range<usize>,
        [(strip, is_first), (panel, _)]: [(View, bool); 2],
    ) -> Result<()> {
        let Trsm { alpha, side, t, .. } = self.trsm;
        if alpha == Complex64::ZERO {
            return executor.adjust(strip, Adjustment::Zero);
        }
        // alpha enters where it does in reference BLAS, so the same values overflow and underflow.
        let scales_last = side == Side::Right && t.a.is_transposed();
        if is_first && !scales_last {
            executor.adjust(strip, Adjustment::Scale(alpha))?;
        }
        let left = self.left_at(own);
        let others = if left.start < own.start { left.start..own.start } else { own.end..left.end };
        let [[x1, t11], [b2, t21]] = [own, &others].map(|unknowns| {
            let part = |all: Operand, first: usize| {
                let along = unknowns.start - first..unknowns.end - first;
                if side == Side::Left { all.block(along, ..) } else { all.block(.., along) }
            };
            [part(strip.into(), 0), part(Operand { view: panel, ..t.a }, left.start)]
        });
        executor.trsm(Trsm {
            side,
            alpha: Complex64::ONE,
            t: Triangle { a: t11, ..t },
            b: x1.view,
        })?;
        let [l, u] = self.oriented(t21, x1);
        match (others.is_empty(), scales_last) {
            (false, _) => executor.multiply(Gemm::subtract(b2, l, u)),
            (true, true) => executor.adjust(strip, Adjustment::Scale(alpha)),
            (true, false) => Ok(()),
        }
    }
}

impl Routine for Triangular {
    fn describe(&self) -> Description {
        let [b, a] = self.arrays;
        let work =
            Work::Blas(self.typical(), 2 * b.shape().packed_bytes() + a.shape().packed_bytes());
        let described =
            Description::of("trsm", b, work, self.flops()).with((!b.is_empty()).then(|| a.bytes()));
        Description { is_lapack_quicker: true, ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        self.pipeline.check_resumable("B", self.trsm.side == Side::Right)?;
        let request = Request {
            kernels: &[Kernels::Matrix, Kernels::Triangular],
            product: Some(self.typical()),
            ..Request::new("trsm", self.arrays.map(|array| array.value), self.flops())
        };
        call.execute(
            request,
            |budget| Ok(self.plan(budget)),
            |resources, tile, progress| {
                let Resources { executor, parts: [b0, b1, a0, a1], origins: [of_b, of_a] } =
                    resources;
                let [order, systems, width] = tile;
                tiles::note(tile, [order, self.trsm.systems(), order], progress);
                let stage = |systems: Range<usize>, step: Range<usize>| {
                    let own = if self.trsm.runs_forwards() {
                        step
                    } else {
                        order - step.end..order - step.start
                    };
                    let [rows, columns] = self.oriented(0..order, systems);
                    let strip = of_b.block(rows, columns);
                    let [rows, columns] = self.oriented(self.left_at(&own), own.clone());
                    let is_read = !of_a.view().is_empty();
                    let panel = if is_read {
                        of_a.block_of(self.trsm.t.a.transpose, rows, columns)
                    } else {
                        of_a
                    };
                    Stage { what: own, tiles: [strip, panel] }
                };
                let stages = pieces(0..self.trsm.systems(), systems).flat_map(|systems| {
                    pieces(0..order, width).map(move |step| stage(systems.clone(), step))
                });
                self.pipeline.run(
                    (executor, progress),
                    (tile, [[b0, b1], [a0, a1]]),
                    true,
                    stages,
                    |own, copies| self.solve(executor, own, copies),
                )
            },
        )
    }
}
