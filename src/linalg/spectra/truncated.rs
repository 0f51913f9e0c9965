//! Solves with a triangular R of any rank. With R = U Σ Vᴴ, that is by V Σ⁺ Uᴴ, which leaves out the least values.

use super::attempt::{self, decompose};
use super::ways::{Way, rejection};
use crate::backend::{Decomposition, Op, carve, carved_bytes};
use crate::error::Result;
use crate::matrix::{Adjustment, Gemm, Half, Operand, Region, Shape, View};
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
    /// `may_refuse`, it leaves a rank that only rounding decides to whoever comes next.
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
        convert(y, own).map(|()| (values, rank))
    }
}
