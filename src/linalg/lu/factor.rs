//! Blocked LU with partial pivoting: P A = L U.

use std::sync::atomic::{AtomicBool, Ordering};

use super::panel::factor_panel;
use super::steps::{solve_with_l, swap};
use crate::backend::Kernels;
use crate::error::Result;
use crate::matrix::{Diagonal, Gemm, Half, Transpose};
use crate::planner::Pattern;
use crate::runtime::blocked::{Driver, Factorization, Step, Sweep};

/// Gives `work` the factorisation. Also returns whether our panels stood in for cuSOLVER's.
pub fn with_lu<R>(work: impl FnOnce(Factorization) -> R) -> (R, bool) {
    let stood_in = AtomicBool::new(false);
    let outcome = work(Factorization {
        pattern: Pattern::LU,
        factor: &|driver| factor(driver, &stood_in),
        sweeps,
        is_breakdown: None,
        kernels: [&[Kernels::Strips], &[Kernels::GemmEngines]],
    });
    (outcome, stood_in.into_inner())
}

fn factor(driver: &mut dyn Driver, stood_in: &AtomicBool) -> Result<()> {
    while let Some(step) = driver.next_step()? {
        match step {
            // P [A11; A21] = [L11; L21] U11
            Step::Factor(step) => _ = stood_in.fetch_or(factor_panel(step)?, Ordering::Relaxed),
            Step::Update { executor, panel, pivots, target, is_prepared } => {
                let ([l11, l21], [a12, a22]) =
                    (panel.partition(panel.matrix), panel.partition(target.matrix));
                if !is_prepared {
                    // U12 = L11⁻¹ P A12
                    swap(executor, pivots, panel.range(), target.matrix)?;
                    solve_with_l(executor, l11, a12)?;
                }
                // A22 -= L21 U12
                driver.update(Gemm::subtract(a22, l21, a12).into())?;
            }
            Step::Substitute { executor, panel, pivots, b } => {
                let ([l11, l21], [b1, b2]) = (panel.partition(panel.matrix), panel.partition(b));
                // B1 = L11⁻¹ P B1, and B2 -= L21 B1
                swap(executor, pivots, panel.range(), b)?;
                solve_with_l(executor, l11, b1)?;
                executor.multiply(Gemm::subtract(b2, l21, b1))?;
            }
        }
    }
    Ok(())
}

fn sweeps(transpose: Transpose) -> [Sweep; 2] {
    let l = Sweep { half: Half::Lower, diagonal: Diagonal::Unit, transpose };
    let u = Sweep { half: Half::Upper, diagonal: Diagonal::Any, transpose };
    if transpose == Transpose::No { [l, u] } else { [u, l] }
}
