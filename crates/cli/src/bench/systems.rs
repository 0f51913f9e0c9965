//! The comparisons of the LU, of Cholesky, and of their solves.

use gpu_solve::private::{Algorithm, getrf_flops};
use gpu_solve::{Error, ErrorKind, Scalar, Solver};
use gpu_solve_cli::testbed::Family;

use super::cusolver::{Cusolver, Irs};
use super::ours::Ours;
use super::problem::{Contender, Problem, Summary};
use super::request::{Routine, name_of};
use super::setup::{Bench, memory_limit};
use super::table::Row;
use crate::outcome::Outcome;

/// The rows for one matrix: a group for the LU, or one for each triangle that Cholesky is to use.
pub fn compare<T: Scalar>(bench: &Bench, family: Family, n: usize) -> Outcome<Vec<Row>> {
    let request = bench.request;
    let mut problem = Problem::<T>::new(family, n, request.nrhs, request.routine, bench.gpu)?;
    if !request.routine.is_cholesky() {
        return group(bench, &mut problem);
    }
    let mut rows = Vec::new();
    for &half in &request.uplo {
        problem.half = Some(half);
        rows.extend(group(bench, &mut problem)?);
    }
    Ok(rows)
}

/// One row for each contender. The first is the peer that the others are measured against, unless
/// the matrix is too large for any.
fn group<T: Scalar>(bench: &Bench, problem: &mut Problem<T>) -> Outcome<Vec<Row>> {
    let mut rows = Vec::new();
    if let Some((gpu, vendor)) = bench.card() {
        // ALG_1 is not safe on entries that may overflow: it returns pivots outside the matrix.
        let with_legacy =
            !bench.request.no_legacy && problem.half.is_none() && problem.is_moderate();
        let is_too_large = |error: &Error| error.kind() == ErrorKind::OutOfMemory;
        // Only Blackwell emulates single precision.
        let emulates = !T::ELEMENT.is_single() || gpu.device.card().capability.0 == 10;
        let peers = [
            Some((vendor, Algorithm::Fast, "")),
            with_legacy.then_some((vendor, Algorithm::Legacy, "")),
            bench
                .emulating
                .as_deref()
                .filter(|_| emulates)
                .map(|vendor| (vendor, Algorithm::Fast, " emulated")),
        ];
        for (vendor, algorithm, mode) in peers.into_iter().flatten() {
            match Cusolver::new(gpu, vendor, algorithm, problem) {
                Ok(mut peer) => {
                    peer.name += mode;
                    rows.push(measure(bench, problem, &mut peer)?)
                }
                Err(error) if error.downcast_ref().is_some_and(is_too_large) => {
                    let n = problem.a.rows;
                    eprintln!("gpu-solve: n = {n} is too large for cuSOLVER: {error}");
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        if problem.routine == Routine::System && !T::ELEMENT.is_single() {
            match Irs::new(gpu, vendor, problem) {
                Ok(mut peer) => rows.push(measure(bench, problem, &mut peer)?),
                Err(error) => eprintln!("gpu-solve: leaving out cuSOLVER's IRS: {error}"),
            }
        }
    }
    if let Some(mut openblas) = bench.openblas.as_ref() {
        rows.push(measure(bench, problem, &mut openblas)?);
    }
    let peer = rows.first().cloned();
    for solver in &bench.solvers {
        rows.push(measure_ours(bench, problem, solver)?);
    }
    if let Some(peer) = peer {
        rows.iter_mut().for_each(|row| row.compare_with(&peer));
    }
    Ok(rows)
}

fn measure_ours<T: Scalar>(
    bench: &Bench,
    problem: &mut Problem<T>,
    solver: &Solver,
) -> Outcome<Row> {
    // With nothing cached, the peak is this problem's own.
    solver.release();
    let mut row = measure(bench, problem, &mut Ours::new(solver))?;
    row.memory_limit = memory_limit(solver)?;
    row.profile = bench.profile(solver, |solver| {
        problem.reset()?;
        Ours::new(solver).run(problem)
    })?;
    Ok(row)
}

fn measure<T: Scalar>(
    bench: &Bench,
    problem: &mut Problem<T>,
    contender: &mut dyn Contender<T>,
) -> Outcome<Row> {
    let (seconds, sampled_bytes) = if problem.routine == Routine::Getrs {
        problem.reset()?;
        contender.run(problem)?;
        bench.time(problem, Problem::reset_x, |problem| contender.solve(problem))?
    } else {
        bench.time(problem, Problem::reset, |problem| contender.run(problem))?
    };
    contender.fetch_pivots(problem)?;
    let only_factors = matches!(problem.routine, Routine::Getrf | Routine::Potrf);
    if only_factors {
        contender.solve(problem)?;
    }
    let (factor_error, solve_error, entry_error) = problem.errors()?;
    let (n, nrhs) = (problem.a.rows, if only_factors { 0 } else { problem.b.columns });
    let factoring = match problem.routine {
        Routine::Getrs => 0.0,
        Routine::Potrf | Routine::Posv => getrf_flops(n, n) / 2.0,
        _ => getrf_flops(n, n),
    };
    let flops = (factoring + 2.0 * (n * n * nrhs) as f64) * T::ELEMENT.flop_weight() as f64;
    let copies = if problem.routine.starts_on_host() && bench.gpu.is_some() {
        n * (n + nrhs) * size_of::<T>()
    } else {
        0
    };
    let Summary { name, detail, peak_bytes } = contender.summary();
    Ok(Row {
        element: T::ELEMENT.letter(),
        n,
        matrix: name_of(problem.family),
        uplo: problem.half.map(|half| format!("{half:?}").to_lowercase()),
        contender: name,
        detail,
        seconds,
        tflops: Some(flops / seconds / 1e12),
        peak_bytes,
        sampled_peak_bytes: sampled_bytes,
        extra_device_bytes: peak_bytes.checked_sub(copies),
        sampled_device_bytes: peak_bytes
            .checked_sub(copies)
            .map(|_| sampled_bytes.saturating_sub(copies)),
        factor_error,
        solve_error: Some(solve_error),
        entry_error: Some(entry_error),
        ..Row::default()
    })
}
