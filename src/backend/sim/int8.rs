//! The INT8 engine, with its scaling and its dithered rounding. The memory of residues holds the
//! integers that they stand for, and that of their products the finished entries, which take no more room.

use num_complex::Complex64;

use super::split::entry;
use crate::backend::{Moduli, Residues, Tile};
use crate::matrix::{Arithmetic, Element, Half, Operand, Region, Shape, View, with_type};

/// x 2^`exponent`, in steps that each stay in range.
fn scaled(x: f64, exponent: i32) -> f64 {
    (0..4).fold(x, |x, step| x * 2f64.powi((exponent + step).div_euclid(4)))
}

/// The power of two by which each line with one of these `norms` is multiplied.
fn scales(norms: Region, bits: i32) -> Vec<i32> {
    // SAFETY: any bits are valid, and nothing writes the norms meanwhile.
    let norms: &[i32] = unsafe { norms.shared_values() };
    norms.iter().map(|norm| (bits - norm).div_euclid(Moduli::BIT_PARTS)).collect()
}

/// A column for each line.
fn integers(residues: Residues, element: Element) -> View {
    View::packed(residues.memory, Shape::new(element, residues.terms, residues.lines()))
}

fn sums(tile: Tile, element: Element) -> View {
    View::packed(tile.products, Shape::new(element, tile.l.lines(), tile.columns[1]))
}

pub fn residues(to: Residues, from: Operand, seed: u32) {
    let (element, mut rng) = (from.view.element(), fastrand::Rng::with_seed(seed.into()));
    let dithers: Vec<_> = (0..to.terms).map(|_| [rng.f64(), rng.f64()]).collect();
    for (line, scale) in scales(to.norms, to.moduli.bits[to.side]).into_iter().enumerate() {
        let round = |x: f64, dither: f64| {
            let size = scaled(x.abs(), scale);
            (size.trunc() + (size.fract() + dither).trunc()).copysign(x)
        };
        for (term, &[re, im]) in dithers.iter().enumerate() {
            let x = if to.side == 0 { entry(from, line, term) } else { entry(from, term, line) };
            let x = Complex64::new(round(x.re, re), round(x.im, im));
            with_type!(element, T => integers(to, element).set(term, line, T::narrow(x)));
        }
    }
}

/// The sum of these products, with one rounding that counts.
fn exact_sum(pairs: impl Iterator<Item = [f64; 2]>) -> f64 {
    let (sum, lost) = pairs.fold((0.0, 0.0), |(sum, lost): (f64, f64), [x, y]| {
        let (term, next) = (x * y, sum + x * y);
        let taken = next - sum;
        (next, lost + x.mul_add(y, -term) + (sum - (next - taken)) + (term - taken))
    });
    sum + lost
}

pub fn multiply(tile: Tile, element: Element) -> Result<(), String> {
    let lines = |residues: Residues, first: usize, count: usize| -> Vec<Vec<_>> {
        let line =
            |j| (0..residues.terms).map(|k| entry(integers(residues, element), k, j)).collect();
        (first..first + count).map(line).collect()
    };
    let (rows, [first, count]) = (lines(tile.l, 0, tile.l.lines()), tile.columns);
    let whole: f64 = tile.l.moduli.values().iter().map(|&modulus| f64::from(modulus)).product();
    let scales = [0, 1].map(|side| scales(tile.norms()[side], tile.l.moduli.bits[side]));
    for (j, column) in lines(tile.u, first, count).iter().enumerate() {
        for (i, row) in rows.iter().enumerate() {
            let terms = || row.iter().zip(column);
            let sum = match element.parts() {
                1 => exact_sum(terms().map(|(x, y)| [x.re, y.re])).into(),
                _ => Complex64::new(
                    exact_sum(terms().flat_map(|(x, y)| [[x.re, y.re], [-x.im, y.im]])),
                    exact_sum(terms().flat_map(|(x, y)| [[x.re, y.im], [x.im, y.re]])),
                ),
            };
            if sum.re.abs().max(sum.im.abs()) > 0.485 * whole {
                return Err("a sum is too large for its moduli".to_owned());
            }
            let [re, im] = [sum.re, sum.im].map(|part| scaled(part, -scales[0][i] - scales[1][j]));
            with_type!(element, T => sums(tile, element).set(i, j, T::narrow(Complex64::new(re, im))));
        }
    }
    Ok(())
}

pub fn rebuild(c: View, tile: Tile) {
    let is_used = |i: usize, j: usize| match tile.half {
        None => true,
        Some((Half::Lower, shift)) => i as isize + shift >= j as isize,
        Some((Half::Upper, shift)) => i as isize + shift <= j as isize,
    };
    with_type!(c.element(), T => for j in 0..c.columns() {
        for i in (0..c.rows()).filter(|&i| is_used(i, j)) {
            c.set(i, j, c.get::<T>(i, j) - sums(tile, c.element()).get::<T>(i, j));
        }
    })
}
