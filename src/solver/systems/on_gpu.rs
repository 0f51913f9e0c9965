//! Runs a job on its cards: get the memory, factor, solve, and send the results home.

use std::cell::Cell;

use super::fitting::Fitting;
use super::job::Job;
use super::refine;
use crate::backend::{Device, MatrixStatistics, Route, cpu};
use crate::error::Result;
use crate::lu::{self, Factorization, Home, Placement, Solve, Tally, Worker};
use crate::matrix::{View, getrf_flops, pieces};
use crate::os::threads;
use crate::planner::Fit;
use crate::report::{Refinement, Report};
use crate::solver::lease::{DeviceGuard, Holding};
use crate::solver::meter::Meter;
use crate::solver::progress::Progress;
use crate::solver::task::Call;

pub fn run(call: &Call, lease: &mut DeviceGuard, job: Job, progress: &mut Progress) -> Result<()> {
    let (card, guarded) = (lease.devices[0].card(), lease.settings.may_fall_back());
    let routes = [job.a, job.b]
        .map(|matrix| Route::of(matrix, call.site.location(matrix.region()), card, guarded));
    let refinement = refine::attempt(call, lease, job, routes[0], progress)?;
    progress.report.refinement = refinement;
    if !matches!(refinement, Some(Refinement::Converged(_))) {
        run_directly(call, lease, Fitting { job, routes }, progress)?;
    }
    progress.report.reason.extend(refinement.map(|refinement| format!("; {refinement}")));
    Ok(())
}

fn run_directly(
    call: &Call,
    lease: &mut DeviceGuard,
    mut fitting: Fitting,
    progress: &mut Progress,
) -> Result<()> {
    let job = fitting.job;
    let (fit, holding) = lease.acquire(|lease| fitting.plan(lease))?;
    let (routes, team, mut workers) =
        (fitting.routes, &holding.team, workers(&fit, &holding, lease));
    if routes[0].is_in_place() {
        workers[0].area = job.a;
    }
    let _links = Links::among(&workers);
    let Progress { report, pivots, a, b, norm, rcond, .. } = progress;
    lease.report(&fit.seats(), &holding, report);
    (report.method, report.slabs) = (fit.candidate.method, fit.layout.slab_count());
    report.reason = fit.reason(job.factors(), job.b.columns());
    let mut run = Run {
        job,
        fit: &fit,
        placement: Placement { layout: &fit.layout, workers: &workers },
        a: Home { matrix: job.a, route: routes[0], team, written: a },
        b: Home { matrix: job.b, route: routes[1], team, written: b },
        pivots,
        report,
    };
    let diagonal = run.get_factors(&call.meter)?;
    if job.estimates() {
        *rcond = run.estimate(*norm, diagonal)?;
    }
    run.solve(diagonal)
}

/// A worker for each share. Those on one card lie side by side in its arena.
pub fn workers<'a>(fit: &Fit, holding: &Holding, lease: &'a DeviceGuard) -> Vec<Worker<'a>> {
    let mut taken = vec![(0, 0); lease.devices.len()];
    let worker = |&(card, share): &(usize, lu::Share)| {
        let (seat, start) = taken[card];
        taken[card] = (seat + 1, start + share.bytes());
        let memory = holding.arenas[card].part(start.., ..);
        Worker::new(&**lease.devices[card], lease.staging(card), seat, share, memory)
    };
    fit.shares.iter().map(worker).collect()
}

/// Factors `a`, and returns the report's notes on it.
pub fn factor(
    placement: Placement,
    fit: &Fit,
    a: &mut Home,
    pivots: &mut Vec<i64>,
    rider: Option<View>,
    meter: &Meter,
) -> Result<String> {
    let (plan, shape) = (fit.candidate.plan, a.matrix.shape());
    *pivots = vec![0; shape.order()];
    let (total, done) = (getrf_flops(shape.rows, shape.columns), Cell::new(0.0));
    meter.restart();
    let on_step = &|work| {
        done.set(done.get() + work);
        meter.reach(done.get() / total);
    };
    let Tally { engines, stood_in } =
        Factorization { placement, plan, a, pivots, rider, on_step, tally: Tally::default() }
            .run()?;
    let mut notes = String::new();
    if stood_in {
        notes +=
            "; our own panels stood in for cuSOLVER's, since entries are tiny, huge or not finite";
    }
    Ok(notes + &engines.to_string())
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

struct Run<'a> {
    job: Job,
    fit: &'a Fit,
    placement: Placement<'a>,
    a: Home<'a>,
    b: Home<'a>,
    pivots: &'a mut Vec<i64>,
    report: &'a mut Report,
}

