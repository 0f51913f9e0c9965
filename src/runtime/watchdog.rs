//! Cuts long operations into short ones, for a card that drives a display.
//!
//! The display waits while a kernel runs, and after a few seconds a watchdog resets the card.

use std::ops::Range;

use crate::backend::{Card, Op, Split};
use crate::matrix::{Adjustment, Element, Half, Herk, Norm, Operand, View, middle};

/// A product works in tiles, so a thinner one takes as long as if it had this many rows or columns.
const TILE: usize = 16;
/// Estimates, in operations: an entry's modulus, its scaling, and a swap's scattered reads and writes.
const MODULUS: f64 = 100.0;
const SCALING: f64 = 16.0;
const SWAP: f64 = 4000.0;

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
/// cutting again. The others are bounded: a strip or a Potrf by the card's registers, and copies, statistics and splits by
/// one pass over its memory. cuSOLVER and cuFFT choose their own kernels.
pub fn cut(op: Op, card: &Card) -> Option<Vec<Op>> {
    let is_long = |element, operations| !card.allows(element, operations);
    Some(match op {
        Op::Gemm(gemm) if is_long(gemm.c.element(), product(gemm.c, gemm.terms())) => {
            let (m, n, k) = (gemm.c.rows(), gemm.c.columns(), gemm.terms());
            // Cutting the sums costs another pass over C, and another rounding.
            let parts = if k > 4 * m.max(n) || m.max(n) <= TILE {
                tiled_halves(k)?.map(|terms| gemm.with_terms(terms))
            } else if m > n {
                tiled_halves(m)?.map(|rows| gemm.block(rows, 0..n))
            } else {
                tiled_halves(n)?.map(|columns| gemm.block(0..m, columns))
            };
            parts.map(Op::Gemm).into()
        }
        Op::Herk(herk) if is_long(herk.c.element(), product(herk.c, herk.a.columns())) => {
            let Some(diagonals) = tiled_halves(herk.c.rows()) else {
                let [first, second] =
                    tiled_halves(herk.a.columns())?.map(|terms| herk.a.block(.., terms));
                return Some(vec![
                    Op::Herk(Herk { a: first, ..herk }),
                    Op::Herk(Herk { a: second, beta: 1.0, ..herk }),
                ]);
            };
            let [(first, rectangle), (second, _)] = diagonals.map(|diagonal| herk.part(diagonal));
            vec![Op::Herk(first), Op::Gemm(rectangle), Op::Herk(second)]
        }
        // Tensor cores are at least as quick as FP32, and the split takes three products.
        Op::SplitUpdate { c, split, corner, half, spare }
            if is_long(c.element(), 3.0 * product(c, split.operands.u.rows())) =>
        {
            let seen = Operand::lower(c, half.unwrap_or(Half::Lower));
            let part = |columns: Range<usize>| {
                let top = half.map_or(0, |_| columns.start);
                let corner = [corner[0] + top, corner[1] + columns.start];
                Op::SplitUpdate { c: seen.block(top.., columns).view, split, corner, half, spare }
            };
            halves(seen.columns(), Split::COLUMN_UNIT)?.map(part).into()
        }
        Op::Trsm(trsm) if is_long(trsm.b.element(), product(trsm.b, trsm.order()) / 2.0) => {
            if trsm.systems() > trsm.order() {
                return Some(
                    tiled_halves(trsm.systems())?
                        .map(|systems| Op::Trsm(trsm.with_systems(systems)))
                        .into(),
                );
            }
            let unit =
                [Op::SUBSTITUTE_ORDER, TILE].into_iter().find(|&unit| trsm.order() > unit)?;
            let (first, coupling, second) = trsm.halve(unit);
            vec![Op::Trsm(first), Op::Gemm(coupling), Op::Trsm(second)]
        }
        Op::Substitute(trsm) if is_long(trsm.b.element(), product(trsm.b, trsm.order())) => {
            tiled_halves(trsm.systems())?
                .map(|systems| Op::Substitute(trsm.with_systems(systems)))
                .into()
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
