//! The problem that each contender is given.

use gpu_solve::private::{Bytes, MatrixStatistics, OwnedMatrix, Shape, View};
use gpu_solve::{Half, Result, Scalar};
use gpu_solve_cli::testbed::{Dense, Family, Probe, entry_error, solve_error};

use super::gpu::Gpu;
use super::request::Routine;
use crate::outcome::Outcome;

const SEED: u64 = 1;

pub trait Contender<T> {
    /// Factors, and also solves if the routine is a driver.
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome;

    /// After a factorisation: turns `problem.x` into the solution.
    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome;

    /// Fills `problem.pivots`, unless `run` has.
    fn fetch_pivots(&self, _problem: &mut Problem<T>) -> Outcome {
        Ok(())
    }

    fn summary(&self) -> Summary;
}

/// A contender's own account of its last run.
#[derive(Default)]
pub struct Summary {
    pub name: String,
    pub detail: String,
    /// The most device memory that it allocated.
    pub peak_bytes: usize,
}

pub struct Problem<'a, T> {
    pub routine: Routine,
    pub family: Family,
    /// The triangle that Cholesky uses, or `None` for the LU.
    pub half: Option<Half>,
    /// The only copy on the host, so that it may fill the host's memory. It is made again from its
    /// seed whenever a run has left factors there.
    pub a: Dense<T>,
    holds_factors: bool,
    pub b: Dense<T>,
    pub x: Dense<T>,
    pub pivots: Vec<i32>,
    /// Where the matrix is, unless it is taken from the host.
    on_gpu: Option<(&'a Gpu, OwnedMatrix)>,
}

impl<'a, T: Scalar> Problem<'a, T> {
    pub fn new(
        family: Family,
        n: usize,
        nrhs: usize,
        routine: Routine,
        gpu: Option<&'a Gpu>,
    ) -> Outcome<Self> {
        let bytes = n * (n + 2 * nrhs) * size_of::<T>();
        Vec::<u8>::new().try_reserve_exact(bytes).map_err(|_| {
            format!("n = {n} needs {} of host memory. Choose a smaller size.", Bytes(bytes))
        })?;
        let on_gpu = match gpu.filter(|_| !routine.starts_on_host()) {
            Some(gpu) => Some((
                gpu,
                gpu.matrix(Shape::new(T::ELEMENT, n, n))
                    .map_err(|why| format!("n = {n} does not fit: {why} Choose a smaller size."))?,
            )),
            None => None,
        };
        let a = match routine.is_cholesky() {
            true => Dense::<T>::positive_definite(family, n, SEED),
            false => Dense::of(family, n, n, SEED),
        };
        let b = a.right_hand_sides(family, nrhs);
        Ok(Self {
            routine,
            family,
            half: None,
            a,
            holds_factors: false,
            x: b.clone(),
            b,
            pivots: vec![0; n],
            on_gpu,
        })
    }

    /// The matrix to factor, on the GPU or the host.
    pub fn matrix(&mut self) -> View {
        self.on_gpu.as_ref().map_or_else(|| self.a.view(), |(_, matrix)| matrix.view())
    }

    /// Puts A and B back, where the next run expects them.
    pub fn reset(&mut self) -> Outcome {
        self.reset_x()?;
        self.restore();
        let Some((gpu, matrix)) = &self.on_gpu else {
            self.holds_factors = true;
            return Ok(());
        };
        Ok(gpu.upload(matrix.view(), self.a.view())?)
    }

    /// Puts only B back.
    pub fn reset_x(&mut self) -> Outcome {
        self.x.clone_from(&self.b);
        Ok(())
    }

    fn restore(&mut self) {
        match (std::mem::take(&mut self.holds_factors), self.routine.is_cholesky()) {
            (false, _) => {}
            (true, true) => self.a.become_positive_definite(self.family, SEED),
            (true, false) => self.a.become_member(self.family, SEED),
        }
    }

    /// The factor error, the solve error and the entry error of the last run.
    pub fn errors(&mut self) -> Result<(Option<f64>, f64, f64)> {
        let has_factors = self.routine != Routine::System;
        if let Some((gpu, matrix)) = self.on_gpu.as_ref().filter(|_| has_factors) {
            self.holds_factors = true;
            gpu.download(self.a.view(), matrix.view())?;
        }
        let probe = has_factors.then(|| match self.half {
            Some(half) => Probe::of_cholesky(&self.a, half),
            None => Probe::of(&self.a, &self.pivots),
        });
        self.restore();
        let Self { a, x, b, .. } = &*self;
        Ok((probe.map(|probe| probe.error(a)), solve_error(a, x, b), entry_error(a, x, b)))
    }

    /// Whether the first column, which is typical of each family, is safe for cuSOLVER.
    pub fn is_moderate(&self) -> bool {
        let sizes =
            || self.a.column(0).iter().map(|entry| entry.pivot_size()).filter(|&size| size > 0.0);
        let (largest, smallest) =
            (sizes().fold(0.0, f64::max), sizes().fold(f64::INFINITY, f64::min));
        MatrixStatistics { largest, smallest, zero_column: None }.is_moderate(T::ELEMENT)
    }
}
