//! Backward errors in O(n²), computed in double precision with compensated sums.
//!
//! Each norm is measured after scaling every row of A to a largest entry near 1, so that small rows
//! count as much as large ones.

use std::ops::Range;

use gpu_solve::private::normalizer;
use gpu_solve::private::threads::{self, Tickets};
use gpu_solve::{Complex64, Half, Norm, Scalar};

use super::matrices::{Dense, Family, threads_for};

/// Rows in one thread's task.
const BAND: usize = 1024;

/// Runs `task` on each band of rows, and joins the results in order.
fn by_bands<T, R: Send>(
    a: &Dense<T>,
    rows: usize,
    task: impl Fn(Range<usize>) -> Vec<R> + Sync,
) -> Vec<R> {
    let tickets = Tickets::new(rows.div_ceil(BAND));
    let work = |_| {
        (&tickets)
            .map(|band| (band, task(band * BAND..rows.min((band + 1) * BAND))))
            .collect::<Vec<_>>()
    };
    let mut bands: Vec<_> =
        threads::crew(threads_for(a.data.len()), work).into_iter().flatten().collect();
    bands.sort_by_key(|band| band.0);
    bands.into_iter().flat_map(|band| band.1).collect()
}

/// The first `rows` rows of A v, using only the rows `part(j)` of each column j.
fn product<T: Scalar>(
    a: &Dense<T>,
    rows: usize,
    v: &[Complex64],
    part: impl Fn(usize) -> Range<usize> + Sync,
) -> Vec<Complex64> {
    by_bands(a, rows, |band| {
        let (mut sums, mut lost) =
            (vec![Complex64::ZERO; band.len()], vec![Complex64::ZERO; band.len()]);
        for (j, &factor) in v.iter().enumerate() {
            let used =
                part(j).start.clamp(band.start, band.end)..part(j).end.clamp(band.start, band.end);
            let skipped = used.start - band.start;
            for ((entry, sum), lost) in
                a.column(j)[used].iter().zip(&mut sums[skipped..]).zip(&mut lost[skipped..])
            {
                let term = entry.widen() * factor - *lost;
                (*sum, *lost) = (*sum + term, (*sum + term - *sum) - term);
            }
        }
        sums
    })
}

/// Aᴴ v, using only the rows `part(j)` of each column j.
fn adjoint_product<T: Scalar>(
    a: &Dense<T>,
    v: &[Complex64],
    part: impl Fn(usize) -> Range<usize> + Sync,
) -> Vec<Complex64> {
    let dot = |j| {
        let (mut sum, mut lost) = (Complex64::ZERO, Complex64::ZERO);
        for (entry, factor) in a.column(j)[part(j)].iter().zip(&v[part(j)]) {
            let term = entry.widen().conj() * factor - lost;
            (sum, lost) = (sum + term, (sum + term - sum) - term);
        }
        sum
    };
    by_bands(a, a.columns, |band| band.map(dot).collect())
}

/// A v.
pub fn times<T: Scalar>(a: &Dense<T>, v: &[Complex64]) -> Vec<Complex64> {
    product(a, a.rows, v, |_| 0..a.rows)
}

/// ‖found − expected‖ / ‖expected‖.
pub fn distance(found: &[Complex64], expected: &[Complex64]) -> f64 {
    norm(found.iter().zip(expected).map(|(found, expected)| found - expected))
        / norm(expected.iter().copied())
}

fn row_scales<T: Scalar>(a: &Dense<T>) -> Vec<f64> {
    by_bands(a, a.rows, |band| {
        let mut largest = vec![0.0f64; band.len()];
        for j in 0..a.columns {
            largest
                .iter_mut()
                .zip(&a.column(j)[band.clone()])
                .for_each(|(largest, entry)| *largest = largest.max(entry.pivot_size()));
        }
        largest
            .into_iter()
            .map(|largest| if largest == 0.0 { 1.0 } else { normalizer(largest) })
            .collect()
    })
}

fn norm(values: impl Iterator<Item = Complex64>) -> f64 {
    values.fold(0.0, |norm, value| norm.hypot(value.norm()))
}

fn scaled_difference(
    scales: &[f64],
    left: &[Complex64],
    right: impl Iterator<Item = Complex64>,
) -> f64 {
    norm(scales.iter().zip(left).zip(right).map(|((scale, left), right)| (left - right) * scale))
}

/// ‖(P A − L U) v‖ / ‖A v‖ for a random v.
pub fn factor_error<T: Scalar>(a: &Dense<T>, factors: &Dense<T>, pivots: &[i32]) -> f64 {
    Probe::of(factors, pivots).error(a)
}

