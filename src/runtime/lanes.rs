//! Lets several calls use one card at once, each in a lane of its own.
//!
//! A lane is one opening of the card, with its own queues, libraries and buffers, so a call runs alike in
//! any of them. Calls pass a gate in the order in which they came. One keeps it shut until it has its
//! memory, or throughout if it needs the card to itself.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::buffers::Buffers;
use crate::backend::Device;
use crate::os::threads::lock;
use crate::planner::tuning;

pub struct Lane {
    pub device: Arc<dyn Device>,
    /// Only the call whose turn it is locks this.
    pub buffers: Mutex<Buffers>,
}

pub struct Lanes {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    /// The first is never closed.
    slots: Vec<Slot>,
    /// How many calls have come to the gate, and how many have left it.
    arrivals: usize,
    departures: usize,
}

struct Slot {
    lane: Arc<Lane>,
    is_busy: bool,
    /// The bytes of its arena, or of the one that it is about to have.
    arena: usize,
}

/// What all the lanes hold.
#[derive(Clone, Copy)]
pub struct Usage {
    pub lanes: usize,
    pub arenas: usize,
}

/// Keeps later calls out until it is dropped.
struct Gate(Arc<Lanes>);

/// A call's hold on a lane.
pub struct Turn {
    pub lane: Arc<Lane>,
    lanes: Arc<Lanes>,
    index: usize,
    gate: RefCell<Option<Gate>>,
    is_alone: Cell<bool>,
}

impl Slot {
    fn new(device: Arc<dyn Device>) -> Self {
        let lane = Arc::new(Lane { buffers: Mutex::new(Buffers::new(&device)), device });
        Self { lane, is_busy: false, arena: 0 }
    }

    /// Frees an idle lane's arena if that is more than one part in `share` of the card.
    fn trim(&mut self, share: usize) {
        let mut buffers = lock(&self.lane.buffers);
        buffers.shed(self.lane.device.card().total_bytes / share);
        self.arena = buffers.cached_bytes();
    }
}

impl State {
    fn usage(&self) -> Usage {
        Usage { lanes: self.slots.len(), arenas: self.slots.iter().map(|slot| slot.arena).sum() }
    }

    fn busy(&self) -> usize {
        self.slots.iter().filter(|slot| slot.is_busy).count()
    }
}

impl Lanes {
    pub fn new(first: Arc<dyn Device>) -> Arc<Self> {
        let state = Mutex::new(State { slots: vec![Slot::new(first)], arrivals: 0, departures: 0 });
        Arc::new(Self { state, changed: Condvar::new() })
    }

    /// Waits for the other calls to end, and closes every lane but the first.
    pub fn alone(self: &Arc<Self>) -> Turn {
        let gate = self.gate();
        let mut state = self.wait_while(lock(&self.state), |state| state.busy() > 0);
        state.slots.truncate(1);
        self.turn(&mut state, 0, gate)
    }

    /// Takes an idle lane, or else a new one if `open` gives a device for it, or else waits for one.
    pub fn beside(self: &Arc<Self>, open: impl FnOnce(Usage) -> Option<Arc<dyn Device>>) -> Turn {
        let gate = self.gate();
        let mut state = lock(&self.state);
        let is_full = |state: &mut State| state.busy() == state.slots.len();
        if is_full(&mut state) && state.slots.len() < tuning::MOST_LANES {
            let opened = open(state.usage());
            state.slots.extend(opened.map(Slot::new));
        }
        let mut state = self.wait_while(state, is_full);
        let index = state.slots.iter().position(|slot| !slot.is_busy).expect("one is idle");
        self.turn(&mut state, index, gate)
    }

    fn gate(self: &Arc<Self>) -> Gate {
        let mut state = lock(&self.state);
        let earlier = state.arrivals;
        state.arrivals += 1;
        drop(self.wait_while(state, |state| state.departures < earlier));
        Gate(self.clone())
    }

    fn wait_while<'a>(
        &self,
        state: MutexGuard<'a, State>,
        condition: impl FnMut(&mut State) -> bool,
    ) -> MutexGuard<'a, State> {
        self.changed.wait_while(state, condition).unwrap_or_else(PoisonError::into_inner)
    }

    fn turn(self: &Arc<Self>, state: &mut State, index: usize, gate: Gate) -> Turn {
        state.slots[index].is_busy = true;
        let (lane, is_alone) = (state.slots[index].lane.clone(), Cell::new(state.slots.len() == 1));
        Turn { lane, lanes: self.clone(), index, gate: Some(gate).into(), is_alone }
    }
}

impl Turn {
    /// Whether the card has no other lane, and no call can open one.
    pub fn is_alone(&self) -> bool {
        self.is_alone.get()
    }

    /// Shuts the gate again if no other call has come, and says whether it is then alone.
    pub fn try_alone(&self) -> bool {
        let mut state = lock(&self.lanes.state);
        if state.slots.len() == 1 && state.arrivals == state.departures {
            state.arrivals += 1;
            self.gate.replace(Some(Gate(self.lanes.clone())));
            self.is_alone.set(true);
        }
        self.is_alone()
    }

    /// Counts an `arena` as this lane's, if all that the lanes would then hold `fits`.
    pub fn reserve(&self, arena: usize, fits: impl FnOnce(Usage) -> bool) -> bool {
        let mut state = lock(&self.lanes.state);
        let (Usage { lanes, arenas }, own) = (state.usage(), &mut state.slots[self.index].arena);
        fits(Usage { lanes, arenas: (arenas - *own).saturating_add(arena) })
            .then(|| *own = arena)
            .is_some()
    }

    /// Lets other calls in, now that this one has its `arena`.
    pub fn share(&self, arena: usize) {
        self.reserve(arena, |_| true);
        self.is_alone.set(false);
        self.gate.take();
    }

    /// The calls that are at the card, or about to be.
    pub fn callers(&self) -> usize {
        let state = lock(&self.lanes.state);
        let waiting = state.arrivals - state.departures - usize::from(self.gate.borrow().is_some());
        (state.busy() + waiting).min(tuning::MOST_LANES)
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        lock(&self.0.state).departures += 1;
        self.0.changed.notify_all();
    }
}

impl Drop for Turn {
    /// Freeing memory waits for all of the card's work, so most arenas stay until the last call ends.
    fn drop(&mut self) {
        let mut state = lock(&self.lanes.state);
        // A call that is waiting to be alone closes this lane, and counts on its memory being free at once.
        // So this lets go of it first, for the one that is never closed.
        self.lane = state.slots[0].lane.clone();
        state.slots[self.index].is_busy = false;
        let waiting =
            state.arrivals - state.departures - usize::from(self.gate.get_mut().is_some());
        if state.busy() + waiting > 0 {
            state.slots[self.index].trim(tuning::BUSY_CACHED_SHARE);
        } else {
            state.slots.iter_mut().for_each(|slot| slot.trim(tuning::CACHED_SHARE));
        }
        self.lanes.changed.notify_all();
    }
}
