//! Seeded matrices and measures of error, shared by the benchmark, the self-test and the tests.

mod accuracy;
mod definite;
mod matrices;

pub use accuracy::{
    Probe, cholesky_error, distance, entry_error, factor_error, solve_error, times,
};
pub use matrices::{Dense, Family};
