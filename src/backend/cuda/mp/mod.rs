//! cuSOLVERMp, the solver for several processes.

mod library;
mod solver;

pub use solver::Mp;
