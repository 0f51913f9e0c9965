//! Arithmetic on matrices in host memory. This is the only module that imports faer or rustfft.

mod blas;
mod condition;
mod decompose;
mod fft;
mod getrf;
mod getrs;
mod matrix;
mod panel;
mod resume;

pub use blas::{solve_triangle, swap_rows, update};
pub use condition::reciprocal_condition;
pub use decompose::{LineNorms, Scaling, collected, eigenvalues, filled, singular_values, spread};
pub use fft::fft;
pub use getrs::getrs;
pub use matrix::{adjust, convert, measure, transpose};
pub use panel::factor_panel;
pub use resume::{reorder, resume};

/// Runs `work` where faer can reach its thread-local buffers. An exit handler runs after its
/// thread's have been destroyed, so it borrows a new thread.
pub fn with_buffers<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    thread_local!(static WITNESS: Box<u8> = Box::new(0));
    if WITNESS.try_with(|_| ()).is_ok() {
        return work();
    }
    std::thread::scope(|scope| scope.spawn(work).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
