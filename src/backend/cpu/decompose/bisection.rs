//! The values of a band, by bisection on the signs of the pivots of T - x I.
//!
//! The count of negative pivots is exact for a band whose entries each differ by a few roundings,
//! so every value is as accurate as the entries determine it. It takes 64 steps at most.

use faer::traits::pulp::{Arch, Simd, WithSimd};

use super::band::{Band, Kind};
use super::storage::{collected, tabulate};
use crate::error::Result;
use crate::matrix::{Element, normalizer};
use crate::os::headroom;
use crate::os::threads::Team;

/// So many values are sought together, which keeps the divider busy.
const LANES: usize = 16;

/// All of them, in their order, to the precision of the caller's `element`.
pub fn values(band: &Band, element: Element, team: &Team) -> Result<Vec<f64>> {
    // The first 12 steps find the sign and the exponent, and each other a bit.
    let steps = if element.is_single() { 12 + f32::MANTISSA_DIGITS + 3 } else { 64 };
    let n = band.diagonal.len();
    // The singular values are the positive eigenvalues of a tridiagonal matrix of twice the order,
    // with a zero diagonal, and beside it the bidiagonal's entries by turns.
    let mut rows = match band.kind {
        Kind::Tridiagonal => collected((0..n).map(|i| [band.diagonal[i], band.beside[i]])),
        Kind::Bidiagonal => {
            collected((0..2 * n).map(|i| [0.0, [&band.diagonal, &band.beside][i % 2][i / 2]]))
        }
    }?;
    // Blocks that are as good as uncoupled are scaled apart, so they may differ by any factor.
    for i in 1..rows.len() {
        let neighbours = rows[i - 1][0].abs().sqrt() * rows[i][0].abs().sqrt();
        if rows[i - 1][1] <= 0.25 * f64::EPSILON * neighbours {
            rows[i - 1][1] = 0.0;
        }
    }
    let mut values = headroom::vector(n)?;
    for block in rows.split_inclusive_mut(|row| row[1] == 0.0) {
        let order = block.len();
        match band.kind {
            Kind::Tridiagonal if order == 1 => values.push(block[0][0]),
            Kind::Tridiagonal => largest_of(block, order, steps, &mut values, team)?,
            Kind::Bidiagonal => largest_of(block, order / 2, steps, &mut values, team)?,
        }
    }
    // Each pair of blocks of odd order stands for a singular value of zero.
    values.resize(n, 0.0);
    values.sort_unstable_by(|&first, &second| band.kind.compare(first, second));
    Ok(values)
}

/// Adds to `values` the `count` largest eigenvalues of a `block`, which it scales. Each row is the
/// diagonal entry and the one after it.
fn largest_of(
    block: &mut [[f64; 2]],
    count: usize,
    steps: u32,
    values: &mut Vec<f64>,
    team: &Team,
) -> Result<()> {
    let largest = block.as_flattened().iter().fold(0.0, |most, entry| entry.abs().max(most));
    let scale = normalizer(largest);
    for [diagonal, beside] in block.iter_mut() {
        // A coupling that underflowed to zero would give 0 / 0 after a pivot of zero.
        (*diagonal, *beside) = (*diagonal * scale, (*beside * scale).max(f64::MIN_POSITIVE));
    }
    // The last is never used, and would only underflow.
    block[block.len() - 1][1] = 1.0;
    let (block, batches) = (&*block, count.div_ceil(LANES));
    let found = tabulate(batches, team.size().min(batches / 2), team, |batch| {
        Arch::new().dispatch(Batch { block, skipped: block.len() - count + batch * LANES, steps })
    })?;
    values.extend(found.as_flattened()[..count].iter().map(|value| value / scale));
    Ok(())
}

/// The eigenvalues that follow the `skipped` least ones, of a block with entries below 4. Each is
/// the largest number that has no more below it than it should, as far as so many `steps` show.
struct Batch<'a> {
    block: &'a [[f64; 2]],
    skipped: usize,
    steps: u32,
}

impl WithSimd for Batch<'_> {
    type Output = [f64; LANES];

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> [f64; LANES] {
        // Halving a range of these integers halves the count of the numbers in it.
        let number = |key: i64| f64::from_bits(key.unsigned_abs()).copysign(key as f64);
        let (zero, one) = (simd.splat_f64s(0.0), simd.splat_f64s(1.0));
        let bound = 16f64.to_bits() as i64;
        let (mut low, mut high) = ([-bound; LANES], [bound; LANES]);
        for _ in 0..self.steps {
            let middle: [i64; LANES] = std::array::from_fn(|lane| low[lane].midpoint(high[lane]));
            let (shifts, mut carried, mut below) = (middle.map(number), [0.0; LANES], [0.0; LANES]);
            for &[diagonal, beside] in self.block {
                // Adding zero keeps out a pivot of -0, which would count as positive and divide as
                // negative. After a pivot of +0, the next is -∞.
                let (diagonal, beside) = (simd.splat_f64s(diagonal + 0.0), simd.splat_f64s(beside));
                let lanes = S::as_mut_simd_f64s(&mut carried).0.iter_mut();
                let lanes = lanes.zip(S::as_mut_simd_f64s(&mut below).0);
                for ((carried, below), &shift) in lanes.zip(S::as_simd_f64s(&shifts).0) {
                    let pivot = simd.sub_f64s(simd.sub_f64s(diagonal, *carried), shift);
                    let is_negative = simd.less_than_f64s(pivot, zero);
                    *below = simd.add_f64s(*below, simd.select_f64s(is_negative, one, zero));
                    *carried = simd.mul_f64s(beside, simd.div_f64s(beside, pivot));
                }
            }
            for lane in 0..LANES {
                let is_low = below[lane] <= (self.skipped + lane) as f64;
                *(if is_low { &mut low[lane] } else { &mut high[lane] }) = middle[lane];
            }
        }
        low.map(number)
    }
}
