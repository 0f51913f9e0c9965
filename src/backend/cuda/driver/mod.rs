//! The CUDA driver.

mod cards;
mod context;
pub mod result;
mod start;
pub mod sys;

pub use cards::{attribute, suppose};
pub use context::Context;
pub use start::Driver;
