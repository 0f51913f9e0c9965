//! The problem that each contender is given.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use gpu_solve::private::{
    Buffer, Bytes, Device, MatrixStatistics, Memory, Shape, Staging, Team, View,
};
use gpu_solve::{Result, Scalar};
use gpu_solve_cli::testbed::{Dense, Family, Probe, entry_error, solve_error};

use super::Routine;
use crate::Outcome;

const SEED: u64 = 1;

pub trait Contender<T> {
    /// gesv or system if the problem says so, and else getrf.
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome;

    /// After getrf: turns `problem.x` into the solution.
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

/// The benchmark's own hold on the card.
pub struct Gpu {
    pub device: Arc<dyn Device>,
    staging: RefCell<Staging>,
}

impl Gpu {
    pub fn new(device: Arc<dyn Device>) -> Self {
        Self { staging: Staging::new(device.clone()).into(), device }
    }

    /// How far free memory falls, by the driver's account, while `work` runs.
    pub fn sample_during(&self, work: impl FnOnce() -> Outcome) -> Outcome<usize> {
        let (device, (running, ended)) = (&*self.device, std::sync::mpsc::channel::<()>());
        let before = device.free_bytes()?;
        let sample = move || -> Result<usize> {
            let (mut least, start) = (before, Instant::now());
            // Each look holds the driver up a little, so a long run gets fewer.
            let pause = || (start.elapsed() / 100).max(Duration::from_millis(2));
            while ended.recv_timeout(pause()) == Err(RecvTimeoutError::Timeout) {
                least = least.min(device.free_bytes()?);
            }
            Ok(before - least.min(device.free_bytes()?))
        };
        std::thread::scope(|scope| {
            let sampler = scope.spawn(sample);
            let outcome = work();
            drop(running);
            outcome.and(Ok(sampler.join().expect("sampling does not panic")?))
        })
    }

    /// Copies quickly, through a pinned pool.
    pub fn upload(&self, card: View, host: View) -> Result<()> {
        let staging = &mut *self.staging.borrow_mut();
        let team = Team::new(staging.reserve(&[host.region()])?);
        staging.upload(&team, card.region(), host.region())
    }

    /// The same, the other way.
    pub fn download(&self, host: View, card: View) -> Result<()> {
        let staging = &mut *self.staging.borrow_mut();
        let team = Team::new(staging.reserve(&[host.region()])?);
        staging.download(&team, host.region(), card.region()).1
    }

    /// A matrix in plain device memory, with no gaps.
    pub fn matrix(&self, shape: Shape) -> Result<(Buffer, View)> {
        let buffer = Buffer::new(
            &self.device,
            Memory::Device,
            shape.rows * shape.columns * shape.element.bytes(),
        )?;
        // SAFETY: the buffer has this size, and is returned with the view.
        let view = unsafe { View::new(buffer.region().address(), shape, shape.rows) };
        Ok((buffer, view.expect("it was allocated")))
    }
}

pub struct Problem<'a, T> {
    pub routine: Routine,
    pub family: Family,
    /// The only copy on the host, so that it may fill the host's memory. It is made again from its
    /// seed whenever a run has left factors there.
    pub a: Dense<T>,
    holds_factors: bool,
    pub b: Dense<T>,
    pub x: Dense<T>,
    pub pivots: Vec<i32>,
    /// Where the matrix is, unless the CPU or gesv takes it from the host.
    on_gpu: Option<(&'a Gpu, (Buffer, View))>,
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
        let on_gpu = match gpu.filter(|_| routine != Routine::Gesv) {
            Some(gpu) => Some((
                gpu,
                gpu.matrix(Shape::new(T::ELEMENT, n, n))
                    .map_err(|why| format!("n = {n} does not fit: {why} Choose a smaller size."))?,
            )),
            None => None,
        };
        let a = Dense::<T>::of(family, n, n, SEED);
        let b = a.right_hand_sides(family, nrhs);
        Ok(Self {
            routine,
            family,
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
        self.on_gpu.as_ref().map_or_else(|| self.a.view(), |(_, (_, view))| *view)
    }

    /// Puts A and B back, where the next run expects them.
    pub fn reset(&mut self) -> Outcome {
        self.reset_x()?;
        self.restore();
        let Some((gpu, (_, view))) = &self.on_gpu else {
            self.holds_factors = true;
            return Ok(());
        };
        Ok(gpu.upload(*view, self.a.view())?)
    }

    /// Puts only B back.
    pub fn reset_x(&mut self) -> Outcome {
        self.x.clone_from(&self.b);
        Ok(())
    }

    fn restore(&mut self) {
        if std::mem::take(&mut self.holds_factors) {
            self.a.become_member(self.family, SEED);
        }
    }

    /// The factor error, the solve error and the entry error of the last run.
    pub fn errors(&mut self) -> Result<(Option<f64>, f64, f64)> {
        let has_factors = self.routine != Routine::System;
        if let Some((gpu, (_, view))) = self.on_gpu.as_ref().filter(|_| has_factors) {
            self.holds_factors = true;
            gpu.download(self.a.view(), *view)?;
        }
        let probe = has_factors.then(|| Probe::of(&self.a, &self.pivots));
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
