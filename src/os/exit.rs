//! Keeps `exit` from destroying the CUDA libraries under calls that are using them.
//!
//! Exit handlers run latest first, and those libraries register theirs as they load and as each
//! feature is first used. So ours is registered again after them. It waits for the calls under way,
//! except for their work on the CPU, and holds other threads' later calls until the process ends.
//!
//! Windows ends the other threads before it unloads a library, and needs none of this.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::ManuallyDrop;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::os;
use crate::os::fork;
use crate::os::threads::{self, lock};

/// The phases of the process, in order.
const RUNNING: u8 = 0;
/// Our handler is waiting for calls to end.
const DRAINING: u8 = 1;
/// It has returned, and calls are held.
const HOLDING: u8 = 2;
/// The process has not ended, so a later handler may be waiting for a held thread. Calls go on.
const RELEASED: u8 = 3;

/// How long a wait lasts that might otherwise never end.
const PATIENCE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(1);
/// The calls of one routine after each of which the handler is registered again.
const EARLY_CALLS: u64 = 256;

static PHASE: AtomicU8 = AtomicU8::new(RUNNING);
/// The threads for which the handler waits.
static BUSY: AtomicUsize = AtomicUsize::new(0);
/// Registrations of the handler that have not run.
static PENDING: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_EXITING: Cell<bool> = const { Cell::new(false) };
    /// The calls that this thread is within.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
    /// Whether this thread counts in [`BUSY`].
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
    /// A hash of the routine's name, until its call reaches CUDA.
    static ROUTINE: Cell<Option<u64>> = const { Cell::new(None) };
    /// It has no destructor, so it is still there for a call from an exit handler.
    static RENEWAL: Cell<Option<ManuallyDrop<Renewal>>> = const { Cell::new(None) };
}

/// Runs `work`, a call of `routine`, while the process cannot get past our exit handler.
pub fn delayed<R>(routine: &str, work: impl FnOnce() -> R) -> R {
    struct Leave(Option<u64>, Option<ManuallyDrop<Renewal>>);
    impl Drop for Leave {
        fn drop(&mut self) {
            ROUTINE.set(self.0);
            drop(RENEWAL.replace(self.1.take()).map(ManuallyDrop::into_inner));
            leave();
            DEPTH.set(DEPTH.get() - 1);
        }
    }
    if IS_BUSY.get() {
        return work();
    }
    let mut hasher = DefaultHasher::new();
    routine.hash(&mut hasher);
    DEPTH.set(DEPTH.get() + 1);
    enter(RUNNING);
    let _leave = Leave(ROUTINE.replace(Some(hasher.finish())), RENEWAL.take());
    work()
}

/// Runs `work`, a part of a call that does not use CUDA, and for which an exit need not wait.
pub fn allowed<R>(work: impl FnOnce() -> R) -> R {
    struct Resume;
    impl Drop for Resume {
        fn drop(&mut self) {
            // It may hold a lock that a call which is being waited for needs.
            enter(DRAINING);
        }
    }
    let _resume = IS_BUSY.get().then(|| {
        leave();
        Resume
    });
    work()
}

/// Whether the CUDA libraries may have been destroyed, as far as this thread's calls go.
pub fn has_ended_cuda() -> bool {
    PHASE.load(SeqCst) != RUNNING
        && if IS_EXITING.get() { PENDING.load(SeqCst) == 0 } else { PHASE.load(SeqCst) == RELEASED }
}

/// Whether another thread is ending the process, in which case this one is first held as a later call would be.
/// A handler that a library has just registered can run before ours, and so make a call fail.
pub fn outlast() -> bool {
    let is_ending = PHASE.load(SeqCst) != RUNNING && !IS_EXITING.get();
    if is_ending && IS_BUSY.get() {
        leave();
        enter(RUNNING);
    }
    is_ending
}

