//! The C and Fortran face: the only exported symbols, and the only globals.
//!
//! `entries` and `fortran_entries` are generated from crates/xtask/routines.toml. They only wrap
//! their arguments, and pass them through `boundary` to a routine of `linalg` or a function here.

#[rustfmt::skip]
mod entries;
#[rustfmt::skip]
mod fortran_entries;

mod allocations;
mod arguments;
mod boundary;
mod constants;
mod cula;
mod devices;
mod distributed;
mod factors;
mod lapack;
mod lfortran;
mod memory;
mod messages;
mod numbers;
mod options;
mod run;
mod sections;
mod state;
mod summary;
mod underscore;
