//! What the libraries with LAPACK's and BLAS's own symbols share. Each has its own copy of this code.
//!
//! They are preloaded into programs that never use them, so they need no other library, and do nothing until they
//! are called. They hold no lock during a call, since LAPACK calls back into them.

mod arguments;
mod binding;
mod call;
mod cblas;
mod engine;
mod export;
mod imports;
mod julia;
mod loader;
mod routine;
mod serve;
mod widths;
mod xerbla;

pub use gpu_solve_loader::Reference;

pub use self::arguments::Arguments;
pub use self::call::{Spelling, Symbol};
pub use self::cblas::{ByValue, Cblas, Choice};
pub use self::julia::take_over;
pub use self::routine::{Library, Number, Routine, Spectrum, Workspace};