impl Run<'_> {
    /// Whether B takes each panel along with the last slab.
    fn rides(&self) -> bool {
        self.job.factors() && self.fit.carries(self.job.b.columns())
    }

    /// Factors A, or brings the factors that were given. Returns the survey of U's diagonal.
    fn get_factors(&mut self, meter: &Meter) -> Result<MatrixStatistics> {
        let (job, worker, rides) = (self.job, &self.placement.workers[0], self.rides());
        if rides {
            self.b.fetch(worker, worker.batch, 0..job.b.rows(), 0..job.b.columns())?;
        }
        if job.factors() {
            let rider = rides.then_some(worker.batch);
            self.report.reason +=
                &factor(self.placement, self.fit, &mut self.a, self.pivots, rider, meter)?;
        } else {
            self.placement.load_last_slab(&self.a)?;
        }
        let diagonal = self.placement.survey_diagonal(&self.a)?;
        self.report.zero_pivot = diagonal.zero_pivot().filter(|_| job.factors());
        let reads_l =
            self.report.zero_pivot.is_none() && (job.estimates() || !(rides || job.b.is_empty()));
        if job.returns_factors() || (job.factors() && reads_l) {
            self.put_in_order()?;
        }
        Ok(diagonal)
    }

    /// The reciprocal condition number, given A's `norm`.
    fn estimate(&self, norm: f64, diagonal: MatrixStatistics) -> Result<f64> {
        let (placement, worker) = (self.placement, &self.placement.workers[0]);
        self.job.estimate(norm, diagonal, &mut |transpose, x| {
            let b = worker.probe;
            worker.arithmetic.copy_now(b.region(), x.region())?;
            Solve { placement, a: &self.a, transpose, diagonal, b }.run_without_swaps()?;
            worker.arithmetic.copy_now(x.region(), b.region())
        })
    }

    /// Solves for B unless A is singular, and sends the results home.
    fn solve(mut self, diagonal: MatrixStatistics) -> Result<()> {
        let (job, placement, worker) = (self.job, self.placement, &self.placement.workers[0]);
        let (n, nrhs, rides) = (job.b.rows(), job.b.columns(), self.rides());
        let to_solve = if self.report.zero_pivot.is_none() { nrhs } else { 0 };
        if to_solve > 0 && !rides && !(job.factors() && placement.layout.is_whole()) {
            worker.arithmetic.write(worker.pivots.region(), self.pivots)?;
        }

        let mut unsent = job.returns_factors();
        let width = if self.b.route.is_in_place() { nrhs.max(1) } else { self.fit.batch() };
        for columns in pieces(0..to_solve, width) {
            let b = if self.b.route.is_in_place() {
                job.b
            } else {
                worker.batch.block(.., ..columns.len())
            };
            let solve = Solve { placement, a: &self.a, transpose: job.transpose(), diagonal, b };
            if rides {
                solve.run_with_u()?;
            } else {
                self.b.fetch(worker, b, 0..n, columns.clone())?;
                self.b.will_change();
                solve.run()?;
            }
            // A goes home while the card solves.
            if std::mem::take(&mut unsent) {
                placement.store_last_slab(&mut self.a)?;
            }
            // Protects X, which is about to go home.
            worker.arithmetic.finish()?;
            self.b.store(worker, b, columns, 0)?;
        }
        if unsent {
            placement.store_last_slab(&mut self.a)?;
        }
        Ok(())
    }

    /// Gives L the swaps that it lacks, as LAPACK's layout wants: on the cards, and at home.
    fn put_in_order(&mut self) -> Result<()> {
        lu::apply_late_swaps(self.placement, self.fit.candidate.plan, self.pivots)?;
        let runs = &mut self.a.written.runs;
        if !runs.is_empty() {
            cpu::reorder(self.job.a, runs, self.pivots, self.pivots.len(), threads::available());
        }
        Ok(())
    }
}
