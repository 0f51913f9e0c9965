//! Turns a generalised Hermitian eigenproblem into a standard one, C y = λ y, by B = L Lᴴ.

use crate::backend::{Kernels, Op};
use crate::error::{ErrorKind, Result};
use crate::linalg::cholesky::{factor_block, is_breakdown};
use crate::matrix::{Adjustment, Diagonal, Gemm, Half, Operand, Region, Triangle, Trsm, View};
use crate::runtime::blocked::breakdown;
use crate::runtime::{Executor, Origin};

/// LAPACK's `itype`.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A x = λ B x.
    Quotient,
    /// A B x = λ x.
    AB,
    /// B A x = λ x.
    BA,
}

/// B's factor, in an executor's memory.
pub struct Pencil {
    form: Form,
    half: Half,
    /// Its other half is zero.
    factor: View,
    spare: View,
}

impl Pencil {
    pub const KERNELS: &[Kernels] = &[Kernels::Matrix, Kernels::Triangular, Kernels::Cholesky];

    /// Factors a copy of the `half` of `b`. Each of the `parts` has room for it.
    pub fn new(
        executor: Executor,
        form: Form,
        half: Half,
        b: Origin,
        parts: [Region; 2],
    ) -> Result<Self> {
        let [factor, spare] = parts.map(|part| View::within(part, b.view().shape()));
        // The driver would copy a triangle column by column.
        match b.is_in_place() {
            true => executor.run(Op::CopyHalf { to: factor, from: b.view(), half })?,
            false => executor.bring(factor, b)?,
        }
        executor.run(Op::Adjust { a: factor, how: Adjustment::Keep(half) })?;
        factor_block(executor, Operand::lower(factor, half))?;
        match breakdown(executor, factor, is_breakdown)? {
            None => Ok(Self { form, half, factor, spare }),
            Some(k) => Err(ErrorKind::NotPositiveDefinite(factor.rows() + k).because(format!(
                "b is not positive definite: its pivot {k} is zero, negative or NaN. Check row {k}, and that the right triangle is filled."
            ))),
        }
    }

    /// Replaces the caller's half of `b` with the factor, which must be finished.
    pub fn send_factor(&self, executor: Executor, b: Origin) -> Result<()> {
        if !b.is_in_place() {
            return executor.send(b, self.factor);
        }
        executor.run(Op::CopyHalf { to: b.view(), from: self.factor, half: self.half })?;
        // Protects the factor, which the caller is about to use.
        executor.finish()
    }

    fn l(&self) -> Operand {
        Operand::lower(self.factor, self.half)
    }

    /// Replaces the half of A, whose other half is zero, with that of C.
    pub fn reduce(&self, executor: Executor, a: View) -> Result<()> {
        executor.run(Op::Transpose { to: self.spare, from: a, conjugates: true })?;
        executor.adjust(self.spare.diagonal(), Adjustment::Zero)?;
        executor.run(Op::Add { to: a, from: self.spare })?;
        let (l, triangle) = (self.l(), Triangle::lower(self.l(), Diagonal::Roots));
        if self.form == Form::Quotient {
            // C = L⁻¹ A L⁻ᴴ
            executor.trsm(Trsm::left(triangle, a))?;
            executor.trsm(Trsm::right(triangle.adjoint(), a))?;
        } else {
            // C = Lᴴ A L
            executor.multiply(Gemm::assign(self.spare, a, l))?;
            executor.multiply(Gemm::assign(a, l.adjoint(), self.spare))?;
        }
        executor.run(Op::Adjust { a, how: Adjustment::Keep(self.half) })
    }

    /// The eigenvectors that belong to those of C, which are `y` and may be overwritten.
    pub fn vectors(&self, executor: Executor, y: View) -> Result<View> {
        if self.form == Form::BA {
            let x = self.spare.block(.., ..y.columns());
            executor.multiply(Gemm::assign(x, self.l(), y)).map(|()| x)
        } else {
            let triangle = Triangle::lower(self.l(), Diagonal::Roots).adjoint();
            executor.trsm(Trsm::left(triangle, y)).map(|()| y)
        }
    }
}
