//! Elements, matrices at any address, and the terms of linear algebra.

mod blas;
mod pivots;
mod region;
mod scalar;
mod shape;
mod stack;
mod terms;
mod view;

pub use blas::{Diagonal, Gemm, Herk, Operand, Side, Triangle, Trsm};
pub use pivots::Pivots;
pub use region::Region;
pub(crate) use scalar::with_type;
pub use scalar::{Arithmetic, Element, Scalar, normalizer};
pub use shape::{MAX_DIMENSION, Shape, middle, pieces};
pub use stack::Stack;
pub use terms::{
    Adjustment, Direction, Half, Norm, Transpose, geqrf_flops, getrf_flops, getrs_flops,
};
pub use view::View;
