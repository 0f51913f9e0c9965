//! The options, each of which is also an environment variable.

mod cards;
mod values;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

pub use cards::Specification;
pub use values::{
    Backend, CardName, Devices, Getrf, Keyword, Limit, Log, Products, Speeds, size_from,
};
use values::{BlockSize, Oversubscribe, Refine};

use crate::error::{ErrorKind, Result};

const PREFIX: &str = "GPU_SOLVE_";
const NAMES: [&str; 11] = [
    "backend",
    "device",
    "getrf",
    "memory_limit",
    "block_size",
    "refine",
    "products",
    "profile",
    "oversubscribe",
    "cuda_path",
    "log",
];

/// Who takes a call that a GPU does not. It is no option: standing in for LAPACK changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fallback {
    /// The CPU under `backend=auto`, and otherwise nobody.
    #[default]
    ByBackend,
    /// The CPU, whatever `backend` says.
    Always,
    /// The caller, unless `backend=cpu` or the GPU has written some results.
    ToCaller,
}

/// The value of every option.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub backend: Backend,
    pub device: Devices,
    pub getrf: Getrf,
    pub memory_limit: Limit,
    pub block_size: BlockSize,
    pub refine: Refine,
    pub products: Products,
    pub profile: Speeds,
    pub oversubscribe: Oversubscribe,
    pub cuda_path: Option<PathBuf>,
    pub log: Log,
    pub fallback: Fallback,
    /// Options whose variable holds a bad value, with the complaint, until a call sets them.
    rejected: Vec<(&'static str, String)>,
}

impl Settings {
    /// The defaults, overridden by `GPU_SOLVE_*`. An empty variable counts as unset.
    pub fn from_environment() -> Self {
        let mut settings = Self::default();
        for name in NAMES {
            let value = std::env::var_os(variable_of(name)).filter(|value| !trim(value).is_empty());
            if let Some(Err(complaint)) = value.map(|value| settings.assign(name, &value)) {
                settings.rejected.push((name, format!("{} {complaint}", variable_of(name))));
            }
        }
        settings
    }

    /// Fails while a bad environment variable is still in force.
    pub fn check(&self) -> Result<()> {
        self.rejected
            .first()
            .map_or(Ok(()), |(_, complaint)| Err(ErrorKind::BadSetting.because(complaint)))
    }

    /// Sets one option. A bad value changes nothing.
    pub fn set(&mut self, name: &str, value: &OsStr) -> Result<()> {
        let name = canonical(name)?;
        self.assign(name, value).map_err(|complaint| {
            ErrorKind::BadSetting.because(format!("the option {name} {complaint}"))
        })?;
        self.rejected.retain(|(rejected, _)| *rejected != name);
        Ok(())
    }

    /// One option's value, spelled so that `set` accepts it.
    pub fn get(&self, name: &str) -> Result<OsString> {
        let name = canonical(name)?;
        if let Some((_, complaint)) = self.rejected.iter().find(|(rejected, _)| *rejected == name) {
            return Err(ErrorKind::BadSetting.because(complaint));
        }
        Ok(match name {
            "backend" => self.backend.to_string().into(),
            "device" => self.device.to_string().into(),
            "getrf" => self.getrf.word().into(),
            "memory_limit" => self.memory_limit.to_string().into(),
            "block_size" => self.block_size.to_string().into(),
            "refine" => self.refine.word().into(),
            "products" => self.products.word().into(),
            "profile" => self.profile.value(),
            "oversubscribe" => self.oversubscribe.word().into(),
            "log" => self.log.word().into(),
            _ => self.cuda_path.clone().unwrap_or_default().into(),
        })
    }

    /// Whether the CPU may finish what a GPU began.
    pub fn may_fall_back(&self) -> bool {
        self.backend == Backend::Auto || self.fallback != Fallback::ByBackend
    }

