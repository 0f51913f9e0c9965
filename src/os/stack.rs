//! A stack that is large enough, whatever the calling thread has.
//!
//! The work stays on the calling thread, and so keeps its CUDA context, affinity and messages.

use std::cell::Cell;

use corosensei::stack::{DefaultStack, Stack};

use crate::error::{ErrorKind, Result};
use crate::os;
use crate::os::headroom::{Claim, REMEDY};

/// faer's small products take a few hundred KiB, and NVIDIA does not say what its compiler and
/// libraries take. So a call stays on its caller's stack only if that is about as large as those on
/// which they are known to work: the 2 MiB of a Rust thread, and Windows' default of 1 MiB.
const LEAST_BYTES: usize = if cfg!(windows) { 512 << 10 } else { 1536 << 10 };
const OWN_BYTES: usize = 4 << 20;

thread_local! {
    /// The lowest and highest addresses of the stack in use, once they are known.
    static BOUNDS: Cell<Option<[usize; 2]>> = const { Cell::new(None) };
}

/// Runs `work` on a large enough stack. It gives `work` back if there is no memory for one.
pub fn try_with_room<R, F: FnOnce() -> R>(work: F) -> std::result::Result<R, F> {
    BOUNDS.set(BOUNDS.get().or_else(os::stack_bounds));
    let here = (&raw const work).addr();
    // A caller's own coroutine lies outside the bounds, and its size is unknown.
    if BOUNDS.get().is_some_and(|[low, high]| (low + LEAST_BYTES..high).contains(&here)) {
        return Ok(work());
    }
    let stack = Claim::try_new(OWN_BYTES).and_then(|_claim| DefaultStack::new(OWN_BYTES).ok());
    let Some(stack) = stack else { return Err(work) };
    let _callers = Restore(BOUNDS.replace(Some([stack.limit().get(), stack.base().get()])));
    Ok(corosensei::on_stack(stack, work))
}

/// The same for work that can fail by itself.
pub fn with_room<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    try_with_room(work).unwrap_or_else(|_| {
        Err(ErrorKind::OutOfMemory.because(format!(
            "this thread's stack is small, and there is no host memory for a larger one. {REMEDY}"
        )))
    })
}

struct Restore(Option<[usize; 2]>);

impl Drop for Restore {
    fn drop(&mut self) {
        BOUNDS.set(self.0);
    }
}
