//! Simulated cards. They run each operation at once with `cpu`, and check what real ones would
//! not: order between queues, bounds, capacity and leaks. Faults can be injected at any call.

mod clocks;
mod controls;
mod decompose;
mod device;
mod execute;
mod int8;
mod libraries;
mod memory;
mod platform;
mod split;
mod world;

pub use controls::{Controls, Fault};
pub use decompose::Flaw;
pub use platform::Sim;
