//! Sends a routine to GPUs or the CPU, and decides what a failure means.

use std::time::Instant;

use super::arguments::{Argument, check_allocated};
use super::call::{Call, Description, Routine};
use super::devices::OpenDevices;
use super::guard::{DeviceGuard, Visit};
use super::progress::Progress;
use super::scratch::claim_vectors;
use super::state::Runtime;
use crate::backend::{Location, Memory};
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::Region;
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
        let devices = &*self.devices();
        let call = &mut Call { runtime: self, devices, guard: None, progress };
        devices.check_extents(&description.arrays)?;
        devices.await_caller(&description.arrays)?;
        if !description.is_empty {
            let _vectors = claim_vectors(&description.arrays)?;
            routine.begin(call)?;
            place(routine, description, call, self.choose_cpu(devices, description))?;
        }
        routine.end(call)
    }

    /// Runs a routine that is a part of a call, on any of that call's threads: on the CPU if there is a
    /// `reason`, and else on cards.
    pub fn run_part(
        &self,
        devices: &OpenDevices,
        routine: &dyn Routine,
        reason: Option<Choice>,
    ) -> (Progress, Result<()>) {
        let description = routine.describe();
        let mut progress = Progress::new(description.title.clone());
        let call = &mut Call { runtime: self, devices, guard: None, progress: &mut progress };
        let outcome = claim_vectors(&description.arrays)
            .and_then(|_vectors| place(routine, &description, call, reason));
        (progress, outcome)
    }

    /// Why a routine is not to be tried on cards, if it is not.
    fn choose_cpu(&self, devices: &OpenDevices, description: &Description) -> Option<Choice> {
        let is_on_host = |array: &Argument<Region>| {
            devices.location(array.value).is_none_or(|found| found.memory == Memory::Pinned)
        };
        match self.settings.backend {
            Backend::Cpu => Some(Choice::AsAsked),
            Backend::Auto
                if description.home.is_none() && description.arrays.iter().all(is_on_host) =>
            {
                self.reason_for_cpu(devices, description.job)
            }
            _ => None,
        }
    }
}

/// Runs the routine on the CPU if there is a `reason`, or if the cards give one.
fn place(
    routine: &dyn Routine,
    description: &Description,
    call: &mut Call,
    reason: Option<Choice>,
) -> Result<()> {
    let Some(choice) =
        reason.map_or_else(|| try_gpu(routine, description, call), |reason| Ok(Some(reason)))?
    else {
        return Ok(());
    };
    let details = Details { resumption: call.progress.resumption(), ..choice.into() };
    let is_begun = call.progress.has_output || details.resumption.is_some();
    // The program's own LAPACK may be far slower than the code that was found quicker.
    let is_ours = match details.choice {
        Choice::CpuIsQuicker | Choice::NotWorthOpening => !description.is_lapack_quicker,
        ref choice => *choice == Choice::AsAsked,
    };
    if call.runtime.settings.fallback == Fallback::ToCaller && !is_ours && !is_begun {
        return Err(ErrorKind::Unsupported
            .because(format!("it is left to the program's LAPACK ({details}).")));
    }
    if !description.job.is_small() {
        // CUDA claims nothing, and may have taken the room.
        drop(Claim::new(0)?);
    }
    call.progress.report.details = details;
    routine.run(call)
}

/// Runs the routine on GPUs, or returns why the CPU should take it.
fn try_gpu(
    routine: &dyn Routine,
    description: &Description,
    call: &mut Call,
) -> Result<Option<Choice>> {
    let (runtime, devices) = (call.runtime, call.devices);
    let (mut holder, mut visit) =
        (description.home, Visit { library: description.library, bytes: 0, has_managed: false });
    for array in &description.arrays {
        match devices.location(array.value) {
            Some(Location { memory: Memory::Device, card }) => _ = holder.get_or_insert(card),
            Some(Location { memory: Memory::Managed, .. }) => visit.has_managed = true,
            _ => visit.bytes += array.value.bytes(),
        }
    }
    let outcome = runtime.open_cards(devices, holder, OpenDevices::context).and_then(|cards| {
        routine.run_in_parts(call, &cards.cards()).unwrap_or_else(|| {
            DeviceGuard::during(runtime, devices, cards, visit, |guard| {
                routine.run(&mut Call {
                    runtime,
                    devices,
                    guard: Some(guard),
                    progress: call.progress,
                })
            })
        })
    });
    let progress = &*call.progress;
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
            if is_machine_fault(&error)
                && (exit::outlast() || runtime.settings.may_fall_back())
                && progress.can_resume() =>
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
