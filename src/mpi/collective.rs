//! One call, as all ranks make it together. Every error here has been agreed: all ranks have it.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Instant;

use super::grid::Grid;
use super::on_cpu;
use super::on_gpu::GpuSolve;
use super::system::{SharedSystem, Solution};
use crate::error::{Error, ErrorKind, Result, bad_argument};
use crate::matrix::{Element, Region, Shape, View, getrf_flops, getrs_flops};
use crate::os::headroom::Claim;
use crate::planner::{Job, Work, tuning};
use crate::report::{Choice, Report, counted};
use crate::runtime::{Argument, OpenDevices, OwnedMatrix, Runtime, check_allocated};
use crate::settings::Backend;

/// The most that the pivots and their copies take.
const BYTES_PER_UNKNOWN: usize = 64;

/// The same on every rank, except for where its A is.
pub struct Summary {
    pub routine: String,
    pub element: Element,
    pub n: usize,
    pub nrhs: usize,
    pub is_on_host: bool,
}

/// A system with blocks of some size, and the memory of its B.
pub type Dealt<'a> = (SharedSystem<'a>, OwnedMatrix);

/// What the ranks' `backend` options come to.
enum Policy {
    /// ScaLAPACK, for this reason.
    Cpu(Choice),
    /// cuSOLVERMp, or else ScaLAPACK.
    Either,
    Gpu,
}

pub struct Collective<'a> {
    runtime: &'a Runtime,
    pub devices: Arc<OpenDevices>,
    grid: &'a Grid<'a>,
    start: Instant,
}

impl<'a> Collective<'a> {
    pub fn new(runtime: &'a Runtime, grid: &'a Grid) -> Self {
        Self { runtime, devices: runtime.devices(), grid, start: Instant::now() }
    }

    /// Refuses an argument that differs between ranks.
    pub fn check_same(
        &self,
        position: u8,
        name: &str,
        verb: &str,
        value: impl Display,
    ) -> Result<()> {
        self.grid.check_same(value, |difference| {
            bad_argument(
                position,
                name,
                format!("{verb} {difference}. Pass the same on every rank"),
            )
        })
    }

    /// Checks the options and the caller's `arrays`, and waits until those are ready.
    pub fn check_arrays(&self, arrays: &[Argument<Region>]) -> Result<()> {
        let check = || {
            check_allocated(arrays)?;
            self.runtime.settings.check()?;
            self.devices.check_extents(arrays)?;
            self.devices.await_caller(arrays)
        };
        self.grid.agree(check())
    }

    pub fn copy(&self, to: View, from: View) -> Result<()> {
        self.devices.copy(to.region(), from.region())
    }

    /// Solves the system that `deal` makes for a block size, and has `collect` hand over the
    /// results.
    pub fn run(
        &self,
        problem: Summary,
        deal: impl Fn(usize) -> Result<Dealt<'a>>,
        collect: impl FnOnce(SharedSystem, Solution) -> Result<()>,
    ) -> Result<Report> {
        let (Summary { routine, n, nrhs, .. }, [rows, columns]) = (&problem, self.grid.shape);
        let mut report = Report::new(
            format!("{routine} of {n} x {n} with {}", counted(*nrhs, "right-hand side")),
            "ScaLAPACK",
            format!("{} as a {rows} x {columns} grid", counted(rows * columns, "rank")),
        );
        let (mut spoilt, mut refused) = (false, None);
        if *n > 0 {
            let claim = self.grid.agree(Claim::new(n * BYTES_PER_UNKNOWN));
            let _vectors = claim.map_err(|error| explain(&report.call, error, false))?;
            let solved = self.solve(&problem, deal, &mut report, &mut spoilt);
            let collected = solved.and_then(|((system, _b), solution)| {
                (report.zero_pivot, spoilt) = (solution.zero_pivot, true);
                refused = solution.zero_pivot.filter(|_| !solution.is_zero);
                self.grid.agree(collect(system, solution))
            });
            collected.map_err(|error| explain(&report.call, error, spoilt))?;
        }
        self.runtime.conclude(&mut report, self.start);
        match refused {
            Some(k) => Err(ErrorKind::Singular(k).because(format!(
                "{} has no solution: ScaLAPACK found no pivot in column {k}. Look for a NaN or an infinity in A.",
                report.call
            ))),
            None => Ok(report),
        }
    }

