//! Estimates a condition number from a few solves, by the method of Hager and Higham.

use num_complex::Complex64;

use crate::backend::MatrixStatistics;
use crate::error::Result;
use crate::matrix::{Arithmetic, Norm, Region, Shape, Transpose, View, normalizer, with_type};

/// The search nearly always ends sooner.
const MOST_COLUMNS_TRIED: usize = 4;

/// 1 / (‖A‖ ‖A⁻¹‖) in the one or the infinity `norm`, where `size` is ‖A‖, and U has this `diagonal`. `solve` must replace a
/// vector on the host with op(L U)⁻¹ times it. The result is 0 if that overflows.
pub fn reciprocal_condition(
    a: Shape,
    norm: Norm,
    size: f64,
    diagonal: MatrixStatistics,
    solve: &mut dyn FnMut(Transpose, View) -> Result<()>,
) -> Result<f64> {
    if size.is_nan() || diagonal.largest.is_nan() {
        return Ok(f64::NAN);
    } else if size == 0.0 || size.is_infinite() || diagonal.zero_column.is_some() {
        return Ok(0.0);
    }
    // With vectors of this size, no step overflows unless A is singular to working precision.
    let scale = 1.0 / normalizer(size.sqrt());
    let mut apply = |adjoint: bool, entry: &dyn Fn(usize) -> Complex64| {
        let is_plain = adjoint == (norm == Norm::Infinity);
        with_type!(a.element, T => {
            let mut x: Vec<T> = (0..a.rows).map(|i| T::narrow(entry(i) * scale)).collect();
            // SAFETY: `x` outlives the solve, and nothing else uses it meanwhile.
            let view = View::within(unsafe { Region::of(&raw mut x[..]) }, Shape { columns: 1, ..a });
            solve(if is_plain { Transpose::No } else { Transpose::Conjugate }, view)?;
            Ok(x.into_iter().map(T::widen).collect())
        })
    };
    let estimate = one_norm(a.rows, &mut apply)?;
    Ok(if estimate.is_finite() && estimate > 0.0 { scale / size / estimate } else { 0.0 })
}

type Operator<'a> = dyn FnMut(bool, &dyn Fn(usize) -> Complex64) -> Result<Vec<Complex64>> + 'a;

/// A lower bound on the 1-norm of the operator that `apply` applies, or whose adjoint it applies.
fn one_norm(n: usize, apply: &mut Operator) -> Result<f64> {
    let length = |y: &[Complex64]| y.iter().map(|entry| entry.norm()).sum::<f64>();
    let mut y = apply(false, &|_| (1.0 / n as f64).into())?;
    let (mut estimate, mut tried) = (length(&y), None);
    if n == 1 {
        return Ok(estimate);
    }
    for _ in 0..MOST_COLUMNS_TRIED {
        // The gradient points to the column that is most likely to be larger.
        let sign =
            |i: usize| if y[i] == Complex64::ZERO { Complex64::ONE } else { y[i] / y[i].norm() };
        let slopes: Vec<f64> = apply(true, &sign)?.iter().map(|entry| entry.norm()).collect();
        let best = (0..n).rev().max_by(|&i, &j| slopes[i].total_cmp(&slopes[j])).unwrap_or(0);
        if tried.replace(best).is_some_and(|last: usize| slopes[last] == slopes[best]) {
            break;
        }
        y = apply(false, &|i| f64::from(i == best).into())?;
        let has_stalled = length(&y) <= estimate;
        estimate = Norm::larger(estimate, length(&y));
        if has_stalled {
            break;
        }
    }
    // A vector of alternating signs catches the matrices that mislead the search.
    let ramp =
        |i: usize| (1.0 + i as f64 / (n - 1) as f64) * if i.is_multiple_of(2) { 1.0 } else { -1.0 };
    let y = apply(false, &|i| ramp(i).into())?;
    Ok(Norm::larger(estimate, length(&y) / (1.5 * n as f64)))
}
