//! cuSOLVER as a hand-written interface would call it. Its memory is allocated before the clock starts.

use gpu_solve::Scalar;
use gpu_solve::private::{Algorithm, Buffer, Memory, Op, Pivots, Region, Stream, View};

use super::Routine;
use super::contender::{Contender, Gpu, Problem, Summary};
use crate::Outcome;

pub struct Cusolver<'a> {
    line: Stream<'a>,
    algorithm: Algorithm,
    /// For gesv, a place for A.
    a: Option<(Buffer, View)>,
    b: (Buffer, View),
    pivots: Buffer,
    workspace: Buffer,
}

impl<'a> Cusolver<'a> {
    pub fn new<T: Scalar>(
        gpu: &'a Gpu,
        algorithm: Algorithm,
        problem: &mut Problem<T>,
    ) -> gpu_solve::Result<Self> {
        let (shape, device) = (problem.matrix().shape(), &gpu.device);
        Ok(Self {
            line: device.main(),
            algorithm,
            a: (problem.routine == Routine::Gesv).then(|| gpu.matrix(shape)).transpose()?,
            b: gpu.matrix(problem.x.view().shape())?,
            pivots: Buffer::new(device, Memory::Device, shape.rows * Pivots::BYTES)?,
            workspace: Buffer::new(
                device,
                Memory::Device,
                device.vendor_workspace(algorithm, shape)?,
            )?,
        })
    }

    fn matrix<T: Scalar>(&self, problem: &mut Problem<T>) -> View {
        self.a.as_ref().map_or_else(|| problem.matrix(), |a| a.1)
    }
}

impl<T: Scalar> Contender<T> for Cusolver<'_> {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (panel, given) = (self.matrix(problem), problem.matrix().region());
        let (pivots, workspace) = (Pivots::new(self.pivots.region()), self.workspace.region());
        let factor = Op::VendorFactor { algorithm: self.algorithm, panel, pivots, workspace };
        if problem.routine != Routine::Gesv {
            self.line.submit(factor)?;
            return if problem.routine == Routine::System {
                self.solve(problem)
            } else {
                Ok(self.line.finish()?)
            };
        }
        self.line.copy_now(panel.region(), given)?;
        self.line.submit(factor)?;
        self.solve(problem)?;
        Ok(self.line.copy_now(given, panel.region())?)
    }

    fn solve(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (factors, b, x) = (self.matrix(problem), self.b.1, problem.x.view().region());
        let (pivots, workspace) = (Pivots::new(self.pivots.region()), self.workspace.region());
        self.line.copy_now(b.region(), x)?;
        self.line.submit(Op::VendorSolve { factors, pivots, b, workspace })?;
        Ok(self.line.copy_now(x, b.region())?)
    }

    fn fetch_pivots(&self, problem: &mut Problem<T>) -> Outcome {
        let mut wide = vec![0i64; problem.a.rows];
        self.line.read(self.pivots.region(), &mut wide)?;
        problem.pivots = wide.into_iter().map(|pivot| pivot as i32).collect();
        Ok(())
    }

    fn summary(&self) -> Summary {
        let copies =
            self.a.as_ref().map_or(0, |a| a.0.region().bytes() + self.b.0.region().bytes());
        let peak_bytes = copies + self.pivots.region().bytes() + self.workspace.region().bytes();
        Summary {
            name: format!("cuSOLVER ALG_{}", self.algorithm as usize),
            peak_bytes,
            ..Summary::default()
        }
    }
}

/// cuSOLVER's solver that refines from FP32 factors.
pub struct Irs<'a> {
    line: Stream<'a>,
    b: (Buffer, View),
    x: (Buffer, View),
    workspace: Buffer,
}

impl<'a> Irs<'a> {
    pub fn new<T: Scalar>(gpu: &'a Gpu, problem: &mut Problem<T>) -> gpu_solve::Result<Self> {
        let (a, shape) = (problem.matrix(), problem.x.view().shape());
        let (b, x) = (gpu.matrix(shape)?, gpu.matrix(shape)?);
        let bytes = gpu.device.workspace(Op::VendorRefine {
            a,
            b: b.1,
            x: x.1,
            workspace: Region::NONE,
        })?;
        Ok(Self {
            line: gpu.device.main(),
            b,
            x,
            workspace: Buffer::new(&gpu.device, Memory::Device, bytes)?,
        })
    }
}

impl<T: Scalar> Contender<T> for Irs<'_> {
    fn run(&mut self, problem: &mut Problem<T>) -> Outcome {
        let (a, b, x, on_host) = (problem.matrix(), self.b.1, self.x.1, problem.x.view().region());
        self.line.copy_now(b.region(), on_host)?;
        self.line.submit(Op::VendorRefine { a, b, x, workspace: self.workspace.region() })?;
        Ok(self.line.copy_now(on_host, x.region())?)
    }

    fn solve(&mut self, _: &mut Problem<T>) -> Outcome {
        unreachable!("it is a peer of system alone")
    }

    fn summary(&self) -> Summary {
        Summary {
            name: "cuSOLVER IRS".to_owned(),
            peak_bytes: self.workspace.region().bytes(),
            ..Summary::default()
        }
    }
}
