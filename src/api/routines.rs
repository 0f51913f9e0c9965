//! The routines whose Rust methods have forms of their own.

use num_complex::Complex;
use num_traits::Zero;

use super::matrix::{Matrix, MatrixMut, vector};
use super::solver::Solver;
use crate::error::Result;
use crate::linalg;
use crate::matrix::{Direction, Half, Norm, Scalar, Stack, Transpose, View};
use crate::report::Report;
use crate::runtime::{Argument, Vector};

impl Solver {
    /// Solves as many systems as `infos` has elements, each as [`Solver::system`] does. `a` has their matrices
    /// side by side, and `b` their right-hand sides. `infos` gets each one's first zero pivot, or 0. The
    /// error names the first singular system, and the others are solved all the same.
    pub fn system_batch<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        b: MatrixMut<'_, T>,
        infos: &mut [i32],
    ) -> Result<Report> {
        let count = infos.len();
        let stack = |all: Argument<View>| {
            let refusal = || {
                all.refusal(format!(
                    "has {} columns, which {count} systems cannot share",
                    all.columns()
                ))
            };
            Stack::side_by_side(all.value, count).map(|stack| all.with(stack)).ok_or_else(refusal)
        };
        let (a, b) = (stack(a.argument(1, "a"))?, stack(b.argument(2, "b"))?);
        // SAFETY: the slice is borrowed exclusively until the routine has run.
        let infos = unsafe { vector(3, "infos", std::ptr::from_mut(infos)) };
        self.run(&linalg::system_batch_of(a, b, Some(infos))?)?.checked()
    }

    /// Factors P A = L U in place. Row i was swapped with row `pivots[i]`, counted from 1.
    /// A singular matrix has factors too, so it is no error: see [`Report::zero_pivot`].
    pub fn getrf<T: Scalar>(&self, a: MatrixMut<'_, T>, pivots: &mut [i32]) -> Result<Report> {
        // SAFETY: `pivots` is borrowed exclusively until the routine has run.
        self.run(&linalg::getrf_of(a.argument(1, "a"), unsafe {
            vector(2, "pivots", std::ptr::from_mut(pivots))
        })?)
    }

    /// As [`Solver::system`], and also estimates 1 / (‖A‖₁ ‖A⁻¹‖₁). Near the type's ε, X may have
    /// no correct digit.
    pub fn system_rcond<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        b: MatrixMut<'_, T>,
    ) -> Result<(T::Real, Report)> {
        returning(|rcond| {
            self.run(&linalg::system_rcond_of(a.argument(1, "a"), b.argument(2, "b"), rcond)?)?
                .checked()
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
        let (norm, size) = (Argument::new(1, "norm", norm), Argument::new(3, "anorm", size.into()));
        returning(|rcond| {
            self.run(&linalg::gecon_of(norm, factors.argument(2, "factors"), size, rcond)?)
        })
    }

    /// A norm of A. It is NaN if any entry is.
    pub fn lange<T: Scalar>(&self, norm: Norm, a: Matrix<'_, T>) -> Result<(T::Real, Report)> {
        returning(|value| self.run(&linalg::lange_of(a.argument(2, "a"), value, norm)?))
    }

    /// Replaces A with A⁻¹. If A is singular, it is left as its factors.
    pub fn inverse<T: Scalar>(&self, a: MatrixMut<'_, T>) -> Result<Report> {
        linalg::factor_and_invert(a.argument(1, "a"), |routine| self.run(routine))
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
        let s = unsafe { vector(2, "s", std::ptr::from_mut(s)) };
        self.run(&linalg::gesvd_of(
            a.argument(1, "a"),
            s,
            u.map(|u| u.argument(3, "u")),
            vt.map(|vt| vt.argument(4, "vt")),
        )?)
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
        self.run(&linalg::syev_of(
            a.argument(1, "a"),
            unsafe { vector(2, "w", std::ptr::from_mut(w)) },
            vectors,
            half,
        )?)
    }

    /// As [`Solver::eigh`], for A x = w B x, where Xᴴ B X = I. The factor of [`Solver::potrf`] replaces that
    /// half of `b`. If B is not positive definite, the error's number is n more than potrf's.
    pub fn sygv<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        b: MatrixMut<'_, T>,
        w: &mut [T::Real],
        vectors: bool,
        half: Half,
    ) -> Result<Report> {
        // SAFETY: as in `svd`.
        let w = unsafe { vector(3, "w", std::ptr::from_mut(w)) };
        self.run(&linalg::eigh_of(a.argument(1, "a"), Some(b.argument(2, "b")), w, vectors, half)?)
    }

    /// Finds the X that best fits A X = B, or the least X if many fit. A must have full rank: if its triangular
    /// factor has a zero on its diagonal, the error is that of a singular matrix.
    pub fn least_squares<T: Scalar>(
        &self,
        a: Matrix<'_, T>,
        b: Matrix<'_, T>,
        x: MatrixMut<'_, T>,
    ) -> Result<Report> {
        self.run(&linalg::least_squares_of(
            a.argument(1, "a"),
            b.argument(2, "b"),
            x.argument(3, "x"),
        )?)?
        .checked()
    }

    /// The same for op(A) X = B, as LAPACK has it. `a` gets its factors. `b` has as many rows as the longer side
    /// of A, with B at the top, and X there on exit. A complex A cannot be transposed without conjugation.
    pub fn gels<T: Scalar>(
        &self,
        a: MatrixMut<'_, T>,
        b: MatrixMut<'_, T>,
        transpose: Transpose,
    ) -> Result<Report> {
        let transpose = Argument::new(3, "transpose", transpose);
        self.run(&linalg::gels_of(a.argument(1, "a"), b.argument(2, "b"), transpose)?)?.checked()
    }

    /// C = `alpha` op(A) op(B) + `beta` C. C is not read if `beta` is zero.
    pub fn gemm<T: Scalar>(
        &self,
        alpha: T,
        (a, transa): (Matrix<'_, T>, Transpose),
        (b, transb): (Matrix<'_, T>, Transpose),
        beta: T,
        c: MatrixMut<'_, T>,
    ) -> Result<Report> {
        let (a, b, c) = (a.argument(2, "a"), b.argument(3, "b"), c.argument(5, "c"));
        self.run(&linalg::gemm_of(a, b, c, [transa, transb], [alpha, beta].map(T::widen))?)
    }

    /// The 2-D Fourier transform, in place. Neither direction is scaled.
    pub fn fft2<R>(&self, a: MatrixMut<'_, Complex<R>>, direction: Direction) -> Result<Report>
    where
        Complex<R>: Scalar,
    {
        self.run(&linalg::fft2_of(a.argument(1, "a"), direction)?)
    }
}

/// Runs a call that writes one number.
fn returning<R: Zero + Copy>(
    call: impl FnOnce(Argument<Vector>) -> Result<Report>,
) -> Result<(R, Report)> {
    let mut value = [R::zero()];
    // SAFETY: `value` outlives the call.
    let report = call(unsafe { vector(0, "value", &raw mut value[..]) })?;
    Ok((value[0], report))
}
