//! What a routine asks of the driver.

use super::step::Factorization;
use crate::backend::{Kernels, MatrixStatistics};
use crate::error::Result;
use crate::matrix::{Transpose, View, getrs_flops};
use crate::planner::{Int8, Method, Problem, Work};
use crate::report::counted;
use crate::runtime::{Argument, Description};

/// Finds A's reciprocal condition number from the statistics of its factors' diagonal, and a function
/// that replaces a vector on the host with its solve by the factors, without swaps.
pub type Estimate<'a> = &'a (
        dyn Fn(MatrixStatistics, &mut dyn FnMut(Transpose, View) -> Result<()>) -> Result<f64>
            + Sync
    );

/// A factorisation of A, a solve for B, or both. The call's progress holds the pivots.
#[derive(Clone, Copy)]
pub struct System<'a> {
    pub factorization: Factorization<'a>,
    pub a: View,
    /// It may have no columns.
    pub b: View,
    /// Whether A is to be factored. Otherwise it holds the factors.
    pub factors: bool,
    /// Whether the caller wants new factors back.
    pub returns_factors: bool,
    pub transpose: Transpose,
    pub estimate: Option<Estimate<'a>>,
}

impl<'a> System<'a> {
    /// The factorisation of `a`, and the solve for any columns of `b`.
    pub fn new(factorization: Factorization<'a>, a: View, b: View) -> Self {
        Self {
            factorization,
            a,
            b,
            factors: true,
            returns_factors: true,
            transpose: Transpose::No,
            estimate: None,
        }
    }

    /// Real floating-point operations.
    pub fn flops(self) -> f64 {
        let factoring = if self.factors {
            self.factorization.pattern.work_after(self.a.shape(), 0)
        } else {
            0.0
        };
        (factoring + getrs_flops(self.a.rows(), self.b.columns()))
            * self.a.element().flop_weight() as f64
    }

    /// What planning needs to know of it, if its arrays are on the host.
    pub fn problem(self) -> Problem {
        Problem {
            pattern: self.factorization.pattern,
            factors: self.factors,
            estimates: self.estimate.is_some(),
            ..Problem::on_host(self.a.shape(), self.b.columns())
        }
    }

    /// The kernels that it needs under `method`.
    pub fn kernels(self, method: Method) -> Vec<Kernels> {
        let Factorization { pattern, kernels: [panels, engines], .. } = self.factorization;
        let families: [(bool, &[Kernels]); 5] = [
            (true, &[Kernels::Matrix, Kernels::Triangular]),
            (pattern.has_pivots, &[Kernels::Swaps]),
            (self.factors, panels),
            (method.has_engines || method.int8.is_some_and(|int8| int8.falls_to_splits), engines),
            (true, method.int8.map_or(&[], Int8::kernels)),
        ];
        families
            .into_iter()
            .filter(|family| family.0)
            .flat_map(|family| family.1)
            .copied()
            .collect()
    }

    /// It as the routine of this `name`, whose arguments they are.
    pub fn describe(self, name: &str, a: Argument<View>, b: Option<Argument<View>>) -> Description {
        let mut described =
            Description::of(name, a, Work::System(self.problem(), false), self.flops());
        described.is_empty |= !self.factors && b.is_some_and(|b| b.is_empty());
        if let Some(b) = b {
            described = described
                .with([b.bytes()])
                .titled(&format!(" with {}", counted(b.columns(), "right-hand side")));
        }
        described.arrays.retain(|_| !described.is_empty);
        described
    }
}
