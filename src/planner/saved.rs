//! The file in which `gpu-solve tune` saves what it measured. Every later release must read it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::profile::HostRates;
use crate::backend::Rates;

const VERSION: u32 = 1;

/// A saved profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedProfile {
    version: u32,
    /// The host's rates.
    pub host: HostRates,
    /// Those of each model of card, by the driver's name for it.
    pub cards: BTreeMap<String, Rates>,
}

/// What every version begins with.
#[derive(Deserialize)]
struct Heading {
    version: u32,
}

impl SavedProfile {
    /// One with no cards.
    pub fn new(host: HostRates) -> Self {
        Self { version: VERSION, host, cards: BTreeMap::new() }
    }

    /// The file that `profile=auto` means, unless the user has no home folder.
    pub fn default_path() -> Option<PathBuf> {
        Some(dirs::config_dir()?.join("gpu_solve").join("profile.json"))
    }

    /// Reads one, or says what is wrong with the file.
    pub fn read(path: &Path) -> Result<Self, String> {
        const MOST_BYTES: u64 = 1 << 20;
        let unreadable = |why| format!("it cannot be read ({why})");
        let file = path.metadata().map_err(unreadable)?;
        if !file.is_file() || file.len() > MOST_BYTES {
            return Err("it is not a file of 1 MiB or less".to_owned());
        }
        Self::parse(&std::fs::read_to_string(path).map_err(unreadable)?)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (text, damaged) =
            (text.trim_start_matches('\u{feff}'), |why| format!("it is damaged ({why})"));
        let Heading { version } = serde_json::from_str(text).map_err(damaged)?;
        if version != VERSION {
            return Err(format!("it has version {version}, and this release reads only {VERSION}"));
        }
        let saved: Self = serde_json::from_str(text).map_err(damaged)?;
        let is_possible = |&(mut card): &Rates| {
            card.fp16 >= 0.0 && card.each()[1..].iter().all(|rate| **rate > 0.0)
        };
        match saved.host.fp64.min(saved.host.memory) > 0.0 && saved.cards.values().all(is_possible)
        {
            true => Ok(saved),
            false => Err("it is damaged (a rate is not above zero)".to_owned()),
        }
    }
}
