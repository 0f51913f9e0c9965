//! Solves a double-precision system from single-precision factors, by iterative refinement. A and B
//! stay untouched until it succeeds, so the ordinary solve can always take over.

use super::corrections::{Corrections, Part};
use super::factor::with_lu;
use crate::backend::{Kernels, Op, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Norm, Region, Shape, Transpose, View};
use crate::planner::{Candidate, CardBudget, Chooser, Plan, Problem};
use crate::report::Refinement;
use crate::runtime::blocked::{Factorization, Factors, Slabs, System, workers};
use crate::runtime::{Call, DeviceGuard, Executor, Needs, Origin, Progress, staged};

/// A row's sum must be within this factor of 1, so that single precision holds the row, and its
/// factors with room to grow.
const SINGLE_RANGE: f64 = (1u128 << 100) as f64;

/// dsgesv promises a refined residual within √n roundings, which at a lower order even the nearest
/// X may miss.
const LEAST_ASKED: usize = 16;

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
    fn shapes(a: Origin, b: Shape) -> [Shape; 6] {
        let (shape, single) = (a.view().shape(), |shape: Shape| Shape {
            element: shape.element.in_precision(true),
            ..shape
        });
        [
            if a.is_in_place() { Shape { columns: 0, ..shape } } else { shape },
            single(shape),
            b,
            b,
            b,
            single(b),
        ]
    }

    fn within(memory: Region, a: Origin, b: Shape) -> Self {
        let shapes = Self::shapes(a, b);
        let places = carve(memory, shapes.map(Shape::storage));
        let [_, factors, x, r, sizes, correction] =
            std::array::from_fn(|index| View::within(places[index], shapes[index]));
        Self { a: a.place(places[0]), factors, x, r, sizes, correction }
    }
}

/// Tries refinement on the call's first card if it is allowed, and pays or `is_asked` for. Unless it
/// converges, the caller's arrays are untouched.
pub fn attempt(call: &mut Call, a: View, b: View, is_asked: bool) -> Result<Option<Refinement>> {
    let settings = &call.runtime.settings;
    let is_allowed = !a.element().is_single() && !b.is_empty() && settings.may_refine();
    let is_wanted = |guard: &DeviceGuard| {
        let (cards, profile) = (&guard.cards(), guard.held()[0].profile);
        let chooser =
            Chooser { cards, profile, settings, problem: Problem::on_host(a.shape(), b.columns()) };
        (is_asked && a.rows() >= LEAST_ASKED) || chooser.refinement_pays()
    };
    if !is_allowed || !call.guard.as_deref().is_some_and(is_wanted) {
        return Ok(None);
    }
    let origin = call.origin(a, None);
    let (outcome, stood_in) = with_lu(|lu| refine(call, lu, origin, b));
    call.progress.report.details.stood_in = stood_in;
    outcome.map(Some)
}

/// The single copy's LU on the first card, after the [`Matrices`].
fn plan(guard: &DeviceGuard, lu: Factorization, a: Origin, b: Shape) -> Result<(Plan, Needs)> {
    let (shapes, whole) = (Matrices::shapes(a, b), guard.budgets()?[0]);
    let (single, extra) = (View::unplaced(shapes[1]), carved_bytes(&shapes.map(Shape::storage)));
    let left = |bytes: usize| bytes.saturating_sub(extra);
    let budget =
        CardBudget { workers: 1, room: left(whole.room), limit: whole.limit.map(left), ..whole };
    let problem = Problem {
        ld_in_place: Some(single.ld()),
        may_spread: false,
        ..Problem::on_host(single.shape(), 0)
    };
    let plan = problem.choose(guard.settings, &[budget], Candidate::is_in_core)?;
    let plan =
        plan.ok_or_else(|| ErrorKind::OutOfMemory.because("the single copy does not fit."))?;
    // The guard prepares for the LU. The residuals need kernels of A's own type.
    guard.devices[0].prepare(b.element, &[Kernels::Matrix, Kernels::Residual])?;
    let mut arenas = vec![0; guard.devices.len()];
    arenas[0] = plan.bytes_on(0) + extra;
    let (vendor, kernels) =
        (plan.uses_vendor(), System::new(lu, single, single).kernels(plan.candidate.method));
    Ok((
        plan,
        Needs {
            element: single.element(),
            arenas,
            vendor,
            kernels,
            exact: false,
            staged: staged(&[a]),
        },
    ))
}

