//! The open cards of one call.

use std::sync::{Arc, MutexGuard};

use super::buffers::Buffers;
use super::devices::{DeviceContext, OpenDevices};
use super::lanes::{Turn, Usage};
use super::residents::Residents;
use crate::backend::{Card, Device, Library};
use crate::error::{Error, ErrorKind, Result};
use crate::os::threads::lock;
use crate::planner::{CardBudget, Launch, Profile};
use crate::settings::{Limit, Settings};

pub struct DeviceSet {
    /// A turn at each card, once it has waited for them.
    turns: Vec<Turn>,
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
        Ok(Self { turns: Vec::new(), contexts, launch, sharers, left_out })
    }

    /// Waits until it has every card to itself. All calls ask in one order, so none can block another.
    pub fn alone(mut self) -> Self {
        self.turns.clear();
        let mut order: Vec<_> =
            self.contexts.iter().map(|(context, ..)| context).enumerate().collect();
        order.sort_by_key(|(_, context)| context.device.card().index);
        let mut turns: Vec<_> =
            order.into_iter().map(|(place, context)| (place, context.lanes.alone())).collect();
        turns.sort_by_key(|turn| turn.0);
        self.turns = turns.into_iter().map(|turn| turn.1).collect();
        self
    }

    /// Whether it is one worker, on a card that is not divided among ranks.
    pub fn may_share(&self, settings: &Settings) -> bool {
        matches!(self.contexts[..], [(_, 1, _)])
            && (self.sharers == 1 || settings.memory_limit != Limit::Auto)
    }

    /// Waits for a lane of its one card. It opens another if that fits with so many `bytes` of arrays.
    pub fn beside(mut self, devices: &OpenDevices, settings: &Settings, bytes: usize) -> Self {
        let context = &self.contexts[0].0;
        let turn = context.lanes.beside(|Usage { lanes, arenas }| {
            let usage = Usage { lanes: lanes + 1, arenas: arenas.saturating_add(bytes) };
            let is_possible =
                self.has_room(settings, usage, bytes.saturating_add(self.lane_overhead()));
            is_possible.then(|| devices.platform.open(context.device.card().index).ok())?
        });
        self.turns = vec![turn];
        self
    }

    /// Its turn at the first card.
    pub fn turn(&self) -> &Turn {
        &self.turns[0]
    }

    /// Counts an arena of so many `bytes` in place of the `cached` one, if that fits beside the other lanes.
    pub fn reserve(&self, settings: &Settings, bytes: usize, cached: usize) -> bool {
        let unloaded = self.lane_overhead().saturating_sub(self.turn().lane.device.overhead());
        let new = if bytes > cached { (bytes - cached).saturating_add(unloaded) } else { 0 };
        self.turn().reserve(bytes.max(cached), |usage| self.has_room(settings, usage, new))
    }

    /// The most that one lane's libraries may take.
    fn lane_overhead(&self) -> usize {
        let [solver, fft] =
            Library::ALL.map(|library| self.contexts[0].0.device.overheads(library)[1]);
        solver.max(fft)
    }

    /// Whether the limit allows this `usage` of the first card, and the `new` bytes among it are free.
    fn has_room(&self, settings: &Settings, usage: Usage, new: usize) -> bool {
        let (context, _, profile) = &self.contexts[0];
        let budget = CardBudget::new(&*context.device, *profile, 1, 1, settings.memory_limit, 0);
        let all = usage
            .arenas
            .saturating_add(usage.lanes * self.lane_overhead() + context.residents.bytes());
        budget.limit.is_none_or(|limit| all <= limit)
            && (new == 0 || budget.free_bytes().is_ok_and(|free| new <= free))
    }

    /// Those of its lanes.
    pub fn devices(&self) -> impl Iterator<Item = &Arc<dyn Device>> {
        self.turns.iter().map(|turn| &turn.lane.device)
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

    /// The buffers of its lanes.
    pub fn lock(&self) -> Vec<MutexGuard<'_, Buffers>> {
        self.turns.iter().map(|turn| lock(&turn.lane.buffers)).collect()
    }

    /// Budgets of only what is held already.
    pub fn held(
        &self,
        settings: &Settings,
        buffers: &[MutexGuard<Buffers>],
    ) -> Vec<CardBudget<'_>> {
        let (sharers, limit) = (self.sharers, settings.memory_limit);
        let cards = self.contexts.iter().zip(self.devices()).zip(buffers);
        cards
            .map(|(((context, workers, profile), device), buffers)| {
                CardBudget::new(
                    &**device,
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
