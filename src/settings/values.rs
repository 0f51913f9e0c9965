//! The values that options take. Each parses from trimmed lower-case text, or says what to write.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::cards::Specification;
use crate::matrix::MAX_DIMENSION;

type Parsed<T> = Result<T, String>;

/// Whether `text` is one of the words for yes, or for no, in English, a shell or Fortran.
fn truth(text: &str) -> Option<bool> {
    match text.strip_prefix('.').and_then(|inner| inner.strip_suffix('.')).unwrap_or(text) {
        "on" | "1" | "yes" | "y" | "true" | "t" | "enable" | "enabled" => Some(true),
        "off" | "0" | "no" | "n" | "false" | "f" | "disable" | "disabled" | "none" => Some(false),
        _ => None,
    }
}

/// The start of the complaint about a yes or a no, where several values could be meant.
fn ambiguity(text: &str) -> &'static str {
    if truth(text).is_some() {
        "that is ambiguous, since this option is no switch, so "
    } else {
        ""
    }
}

/// A value that is one of a few words.
pub trait Keyword: Copy + Default + PartialEq + 'static {
    /// Each word and its value.
    const WORDS: &[(&str, Self)];
    /// Other words that can mean only one value. `on` and `off` stand for every yes and no.
    const SYNONYMS: &[(&str, Self)];

    /// The word for this value.
    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).expect("every value has a word").0
    }

    /// The value of `text`. `auto` is the default of every option.
    fn parse(text: &str) -> Parsed<Self> {
        let plain = truth(text).map_or(text, |is_on| if is_on { "on" } else { "off" });
        let words = || Self::WORDS.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
        let found = Self::WORDS.iter().chain(Self::SYNONYMS).find(|(word, _)| *word == plain);
        let value = found.map(|(_, value)| *value).or((text == "auto").then(Self::default));
        value.ok_or_else(|| format!("{}write one of {}", ambiguity(text), words()))
    }
}

macro_rules! keywords {
    (
        $(#[$doc:meta])* $name:ident: $default:ident = $first:literal $(, $variant:ident = $word:literal)*
        $(; $($synonym:literal)|+ => $meant:ident)*
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { #[default] #[doc = $first] $default $(, #[doc = $word] $variant)* }

        impl Keyword for $name {
            const WORDS: &[(&str, Self)] = &[($first, Self::$default) $(, ($word, Self::$variant))*];
            const SYNONYMS: &[(&str, Self)] = &[$($(($synonym, Self::$meant),)+)*];
        }
    };
}
keywords!(
    /// Which LU runs on a GPU.
    Getrf: Auto = "auto", Tensor = "tensor", Fast = "fast", Legacy = "legacy";
    "alg_0" | "alg0" => Fast;
    "alg_1" | "alg1" | "minimal" => Legacy
);
keywords!(
    /// What goes to stderr.
    Log: Warn = "warn", Off = "off", Summary = "summary", Calls = "calls";
    "warning" | "warnings" => Warn;
    "quiet" | "silent" | "never" => Off;
    "on" | "call" | "all" | "info" | "verbose" | "debug" | "trace" => Calls
);

impl Log {
    /// Whether it asks for a summary.
    pub fn counts(self) -> bool {
        matches!(self, Self::Summary | Self::Calls)
    }
}

keywords!(
    /// Which engines do large products.
    Products: Auto = "auto", Native = "native", Int8 = "int8"
);
keywords!(Refine: Auto = "auto", Off = "off"; "on" => Auto; "never" => Off);
keywords!(Oversubscribe: Off = "off", On = "on"; "never" => Off);

/// Where the arithmetic runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backend {
    #[default]
    Auto,
    Gpu,
    Cpu,
    Sim {
        count: usize,
        bytes: usize,
    },
}

/// In a simulated machine, or a range of indices.
const MOST_CARDS: usize = 64;

impl FromStr for Backend {
    type Err = String;

    fn from_str(text: &str) -> Parsed<Self> {
        let (word, cards) =
            text.split_once(':').map_or((text, None), |(word, cards)| (word.trim(), Some(cards)));
        match (word, cards) {
            ("auto", None) => Ok(Self::Auto),
            ("gpu", None) => Ok(Self::Gpu),
            ("cpu" | "host", None) => Ok(Self::Cpu),
            ("sim" | "simulator", _) => {
                let cards = cards.unwrap_or("1gib");
                let (count, size) = cards.split_once(['x', '×', '*']).unwrap_or(("1", cards));
                let count =
                    count.trim().parse().ok().filter(|count| (1..=MOST_CARDS).contains(count));
                let count =
                    count.ok_or(format!("simulate 1 to {MOST_CARDS} cards, as in sim:2x64MiB"))?;
                Ok(Self::Sim { count, bytes: size_from(size.trim())? })
            }
            _ => Err(format!(
                "{}write auto, gpu, cpu, or simulated cards such as sim:2x64MiB",
                ambiguity(text)
            )),
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Auto => formatter.write_str("auto"),
            Self::Gpu => formatter.write_str("gpu"),
            Self::Cpu => formatter.write_str("cpu"),
            Self::Sim { count, bytes } => write!(formatter, "sim:{count}x{}", Limit::Bytes(bytes)),
        }
    }
}

/// One card, as a user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardName {
    Index(usize),
    /// The start of a UUID, in lower case and without `GPU-`.
    Uuid(String),
}

