//! What every call from C or Fortran passes through.

use std::any::Any;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::arguments::{Output, Reference};
use super::constants::*;
use super::{messages, state};
use crate::backend::Platform;
use crate::backend::cuda::Cuda;
use crate::error::{Error, ErrorKind, Result};
use crate::matrix::Region;
use crate::os::{self, FloatEnvironment, exit, headroom, stack};
use crate::report::say;
use crate::settings::Log;

/// Runs `work`, and turns its outcome into a status and this thread's last error.
pub fn call(routine: &str, work: impl FnOnce() -> Result<()>) -> c_int {
    os::uncancelled(|| {
        let run = || stack::try_with_room(|| reported(routine, work)).ok();
        headroom::can_begin().then(run).flatten().unwrap_or_else(|| {
            messages::set_error("gpu_solve: host memory is exhausted. Free some memory, or raise the limit of ulimit -v.");
            messages::set_report("");
            GPU_SOLVE_OUT_OF_MEMORY
        })
    })
}

/// The same for `work` that gives memory back, and so must run when none is left.
pub fn call_to_free(routine: &str, work: impl FnOnce() -> Result<()>) -> c_int {
    // A process that has never made a call has nothing to free, and could not make its state.
    if !state::exists() {
        return call(routine, work);
    }
    on_any_stack(|| reported(routine, work))
}

fn on_any_stack<R>(work: impl FnOnce() -> R) -> R {
    os::uncancelled(|| stack::try_with_room(work).unwrap_or_else(|work| work()))
}

fn reported(routine: &str, work: impl FnOnce() -> Result<()>) -> c_int {
    let Err(error) = shielded(routine, work) else { return 0 };
    let text = error.to_string();
    let text = if text.starts_with(routine) { text } else { format!("{routine}: {text}") };
    messages::set_error(&format!("gpu_solve: {text}"));
    if state::with(|state| state.log()) == Log::Calls {
        say(text);
    }
    status(&error)
}

/// Stores `status` in a Fortran caller's INFO, which may be on a device.
///
/// # Safety
/// `info` must be null, or point to an integer of `bytes` bytes.
pub unsafe fn set_info(info: Reference, bytes: usize, status: c_int) {
    // SAFETY: here and below, passed on to the caller.
    let (to, on_host) =
        unsafe { (Region::new(info.expose_provenance(), bytes), Output::new(info, bytes)) };
    let store = || {
        // This way takes no memory, which the status may say is exhausted.
        if Cuda::default().locate(to.address()).is_none() {
            return on_host.setter(0, "info").map(|set| set(status.into()));
        }
        state::solver().runtime.devices().write_integers(to, &[status.into()])
    };
    if !info.is_null() {
        on_any_stack(|| {
            if let Err(error) = shielded("INFO", store) {
                say(format!("INFO is {status}, and could not be stored on the GPU: {error}"));
            }
        });
    }
}

fn status(error: &Error) -> c_int {
    match error.kind() {
        ErrorKind::Singular(k)
        | ErrorKind::NotPositiveDefinite(k)
        | ErrorKind::NoConvergence(k) => k as c_int,
        ErrorKind::BadArgument(position) => -c_int::from(position),
        ErrorKind::OutOfMemory => GPU_SOLVE_OUT_OF_MEMORY,
        ErrorKind::NoDevice => GPU_SOLVE_NO_DEVICE,
        ErrorKind::BadSetting => GPU_SOLVE_BAD_SETTING,
        ErrorKind::Unsupported => GPU_SOLVE_UNSUPPORTED,
        ErrorKind::DeviceFailed => GPU_SOLVE_DEVICE_FAILED,
        ErrorKind::Internal => GPU_SOLVE_INTERNAL,
    }
}

/// Runs `work` in the default floating-point environment, safe from another thread's `exit`, and
/// lets no panic out.
fn shielded(routine: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    // The compiler cannot move arithmetic out of this call, and so past the change of environment.
    #[inline(never)]
    fn caught(work: impl FnOnce() -> Result<()>) -> Result<()> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(internal(&*panic)))
    }
    let _callers = FloatEnvironment::install_default();
    caught(|| exit::delayed(routine, work))
}

fn internal(panic: &(dyn Any + Send)) -> Error {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no detail");
    ErrorKind::Internal.because(format!(
        "a fault in gpu_solve itself ({text}). The arrays may be partly overwritten. Please report it."
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(call("sgesv", || panic!("index {} is wrong", 7)), GPU_SOLVE_INTERNAL);
        let message = messages::last_error(|text| text.to_string_lossy().into_owned());
        assert!(message.starts_with("gpu_solve: sgesv: ") && message.contains("index 7 is wrong"));
    }
}
