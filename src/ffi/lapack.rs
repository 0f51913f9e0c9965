//! What the libraries with LAPACK's and BLAS's names need, beyond the Fortran entry points and the summary.

use std::ffi::c_int;
use std::sync::atomic::AtomicU8;

use super::arguments::Output;
use super::boundary::call;
use super::messages;
use super::run::reported;
use super::state::{self, FALLBACK};
use crate::error::Result;
use crate::linalg;
use crate::matrix::Element;
use crate::report::Refinement;
use crate::runtime::{Argument, RawMatrix, RawVector};
use crate::settings::Fallback;

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_lapack_policy() -> &'static AtomicU8 {
    // Reading the variables takes arithmetic, which the caller's traps must not see.
    call("options", || state::with(|_| Ok(())));
    &state::POLICY
}

/// Makes this thread's calls stand in for LAPACK: 1 if the program has no other, 2 if it has, and 0
/// to stop.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_stand_in(mode: c_int) {
    FALLBACK.set(match mode {
        1 => Fallback::Always,
        2 => Fallback::ToCaller,
        _ => Fallback::ByBackend,
    });
}

/// LAPACK's dsgesv or zcgesv. `iter` is 0 after a refusal.
#[allow(clippy::too_many_arguments, reason = "they are LAPACK's")]
pub fn refining_gesv(
    element: Element,
    n: Argument<i64>,
    nrhs: Argument<i64>,
    a: Argument<RawMatrix>,
    ipiv: Argument<RawVector>,
    b: Argument<RawMatrix>,
    x: Argument<RawMatrix>,
    iter: Argument<Output>,
) -> Result<()> {
    messages::set_report("");
    let set_iter = iter.setter(iter.position, iter.name)?;
    set_iter(0);
    let report = reported(&linalg::refining_gesv(element, n, nrhs, a, ipiv, b, x)?)?;
    set_iter(match report.details.refinement {
        _ if n.value == 0 => 0,
        Some(Refinement::Converged(count)) => count as i64,
        None | Some(Refinement::NoRoom) => -1,
        Some(Refinement::OutOfRange) => -2,
        Some(Refinement::Singular) => -3,
        Some(Refinement::Stalled) => -31,
    });
    report.checked().map(drop)
}
