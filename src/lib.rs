//! Dense linear solves on the GPU in one call, with LAPACK's contract. Without a GPU, the same
//! calls run on the CPU.
//!
//! ```
//! use gpu_solve::{MatrixMut, Solver};
//!
//! let (mut a, mut b) = ([2.0, 1.0, 1.0, 3.0], [4.0, 7.0]);
//! let report = Solver::new().system(MatrixMut::new(&mut a, 2, 2)?, MatrixMut::new(&mut b, 2, 1)?)?;
//! assert_eq!(b, [1.0, 2.0]);
//! println!("{report}");
//! # Ok::<(), gpu_solve::Error>(())
//! ```

// A layer imports only from those above it.
mod algebra;
mod error;
mod os;
mod scalar;
mod settings;
mod threads;
mod view;

mod exit;
mod fork;
mod headroom;
mod stack;

mod cpu;
mod device;

mod cuda;
mod lu;
mod sim;

mod report;
mod select;
mod solver;

mod testbed;

mod ffi;

pub use algebra::{Direction, Half, Norm, Transpose};
pub use error::{Error, ErrorKind, Result};
pub use num_complex::{Complex32, Complex64};
pub use report::Report;
pub use scalar::Scalar;
pub use solver::{Matrix, MatrixMut, Solver};

/// For the `gpu-solve` command and our tests. Nothing here is promised to stay.
#[doc(hidden)]
pub mod private {
    pub use crate::algebra::{Adjustment, Factor, Triangle, getrf_flops};
    pub use crate::cuda::{Cuda, UpdateKernel, suppose};
    pub use crate::device::*;
    pub use crate::error::Bytes;
    pub use crate::scalar::Element;
    pub use crate::settings::{size_from, variable};
    pub use crate::sim::{Fault, Flaw, Sim};
    pub use crate::solver::Forecast;
    pub use crate::testbed::*;
    pub use crate::threads::{Team, available as available_threads};
    pub use crate::view::{Pivots, Region, Shape, View};
}
