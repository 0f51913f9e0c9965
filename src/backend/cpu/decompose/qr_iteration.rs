//! The vectors of a band by the implicit QR iteration, which keeps those of its small values.
//!
//! It drops an entry only if that is negligible beside its own neighbours, and sweeps from the
//! large end of a block to the small one. For a bidiagonal block whose values are far apart it
//! takes no shift, and then subtracts nothing (Demmel and Kahan, 1990).

use std::ops::Range;

use super::band::{Band, Kind, Spectrum};
use super::rotations::{Product, Rotation};
use super::storage::collected;
use crate::error::Result;
use crate::os::headroom;
use crate::os::threads::Team;

/// It gives up after so many times n² steps. About n² are usual.
const PATIENCE: usize = 16;

/// After so many sweeps with no split, entries below `UNDERFLOWING` times the block's largest are
/// dropped: a sweep's bulge underflows as it crosses them, and never reaches the end.
const STALLED_SWEEPS: usize = 6;
const UNDERFLOWING: f64 = 1e-140;

struct Block {
    rows: Range<usize>,
    /// Whether it has been reversed an odd number of times. That transposes a bidiagonal block, and
    /// so exchanges its left and right vectors.
    is_reversed: bool,
}

struct Iteration<'a> {
    band: Band,
    /// The relative size of a negligible entry.
    tolerance: f64,
    /// The column of the vectors that belongs to each row of the band.
    columns: Vec<usize>,
    left: Product<'a>,
    right: Product<'a>,
}

/// The values and vectors, in no order, or `None` if they do not converge soon.
///
/// The `tolerance` should be no finer than the caller needs: a sweep that crosses a very large entry
/// can spoil the small vectors, and one that stops short of it cannot.
pub fn decompose(band: &Band, tolerance: f64, team: &Team) -> Result<Option<Spectrum>> {
    let (n, kind) = (band.diagonal.len(), band.kind);
    let mut iteration = Iteration {
        band: band.times(1.0)?,
        tolerance,
        columns: collected(0..n)?,
        left: Product::identity(kind.left_order(n), team)?,
        right: Product::identity(n, team)?,
    };
    let (mut blocks, mut steps) = (headroom::vector(n)?, 0);
    blocks.push(Block { rows: 0..n, is_reversed: false });
    while let Some(mut block) = blocks.pop() {
        iteration.orient(&mut block);
        let mut sweeps = 0;
        while block.rows.len() > 1 {
            let (rows, is_reversed) = (block.rows.clone(), block.is_reversed);
            match iteration.split(rows.clone(), sweeps >= STALLED_SWEEPS) {
                Some(cut) if cut + 1 == rows.end => (block.rows.end, sweeps) = (cut, 0),
                Some(cut) => {
                    let parts = [rows.start..cut, cut..rows.end];
                    blocks.extend(parts.map(|rows| Block { rows, is_reversed }));
                    break;
                }
                None if steps > PATIENCE * (n + 8).pow(2) => return Ok(None),
                None => {
                    (steps, sweeps) = (steps + rows.len(), sweeps + 1);
                    match kind {
                        Kind::Tridiagonal => iteration.sweep_tridiagonal(rows),
                        Kind::Bidiagonal => iteration.sweep_bidiagonal(&block),
                    }
                }
            }
        }
    }
    iteration.finish().map(Some)
}

