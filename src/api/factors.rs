//! LU factors that the library keeps.

use std::marker::PhantomData;

use super::matrix::{Matrix, MatrixMut};
use super::solver::Solver;
use crate::error::Result;
use crate::linalg;
use crate::matrix::{Scalar, Transpose};
use crate::report::Report;
use crate::runtime::Argument;

/// The result of [`Solver::keep_factors`], for that solver and its clones on any thread. They stay on the GPU
/// while its budget allows, and otherwise on the host. Dropping them frees that memory.
pub struct Factors<T>(linalg::Factors, PhantomData<T>);

impl Solver {
    /// Factors a copy of the square matrix `a`. A singular one is an error.
    pub fn keep_factors<T: Scalar>(&self, a: Matrix<'_, T>) -> Result<(Factors<T>, Report)> {
        let (factors, report) =
            linalg::keep_factors(&self.runtime, a.argument(1, "a"), |routine| self.run(routine))?;
        Ok((Factors(factors, PhantomData), report))
    }

    /// Solves op(A) X = B with A's kept `factors`. `b` becomes X.
    pub fn use_factors<T: Scalar>(
        &self,
        factors: &Factors<T>,
        b: MatrixMut<'_, T>,
        transpose: Transpose,
    ) -> Result<Report> {
        self.run(&linalg::use_factors(
            &self.runtime,
            Argument::new(1, "factors", &factors.0),
            b.argument(2, "b"),
            transpose,
        )?)
    }
}
