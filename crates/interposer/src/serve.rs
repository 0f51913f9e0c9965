//! Gives a call to gpu_solve, and its outcome to the caller in LAPACK's way.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use gpu_solve_loader::{Absence, has_memory, say, stop, uncancelled};

use crate::arguments::Arguments;
use crate::engine::ENGINE;
use crate::routine::Routine;
use crate::xerbla;

/// The statuses after which gpu_solve has written nothing.
const UNTOUCHED: std::ops::RangeInclusive<c_int> = -103..=-1;
const OUR_FIRST_STATUS: c_int = -100;

/// Serves the call, unless it is better left to the LAPACK that the program has. That includes
/// every mistake, so that its own XERBLA hears of it in its own way.
pub fn serve(routine: &Routine, call: Arguments, has_lapack: bool) -> bool {
    let engine = match if has_memory() { ENGINE.get() } else { Err(Absence::Memory) } {
        Ok(engine) => engine,
        Err(absence) if has_lapack => {
            static SAID: AtomicBool = AtomicBool::new(false);
            if !SAID.swap(true, Ordering::Relaxed) {
                say(format_args!(
                    "using the program's {}, because {}",
                    routine.library.kind(),
                    absence.why()
                ));
            }
            return false;
        }
        Err(absence) => stop(absence.why()),
    };
    let info = match routine.check_workspaces(call) {
        Some(_) if has_lapack => return false,
        Some(info) => info,
        None => {
            let shared: Vec<_> = routine.shared.iter().map(|&at| call.reference(at)).collect();
            // SAFETY: these are the arguments of gpu_solve's routine, by the promise of `Arguments`.
            let run = || unsafe { engine.run(routine.name, call.width(), &shared) };
            let status = uncancelled(|| engine.standing_in(has_lapack, run));
            let is_untouched =
                UNTOUCHED.contains(&status) || (status > 0 && routine.spectrum.is_some());
            match status {
                _ if has_lapack && is_untouched => return false,
                ..=OUR_FIRST_STATUS => engine.last_error(|why| stop(why)),
                _ => routine.translate(call, status.into()),
            }
        }
    };
    if let Some(index) = routine.info {
        call.set_integer(index, info);
    }
    match info {
        ..0 => xerbla::complain(routine.name, -info),
        _ => routine.advise_lengths(call),
    }
    true
}
