//! Elements, matrices at any address, and the terms of linear algebra.

mod scalar;
mod terms;
mod view;

pub(crate) use scalar::with_type;
pub use scalar::{Arithmetic, Element, Scalar, normalizer};
pub use terms::*;
pub use view::*;
