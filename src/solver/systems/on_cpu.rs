//! Runs a job on the CPU, or finishes one that a GPU began.

use super::job::Job;
use crate::backend::{MatrixStatistics, cpu};
use crate::error::Result;
use crate::matrix::{View, getrf_flops};
use crate::os::threads;
use crate::solver::progress::Progress;
use crate::solver::scratch::Scratch;
use crate::solver::session::OpenDevices;
use crate::solver::task::Call;

/// Neither matrix may be in doubt.
pub fn run(call: &Call, job: Job, progress: &mut Progress) -> Result<()> {
    let (site, meter, threads) = (call.site, &call.meter, threads::for_flops(job.flops()));
    let (done, unsolved) = (progress.a.columns(), job.b.block(.., progress.b.columns()..));
    let (a, b) = (OnHost::new(site, job.a)?, OnHost::new(site, unsolved)?);
    let Progress { report, pivots, a: written, norm, rcond, .. } = progress;
    report.on_cpu(threads);
    let (m, n, order) = (job.a.rows(), job.a.columns(), job.a.shape().order());
    let to_do = |factored: usize| getrf_flops(m - factored, n - factored);
    cpu::with_buffers(|| -> Result<()> {
        if job.factors() {
            let (known, width) = (done.min(order), call.solver.settings.block_size.0);
            cpu::reorder(a.view, &mut written.runs, pivots, known, threads);
            pivots.truncate(known);
            meter.restart();
            let on_panel = |factored| meter.reach(1.0 - to_do(factored) / to_do(known));
            cpu::resume(a.view, done, pivots, width, threads, &on_panel);
        }
        let diagonal = MatrixStatistics::on_host(a.view.diagonal());
        report.zero_pivot = diagonal.zero_pivot().filter(|_| job.factors());
        if report.zero_pivot.is_none() {
            cpu::getrs(job.transpose(), a.view, pivots, b.view, threads);
        }
        if job.estimates() {
            *rcond = job.estimate(*norm, diagonal, &mut |transpose, x| {
                cpu::getrs(transpose, a.view, &[], x, 1);
                Ok(())
            })?;
        }
        Ok(())
    })?;
    (progress.a.in_doubt, progress.b.in_doubt) = (job.factors(), !job.b.is_empty());
    if job.returns_factors() {
        a.write_back(site, job.a)?;
    }
    b.write_back(site, unsolved)
}

/// The caller's matrix, or a copy if it is on a device or misaligned.
struct OnHost {
    view: View,
    copy: Option<Scratch>,
}

impl OnHost {
    fn new(site: &OpenDevices, matrix: View) -> Result<Self> {
        if site.is_usable_on_host(matrix) {
            return Ok(Self { view: matrix, copy: None });
        }
        let mut copy = Scratch::new(matrix.shape().storage())?;
        let view = View::within(copy.region(), matrix.shape());
        site.copy(view.region(), matrix.region())?;
        Ok(Self { view, copy: Some(copy) })
    }

    fn write_back(self, site: &OpenDevices, matrix: View) -> Result<()> {
        self.copy.map_or(Ok(()), |_copy| site.copy(matrix.region(), self.view.region()))
    }
}
