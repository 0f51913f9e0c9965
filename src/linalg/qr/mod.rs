//! A = Q R by Householder reflections, in LAPACK's form, and least squares from it.

mod factor;
mod gels;
mod gelsd;
mod geqrf;
mod orgqr;
mod reflections;

pub use gels::{gels, gels_of, least_squares_of};
pub use gelsd::gelsd;
pub use geqrf::geqrf_of;
pub use orgqr::{orgqr, orgqr_of};
