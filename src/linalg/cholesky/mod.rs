//! Hermitian positive definite systems.

mod factor;
mod potri;
mod system;

pub use potri::potri_of;
pub use system::{positive_system_of, posv_of, potrf_of, potrs_of};
