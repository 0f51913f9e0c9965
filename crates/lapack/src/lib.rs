//! LAPACK's own symbols. Each call goes to gpu_solve, or on to the program's own LAPACK.
//!
//! This library is preloaded into programs that never use it, so it needs no other, and does
//! nothing until it is called. It holds no lock during a call, since LAPACK calls back into it.

mod arguments;
mod binding;
mod call;
mod engine;
#[rustfmt::skip]
mod entries;
mod export;
mod imports;
mod loader;
mod routine;
mod summary;
mod xerbla;