impl Iteration<'_> {
    /// Puts the larger end of a block first, or of equal ends the last, where LAPACK would start.
    fn orient(&mut self, block: &mut Block) {
        let (Band { diagonal: d, beside: e, .. }, rows) = (&mut self.band, block.rows.clone());
        let (first, last) = (rows.start, rows.end - 1);
        if first < last && d[first].abs() + e[first].abs() <= d[last].abs() + e[last - 1].abs() {
            d[rows.clone()].reverse();
            e[first..last].reverse();
            self.columns[rows].reverse();
            block.is_reversed ^= true;
        }
    }

    /// The first row after a negligible entry, if these `rows` have one.
    fn split(&self, rows: Range<usize>, is_stalled: bool) -> Option<usize> {
        let (d, e) =
            (&self.band.diagonal[rows.clone()], &self.band.beside[rows.start..rows.end - 1]);
        let largest = || d.iter().chain(e).fold(0.0, |most, entry| entry.abs().max(most));
        let floor = f64::MIN_POSITIVE.max(if is_stalled { UNDERFLOWING * largest() } else { 0.0 });
        let is_below = |k: usize, size: f64| e[k].abs() <= floor.max(self.tolerance * size);
        let last = e.len() - 1;
        let found = match self.band.kind {
            Kind::Tridiagonal => (0..=last).rev().find(|&k| {
                let (above, below) = (d[k].abs(), d[k + 1].abs());
                is_below(k, above.max(below)) && is_below(k, above.sqrt() * below.sqrt())
            }),
            Kind::Bidiagonal if is_below(last, d[last + 1].abs()) => Some(last),
            Kind::Bidiagonal => {
                least_values(d, e).take(e.len()).enumerate().position(|(k, size)| is_below(k, size))
            }
        };
        found.map(|k| rows.start + k + 1)
    }

    /// One step with Wilkinson's shift.
    fn sweep_tridiagonal(&mut self, rows: Range<usize>) {
        let Band { diagonal: d, beside: e, .. } = &mut self.band;
        let (first, last) = (rows.start, rows.end - 1);
        let (half_gap, coupling) = (0.5 * (d[last - 1] - d[last]), e[last - 1]);
        let reach = half_gap + half_gap.hypot(coupling).copysign(half_gap);
        let shift = d[last] - coupling * (coupling / reach);
        // Each rotation moves `transfer` from one diagonal entry to the one before it.
        let (mut rotation, mut transfer) = (Rotation { cos: 1.0, sin: 1.0 }, 0.0);
        let mut leading = d[first] - shift;
        for k in first..last {
            let (bulge, coupling, length);
            (bulge, coupling) = (rotation.sin * e[k], rotation.cos * e[k]);
            (rotation, length) = Rotation::clearing(leading, bulge);
            if k > first {
                e[k - 1] = length;
            }
            let upper = d[k] - transfer;
            let mixed = (d[k + 1] - upper) * rotation.sin + 2.0 * rotation.cos * coupling;
            transfer = rotation.sin * mixed;
            (d[k], leading) = (upper + transfer, rotation.cos * mixed - coupling);
            self.right.rotate([self.columns[k], self.columns[k + 1]], rotation);
        }
        (d[last], e[last - 1]) = (d[last] - transfer, leading);
    }

    /// One step, shifted by the lesser singular value of the last two rows if that is safe.
    fn sweep_bidiagonal(&mut self, block: &Block) {
        let (first, last) = (block.rows.start, block.rows.end - 1);
        let (d, e) = (&mut self.band.diagonal[first..=last], &mut self.band.beside[first..last]);
        let (end, columns) = (e.len(), &self.columns[first..]);
        let (left, right) = match block.is_reversed {
            false => (&mut self.left, &mut self.right),
            true => (&mut self.right, &mut self.left),
        };
        let mut record = |k: usize, of_columns: Rotation, of_rows: Rotation| {
            right.rotate([columns[k], columns[k + 1]], of_columns);
            left.rotate([columns[k], columns[k + 1]], of_rows);
        };
        let largest = d.iter().chain(&*e).fold(0.0, |most, entry| entry.abs().max(most));
        let least = least_values(d, e).fold(largest, f64::min);
        if 64.0 * d.len() as f64 * least < largest {
            let (mut cos, mut of_rows) = (1.0, Rotation { cos: 1.0, sin: 0.0 });
            for k in 0..end {
                let (of_columns, length) = Rotation::clearing(d[k] * cos, e[k]);
                if k > 0 {
                    e[k - 1] = of_rows.sin * length;
                }
                (of_rows, d[k]) =
                    Rotation::clearing(of_rows.cos * length, d[k + 1] * of_columns.sin);
                cos = of_columns.cos;
                record(k, of_columns, of_rows);
            }
            let corner = d[end] * cos;
            (d[end], e[end - 1]) = (corner * of_rows.cos, corner * of_rows.sin);
            return;
        }
        let (upper, lower, coupling) = (d[end - 1].abs(), d[end].abs(), e[end - 1]);
        let greater = 0.5 * ((upper + lower).hypot(coupling) + (upper - lower).hypot(coupling));
        let shift = upper / greater * lower;
        let (mut leading, mut bulge) = ((d[0] - shift) * (1.0 + shift / d[0]), e[0]);
        for k in 0..end {
            let (of_columns, length) = Rotation::clearing(leading, bulge);
            if k > 0 {
                e[k - 1] = length;
            }
            let (pivot, beside) = of_columns.of(d[k], e[k]);
            let (below, next) = of_columns.of(0.0, d[k + 1]);
            let (of_rows, length) = Rotation::clearing(pivot, below);
            d[k] = length;
            (leading, d[k + 1]) = of_rows.of(beside, next);
            if k + 1 < end {
                (bulge, e[k + 1]) = of_rows.of(0.0, e[k + 1]);
            }
            record(k, of_columns, of_rows);
        }
        e[end - 1] = leading;
    }

    fn finish(self) -> Result<Spectrum> {
        let (left, mut right) = (self.left.finish()?, self.right.finish()?);
        let mut values = self.band.beside;
        for (&column, &value) in self.columns.iter().zip(&self.band.diagonal) {
            values[column] = value;
            if self.band.kind == Kind::Bidiagonal && value.is_sign_negative() {
                values[column] = -value;
                right.col_as_slice_mut(column).iter_mut().for_each(|entry| *entry = -*entry);
            }
        }
        Ok(Spectrum { values, left, right })
    }
}

/// The reciprocal 1-norm of each column of a bidiagonal block's inverse. The least of them is within
/// √n of the least singular value.
fn least_values<'a>(d: &'a [f64], e: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
    let later = d[1..].iter().zip(e).scan(d[0].abs(), |size, (diagonal, beside)| {
        *size = diagonal.abs() * (*size / (*size + beside.abs()));
        Some(*size)
    });
    std::iter::once(d[0].abs()).chain(later)
}
