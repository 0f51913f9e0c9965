//! gelsd: as gels, for an A of any rank, which R's singular values tell. With full rank, X is that of gels.

use std::cell::RefCell;

use super::gels::{Gels, Step};
use crate::error::Result;
use crate::linalg::spectra::{Truncation, Way, try_in_turn};
use crate::matrix::{Element, Region, Shape};
use crate::planner::Work;
use crate::runtime::{Argument, Budget, Call, Description, RawMatrix, RawVector, Routine};
use crate::settings::Fallback;

struct Gelsd {
    gels: Gels,
    s: Argument<Region>,
    /// Values up to this share of the largest count as zero.
    rcond: f64,
    rank: Argument<Region>,
    /// The values and the rank, unless A is zero.
    found: RefCell<(Vec<f64>, usize)>,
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
    let (a, x) = (a.matrix(element, m, n)?, b.matrix(element, m.max(n), nrhs)?);
    Ok(Gelsd {
        gels: Gels { a, is_adjoint: false, b: x.with(x.block(..m, ..)), x, writes_factors: false },
        s: s.vector(m.min(n)).leading(m.min(n))?,
        rcond: if *rcond > 0.0 && *rcond < 1.0 { *rcond } else { element.epsilon() / 2.0 },
        rank: rank.vector(1).leading(1)?,
        found: RefCell::default(),
    })
}

impl Routine for Gelsd {
    fn describe(&self) -> Description {
        let (a, of_gels) = (self.gels.a, self.gels.describe());
        let flops = of_gels.job.flops
            + 4.0 * (a.shape().order() as f64).powi(3) * a.element().flop_weight() as f64;
        let Description { title, is_empty, job, .. } =
            Description::of("gelsd", a, Work::SingularValues(true), flops);
        Description { title, is_empty, job, ..of_gels }.with([self.s, self.rank])
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let Gels { a, x, .. } = self.gels;
        let sides = Shape { rows: a.shape().order(), ..x.shape() };
        let may_refuse =
            call.guard.is_some() || call.runtime.settings.fallback == Fallback::ToCaller;
        try_in_turn(Way::for_svd(a.shape(), call.guard.as_deref()), call, |way, call| {
            let plan = |budget: Budget| {
                Truncation::new(sides, way, budget).map(|plan| (plan, plan.bytes()))
            };
            self.gels.run_with(
                call,
                way.method(),
                plan,
                |plan, Step { executor, memory, r, y, scale }| {
                    let (values, rank) =
                        plan.solve((executor, memory), (a, self.rcond, may_refuse), r, y)?;
                    self.found.replace((values.iter().map(|value| value / scale).collect(), rank));
                    Ok(rank < values.len())
                },
            )
        })
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        let ((mut values, rank), a) = (self.found.take(), self.gels.a);
        values.resize(a.shape().order(), 0.0);
        call.devices.write(self.s.value, &a.element().real().encode(&values))?;
        call.devices.write_integers(self.rank.value, &[rank as i64])
    }
}
