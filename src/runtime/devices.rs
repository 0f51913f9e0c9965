//! A platform's open cards.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::buffers::Buffers;
use super::lanes::Lanes;
use super::residents::Residents;
use crate::backend::{Device, Platform};
use crate::error::Result;
use crate::os::threads::lock;

pub struct OpenDevices {
    pub platform: Arc<dyn Platform>,
    contexts: Mutex<HashMap<usize, Arc<DeviceContext>>>,
    /// Cards that could not be opened when they were last tried.
    refused: Mutex<HashSet<usize>>,
    /// The seconds of work that the CPU has done to put off opening a card. Infinity once one is open.
    pub(super) deferred: Mutex<f64>,
    /// Our live managed bytes, by card. Free memory does not show them until they are used.
    pub managed: Mutex<HashMap<usize, usize>>,
}

pub struct DeviceContext {
    /// That of the first lane.
    pub device: Arc<dyn Device>,
    pub lanes: Arc<Lanes>,
    pub residents: Arc<Residents>,
}

impl OpenDevices {
    pub fn new(platform: Arc<dyn Platform>) -> Self {
        Self {
            platform,
            contexts: Mutex::default(),
            refused: Mutex::default(),
            deferred: Mutex::default(),
            managed: Mutex::default(),
        }
    }

    /// The context of `card`, which stays open for later calls.
    pub fn context(&self, card: usize) -> Result<Arc<DeviceContext>> {
        let mut contexts = lock(&self.contexts);
        if let Some(context) = contexts.get(&card).filter(|context| context.device.is_intact()) {
            return Ok(context.clone());
        }
        contexts.remove(&card);
        let context = self.open(card)?;
        contexts.insert(card, context.clone());
        *lock(&self.deferred) = f64::INFINITY;
        Ok(context)
    }

    /// The context of `card` if it has one, else one that closes after use and leaves no context.
    pub fn visit(&self, card: usize) -> Result<Arc<DeviceContext>> {
        if lock(&self.contexts).contains_key(&card) { self.context(card) } else { self.open(card) }
    }

    /// Whether `card` could not be opened when it was last tried.
    pub fn has_refused(&self, card: usize) -> bool {
        lock(&self.refused).contains(&card)
    }

    fn open(&self, card: usize) -> Result<Arc<DeviceContext>> {
        let device =
            self.platform.open(card).inspect_err(|_| _ = lock(&self.refused).insert(card))?;
        lock(&self.refused).remove(&card);
        Ok(Arc::new(DeviceContext {
            lanes: Lanes::new(device.clone()),
            residents: Arc::default(),
            device,
        }))
    }

    /// Frees cached buffers, and closes each card that has no call and no kept matrix.
    pub fn release(&self) {
        let open: Vec<_> = lock(&self.contexts).values().cloned().collect();
        open.into_iter().for_each(|context| {
            *lock(&context.lanes.alone().lane.buffers) = Buffers::new(&context.device)
        });
        lock(&self.contexts)
            .retain(|_, context| Arc::strong_count(context) > 1 || context.residents.bytes() > 0);
        lock(&self.refused).clear();
    }
}
