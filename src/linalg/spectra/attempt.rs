//! One run of a decomposition, with the checks that a result of cuSOLVER's must pass.

use super::probes::Sketch;
use super::ways::rejection;
use super::{invariants, measure, probes};
use crate::backend::cpu::{Scaling, collected, spread};
use crate::backend::{Decomposition, MatrixStatistics, Op, Svd};
use crate::error::Result;
use crate::matrix::{Adjustment, Arithmetic, Element, Region, View, normalizer, with_type};
use crate::runtime::{Argument, Budget, Executor, Progress};

/// The sizes of the parts that [`decompose`] needs. The checks use cuSOLVER's workspace, before it
/// does and after.
pub fn sizes(budget: Budget, what: Decomposition) -> Result<[usize; 3]> {
    let (a, none) = (what.a().shape(), Region::NONE);
    let workspace = budget.workspace(Op::Decompose { what, values: none, workspace: none })?;
    let checks = if budget.is_cpu() { 0 } else { measure::least_bytes(a).max(probes::bytes(a)) };
    Ok([a.columns * a.element.real().bytes(), MatrixStatistics::BYTES, workspace.max(checks)])
}

/// Runs a decomposition of the copy of what the caller has `given`, and returns its values.
pub fn decompose(
    executor: Executor,
    what: Decomposition,
    given: Argument<View>,
    [values, statistics, workspace]: [Region; 3],
) -> Result<Vec<f64>> {
    let statistics = executor.statistics(what.a(), statistics)?;
    if !statistics.largest.is_finite() {
        return Err(given.refusal("holds NaN or infinity. Check how it was filled"));
    }
    if executor.device().is_none() {
        executor.run(Op::Decompose { what, values, workspace })?;
        return read_values(executor, values, what.a().element());
    }
    // Protects the memory, which the next way may use for something else.
    checked(executor, what, given.element(), statistics, [values, workspace])
        .or_else(|error| executor.finish().and(Err(error)))
}

fn checked(
    executor: Executor,
    what: Decomposition,
    caller: Element,
    statistics: MatrixStatistics,
    [values, workspace]: [Region; 2],
) -> Result<Vec<f64>> {
    // No step overflows once the largest entry is near 1.
    let (a, scale) =
        (what.a(), if statistics.largest > 0.0 { normalizer(statistics.largest) } else { 1.0 });
    executor.run(Op::Adjust { a, how: Adjustment::Scale(scale.into()) })?;
    let scaling = measure::scaling(executor, what, statistics, scale, workspace)?;
    check_range(&scaling, scaling.least_spread(), a.element(), caller)?;
    let sketch = Sketch::of(executor, what, &scaling, workspace)?;

    executor.write(Decomposition::info(workspace), &[0i32])?;
    executor.run(Op::Decompose { what, values, workspace })?;
    match executor.read::<i32>(Decomposition::info(workspace))?[0] {
        0 => {}
        1.. => return Err(rejection("cuSOLVER did not converge.")),
        info => {
            return Err(rejection(format!("cuSOLVER refused its argument {}.", -i64::from(info))));
        }
    }
    let mut values = read_values(executor, values, a.element())?;
    if let Decomposition::Singular { by: Svd::Polar, .. } = what {
        let change = executor.read::<f64>(Decomposition::perturbation(workspace))?[0];
        // The change must be below the rounding of the least value that the scaling may hide.
        let unseen = (caller.epsilon() / scaling.hidden_range()).max(f64::EPSILON) / 2.0;
        if change.is_nan() || change.abs() > unseen * values[0] {
            return Err(rejection("cuSOLVER's gesvdp changed the matrix."));
        }
    }

    // LAPACK's own tests allow some tens of n ε, and sound results have about n ε.
    let allowed = |count: usize| 10.0 * (count + a.rows().isqrt() + 4) as f64 * caller.epsilon();
    invariants::check_order(what, &values)?;
    match sketch {
        Some(sketch) => sketch.check(&values, allowed)?,
        None => invariants::check_sums(what, &scaling, &values, allowed(a.columns()))?,
    }
    check_range(&scaling, spread(values.iter().copied()), a.element(), caller)?;
    values.iter_mut().for_each(|value| *value /= scale);
    Ok(values)
}

/// Refuses cuSOLVER, whose errors follow the largest value, where that would cost the least value
/// many digits and the matrix's scaling is the cause. Where cancellation is the cause, LAPACK loses
/// them too. The values' `spread` is the largest over the least.
fn check_range(scaling: &Scaling, spread: f64, working: Element, caller: Element) -> Result<()> {
    // In bits. The least value keeps over half of the caller's, or else nearly as many as its
    // scaling allows. Double precision has 29 to spare for a caller in single.
    let [most_spread, most_hidden] = match (working.is_single(), caller.is_single()) {
        (true, _) => [10, 6],
        (false, true) => [32, 29],
        (false, false) => [24, 14],
    }
    .map(|bits| 2f64.powi(bits));
    if spread > most_spread && scaling.hidden_range() > most_hidden {
        let precision = if working.is_single() { "single" } else { "double" };
        return Err(rejection(format!(
            "the matrix is scaled so that cuSOLVER would lose its small values in {precision} precision."
        )));
    }
    Ok(())
}

fn read_values(executor: Executor, from: Region, element: Element) -> Result<Vec<f64>> {
    with_type!(element.real(), T => collected(executor.read::<T>(from)?.iter().map(|value| value.widen().re)))
}

/// Writes `values` to the caller's array, in the precision of its `element`.
pub fn write_values(
    executor: Executor,
    to: Region,
    element: Element,
    values: &[f64],
    progress: &mut Progress,
) -> Result<()> {
    with_type!(element.real(), T => {
        let values = collected(values.iter().map(|&value| T::narrow(value.into())))?;
        progress.has_output = true;
        executor.devices.write(to, &values)
    })
}
