//! CULA's names, served by gpu_solve. This is only a mapping: every decision is `libgpu_solve`'s,
//! under the process's one set of options.

mod engine;
#[rustfmt::skip]
mod entries;
mod export;
mod fortran;
mod framework;
mod outcome;
mod routine;
#[rustfmt::skip]
mod status;
