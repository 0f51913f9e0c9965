//! Running a routine under the process's options, and keeping its report.

use super::{messages, state, summary};
use crate::api::Solver;
use crate::error::Result;
use crate::report::Report;
use crate::runtime::Routine;

/// Runs a routine, unless its arguments were refused, and leaves its report or none.
pub fn run(routine: Result<impl Routine>) -> Result<()> {
    messages::set_report("");
    reported(&routine?)?.checked().map(drop)
}

/// Runs a routine, and leaves its report if it ran.
pub fn reported(routine: &dyn Routine) -> Result<Report> {
    let solver = state::solver();
    summary::foresee(&solver, routine)?;
    solver.run(routine).inspect(|report| record(&solver, report))
}

/// Leaves a report as this thread's last, and counts it for the summary.
pub fn record(solver: &Solver, report: &Report) {
    messages::set_report(&report.to_string());
    summary::count(&solver.runtime.settings, report);
}
