//! gpu_solve, through its public API.

use gpu_solve::{Matrix, MatrixMut, Report, Scalar, Solver, Transpose};

use super::problem::{Contender, Problem, Summary};
use super::request::Routine;
use crate::outcome::Outcome;

pub struct Ours<'a> {
    solver: &'a Solver,
    report: Option<Report>,
}

impl<'a> Ours<'a> {
    pub fn new(solver: &'a Solver) -> Self {
        Self { solver, report: None }
    }
}

impl<T: Scalar> Contender<T> for Ours<'_> {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (address, n) = (problem.matrix().address(), problem.a.rows);
        // SAFETY: the problem owns this matrix, and nothing else uses it during the call.
        let a = unsafe { MatrixMut::from_raw(address as *mut T, n, n, n) }?;
        self.report = Some(match (problem.routine, problem.half) {
            (Routine::Posv, Some(half)) => self.solver.posv(a, problem.x.matrix(), half)?,
            (_, Some(half)) => self.solver.potrf(a, half)?,
            (Routine::Gesv, _) => self.solver.gesv(a, &mut problem.pivots, problem.x.matrix())?,
            (Routine::System, _) => self.solver.system(a, problem.x.matrix())?,
            _ => self.solver.getrf(a, &mut problem.pivots)?,
        });
        Ok(())
    }

    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (address, n) = (problem.matrix().address(), problem.a.rows);
        // SAFETY: as in `run`.
        let factors = unsafe { Matrix::from_raw(address as *const T, n, n, n) }?;
        match problem.half {
            Some(half) => self.solver.potrs(factors, problem.x.matrix(), half)?,
            None => {
                self.solver.getrs(factors, &problem.pivots, problem.x.matrix(), Transpose::No)?
            }
        };
        Ok(())
    }

    fn summary(&self) -> Summary {
        let report = self.report.as_ref().expect("it has run");
        Summary {
            name: format!("gpu_solve {}", report.method),
            detail: report.reason.clone(),
            peak_bytes: report.peak_bytes,
        }
    }
}
