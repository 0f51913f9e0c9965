//! cuSOLVER as a hand-written interface would call it. Its memory is allocated before the clock starts.

use gpu_solve::Scalar;
use gpu_solve::private::{Algorithm, Buffer, OwnedMatrix, Pivots, Stream};

use super::gpu::Gpu;
use super::problem::{Contender, Problem, Summary};
use super::vendor::{Call, Prepared, Vendor};
use crate::outcome::Outcome;

pub struct Cusolver<'a> {
    pub name: String,
    stream: Stream<'a>,
    /// A place for A, if it starts on the host.
    a: Option<OwnedMatrix>,
    b: OwnedMatrix,
    /// For the LU.
    pivots: Option<Buffer>,
    factor: Prepared<'a>,
    solve: Prepared<'a>,
}

impl<'a> Cusolver<'a> {
    /// Cholesky has no choice of `algorithm`.
    pub fn new<T: Scalar>(
        gpu: &'a Gpu,
        vendor: &'a dyn Vendor,
        algorithm: Algorithm,
        problem: &mut Problem<T>,
    ) -> Outcome<Self> {
        let given = problem.matrix();
        let copy =
            problem.routine.starts_on_host().then(|| gpu.matrix(given.shape())).transpose()?;
        let right = gpu.matrix(problem.x.view().shape())?;
        let (a, b) = (copy.as_ref().map_or(given, |copy| copy.view()), right.view());
        let (name, pivots, factor, solve) = match problem.half {
            Some(half) => (
                "cuSOLVER potrf".to_owned(),
                None,
                Call::Potrf { a, half },
                Call::Potrs { a, half, b },
            ),
            None => {
                let memory = gpu.allocate(a.rows() * Pivots::BYTES)?;
                let (name, pivots) =
                    (format!("cuSOLVER ALG_{}", algorithm as usize), memory.region());
                (
                    name,
                    Some(memory),
                    Call::Getrf { algorithm, a, pivots },
                    Call::Getrs { a, pivots, b },
                )
            }
        };
        let (factor, solve) = (vendor.prepare(factor)?, vendor.prepare(solve)?);
        Ok(Self { name, stream: gpu.stream(), a: copy, b: right, pivots, factor, solve })
    }
}

impl<T: Scalar> Contender<T> for Cusolver<'_> {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (given, copy) = (problem.matrix().region(), self.a.as_ref().map(|a| a.view().region()));
        if let Some(copy) = copy {
            self.stream.copy_now(copy, given)?;
        }
        (self.factor.run)()?;
        if problem.routine.is_driver() {
            self.solve(problem)?;
        }
        if let Some(copy) = copy {
            self.stream.copy_now(given, copy)?;
        }
        Ok(())
    }

    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (b, x) = (self.b.view().region(), problem.x.view().region());
        self.stream.copy_now(b, x)?;
        (self.solve.run)()?;
        Ok(self.stream.copy_now(x, b)?)
    }

    fn fetch_pivots(&self, problem: &mut Problem<T>) -> Outcome {
        let Some(pivots) = &self.pivots else { return Ok(()) };
        let mut wide = vec![0i64; problem.a.rows];
        self.stream.read(pivots.region(), &mut wide)?;
        problem.pivots = wide.into_iter().map(|pivot| pivot as i32).collect();
        Ok(())
    }

    fn summary(&self) -> Summary {
        let copies = self.a.iter().flat_map(|a| [a, &self.b]).map(|matrix| matrix.view().region());
        let others = self.pivots.iter().chain([&self.factor.workspace]).map(Buffer::region);
        let peak_bytes = copies.chain(others).map(|region| region.bytes()).sum();
        Summary { name: self.name.clone(), peak_bytes, ..Summary::default() }
    }
}

/// cuSOLVER's solver that refines from FP32 factors.
pub struct Irs<'a> {
    stream: Stream<'a>,
    b: OwnedMatrix,
    x: OwnedMatrix,
    refine: Prepared<'a>,
}

impl<'a> Irs<'a> {
    pub fn new<T: Scalar>(
        gpu: &'a Gpu,
        vendor: &'a dyn Vendor,
        problem: &mut Problem<T>,
    ) -> Outcome<Self> {
        let (a, shape) = (problem.matrix(), problem.x.view().shape());
        let (b, x) = (gpu.matrix(shape)?, gpu.matrix(shape)?);
        let refine = vendor.prepare(Call::Refine { a, b: b.view(), x: x.view() })?;
        Ok(Self { stream: gpu.stream(), b, x, refine })
    }
}

impl<T: Scalar> Contender<T> for Irs<'_> {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        self.solve(problem)
    }

    /// It keeps no factors, so each solve starts from A.
    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let on_host = problem.x.view().region();
        self.stream.copy_now(self.b.view().region(), on_host)?;
        (self.refine.run)()?;
        Ok(self.stream.copy_now(on_host, self.x.view().region())?)
    }

    fn summary(&self) -> Summary {
        let peak_bytes = self.refine.workspace.region().bytes();
        Summary { name: "cuSOLVER IRS".to_owned(), peak_bytes, ..Summary::default() }
    }
}