    /// Whether a solve in double precision may refine single-precision factors.
    pub fn may_refine(&self) -> bool {
        self.refine == Refine::Auto && self.getrf != Getrf::Legacy
    }

    /// Whether managed memory may exceed the card's.
    pub fn may_oversubscribe(&self) -> bool {
        self.oversubscribe == Oversubscribe::On
    }

    fn assign(&mut self, name: &str, value: &OsStr) -> std::result::Result<(), String> {
        let is_default = |value: &OsStr| {
            ["default", "automatic"].iter().any(|word| value.eq_ignore_ascii_case(word))
        };
        let value = Some(trim(value)).filter(|value| !is_default(value)).unwrap_or("auto".as_ref());
        let text = value.to_string_lossy().to_lowercase();
        match name {
            "backend" => text.parse().map(|value| self.backend = value),
            "device" => text.parse().map(|value| self.device = value),
            "getrf" => Keyword::parse(&text).map(|value| self.getrf = value),
            "memory_limit" => text.parse().map(|value| self.memory_limit = value),
            "block_size" => text.parse().map(|value| self.block_size = value),
            "refine" => Keyword::parse(&text).map(|value| self.refine = value),
            "products" => Keyword::parse(&text).map(|value| self.products = value),
            "profile" => Speeds::parse(value).map(|value| self.profile = value),
            "oversubscribe" => Keyword::parse(&text).map(|value| self.oversubscribe = value),
            "log" => Keyword::parse(&text).map(|value| self.log = value),
            _ => values::path(value).map(|value| self.cuda_path = value),
        }
        .map_err(|remedy| format!("cannot be {value:?}: {remedy}."))
    }
}

/// A warning for each variable that looks like a misspelt option. Others, such as
/// `GPU_SOLVE_ROOT`, belong to the user.
pub fn misspelt_variables() -> Vec<String> {
    let warning = |(typed, _): (OsString, OsString)| {
        let typed =
            typed.into_string().ok().filter(|typed| typed.to_uppercase().starts_with(PREFIX))?;
        let distance = |meant: &String| strsim::damerau_levenshtein(&typed.to_uppercase(), meant);
        let meant = NAMES.map(variable_of).into_iter().min_by_key(distance)?;
        let allowed = (meant.len() - PREFIX.len()) / 3;
        (meant != typed && distance(&meant) <= allowed)
            .then(|| format!("the variable {typed:?} is ignored. Did you mean {meant}?"))
    };
    std::env::vars_os().filter_map(warning).collect()
}

/// The environment variable of the option that a user calls `name`.
pub fn variable(name: &str) -> Result<String> {
    canonical(name).map(variable_of)
}

fn variable_of(name: &str) -> String {
    format!("{PREFIX}{}", name.to_uppercase())
}

fn canonical(name: &str) -> Result<&'static str> {
    let wanted = name.trim().to_uppercase().replace(['-', ' '], "_");
    let wanted = wanted.strip_prefix(PREFIX).unwrap_or(&wanted);
    NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(wanted)).ok_or_else(|| {
        ErrorKind::BadSetting.because(format!(
            "there is no option {:?}. The options are {}.",
            name.trim(),
            NAMES.join(", ")
        ))
    })
}

/// Without the blanks around it, or the quotes that `set` on Windows and a container's file of
/// variables leave in.
fn trim(value: &OsStr) -> &OsStr {
    const QUOTES: [[&str; 2]; 4] = [["\"", "\""], ["'", "'"], ["“", "”"], ["‘", "’"]];
    let bytes = value.as_encoded_bytes().trim_ascii();
    let inner = QUOTES.iter().find_map(|[opening, closing]| {
        bytes.strip_prefix(opening.as_bytes())?.strip_suffix(closing.as_bytes())
    });
    // SAFETY: only whole UTF-8 characters are cut, which leaves valid encoded bytes everywhere.
    unsafe { OsStr::from_encoded_bytes_unchecked(inner.unwrap_or(bytes).trim_ascii()) }
}
