//! Sends a task to GPUs or the CPU, and decides what a failure means.

use std::time::Instant;

use super::Solver;
use super::arguments::check_allocated;
use super::lease::DeviceGuard;
use super::meter::Meter;
use super::progress::Progress;
use super::scratch::claim_vectors;
use super::session::OpenDevices;
use super::task::{Array, Call, TOO_SMALL, Task};
use crate::backend::Memory;
use crate::error::{Error, ErrorKind, Result};
use crate::os::headroom::Claim;
use crate::os::{exit, stack};
use crate::report::Report;
use crate::settings::{Backend, Fallback, Log};

impl Solver {
    /// Runs a task. A singular matrix is no failure here: the report names its zero pivot.
    pub(crate) fn run(&self, task: &dyn Task) -> Result<Report> {
        stack::with_room(|| exit::delayed(&task.name(), || self.run_here(task)))
    }

    fn run_here(&self, task: &dyn Task) -> Result<Report> {
        let (start, mut arrays) = (Instant::now(), task.arrays());
        arrays.retain(|array| array.2.bytes() > 0);
        check_allocated(&arrays)?;
        if let Err(error) = self.settings.check() {
            if self.settings.fallback == Fallback::ByBackend {
                return Err(error);
            }
            self.notice("setting", &format!("{error} Going on without it."));
        }
        let (site, mut progress) = (self.site(), Progress::new(task));
        let call = Call { solver: self, site: &site, meter: Meter::new(self, task) };
        call.carry_out(task, &arrays, &mut progress).map_err(|error| progress.explain(error))?;
        progress.report.elapsed = start.elapsed();
        if self.settings.log == Log::Calls {
            self.say(&progress.report);
        }
        Ok(progress.report)
    }
}

impl Call<'_> {
    fn carry_out(&self, task: &dyn Task, arrays: &[Array], progress: &mut Progress) -> Result<()> {
        self.site.check_extents(arrays)?;
        self.site.await_caller(arrays)?;
        if !task.is_empty() {
            let _vectors = claim_vectors(arrays)?;
            task.begin(self, progress)?;
            if let Some(reason) = self.try_gpu(task, arrays, progress)? {
                let settings = &self.solver.settings;
                let is_begun = progress.has_output || progress.resumption().is_some();
                if settings.fallback == Fallback::ToCaller
                    && settings.backend != Backend::Cpu
                    && !is_begun
                {
                    return Err(ErrorKind::Unsupported
                        .because(format!("it is left to the program's LAPACK ({reason}).")));
                }
                if !task.is_small() {
                    // CUDA claims nothing, and may have taken the room.
                    drop(Claim::new(0)?);
                }
                progress.report.reason = reason;
                task.perform(self, None, progress)?;
            }
        }
        task.end(self, progress)
    }

    /// Runs the task on GPUs, or returns why the CPU should take it.
    fn try_gpu(
        &self,
        task: &dyn Task,
        arrays: &[Array],
        progress: &mut Progress,
    ) -> Result<Option<String>> {
        let (solver, site) = (self.solver, self.site);
        let is_on_host = |array: &Array| {
            site.location(array.2).is_none_or(|found| found.memory == Memory::Pinned)
        };
        match solver.settings.backend {
            Backend::Cpu => return Ok(Some("as asked".to_owned())),
            Backend::Auto if task.is_small() && arrays.iter().all(is_on_host) => {
                return Ok(Some(TOO_SMALL.to_owned()));
            }
            _ => {}
        }
        let may_fall_back = solver.settings.may_fall_back();
        let holder = arrays.iter().find_map(|array| site.holder(array.2));
        let outcome = solver.seat(site, holder, OpenDevices::session).and_then(|seating| {
            DeviceGuard::during(solver, seating, task.library(), |lease| {
                task.perform(self, Some(lease), progress)
            })
        });
        let is_machine_fault = |error: &Error| {
            use ErrorKind::{DeviceFailed, NoDevice, OutOfMemory, Unsupported};
            matches!(error.kind(), NoDevice | OutOfMemory | Unsupported | DeviceFailed)
        };
        match outcome {
            // The card works, but cuSOLVER has no right answer for this matrix.
            Err(error) if matches!(error.kind(), ErrorKind::NoConvergence(_)) => {
                Ok(Some(error.as_reason()))
            }
            Err(error) if may_fall_back && progress.can_resume() && is_machine_fault(&error) => {
                let since = progress.resumption().map_or(String::new(), |from| format!("{from}, "));
                solver.notice(
                    &format!("{:?} {}", error.kind(), since.is_empty()),
                    &format!("using the CPU for {task}, {since}because {error}"),
                );
                Ok(Some(since + &error.as_reason()))
            }
            outcome => outcome.map(|()| None),
        }
    }
}
