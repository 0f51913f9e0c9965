//! The SVD and the Hermitian eigenproblem, of any finite matrix.
//!
//! Reflections reduce the matrix to a real bidiagonal or tridiagonal one, in the caller's
//! precision. That `Band` is solved in double precision.

mod band;
mod bidiagonalize;
mod bisection;
mod divide;
mod kernels;
mod qr_iteration;
mod reflectors;
mod rotations;
mod scaling;
mod secular;
mod storage;
mod triangularize;
mod tridiagonalize;

use self::band::{Band, Spectrum};
use self::bidiagonalize::Bidiagonal;
use self::kernels::{Entry, padded};
pub use self::scaling::{LineNorms, Scaling, spread};
use self::storage::zeros;
pub use self::storage::{collected, filled};
use self::tridiagonalize::Tridiagonal;
use super::products::{input, output};
use crate::error::Result;
use crate::matrix::{Element, Half, View, normalizer, with_type};
use crate::os::threads::Team;

/// Up to this order the QR iteration is the quicker way to vectors.
const MOST_ITERATED_ORDER: usize = 32;

/// Divide and conquer errs by the rounding of the largest value. It gives the values, and the
/// vectors, only if that makes the least one's error at most so many times what it could be.
const LOSS_IN_VALUES: f64 = 64.0;
const LOSS_IN_VECTORS: f64 = 4096.0;

/// The power of two that brings the `largest` entry high in the range of its type. That leaves
/// room above for sums, and the most below for small values.
fn working_scale(element: Element, largest: f64) -> f64 {
    let height = 2f64.powi(if element.is_single() { 96 } else { 488 });
    (normalizer(largest) * height).min(2f64.powi(1000))
}

/// The order in which a reduction takes the columns. It starts where LAPACK's does, which is the
/// last column for an upper triangle, since users order their unknowns to suit that. But small
/// values survive best from the larger end, so it turns round if the columns only grow that way.
fn starting_order(scaling: &Scaling, from_last: bool) -> Result<Vec<usize>> {
    const MUCH_LARGER: f64 = 16.0;
    let n = scaling.columns.len();
    let mut order = collected((0..n).map(|j| if from_last { n - 1 - j } else { j }))?;
    let size = |&j: &usize| scaling.columns[j].largest;
    // One small column is kept well enough at the start.
    let starts_small = order.iter().take(2).all(|j| MUCH_LARGER * size(j) < size(&order[n - 1]));
    let mut largest = 0.0;
    let never_falls = order.iter().map(size).filter(|&size| size > 0.0).all(|size| {
        largest = size.max(largest);
        largest <= MUCH_LARGER * size
    });
    if starts_small && never_falls {
        order.reverse();
    }
    Ok(order)
}

/// The singular values of an `a` that is not wide, largest first. `u` and `vt` get as many vectors
/// as they have room for: none, as many as there are values, or all.
pub fn singular_values(a: View, u: View, vt: View, team: &Team) -> Result<Vec<f64>> {
    team.lend(|_| with_type!(a.element(), T => singular::<T>(a, u, vt, team)))
}

