//! A solve with kept factors, beside our own getrs from factors in a host array.

use gpu_solve::{Matrix, Report, Result, Scalar, Transpose};
use gpu_solve_cli::testbed::{Dense, Family, entry_error, solve_error};

use super::problem::Problem;
use super::request::name_of;
use super::setup::{Bench, memory_limit};
use super::table::Row;
use crate::outcome::Outcome;

/// Two rows for each memory limit, of which the first is the peer.
pub fn compare<T: Scalar>(bench: &Bench, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let mut problem =
        Problem::<T>::new(family, n, bench.request.nrhs, bench.request.routine, None)?;
    let (mut rows, mut pivots) = (Vec::new(), vec![0; n]);
    let mut factors = problem.a.clone();
    bench.solvers[0].getrf(factors.matrix(), &mut pivots)?;
    let factors = Matrix::new(&factors.data, n, n)?;
    for solver in &bench.solvers {
        let peer = measure(bench, &mut problem, "getrs", |x| {
            solver.getrs(factors, &pivots, x.matrix(), Transpose::No)
        })?;
        let (kept, _) = solver.keep_factors(Matrix::new(&problem.a.data, n, n)?)?;
        let ours = measure(bench, &mut problem, "use_factors", |x| {
            solver.use_factors(&kept, x.matrix(), Transpose::No)
        })?;
        for mut row in [peer.clone(), ours] {
            row.compare_with(&peer);
            rows.push(Row { memory_limit: memory_limit(solver)?, ..row });
        }
    }
    Ok(rows)
}

fn measure<T: Scalar>(
    bench: &Bench,
    problem: &mut Problem<T>,
    name: &str,
    solve: impl Fn(&mut Dense<T>) -> Result<Report>,
) -> Outcome<Row> {
    let mut last = None;
    let (seconds, sampled_peak_bytes) = bench.time(problem, Problem::reset_x, |problem| {
        last = Some(solve(&mut problem.x)?);
        Ok(())
    })?;
    let (Problem { a, x, b, family, .. }, report) = (&*problem, last.expect("it has run"));
    Ok(Row {
        element: T::ELEMENT.letter(),
        n: a.rows,
        matrix: name_of(*family),
        contender: format!("gpu_solve {name}"),
        detail: report.reason,
        seconds,
        peak_bytes: report.peak_bytes,
        sampled_peak_bytes,
        solve_error: Some(solve_error(a, x, b)),
        entry_error: Some(entry_error(a, x, b)),
        ..Row::default()
    })
}