/// Notes that this thread's call is about to use CUDA.
pub fn expect_cuda() {
    static CALLS: Mutex<BTreeMap<u64, u64>> = Mutex::new(BTreeMap::new());
    let Some(routine) = ROUTINE.take().filter(|_| cfg!(unix)) else { return };
    let count = fork::excluded(|| {
        let mut calls = lock(&CALLS);
        if calls.is_empty() {
            os::at_fork([None, None, Some(in_child)]);
        }
        *calls.entry(routine).and_modify(|count| *count += 1).or_insert(1)
    });
    // A registration cannot be taken back, so they become rarer as first uses do.
    if count <= EARLY_CALLS || count.is_power_of_two() {
        RENEWAL.set(Some(ManuallyDrop::new(Renewal::begin(count.is_power_of_two()))));
    }
}

/// Counts this thread as busy. It is held first if the process is past the phase `latest`.
fn enter(latest: u8) {
    IS_BUSY.set(true);
    BUSY.fetch_add(1, SeqCst);
    let phase = PHASE.load(SeqCst);
    if phase > latest && phase != RELEASED && !IS_EXITING.get() {
        BUSY.fetch_sub(1, SeqCst);
        while PHASE.load(SeqCst) == DRAINING {
            thread::sleep(POLL);
        }
        thread::sleep(PATIENCE);
        PHASE.store(RELEASED, SeqCst);
        BUSY.fetch_add(1, SeqCst);
    }
}

fn leave() {
    BUSY.fetch_sub(1, SeqCst);
    IS_BUSY.set(false);
}

/// Keeps our handler the latest: at the start and end of a call, and perhaps throughout it.
struct Renewal(Option<(Arc<AtomicBool>, JoinHandle<()>)>);

impl Renewal {
    fn begin(throughout: bool) -> Self {
        register();
        Self(throughout.then(Self::start_thread).flatten())
    }

    /// A library takes a second or so to start, and registers handlers all the while.
    fn start_thread() -> Option<(Arc<AtomicBool>, JoinHandle<()>)> {
        const LEAST_PAUSE: Duration = Duration::from_micros(200);
        /// The pause grows with the call's time, so that a long call registers only thousands.
        const PAUSES_PER_AGE: u32 = 1000;
        let is_running = Arc::new(AtomicBool::new(false));
        let (start, flag) = (Instant::now(), is_running.clone());
        let renewer = threads::spawn(move || {
            flag.store(true, SeqCst);
            while flag.load(SeqCst) {
                register();
                thread::park_timeout(LEAST_PAUSE.max(start.elapsed() / PAUSES_PER_AGE));
            }
        })?;
        // A thread cannot start while another is loading a library.
        while !is_running.load(SeqCst) {
            thread::sleep(LEAST_PAUSE / 4);
        }
        Some((is_running, renewer))
    }
}

impl Drop for Renewal {
    fn drop(&mut self) {
        if let Some((is_running, renewer)) = self.0.take() {
            is_running.store(false, SeqCst);
            renewer.thread().unpark();
            drop(renewer.join());
        }
        register();
    }
}

fn register() {
    PENDING.fetch_add(1, SeqCst);
    // A child would inherit the lock of the C library's list.
    // SAFETY: the handler takes no arguments and does not unwind.
    if fork::excluded(|| unsafe { libc::atexit(drain) }) != 0 {
        PENDING.fetch_sub(1, SeqCst);
    }
}

extern "C" fn drain() {
    PENDING.fetch_sub(1, SeqCst);
    IS_EXITING.set(true);
    if PHASE.compare_exchange(RUNNING, DRAINING, SeqCst, SeqCst).is_err() {
        return;
    }
    // A signal handler may exit from within a call, which then never ends, nor gives up its card.
    let (own, start) = (usize::from(IS_BUSY.get()), Instant::now());
    let may_be_stuck = DEPTH.get() > 0 || threads::is_ours();
    let wait = || {
        while BUSY.load(SeqCst) > own && !(may_be_stuck && start.elapsed() > PATIENCE) {
            thread::sleep(POLL);
        }
    };
    os::uncancelled(|| {
        wait();
        PHASE.store(HOLDING, SeqCst);
        // A call may have come back from the CPU just before that.
        wait();
    });
}

extern "C" fn in_child() {
    BUSY.store(IS_BUSY.get().into(), SeqCst);
    PHASE.store(RUNNING, SeqCst);
}
