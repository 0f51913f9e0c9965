//! General systems, by LU with partial pivoting.

mod condition;
mod corrections;
mod factor;
mod getri;
mod kept;
mod panel;
mod refine;
mod steps;
mod system;

pub(super) use factor::with_lu;
pub use getri::{factor_and_invert, getri_of};
pub use kept::{Factors, keep_factors, use_factors};
pub use system::*;
