//! The routines that make or use LU factors: system, gesv, getrf, getrs and the condition estimates.

use super::condition::reciprocal_condition;
use super::factor::with_lu;
use super::refine;
use crate::backend::Library;
use crate::error::Result;
use crate::linalg::norms::quiet_norm;
use crate::matrix::{Element, Norm, Region, Transpose, View};
use crate::planner::Work;
use crate::report::Refinement;
use crate::runtime::blocked::{Estimate, Factorization, System};
use crate::runtime::{
    Argument, Call, Description, NORMS, RawMatrix, RawVector, Routine, Vector, blocked,
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    System,
    Gesv,
    Getrf,
    Getrs(Transpose),
    /// With A's size in that norm.
    Gecon(Norm, f64),
}

#[derive(Clone, Copy)]
struct General {
    kind: Kind,
    a: Argument<View>,
    pivots: Option<Argument<Region>>,
    b: Option<Argument<View>>,
    rcond: Option<Argument<Region>>,
    /// For dsgesv and zcgesv, the right-hand sides, which `b` starts as.
    given: Option<Argument<View>>,
}

type Size = Argument<i64>;
type Matrix = Argument<RawMatrix>;

impl General {
    fn new(
        kind: Kind,
        a: Argument<View>,
        pivots: Option<Argument<Vector>>,
        b: Option<Argument<View>>,
    ) -> Result<Self> {
        let a = if kind == Kind::Getrf { a.bounded() } else { a.square() }?;
        let b = b.map(|b| b.beside(a)).transpose()?;
        let pivots = pivots.map(|pivots| pivots.leading(a.shape().order())).transpose()?;
        Ok(Self { kind, a, pivots, b, rcond: None, given: None })
    }

    fn estimating(self, rcond: Argument<Vector>) -> Result<Self> {
        Ok(Self { rcond: Some(rcond.leading(1)?), ..self })
    }

    /// These promise X, but not double-precision factors.
    fn may_refine(&self) -> bool {
        (self.kind == Kind::System && self.rcond.is_none()) || self.given.is_some()
    }

    fn system<'a>(&self, lu: Factorization<'a>, estimate: Estimate<'a>) -> System<'a> {
        System {
            factors: !matches!(self.kind, Kind::Getrs(_) | Kind::Gecon(..)),
            returns_factors: matches!(self.kind, Kind::Gesv | Kind::Getrf),
            transpose: if let Kind::Getrs(transpose) = self.kind {
                transpose
            } else {
                Transpose::No
            },
            estimate: self.rcond.map(|_| estimate),
            ..System::new(lu, self.a.value, self.b.map_or(self.a.block(.., ..0), |b| b.value))
        }
    }
}

pub fn system_of(a: Argument<View>, b: Argument<View>) -> Result<impl Routine> {
    General::new(Kind::System, a, None, Some(b))
}

pub fn system_rcond_of(
    a: Argument<View>,
    b: Argument<View>,
    rcond: Argument<Vector>,
) -> Result<impl Routine> {
    General::new(Kind::System, a, None, Some(b))?.estimating(rcond)
}

pub fn gesv_of(
    a: Argument<View>,
    pivots: Argument<Vector>,
    b: Argument<View>,
) -> Result<impl Routine> {
    General::new(Kind::Gesv, a, Some(pivots), Some(b))
}

/// dsgesv or zcgesv: it may refine, and leaves B as it is.
pub fn refining_gesv(
    element: Element,
    n: Size,
    nrhs: Size,
    a: Matrix,
    ipiv: Argument<RawVector>,
    b: Matrix,
    x: Matrix,
) -> Result<impl Routine> {
    let (n, nrhs) = (n.dimension()?, nrhs.dimension()?);
    let (a, given) = (a.matrix(element, n, n)?, Some(b.matrix(element, n, nrhs)?));
    let x = Some(x.matrix(element, n, nrhs)?);
    Ok(General { given, ..General::new(Kind::Gesv, a, Some(ipiv.vector(n)), x)? })
}

pub fn getrf_of(a: Argument<View>, pivots: Argument<Vector>) -> Result<impl Routine> {
    General::new(Kind::Getrf, a, Some(pivots), None)
}

