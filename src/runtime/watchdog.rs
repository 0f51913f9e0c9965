//! Cuts long operations into short ones, for a card that drives a display.
//!
//! The display waits while a kernel runs, and after a few seconds a watchdog resets the card.

use std::ops::Range;

use super::{Card, Op, Split};
use crate::matrix::{Adjustment, Element, Halves, Norm, Transpose, View, middle};

/// The longest that an operation may take at the card's peak rate. Kernels reach a part of that rate,
/// and Windows allows two seconds.
const LONGEST_SECONDS: f64 = 0.1;

/// A product works in tiles, so a thinner one takes as long as if it had this many rows or columns.
const TILE: usize = 16;
/// Estimates, in operations: an entry's modulus, its scaling, and a swap's scattered reads and writes.
const MODULUS: f64 = 100.0;
const SCALING: f64 = 16.0;
const SWAP: f64 = 4000.0;

impl Card {
    /// Whether one kernel may do so many multiplications and additions of `element`s.
    pub fn allows(&self, element: Element, operations: f64) -> bool {
        let rate = self.flops[usize::from(!element.is_single())];
        !self.display || operations * element.flop_weight() as f64 <= LONGEST_SECONDS * rate
    }
}

fn entries(a: View) -> f64 {
    a.rows() as f64 * a.columns() as f64
}

/// The operations in a product of so many `terms` that is added to `c`.
fn product(c: View, terms: usize) -> f64 {
    2.0 * c.rows().max(TILE) as f64 * c.columns().max(TILE) as f64 * terms as f64
}

/// The halves of `0..length`, of which the first is whole `unit`s, unless it is one unit or less.
fn halves(length: usize, unit: usize) -> Option<[Range<usize>; 2]> {
    (length > unit).then(|| [0..middle(length, unit), middle(length, unit)..length])
}

/// The same at a multiple of a product's largest tile, or else of its smallest.
fn tiled_halves(length: usize) -> Option<[Range<usize>; 2]> {
    halves(length, 8 * TILE).or_else(|| halves(length, TILE))
}

/// Shorter operations that do the same as `op`, in order, if it is too long for `card`. Each may need
/// cutting again. The others are bounded: a strip by the card's registers, and copies, surveys and splits by
/// one pass over its memory. cuSOLVER and cuFFT choose their own kernels.
pub fn cut(op: Op, card: &Card) -> Option<Vec<Op>> {
    let is_long = |element, operations| !card.allows(element, operations);
    Some(match op {
        Op::Update { c, a, transpose, b } if is_long(c.element(), product(c, b.rows())) => {
            let update = |rows: Range<usize>, columns: Range<usize>, terms: Range<usize>| {
                let (c, b) =
                    (c.block(rows.clone(), columns.clone()), b.block(terms.clone(), columns));
                let a = if transpose == Transpose::No {
                    a.block(rows, terms)
                } else {
                    a.block(terms, rows)
                };
                Op::Update { c, a, transpose, b }
            };
            let (m, n, k) = (c.rows(), c.columns(), b.rows());
            // Cutting the sums costs another pass over C, and another rounding.
            if k > 4 * m.max(n) || m.max(n) <= TILE {
                tiled_halves(k)?.map(|terms| update(0..m, 0..n, terms)).into()
            } else if m > n {
                tiled_halves(m)?.map(|rows| update(rows, 0..n, 0..k)).into()
            } else {
                tiled_halves(n)?.map(|columns| update(0..m, columns, 0..k)).into()
            }
        }
        Op::GaussUpdate { c, l, u } if is_long(c.element(), product(c, u.rows())) => {
            let part = |columns: Range<usize>| Op::GaussUpdate {
                c: c.block(.., columns.clone()),
                l,
                u: u.block(.., columns),
            };
            tiled_halves(c.columns())?.map(part).into()
        }
        // Tensor cores are at least as quick as FP32, and the split takes three products.
        Op::SplitUpdate { c, split, first }
            if is_long(c.element(), 3.0 * product(c, split.operands.u.rows())) =>
        {
            let part = |columns: Range<usize>| Op::SplitUpdate {
                first: first + columns.start,
                c: c.block(.., columns),
                split,
            };
            halves(c.columns(), Split::COLUMN_UNIT)?.map(part).into()
        }
        Op::SolveTriangle { triangle, b } if is_long(b.element(), product(b, b.rows()) / 2.0) => {
            if b.columns() > b.rows() {
                let part = |columns| Op::SolveTriangle { triangle, b: b.block(.., columns) };
                return Some(tiled_halves(b.columns())?.map(part).into());
            }
            let unit = [Op::SUBSTITUTE_ORDER, TILE].into_iter().find(|&unit| b.rows() > unit)?;
            let Halves { first, coupling, second } = triangle.halve(b, unit);
            vec![
                Op::SolveTriangle { triangle: first.0, b: first.1 },
                Op::Update { c: second.1, a: coupling, transpose: triangle.transpose, b: first.1 },
                Op::SolveTriangle { triangle: second.0, b: second.1 },
            ]
        }
        Op::Substitute { triangle, b } if is_long(b.element(), product(b, b.rows())) => {
            let part = |columns| Op::Substitute { triangle, b: b.block(.., columns) };
            tiled_halves(b.columns())?.map(part).into()
        }
        // Its squares and its compensated sums take twice as much again as a product.
        Op::Residual { r, a, x, sizes }
            if is_long(r.element(), 6.0 * entries(r) * x.rows() as f64) =>
        {
            if let Some(columns) = halves(r.columns(), 4) {
                let part = |columns: Range<usize>| {
                    let [r, x, sizes] = [r, x, sizes].map(|all| all.block(.., columns.clone()));
                    Op::Residual { r, a, x, sizes }
                };
                return Some(columns.map(part).into());
            }
            let part = |rows: Range<usize>| {
                let [r, a, sizes] = [r, a, sizes].map(|all| all.block(rows.clone(), ..));
                Op::Residual { r, a, x, sizes }
            };
            tiled_halves(r.rows())?.map(part).into()
        }
        // These two work in FP64, whatever the element.
        Op::Measure { a, norm, sizes } if is_long(Element::D, MODULUS * entries(a)) => {
            let part = |lines: Range<usize>| {
                let bytes = lines.start * size_of::<f64>()..lines.end * size_of::<f64>();
                let a =
                    if norm == Norm::Infinity { a.block(lines, ..) } else { a.block(.., lines) };
                Op::Measure { a, norm, sizes: sizes.part(bytes, ..) }
            };
            tiled_halves(norm.lines(a.shape()))?.map(part).into()
        }
        Op::Adjust { a, how: how @ Adjustment::Scale(_) }
            if is_long(Element::D, SCALING * entries(a)) =>
        {
            halves(a.columns(), 1)?
                .map(|columns| Op::Adjust { a: a.block(.., columns), how })
                .into()
        }
        Op::SwapRows { a, pivots, direction }
            if is_long(Element::S, SWAP * pivots.rows().len() as f64 * a.columns() as f64) =>
        {
            let part = |columns| Op::SwapRows { a: a.block(.., columns), pivots, direction };
            tiled_halves(a.columns())?.map(part).into()
        }
        _ => return None,
    })
}
