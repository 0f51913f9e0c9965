//! Blocked Cholesky: A = L Lᴴ. An upper half is seen through its adjoint, so there L is Uᴴ.

use crate::backend::{Kernels, Op};
use crate::error::Result;
use crate::matrix::{Diagonal, Gemm, Half, Herk, Operand, Transpose, Triangle, Trsm};
use crate::planner::{Pattern, tuning};
use crate::runtime::Executor;
use crate::runtime::blocked::{Driver, Factorization, PanelStep, Step, Sweep};

pub fn cholesky(half: Half) -> Factorization<'static> {
    Factorization {
        pattern: Pattern { half: Some(half), has_pivots: false },
        factor: &factor,
        sweeps: |_| {
            [Transpose::No, Transpose::Conjugate].map(|transpose| Sweep {
                half: Half::Lower,
                diagonal: Diagonal::Any,
                transpose,
            })
        },
        is_breakdown: Some(is_breakdown),
        kernels: [&[Kernels::Cholesky], &[Kernels::GemmEngines, Kernels::HerkEngines]],
    }
}

pub fn is_breakdown(pivot: f64) -> bool {
    pivot <= 0.0 || pivot.is_nan()
}

fn factor(driver: &mut dyn Driver) -> Result<()> {
    while let Some(step) = driver.next_step()? {
        match step {
            Step::Factor(step @ PanelStep { executor, panel, .. }) => {
                let [a11, a21] = panel.partition(panel.matrix);
                // A11 = L11 L11ᴴ
                factor_block(executor, a11)?;
                // L21 = A21 L11⁻ᴴ
                step.with_engines()?.trsm(Trsm::right(lower(a11).adjoint(), a21))?;
                // Protects A22 from the next update until the last has ended.
                step.join()?;
            }
            Step::Update { panel, target, .. } => {
                // A22 -= L21 L21ᴴ
                let [a22, l21] = [target, panel].map(|columns| columns.rows_from(target.start));
                driver.update(Herk::subtract(a22, l21).into())?;
            }
            Step::Substitute { executor, panel, b, .. } => {
                let ([l11, l21], [b1, b2]) = (panel.partition(panel.matrix), panel.partition(b));
                // B1 = L11⁻¹ B1, and B2 -= L21 B1
                executor.trsm(Trsm::left(lower(l11), b1))?;
                executor.multiply(Gemm::subtract(b2, l21, b1))?;
            }
        }
    }
    Ok(())
}

/// The same steps on a diagonal block, cut in two until one kernel can take it.
pub fn factor_block(executor: Executor, a: Operand) -> Result<()> {
    let unit = executor.device().map_or(tuning::CPU_UNBLOCKED_ORDER, |_| Op::POTRF_ORDER);
    if a.rows() <= unit {
        return executor.run(Op::Potrf { a: a.view, half: a.stored(Half::Lower) });
    }
    let [a11, a21, a22] = a.partition(unit);
    factor_block(executor, a11)?;
    executor.native().trsm(Trsm::right(lower(a11).adjoint(), a21))?;
    executor.native().multiply(Herk::subtract(a22, a21))?;
    factor_block(executor, a22)
}

fn lower(l: Operand) -> Triangle {
    Triangle::lower(l, Diagonal::Roots)
}
