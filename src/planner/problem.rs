//! What planning needs to know of a factorisation or a solve.

use crate::matrix::{Half, Operand, Region, Shape, View, getrf_flops};

/// The data that a factorisation touches.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// The half of a Hermitian matrix that it uses, or `None` for all of A. The planner and the
    /// drivers see either half as the lower one.
    pub half: Option<Half>,
    /// Whether pivots travel with each panel.
    pub has_pivots: bool,
}

impl Pattern {
    pub const LU: Self = Self { half: None, has_pivots: true };

    /// A stored matrix as the drivers see it.
    pub fn seen(self, stored: View) -> Operand {
        Operand::lower(stored, self.half.unwrap_or(Half::Lower))
    }

    /// How a matrix that they see with this `shape` is stored.
    pub fn stored(self, shape: Shape) -> Shape {
        if self.half == Some(Half::Upper) { shape.transposed() } else { shape }
    }

    /// Such a matrix at the start of `memory`.
    pub fn within(self, memory: Region, shape: Shape) -> Operand {
        self.seen(View::within(memory, self.stored(shape)))
    }

    /// The number of pivots of a matrix.
    pub fn pivots(self, a: Shape) -> usize {
        if self.has_pivots { a.order() } else { 0 }
    }

    /// The operations on elements in factoring what is left of `a` after so many `columns`.
    pub fn work_after(self, a: Shape, columns: usize) -> f64 {
        getrf_flops(a.rows - columns, a.columns - columns)
            / if self.half.is_some() { 2.0 } else { 1.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub a: Shape,
    pub pattern: Pattern,
    /// Whether A is to be factored.
    pub factors: bool,
    /// Whether its condition is to be estimated.
    pub estimates: bool,
    /// A's leading dimension, if it is used where it lies.
    pub ld_in_place: Option<usize>,
    /// Whether A is in host memory, and so may be in slabs or on several cards.
    pub may_spread: bool,
    /// The columns of B.
    pub nrhs: usize,
    /// The same, unless it is used where it lies.
    pub copied_columns: usize,
}

impl Problem {
    /// An LU and solve in ordinary host arrays.
    pub fn on_host(a: Shape, nrhs: usize) -> Self {
        Self {
            a,
            pattern: Pattern::LU,
            factors: true,
            estimates: false,
            ld_in_place: None,
            may_spread: true,
            nrhs,
            copied_columns: nrhs,
        }
    }
}