/// ‖(A − L Lᴴ) v‖ / ‖A v‖ for a random v, or the same for Uᴴ U. It reads both triangles of `a`,
/// and only `half` of `factor`.
pub fn cholesky_error<T: Scalar>(a: &Dense<T>, factor: &Dense<T>, half: Half) -> f64 {
    Probe::of_cholesky(factor, half).error(a)
}

/// Either error in two steps, for factors and a matrix that are never in memory together.
pub struct Probe {
    v: Vec<Complex64>,
    /// The product of the factors and v.
    image: Vec<Complex64>,
}

impl Probe {
    /// Small enough that no sum overflows, at the top of the exponent range.
    fn vector(length: usize) -> Vec<Complex64> {
        let v = Dense::<Complex64>::of(Family::Random, length, 1, 7).data;
        v.iter().map(|entry| entry / 16.0).collect()
    }

    /// Multiplies by L Lᴴ or Uᴴ U.
    pub fn of_cholesky<T: Scalar>(factor: &Dense<T>, half: Half) -> Self {
        let (n, v) = (factor.rows, Self::vector(factor.rows));
        let image = match half {
            Half::Lower => product(factor, n, &adjoint_product(factor, &v, |j| j..n), |j| j..n),
            Half::Upper => {
                adjoint_product(factor, &product(factor, n, &v, |j| 0..j + 1), |j| 0..j + 1)
            }
        };
        Self { v, image }
    }

    /// Multiplies by Pᵀ L U.
    pub fn of<T: Scalar>(factors: &Dense<T>, pivots: &[i32]) -> Self {
        let (m, v) = (factors.rows, Self::vector(factors.columns));
        let uv = product(factors, pivots.len(), &v, |j| 0..j + 1);
        let mut image = product(factors, m, &uv, |j| j + 1..m);
        image.iter_mut().zip(&uv).for_each(|(sum, diagonal)| *sum += diagonal);
        pivots
            .iter()
            .enumerate()
            .rev()
            .for_each(|(row, &pivot)| image.swap(row, pivot as usize - 1));
        Self { v, image }
    }

    /// Compares with the matrix.
    pub fn error<T: Scalar>(self, a: &Dense<T>) -> f64 {
        let (av, scales) = (times(a, &self.v), row_scales(a));
        scaled_difference(&scales, &av, self.image.into_iter())
            / scaled_difference(&scales, &av, std::iter::repeat(Complex64::ZERO))
    }
}

/// ‖b − A x‖ / ‖x‖, as the root mean square over the first few right-hand sides.
pub fn solve_error<T: Scalar>(a: &Dense<T>, x: &Dense<T>, b: &Dense<T>) -> f64 {
    let (scales, count) = (row_scales(a), x.columns.min(4));
    let errors = (0..count).map(|j| {
        let x: Vec<_> = x.column(j).iter().map(|entry| entry.widen()).collect();
        let residual = scaled_difference(
            &scales,
            &times(a, &x),
            b.column(j).iter().map(|entry| entry.widen()),
        );
        Complex64::from(residual / norm(x.into_iter()))
    });
    norm(errors) / (count as f64).sqrt()
}

/// The worst entry of b − A x, over the sum of the magnitudes of that entry's own terms, for the
/// first few right-hand sides. Real and imaginary parts are judged apart. It is NaN if any is.
///
/// This is Oettli and Prager's backward error. Unlike a norm, it shows an error in a small unknown.
pub fn entry_error<T: Scalar>(a: &Dense<T>, x: &Dense<T>, b: &Dense<T>) -> f64 {
    let least_normal =
        if T::ELEMENT.is_single() { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    // Any term may have underflowed.
    let floor = a.columns as f64 * least_normal;
    let magnitudes = |z: Complex64| Complex64::new(z.re.abs(), z.im.abs());
    let mut worst = 0.0;
    for j in 0..x.columns.min(4) {
        let x: Vec<_> = x.column(j).iter().map(|entry| entry.widen()).collect();
        let sizes = by_bands(a, a.rows, |band| {
            let mut sizes: Vec<_> =
                b.column(j)[band.clone()].iter().map(|entry| magnitudes(entry.widen())).collect();
            for (k, x) in x.iter().copied().map(magnitudes).enumerate() {
                for (size, entry) in sizes.iter_mut().zip(&a.column(k)[band.clone()]) {
                    let a = magnitudes(entry.widen());
                    *size += Complex64::new(a.re * x.re + a.im * x.im, a.re * x.im + a.im * x.re);
                }
            }
            sizes
        });
        for ((found, wanted), size) in times(a, &x).into_iter().zip(b.column(j)).zip(sizes) {
            let error = magnitudes(found - wanted.widen());
            let errors = [error.re / (size.re + floor), error.im / (size.im + floor)];
            worst = errors.into_iter().fold(worst, Norm::larger);
        }
    }
    worst
}
