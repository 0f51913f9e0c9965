//! A set of simulated cards.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;

use super::controls::Controls;
use super::device::SimDevice;
use super::world::World;
use crate::backend::{Card, Device, Libraries, Location, Measured, Platform, Rates, UpdateKernel};
use crate::error::Result;
use crate::os::threads::lock;

/// At these, the planner changes its methods at sizes that tests reach, and prefers the card to any CPU.
/// It takes INT8 only when asked to, since that is slow to simulate.
const RATES: Rates = Rates {
    fp32: 4e12,
    fp64: 1e12,
    fp16: 5e13,
    int8: 1e12,
    memory: 1e13,
    link: 1e13,
    launch: 1e-8,
    pivot: 2e-9,
    vendor_pivot: 2e-6,
};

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
            multiprocessors: 132,
            architecture: UpdateKernel::Hopper,
            rates: RATES,
            vendor_uses_tf32: false,
            exclusive: false,
            concurrent_managed: true,
            display: false,
            node: None,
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
        lock(&self.world).clocks.finish(|stream| Some(stream.0.0) == current);
        Ok(())
    }

    fn libraries(&self, _: usize, _: Option<&Path>) -> Result<Libraries> {
        Ok(Libraries {
            found: "none needed".to_owned(),
            passed_over: Vec::new(),
            solver_file: None,
            fft_file: None,
        })
    }

    fn opening_seconds(&self) -> f64 {
        self.control(|controls| controls.opening_seconds)
    }

    fn open(&self, card: usize) -> Result<Arc<dyn Device>> {
        let habits = self.control(|controls| controls.habits);
        let device = SimDevice::open(self.cards[card].clone(), self.world.clone())?;
        Ok(Measured::wrap(device, move || habits))
    }
}
