//! Solves a double-precision system from single-precision factors, by iterative refinement. A and B
//! stay untouched until it succeeds, so the ordinary solve can always take over.

use super::corrections::{Corrections, Part};
use super::job::Job;
use super::on_gpu::{factor, workers};
use crate::backend::{Card, Op, Route, Stream, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::lu::{self, Home, Placement, Solve, Written};
use crate::matrix::{Norm, Region, Shape, Transpose, View};
use crate::planner::{Budget, Candidate, Demand, Fit};
use crate::report::Refinement;
use crate::settings::{Getrf, Refine};
use crate::solver::lease::{DeviceGuard, Holding, Needs};
use crate::solver::progress::Progress;
use crate::solver::task::Call;

/// A row's sum must be within this factor of 1, so that single precision holds the row, and its
/// factors with room to grow.
const SINGLE_RANGE: f64 = (1u128 << 100) as f64;

/// dsgesv promises a refined residual within √n roundings, which at a lower order even the nearest
/// X may miss.
const LEAST_ASKED: usize = 16;

/// Whether refinement is quicker than double precision throughout.
fn pays(job: Job, card: &Card, seats: usize, getrf: Getrf) -> bool {
    let (n, nrhs) = (job.a.rows(), job.b.columns());
    // Estimates. With slow double precision, eight residuals then cost half of an LU in it. With
    // fast, there is less to gain, and none without the tensor cores or if other cards stand idle.
    let is_narrow = if card.fast_double {
        seats == 1 && getrf != Getrf::Fast && nrhs <= 2 + n / 2048
    } else {
        nrhs <= n / 72
    };
    is_narrow && n >= card.refines_from[job.a.element().parts() - 1]
}

/// What refinement keeps on the card, beside the LU's workspace.
#[derive(Clone, Copy)]
struct Matrices {
    a: View,
    /// A in single precision, which becomes its factors.
    factors: View,
    x: View,
    /// The residual, and the sizes of [`Op::Residual`].
    r: View,
    sizes: View,
    /// The residual in single precision, which becomes the correction.
    correction: View,
}

impl Matrices {
    /// In the order of the fields. An A that is used in place has no columns here.
    fn shapes(job: Job, route: Route) -> [Shape; 6] {
        let [a, b] = [job.a, job.b].map(View::shape);
        let own = if route.is_in_place() { Shape { columns: 0, ..a } } else { a };
        [own, single(a), b, b, b, single(b)]
    }

    fn bytes(job: Job, route: Route) -> usize {
        carved_bytes(&Self::shapes(job, route).map(Shape::storage))
    }

    fn within(memory: Region, job: Job, route: Route) -> Self {
        let shapes = Self::shapes(job, route);
        let places = carve(memory, shapes.map(Shape::storage));
        let [own, factors, x, r, sizes, correction] =
            std::array::from_fn(|index| View::within(places[index], shapes[index]));
        Self { a: if route.is_in_place() { job.a } else { own }, factors, x, r, sizes, correction }
    }
}

fn single(shape: Shape) -> Shape {
    Shape { element: shape.element.in_precision(true), ..shape }
}

/// The single copy's LU on the first card, after the `extra` bytes of the [`Matrices`].
fn plan(lease: &DeviceGuard, job: Job, route: Route, extra: usize) -> Result<(Fit, Needs)> {
    let (a, whole) = (single(job.a.shape()), lease.budgets()?[0]);
    let left = |bytes: usize| bytes.saturating_sub(extra);
    let budget = Budget { seats: 1, room: left(whole.room), limit: whole.limit.map(left), ..whole };
    let demand =
        Demand { ld_in_place: Some(a.padded_rows()), may_spread: false, ..Demand::on_host(a, 0) };
    let fit = demand.choose(lease.settings, &[budget], Candidate::is_in_core)?;
    let fit = fit.ok_or_else(|| ErrorKind::OutOfMemory.because("the single copy does not fit."))?;
    // The lease prepares for the LU. The residuals need the kernels of A's own type too.
    lease.devices[0].prepare(job.a.element(), false)?;
    let mut arenas = vec![0; lease.devices.len()];
    arenas[0] = fit.bytes_on(0) + extra;
    let pooled = route.uses_pool().then_some(job.a.region()).into_iter().collect();
    let (vendor, split) = (fit.uses_vendor(), fit.candidate.plan.split);
    Ok((fit, Needs { element: a.element, arenas, vendor, split, exact: false, pooled }))
}

/// Tries refinement if it is allowed, and pays or was asked for. Unless it converges, the caller's
/// arrays are untouched.
pub fn attempt(
    call: &Call,
    lease: &mut DeviceGuard,
    job: Job,
    route: Route,
    progress: &mut Progress,
) -> Result<Option<Refinement>> {
    let (settings, seats) = (lease.settings, lease.held().iter().map(|budget| budget.seats).sum());
    let is_allowed =
        job.may_refine() && settings.refine == Refine::Auto && settings.getrf != Getrf::Legacy;
    let is_asked = job.given.is_some() && job.a.rows() >= LEAST_ASKED;
    if !is_allowed || !(is_asked || pays(job, lease.devices[0].card(), seats, settings.getrf)) {
        return Ok(None);
    }
    lease.visiting = if route == Route::Managed { job.a.region().span().len() } else { 0 };
    let acquired = lease.acquire(|lease| plan(lease, job, route, Matrices::bytes(job, route)));
    lease.visiting = 0;
    match acquired {
        Ok(acquired) => refine(call, lease, job, route, acquired, progress).map(Some),
        Err(error) if error.kind() == ErrorKind::OutOfMemory => Ok(Some(Refinement::NoRoom)),
        Err(error) => Err(error),
    }
}

/// Brings A, factors its single copy, and iterates. Only a success changes `progress`.
fn refine(
    call: &Call,
    lease: &DeviceGuard,
    job: Job,
    route: Route,
    (fit, holding): (Fit, Holding),
    progress: &mut Progress,
) -> Result<Refinement> {
    let matrices = Matrices::within(holding.arenas[0].part(fit.bytes_on(0).., ..), job, route);
    let (Matrices { a, factors, correction, .. }, n) = (matrices, job.a.rows());
    let (mut workers, team) = (workers(&fit, &holding, lease), &holding.team);
    workers[0].area = factors;
    let (line, placement) =
        (workers[0].arithmetic, Placement { layout: &fit.layout, workers: &workers });
    let given = Home { matrix: job.a, route, team, written: &mut Written::default() };
    given.fetch(&workers[0], a, 0..n, 0..n)?;
    if !is_in_range(line, matrices)? {
        return Ok(Refinement::OutOfRange);
    }

    line.submit(Op::Convert { to: factors, from: a })?;
    let (mut pivots, written) = (Vec::new(), &mut Written::default());
    let home = &mut Home { matrix: factors, route: Route::InPlace, team, written };
    let notes = factor(placement, &fit, home, &mut pivots, None, &call.meter)?;
    let diagonal = placement.survey_diagonal(home)?;
    if diagonal.zero_pivot().is_some() {
        return Ok(Refinement::Singular);
    }
    lu::apply_late_swaps(placement, fit.candidate.plan, &pivots)?;

    let mut corrections = Corrections::new(call.site, job.b)?;
    let solve = Solve { placement, a: home, transpose: Transpose::No, diagonal, b: correction };
    iterate(line, matrices, &solve, &mut corrections)?;
    let Some((solution, iterations)) = corrections.solution() else {
        return Ok(Refinement::Stalled);
    };
    let report = &mut progress.report;
    lease.report(&[0], &holding, report);
    (report.method, report.slabs) = (fit.candidate.method, 1);
    report.reason = fit.reason(true, 0) + &notes;
    (progress.pivots, progress.b.in_doubt) = (pivots, true);
    call.site.copy(job.b.region(), solution)?;
    Ok(Refinement::Converged(iterations))
}

/// Corrects X for as long as that helps. `solve` is for the matrices' `correction`.
fn iterate(
    line: Stream,
    Matrices { a, x, r, sizes, correction, .. }: Matrices,
    solve: &Solve,
    corrections: &mut Corrections,
) -> Result<()> {
    while corrections.is_improving() {
        // X += (L U)⁻¹ R
        corrections.scale_residuals();
        line.copy_now(r.region(), corrections.part(Part::Work))?;
        line.submit(Op::Convert { to: correction, from: r })?;
        solve.run()?;
        line.submit(Op::Convert { to: r, from: correction })?;
        line.copy_now(corrections.part(Part::Work), r.region())?;
        corrections.correct();
        // R = B - A X
        line.copy_now(x.region(), corrections.part(Part::Trial))?;
        line.copy_now(r.region(), corrections.part(Part::Given))?;
        line.submit(Op::Residual { r, a, x, sizes })?;
        line.copy_now(corrections.part(Part::Work), r.region())?;
        line.copy_now(corrections.part(Part::Sizes), sizes.region())?;
        corrections.judge();
    }
    Ok(())
}

/// Whether single precision can hold each row of `a`. Their sums pass through `sizes`.
fn is_in_range(line: Stream, Matrices { a, sizes, .. }: Matrices) -> Result<bool> {
    let mut sums = vec![0.0; a.rows()];
    let sizes = sizes.region().part(..size_of_val(&sums[..]), ..1);
    line.submit(Op::Measure { a, norm: Norm::Infinity, sizes })?;
    line.read(sizes, &mut sums)?;
    // A row of zeros is for the LU to report.
    let is_held = |sum: &f64| *sum == 0.0 || (1.0 / SINGLE_RANGE..SINGLE_RANGE).contains(sum);
    Ok(sums.iter().all(is_held))
}
