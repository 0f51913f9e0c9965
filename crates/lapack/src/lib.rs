//! LAPACK's own symbols. Each call goes to gpu_solve, or on to the program's own LAPACK.

#[rustfmt::skip]
mod entries;

gpu_solve_interposer::export_library!(entries::NAMES);
