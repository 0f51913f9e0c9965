//! Arithmetic on matrices in host memory. This is the only module that imports faer or rustfft.

mod blas;
mod buffers;
mod condition;
mod decompose;
mod fft;
mod getrf;
mod getrs;
mod matrix;
mod panel;
mod resume;

pub use blas::{solve_triangle, swap_rows, update};
pub use buffers::{reserve_buffers, with_buffers};
pub use condition::reciprocal_condition;
pub use decompose::{LineNorms, Scaling, collected, eigenvalues, filled, singular_values, spread};
pub use fft::{fft, fft_bytes};
pub use getrs::getrs;
pub use matrix::{adjust, convert, measure, transpose};
pub use panel::factor_panel;
pub use resume::{reorder, resume};
