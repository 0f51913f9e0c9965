//! The mathematics. Each routine has a function under LAPACK's name, which checks LAPACK's arguments,
//! and perhaps one that ends in `_of`, for arrays that carry their own sizes.

mod batch;
mod blas;
#[rustfmt::skip]
mod checks;
mod cholesky;
mod fft;
mod inverse;
mod lu;
mod norms;
mod qr;
mod spectra;

pub use batch::{system_batch, system_batch_of};
pub use blas::*;
pub use checks::{syev as heev, *};
pub use cholesky::*;
pub use fft::{fft2, fft2_of};
pub use lu::*;
pub use norms::lange_of;
pub use qr::*;
pub use spectra::*;
