//! Runs a system on the CPU, or finishes one that a GPU began. Neither matrix may be in doubt.

use super::cpu_driver::Board;
use super::late_swaps;
use super::step::{Columns, Factorization, solve_between_swaps};
use super::system::System;
use crate::backend::{MatrixStatistics, cpu};
use crate::error::Result;
use crate::matrix::{Gemm, Operand, Pivots, Region, Transpose, View, pieces};
use crate::os::threads;
use crate::os::threads::{Team, Tickets};
use crate::planner::tuning;
use crate::runtime::meter::Meter;
use crate::runtime::{Call, Executor, OpenDevices, Origin, OwnedMatrix, Progress, Runtime};

pub fn run(call: &mut Call, system: System) -> Result<()> {
    let (devices, factorization, threads) =
        (call.devices, system.factorization, tuning::threads_for(system.flops()));
    let unsolved = system.b.block(.., call.progress.b.columns()..);
    let origins = [call.origin(system.a, factorization.pattern.half), call.origin(unsolved, None)];
    let (team, progress) = (Team::new(1), &mut *call.progress);
    let executor = Executor::on_cpu(devices, &team);
    // A matrix on a device, or a misaligned one, is copied.
    let copy = |origin: Origin| {
        (!origin.is_in_place()).then(|| OwnedMatrix::on_host(origin.view().shape())).transpose()
    };
    let copies = [copy(origins[0])?, copy(origins[1])?];
    let [a, b] =
        [0, 1].map(|index| copies[index].as_ref().map_or(origins[index].view(), OwnedMatrix::view));
    executor.bring(a, origins[0])?;
    executor.bring(b, origins[1])?;
    progress.report.on_cpu(threads);

    let (factors, runtime) = (factorization.pattern.seen(a), call.runtime);
    progress.a.in_doubt = system.factors && copies[0].is_none();
    cpu::with_buffers(|| -> Result<()> {
        if system.factors {
            factor(runtime, devices, factorization, factors, progress, threads)?;
        }
        let diagonal = MatrixStatistics::on_host(a.diagonal());
        if progress.report.breakdown.is_some() {
            return Ok(());
        }
        progress.report.zero_pivot = diagonal.zero_pivot().filter(|_| system.factors);
        let solve = |transpose, b: View, pivots: &[i64]| {
            let team = Team::new(1);
            // SAFETY: the pivots outlive the solve, which only reads them.
            let (executor, pivots) =
                (Executor::on_cpu(devices, &team), Pivots::new(unsafe { Region::of(pivots) }));
            let sweeps = (factorization.sweeps)(transpose);
            solve_between_swaps(executor, pivots, sweeps, b, |sweep| {
                executor.trsm(sweep.trsm(factors, b))
            })
        };
        if progress.report.zero_pivot.is_none() && !b.is_empty() {
            let share = b.columns().div_ceil(threads).max(tuning::LEAST_THREAD_SYSTEMS);
            let shares: Vec<_> = pieces(0..b.columns(), share).collect();
            let tickets = Tickets::new(shares.len());
            let work = |_| {
                (&tickets).try_for_each(|index| {
                    solve(system.transpose, b.block(.., shares[index].clone()), &progress.pivots)
                })
            };
            threads::crew(shares.len(), work).into_iter().collect::<Result<()>>()?;
        }
        if let Some(estimate) = system.estimate {
            progress.rcond = estimate(diagonal, &mut |transpose, x| solve(transpose, x, &[]))?;
        }
        Ok(())
    })?;
    (progress.a.in_doubt, progress.b.in_doubt) = (system.factors, !system.b.is_empty());
    if system.returns_factors {
        executor.send(origins[0], a)?;
    }
    executor.send(origins[1], b)
}

/// Factors `a`, of which a GPU may have finished the first columns.
fn factor(
    runtime: &Runtime,
    devices: &OpenDevices,
    factorization: Factorization,
    a: Operand,
    progress: &mut Progress,
    threads: usize,
) -> Result<()> {
    let (Progress { report, pivots, a: written, .. }, shape, team) =
        (progress, a.shape(), Team::new(1));
    let (executor, done) = (Executor::on_cpu(devices, &team), written.columns());
    let finished = Columns { matrix: a.block(.., ..done.min(shape.order())), start: 0 };
    pivots.resize(factorization.pattern.pivots(shape), 0);
    late_swaps::on_host(a.view, &mut written.runs, pivots, done.min(pivots.len()), || threads);
    report.breakdown =
        factorization.is_breakdown.map_or(Ok(None), |test| finished.breakdown(executor, test))?;
    if report.breakdown.is_some() {
        return Ok(());
    }
    if let (Some(row), Some((last, _))) = (written.cut_short, written.runs.last()) {
        // The missing rows of the last columns, by the rest of a forward substitution.
        let [known, missing] = [0..last.start, last.clone()].map(|columns| a.block(row.., columns));
        let sweep = (factorization.sweeps)(Transpose::No)[0];
        executor.multiply(Gemm::subtract(
            missing,
            known,
            a.block(last.clone(), ..last.start).adjoint(),
        ))?;
        executor.trsm(sweep.trsm(a.block(last.clone(), last.clone()), missing.view))?;
    }
    let width = runtime
        .settings
        .block_size
        .0
        .unwrap_or_else(|| tuning::cpu_panel_width(shape.order(), threads));
    let meter = Meter::new(runtime, report.call.clone());
    report.breakdown =
        Board::new(factorization, a, [done, width], pivots, meter).run(devices, threads)?;
    Ok(())
}
