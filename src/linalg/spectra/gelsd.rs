//! gelsd: the least X with the least residual, for an A of any rank. With A = U Σ Vᴴ, X = V Σ⁺ Uᴴ B.

use std::cell::Cell;

use num_complex::Complex64;

use super::attempt::{self, decompose, write_values};
use super::passage::Passage;
use super::ways::{Way, rejection, try_in_turn};
use crate::backend::{Decomposition, Library, Op};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Gemm, Norm, Operand, Region, Shape, View};
use crate::planner::Work;
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Progress, RawMatrix, RawVector, Request,
    Resources, Routine,
};

struct Gelsd {
    a: Argument<View>,
    /// It has rows for B, and for X.
    b: Argument<View>,
    s: Argument<Region>,
    /// Values up to this share of the largest count as zero.
    rcond: f64,
    rank: Argument<Region>,
    found: Cell<usize>,
}

#[allow(clippy::too_many_arguments, reason = "they are LAPACK's")]
pub fn gelsd(
    element: Element,
    m: Argument<i64>,
    n: Argument<i64>,
    nrhs: Argument<i64>,
    a: Argument<RawMatrix>,
    b: Argument<RawMatrix>,
    s: Argument<RawVector>,
    rcond: Argument<f64>,
    rank: Argument<RawVector>,
) -> Result<impl Routine> {
    let (m, n, nrhs) = (m.dimension()?, n.dimension()?, nrhs.dimension()?);
    Ok(Gelsd {
        a: a.matrix(element, m, n)?,
        b: b.matrix(element, m.max(n), nrhs)?,
        s: s.vector(m.min(n)).leading(m.min(n))?,
        rcond: if *rcond > 0.0 && *rcond < 1.0 { *rcond } else { element.epsilon() / 2.0 },
        rank: rank.vector(1).leading(1)?,
        found: 0.into(),
    })
}

impl Gelsd {
    fn flops(&self) -> f64 {
        let (a, order) = (self.a.shape(), self.a.shape().order());
        let sides = (order + 2 * self.b.columns()) as f64;
        4.0 * a.rows as f64 * a.columns as f64 * sides * a.element.flop_weight() as f64
    }

    /// The ways of A, B and X.
    fn passages(&self, way: Way) -> [Passage; 3] {
        let (a, b) = (self.a.shape(), self.b.shape());
        [(a, a.rows < a.columns), (Shape { rows: a.rows, ..b }, false), (b, false)].map(
            |(caller, turns)| {
                let last = if turns { caller.transposed() } else { caller };
                Passage { caller, last: Shape { element: way.element(a.element), ..last }, turns }
            },
        )
    }

    /// Those of the tall A, its U and Vᴴ, B, Uᴴ B and X, as they are worked on.
    fn shapes(&self, way: Way) -> [Shape; 6] {
        let [a, b, x] = self.passages(way).map(|passage| passage.last);
        [a, a, Shape { rows: a.columns, ..a }, b, Shape { rows: a.columns, ..b }, x]
    }

    /// How many of the `values` count. A card leaves it to the CPU if its rounding could decide that.
    fn rank(&self, executor: Executor, values: &[f64], working: Element) -> Result<usize> {
        let (least, error) = (
            self.rcond * values[0],
            (4 + values.len().isqrt()) as f64 * working.epsilon() * values[0],
        );
        if executor.device().is_some() && values.iter().any(|value| (value - least).abs() < error) {
            return Err(rejection(
                "a singular value is within rounding of the limit that rcond sets.",
            ));
        }
        Ok(values.partition_point(|&value| value > least))
    }

    fn solve(&self, resources: Resources<12, 2>, way: Way, progress: &mut Progress) -> Result<()> {
        let Resources { executor, parts, origins: [of_a, of_b] } = resources;
        let (shapes, [inwards, given, outwards]) = (self.shapes(way), self.passages(way));
        let [a, u, vt, b, c, x] = std::array::from_fn(|at| View::within(parts[at], shapes[at]));
        let [.., near, far, sizes, values, statistics, workspace] = parts;
        inwards.bring(executor, [near, far], a, of_a)?;
        let what = Decomposition::Singular { a, u, vt, by: way.svd() };
        let values = decompose(executor, what, self.a, [values, statistics, workspace])?;
        let (rank, n) = (self.rank(executor, &values, a.element())?, self.a.columns());
        self.found.set(rank);
        if x.is_empty() {
            return write_values(executor, self.s.value, self.a.element(), &values, progress);
        }
        given.bring(executor, [near, far], b, of_b.block(..b.rows(), ..))?;
        executor.adjust(x, Adjustment::Zero)?;
        let mut bases =
            [u.into(), Operand::from(vt).adjoint()].map(|basis| basis.block(.., ..rank));
        bases.rotate_left(usize::from(inwards.turns));
        let ([left, right], c) = (bases, c.block(..rank, ..));
        if rank > 0 {
            executor.multiply(Gemm::assign(c, left.adjoint(), b))?;
            if rank == n && x.rows() > n {
                // LAPACK leaves numbers below X whose squares add up to the residual's. Here that is one number.
                executor.multiply(Gemm::subtract(b, left, c))?;
                executor.run(Op::Measure { a: b, norm: Norm::Frobenius, sizes })?;
                let norms = executor.read::<f64>(sizes)?;
                executor.set_entries(x.block(n..=n, ..), norms.into_iter().map(Complex64::from))?;
            }
            let weights = executor.entries(c)?.into_iter().enumerate();
            executor.set_entries(c, weights.map(|(at, weight)| weight / values[at % rank]))?;
            executor.multiply(Gemm::assign(x.block(..n, ..), right, c))?;
        }
        let x = outwards.restore(executor, [near, far], x)?;
        write_values(executor, self.s.value, self.a.element(), &values, progress)?;
        progress.b.in_doubt = true;
        executor.send(of_b, x)
    }
}

impl Routine for Gelsd {
    fn describe(&self) -> Description {
        let described = Description::of("gelsd", self.a, Work::SingularValues(true), self.flops())
            .with([self.b.bytes(), self.s, self.rank]);
        Description { library: Some(Library::Solver), is_lapack_quicker: true, ..described }
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        try_in_turn(Way::for_svd(self.a.shape(), call.guard.as_deref()), call, |way, call| {
            let request = Request::new(way.method(), [self.a.value, self.b.value], self.flops());
            let plan = |budget: Budget| {
                let [a, u, vt, ..] = self.shapes(way).map(View::unplaced);
                let what = Decomposition::Singular { a, u, vt, by: way.svd() };
                let [values, statistics, workspace] = attempt::sizes(budget, what)?;
                let [a, u, vt, b, c, x] = self.shapes(way).map(Shape::storage);
                let ([near, far], sizes) =
                    (Passage::sizes(&self.passages(way)), self.b.columns() * size_of::<f64>());
                Ok(((), [a, u, vt, b, c, x, near, far, sizes, values, statistics, workspace]))
            };
            call.execute(Request { may_stay: false, ..request }, plan, |resources, (), progress| {
                self.solve(resources, way, progress)
            })
        })
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        call.devices.write_integers(self.rank.value, &[self.found.get() as i64])
    }
}
