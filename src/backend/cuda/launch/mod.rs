//! Launches our kernels. Each file here serves the families of its name.

mod engines;
mod int8;
mod launcher;
mod matrix;
mod moduli;
mod strips;
mod swaps;
mod triangular;

pub use launcher::Launcher;
pub use strips::StripBlocks;
