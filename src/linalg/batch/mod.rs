//! Many systems of one size.

mod group;
mod systems;

pub use systems::{system_batch, system_batch_of};
