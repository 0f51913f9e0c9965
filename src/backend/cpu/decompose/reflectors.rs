//! Householder reflections, with pivoting.
//!
//! The largest entry of a vector is swapped to its head before the others are reflected into it.
//! In exact arithmetic that changes no reduced matrix. But each reflection then stays near a change
//! of sign in the rows where the vector is small, and leaves alone those where it is zero, so it
//! does not round a small row or an uncoupled block into a large one.

use faer::linalg::matmul::{matmul, matmul_with_conj};
use faer::linalg::triangular_solve::{
    solve_lower_triangular_in_place, solve_upper_triangular_in_place,
};
use faer::{Accum, Conj, Mat, MatMut, MatRef, Par};
use num_complex::Complex64;

use super::kernels::{Entry, column_of};
use super::storage::{filled, zeros};
use crate::error::Result;
use crate::matrix::{normalizer, pieces};
use crate::os::threads::Team;

/// The place of the first largest of `values`.
pub fn pivot<T: Entry>(values: &[T]) -> usize {
    let sizes = values.iter().map(|value| value.pivot_size()).enumerate();
    sizes.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best }).0
}

/// Replaces x, whose first entry is its [`pivot`], by the v for which (I - τ v vᴴ) x = β e₁.
/// Returns β and τ. If there is nothing to reflect, v and τ are zero; otherwise v starts with 1.
pub fn reflector<T: Entry>(x: &mut [T]) -> (T, f64) {
    let head = x[0];
    // The matrix is scaled so high that a subnormal column is only what rounding has left.
    if head.pivot_size() < T::least_normal() || x[1..].iter().all(|entry| entry.is_zero()) {
        x.fill(T::zero());
        return (head, 0.0);
    }
    T::divide(x, head);
    // The head comes last, so that small entries are not each rounded against it.
    let length = x.iter().rev().map(|entry| entry.widen().norm_sqr()).sum::<f64>().sqrt();
    let shrink = 1.0 / (1.0 + length);
    x.iter_mut().for_each(|entry| *entry = entry.scaled(shrink));
    x[0] = T::one();
    (head.scaled(-length), (1.0 + length) / length)
}

/// How faer should share a product of so many `terms`. It must run under [`Team::lend`].
pub fn parallelism(terms: usize, team: &Team) -> Par {
    const LEAST_SHARED_TERMS: usize = 1 << 20;
    if team.size() > 1 && terms >= LEAST_SHARED_TERMS { Par::rayon(team.size()) } else { Par::Seq }
}

/// C = Q C, or Qᴴ C if `is_adjoint`, where Q is the product of the reflections in the columns of `v`.
pub fn reflect<T: Entry>(
    v: MatRef<T>,
    taus: &[f64],
    is_adjoint: bool,
    mut c: MatMut<T>,
    team: &Team,
) -> Result<()> {
    let width = (c.ncols() / 8).clamp(16, 128).min(taus.len()).max(1);
    let (mut gram, mut sums) = (zeros::<T>(width, width)?, zeros::<T>(width, c.ncols())?);
    let (par, one) = (parallelism(c.nrows() * c.ncols() * width, team), T::one());
    let mut blocks = pieces(0..taus.len(), width);
    while let Some(block) = if is_adjoint { blocks.next() } else { blocks.next_back() } {
        if taus[block.clone()].iter().all(|&tau| tau == 0.0) {
            continue;
        }
        // A block is I - V S⁻¹ Vᴴ, where S has 1 / τ on its diagonal, and Vᴴ V above it.
        let (v, mut c) =
            (v.get(block.start.., block.clone()), c.as_mut().get_mut(block.start.., ..));
        let mut s = gram.get_mut(..block.len(), ..block.len());
        let mut sums = sums.get_mut(..block.len(), ..);
        for (to, right) in [(s.as_mut(), v), (sums.as_mut(), c.as_ref())] {
            adjoint_product(to, v, right, par);
        }
        for (k, &tau) in taus[block].iter().enumerate() {
            s[(k, k)] = if tau == 0.0 { one } else { one.scaled(1.0 / tau) };
        }
        match is_adjoint {
            // Sᴴ is then the lower triangle, since Vᴴ V is Hermitian.
            true => solve_lower_triangular_in_place(s.as_ref(), sums.as_mut(), par),
            false => solve_upper_triangular_in_place(s.as_ref(), sums.as_mut(), par),
        }
        matmul(c.as_mut(), Accum::Add, v, sums.as_ref(), -one, par);
    }
    Ok(())
}

/// `to` = Vᴴ C. Pivoting puts the large entries in the first rows, and every later term of a running
/// sum would be rounded against them. So the rows are summed in halves, the last half first.
fn adjoint_product<T: Entry>(mut to: MatMut<T>, v: MatRef<T>, c: MatRef<T>, par: Par) {
    let (mut end, mut accum) = (v.nrows(), Accum::Replace);
    while end > 0 {
        let start = if end > 2 * v.ncols() { end / 2 } else { 0 };
        let (v, c) = (v.get(start..end, ..).transpose(), c.get(start..end, ..));
        matmul_with_conj(to.as_mut(), accum, v, Conj::Yes, c, Conj::No, T::one(), par);
        (end, accum) = (start, Accum::Add);
    }
}

/// A unitary matrix: the product of reflections, with its rows then put back in their first order.
pub struct Reflectors<T> {
    /// Each v, whole. The first starts in row `first_row`, and each other one row lower.
    pub vectors: Mat<T>,
    pub taus: Vec<f64>,
    pub first_row: usize,
    /// Where each row was before the pivoting.
    pub order: Vec<usize>,
}

impl<T: Entry> Reflectors<T> {
    /// C = Q C.
    pub fn apply(&self, mut c: MatMut<T>, team: &Team) -> Result<()> {
        let (rows, mut spare) = (self.first_row..self.order.len(), filled(c.nrows(), T::zero())?);
        let vectors = self.vectors.get(rows.clone(), ..self.taus.len());
        reflect(vectors, &self.taus, false, c.as_mut().get_mut(rows, ..), team)?;
        for j in 0..c.ncols() {
            // SAFETY: `c` is ours alone, and one column is in use at a time.
            let column = unsafe { column_of(c.as_ref(), j) };
            spare.copy_from_slice(column);
            self.order.iter().zip(&spare).for_each(|(&row, &entry)| column[row] = entry);
        }
        Ok(())
    }
}

/// The number of modulus 1 with the direction of `value`, or 1 for zero.
pub fn phase(value: Complex64) -> Complex64 {
    let value = value * normalizer(value.re.abs().max(value.im.abs()));
    if value == Complex64::ZERO { Complex64::ONE } else { value / value.norm() }
}

/// `to` becomes the identity, with diag(`phases`) `vectors` in its first rows and columns.
pub fn embed<T: Entry>(vectors: &Mat<f64>, phases: &[Complex64], mut to: MatMut<T>) {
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
