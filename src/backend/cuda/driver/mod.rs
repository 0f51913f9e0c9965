//! The CUDA driver.

mod cards;
mod context;
mod start;
pub mod sys;

pub use cards::{attribute, suppose};
pub use context::{Context, create_stream};
pub use start::Driver;
