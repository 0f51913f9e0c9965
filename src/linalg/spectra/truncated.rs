//! Solves with a triangular R of any rank. With R = U Σ Vᴴ, that is by V Σ⁺ Uᴴ, which leaves out the least values.

use num_complex::Complex64;

use super::attempt::{self, decompose};
use super::ways::{Way, rejection};
use crate::backend::{Decomposition, Op, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Gemm, Half, Operand, Region, Shape, View};
use crate::runtime::{Argument, Budget, Executor};

#[derive(Clone, Copy)]
pub struct Truncation {
    way: Way,
    /// Those of a copy of R, of R, U and Vᴴ as they are worked on, of the right-hand sides and of Uᴴ times them, and
    /// of what the decomposition needs.
    sizes: [usize; 9],
}

impl Truncation {
    /// For right-hand sides of this shape.
    pub fn new(sides: Shape, way: Way, budget: Budget) -> Result<Self> {
        let (given, element) = (Shape { columns: sides.rows, ..sides }, way.element(sides.element));
        let ([r, y], widens) =
            ([given, sides].map(|shape| Shape { element, ..shape }), element != sides.element);
        let [a, u, vt] = [View::unplaced(r); 3];
        let [values, statistics, workspace] =
            attempt::sizes(budget, Decomposition::Singular { a, u, vt, by: way.svd() })?;
        let ([copy, wide], [r, y]) = (
            [given, y].map(|shape| usize::from(widens) * shape.storage()),
            [r, y].map(Shape::storage),
        );
        Ok(Self { way, sizes: [copy, r, r, r, wide, y, values, statistics, workspace] })
    }

    pub fn bytes(self) -> usize {
        carved_bytes(&self.sizes)
    }

    /// Gives the singular values of the upper triangle of `r`, which came from the caller's matrix `given`, and how
    /// many are over `rcond` times the largest. Unless all are, `y` becomes R⁺ Y, or the same for Rᴴ. If it
    /// `may_refuse`, it leaves to whoever comes next a rank that only rounding decides, and a solution with parts that
    /// the rounding of its largest entry may have swamped.
    pub fn solve(
        self,
        (executor, memory): (Executor, Region),
        (given, rcond, may_refuse): (Argument<View>, f64, bool),
        r: Operand,
        y: View,
    ) -> Result<(Vec<f64>, usize)> {
        let [copy, a, u, vt, wide, c, parts @ ..] = carve(memory, self.sizes);
        let working = |memory, like: View| {
            View::within(memory, Shape { element: self.way.element(y.element()), ..like.shape() })
        };
        let ([a, u, vt], widens) =
            ([a, u, vt].map(|memory| working(memory, r.view)), copy.bytes() > 0);
        let convert =
            |to, from| if widens { executor.run(Op::Convert { to, from }) } else { Ok(()) };
        let copy = if widens { View::within(copy, r.shape()) } else { a };
        executor.run(Op::Copy { to: copy.region(), from: r.view.region() })?;
        executor.adjust(copy, Adjustment::Keep(Half::Upper))?;
        convert(a, copy)?;
        let values = decompose(
            executor,
            Decomposition::Singular { a, u, vt, by: self.way.svd() },
            given,
            parts,
        )?;

        let (least, error) = (
            rcond * values[0],
            (4 + values.len().isqrt()) as f64 * y.element().epsilon() * values[0],
        );
        if may_refuse && values.iter().any(|value| (value - least).abs() < error) {
            return Err(rejection(
                "a singular value is within rounding of the limit that rcond sets.",
            ));
        }
        let rank = values.partition_point(|&value| value > least);
        if rank == values.len() || y.is_empty() {
            return Ok((values, rank));
        }
        let mut bases =
            [u.into(), Operand::from(vt).adjoint()].map(|basis| basis.block(.., ..rank));
        bases.rotate_left(usize::from(r.is_transposed()));
        let (own, c) = (if widens { working(wide, y) } else { y }, working(c, y).block(..rank, ..));
        convert(own, y)?;
        executor.multiply(Gemm::assign(c, bases[0].adjoint(), own))?;
        for column in (0..c.columns()).map(|j| c.block(.., j..=j)) {
            let weights = executor.entries(column)?.into_iter().zip(&values);
            executor.set_entries(column, weights.map(|(weight, value)| weight / value))?;
        }
        executor.multiply(Gemm::assign(own, bases[1], c))?;
        for j in 0..if may_refuse { own.columns() } else { 0 } {
            if has_small_part(&executor.entries(own.block(.., j..=j))?, own.element()) {
                return Err(rejection(
                    "the rank is not full, and an unknown is far below the rest.",
                ));
            }
        }
        convert(y, own).map(|()| (values, rank))
    }
}

/// Whether a part of an entry of `x` has lost half its digits to an error in proportion to the largest.
fn has_small_part(x: &[Complex64], element: Element) -> bool {
    let parts =
        || x.iter().flat_map(|entry| [entry.re, entry.im].into_iter().take(element.parts()));
    let least = element.epsilon().sqrt() * parts().map(f64::abs).fold(0.0, f64::max);
    parts().any(|part| part.abs() < least)
}
