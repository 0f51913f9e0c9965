//! Hermitian positive definite systems.

mod factor;
mod potri;
mod system;

pub use potri::{potri, potri_of};
pub use system::{positive_system_of, posv, posv_of, potrf, potrf_of, potrs, potrs_of};
