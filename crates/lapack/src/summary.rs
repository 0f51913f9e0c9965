//! The lines of `log=summary` for calls that went on to the program's own LAPACK.

use std::io::Write;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicPtr, AtomicU64};
use std::time::Duration;

use gpu_solve_loader::{has_memory, say};

/// The calls of one symbol. Those with any form a list, without a lock that a fork could leave held.
pub struct Counter {
    name: &'static str,
    calls: AtomicU64,
    nanoseconds: AtomicU64,
    earlier: AtomicPtr<Counter>,
}

static LATEST: AtomicPtr<Counter> = AtomicPtr::new(std::ptr::null_mut());

/// `calls` starts from this once a counter is in the list, so that a fork can reset it.
const LISTED: u64 = 1;

impl Counter {
    pub const fn new(name: &'static str) -> Self {
        let earlier = AtomicPtr::new(std::ptr::null_mut());
        Self { name, calls: AtomicU64::new(0), nanoseconds: AtomicU64::new(0), earlier }
    }

    pub fn add(&'static self, time: Duration) {
        self.nanoseconds.fetch_add(time.as_nanos() as u64, Relaxed);
        if self.calls.fetch_add(1, Relaxed) > 0 {
            return;
        }
        self.calls.fetch_add(LISTED, Relaxed);
        let join = |latest| {
            self.earlier.store(latest, Relaxed);
            Some(std::ptr::from_ref(self).cast_mut())
        };
        if LATEST.fetch_update(AcqRel, Acquire, join).is_ok_and(<*mut Self>::is_null) {
            // SAFETY: the handlers take no arguments and do not unwind.
            unsafe {
                libc::atexit(print);
                #[cfg(unix)]
                libc::pthread_atfork(None, None, Some(forget));
            }
        }
    }
}

fn listed() -> impl Iterator<Item = &'static Counter> {
    // SAFETY: the list holds only statics.
    let follow = |link: &AtomicPtr<Counter>| unsafe { link.load(Acquire).as_ref() };
    std::iter::successors(follow(&LATEST), move |counter| follow(&counter.earlier))
}

#[cfg(unix)]
extern "C" fn forget() {
    for counter in listed() {
        counter.calls.store(LISTED, Relaxed);
        counter.nanoseconds.store(0, Relaxed);
    }
}

extern "C" fn print() {
    if !has_memory() {
        return;
    }
    let mut totals = std::collections::BTreeMap::<_, (u64, u64)>::new();
    for counter in listed() {
        let total = totals.entry(counter.name).or_default();
        total.0 += counter.calls.load(Relaxed) - LISTED;
        total.1 += counter.nanoseconds.load(Relaxed);
    }
    // The program's floating-point traps are in force here, so the time stays an integer.
    for (name, (calls, nanoseconds)) in totals.into_iter().filter(|(_, total)| total.0 > 0) {
        let (plural, milliseconds) = (if calls == 1 { "" } else { "s" }, nanoseconds / 1_000_000);
        say(format_args!(
            "summary: {name} on the program's LAPACK: {calls} call{plural}, {}.{:03} s",
            milliseconds / 1000,
            milliseconds % 1000
        ));
    }
}

/// Tells `gpu-solve run`, if it started this process or an ancestor, that a call came here.
pub fn note_interception() {
    let file = std::env::var_os("GPU_SOLVE_PRIVATE_WITNESS");
    let file = file.and_then(|path| std::fs::OpenOptions::new().write(true).open(path).ok());
    // Without the note, the command only says too much.
    let _ = file.map(|mut file| file.write(b"!"));
}
