//! The open cards of one call.

use std::sync::{Arc, MutexGuard};

use super::devices::{Buffers, DeviceContext, OpenDevices};
use super::residents::Residents;
use crate::backend::{Card, Device};
use crate::error::{Error, ErrorKind, Result};
use crate::os::threads::lock;
use crate::planner::{CardBudget, Launch, Profile};
use crate::settings::Settings;

pub struct DeviceSet {
    /// Each card's context, number of workers and profile, in the order in which they were first named.
    contexts: Vec<(Arc<DeviceContext>, usize, Profile)>,
    pub launch: Option<Launch>,
    /// The ranks that use each card.
    pub sharers: usize,
    /// Cards that were too full or busy to open, when others were not.
    pub left_out: Vec<(Card, Error)>,
}

/// Gives the driver's own lack of memory a place and a remedy.
pub fn crowded(card: &Card, error: Error) -> Error {
    match error.kind() {
        ErrorKind::OutOfMemory => ErrorKind::OutOfMemory.because(format!(
            "{card} is too full: {error} Close other programs that use it, or set backend=cpu."
        )),
        _ => error,
    }
}

/// Whether another card might do what one could not.
pub fn is_unavailable(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::NoDevice)
}

impl DeviceSet {
    /// Opens each of `cards`, of which there is at least one.
    pub fn new(
        devices: &OpenDevices,
        cards: &[&Card],
        profile: impl Fn(&Card) -> Profile,
        open: fn(&OpenDevices, usize) -> Result<Arc<DeviceContext>>,
    ) -> Result<Self> {
        let (mut seen, mut contexts, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for &card in cards {
            if seen.contains(&card.index) {
                continue;
            }
            seen.push(card.index);
            let workers = cards.iter().filter(|other| other.index == card.index).count();
            match open(devices, card.index).map_err(|error| crowded(card, error)) {
                Ok(context) => contexts.push((context, workers, profile(card))),
                Err(error) if is_unavailable(&error) => {
                    left_out.push((card.clone(), error));
                }
                Err(error) => return Err(error),
            }
        }
        if contexts.is_empty() {
            return Err(left_out.swap_remove(0).1);
        }
        let (visible, launch) = (devices.platform.cards()?.len(), Launch::detect());
        let sharers = launch.map_or(1, |launch| launch.sharers(&seen, visible));
        Ok(Self { contexts, launch, sharers, left_out })
    }

    pub fn devices(&self) -> impl Iterator<Item = &Arc<dyn Device>> {
        self.contexts.iter().map(|(context, ..)| &context.device)
    }

    /// The kept matrices on a `card`, which is counted as in [`DeviceSet::devices`].
    pub fn residents(&self, card: usize) -> &Arc<Residents> {
        &self.contexts[card].0.residents
    }

    /// The card of each worker.
    pub fn cards(&self) -> Vec<&Card> {
        let cards =
            self.contexts.iter().map(|(context, workers, _)| (context.device.card(), *workers));
        cards.flat_map(|(card, workers)| std::iter::repeat_n(card, workers)).collect()
    }

    /// Waits for its turn at every card. All calls ask in one order, so none can block another.
    pub fn lock(&self) -> Vec<MutexGuard<'_, Buffers>> {
        let mut order: Vec<_> =
            self.contexts.iter().map(|(context, ..)| context).enumerate().collect();
        order.sort_by_key(|(_, context)| context.device.card().index);
        let mut guards: Vec<_> =
            order.into_iter().map(|(place, context)| (place, lock(&context.buffers))).collect();
        guards.sort_by_key(|guard| guard.0);
        guards.into_iter().map(|guard| guard.1).collect()
    }

    /// Budgets of only what is held already.
    pub fn held(
        &self,
        settings: &Settings,
        buffers: &[MutexGuard<Buffers>],
    ) -> Vec<CardBudget<'_>> {
        let (sharers, limit) = (self.sharers, settings.memory_limit);
        let cards = self.contexts.iter().zip(buffers);
        cards
            .map(|((context, workers, profile), buffers)| {
                CardBudget::new(
                    &*context.device,
                    *profile,
                    *workers,
                    sharers,
                    limit,
                    buffers.cached_bytes(),
                )
                .beside(context.residents.bytes())
            })
            .collect()
    }

    /// What a call may take of each card now, if it `evicts` idle kept matrices or does not.
    pub fn budgets(
        &self,
        settings: &Settings,
        buffers: &[MutexGuard<Buffers>],
        evicts: bool,
    ) -> Result<Vec<CardBudget<'_>>> {
        let idle = |card| if evicts { self.residents(card).idle_bytes() } else { 0 };
        self.held(settings, buffers)
            .into_iter()
            .enumerate()
            .map(|(card, held)| held.evicting(idle(card)).with_free_memory())
            .collect()
    }
}

/// Such as "GPU 0 (NVIDIA T4)", or "GPUs 0, 1 (NVIDIA T4)".
pub fn describe(cards: &[&Card]) -> String {
    if let [card] = cards {
        return card.to_string();
    }
    let indices: Vec<_> = cards.iter().map(|card| card.index.to_string()).collect();
    let mut names: Vec<_> = cards.iter().map(|card| card.name.as_str()).collect();
    names.dedup();
    format!("GPUs {} ({})", indices.join(", "), names.join(", "))
}
