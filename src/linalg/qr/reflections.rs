//! Applies reflections a block at a time. A block is I - V S⁻¹ Vᴴ, where S has 1 / τ on its diagonal, and
//! Vᴴ V above it.

use num_complex::Complex64;

use crate::backend::{Kernels, MatrixStatistics, Op, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{
    Adjustment, Diagonal, Gemm, Norm, Operand, Region, Shape, Triangle, Trsm, View, pieces,
};
use crate::planner::tuning;
use crate::runtime::{Budget, Executor};

pub const KERNELS: &[Kernels] = &[Kernels::Matrix, Kernels::Triangular];

/// The sizes of a block of reflections, and of what it is applied to.
#[derive(Clone, Copy)]
pub struct Blocks {
    v: Shape,
    columns: usize,
}

impl Blocks {
    /// For the reflections of `a`, applied to so many `columns` at most. They are narrowed until they fit beside
    /// what is `taken`, unless a width is `asked` for.
    pub fn new(
        a: Shape,
        columns: usize,
        asked: Option<usize>,
        budget: Budget,
        taken: &[usize],
    ) -> Self {
        // Finding S costs as much as applying a block to half as many columns as it has.
        let useful = (columns / 4).next_power_of_two().clamp(
            budget.pick(tuning::LEAST_REFLECTION_WIDTHS),
            budget.pick(tuning::REFLECTION_WIDTHS),
        );
        let mut blocks = Self {
            v: Shape { columns: asked.unwrap_or(useful).min(a.order()).max(1), ..a },
            columns,
        };
        while blocks.width() > 1
            && carved_bytes(taken).saturating_add(blocks.bytes()) > budget.bytes
        {
            blocks.v.columns /= 2;
        }
        blocks
    }

    pub fn width(self) -> usize {
        self.v.columns
    }

    /// Those of V, S and Vᴴ C.
    fn sizes(self) -> [usize; 3] {
        let wide = |columns| Shape { rows: self.width(), columns, ..self.v };
        [self.v, wide(self.width()), wide(self.columns)].map(Shape::storage)
    }

    pub fn bytes(self) -> usize {
        carved_bytes(&self.sizes())
    }

    /// In `memory` of so many [`bytes`](Blocks::bytes).
    pub fn on(self, executor: Executor, memory: Region) -> Reflections {
        Reflections { executor, width: self.width(), parts: carve(memory, self.sizes()) }
    }
}

/// V and -S, and the statistics of that one's diagonal.
#[derive(Clone, Copy)]
pub struct Block {
    v: View,
    s: Triangle,
    diagonal: MatrixStatistics,
}

#[derive(Clone, Copy)]
pub struct Reflections<'a> {
    pub executor: Executor<'a>,
    pub width: usize,
    parts: [Region; 3],
}

impl Reflections<'_> {
    /// Takes the block whose vectors lie below the diagonal of `panel`, which may then be overwritten.
    pub fn take(self, panel: View, taus: &[Complex64]) -> Result<Block> {
        let (executor, order) = (self.executor, panel.columns());
        let v = View::within(self.parts[0], panel.shape());
        let s = View::within(self.parts[1], Shape { rows: order, ..panel.shape() });
        executor.run(Op::Copy { to: v.region(), from: panel.region() })?;
        executor.adjust(v.block(..order, ..), Adjustment::UnitLower)?;
        // A reflection with τ = 0 changes nothing, whatever its vector.
        for k in (0..order).filter(|&k| taus[k] == Complex64::ZERO) {
            executor.adjust(v.block(.., k..=k), Adjustment::Zero)?;
        }
        // The engines only subtract, so this is -S.
        executor.adjust(s, Adjustment::Zero)?;
        executor.multiply(Gemm::subtract(s, Operand::from(v).adjoint(), v))?;
        let reciprocal =
            |&tau: &Complex64| if tau == Complex64::ZERO { Complex64::ONE } else { -tau.finv() };
        executor.set_entries(s.diagonal(), taus.iter().map(reciprocal))?;
        let sizes = || taus.iter().map(|tau| reciprocal(tau).norm());
        let (largest, smallest) =
            (sizes().fold(0.0, Norm::larger), sizes().fold(f64::INFINITY, f64::min));
        let diagonal = MatrixStatistics { largest, smallest, zero_column: None };
        Ok(Block { v, s: Triangle::upper(s, Diagonal::Any), diagonal })
    }

    /// C -= V S⁻¹ Vᴴ C, for the block that was taken last or its adjoint.
    pub fn apply_block(self, Block { v, s, diagonal }: Block, c: View) -> Result<()> {
        let (executor, w) =
            (self.executor, View::within(self.parts[2], Shape { rows: v.columns(), ..c.shape() }));
        executor.adjust(w, Adjustment::Zero)?;
        executor.multiply(Gemm::subtract(w, Operand::from(v).adjoint(), c))?;
        executor.trsm_given(Trsm::left(s, w), diagonal)?;
        executor.multiply(Gemm::subtract(c, v, w))
    }

    /// C = Q C, or Qᴴ C if `is_adjoint`, where Q is that of the `factors`.
    pub fn apply(self, factors: View, taus: &[Complex64], is_adjoint: bool, c: View) -> Result<()> {
        let mut blocks = pieces(0..if c.is_empty() { 0 } else { taus.len() }, self.width);
        while let Some(block) = if is_adjoint { blocks.next() } else { blocks.next_back() } {
            let first = block.start;
            let block = self.take(factors.block(first.., block.clone()), &taus[block])?;
            let s = if is_adjoint { block.s.adjoint() } else { block.s };
            self.apply_block(Block { s, ..block }, c.block(first.., ..))?;
        }
        Ok(())
    }
}
