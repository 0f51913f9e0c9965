//! The C and Fortran face: the only exported symbols, and the only globals.
//!
//! `entries` and `fortran_entries` are generated from xtask/routines.toml. They only wrap their
//! arguments in the types of `arguments`, and pass them through `boundary` to a function here.

#[rustfmt::skip]
mod entries;
#[rustfmt::skip]
mod fortran_entries;

mod arguments;
mod boundary;
mod cula;
mod devices;
mod distributed;
mod lapack;
mod memory;
mod messages;
mod options;
mod sections;
mod solves;
mod state;
mod summary;
mod underscore;
