//! The LAPACK-shaped routines. Their safety conditions are those of [`Job::system`].

use super::{messages, state, summary};
use crate::error::Result;
use crate::matrix::{Element, Region};
use crate::report::Report;
use crate::solver::{
    Argument, Eigen, Fourier, Inverse, Job, Measurement, PivotArgument, Singular, Solver, Task,
};

/// Runs a task, unless its arguments were refused, and leaves its report or none.
pub fn run(task: Result<impl Task>) -> Result<()> {
    messages::set_report("");
    reported(&task?)?.check_pivots().map(drop)
}

/// Runs a task, and leaves its report if it ran.
pub fn reported(task: &dyn Task) -> Result<Report> {
    let solver = state::solver();
    let report = solver.run(task)?;
    record(&solver, task.name(), &report);
    Ok(report)
}

/// Leaves a report as this thread's last, and counts it for the summary.
pub fn record(solver: &Solver, routine: String, report: &Report) {
    messages::set_report(&report.to_string());
    summary::count(&solver.settings, routine, report);
}

pub unsafe fn system(element: Element, n: i64, nrhs: i64, a: Argument, b: Argument) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Job::system(element, n, nrhs, a, b) })
}

pub unsafe fn gesv(
    element: Element,
    n: i64,
    nrhs: i64,
    a: Argument,
    pivots: PivotArgument,
    b: Argument,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Job::gesv(element, n, nrhs, a, pivots, b) })
}

pub unsafe fn getrf(
    element: Element,
    m: i64,
    n: i64,
    a: Argument,
    pivots: PivotArgument,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Job::getrf(element, m, n, a, pivots) })
}

pub unsafe fn getrs(
    element: Element,
    trans: u8,
    n: i64,
    nrhs: i64,
    a: Argument,
    pivots: PivotArgument,
    b: Argument,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Job::getrs(element, trans, n, nrhs, a, pivots, b) })
}

pub unsafe fn system_rcond(
    element: Element,
    n: i64,
    nrhs: i64,
    a: Argument,
    b: Argument,
    rcond: usize,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    let (job, rcond) = unsafe {
        (Job::system(element, n, nrhs, a, b), Region::new(rcond, element.real().bytes()))
    };
    run(job.map(|job| job.estimating(rcond, 7)))
}

pub unsafe fn getri(element: Element, n: i64, a: Argument, pivots: PivotArgument) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Inverse::getri(element, n, a, pivots) })
}

pub unsafe fn lange(
    element: Element,
    norm: u8,
    m: i64,
    n: i64,
    a: Argument,
    value: usize,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Measurement::lange(element, norm, m, n, a, value) })
}

pub unsafe fn gecon(
    element: Element,
    norm: u8,
    n: i64,
    a: Argument,
    anorm: impl Into<f64>,
    rcond: usize,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Job::gecon(element, norm, n, a, anorm.into(), rcond) })
}

#[allow(clippy::too_many_arguments, reason = "they are LAPACK's")]
pub unsafe fn gesvd(
    element: Element,
    jobu: u8,
    jobvt: u8,
    m: i64,
    n: i64,
    a: Argument,
    s: usize,
    u: Argument,
    vt: Argument,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Singular::gesvd(element, [jobu, jobvt], [m, n], s, [a, u, vt]) })
}

pub unsafe fn syev(
    element: Element,
    jobz: u8,
    uplo: u8,
    n: i64,
    a: Argument,
    w: usize,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Eigen::syev(element, jobz, uplo, n, a, w) })
}

pub use syev as heev;

pub unsafe fn fft2(element: Element, sign: i64, m: i64, n: i64, a: Argument) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe { Fourier::fft2(element, sign, m, n, a) })
}

#[allow(clippy::too_many_arguments, reason = "they are BLAS's")]
pub unsafe fn gemm(
    element: Element,
    transa: u8,
    transb: u8,
    m: i64,
    n: i64,
    k: i64,
    alpha: num_complex::Complex64,
    a: Argument,
    b: Argument,
    beta: num_complex::Complex64,
    c: Argument,
) -> Result<()> {
    // SAFETY: passed on to the caller.
    run(unsafe {
        crate::solver::Product::gemm(element, [transa, transb], [m, n, k], [alpha, beta], [a, b, c])
    })
}
