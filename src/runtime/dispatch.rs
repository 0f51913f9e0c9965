//! Sends a routine to GPUs or the CPU, and decides what a failure means.

use std::time::Instant;

use super::arguments::check_allocated;
use super::call::{Call, Description, Routine};
use super::devices::OpenDevices;
use super::guard::DeviceGuard;
use super::progress::Progress;
use super::scratch::claim_vectors;
use super::state::Runtime;
use crate::backend::Memory;
use crate::error::{Error, ErrorKind, Result};
use crate::os::headroom::Claim;
use crate::os::{exit, stack};
use crate::report::{Choice, Details, Report};
use crate::settings::{Backend, Fallback};

impl Runtime {
    /// Runs a routine. A singular matrix is no failure here: the report names its zero pivot.
    pub fn run(&self, routine: &dyn Routine) -> Result<Report> {
        stack::with_room(|| {
            let (start, mut description) = (Instant::now(), routine.describe());
            description.arrays.retain(|array| array.value.bytes() > 0);
            let mut progress = Progress::new(description.title.clone());
            let name = progress.report.routine().to_owned();
            exit::delayed(&name, || {
                check_allocated(&description.arrays)?;
                self.check_settings()?;
                self.carry_out(routine, &description, &mut progress)
                    .map_err(|error| progress.explain(error))?;
                self.conclude(&mut progress.report, start);
                Ok(progress.report)
            })
        })
    }

    /// A call that stands in for LAPACK cannot be refused.
    fn check_settings(&self) -> Result<()> {
        match self.settings.check() {
            Err(error) if self.settings.fallback != Fallback::ByBackend => {
                self.notice("setting", &format!("{error} Going on without it."));
                Ok(())
            }
            outcome => outcome,
        }
    }

    fn carry_out(
        &self,
        routine: &dyn Routine,
        description: &Description,
        progress: &mut Progress,
    ) -> Result<()> {
        let (devices, settings) = (&*self.devices(), &self.settings);
        let call = &mut Call { runtime: self, devices, guard: None, progress };
        devices.check_extents(&description.arrays)?;
        devices.await_caller(&description.arrays)?;
        if !description.is_empty {
            let _vectors = claim_vectors(&description.arrays)?;
            routine.begin(call)?;
            if let Some(choice) = try_gpu(routine, description, call)? {
                let details = Details { resumption: call.progress.resumption(), ..choice.into() };
                let is_begun = call.progress.has_output || details.resumption.is_some();
                // The program's own LAPACK may be far slower than the code that was found quicker.
                if settings.fallback == Fallback::ToCaller
                    && !matches!(details.choice, Choice::AsAsked | Choice::CpuIsQuicker)
                    && !is_begun
                {
                    return Err(ErrorKind::Unsupported
                        .because(format!("it is left to the program's LAPACK ({details}).")));
                }
                if !description.job.is_small() {
                    // CUDA claims nothing, and may have taken the room.
                    drop(Claim::new(0)?);
                }
                call.progress.report.details = details;
                routine.run(call)?;
            }
        }
        routine.end(call)
    }
}

/// Runs the routine on GPUs, or returns why the CPU should take it.
fn try_gpu(
    routine: &dyn Routine,
    description: &Description,
    call: &mut Call,
) -> Result<Option<Choice>> {
    let (runtime, devices, progress) = (call.runtime, call.devices, &mut *call.progress);
    let arrays = || description.arrays.iter().map(|array| array.value);
    let is_on_host =
        |array| devices.location(array).is_none_or(|found| found.memory == Memory::Pinned);
    match runtime.settings.backend {
        Backend::Cpu => return Ok(Some(Choice::AsAsked)),
        Backend::Auto if description.home.is_none() && arrays().all(is_on_host) => {
            if description.job.is_small() {
                return Ok(Some(Choice::TooSmall));
            } else if runtime.is_cpu_quicker(devices, description.job) {
                return Ok(Some(Choice::CpuIsQuicker));
            }
        }
        _ => {}
    }
    let holder = description.home.or_else(|| arrays().find_map(|array| devices.holder(array)));
    let outcome = runtime.open_cards(devices, holder, OpenDevices::context).and_then(|cards| {
        DeviceGuard::during(runtime, cards, description.library, |guard| {
            routine.run(&mut Call { runtime, devices, guard: Some(guard), progress })
        })
    });
    let is_machine_fault = |error: &Error| {
        use ErrorKind::{DeviceFailed, NoDevice, OutOfMemory, Unsupported};
        matches!(error.kind(), NoDevice | OutOfMemory | Unsupported | DeviceFailed)
    };
    match outcome {
        // The card works, but NVIDIA's libraries have no right answer for this matrix.
        Err(error) if matches!(error.kind(), ErrorKind::NoConvergence(_)) => {
            Ok(Some(Choice::Refused(error)))
        }
        Err(error)
            if runtime.settings.may_fall_back()
                && progress.can_resume()
                && is_machine_fault(&error) =>
        {
            let since = progress.resumption().map_or(String::new(), |from| format!("{from}, "));
            runtime.notice(
                &format!("{:?} {}", error.kind(), since.is_empty()),
                &format!("using the CPU for {}, {since}because {error}", description.title),
            );
            Ok(Some(Choice::Refused(error)))
        }
        outcome => outcome.map(|()| None),
    }
}
