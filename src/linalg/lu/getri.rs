//! getri: the inverse from LU factors, in place. First X = U⁻¹, then X L⁻¹, then the swaps. Solving
//! from the right keeps X A - I small, as LAPACK's getri does.

use super::system::getrf_of;
use crate::backend::{Kernels, MatrixStatistics, Op};
use crate::error::Result;
use crate::linalg::inverse::{replace_factors, tall_workspace};
use crate::matrix::{
    Adjustment, Diagonal, Direction, Gemm, Pivots, Region, Shape, Triangle, Trsm, View, pieces,
};
use crate::os::headroom;
use crate::planner::{Work, inverse_product};
use crate::report::Report;
use crate::runtime::{
    Argument, Budget, Call, Description, Executor, Request, Resources, Routine, Vector,
};

struct Getri {
    a: Argument<View>,
    pivots: Argument<Region>,
}

pub fn getri_of(a: Argument<View>, pivots: Argument<Vector>) -> Result<impl Routine> {
    Ok(Getri { a: a.square()?, pivots: pivots.leading(a.rows())? })
}

/// getrf and then getri, each through `run`. A singular matrix is left as its factors.
pub fn factor_and_invert(
    a: Argument<View>,
    run: impl Fn(&dyn Routine) -> Result<Report>,
) -> Result<Report> {
    let mut pivots = headroom::vector(a.square()?.rows())?;
    pivots.resize(a.rows(), 0i32);
    // SAFETY: `pivots` outlives both calls.
    let pivots =
        Argument::new(2, "pivots", (unsafe { Region::of(&raw mut pivots[..]) }, size_of::<i32>()));
    run(&getrf_of(a, pivots)?)?.checked()?;
    run(&getri_of(a, pivots)?)
}

/// `tall` is workspace as tall as A and as wide as a block, and `wide` has the transposed shape.
fn invert(executor: Executor, a: View, pivots: Pivots, [tall, wide]: [View; 2]) -> Result<()> {
    let blocks = pieces(0..a.rows(), tall.columns());
    // Keeps `part` of A in `copy`, and then adjusts it.
    let replace = |part: View, copy: View, how| match part.is_empty() {
        true => Ok(()),
        false => executor
            .run(Op::Copy { to: copy.region(), from: part.region() })
            .and_then(|()| executor.run(Op::Adjust { a: part, how })),
    };
    let diagonal_block = |block: &std::ops::Range<usize>| tall.block(block.clone(), ..block.len());
    for block in blocks.clone() {
        // The diagonal block and the rest of its rows of U make way for the identity.
        let (end, u11, u12) =
            (block.end, diagonal_block(&block), wide.block(..block.len(), block.end..));
        replace(a.block(block.clone(), block.clone()), u11, Adjustment::Identity)?;
        replace(a.block(block.clone(), end..), u12, Adjustment::Zero)?;
        // X1 = R1 U11⁻¹, and R2 -= X1 U12
        let x1 = a.block(..end, block);
        executor.trsm(Trsm::right(Triangle::upper(u11, Diagonal::Any), x1))?;
        executor.multiply(Gemm::subtract(a.block(..end, end..), x1, u12))?;
    }
    for block in blocks.clone().rev() {
        // X1 = (X1 - X2 L21) L11⁻¹
        let (end, x1, l21) =
            (block.end, a.block(.., block.clone()), tall.block(block.end.., ..block.len()));
        replace(x1.block(end.., ..), l21, Adjustment::Zero)?;
        executor.multiply(Gemm::subtract(x1, a.block(.., end..), l21))?;
        executor.trsm(Trsm::right(Triangle::lower(diagonal_block(&block), Diagonal::Unit), x1))?;
    }
    // Columns are swapped as the rows of the transpose.
    for rows in blocks {
        let (turned, part) = (tall.block(.., ..rows.len()), a.block(rows, ..));
        executor.run(Op::Transpose { to: turned, from: part, conjugates: false })?;
        executor.run(Op::SwapRows { a: turned, pivots, direction: Direction::Backwards })?;
        executor.run(Op::Transpose { to: part, from: turned, conjugates: false })?;
    }
    Ok(())
}

impl Getri {
    fn flops(&self) -> f64 {
        4.0 / 3.0 * (self.a.rows() as f64).powi(3) * self.a.element().flop_weight() as f64
    }
}

impl Routine for Getri {
    fn describe(&self) -> Description {
        Description::of("getri", self.a, Work::Inverse, self.flops()).with([self.pivots])
    }

    fn begin(&self, call: &mut Call) -> Result<()> {
        call.devices
            .read_pivots(self.pivots, self.a.rows())
            .map(|pivots| call.progress.pivots = pivots)
    }

    fn run(&self, call: &mut Call) -> Result<()> {
        let (shape, asked, kernels) = (
            self.a.shape(),
            call.runtime.settings.block_size.0,
            &[Kernels::Matrix, Kernels::Triangular, Kernels::Swaps],
        );
        let product = Some(inverse_product(shape));
        let request =
            Request { kernels, product, ..Request::new("getri", [self.a.value], self.flops()) };
        let plan = |budget: Budget| {
            let sizes = |tall: Shape| {
                [
                    budget.copy_bytes(shape),
                    tall.storage(),
                    tall.transposed().storage(),
                    shape.rows * Pivots::BYTES,
                    MatrixStatistics::BYTES,
                ]
            };
            Ok(tall_workspace(shape, asked, budget, sizes))
        };
        call.execute(request, plan, |resources, block, progress| {
            let Resources {
                executor,
                parts: [copy, tall, wide, pivots, statistics],
                origins: [origin],
            } = resources;
            executor.write(pivots, &progress.pivots)?;
            let workspaces = [View::within(tall, block), View::within(wide, block.transposed())];
            replace_factors(executor, origin, [copy, statistics], progress, |a| {
                invert(executor, a, Pivots::new(pivots), workspaces)
            })
        })
    }
}
