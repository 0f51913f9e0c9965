//! The routines, on Rust slices.

use num_complex::Complex;
use num_traits::Zero;

use super::arguments::{TRANSPOSES, Vector};
use super::{Eigen, Fourier, Inverse, Job, Matrix, MatrixMut, Measurement, Singular, Solver};
use crate::error::Result;
use crate::matrix::{Direction, Half, Norm, Region, Scalar, Transpose};
use crate::report::Report;

impl Solver {
    /// Solves A X = B. `b` becomes X, and `a` is left unspecified, which saves copying it back.
    pub fn system<T: Scalar>(&self, a: MatrixMut<'_, T>, b: MatrixMut<'_, T>) -> Result<Report> {
        self.run(&Job::system_of(a.view, b.view)?)?.check_pivots()
    }

    /// Solves A X = B. `b` becomes X, and `a` and `pivots` the factors, as from [`Solver::getrf`].
    /// If A is singular, the factors are complete and `b` is untouched.
    pub fn gesv<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        pivots: &mut [i32],
        b: MatrixMut<'_, T>,
    ) -> Result<Report> {
        // SAFETY: `pivots` is borrowed exclusively until the job has run.
        let pivots = unsafe { vector(std::ptr::from_mut(pivots)) };
        self.run(&Job::gesv_of(a.view, pivots, b.view)?)?.check_pivots()
    }

    /// Factors P A = L U in place. Row i was swapped with row `pivots[i]`, counted from 1.
    /// A singular matrix has factors too, so it is no error: see [`Report::zero_pivot`].
    pub fn getrf<T: Scalar>(&self, a: MatrixMut<'_, T>, pivots: &mut [i32]) -> Result<Report> {
        // SAFETY: as in `gesv`.
        self.run(&Job::getrf_of(a.view, unsafe { vector(std::ptr::from_mut(pivots)) })?)
    }

    /// Solves op(A) X = B from the results of [`Solver::getrf`]. `b` becomes X.
    pub fn getrs<T: Scalar>(
        &self,
        factors: Matrix<'_, T>,
        pivots: &[i32],
        b: MatrixMut<'_, T>,
        transpose: Transpose,
    ) -> Result<Report> {
        // SAFETY: `pivots` is borrowed until the job has run, and getrs only reads it.
        let pivots = unsafe { vector(pivots) };
        self.run(&Job::getrs_of(factors.view, pivots, b.view, TRANSPOSES[transpose as usize].0)?)
    }

    /// As [`Solver::system`], and also estimates 1 / (‖A‖₁ ‖A⁻¹‖₁). Near the type's ε, X may have
    /// no correct digit.
    pub fn system_rcond<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        b: MatrixMut<'_, T>,
    ) -> Result<(T::Real, Report)> {
        returning(|rcond| {
            self.run(&Job::system_of(a.view, b.view)?.estimating(rcond, 0))?.check_pivots()
        })
    }

    /// Estimates 1 / (‖A‖ ‖A⁻¹‖) in the one or the infinity `norm`, from the `factors` of
    /// [`Solver::getrf`] and the `size` that [`Solver::lange`] gave for A.
    pub fn gecon<T: Scalar>(
        &self,
        norm: Norm,
        factors: Matrix<'_, T>,
        size: T::Real,
    ) -> Result<(T::Real, Report)> {
        returning(|rcond| self.run(&Job::gecon_of(norm, factors.view, size.into(), rcond)?))
    }

    /// A norm of A. It is NaN if any entry is.
    pub fn lange<T: Scalar>(&self, norm: Norm, a: Matrix<'_, T>) -> Result<(T::Real, Report)> {
        returning(|value| self.run(&Measurement::of(norm, a.view, value)?))
    }

    /// Replaces the results of [`Solver::getrf`] with A⁻¹. If A is singular, they are untouched.
    pub fn getri<T: Scalar>(&self, factors: MatrixMut<'_, T>, pivots: &[i32]) -> Result<Report> {
        // SAFETY: as in `getrs`.
        self.run(&Inverse::of(factors.view, unsafe { vector(pivots) })?)?.check_pivots()
    }

    /// Replaces A with A⁻¹. If A is singular, it is left as its factors.
    pub fn inverse<T: Scalar>(&self, a: MatrixMut<'_, T>) -> Result<Report> {
        Self::factor_and_invert(a.view, |task| self.run(task))
    }

    /// Finds A = U diag(`s`) Vᴴ, largest values first. For an m × n matrix with k = min(m, n), `u`
    /// is m × m or m × k, and `vt` is n × n or k × n.
    pub fn svd<T: Scalar>(
        &self,
        a: Matrix<'_, T>,
        s: &mut [T::Real],
        u: Option<MatrixMut<'_, T>>,
        vt: Option<MatrixMut<'_, T>>,
    ) -> Result<Report> {
        // SAFETY: `s` is borrowed exclusively until the call has run.
        let s = unsafe { vector(std::ptr::from_mut(s)) };
        self.run(&Singular::of(a.view, s, u.map(|u| u.view), vt.map(|vt| vt.view))?)
    }

    /// Finds the eigenvalues `w`, smallest first, of the symmetric or Hermitian matrix in one
    /// `half` of `a`. With `vectors`, those replace `a`, one to a column.
    pub fn eigh<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        w: &mut [T::Real],
        vectors: bool,
        half: Half,
    ) -> Result<Report> {
        // SAFETY: as in `svd`.
        self.run(&Eigen::of(a.view, unsafe { vector(std::ptr::from_mut(w)) }, vectors, half)?)
    }

    /// The 2-D Fourier transform, in place. Neither direction is scaled.
    pub fn fft2<R>(&self, a: MatrixMut<'_, Complex<R>>, direction: Direction) -> Result<Report>
    where
        Complex<R>: Scalar,
    {
        self.run(&Fourier::of(a.view, direction)?)
    }
}

/// # Safety
/// As for [`Region::of`].
unsafe fn vector<T>(values: *const [T]) -> Vector {
    // SAFETY: passed on to the caller.
    (unsafe { Region::of(values) }, size_of::<T>())
}

/// Runs a call that writes one number.
fn returning<R: Zero + Copy>(call: impl FnOnce(Region) -> Result<Report>) -> Result<(R, Report)> {
    let mut value = [R::zero()];
    // SAFETY: `value` outlives the call.
    let report = call(unsafe { Region::of(&raw mut value[..]) })?;
    Ok((value[0], report))
}
