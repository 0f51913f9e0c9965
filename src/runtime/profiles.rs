//! Which profile a card gets: its own, a named card's, or one that was saved.

use std::path::PathBuf;
use std::sync::Arc;

use super::state::Runtime;
use crate::backend::Card;
use crate::backend::cuda::command;
use crate::planner::{HostRates, Profile, SavedProfile};
use crate::settings::Speeds;

impl Runtime {
    /// What the planner assumes of `card`.
    pub fn profile(&self, card: &Card) -> Profile {
        let own = Profile::of(card, HostRates::default());
        match (&self.settings.profile, self.saved_profile()) {
            (Speeds::Named(model), _) => Profile { host: self.host_rates(), ..own.like(model) },
            (_, None) => own,
            (_, Some(saved)) => match saved.cards.get(&card.name) {
                Some(&rates) => Profile { card: rates, host: saved.host, is_measured: true, ..own },
                None => {
                    let names: Vec<_> = saved.cards.keys().collect();
                    let why = format!("it is for the cards {names:?}, and not for {card}");
                    self.set_aside(&why, "Run");
                    own
                }
            },
        }
    }

    /// What it assumes of the host.
    pub fn host_rates(&self) -> HostRates {
        self.saved_profile().map_or_else(HostRates::default, |saved| saved.host)
    }

    /// The file of the saved profile that the options mean.
    pub fn profile_path(&self) -> Option<PathBuf> {
        match &self.settings.profile {
            Speeds::File(path) => Some(path.clone()),
            Speeds::Unmeasured => None,
            _ => self.process.default_profile().cloned(),
        }
    }

    /// A file is read once, so that a program's choices do not change as it runs.
    fn saved_profile(&self) -> Option<Arc<SavedProfile>> {
        let path = self.profile_path()?;
        self.process.saved_profile(&path, || {
            let is_expected = matches!(self.settings.profile, Speeds::File(_)) || path.exists();
            let remedy =
                if path.exists() { "Move it away or name another, and run" } else { "Run" };
            is_expected.then(|| {
                SavedProfile::read(&path).map_err(|why| self.set_aside(&why, remedy)).ok()
            })?
        })
    }

    fn set_aside(&self, why: &str, remedy: &str) {
        let path = self.profile_path().unwrap_or_default();
        let message = format!(
            "the profile {path:?} is set aside, because {why}. {remedy} `{} tune` to measure this machine.",
            command()
        );
        self.notice(&message, &message);
    }
}
