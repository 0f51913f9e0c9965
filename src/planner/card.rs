//! Which cards take a call.

use super::launch::Launch;
use crate::backend::{Card, Platform};
use crate::error::{ErrorKind, Result};
use crate::settings::{CardName, Devices};

/// The first of: the card that `holds` the arrays, the `device` option, the caller's current card,
/// the launcher's local rank, and the first card. Only the option can name several, or one twice.
pub fn cards<'a>(
    platform: &'a dyn Platform,
    holds: Option<usize>,
    option: &Devices,
) -> Result<Vec<&'a Card>> {
    let cards = platform.cards()?;
    match (holds, option) {
        (Some(index), _) => Ok(vec![named(cards, &CardName::Index(index))?]),
        (None, Devices::All) => Ok(cards.iter().collect()),
        (None, Devices::List(names)) => names.iter().map(|name| named(cards, name)).collect(),
        (None, Devices::Auto) => {
            let index = platform.current_card().or_else(|| Some(Launch::detect()?.rank));
            Ok(vec![&cards[index.unwrap_or(0) % cards.len()]])
        }
    }
}

/// What a call may take, best first. Where nobody has chosen a card, any other may stand in for the
/// one that [`cards`] gives.
pub fn choices<'a>(
    platform: &'a dyn Platform,
    holds: Option<usize>,
    option: &Devices,
) -> Result<Vec<Vec<&'a Card>>> {
    let (best, all) = (cards(platform, holds, option)?, platform.cards()?);
    if holds.is_some() || *option != Devices::Auto || platform.current_card().is_some() {
        return Ok(vec![best]);
    }
    Ok(all.iter().cycle().skip(best[0].index).take(all.len()).map(|card| vec![card]).collect())
}

/// The first card that `option` leads to.
pub fn card<'a>(platform: &'a dyn Platform, option: &Devices) -> Result<&'a Card> {
    Ok(cards(platform, None, option)?[0])
}

fn named<'a>(cards: &'a [Card], name: &CardName) -> Result<&'a Card> {
    let matches = |card: &&Card| match name {
        CardName::Index(index) => card.index == *index,
        CardName::Uuid(start) => card.uuid.starts_with(start),
    };
    let visible = || {
        cards
            .iter()
            .map(|card| format!("{} ({}, GPU-{})", card.index, card.name, card.uuid))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match cards.iter().filter(matches).collect::<Vec<_>>()[..] {
        [card] => Ok(card),
        [] => Err(ErrorKind::NoDevice
            .because(format!("there is no device {name}. Choose from {}.", visible()))),
        _ => Err(ErrorKind::BadSetting.because(format!(
            "device {name} is ambiguous. Give more of the UUID, from {}.",
            visible()
        ))),
    }
}
