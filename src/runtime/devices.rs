//! A platform's open cards, and the buffers cached on each.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::residents::Residents;
use super::staging::Staging;
use crate::backend::{Buffer, Device, Memory, Platform};
use crate::error::Result;
use crate::matrix::Region;
use crate::os::threads::lock;
use crate::planner::tuning;

pub struct OpenDevices {
    pub platform: Arc<dyn Platform>,
    contexts: Mutex<HashMap<usize, Arc<DeviceContext>>>,
    /// Cards that could not be opened when they were last tried.
    refused: Mutex<HashSet<usize>>,
    /// Our live managed bytes, by card. Free memory does not show them until they are used.
    pub managed: Mutex<HashMap<usize, usize>>,
}

pub struct DeviceContext {
    pub device: Arc<dyn Device>,
    /// A call holds this throughout, so concurrent calls take turns at the card's memory.
    pub buffers: Mutex<Buffers>,
    pub residents: Arc<Residents>,
}

pub struct Buffers {
    /// The one device allocation of a call. A small one is kept for the next.
    arena: Option<Buffer>,
    pub staging: Staging,
}

impl OpenDevices {
    pub fn new(platform: Arc<dyn Platform>) -> Self {
        Self {
            platform,
            contexts: Mutex::default(),
            refused: Mutex::default(),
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
            buffers: Mutex::new(Buffers::new(&device)),
            residents: Arc::default(),
            device,
        }))
    }

    /// Frees cached buffers, and closes each card that has no call and no kept matrix.
    pub fn release(&self) {
        let open: Vec<_> = lock(&self.contexts).values().cloned().collect();
        open.into_iter()
            .for_each(|context| *lock(&context.buffers) = Buffers::new(&context.device));
        lock(&self.contexts)
            .retain(|_, context| Arc::strong_count(context) > 1 || context.residents.bytes() > 0);
        lock(&self.refused).clear();
    }
}

impl Buffers {
    fn new(device: &Arc<dyn Device>) -> Self {
        Self { arena: None, staging: Staging::new(device.clone()) }
    }

    /// The size of the cached arena.
    pub fn cached_bytes(&self) -> usize {
        self.arena.as_ref().map_or(0, |arena| arena.region().bytes())
    }

    /// An arena of at least `bytes`. The cached one serves if it is no larger than `most`.
    pub fn arena(&mut self, device: &Arc<dyn Device>, bytes: usize, most: usize) -> Result<Region> {
        let cached =
            self.arena.take().filter(|arena| (bytes..=most).contains(&arena.region().bytes()));
        let arena = cached.map_or_else(|| Buffer::new(device, Memory::Device, bytes), Ok)?;
        Ok(self.arena.insert(arena).region())
    }

    /// Frees the cached arena if it is larger than `most`.
    pub fn shed(&mut self, most: usize) {
        if self.cached_bytes() > most {
            self.arena = None;
        }
    }

    /// Ends a call.
    pub fn trim(&mut self, device: &dyn Device) {
        self.shed(device.card().total_bytes / tuning::CACHED_SHARE);
        self.staging.trim();
    }
}
