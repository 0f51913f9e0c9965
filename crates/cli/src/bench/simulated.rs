//! What stands in for the vendor's routines on the simulator: copies, and our own CPU code.

use gpu_solve::private::View;
use gpu_solve::{Complex32, Complex64, Direction, Matrix, Scalar, Solver, Transpose, with_type};
use gpu_solve_cli::testbed::Dense;

use super::gpu::Gpu;
use super::vendor::{Call, Prepared, Vendor};
use crate::outcome::Outcome;

pub struct Simulated<'a> {
    gpu: &'a Gpu,
    cpu: Solver,
}

impl<'a> Simulated<'a> {
    pub fn new(gpu: &'a Gpu) -> Outcome<Self> {
        let mut cpu = Solver::new();
        cpu.set_option("backend", "cpu")?;
        Ok(Self { gpu, cpu })
    }

    fn fetch<T: Scalar>(&self, view: View) -> Outcome<Dense<T>> {
        let mut matrix = Dense::zeros(view.rows(), view.columns());
        self.gpu.stream().read(view.region(), &mut matrix.data)?;
        Ok(matrix)
    }

    /// Runs `routine` on a copy of `view`, which then takes the result.
    fn change<T: Scalar, R>(
        &self,
        view: View,
        routine: impl FnOnce(&mut Dense<T>) -> gpu_solve::Result<R>,
    ) -> Outcome {
        let mut matrix = self.fetch(view)?;
        routine(&mut matrix)?;
        Ok(self.gpu.stream().write(view.region(), &matrix.data)?)
    }

    fn run<T: Scalar>(&self, call: Call) -> Outcome {
        let (cpu, stream) = (&self.cpu, self.gpu.stream());
        match call {
            Call::Getrf { a, pivots, .. } => {
                let mut narrow = vec![0; a.rows()];
                self.change::<T, _>(a, |a| cpu.getrf(a.matrix(), &mut narrow))?;
                Ok(stream.write(pivots, &narrow.into_iter().map(i64::from).collect::<Vec<_>>())?)
            }
            Call::Getrs { a, pivots, b } => {
                let (n, a, mut wide) = (a.rows(), self.fetch::<T>(a)?, vec![0i64; a.rows()]);
                stream.read(pivots, &mut wide)?;
                let pivots: Vec<_> = wide.into_iter().map(|pivot| pivot as i32).collect();
                let a = Matrix::new(&a.data, n, n)?;
                self.change(b, |b| cpu.getrs(a, &pivots, b.matrix(), Transpose::No))
            }
            Call::Potrf { a, half } => self.change::<T, _>(a, |a| cpu.potrf(a.matrix(), half)),
            Call::Potrs { a, half, b } => {
                let (n, a) = (a.rows(), self.fetch::<T>(a)?);
                let a = Matrix::new(&a.data, n, n)?;
                self.change(b, |b| cpu.potrs(a, b.matrix(), half))
            }
            Call::Fft2 { a } if T::ELEMENT.is_single() => {
                self.change::<Complex32, _>(a, |a| cpu.fft2(a.matrix(), Direction::Forwards))
            }
            Call::Fft2 { a } => {
                self.change::<Complex64, _>(a, |a| cpu.fft2(a.matrix(), Direction::Forwards))
            }
            _ => unreachable!("it cannot be prepared"),
        }
    }
}

impl Vendor for Simulated<'_> {
    fn is_simulated(&self) -> bool {
        true
    }

    fn prepare(&self, call: Call) -> Outcome<Prepared<'_>> {
        let element = match call {
            Call::Getrf { a, .. }
            | Call::Getrs { a, .. }
            | Call::Potrf { a, .. }
            | Call::Potrs { a, .. }
            | Call::Fft2 { a } => a.element(),
            _ => return Err("the simulator has no such routine.".into()),
        };
        let run = Box::new(move || with_type!(element, T => self.run::<T>(call)));
        Ok(Prepared { run, workspace: self.gpu.allocate(0)? })
    }
}
