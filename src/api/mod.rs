//! The safe Rust API. There is no global state here.

mod forecast;
#[rustfmt::skip]
mod generated;
mod matrix;
mod queries;
mod routines;
mod solver;

pub use forecast::Forecast;
pub use matrix::{Matrix, MatrixMut};
pub use solver::Solver;
