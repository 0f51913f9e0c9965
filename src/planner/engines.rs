//! The engines of a routine that has one executor.

use super::int8::Int8;
use super::profile::Profile;
use super::{products, tuning};
use crate::backend::{Card, Kernels, Operands};
use crate::matrix::Shape;
use crate::settings::{Getrf, Products, Settings};

/// A product like those in which a routine spends its time.
#[derive(Clone, Copy, Debug)]
pub struct TypicalProduct {
    pub c: Shape,
    pub terms: usize,
    /// The matrix that the engines' workspace is a share of.
    pub largest: Shape,
    /// Whether the split engines may take it.
    pub may_split: bool,
}

#[derive(Clone, Copy)]
pub enum Engines {
    Int8(Int8),
    /// With their workspace.
    Splits(usize),
}

impl Engines {
    /// The size of their workspace.
    pub fn bytes(self) -> usize {
        match self {
            Self::Int8(int8) => int8.bytes,
            Self::Splits(bytes) => bytes,
        }
    }

    pub fn kernels(self) -> Vec<Kernels> {
        let Self::Int8(int8) = self else { return vec![Kernels::GemmEngines] };
        let splits = int8.falls_to_splits.then_some(Kernels::GemmEngines);
        int8.kernels().iter().copied().chain(splits).collect()
    }
}

impl TypicalProduct {
    /// That of a routine which goes through `a` in blocks of this `width`.
    pub fn in_blocks(a: Shape, width: usize) -> Self {
        let c = Shape { columns: a.columns.div_ceil(2), ..a };
        Self { c, terms: width.min(a.order()), largest: a, may_split: false }
    }

    /// The quickest engines on `card` that fit in so much `room`, if any gain, and the seconds that they take.
    pub fn engines(
        self,
        card: &Card,
        profile: Profile,
        settings: &Settings,
        room: usize,
    ) -> Option<(Engines, f64)> {
        let Self { c, terms, largest, may_split } = self;
        if settings.getrf == Getrf::Legacy
            || settings.products == Products::Native
            || c.order() * terms == 0
        {
            return None;
        }
        let part = terms.min(tuning::WIDTHS[0]);
        let bytes = Operands::bytes(Shape { columns: part, ..c }, c.columns);
        let seconds = terms as f64 / part as f64 * products::split(profile.card, c, part);
        let can_split = may_split && c.element.is_single() && card.tensor_cores && bytes <= room;
        let splits = (can_split && seconds < products::native(profile.card, c, terms))
            .then_some((Engines::Splits(bytes), seconds));
        let limit = splits.map_or(f64::INFINITY, |_| tuning::MOST_INT8_OVER_SPLITS * seconds);
        let choices = Int8::choices(&[card], profile, settings.products, largest).into_iter();
        let int8 = choices
            .map(|int8| if may_split { int8 } else { int8.alone() })
            .find(|int8| int8.bytes <= room && int8.repays(c, terms))
            .and_then(|int8| Some((int8, int8.takes(c, terms)?)))
            .filter(|&(int8, seconds)| int8.is_asked || seconds < limit);
        int8.map(|(int8, seconds)| (Engines::Int8(int8), seconds)).or(splits)
    }

    /// The seconds for so many `operations` in such products, with all the room that they want.
    pub fn seconds(
        self,
        card: &Card,
        profile: Profile,
        settings: &Settings,
        operations: f64,
    ) -> f64 {
        let own = 2.0 * self.c.rows as f64 * self.c.columns as f64 * self.terms as f64;
        self.engines(card, profile, settings, usize::MAX)
            .map_or(operations / profile.card.native(self.c.element), |(_, each)| {
                operations / own * each
            })
    }
}
