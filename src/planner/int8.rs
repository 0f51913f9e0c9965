//! The INT8 engine's workspace, how a product is cut into tiles, and what that costs.

use super::profile::Profile;
use super::{products, tuning};
use crate::backend::{Card, Int8Kernel, Kernels, Moduli, Rates, Residues};
use crate::matrix::{Element, Shape};
use crate::settings::Products;

/// Rebuilding takes as long as so many FP32 operations, for each residue.
const REBUILDING_OPERATIONS: f64 = 65.0;

/// The INT8 engine as a call has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Int8 {
    rates: Rates,
    kernel: Int8Kernel,
    /// Whether it takes every product that it holds, however slowly.
    pub is_asked: bool,
    /// Whether the split engines get the products that it cannot hold.
    pub falls_to_splits: bool,
    /// Its workspace on each worker.
    pub bytes: usize,
    /// The most operations in one tile, which a display limits.
    most_operations: f64,
    /// The moduli that it expects to need.
    pub typical: Moduli,
}

/// The sizes of a product's tiles, and the kernel that multiplies them.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub kernel: Int8Kernel,
    pub rows: usize,
    pub columns: usize,
    pub terms: usize,
}

impl Tiling {
    /// The bytes of L's residues, of U's, and of their products.
    pub fn sizes(self, moduli: Moduli) -> [usize; 3] {
        let Self { kernel, rows, columns, terms } = self;
        [rows * terms, columns * terms, rows * columns * kernel.sum_bytes()]
            .map(|bytes| bytes * moduli.planes())
    }

    /// Tiles for a product of so many `terms`, in so much `room` for each plane. U's residues take up to
    /// half of it, since L's are found again for each strip of columns.
    fn within(room: usize, kernel: Int8Kernel, c: Shape, terms: usize) -> Option<Self> {
        // Even pieces of a `length`, in whole units and no longer than `most`.
        let even = |length: usize, most: usize, least_unit: usize| {
            let unit = if most.min(length) >= 2 * tuning::INT8_TILE {
                tuning::INT8_TILE
            } else {
                least_unit
            };
            let count = length.div_ceil(Some(most / unit * unit).filter(|&most| most > 0)?);
            Some(length.div_ceil(count.max(1)).max(1).next_multiple_of(unit))
        };
        let (unit, sum, side) = (kernel.line_unit(), kernel.sum_bytes(), (room / 2).isqrt());
        let terms = even(
            terms,
            side.clamp(Residues::TERM_UNIT, tuning::MOST_INT8_TERMS),
            Residues::TERM_UNIT,
        )?;
        let beside = |lines: usize| room.saturating_sub(lines * terms) / (terms + sum * lines);
        let least_rows = c.rows.min(side / 4 / sum).max(1).next_multiple_of(unit);
        let columns = even(
            c.columns,
            beside(least_rows).min(room / 2 / terms).min(tuning::MOST_INT8_LINES),
            unit,
        )?;
        let rows = even(c.rows, beside(columns).min(tuning::MOST_INT8_LINES), unit)?;
        Some(Self { kernel, rows, columns, terms })
    }
}

impl Int8 {
    /// The engine for work on `a`, with each size of workspace, largest first. `cards` has an entry for
    /// each worker. There is none if the options or a card rule it out.
    pub fn choices(cards: &[&Card], profile: Profile, products: Products, a: Shape) -> Vec<Self> {
        let has_kernel = |kernel| cards.iter().all(|card| card.int8_kernel() == Some(kernel));
        let is_allowed =
            products != Products::Native && cards.iter().all(|card| card.int8_kernel().is_some());
        let Some(kernel) = profile.int8_kernel.filter(|_| is_allowed) else { return Vec::new() };
        let is_asked = products == Products::Int8;
        // INT8 is at least four times as quick as FP32.
        let most_operations = cards.iter().map(|card| 4.0 * card.most_operations(Element::S));
        let engine = Self {
            rates: profile.card,
            kernel: if has_kernel(kernel) { kernel } else { Int8Kernel::Vendor },
            is_asked,
            falls_to_splits: products::do_splits_gain(profile.card, a.element)
                && cards.iter().all(|card| card.tensor_cores),
            bytes: 0,
            most_operations: most_operations.fold(f64::INFINITY, f64::min),
            typical: Moduli::typical(a.element),
        };
        let least = if is_asked { tuning::LEAST_INT8_BYTES } else { 0 };
        let bytes = |share: usize| {
            (a.packed_bytes() / cards.len() / share).clamp(least, tuning::MOST_INT8_BYTES)
        };
        let mut choices =
            tuning::INT8_SHARES.map(|share| Self { bytes: bytes(share), ..engine }).to_vec();
        choices.dedup();
        choices
    }

