//! potri: A⁻¹ = Xᴴ X where X = L⁻¹, in the half that holds the Cholesky factor.
//!
//! As in LAPACK, X is found from X L = I and is then only multiplied. Any other order is less accurate
//! on an ill-conditioned matrix, by up to the condition number of L.

use std::ops::Range;

use num_complex::Complex64;

use crate::backend::{Kernels, MatrixStatistics, Op};
use crate::error::Result;
use crate::linalg::inverse::{replace_factors, tall_workspace};
use crate::matrix::{
    Adjustment, Diagonal, Gemm, Half, Herk, Operand, Region, Shape, Triangle, Trsm, View, pieces,
};
use crate::planner::{Work, inverse_product};
use crate::runtime::{Argument, Budget, Call, Description, Executor, Request, Resources, Routine};

struct Potri {
    a: Argument<View>,
    half: Half,
}

pub fn potri_of(a: Argument<View>, half: Half) -> Result<impl Routine> {
    Ok(Potri { a: a.square()?, half })
}

/// Replaces `l` with the lower half of Xᴴ X. Its rows go in blocks of the order of `square`, and
/// `spare` has room for one.
fn invert(executor: Executor, l: Operand, square: View, spare: Region) -> Result<()> {
    let (lower, blocks) =
        (|l| Triangle::lower(l, Diagonal::Any), pieces(0..l.rows(), square.rows()));
    // X11 for these `rows`, and a copy of what lies to their diagonal block's left.
    let prepare = |rows: Range<usize>| -> Result<[Operand; 2]> {
        let (x11, left) =
            (square.block(..rows.len(), ..rows.len()), l.block(rows.clone(), ..rows.start));
        let copy = Operand { view: View::packed(spare, left.view.shape()), ..left };
        executor.run(Op::Adjust { a: x11, how: Adjustment::Identity })?;
        executor.trsm(Trsm::right(lower(l.block(rows.clone(), rows)), x11))?;
        if !left.view.is_empty() {
            executor.run(Op::Copy { to: copy.view.region(), from: left.view.region() })?;
        }
        Ok([x11.into(), copy])
    };
    // The engines only subtract, so a block starts from zero, and may need its sign changed.
    let adjust = |a: Operand, how| executor.adjust(a.view, how);
    for rows in blocks.clone().skip(1).rev() {
        // X10 = -X11 L10 L00⁻¹
        let ([x11, l10], x10) = (prepare(rows.clone())?, l.block(rows.clone(), ..rows.start));
        adjust(x10, Adjustment::Zero)?;
        executor.multiply(Gemm::subtract(x10, x11, l10))?;
        executor.trsm(Trsm::right(lower(l.block(..rows.start, ..rows.start)), x10))?;
    }
    for rows in blocks {
        let ([x11, x10], below) = (prepare(rows.clone())?, l.block(rows.end.., ..));
        let [[a10, a11], [x20, x21]] = [l.block(rows.clone(), ..), below]
            .map(|all| [all.block(.., ..rows.start), all.block(.., rows.clone())]);
        // [A10 A11] = X11ᴴ [X10 X11] + X21ᴴ [X20 X21]
        adjust(a10, Adjustment::Zero)?;
        for (x1, x0, beta) in [(x11, x10, 0.0), (x21, x20, 1.0)] {
            executor.multiply(Gemm::subtract(a10, x1.adjoint(), x0))?;
            executor.multiply(Herk { alpha: 1.0, beta, ..Herk::subtract(a11, x1.adjoint()) })?;
        }
        adjust(a10, Adjustment::Scale(-Complex64::ONE))?;
    }
    Ok(())
}

impl Potri {
    fn flops(&self) -> f64 {
        2.0 / 3.0 * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }
}

impl Routine for Potri {
    fn describe(&self) -> Description {
        Description::of("potri", self.a, Work::Inverse, self.flops())
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, kernels) = (self.a.shape(), &[Kernels::Matrix, Kernels::Triangular]);
        let request = Request {
            half: Some(self.half),
            kernels,
            product: Some(inverse_product(shape)),
            ..Request::new("potri", [self.a.value], self.flops())
        };
        let asked = call.runtime.settings.block_size.0;
        let plan = |budget: Budget| {
            Ok(tall_workspace(shape, asked, budget, |tall| {
                let square = Shape { rows: tall.columns, ..tall };
                [
                    budget.copy_bytes(shape),
                    square.storage(),
                    tall.packed_bytes(),
                    MatrixStatistics::BYTES,
                ]
            }))
        };
        call.execute(request, plan, |resources, tall, progress| {
            let Resources { executor, parts: [copy, square, spare, statistics], origins: [origin] } = resources;
            let square = View::within(square, Shape { rows: tall.columns, ..tall });
            replace_factors(executor, origin, [copy, statistics], progress, |a| {
                invert(executor, Operand::lower(a, self.half), square, spare)
            })
        })
    }
}
