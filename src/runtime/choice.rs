//! Which cards a call gets, when some have no libraries or cannot be opened.

use std::sync::Arc;

use super::device_set::{DeviceSet, crowded, is_unavailable};
use super::devices::{DeviceContext, OpenDevices};
use super::state::Runtime;
use crate::backend::Card;
use crate::error::{ErrorKind, Result};
use crate::os::threads::lock;
use crate::planner::{self, Job};
use crate::report::Choice;
use crate::settings::Backend;

impl Runtime {
    /// Opens the cards for a call whose arrays are on the card `holder`, or on none.
    pub fn open_cards(
        &self,
        devices: &OpenDevices,
        holder: Option<usize>,
        open: fn(&OpenDevices, usize) -> Result<Arc<DeviceContext>>,
    ) -> Result<DeviceSet> {
        self.first_choice(devices, holder, |cards| {
            DeviceSet::new(
                devices,
                &self.with_libraries(devices, cards)?,
                |card| self.profile(card),
                open,
            )
        })
    }

    /// Whether the CPU would finish a `job` on host arrays before the cards that it would go to. It opens none.
    pub fn is_cpu_quicker(&self, devices: &OpenDevices, job: Job) -> bool {
        self.saving(devices, job).is_some_and(|seconds| seconds < 0.0)
    }

    /// The seconds that those cards would save once they are open, if there are any cards.
    fn saving(&self, devices: &OpenDevices, job: Job) -> Option<f64> {
        let cards = planner::cards(&*devices.platform, None, &self.settings.device).ok()?;
        let profile = self.profile(cards[0]);
        Some(job.cpu_seconds(profile.host) - job.gpu_seconds(&cards, profile, &self.settings))
    }

    /// Why a `job` on host arrays should stay on the CPU, if it should. Until a card is open, such jobs add
    /// up their estimated times, and the one with which they would have repaid the opening goes to it.
    pub(super) fn reason_for_cpu(&self, devices: &OpenDevices, job: Job) -> Option<Choice> {
        if job.is_small() {
            return Some(Choice::TooSmall);
        }
        let defers = |seconds: f64| {
            let (opening, mut deferred) =
                (devices.platform.opening_seconds(), lock(&devices.deferred));
            // A program that has a current card has paid most of that already.
            let is_early =
                *deferred + seconds < opening && devices.platform.current_card().is_none();
            is_early.then(|| *deferred += seconds).map(|()| Choice::NotWorthOpening)
        };
        // Even asking the driver about its cards takes a good part of the time.
        defers(job.cpu_seconds(self.host_rates())).or_else(|| match self.saving(devices, job)? {
            ..0.0 => Some(Choice::CpuIsQuicker),
            saving => defers(saving),
        })
    }

    /// Opens the card for the caller's own allocations, which need no libraries.
    pub fn card_for_memory<'a>(&self, devices: &'a OpenDevices) -> Result<&'a Card> {
        self.first_choice(devices, None, |cards| devices.context(cards[0].index).map(|_| cards[0]))
    }

    /// The cards that a large problem would go to, or none for the CPU. Only a card that another
    /// process may have to itself is opened to find out.
    pub fn cards_for_large<'a>(&self, devices: &'a OpenDevices) -> Result<Vec<&'a Card>> {
        let try_out = |card: &Card| match card.exclusive || devices.has_refused(card.index) {
            true => devices.visit(card.index).map(drop).map_err(|error| crowded(card, error)),
            false => Ok(()),
        };
        let usable = |cards| self.passing(self.with_libraries(devices, cards)?, try_out);
        Ok(self.unless_on_cpu(|| self.first_choice(devices, None, usable))?.unwrap_or_default())
    }

    /// What `on_gpus` gives, unless the options or the want of a GPU send a large problem to the CPU.
    pub fn unless_on_cpu<R>(&self, on_gpus: impl FnOnce() -> Result<R>) -> Result<Option<R>> {
        self.settings.check()?;
        let backend = self.settings.backend;
        match (backend != Backend::Cpu).then(on_gpus).transpose() {
            Err(error) if backend == Backend::Auto && error.kind() == ErrorKind::NoDevice => {
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// What `take` makes of the first choice of cards that it can use. A card that has refused to open
    /// comes last, so that a program stays on the one that stood in for it.
    fn first_choice<'a, R>(
        &self,
        devices: &'a OpenDevices,
        holder: Option<usize>,
        take: impl Fn(Vec<&'a Card>) -> Result<R>,
    ) -> Result<R> {
        let mut choices = planner::choices(&*devices.platform, holder, &self.settings.device)?;
        choices.sort_by_cached_key(|cards| devices.has_refused(cards[0].index));
        let mut failures = Vec::new();
        for cards in choices {
            let first = cards[0];
            match take(cards) {
                Err(error) if is_unavailable(&error) => failures.push((first, error)),
                outcome => {
                    failures.iter().for_each(|(card, why)| self.leave_out(card, why));
                    return outcome;
                }
            }
        }
        Err(failures.swap_remove(0).1)
    }

    /// Those of `cards` whose libraries can be loaded.
    fn with_libraries<'a>(
        &self,
        devices: &OpenDevices,
        cards: Vec<&'a Card>,
    ) -> Result<Vec<&'a Card>> {
        self.passing(cards, |card| {
            let libraries =
                devices.platform.libraries(card.index, self.settings.cuda_path.as_deref())?;
            for why in &libraries.passed_over {
                self.notice(why, &format!("{why}. Using {} instead.", libraries.found));
            }
            Ok(())
        })
    }

    /// Leaves out each of `cards` that fails a `test`, unless all do.
    fn passing<'a>(
        &self,
        mut cards: Vec<&'a Card>,
        test: impl Fn(&Card) -> Result<()>,
    ) -> Result<Vec<&'a Card>> {
        let mut failures = Vec::new();
        cards.retain(|&card| test(card).map_err(|error| failures.push((card, error))).is_ok());
        if cards.is_empty() {
            return Err(failures.swap_remove(0).1);
        }
        failures.iter().for_each(|(card, why)| self.leave_out(card, why));
        Ok(cards)
    }
}
