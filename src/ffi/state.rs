//! What the process keeps for its C and Fortran callers. It is made by the first call.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use super::allocations::Allocations;
use super::numbers::Numbers;
use crate::api::Solver;
use crate::os;
use crate::os::threads::lock;
use crate::os::{exit, fork};
use crate::settings::{Backend, CardName, Devices, Fallback, Log};

pub struct State {
    pub solver: Solver,
    pub allocations: Allocations,
    pub factors: Numbers,
}

impl State {
    pub fn log(&self) -> Log {
        self.solver.runtime.settings.log
    }

    fn policy(&self) -> u8 {
        u8::from(self.solver.runtime.settings.backend != Backend::Auto)
            | u8::from(self.log().counts()) << 1
    }
}

static STATE: Mutex<Option<State>> = Mutex::new(None);

/// The options as bits, so that a tiny call by LAPACK's name takes no lock: 1 if `backend` takes every size, and
/// 2 if calls are counted. Until a call has read them, every size must be asked about.
pub static POLICY: AtomicU8 = AtomicU8::new(1);

thread_local! {
    /// The card that this thread chose, which overrides the `device` option.
    pub static CHOSEN_DEVICE: Cell<Option<usize>> = const { Cell::new(None) };
    /// Whether this thread's calls stand in for LAPACK.
    pub static FALLBACK: Cell<Fallback> = const { Cell::new(Fallback::ByBackend) };
}

/// Runs `work` under the lock, so it must be brief and call no driver.
pub fn with<R>(work: impl FnOnce(&mut State) -> R) -> R {
    static REGISTERED: AtomicBool = AtomicBool::new(false);
    if !REGISTERED.load(Ordering::Acquire) {
        // The handler does no harm if a race registers it twice.
        os::at_fork([None, None, Some(in_child)]);
        REGISTERED.store(true, Ordering::Release);
    }
    let new = || State {
        solver: Solver::new(),
        allocations: Allocations::default(),
        factors: Numbers::default(),
    };
    fork::excluded(|| {
        let mut state = lock(&STATE);
        let state = state.get_or_insert_with(new);
        let result = work(state);
        POLICY.store(state.policy(), Ordering::Relaxed);
        result
    })
}

/// Whether a call has made the state.
pub fn exists() -> bool {
    fork::excluded(|| lock(&STATE).is_some())
}

/// A solver with the options as they now stand for this thread.
pub fn solver() -> Solver {
    let mut solver = with(|state| state.solver.clone());
    let settings = &mut solver.runtime.settings;
    if let Some(index) = CHOSEN_DEVICE.get() {
        settings.device = Devices::List(vec![CardName::Index(index)]);
    }
    settings.fallback = FALLBACK.get();
    if exit::has_ended_cuda() && matches!(settings.backend, Backend::Auto | Backend::Gpu) {
        settings.backend = Backend::Cpu;
    }
    solver
}

extern "C" fn in_child() {
    if let Some(state) = &mut *lock(&STATE) {
        state.allocations.disown_cards();
        state.factors.disown();
    }
    super::summary::disown();
}
