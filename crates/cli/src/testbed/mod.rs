//! Seeded matrices and measures of error, shared by the benchmark, the self-test and the tests.

mod accuracy;
mod matrices;

pub use accuracy::{Probe, distance, entry_error, factor_error, solve_error, times};
pub use matrices::{Dense, Family};
