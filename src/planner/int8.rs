//! What the INT8 engine costs: how a product is cut into tiles, and when that beats the type's own
//! arithmetic.

use super::problem::Problem;
use super::profile;
use super::rates::Rates;
use crate::backend::{Card, Moduli, Residues};
use crate::matrix::{Element, Shape, pieces};
use crate::settings::{Products, Profile, Settings};

/// The INT8 engine as a method has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Int8 {
    pub rates: Rates,
    /// Whether it takes every product that it holds, however slowly.
    pub is_asked: bool,
    /// Its workspace on each worker.
    pub bytes: usize,
    /// The most operations in one tile, which a display limits.
    most_operations: f64,
}

/// The sizes of a product's tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub rows: usize,
    pub columns: usize,
    pub terms: usize,
}

impl Tiling {
    /// The bytes of L's residues, of U's, and of their products.
    pub fn sizes(self, moduli: Moduli) -> [usize; 3] {
        let Self { rows, columns, terms } = self;
        [rows * terms, columns * terms, rows * columns * size_of::<i32>()]
            .map(|bytes| bytes * moduli.planes())
    }
}

impl Int8 {
    /// The engine for a `problem` on all of `cards`, with each size of workspace, largest first.
    /// There is none if the options or a card rule it out.
    pub fn choices(cards: &[&Card], settings: &Settings, problem: Problem) -> Vec<Self> {
        let is_asked = settings.products == Products::Int8;
        // Its kernels and its model have yet to run on a GPU, so no default takes it.
        let may_choose = settings.products == Products::Auto && settings.profile != Profile::Auto;
        let is_wanted = is_asked || (may_choose && !problem.a.element.is_single());
        if !is_wanted || !cards.iter().all(|card| card.has_int8()) {
            return Vec::new();
        }
        // INT8 is at least four times as quick as FP32.
        let most_operations = cards
            .iter()
            .map(|card| 4.0 * card.most_operations(Element::S))
            .fold(f64::INFINITY, f64::min);
        let (rates, least) = (
            Rates::new(cards[0], settings.profile),
            if is_asked { profile::LEAST_INT8_BYTES } else { 0 },
        );
        let bytes = profile::INT8_SHARES.map(|share| {
            (problem.a.packed_bytes() / cards.len() / share).clamp(least, profile::MOST_INT8_BYTES)
        });
        let mut choices =
            bytes.map(|bytes| Self { rates, is_asked, bytes, most_operations }).to_vec();
        choices.dedup();
        choices
    }

    /// Whether it gains on a factorisation by so many `workers` in panels of this `width`. It keeps the
    /// panels from overlapping other work, and its updates must make up for that.
    pub fn pays(self, Problem { a, pattern, .. }: Problem, width: usize, workers: usize) -> bool {
        let saving = |end: usize| {
            let c = Shape::new(a.element, a.rows - end, a.columns - end);
            self.best(c, width, Moduli::typical(a.element), self.bytes)
                .map_or(0.0, |(_, saving)| saving.max(0.0))
        };
        // Each of these panels stands for some that follow it.
        let stride = a.order().div_ceil(16 * width);
        let ends =
            pieces(0..a.order(), stride * width).map(|run| (run.start + run.end + width) / 2);
        let saved: f64 = ends.filter(|&end| end < a.order()).map(saving).sum();
        let saved = saved * stride as f64 / if pattern.half.is_some() { 2.0 } else { 1.0 };
        self.is_asked
            || saved / workers as f64 > a.order() as f64 * profile::OVERLAP_SECONDS_PER_COLUMN
    }

    /// The tiles, in so many `bytes`, for a product of so many `terms` that is subtracted from `c`.
    /// There are none if they do not fit, or the type's own arithmetic is quicker.
    pub fn tiling(self, c: Shape, terms: usize, moduli: Moduli, bytes: usize) -> Option<Tiling> {
        // Most products are too small, and need no search.
        if !self.is_asked && self.native_seconds(c, terms) < profile::INT8_PRODUCT_SECONDS {
            return None;
        }
        let (tiling, saving) = self.best(c, terms, moduli, bytes)?;
        (self.is_asked || saving > 0.0).then_some(tiling)
    }

