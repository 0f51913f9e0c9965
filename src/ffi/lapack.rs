//! What `libgpu_solve_lapack` needs beyond the Fortran entry points.

use std::ffi::c_int;
use std::sync::atomic::{AtomicU8, Ordering};

use super::state::{self, FALLBACK};
use super::{messages, solves};
use crate::error::Result;
use crate::matrix::Element;
use crate::report::Refinement;
use crate::settings::{Backend, Fallback, Log, Settings};
use crate::solver::{Argument, Job, PivotArgument};

/// The options as bits, so that a tiny call takes no lock: 1 if `backend` takes every size, and 2
/// if calls are counted.
static POLICY: AtomicU8 = AtomicU8::new(UNKNOWN);
const UNKNOWN: u8 = u8::MAX;

/// Notes the options, which may have changed.
pub fn publish(settings: &Settings) {
    let counts = matches!(settings.log, Log::Summary | Log::Calls);
    POLICY.store(
        u8::from(settings.backend != Backend::Auto) | u8::from(counts) << 1,
        Ordering::Relaxed,
    );
}

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_lapack_policy() -> u8 {
    if POLICY.load(Ordering::Relaxed) == UNKNOWN {
        // Reading the variables takes arithmetic, which the caller's traps must not see.
        super::boundary::call("options", || state::with(|_| Ok(())));
    }
    // They stay unknown if there was no memory to read them.
    Some(POLICY.load(Ordering::Relaxed)).filter(|&policy| policy != UNKNOWN).unwrap_or(0)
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

/// LAPACK's dsgesv or zcgesv.
unsafe fn refining_gesv(
    element: Element,
    [n, nrhs]: [i64; 2],
    [a, b, x]: [Argument; 3],
    pivots: PivotArgument,
    iterations: *mut i32,
) -> Result<()> {
    messages::set_report("");
    // SAFETY: passed on to the caller.
    let report =
        solves::reported(&unsafe { Job::gesv(element, n, nrhs, a, pivots, b)?.refining_into(x) }?)?;
    let code = match report.refinement {
        _ if n == 0 => 0,
        Some(Refinement::Converged(count)) => count as i32,
        None | Some(Refinement::NoRoom) => -1,
        Some(Refinement::OutOfRange) => -2,
        Some(Refinement::Singular) => -3,
        Some(Refinement::Stalled) => -31,
    };
    // SAFETY: as above.
    unsafe { iterations.write(code) };
    report.check_pivots().map(drop)
}

/// dsgesv if `parts` is 1, and zcgesv if it is 2. Each pivot has `pivot_bytes`, and `iterations` is
/// on the host.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_refining_gesv(
    parts: c_int,
    n: i64,
    nrhs: i64,
    a: usize,
    lda: i64,
    pivots: usize,
    pivot_bytes: usize,
    b: usize,
    ldb: i64,
    x: usize,
    ldx: i64,
    iterations: *mut i32,
) -> c_int {
    let (routine, element) =
        if parts == 1 { ("dsgesv", Element::D) } else { ("zcgesv", Element::Z) };
    let arrays = [Argument(a, lda), Argument(b, ldb), Argument(x, ldx)];
    // SAFETY: passed on to the caller.
    super::boundary::call(routine, || unsafe {
        refining_gesv(element, [n, nrhs], arrays, PivotArgument(pivots, pivot_bytes), iterations)
    })
}