/// The `device` option.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Devices {
    #[default]
    Auto,
    All,
    List(Vec<CardName>),
}

impl FromStr for Devices {
    type Err = String;

    fn from_str(text: &str) -> Parsed<Self> {
        let list = text.trim_start_matches(['[', '(']).trim_end_matches([']', ')']);
        let list = list.replace("gpu ", "gpu");
        let names = list.split([',', ';', ' ', '\t']).filter(|name| !name.is_empty());
        match (text, names.map(cards_named).collect::<Option<Vec<_>>>()) {
            ("auto" | "any" | "-1", _) => Ok(Self::Auto),
            ("all", _) => Ok(Self::All),
            (_, Some(list)) if !list.is_empty() => Ok(Self::List(list.concat())),
            _ if text == "cpu" || truth(text) == Some(false) => {
                Err("this option chooses among GPUs. To use none, set backend=cpu".into())
            }
            _ => Err(format!(
                "{}write auto, all, an index from 0, a UUID such as GPU-8f6a21c0, or a list such as 0,1",
                ambiguity(text)
            )),
        }
    }
}

/// The cards of one entry in a list: a UUID, an index such as `1` or `cuda:1`, or a range.
fn cards_named(name: &str) -> Option<Vec<CardName>> {
    let uuid = name
        .strip_prefix("gpu-")
        .or(name.strip_prefix("mig-"))
        .or(Some(name).filter(|name| name.len() == 36));
    if let Some(uuid) = uuid {
        let is_valid = !uuid.is_empty() && uuid.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
        return is_valid.then(|| vec![CardName::Uuid(uuid.into())]);
    }
    let indices = ["cuda:", "gpu:", "gpu"].iter().find_map(|prefix| name.strip_prefix(prefix));
    let indices = indices.unwrap_or(name);
    let (first, last) = indices.split_once('-').unwrap_or((indices, indices));
    let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
    (last.checked_sub(first)? < MOST_CARDS).then(|| (first..=last).map(CardName::Index).collect())
}

impl fmt::Display for CardName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Index(index) => write!(formatter, "{index}"),
            Self::Uuid(uuid) => write!(formatter, "GPU-{uuid}"),
        }
    }
}

impl fmt::Display for Devices {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => formatter.write_str("auto"),
            Self::All => formatter.write_str("all"),
            Self::List(list) => formatter
                .write_str(&list.iter().map(CardName::to_string).collect::<Vec<_>>().join(",")),
        }
    }
}

/// The `memory_limit` option.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Limit {
    #[default]
    Auto,
    Bytes(usize),
    Percent(f64),
}

impl Limit {
    /// The limit on a card of `total` bytes, if there is one.
    pub fn on(self, total: usize) -> Option<usize> {
        match self {
            Self::Auto => None,
            Self::Bytes(bytes) => Some(bytes),
            Self::Percent(percent) => Some((total as f64 * percent / 100.0) as usize),
        }
    }
}

impl FromStr for Limit {
    type Err = String;

    fn from_str(text: &str) -> Parsed<Self> {
        match text.strip_suffix('%').map(number_from).transpose()? {
            Some(percent) if percent <= 100.0 => Ok(Self::Percent(percent)),
            Some(_) => Err("a share of the card is at most 100%".into()),
            None if text == "0" => {
                Err("that is ambiguous: write auto for no limit, or set backend=cpu to use no GPU"
                    .into())
            }
            None if matches!(text, "auto" | "unlimited" | "max") || truth(text) == Some(false) => {
                Ok(Self::Auto)
            }
            None => size_from(text)
                .map(Self::Bytes)
                .map_err(|remedy| format!("{remedy}; or write auto, or a share such as 80%")),
        }
    }
}

