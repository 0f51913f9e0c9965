//! What every comparison shares: the machine, and the clock.

use std::sync::Arc;
use std::time::Instant;

use gpu_solve::Solver;

use super::gpu::Gpu;
use super::openblas::OpenBlas;
use super::profile::Profiled;
use super::request::Request;
use super::table::Profile;
use super::vendor::Vendor;
use crate::outcome::Outcome;

pub struct Bench<'a> {
    pub request: &'a Request,
    /// One for each memory limit.
    pub solvers: Vec<Solver>,
    pub gpu: Option<&'a Gpu>,
    /// The peer on a GPU.
    pub vendor: Option<Box<dyn Vendor + 'a>>,
    /// The same in its emulated mode, if it has one.
    pub emulating: Option<Box<dyn Vendor + 'a>>,
    /// The peer on the CPU.
    pub openblas: Option<OpenBlas>,
}

/// The value of `memory_limit`, unless it is the default.
pub fn memory_limit(solver: &Solver) -> Outcome<Option<String>> {
    Ok(Some(solver.option("memory_limit")?).filter(|limit| limit != "auto"))
}

impl Bench<'_> {
    /// The card and the vendor's routines on it, if there is a GPU.
    pub fn card(&self) -> Option<(&Gpu, &dyn Vendor)> {
        self.gpu.zip(self.vendor.as_deref())
    }

    /// The time of each kind of operation in a `run` on a twin of the `solver`, if that was asked for.
    pub fn profile(
        &self,
        solver: &Solver,
        mut run: impl FnMut(&Solver) -> Outcome,
    ) -> Outcome<Profile> {
        if !self.request.profile || self.gpu.is_none() {
            return Ok(Profile::default());
        }
        let platform = Arc::new(Profiled::new(solver.platform()));
        let solver = solver.on_platform(platform.clone());
        for _warm_up_then_count in 0..2 {
            platform.take();
            run(&solver)?;
        }
        Ok(platform.take())
    }

    /// The least seconds that `run` takes after `reset`, and the memory sampled in its first run.
    pub fn time<S>(
        &self,
        state: &mut S,
        reset: fn(&mut S) -> Outcome,
        mut run: impl FnMut(&mut S) -> Outcome,
    ) -> Outcome<(f64, usize)> {
        reset(state)?;
        let start = Instant::now();
        // The warm-up is also when memory is sampled, which would slow a timed run.
        let sampled_bytes = match self.gpu {
            Some(gpu) => gpu.sample_during(|| run(state))?.1,
            None => run(state).map(|()| 0)?,
        };
        let mut seconds =
            if self.request.repeats == 0 { start.elapsed().as_secs_f64() } else { f64::INFINITY };
        for _ in 0..self.request.repeats {
            reset(state)?;
            let start = Instant::now();
            run(state)?;
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        Ok((seconds, sampled_bytes))
    }
}
