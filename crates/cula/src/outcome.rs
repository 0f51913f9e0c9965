//! Each thread's last status, and the words for it.

use std::borrow::Cow;
use std::cell::Cell;
use std::ffi::{CStr, c_int};

use gpu_solve_loader::{Absence, has_memory, uncancelled};

use crate::engine::{ENGINE, Engine};
use crate::status::{Status, WORDS};

#[derive(Clone, Copy)]
pub struct Outcome {
    pub status: Status,
    pub info: c_int,
    /// `None` if gpu_solve has the reason.
    why: Option<&'static str>,
}

const SUCCESS: Outcome = Outcome { status: Status::NoError, info: 0, why: None };

thread_local! {
    /// It has no destructor, so it is still there for a call from an exit handler.
    pub static LAST: Cell<Outcome> = const { Cell::new(SUCCESS) };
}

/// Does `work`, and keeps its outcome as this thread's last.
pub fn of(work: impl FnOnce(&Engine) -> Result<(), Outcome>) -> Status {
    uncancelled(|| {
        LAST.set(ENGINE.get().map_err(absent).and_then(work).err().unwrap_or(SUCCESS));
        LAST.get().status
    })
}

fn absent(absence: Absence<'static>) -> Outcome {
    match absence {
        Absence::Memory => refusal(Status::InsufficientMemory, -100, absence.why()),
        Absence::Broken(why) => refusal(Status::RuntimeError, 0, why),
    }
}

/// Fails unless there is memory for this library's own small allocations.
pub fn require_memory() -> Result<(), Outcome> {
    if has_memory() { Ok(()) } else { Err(absent(Absence::Memory)) }
}

/// A failure that this library finds by itself.
pub fn refusal(status: Status, info: c_int, why: &'static str) -> Outcome {
    Outcome { status, info, why: Some(why) }
}

/// Translates one of gpu_solve's results. gpu_solve.h names those from -100 down.
pub fn check(code: c_int) -> Result<(), Outcome> {
    let (status, info) = match code {
        0 => return Ok(()),
        1.. => (Status::DataError, code),
        -99..0 => (Status::ArgumentError, -code),
        -100 => (Status::InsufficientMemory, code),
        -101 => (Status::NoHardware, code),
        -102 | -104 => (Status::RuntimeError, code),
        -103 => (Status::FeatureNotImplemented, code),
        _ => (Status::UnspecifiedError, code),
    };
    Err(Outcome { status, info, why: None })
}

/// The name and the meaning of any number that a caller takes for a status.
pub fn words(status: c_int) -> [&'static CStr; 2] {
    let known = usize::try_from(status).ok().and_then(|index| WORDS.get(index));
    known.copied().unwrap_or([c"Unknown status"; 2])
}

/// The message for a status and its info. It has the reason if they are this thread's last.
pub fn describe(status: c_int, info: c_int) -> Cow<'static, str> {
    let (meaning, last) = (words(status)[1].to_string_lossy(), LAST.get());
    let is_last = status != 0 && (last.status as c_int, last.info) == (status, info);
    match (last.why, ENGINE.if_loaded()) {
        _ if !has_memory() => meaning,
        (Some(why), _) if is_last => format!("{meaning}: {why}").into(),
        (None, Some(engine)) if is_last => {
            engine.last_error(|why| format!("{meaning}: {why}")).into()
        }
        _ if info != 0 => format!("{meaning} (info {info})").into(),
        _ => meaning,
    }
}
