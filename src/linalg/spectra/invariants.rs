//! What can be checked of values that come with no vectors.

use super::ways::rejection;
use crate::backend::Decomposition;
use crate::backend::cpu::{Scaling, collected};
use crate::error::Result;

/// Refuses values that are not finite or not in order, and singular values below zero.
pub fn check_order(what: Decomposition, values: &[f64]) -> Result<()> {
    let is_in_order = match what {
        Decomposition::Eigen { .. } => values.is_sorted(),
        _ => values.iter().rev().is_sorted() && values[values.len() - 1] >= 0.0,
    };
    match is_in_order && values.iter().all(|value| value.is_finite()) {
        true => Ok(()),
        false => Err(rejection("cuSOLVER's values were not finite, or not in order.")),
    }
}

/// Refuses values that no matrix within `allowed` ‖A‖ of A could have. The eigenvalues of a Hermitian
/// matrix majorise its diagonal, and that holds for Aᴴ A too, whose diagonal has the squared norms of
/// A's columns. That includes the trace and the Frobenius norm.
pub fn check_sums(
    what: Decomposition,
    scaling: &Scaling,
    values: &[f64],
    allowed: f64,
) -> Result<()> {
    let allowed = allowed * values[0].abs().max(values[values.len() - 1].abs());
    let mut excess = excess_over(
        collected(scaling.columns.iter().map(|column| column.squares))?,
        collected(values.iter().map(|value| value * value))?,
        f64::sqrt,
    );
    if let Decomposition::Eigen { .. } = what {
        let [diagonal, values] =
            [&scaling.diagonal, values].map(|all| collected(all.iter().copied()));
        excess = excess.max(excess_over(diagonal?, values?, |sum| sum));
    }
    if excess <= allowed {
        return Ok(());
    }
    Err(rejection(format!(
        "cuSOLVER's values did not fit the matrix's norms and diagonal, by {:.1e} times what rounding allows.",
        excess / allowed
    )))
}

/// How far `values` are from majorising `diagonal`: the most by which a sum of its largest entries
/// exceeds that of as many values, or by which the totals differ. Each sum passes through `size`.
fn excess_over(mut diagonal: Vec<f64>, mut values: Vec<f64>, size: fn(f64) -> f64) -> f64 {
    for all in [&mut diagonal, &mut values] {
        all.sort_unstable_by(|first, second| second.total_cmp(first));
    }
    let (mut sums, mut most) = ((0.0, 0.0), 0f64);
    for (entry, value) in diagonal.iter().zip(&values) {
        sums = (sums.0 + entry, sums.1 + value);
        most = most.max(size(sums.0) - size(sums.1));
    }
    most.max(size(sums.1) - size(sums.0))
}
