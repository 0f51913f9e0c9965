//! Keeps `fork` out of short critical sections, so that no child inherits a lock that is held.

use std::cell::Cell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::os;

static GATE: Mutex<()> = Mutex::new(());

thread_local! {
    static HELD: Cell<Option<ManuallyDrop<MutexGuard<'static, ()>>>> = const { Cell::new(None) };
}

/// Runs `work` while no thread can fork. It must be brief, and must not come back here.
pub fn excluded<R>(work: impl FnOnce() -> R) -> R {
    // A `Once` could itself be inherited half done. Instead, threads that race here each register
    // the handlers, which do no harm when they run twice.
    static REGISTERED: AtomicBool = AtomicBool::new(false);
    if !REGISTERED.load(Ordering::Acquire) {
        os::at_fork([Some(before), Some(after), Some(after)]);
        REGISTERED.store(true, Ordering::Release);
    }
    let _gate = close();
    work()
}

fn close() -> MutexGuard<'static, ()> {
    GATE.lock().unwrap_or_else(PoisonError::into_inner)
}

extern "C" fn before() {
    HELD.set(Some(HELD.take().unwrap_or_else(|| ManuallyDrop::new(close()))));
}

extern "C" fn after() {
    drop(HELD.take().map(ManuallyDrop::into_inner));
}
