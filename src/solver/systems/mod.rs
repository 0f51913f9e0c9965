//! The routines that make or use LU factors on any number of cards: system, gesv, getrf, getrs and
//! the condition estimates.

mod corrections;
mod fitting;
mod forecast;
mod job;
mod on_cpu;
mod on_gpu;
mod refine;
mod shaped;

pub use forecast::Forecast;
pub use job::Job;

use self::job::Routine;
use super::lease::DeviceGuard;
use super::norm::Measurement;
use super::progress::Progress;
use super::task::{Array, Call, LEAST_GPU_FLOPS, Task};
use crate::backend::Library;
use crate::error::Result;
use crate::matrix::Norm;
use crate::os::threads;

/// A solve alone must also pay for moving the factors, unless they are so large that several
/// threads send them sooner than one reads them. `tools/bench_lapack.py` measured the first two.
const LEAST_GPU_RIGHT_HAND_SIDES: usize = 16;
const LARGE_FACTOR_BYTES: usize = 72 << 20;
const LEAST_SENDING_THREADS: usize = 3;

impl Task for Job {
    fn name(&self) -> String {
        let routine = match self.routine {
            Routine::System if self.estimates() => "system_rcond",
            Routine::System => "system",
            Routine::Gesv if self.given.is_some() => {
                ["sgesv", "cgesv"][self.a.element().parts() - 1]
            }
            Routine::Gesv => "gesv",
            Routine::Getrf => "getrf",
            Routine::Getrs(_) => "getrs",
            Routine::Gecon(..) => "gecon",
        };
        format!("{}{routine}", self.a.element().letter())
    }

    fn arrays(&self) -> Vec<Array> {
        let [a, pivots, b, rcond] = self.positions;
        let mut arrays = vec![(rcond, "rcond", self.rcond)];
        if !self.is_empty() {
            let others = [
                (a, "a", self.a.region()),
                (pivots, "ipiv", self.pivots),
                (b, if self.given.is_some() { "x" } else { "b" }, self.b.region()),
            ];
            arrays.splice(..0, others);
            arrays.extend(self.given.map(|given| (6, "b", given.region())));
        }
        arrays
    }

    fn is_empty(&self) -> bool {
        self.a.is_empty() || (matches!(self.routine, Routine::Getrs(_)) && self.b.is_empty())
    }

    fn is_small(&self) -> bool {
        if self.factors() || self.b.columns() >= LEAST_GPU_RIGHT_HAND_SIDES {
            return self.flops() < LEAST_GPU_FLOPS;
        }
        self.a.region().bytes() < LARGE_FACTOR_BYTES || threads::available() < LEAST_SENDING_THREADS
    }

    fn library(&self) -> Option<Library> {
        Some(Library::Solver)
    }

    fn begin(&self, call: &Call, progress: &mut Progress) -> Result<()> {
        match self.routine {
            Routine::Getrs(_) => {
                progress.pivots =
                    call.site.read_pivots(self.positions[1], self.pivots, self.a.rows())?
            }
            Routine::Gecon(_, size) => progress.norm = size,
            _ if self.estimates() => progress.norm = Measurement::quietly(call, self.a, Norm::One)?,
            _ => {}
        }
        self.given
            .filter(|given| !given.is_empty())
            .map_or(Ok(()), |given| call.site.copy(self.b.region(), given.region()))
    }

    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()> {
        match lease {
            Some(lease) => on_gpu::run(call, lease, *self, progress),
            None => on_cpu::run(call, *self, progress),
        }
    }

    fn end(&self, call: &Call, progress: &Progress) -> Result<()> {
        if self.returns_factors() && !self.is_empty() {
            call.site.write_integers(self.pivots, &progress.pivots)?;
        }
        if self.estimates() {
            let rcond = if self.is_empty() { 1.0 } else { progress.rcond };
            call.site.write(self.rcond, &self.a.element().encode(&[rcond]))?;
        }
        Ok(())
    }
}
