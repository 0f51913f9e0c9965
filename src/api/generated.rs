//! The Rust methods that follow one pattern: the arrays in LAPACK's order, and then the letters.
//! Generated from crates/xtask by `make generate`: do not edit.

use super::matrix::{Matrix, MatrixMut, vector};
use super::solver::Solver;
use crate::error::Result;
use crate::linalg;
use crate::matrix::{Half, Scalar, Transpose};
use crate::report::Report;

impl Solver {
    /// Solves A X = B. `b` becomes X, and `a` is left unspecified, which saves copying it back.
    pub fn system<T: Scalar>(&self, a: MatrixMut<'_, T>, b: MatrixMut<'_, T>) -> Result<Report> {
        let a = a.argument(1, "a");
        let b = b.argument(2, "b");
        self.run(&linalg::system_of(a, b)?)?.checked()
    }

    /// Solves A X = B. `b` becomes X, and `a` and `pivots` the factors, as from [`Solver::getrf`].
    /// If A is singular, the factors are complete and `b` is untouched.
    pub fn gesv<T: Scalar>(&self, a: MatrixMut<'_, T>, pivots: &mut [i32], b: MatrixMut<'_, T>) -> Result<Report> {
        let a = a.argument(1, "a");
        // SAFETY: the slice is borrowed until the routine has run, and exclusively if that writes it.
        let pivots = unsafe { vector(2, "pivots", std::ptr::from_mut(pivots)) };
        let b = b.argument(3, "b");
        self.run(&linalg::gesv_of(a, pivots, b)?)?.checked()
    }

    /// Solves op(A) X = B from the results of [`Solver::getrf`]. `b` becomes X.
    pub fn getrs<T: Scalar>(&self, factors: Matrix<'_, T>, pivots: &[i32], b: MatrixMut<'_, T>, transpose: Transpose) -> Result<Report> {
        let factors = factors.argument(1, "a");
        // SAFETY: the slice is borrowed until the routine has run, and exclusively if that writes it.
        let pivots = unsafe { vector(2, "pivots", pivots) };
        let b = b.argument(3, "b");
        self.run(&linalg::getrs_of(factors, pivots, b, transpose)?)?.checked()
    }

    /// Replaces the results of [`Solver::getrf`] with A⁻¹. If A is singular, they are untouched.
    pub fn getri<T: Scalar>(&self, factors: MatrixMut<'_, T>, pivots: &[i32]) -> Result<Report> {
        let factors = factors.argument(1, "a");
        // SAFETY: the slice is borrowed until the routine has run, and exclusively if that writes it.
        let pivots = unsafe { vector(2, "pivots", pivots) };
        self.run(&linalg::getri_of(factors, pivots)?)?.checked()
    }

    /// Factors the symmetric or Hermitian positive definite matrix in one `half` of `a`, in place, as
    /// L Lᴴ or Uᴴ U. The other half is neither read nor written.
    pub fn potrf<T: Scalar>(&self, a: MatrixMut<'_, T>, half: Half) -> Result<Report> {
        let a = a.argument(1, "a");
        self.run(&linalg::potrf_of(a, half)?)?.checked()
    }

    /// Solves A X = B from the `factor` of [`Solver::potrf`]. `b` becomes X.
    pub fn potrs<T: Scalar>(&self, factor: Matrix<'_, T>, b: MatrixMut<'_, T>, half: Half) -> Result<Report> {
        let factor = factor.argument(1, "a");
        let b = b.argument(2, "b");
        self.run(&linalg::potrs_of(factor, b, half)?)?.checked()
    }

    /// [`Solver::potrf`] and then [`Solver::potrs`]. If A is not positive definite, `b` is untouched.
    pub fn posv<T: Scalar>(&self, a: MatrixMut<'_, T>, b: MatrixMut<'_, T>, half: Half) -> Result<Report> {
        let a = a.argument(1, "a");
        let b = b.argument(2, "b");
        self.run(&linalg::posv_of(a, b, half)?)?.checked()
    }

    /// Replaces the `factor` of [`Solver::potrf`] with the same half of A⁻¹. If its diagonal has a
    /// zero, it is untouched.
    pub fn potri<T: Scalar>(&self, factor: MatrixMut<'_, T>, half: Half) -> Result<Report> {
        let factor = factor.argument(1, "a");
        self.run(&linalg::potri_of(factor, half)?)?.checked()
    }

    /// Factors A = Q R in place, in LAPACK's form: R is on and above the diagonal, and Q is the
    /// reflections below it, with one element of `tau` for each.
    pub fn geqrf<T: Scalar>(&self, a: MatrixMut<'_, T>, tau: &mut [T]) -> Result<Report> {
        let a = a.argument(1, "a");
        // SAFETY: the slice is borrowed until the routine has run, and exclusively if that writes it.
        let tau = unsafe { vector(2, "tau", std::ptr::from_mut(tau)) };
        self.run(&linalg::geqrf_of(a, tau)?)?.checked()
    }

    /// Replaces `a` with as many of Q's first columns. Q is the product of the reflections that
    /// [`Solver::geqrf`] left in `a`, of which there are as many as `tau` has elements.
    pub fn orgqr<T: Scalar>(&self, a: MatrixMut<'_, T>, tau: &[T]) -> Result<Report> {
        let a = a.argument(1, "a");
        // SAFETY: the slice is borrowed until the routine has run, and exclusively if that writes it.
        let tau = unsafe { vector(2, "tau", tau) };
        self.run(&linalg::orgqr_of(a, tau)?)?.checked()
    }
}