const UNITS: [&str; 5] = ["B", "KiB", "MiB", "GiB", "TiB"];

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Auto => formatter.write_str("auto"),
            Self::Percent(percent) => write!(formatter, "{percent}%"),
            Self::Bytes(bytes) => {
                let power = (bytes.trailing_zeros() as usize / 10).min(UNITS.len() - 1);
                write!(formatter, "{}{}", bytes >> (10 * power), UNITS[power])
            }
        }
    }
}

/// A size with a unit, in lower case. GB means GiB, as it does on a card's box.
pub fn size_from(text: &str) -> Parsed<usize> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let value = number_from(number)?;
    let power = match &text[number.len()..] {
        "" => return Err(format!("the unit is missing: write {value}GiB, {value}MiB or {value}B")),
        "b" | "byte" | "bytes" => 0,
        "k" | "kb" | "ki" | "kib" => 1,
        "m" | "mb" | "mi" | "mib" => 2,
        "g" | "gb" | "gi" | "gib" => 3,
        "t" | "tb" | "ti" | "tib" => 4,
        _ => return Err(format!("the units are {}", UNITS.join(", "))),
    };
    let bytes = value * 1024f64.powi(power);
    let possible = (1.0..2f64.powi(60)).contains(&bytes);
    possible
        .then_some(bytes as usize)
        .ok_or("write a size that memory can have, such as 8GiB".into())
}

/// A positive number. A comma is a decimal mark, unless it could be separating thousands.
fn number_from(text: &str) -> Parsed<f64> {
    let text = text.trim();
    if text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3) {
        return Err(format!(
            "the comma is ambiguous: write {} or {}",
            text.replace(',', ""),
            text.replace(',', ".")
        ));
    }
    let value =
        text.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite() && *value > 0.0);
    value.ok_or("write a number above zero and a unit, such as 8GiB".into())
}

/// The `block_size` option: a panel width, or the library's choice.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlockSize(pub Option<usize>);

impl FromStr for BlockSize {
    type Err = String;

    fn from_str(text: &str) -> Parsed<Self> {
        match text.parse() {
            Ok(width @ 1..=MAX_DIMENSION) => Ok(Self(Some(width))),
            _ if text == "auto" => Ok(Self(None)),
            _ => Err(format!(
                "{}write auto, or a whole number from 1 to {MAX_DIMENSION}",
                ambiguity(text)
            )),
        }
    }
}

impl fmt::Display for BlockSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(width) => write!(formatter, "{width}"),
            None => formatter.write_str("auto"),
        }
    }
}

/// The `profile` option: whose speeds the planner assumes.
#[derive(Clone, Debug, Default)]
pub enum Speeds {
    #[default]
    Auto,
    Named(&'static Specification<'static>),
    /// It need not exist, since `gpu-solve tune` may be about to write it.
    File(PathBuf),
    /// As `Auto` with no saved profile, for making one. No option gives it.
    Unmeasured,
}

impl Speeds {
    pub fn parse(value: &OsStr) -> Parsed<Self> {
        let (Some(path), text) = (path(value)?, value.to_string_lossy()) else {
            return Ok(Self::Auto);
        };
        match Specification::named(&text) {
            Ok(card) => Ok(Self::Named(card)),
            Err(_) if text.contains(['.', '/', '\\']) || path.is_file() => Ok(Self::File(path)),
            Err(names) => {
                Err(format!("write auto, a file from `gpu-solve tune`, or one of {names}"))
            }
        }
    }

    pub fn value(&self) -> OsString {
        match self {
            Self::Auto | Self::Unmeasured => "auto".into(),
            Self::Named(card) => card.word().into(),
            Self::File(path) => path.into(),
        }
    }
}

/// A path, unless the value is `auto`. One that does not exist is accepted, since one script may serve
/// both a login node and a GPU node; its user reports it.
pub fn path(value: &OsStr) -> Parsed<Option<PathBuf>> {
    let path = PathBuf::from(value);
    Ok(match path.strip_prefix("~") {
        Ok(rest) => Some(
            std::env::home_dir()
                .ok_or("there is no home folder, so write the full path")?
                .join(rest),
        ),
        Err(_) => Some(path).filter(|_| !value.is_empty() && !value.eq_ignore_ascii_case("auto")),
    })
}
