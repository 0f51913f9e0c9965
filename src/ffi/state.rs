//! What the process keeps for its C and Fortran callers. It is made by the first call.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::memory::Allocations;
use super::summary::Counts;
use crate::os;
use crate::os::threads::lock;
use crate::os::{exit, fork};
use crate::settings::{Backend, CardName, Devices, Fallback, Log};
use crate::solver::Solver;

pub struct State {
    pub solver: Solver,
    pub allocations: Allocations,
    pub counts: Counts,
}

impl State {
    pub fn log(&self) -> Log {
        self.solver.settings.log
    }
}

static STATE: Mutex<Option<State>> = Mutex::new(None);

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
        counts: Counts::default(),
    };
    fork::excluded(|| {
        let mut state = lock(&STATE);
        let state = state.get_or_insert_with(new);
        let result = work(state);
        super::lapack::publish(&state.solver.settings);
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
    if let Some(index) = CHOSEN_DEVICE.get() {
        solver.settings.device = Devices::List(vec![CardName::Index(index)]);
    }
    solver.settings.fallback = FALLBACK.get();
    if exit::has_ended_cuda() && matches!(solver.settings.backend, Backend::Auto | Backend::Gpu) {
        solver.settings.backend = Backend::Cpu;
    }
    solver
}

extern "C" fn in_child() {
    if let Some(state) = &mut *lock(&STATE) {
        state.allocations.disown_cards();
        state.counts.clear();
    }
}
