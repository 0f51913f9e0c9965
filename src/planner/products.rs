//! What one product costs, in the type's own arithmetic and on the split engines.

use crate::backend::Rates;
use crate::matrix::{Element, Shape};

/// A smaller C leaves some of a card idle, and takes as long.
const LEAST_ENTRIES: f64 = 1.3e5;
/// The wait for the operands' statistics, and the launches around it.
pub const ASSESSING_LAUNCHES: f64 = 20.0;

/// The entries of C, and those of both operands of a product of so many `terms`.
fn entries(c: Shape, terms: usize) -> [f64; 2] {
    [c.rows as f64 * c.columns as f64, (c.rows + c.columns) as f64 * terms as f64]
}

/// Seconds to subtract a product of so many `terms` from `c`, by cuBLAS.
pub fn native(rates: Rates, c: Shape, terms: usize) -> f64 {
    let [results, operands] = entries(c, terms);
    rates.launch
        + 2.0 * results.max(LEAST_ENTRIES) * terms as f64 / rates.native(c.element)
        + (results + operands) * c.element.bytes() as f64 / rates.memory
}

/// The FP16 products that the split engines take for one of this `element`.
pub fn fp16_products(element: Element) -> f64 {
    [3.0, 9.0][element.parts() - 1]
}

/// As [`native`], on the split engines.
pub fn split(rates: Rates, c: Shape, terms: usize) -> f64 {
    let [results, operands] = entries(c, terms);
    ASSESSING_LAUNCHES * rates.launch
        + 2.0 * fp16_products(c.element) * results * terms as f64 / rates.fp16
        + (results + 4.0 * operands) * c.element.bytes() as f64 / rates.memory
}

/// Whether the split engines beat FP32 on large products of this `element`.
pub fn do_splits_gain(rates: Rates, element: Element) -> bool {
    let large = Shape::new(element, 1 << 15, 1 << 15);
    element.is_single() && split(rates, large, 1024) < native(rates, large, 1024)
}