fn singular<T: Entry>(a: View, u: View, vt: View, team: &Team) -> Result<Vec<f64>> {
    let (m, n, scaling) = (a.rows(), a.columns(), Scaling::on_host(a, None)?);
    let (scale, given) = (working_scale(T::ELEMENT, scaling.largest()), input::<T>(a));
    let (order, mut work) = (starting_order(&scaling, false)?, zeros::<T>(padded(m), n)?);
    for (j, &column) in order.iter().enumerate() {
        for (i, entry) in work.col_as_slice_mut(j)[..m].iter_mut().enumerate() {
            *entry = given[(i, column)].scaled(scale);
        }
    }
    // A pivoted QR first would scatter a nearly bidiagonal matrix, whose small values survive as it stands.
    // So do those of a matrix that already looks like its R.
    let is_r = scaling.is_graded_triangle()
        && (0..n).all(|j| work.col_as_slice(j)[j + 1..m].iter().all(|entry| entry.is_zero()));
    let range = if is_r { 1.0 } else { scaling.range_of_lines() };
    let reduced = Bidiagonal::of(work, m, order, range, team)?;
    let mut values = if u.is_empty() && vt.is_empty() {
        bisection::values(&reduced.band, T::ELEMENT, team)?
    } else {
        let found = spectrum(&reduced.band, T::ELEMENT, scaling.hidden_range(), team)?;
        if !u.is_empty() {
            reduced.left_vectors(&found, output(u), team)?;
        }
        if !vt.is_empty() {
            let mut v = zeros::<T>(n, n)?;
            reduced.right_vectors(&found, v.as_mut(), team)?;
            output::<T>(vt).copy_from(v.adjoint());
        }
        found.values
    };
    values.iter_mut().for_each(|value| *value /= scale);
    Ok(values)
}

/// The eigenvalues of the Hermitian matrix in one `half` of `a`, smallest first. With `vectors`,
/// those replace `a`.
pub fn eigenvalues(a: View, half: Half, vectors: bool, team: &Team) -> Result<Vec<f64>> {
    team.lend(|_| with_type!(a.element(), T => eigen::<T>(a, half, vectors, team)))
}

fn eigen<T: Entry>(a: View, half: Half, vectors: bool, team: &Team) -> Result<Vec<f64>> {
    let (n, scaling) = (a.rows(), Scaling::on_host(a, Some(half))?);
    let (scale, given) = (working_scale(T::ELEMENT, scaling.largest()), input::<T>(a));
    let order = starting_order(&scaling, half == Half::Upper)?;
    let mut work = zeros::<T>(padded(n), n)?;
    for j in 0..n {
        for (i, entry) in work.col_as_slice_mut(j)[..n].iter_mut().enumerate().skip(j) {
            let (row, column) = (order[i], order[j]);
            let is_stored = (row < column) == (half == Half::Upper);
            let stored =
                if is_stored { given[(row, column)] } else { given[(column, row)].conjugate() };
            *entry = stored.scaled(scale);
        }
    }
    let reduced = Tridiagonal::of(work, order, team)?;
    let mut values = if vectors {
        let found = spectrum(&reduced.band, T::ELEMENT, scaling.hidden_range(), team)?;
        reduced.vectors(&found.right, output(a), team)?;
        found.values
    } else {
        bisection::values(&reduced.band, T::ELEMENT, team)?
    };
    values.iter_mut().for_each(|value| *value /= scale);
    Ok(values)
}

/// The values and vectors of a `band`, for a matrix of this `element` and
/// [`hidden_range`](Scaling::hidden_range).
fn spectrum(band: &Band, element: Element, hidden_range: f64, team: &Team) -> Result<Spectrum> {
    let (n, headroom) = (band.diagonal.len(), element.epsilon() / f64::EPSILON);
    // Zeros in the band make exact values, which bisection leaves exact.
    let has_zeros = band.diagonal.iter().chain(&band.beside[..n - 1]).any(|&entry| entry == 0.0);
    let bisects = has_zeros || hidden_range > LOSS_IN_VALUES * headroom;
    let values = bisects.then(|| bisection::values(band, element, team)).transpose()?;
    let range = values.as_ref().map_or(1.0, |values| spread(values.iter().copied()));
    let iterates = n <= MOST_ITERATED_ORDER || range.min(hidden_range) > LOSS_IN_VECTORS * headroom;
    let iterated =
        if iterates { qr_iteration::decompose(band, element.epsilon(), team)? } else { None };
    let mut found = iterated.map_or_else(|| divide::decompose(band, team), Ok)?;
    found.sort(band.kind)?;
    Ok(Spectrum { values: values.unwrap_or(found.values), ..found })
}
