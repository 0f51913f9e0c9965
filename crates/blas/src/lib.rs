//! BLAS's own symbols, and CBLAS's. Each call goes to gpu_solve, or on to the program's own BLAS.

#[rustfmt::skip]
mod entries;

gpu_solve_interposer::export_library!(entries::NAMES);
