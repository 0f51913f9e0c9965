//! Singular values and eigenvalues. Both work on a copy, so A is intact until they succeed.
//!
//! A card tries cuSOLVER's ways in turn, and keeps the first result that passes its checks. If none
//! does, it gives `ErrorKind::NoConvergence`, which sends the call to the CPU on any backend.

mod attempt;
mod drivers;
mod eigen;
mod invariants;
mod measure;
mod passage;
mod pencil;
mod probes;
mod singular;
mod truncated;
mod ways;

pub use drivers::*;
pub use singular::{gesdd, gesvd, gesvd_of};
pub(super) use truncated::Truncation;
pub(super) use ways::{Way, try_in_turn};
