//! Turns a generalised Hermitian eigenproblem into a standard one, C y = λ y, by B = L Lᴴ.

use num_complex::Complex64;

use crate::backend::{Kernels, Op};
use crate::error::{ErrorKind, Result};
use crate::linalg::cholesky::factor_block;
use crate::matrix::{
    Adjustment, Arithmetic, Diagonal, Gemm, Half, Operand, Region, Shape, Triangle, Trsm, View,
    pieces, with_type,
};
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
    pub factor: View,
    spare: View,
    identity: View,
}

impl Pencil {
    pub const KERNELS: &[Kernels] = &[Kernels::Matrix, Kernels::Triangular, Kernels::Cholesky];

    fn shapes(b: Shape) -> [Shape; 3] {
        let order = b.rows.min(Op::SUBSTITUTE_ORDER);
        [b, b, Shape::new(b.element, order, order)]
    }

    /// The memory that it needs for a B of this shape.
    pub fn sizes(b: Shape) -> [usize; 3] {
        Self::shapes(b).map(Shape::storage)
    }

    /// Factors a copy of the `half` of `b`.
    pub fn new(
        executor: Executor,
        form: Form,
        half: Half,
        b: Origin,
        parts: [Region; 3],
    ) -> Result<Self> {
        let shapes = Self::shapes(b.view().shape());
        let [factor, spare, identity] = [0, 1, 2].map(|at| View::within(parts[at], shapes[at]));
        executor.bring(factor, b)?;
        executor.run(Op::Adjust { a: factor, how: Adjustment::Keep(half) })?;
        factor_block(executor, Operand::lower(factor, half))?;
        let breakdown = with_type!(factor.element(), T => {
            let pivots = executor.read::<T>(factor.diagonal().region())?;
            pivots.iter().map(|pivot| pivot.widen().re).position(|pivot| pivot <= 0.0 || pivot.is_nan())
        });
        match breakdown.map(|index| index + 1) {
            None => Ok(Self { form, half, factor, spare, identity }),
            Some(k) => Err(ErrorKind::NotPositiveDefinite(factor.rows() + k).because(format!(
                "b is not positive definite: its pivot {k} is zero, negative or NaN. Check row {k}, and that the right triangle is filled."
            ))),
        }
    }

    fn l(&self) -> Operand {
        Operand::lower(self.factor, self.half)
    }

    /// Replaces the half of A, whose other half is zero, with that of C.
    pub fn reduce(&self, executor: Executor, a: View) -> Result<()> {
        self.fill(executor, a)?;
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

    /// Fills the other half of `a`. A product with the identity is exact, and can conjugate.
    fn fill(&self, executor: Executor, a: View) -> Result<()> {
        executor.run(Op::Copy { to: self.spare.region(), from: a.region() })?;
        executor.run(Op::Adjust { a: self.spare.diagonal(), how: Adjustment::Zero })?;
        executor.run(Op::Adjust { a: self.identity, how: Adjustment::Identity })?;
        pieces(0..a.columns(), self.identity.rows()).try_for_each(|columns| {
            let mirrored = Operand::from(self.spare).adjoint().block(.., columns.clone());
            let identity = self.identity.block(..columns.len(), ..columns.len());
            let product = Gemm::assign(a.block(.., columns), mirrored, identity);
            executor.native().multiply(Gemm { beta: Complex64::ONE, ..product })
        })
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
