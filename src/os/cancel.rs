//! Holding off the cancellation of a thread. The crate gpu_solve_loader compiles this file too.

/// Runs `work` while `pthread_cancel` cannot end this thread. A request stays pending.
#[cfg(unix)]
pub fn uncancelled<R>(work: impl FnOnce() -> R) -> R {
    use std::ffi::c_int;

    const DISABLE: c_int = 1;
    // An asynchronous cancellation unwinds from the second call, when nothing is left to drop.
    unsafe extern "C-unwind" {
        safe fn pthread_setcancelstate(state: c_int, before: &mut c_int) -> c_int;
    }
    let mut before = DISABLE;
    pthread_setcancelstate(DISABLE, &mut before);
    let result = std::mem::ManuallyDrop::new(work());
    pthread_setcancelstate(before, &mut 0);
    std::mem::ManuallyDrop::into_inner(result)
}

/// Windows has no `pthread_cancel`.
#[cfg(windows)]
pub fn uncancelled<R>(work: impl FnOnce() -> R) -> R {
    work()
}
