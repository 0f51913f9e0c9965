//! BLAS 3 on an executor. A long product goes to the quickest engine that holds its data.

use num_complex::Complex64;

use super::executor::Executor;
use super::products::Product;
use crate::backend::{Device, MatrixStatistics, Op};
use crate::error::Result;
use crate::matrix::{Adjustment, Shape, Trsm};
use crate::planner::tuning;
use crate::report::EngineCounts;

impl Executor<'_> {
    /// Runs or queues a product. If it has engines for one so long, it waits to choose among them.
    pub fn multiply(self, product: impl Into<Product>) -> Result<()> {
        let product: Product = product.into();
        if self.splits_in_parts && self.has_engines_for(product.as_gemm().terms()) {
            return product.split_in_parts(self, &mut EngineCounts::default())?.queue_all(self);
        }
        let assessed = product.assess(if self.has_engines_for(product.as_gemm().terms()) {
            self
        } else {
            self.native()
        })?;
        let chosen = match assessed {
            Some(assessed) => assessed.choose(self, &mut EngineCounts::default())?,
            None => product.native(),
        };
        chosen.queue_all(self)
    }

    /// Whether [`Executor::multiply`] looks for an engine for a product of so many `terms`.
    pub fn has_engines_for(self, terms: usize) -> bool {
        let is_long = |device: &dyn Device| terms >= tuning::BATCH_STRIPS * device.strip_width(0);
        self.engine_workspace.bytes() > 0 && self.device().is_some_and(is_long)
    }

    /// Whether the INT8 engine would take the largest product of a triangular solve.
    fn has_int8_for(self, trsm: Trsm) -> bool {
        let half = trsm.order() / 2;
        let c = Shape::new(trsm.b.element(), half, trsm.systems());
        trsm.order() > Op::SUBSTITUTE_ORDER
            && self.int8.is_some_and(|(int8, _)| int8.takes(c, half).is_some())
    }

    /// As [`Executor::trsm`], for a diagonal of moderate size. cuBLAS gets the parts that INT8 does not.
    fn moderate_trsm(self, trsm: Trsm) -> Result<()> {
        if !self.has_int8_for(trsm) {
            return self.run(Op::Trsm(trsm));
        }
        let (first, coupling, second) = trsm.halve(Op::SUBSTITUTE_ORDER);
        self.moderate_trsm(first)?;
        self.multiply(coupling)?;
        self.moderate_trsm(second)
    }

    /// The same for any `diagonal`, which has these statistics.
    pub fn trsm_given(self, trsm: Trsm, diagonal: MatrixStatistics) -> Result<()> {
        match diagonal.is_moderate(trsm.b.element()) && !trsm.b.is_empty() {
            true => self.moderate_trsm(trsm),
            false => self.trsm(trsm),
        }
    }

    /// Runs or queues a triangular solve. On a card it is made of products and small substitutions.
    /// Nothing is inverted, so the diagonal may be of any size.
    pub fn trsm(self, trsm: Trsm) -> Result<()> {
        if trsm.b.is_empty() {
            Ok(())
        } else if self.device().is_none() {
            self.run(Op::Trsm(trsm))
        } else if trsm.alpha != Complex64::ONE {
            self.run(Op::Adjust { a: trsm.b, how: Adjustment::Scale(trsm.alpha) })?;
            self.trsm(Trsm { alpha: Complex64::ONE, ..trsm })
        } else if trsm.order() <= Op::SUBSTITUTE_ORDER {
            self.run(Op::Substitute(trsm))
        } else {
            let (first, coupling, second) = trsm.halve(Op::SUBSTITUTE_ORDER);
            self.trsm(first)?;
            self.multiply(coupling)?;
            self.trsm(second)
        }
    }
}
