//! NVIDIA GPUs. This is the only module that imports cudarc. Everything is loaded at run time.

mod blas;
mod caller;
mod decompose;
mod driver;
mod fft;
mod gpu;
mod images;
mod launch;
mod loaded;
mod module;
mod mp;
mod places;
mod platform;
mod search;
mod shortcuts;
mod solver;
mod vendor;

pub use driver::suppose;
pub use places::{command, installation};
pub use platform::Cuda;
