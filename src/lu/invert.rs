//! The inverse from LU factors, in place: first X = U⁻¹, then X L⁻¹, then the swaps.
//!
//! Solving from the right keeps X A - I small, as LAPACK's getri does. Each such solve is a solve
//! from the left with the transpose.

use std::ops::Range;

use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Adjustment, Direction, Factor, Pivots, Transpose, Triangle, View, pieces};

pub struct Inversion<'a> {
    /// Runs or queues an operation. Its triangular solves must take pivots of any size.
    pub run: &'a dyn Fn(Op) -> Result<()>,
    pub a: View,
    pub pivots: Pivots,
    /// Workspace as tall as A, and as wide as a block.
    pub tall: View,
    /// Workspace with the transposed shape.
    pub wide: View,
}

impl Inversion<'_> {
    pub fn run(&self) -> Result<()> {
        let (a, n, width) = (self.a, self.a.rows(), self.tall.columns());
        for block in pieces(0..n, width) {
            // The diagonal block and the rest of its rows of U make way for the identity.
            let (end, own) = (block.end, a.block(block.clone(), block.clone()));
            self.replace(own, self.diagonal_block(&block), Adjustment::Identity)?;
            let u = self.wide.block(..block.len(), end..);
            self.replace(a.block(block.clone(), end..), u, Adjustment::Zero)?;
            // X1 = R1 U11⁻¹, and R2 -= X1 U12
            let x = a.block(..end, block.clone());
            self.divide(x, &block, Factor::U)?;
            self.subtract(a.block(..end, end..), x, u)?;
        }
        for block in pieces(0..n, width).rev() {
            // X1 = (X1 - X2 L21) L11⁻¹
            let (end, x) = (block.end, a.block(.., block.clone()));
            let l = self.tall.block(end.., ..block.len());
            self.replace(x.block(end.., ..), l, Adjustment::Zero)?;
            self.subtract(x, a.block(.., end..), l)?;
            self.divide(x, &block, Factor::L)?;
        }
        pieces(0..n, width).try_for_each(|rows| {
            let turned = self.tall.block(.., ..rows.len());
            let swap =
                Op::SwapRows { a: turned, pivots: self.pivots, direction: Direction::Backwards };
            self.transposed(a.block(rows, ..), turned, swap)
        })
    }

    /// Where a diagonal block of the factors is kept.
    fn diagonal_block(&self, block: &Range<usize>) -> View {
        self.tall.block(block.clone(), ..block.len())
    }

    /// Keeps `part` of A in `copy`, and then adjusts it.
    fn replace(&self, part: View, copy: View, how: Adjustment) -> Result<()> {
        if part.is_empty() {
            return Ok(());
        }
        (self.run)(Op::Copy { to: copy.region(), from: part.region() })?;
        (self.run)(Op::Adjust { a: part, how })
    }

    fn subtract(&self, c: View, a: View, b: View) -> Result<()> {
        if b.is_empty() {
            return Ok(());
        }
        (self.run)(Op::Update { c, a, transpose: Transpose::No, b })
    }

    /// X = X T⁻¹, where T is a `factor` of a diagonal block.
    fn divide(&self, x: View, block: &Range<usize>, factor: Factor) -> Result<()> {
        let triangle =
            Triangle { block: self.diagonal_block(block), factor, transpose: Transpose::Yes };
        let b = self.wide.block(..x.columns(), ..x.rows());
        self.transposed(x, b, Op::SolveTriangle { triangle, b })
    }

    /// Runs `op` while `part` of A is `turned`.
    fn transposed(&self, part: View, turned: View, op: Op) -> Result<()> {
        (self.run)(Op::Transpose { to: turned, from: part })?;
        (self.run)(op)?;
        (self.run)(Op::Transpose { to: part, from: turned })
    }
}
