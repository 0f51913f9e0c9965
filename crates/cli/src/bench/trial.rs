//! Timing a routine that has one error, beside its peers.

use gpu_solve::private::Element;
use gpu_solve::{Report, Solver};
use gpu_solve_cli::testbed::Family;

use super::request::name_of;
use super::setup::{Bench, memory_limit};
use super::table::Row;
use crate::outcome::Outcome;

pub trait Trial: Sized {
    /// Puts the arguments back.
    fn reset(&mut self) -> Outcome;

    fn run_ours(&mut self, solver: &Solver) -> gpu_solve::Result<Report>;

    /// How far the result is from its definition, when both are applied to one vector.
    fn error(&mut self) -> Outcome<f64>;

    /// The type, kind and order of its matrices.
    fn matrix(&self) -> (Element, Family, usize);

    /// The row of the `contender` that ran last, given the outcome of [`Bench::time`].
    fn row(&mut self, contender: &str, timing: (f64, usize), peak_bytes: usize) -> Outcome<Row> {
        let ((element, family, n), (seconds, sampled_peak_bytes)) = (self.matrix(), timing);
        Ok(Row {
            element: element.letter(),
            n,
            matrix: name_of(family),
            contender: contender.to_owned(),
            seconds,
            peak_bytes,
            sampled_peak_bytes,
            factor_error: Some(self.error()?),
            ..Row::default()
        })
    }

    fn measure_ours(&mut self, bench: &Bench, solver: &Solver) -> Outcome<(Row, Report)> {
        solver.release();
        let mut report = None;
        let timing = bench.time(self, Self::reset, |trial| {
            Ok(trial.run_ours(solver).map(|ran| report = Some(ran))?)
        })?;
        let report = report.expect("it has run");
        let row = Row {
            detail: format!("{}; {}", report.method, report.reason),
            memory_limit: memory_limit(solver)?,
            ..self.row("gpu_solve", timing, report.peak_bytes)?
        };
        let profile = bench.profile(solver, |solver| {
            self.reset()?;
            Ok(self.run_ours(solver).map(drop)?)
        })?;
        Ok((Row { profile, ..row }, report))
    }
}