    /// The tiles, in so many `bytes`, for a product of so many `terms` that is subtracted from `c`, and
    /// the seconds that they take. There are none if they do not fit, or the type's own arithmetic is quicker.
    pub fn tiling(
        self,
        c: Shape,
        terms: usize,
        moduli: Moduli,
        bytes: usize,
    ) -> Option<(Tiling, f64)> {
        let limit =
            if self.is_asked { f64::INFINITY } else { products::native(self.rates, c, terms) };
        // Most products are too small, and need no more thought.
        if limit < products::ASSESSING_LAUNCHES * self.rates.launch {
            return None;
        }
        // A tile has the most operations for its room if it is a cube.
        let longest_side = (self.most_operations / (2 * moduli.planes()) as f64).cbrt();
        let shortest_side = Residues::TERM_UNIT as f64 / 2.0;
        let room =
            (bytes / moduli.planes()).min((3.0 * longest_side.max(shortest_side).powi(2)) as usize);
        let tiling = Tiling::within(room, self.kernel, c, terms)
            .or_else(|| Tiling::within(room, Int8Kernel::Vendor, c, terms))?;
        Some((tiling, self.seconds(c, terms, moduli, tiling))).filter(|tiled| tiled.1 < limit)
    }

    /// The same for work that has no split engines.
    pub fn alone(self) -> Self {
        Self { falls_to_splits: false, ..self }
    }

    /// The families of its kernels.
    pub fn kernels(self) -> &'static [Kernels] {
        &[Kernels::Int8, Kernels::HopperInt8][..1 + usize::from(self.kernel == Int8Kernel::Hopper)]
    }

    /// The seconds for such a product of typical data, if it would take that.
    pub fn takes(self, c: Shape, terms: usize) -> Option<f64> {
        self.tiling(c, terms, self.typical, self.bytes).map(|(_, seconds)| seconds)
    }

    /// Whether a routine whose products are like this one should have it. The smaller products gain less, so a
    /// slight gain would not repay the workspace.
    pub fn repays(self, c: Shape, terms: usize) -> bool {
        self.takes(c, terms).is_some_and(|seconds| {
            self.is_asked || seconds < 0.75 * products::native(self.rates, c, terms)
        })
    }

    fn seconds(self, c: Shape, terms: usize, moduli: Moduli, tiling: Tiling) -> f64 {
        let counts = [
            c.rows.div_ceil(tiling.rows),
            c.columns.div_ceil(tiling.columns),
            terms.div_ceil(tiling.terms),
        ];
        let [down, across, passes] = counts.map(|count| count as f64);
        let [m, n] = [c.rows, c.columns]
            .map(|lines| lines.next_multiple_of(tiling.kernel.line_unit()) as f64);
        let [k, planes, entry] =
            [terms, moduli.planes(), c.element.bytes()].map(|size| size as f64);
        let operations = 2.0 * planes * m * n * k;
        // An operand is read to be assessed and to be reduced. Its residues, and the sums, are written and read.
        let operands = k * ((m + n) * entry + (m * across + n) * (entry + 2.0 * planes));
        let sums = 2.0 * (planes * tiling.kernel.sum_bytes() as f64 + entry) / self.rates.memory;
        // Sums of one byte arrive more quickly than they can be rebuilt.
        let rebuilding =
            passes * m * n * sums.max(REBUILDING_OPERATIONS * planes / self.rates.fp32);
        operations / self.rates.int8
            + operands / self.rates.memory
            + rebuilding
            + (products::ASSESSING_LAUNCHES + 6.0 * down * across * passes) * self.rates.launch
    }
}
