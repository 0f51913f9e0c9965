//! Hermitian positive definite systems.

mod factor;
mod potri;
mod system;

pub(super) use factor::{factor_block, is_breakdown};
pub use potri::potri_of;
pub use system::{positive_system_of, posv_of, potrf_of, potrs_of};
