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
mod error;
mod os;
mod report;

mod ledger;
mod settings;

mod matrix;

mod backend;

mod planner;

mod runtime;

mod linalg;

mod api;

mod mpi;

mod ffi;

pub use api::{Factors, Matrix, MatrixMut, Solver};
pub use error::{Error, ErrorKind, Result};
pub use matrix::{Direction, Half, Norm, Scalar, Transpose};
pub use num_complex::{Complex32, Complex64};
pub use report::Report;

/// For the `gpu-solve` command and our tests. Nothing here is promised to stay.
#[doc(hidden)]
pub mod private {
    pub use crate::api::Forecast;
    pub use crate::backend::cuda::{Cuda, installation, suppose};
    pub use crate::backend::sim::{Fault, Flaw, Sim};
    pub use crate::backend::*;
    pub use crate::error::Bytes;
    pub use crate::ledger::{Ledger, Share};
    pub use crate::matrix::*;
    pub use crate::os::numa::Node;
    pub use crate::os::threads::{self, Team, available as available_threads};
    pub use crate::planner::{HostRates, Profile, SavedProfile};
    pub use crate::report::{Choice, Details, EngineCounts, Refinement, Rejection, Resumption};
    pub use crate::runtime::{OwnedMatrix, Staging, Stream};
    pub use crate::settings::{Specification, size_from, variable};
}
