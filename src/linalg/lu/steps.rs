//! The parts of applying a factored panel to other columns.

use std::ops::Range;

use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Diagonal, Direction, Operand, Pivots, Triangle, Trsm};
use crate::runtime::Executor;

/// Applies the swaps of these `rows` to `a`.
pub fn swap(
    executor: Executor,
    pivots: Pivots,
    rows: Range<usize>,
    a: impl Into<Operand>,
) -> Result<()> {
    let (a, pivots) = (a.into().view, pivots.of_rows(rows));
    executor.run(Op::SwapRows { a, pivots, direction: Direction::Forwards })
}

/// B = L11⁻¹ B, for a diagonal block of the factors.
pub fn solve_with_l(executor: Executor, a11: Operand, b: Operand) -> Result<()> {
    executor.native().trsm(Trsm::left(Triangle::lower(a11, Diagonal::Unit), b))
}