    fn native_seconds(self, c: Shape, terms: usize) -> f64 {
        let rate =
            profile::NATIVE_EFFICIENCY * self.rates.native[usize::from(!c.element.is_single())];
        2.0 * c.rows as f64 * c.columns as f64 * (terms * c.element.flop_weight()) as f64 / rate
    }

    /// The quickest tiling that fits, and the seconds that it saves.
    fn best(
        self,
        c: Shape,
        all_terms: usize,
        moduli: Moduli,
        bytes: usize,
    ) -> Option<(Tiling, f64)> {
        // Even pieces of `length`, of which there are at least so many.
        let piece = |length: usize, count: usize, unit: usize| {
            length.div_ceil(count).next_multiple_of(unit)
        };
        let unit = |length: usize| {
            if length >= 2 * profile::INT8_TILE { profile::INT8_TILE } else { Residues::LINE_UNIT }
        };
        let counts = |length: usize, least: usize, most: usize| {
            let more =
                move |&count: &usize| (length > least * count).then(|| count + count.div_ceil(3));
            std::iter::successors(Some(length.div_ceil(most).max(1)), more)
        };
        let (room, mut best) = (bytes / moduli.planes(), None::<(Tiling, f64)>);
        for passes in counts(all_terms, Residues::TERM_UNIT, profile::MOST_INT8_TERMS) {
            let terms = piece(all_terms, passes, Residues::TERM_UNIT);
            for strips in counts(c.columns, Residues::LINE_UNIT, profile::MOST_INT8_LINES) {
                let columns = piece(c.columns, strips, unit(c.columns / strips));
                let short = self.most_operations / (2 * moduli.planes() * columns * terms) as f64;
                let most =
                    room.saturating_sub(columns * terms) / (terms + size_of::<i32>() * columns);
                let most = most.min(short as usize).min(profile::MOST_INT8_LINES);
                let Some(count) = (most >= Residues::LINE_UNIT)
                    .then(|| c.rows.div_ceil(most / unit(most) * unit(most)))
                else {
                    continue;
                };
                let tiling =
                    Tiling { rows: piece(c.rows, count.max(1), unit(most)), columns, terms };
                let seconds = self.seconds(c, all_terms, moduli, tiling);
                best = best.filter(|best| best.1 <= seconds).or(Some((tiling, seconds)));
            }
        }
        best.map(|(tiling, seconds)| (tiling, self.native_seconds(c, all_terms) - seconds))
    }

    fn seconds(self, c: Shape, terms: usize, moduli: Moduli, tiling: Tiling) -> f64 {
        let counts = [
            c.rows.div_ceil(tiling.rows),
            c.columns.div_ceil(tiling.columns),
            terms.div_ceil(tiling.terms),
        ];
        let [down, across, passes] = counts.map(|count| count as f64);
        let [m, n, k, planes, entry] =
            [c.rows, c.columns, terms, moduli.planes(), c.element.bytes()].map(|size| size as f64);
        let operations = 2.0 * planes * m * n * passes * tiling.terms as f64;
        // L's residues are found again for each strip of columns. Writing the sums overlaps the products in part.
        let operands = k * ((m + n) * entry + (m * across + n) * (entry + 2.0 * planes));
        let sums = passes * m * n * (6.0 * planes + 2.0 * entry);
        operations / (profile::INT8_EFFICIENCY * self.rates.int8)
            + (operands + sums) / (profile::MEMORY_EFFICIENCY * self.rates.bytes)
            + down * across * passes * profile::INT8_TILE_SECONDS
            + profile::INT8_PRODUCT_SECONDS
    }
}
