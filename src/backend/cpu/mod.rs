//! Arithmetic on matrices in host memory. This is the only module that imports faer or rustfft.

mod buffers;
mod decompose;
mod fft;
mod householder;
mod matrix;
mod panel;
mod products;
mod run;
mod triangular;

pub use buffers::with_buffers;
pub use decompose::{LineNorms, Scaling, collected, filled, spread};
pub use fft::fft_bytes;
pub use matrix::{replace, swap_rows};
pub use run::{run, workspace};
