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

use faer::{Mat, MatMut};
use num_complex::Complex64;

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
    let reduced = Bidiagonal::of(work, m, order, scaling.hidden_range(), team)?;
    let mut values = if u.is_empty() && vt.is_empty() {
        bisection::values(&reduced.band, T::ELEMENT, team)?
    } else {
        let found = reduced.band.decompose(T::ELEMENT, scaling.hidden_range(), team)?;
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
        let found = reduced.band.decompose(T::ELEMENT, scaling.hidden_range(), team)?;
        reduced.vectors(&found.right, output(a), team)?;
        found.values
    } else {
        bisection::values(&reduced.band, T::ELEMENT, team)?
    };
    values.iter_mut().for_each(|value| *value /= scale);
    Ok(values)
}

/// The number of modulus 1 with the direction of `value`, or 1 for zero.
fn phase(value: Complex64) -> Complex64 {
    let value = value * normalizer(value.re.abs().max(value.im.abs()));
    if value == Complex64::ZERO { Complex64::ONE } else { value / value.norm() }
}

/// `to` becomes the identity, with diag(`phases`) `vectors` in its first rows and columns.
fn embed<T: Entry>(vectors: &Mat<f64>, phases: &[Complex64], mut to: MatMut<T>) {
    to.fill(T::zero());
    to.as_mut().diagonal_mut().fill(T::one());
    for j in 0..vectors.ncols() {
        for (i, (&entry, phase)) in vectors.col_as_slice(j).iter().zip(phases).enumerate() {
            // Such entries are far below the vector's rounding, and would slow every product.
            let is_subnormal = entry.abs() < T::least_normal();
            to[(i, j)] = if is_subnormal { T::zero() } else { T::narrow(phase * entry) };
        }
    }
}