    fn solve(
        &self,
        problem: &Summary,
        deal: impl Fn(usize) -> Result<Dealt<'a>>,
        report: &mut Report,
        spoilt: &mut bool,
    ) -> Result<(Dealt<'a>, Solution)> {
        let (grid, devices) = (self.grid, &*self.devices);
        let asked =
            grid.least(self.runtime.settings.block_size.0).map(|block| block.min(problem.n));
        report.details.choice = match self.policy(problem)? {
            Policy::Cpu(reason) => reason,
            policy => {
                let dealt = deal(
                    asked.unwrap_or_else(|| tuning::distributed_block(problem.n, grid.shape[1])),
                )?;
                let solved = GpuSolve::open(grid, self.runtime, devices, dealt.0)
                    .and_then(|mut engine| engine.solve(spoilt).inspect(|_| engine.report(report)));
                match solved {
                    Ok(solution) => return Ok((dealt, solution)),
                    Err(error) if *spoilt || matches!(policy, Policy::Gpu) => return Err(error),
                    Err(error) if error.kind() == ErrorKind::BadSetting => return Err(error),
                    Err(error) => {
                        if grid.index() == 0 {
                            let notice =
                                format!("using ScaLAPACK for {}, because {error}", report.call);
                            self.runtime.notice(&format!("ScaLAPACK {:?}", error.kind()), &notice);
                        }
                        Choice::Refused(error)
                    }
                }
            }
        };
        let dealt = deal(asked.unwrap_or(tuning::SCALAPACK_BLOCK))?;
        let solution = on_cpu::solve(grid, devices, dealt.0, spoilt)?;
        Ok((dealt, solution))
    }

    fn policy(&self, problem: &Summary) -> Result<Policy> {
        let (grid, backend) = (self.grid, self.runtime.settings.backend);
        let first = |holds: bool| grid.least(holds.then_some(grid.index()));
        let flops = getrf_flops(problem.n, problem.n) + getrs_flops(problem.n, problem.nrhs);
        let (a, flops) = (
            Shape::new(problem.element, problem.n, problem.n),
            flops * problem.element.flop_weight() as f64,
        );
        let is_small = Job { work: Work::Products, a, flops }.is_small();
        let wants_gpu = first(!(backend == Backend::Auto && is_small && problem.is_on_host));
        Ok(match [Backend::Cpu, Backend::Gpu].map(|asked| first(backend == asked)) {
            [Some(cpu), Some(gpu)] => {
                let [cpu, gpu] = [cpu, gpu].map(|member| grid.name_of(member));
                return Err(ErrorKind::BadSetting.because(format!(
                    "{cpu} has backend=cpu, and {gpu} has backend=gpu. Give every rank the same."
                )));
            }
            [Some(cpu), None] => Policy::Cpu(Choice::AskedOnRank(grid.name_of(cpu))),
            [None, Some(_)] => Policy::Gpu,
            [None, None] if wants_gpu.is_some() => Policy::Either,
            [None, None] => Policy::Cpu(Choice::TooSmall),
        })
    }
}

/// Says what state the arrays are in.
fn explain(call: &str, error: Error, spoilt: bool) -> Error {
    match error.kind() {
        ErrorKind::Internal => error,
        _ if spoilt => ErrorKind::DeviceFailed.because(format!(
            "{call} stopped half way: {error} Its arrays may be partly overwritten."
        )),
        ErrorKind::DeviceFailed => ErrorKind::DeviceFailed
            .because(format!("{call} failed: {error} Its arrays are untouched.")),
        kind => kind.because(format!("{call} cannot run: {error}")),
    }
}
