//! Runs a system on cards: get the memory, factor, solve, and write the results back.

use super::factors::Factors;
use super::fitting;
use super::slabs::{Slabs, write_back};
use super::step::Columns;
use super::system::System;
use super::worker::{Worker, workers};
use crate::backend::Device;
use crate::error::Result;
use crate::matrix::pieces;
use crate::runtime::{Call, Progress};

pub fn run(call: &mut Call, system: System) -> Result<()> {
    let mut origins =
        [call.origin(system.a, system.factorization.pattern.half), call.origin(system.b, None)];
    let (guard, progress) = (call.guard.as_mut().expect("it has cards"), &mut *call.progress);
    let (plan, held) = guard.acquire(|guard| fitting::plan(guard, system, &mut origins))?;
    let ([a, b], nrhs) = (origins, system.b.columns());
    let workers = &workers(call.devices, guard, &plan, &held, a);
    let _links = Links::among(workers);
    let (slabs, first, report) =
        (Slabs { layout: &plan.layout, workers, origin: a }, &workers[0], &mut progress.report);
    guard.report(&plan.workers(), &held, report);
    (report.method, report.slabs, report.details) =
        (plan.candidate.name, plan.layout.slabs.len(), plan.details(nrhs));

    let carried = (system.factors && plan.carries(nrhs)).then_some(first.batch);
    carried.map_or(Ok(()), |batch| first.executor.bring(batch, b))?;
    let Some(factors) =
        Factors::new(call.runtime, slabs, plan.candidate.method, system, carried, progress)?
    else {
        return write_factors(slabs, system, progress);
    };
    progress.report.zero_pivot = factors.diagonal.zero_pivot().filter(|_| system.factors);
    let to_solve = if progress.report.zero_pivot.is_none() { nrhs } else { 0 };
    let reads_l = progress.report.zero_pivot.is_none()
        && (system.estimate.is_some() || (nrhs > 0 && carried.is_none()));
    if system.factors && (system.returns_factors || reads_l) {
        factors.put_in_order(progress)?;
    }
    if let Some(estimate) = system.estimate {
        progress.rcond = estimate(factors.diagonal, &mut |transpose, x| {
            first.executor.copy_now(first.probe.region(), x.region())?;
            factors.solve(transpose, first.probe, false)?;
            first.executor.copy_now(x.region(), first.probe.region())
        })?;
    }

    let has_pivots = progress.pivots.is_empty() || (system.factors && plan.layout.is_whole());
    if to_solve > 0 && carried.is_none() && !has_pivots {
        first.executor.write(first.pivots.region(), &progress.pivots)?;
    }
    for columns in pieces(0..to_solve, if b.is_in_place() { nrhs.max(1) } else { plan.batch() }) {
        let x = if b.is_in_place() { system.b } else { first.batch.block(.., ..columns.len()) };
        if carried.is_some() {
            factors.solve_carried(x)?;
        } else {
            first.executor.bring(x, b.block(.., columns.clone()))?;
            progress.b.in_doubt |= b.is_in_place();
            factors.solve(system.transpose, x, true)?;
        }
        // A is written back while the card solves.
        write_factors(slabs, system, progress)?;
        // Protects X, which is about to be written back.
        first.executor.finish()?;
        write_back(
            first.executor,
            b,
            Columns { matrix: x.into(), start: columns.start },
            0..x.rows(),
            &mut progress.b,
            0,
        )?;
    }
    write_factors(slabs, system, progress)
}

/// Writes back the finished blocks that the caller wants, and does not have yet.
fn write_factors(slabs: Slabs, system: System, progress: &mut Progress) -> Result<()> {
    let blocks_before =
        |column| slabs.layout.blocks.partition_point(|block| block.columns.start < column);
    let blocks = blocks_before(progress.a.columns())
        ..blocks_before(progress.report.breakdown.unwrap_or(usize::MAX));
    if system.returns_factors {
        slabs.store(&mut progress.a, blocks, progress.pivots.len())
    } else {
        Ok(())
    }
}

/// The direct copies between cards that a call has turned on. They are the caller's cards too, so
/// it leaves them as it found them.
struct Links<'a>(Vec<(&'a dyn Device, usize)>);

impl<'a> Links<'a> {
    fn among(workers: &[Worker<'a>]) -> Self {
        let devices = || workers.iter().map(|worker| worker.arithmetic.device);
        let pairs =
            devices().flat_map(|device| devices().map(move |peer| (device, peer.card().index)));
        Self(
            pairs
                .filter(|&(device, peer)| device.card().index != peer && device.link(peer, true))
                .collect(),
        )
    }
}

impl Drop for Links<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|&(device, peer)| _ = device.link(peer, false));
    }
}
