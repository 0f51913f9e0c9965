//! Simulated cards. They run each operation at once with `cpu`, and check what real ones would
//! not: order between queues, bounds, capacity and leaks. Faults can be injected at any call.

mod clocks;
mod controls;
mod decompose;
mod device;
mod execute;
mod libraries;
mod memory;
mod split;

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::{self, ThreadId};

use self::clocks::Clocks;
pub use self::controls::{Controls, Fault};
pub use self::decompose::Flaw;
use self::device::SimDevice;
use self::memory::Heap;
use crate::backend::{Card, Device, Libraries, Location, Measured, Platform};
use crate::error::{ErrorKind, Result};
use crate::os::threads::lock;

#[derive(Default)]
struct World {
    controls: Controls,
    heap: Heap,
    clocks: Clocks,
    dead: bool,
    /// The card that each thread has made current. The others have that of the controls.
    current: HashMap<ThreadId, usize>,
}

/// The simulated platform.
pub struct Sim {
    cards: Vec<Card>,
    world: Arc<Mutex<World>>,
}

impl Sim {
    /// `count` cards of `bytes` each.
    pub fn new(count: usize, bytes: usize) -> Self {
        let card = |index| Card {
            index,
            name: "simulator".to_owned(),
            uuid: format!("{index:08x}-0000-0000-0000-000000000000"),
            total_bytes: bytes,
            capability: (9, 0),
            tensor_cores: true,
            // Low, so that `auto` runs both kinds of LU at the sizes of tests.
            crossover: [256; 4],
            look_ahead: [300; 4],
            refines_from: [256; 2],
            fast_double: true,
            vendor_uses_tf32: false,
            flops: [67e12; 2],
            exclusive: false,
            concurrent_managed: true,
            display: false,
            overheads: [0; 2],
        };
        Self { cards: (0..count).map(card).collect(), world: Arc::default() }
    }

    /// Changes every card's description.
    pub fn with_cards(mut self, change: impl Fn(&mut Card)) -> Self {
        self.cards.iter_mut().for_each(change);
        self
    }

    /// Reads or changes the controls.
    pub fn control<R>(&self, access: impl FnOnce(&mut Controls) -> R) -> R {
        access(&mut lock(&self.world).controls)
    }

    /// Bytes allocated now, of every kind, on all cards.
    pub fn live_bytes(&self) -> usize {
        lock(&self.world).heap.live_bytes()
    }
}

impl Platform for Sim {
    fn cards(&self) -> Result<&[Card]> {
        Ok(&self.cards)
    }

    fn locate(&self, address: usize) -> Option<Location> {
        lock(&self.world).heap.locate(address)
    }

    fn current_card(&self) -> Option<usize> {
        let world = lock(&self.world);
        world.current.get(&thread::current().id()).copied().or(world.controls.current_card)
    }

    fn make_current(&self, card: usize) -> Result<()> {
        lock(&self.world).current.insert(thread::current().id(), card);
        Ok(())
    }

    fn finish_current(&self) -> Result<()> {
        let current = self.current_card();
        lock(&self.world).clocks.finish(|line| Some(line.0) == current);
        Ok(())
    }

    fn libraries(&self, _: usize, _: Option<&Path>) -> Result<Libraries> {
        Ok(Libraries { found: "none needed".to_owned(), passed_over: Vec::new() })
    }

    fn open(&self, card: usize) -> Result<Arc<dyn Device>> {
        let habits = self.control(|controls| controls.habits);
        let device = SimDevice::open(self.cards[card].clone(), self.world.clone())?;
        Ok(Measured::wrap(device, move || habits))
    }
}

impl World {
    /// Whether `fault` strikes the call that is under way.
    fn strikes(&self, fault: Fault) -> bool {
        self.controls.fault == Some((self.controls.calls, fault))
    }

    /// Counts a call, and fails it if it is due to.
    fn count_call(&mut self) -> Result<()> {
        self.controls.calls += 1;
        self.dead |= self.strikes(Fault::Death);
        if self.strikes(Fault::OutOfMemory) {
            Err(ErrorKind::OutOfMemory.because("the simulator injected a lack of memory."))
        } else if self.dead || self.strikes(Fault::Error) {
            Err(ErrorKind::DeviceFailed.because("the simulator injected a failure."))
        } else {
            Ok(())
        }
    }

    fn enforce(&mut self, what: &str, verdict: std::result::Result<(), String>) -> Result<()> {
        verdict.map_err(|violation| {
            self.controls.violations.push(format!("{what}: {violation}"));
            ErrorKind::Internal
                .because(format!("in the simulator's {what}, {violation}. Please report this."))
        })
    }
}
