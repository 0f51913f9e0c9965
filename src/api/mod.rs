//! The safe Rust API. There is no global state here.

mod factors;
mod forecast;
#[rustfmt::skip]
mod generated;
mod matrix;
mod queries;
mod routines;
mod solver;

pub use factors::Factors;
pub use forecast::Forecast;
pub use matrix::{Matrix, MatrixMut};
pub use solver::Solver;