/// Brings A, factors its single copy, and iterates. Only a success changes the call's progress.
fn refine(call: &mut Call, lu: Factorization, origin: Origin, b: View) -> Result<Refinement> {
    let guard = call.guard.as_mut().expect("it has cards");
    guard.visiting = origin.visiting_bytes();
    let acquired = guard.acquire(|guard| plan(guard, lu, origin, b.shape()));
    guard.visiting = 0;
    let (plan, held) = match acquired {
        Err(error) if error.kind() == ErrorKind::OutOfMemory => return Ok(Refinement::NoRoom),
        acquired => acquired?,
    };
    let matrices = Matrices::within(held.arenas[0].part(plan.bytes_on(0).., ..), origin, b.shape());
    let single = Origin::in_place(matrices.factors);
    let workers = &workers(call.devices, guard, &plan, &held, single);
    let (executor, slabs) =
        (workers[0].executor, Slabs { layout: &plan.layout, workers, origin: single });
    executor.bring(matrices.a, origin)?;
    if !is_in_range(executor, matrices)? {
        return Ok(Refinement::OutOfRange);
    }

    executor.run(Op::Convert { to: matrices.factors, from: matrices.a })?;
    let (system, mut own) = (
        System::new(lu, matrices.factors, matrices.correction),
        Progress::new(call.progress.report.call.clone()),
    );
    own.report.details = plan.details(0);
    let factors = Factors::new(call.runtime, slabs, plan.candidate.method, system, None, &mut own)?;
    let Some(factors) = factors.filter(|factors| factors.diagonal.zero_pivot().is_none()) else {
        return Ok(Refinement::Singular);
    };
    factors.put_in_order(&mut own)?;

    let mut corrections = Corrections::new(call.devices, b)?;
    iterate(executor, matrices, &factors, &mut corrections)?;
    let Some((solution, iterations)) = corrections.solution() else {
        return Ok(Refinement::Stalled);
    };
    let Progress { report, pivots, b: written, .. } = &mut *call.progress;
    guard.report(&[0], &held, report);
    (report.method, report.slabs, report.details) = (plan.candidate.name, 1, own.report.details);
    (*pivots, written.in_doubt) = (own.pivots, true);
    call.devices.copy(b.region(), solution)?;
    Ok(Refinement::Converged(iterations))
}

/// Corrects X for as long as that helps.
fn iterate(
    executor: Executor,
    Matrices { a, x, r, sizes, correction, .. }: Matrices,
    factors: &Factors,
    corrections: &mut Corrections,
) -> Result<()> {
    while corrections.is_improving() {
        // X += (L U)⁻¹ R
        corrections.scale_residuals();
        executor.copy_now(r.region(), corrections.part(Part::Work))?;
        executor.run(Op::Convert { to: correction, from: r })?;
        factors.solve(Transpose::No, correction, true)?;
        executor.run(Op::Convert { to: r, from: correction })?;
        executor.copy_now(corrections.part(Part::Work), r.region())?;
        corrections.correct();
        // R = B - A X
        executor.copy_now(x.region(), corrections.part(Part::Trial))?;
        executor.copy_now(r.region(), corrections.part(Part::Given))?;
        executor.run(Op::Residual { r, a, x, sizes })?;
        executor.copy_now(corrections.part(Part::Work), r.region())?;
        executor.copy_now(corrections.part(Part::Sizes), sizes.region())?;
        corrections.judge();
    }
    Ok(())
}

/// Whether single precision can hold each row of `a`. Their sums pass through `sizes`.
fn is_in_range(executor: Executor, Matrices { a, sizes, .. }: Matrices) -> Result<bool> {
    let sizes = sizes.region().part(..a.rows() * size_of::<f64>(), ..1);
    executor.run(Op::Measure { a, norm: Norm::Infinity, sizes })?;
    // A row of zeros is for the LU to report.
    let is_held = |sum: &f64| *sum == 0.0 || (1.0 / SINGLE_RANGE..SINGLE_RANGE).contains(sum);
    Ok(executor.read::<f64>(sizes)?.iter().all(is_held))
}