pub fn getrs_of(
    a: Argument<View>,
    pivots: Argument<Vector>,
    b: Argument<View>,
    transpose: Transpose,
) -> Result<impl Routine> {
    General::new(Kind::Getrs(transpose), a, Some(pivots), Some(b))
}

pub fn gecon(
    element: Element,
    norm: Argument<u8>,
    n: Size,
    a: Matrix,
    anorm: Argument<f64>,
    rcond: Argument<RawVector>,
) -> Result<impl Routine> {
    let (norm, n) = (norm.with(norm.choice(&NORMS[..3])?), n.dimension()?);
    gecon_of(norm, a.matrix(element, n, n)?, anorm, rcond.vector(1))
}

pub fn gecon_of(
    norm: Argument<Norm>,
    a: Argument<View>,
    size: Argument<f64>,
    rcond: Argument<Vector>,
) -> Result<impl Routine> {
    if !matches!(norm.value, Norm::One | Norm::Infinity) {
        return Err(norm.refusal("must be the one or the infinity norm"));
    }
    let gecon = General::new(Kind::Gecon(norm.value, size.value), a, None, None)?;
    if !(size.value >= 0.0 && size.is_finite()) {
        return Err(size.refusal(format!(
            "is {}, and must be the finite norm of A before it was factored",
            size.value
        )));
    }
    gecon.estimating(rcond)
}

impl Routine for General {
    fn describe(&self) -> Description {
        let name = match self.kind {
            Kind::System if self.rcond.is_some() => "system_rcond",
            Kind::System => "system",
            Kind::Gesv if self.given.is_some() => ["sgesv", "cgesv"][self.a.element().parts() - 1],
            Kind::Gesv => "gesv",
            Kind::Getrf => "getrf",
            Kind::Getrs(_) => "getrs",
            Kind::Gecon(..) => "gecon",
        };
        let (mut described, _) =
            with_lu(|lu| self.system(lu, &|_, _| Ok(0.0)).describe(name, self.a, self.b));
        if let Work::System(_, may_refine) = &mut described.job.work {
            *may_refine = self.may_refine() && !self.a.element().is_single();
        }
        let others = self
            .pivots
            .into_iter()
            .chain(self.given.map(Argument::bytes))
            .filter(|_| !described.is_empty)
            .collect::<Vec<_>>();
        Description { library: Some(Library::Solver), ..described.with(others).with(self.rcond) }
    }

    fn begin(&self, call: &mut Call) -> Result<()> {
        match (self.kind, self.pivots) {
            (Kind::Getrs(_), Some(pivots)) => {
                call.progress.pivots = call.devices.read_pivots(pivots, self.a.rows())?
            }
            (Kind::Gecon(_, size), _) => call.progress.norm = size,
            _ if self.rcond.is_some() => call.progress.norm = quiet_norm(call, self.a, Norm::One)?,
            _ => {}
        }
        let copy = self.b.zip(self.given).filter(|(b, _)| !b.is_empty());
        copy.map_or(Ok(()), |(b, given)| call.devices.copy(b.region(), given.region()))
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (a, size) = (self.a.shape(), call.progress.norm);
        let norm = if let Kind::Gecon(norm, _) = self.kind { norm } else { Norm::One };
        let refinement = match self.b.filter(|_| self.may_refine()) {
            Some(b) => refine::attempt(call, self.a.value, b.value, self.given.is_some())?,
            None => None,
        };
        if !matches!(refinement, Some(Refinement::Converged(_))) {
            let (outcome, stood_in) = with_lu(|lu| {
                blocked::run(
                    call,
                    self.system(lu, &|diagonal, solve| {
                        reciprocal_condition(a, norm, size, diagonal, solve)
                    }),
                )
            });
            call.progress.report.details.stood_in = outcome.map(|()| stood_in)?;
        }
        call.progress.report.details.refinement = refinement;
        Ok(())
    }

    fn end(&self, call: &mut Call) -> Result<()> {
        if let (Kind::Gesv | Kind::Getrf, Some(pivots), false) =
            (self.kind, self.pivots, self.a.is_empty())
        {
            call.devices.write_integers(pivots.value, &call.progress.pivots)?;
        }
        let rcond = if self.a.is_empty() { 1.0 } else { call.progress.rcond };
        self.rcond
            .map_or(Ok(()), |to| call.devices.write(to.value, &self.a.element().encode(&[rcond])))
    }
}
