//! BLAS 3 on the caller's matrices, in tiles that fit the budget.

mod entries;
mod product;
mod tiles;
mod triangular;

pub use entries::{gemm, gemm_of, herk, syrk, trsm};
