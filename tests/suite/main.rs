//! The library's behaviour, through its Rust API. The same tests run on the CPU, on the simulator
//! and on a GPU; the last are ignored unless the binary is run with `--ignored`.

mod accuracy;
mod batch;
mod budget;
mod cases;
mod cholesky;
mod display;
mod entries;
mod faults;
mod gemm;
mod int8;
mod kept;
mod memory;
mod operations;
mod options;
mod others;
mod overhead;
mod pencils;
mod products;
mod qr;
mod ratios;
mod refinement;
mod reports;
mod selection;
mod spectra;
mod streaming;
mod support;
mod threads;
