//! The cost model of a factorisation and its solve on cards. It follows the algorithm's own recursion,
//! and charges each kernel for its arithmetic, its memory traffic and its launch. The plain numbers were
//! fitted to timings on an H100.

use super::method::Method;
use super::problem::Problem;
use super::{products, tuning};
use crate::backend::{Op, Rates};
use crate::matrix::Shape;

/// The steps that are costed. Each stands for its neighbours too.
const SAMPLES: usize = 6;
/// The columns of a strip, and the order of a triangle that one kernel takes.
const LEAF: usize = Op::SUBSTITUTE_ORDER;

/// A problem, as one method does it on so many workers with these rates.
#[derive(Clone, Copy)]
pub struct Cost {
    pub problem: Problem,
    pub method: Method,
    pub rates: Rates,
    pub workers: usize,
}

impl Cost {
    /// The seconds of arithmetic, with the arrays on the cards.
    pub fn seconds(self) -> f64 {
        self.solving() + if self.problem.factors { self.factoring() } else { 0.0 }
    }

    fn factoring(self) -> f64 {
        let (a, width) = (self.problem.a, self.method.width.min(self.problem.a.order()).max(1));
        let (steps, rest) = (a.order() / width, a.order() % width);
        let samples = steps.min(SAMPLES);
        let stride = steps as f64 / samples as f64;
        let start =
            |sample: usize| (((sample as f64 + 0.5) * stride - 0.5) * width as f64) as usize;
        let whole: f64 = (0..samples).map(|sample| stride * self.step(start(sample), width)).sum();
        whole + if rest > 0 { self.step(a.order() - rest, rest) } else { 0.0 }
    }

    /// The panel of this `width` that begins at `start`, and its update of the rest.
    fn step(self, start: usize, width: usize) -> f64 {
        let (Problem { a, pattern, .. }, method) = (self.problem, self.method);
        let (rows, right) = (a.rows - start, a.columns - start - width);
        let has_side = self.workers == 1 && !method.uses_vendor() && method.int8.is_none();
        let overlaps = has_side && start > 0 && rows <= method.look_ahead;
        let update = self.update(rows - width, right, width);
        // What runs beside a panel has no split engine.
        let beside = self.without_split();
        let (panel, rest) = if !pattern.has_pivots {
            (beside.diagonal_block(width), self.trsm(width, rows - width) + update / 2.0)
        } else if method.uses_vendor() {
            (
                self.vendor_panel(rows, width),
                self.swaps(width, right) + self.trsm(width, right) + update,
            )
        } else {
            let swaps = self.swaps(width, right) + self.passes(2.0 * (rows * width) as f64);
            let panel =
                if overlaps { beside } else { self }.panel(rows, width) + self.swaps(width, width);
            (panel, swaps + beside.trsm(width, right) + update)
        };
        // Two streams slow each other down, so not all of the shorter one's time is saved.
        let hidden = match () {
            _ if self.workers > 1 => return panel.max((panel + rest) / self.workers as f64),
            _ if overlaps => 0.6 * panel.min(rest),
            _ if has_side => 0.75 * panel.min(rest - update),
            _ => 0.0,
        };
        panel + rest - hidden
    }

    /// An LU's panel is halved until it is a strip.
    fn panel(self, rows: usize, width: usize) -> f64 {
        let half = width / 2;
        if width > LEAF {
            return 2.0 * self.panel(rows - half / 2, half)
                + self.trsm(half, half)
                + self.product(rows - half, half, half);
        }
        // A short strip has fewer blocks that must agree on each pivot.
        let pivot = self.rates.pivot * (0.62 + rows as f64 / 20_000.0).min(1.0);
        let pivots = width as f64 * pivot * (1.0 + self.problem.a.element.bytes() as f64 / 18.0);
        2.0 * self.rates.launch + pivots + self.leaf((rows * width * width) as f64)
    }

    fn vendor_panel(self, rows: usize, width: usize) -> f64 {
        let (element, height) = (self.problem.a.element, (rows - width / 2) as f64);
        let pivots = width as f64 * self.rates.vendor_pivot * (1.0 + element.bytes() as f64 / 27.0);
        let operations = (width as f64).powi(2) * (rows as f64 - width as f64 / 3.0);
        pivots * (1.0 + height / 5200.0) + operations / self.rates.native(element)
    }

    /// Cholesky's is halved too.
    fn diagonal_block(self, order: usize) -> f64 {
        let half = order / 2;
        match order {
            ..=LEAF => self.rates.launch + order as f64 * self.rates.pivot / 3.0,
            _ => {
                2.0 * self.diagonal_block(half)
                    + self.trsm(half, half)
                    + self.product(half, half, half)
            }
        }
    }

    /// Both triangular solves. One kernel sweeps a triangle for each of a few right-hand sides.
    pub fn solving(self) -> f64 {
        let Problem { a, nrhs, .. } = self.problem;
        match (nrhs, a.rows as f64) {
            (..=2, order) => {
                nrhs as f64 * (self.passes(order * order) + 0.045 * order * self.rates.pivot)
            }
            _ => 2.0 * self.without_split().trsm(a.rows, nrhs),
        }
    }

    fn without_split(self) -> Self {
        Self { method: Method { has_engines: false, ..self.method }, ..self }
    }

    fn trsm(self, order: usize, systems: usize) -> f64 {
        match (order, systems) {
            (_, 0) => 0.0,
            (..=LEAF, _) => self.rates.launch + self.leaf((order * order * systems) as f64),
            _ => 2.0 * self.trsm(order / 2, systems) + self.product(order / 2, systems, order / 2),
        }
    }

    /// One within a panel or a solve, which is split only if it is long.
    fn product(self, rows: usize, columns: usize, terms: usize) -> f64 {
        if terms >= tuning::BATCH_STRIPS * LEAF { self } else { self.without_split() }
            .update(rows, columns, terms)
    }

    /// On the engine that the method would take for it.
    fn update(self, rows: usize, columns: usize, terms: usize) -> f64 {
        let (c, Method { int8, has_engines, .. }) =
            (Shape { rows, columns, ..self.problem.a }, self.method);
        match int8.and_then(|int8| int8.takes(c, terms)) {
            _ if rows == 0 || columns == 0 => 0.0,
            Some(seconds) => seconds,
            None if has_engines => products::split(self.rates, c, terms),
            None => products::native(self.rates, c, terms),
        }
    }

    /// So many operations in our own small kernels. Slow double precision limits them, or else their
    /// other instructions do.
    fn leaf(self, operations: f64) -> f64 {
        let element = self.problem.a.element;
        operations
            / (0.5 * self.rates.native(element))
                .min(0.33 * self.rates.fp32 / element.parts() as f64)
    }

    /// A swap's entries are scattered, so each costs several sectors of memory.
    fn swaps(self, count: usize, columns: usize) -> f64 {
        (count * columns) as f64 * 170.0 / self.rates.memory
    }

    /// Reading or writing so many `entries` in order.
    pub fn passes(self, entries: f64) -> f64 {
        entries * self.problem.a.element.bytes() as f64 / self.rates.memory
    }
}
