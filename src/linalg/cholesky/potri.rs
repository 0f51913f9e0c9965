//! potri: A⁻¹ = L⁻ᴴ L⁻¹, in the half that holds the Cholesky factor.

use num_complex::Complex64;

use crate::backend::{Kernels, MatrixStatistics, Op};
use crate::error::Result;
use crate::linalg::inverse::replace_factors;
use crate::matrix::{Adjustment, Diagonal, Half, Herk, Operand, Shape, Triangle, Trsm, View};
use crate::planner::profile;
use crate::runtime::{Argument, Budget, Call, Description, Executor, Request, Resources, Routine};

struct Potri {
    a: Argument<View>,
    half: Half,
}

pub fn potri_of(a: Argument<View>, half: Half) -> Result<impl Routine> {
    Ok(Potri { a: a.square()?, half })
}

/// Replaces `l` with the lower half of L⁻ᴴ L⁻¹. A block as small as the `workspace` is inverted there.
fn invert(executor: Executor, l: Operand, workspace: View) -> Result<()> {
    let lower = |l| Triangle::lower(l, Diagonal::Any);
    if l.rows() <= workspace.rows() {
        let x = Operand::from(workspace.block(..l.rows(), ..l.rows()));
        executor.run(Op::Adjust { a: x.view, how: Adjustment::Identity })?;
        executor.trsm(Trsm::left(lower(l), x))?;
        return executor.multiply(Herk { alpha: 1.0, beta: 0.0, ..Herk::subtract(l, x.adjoint()) });
    }
    let [a11, a21, a22] = l.partition(workspace.rows());
    // X21 = -L22⁻¹ L21 L11⁻¹
    executor.trsm(Trsm { alpha: -Complex64::ONE, ..Trsm::right(lower(a11), a21) })?;
    executor.trsm(Trsm::left(lower(a22), a21))?;
    // A11 = L11⁻ᴴ L11⁻¹ + X21ᴴ X21
    invert(executor, a11, workspace)?;
    executor.multiply(Herk { alpha: 1.0, ..Herk::subtract(a11, a21.adjoint()) })?;
    // A21 = L22⁻ᴴ X21, and A22 = L22⁻ᴴ L22⁻¹
    executor.trsm(Trsm::left(lower(a22).adjoint(), a21))?;
    invert(executor, a22, workspace)
}

impl Potri {
    fn flops(&self) -> f64 {
        2.0 / 3.0 * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }
}

impl Routine for Potri {
    fn describe(&self) -> Description {
        Description::of("potri", self.a, self.flops())
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, kernels) = (self.a.shape(), &[Kernels::Matrix, Kernels::Triangular]);
        let request = Request {
            half: Some(self.half),
            kernels,
            ..Request::new("potri", [self.a.value], self.flops())
        };
        let plan = |budget: Budget| {
            let order =
                budget.pick([Op::SUBSTITUTE_ORDER, profile::CPU_UNBLOCKED_ORDER]).min(shape.rows);
            let block = Shape::new(shape.element, order, order);
            Ok((block, [budget.copy_bytes(shape), block.storage(), MatrixStatistics::BYTES]))
        };
        call.execute(request, plan, |resources, block, progress| {
            let Resources { executor, parts: [copy, workspace, statistics], origins: [origin] } =
                resources;
            replace_factors(executor, origin, [copy, statistics], progress, |a| {
                invert(executor, Operand::lower(a, self.half), View::within(workspace, block))
            })
        })
    }
}
