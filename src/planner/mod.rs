//! Policy: which cards, which method, and how it fits. Nothing here allocates or computes.

mod budget;
mod card;
mod fit;
mod launch;
mod method;

pub use budget::Budget;
pub use card::{card, cards, choices};
pub use fit::{Demand, Fit, largest};
pub use launch::Launch;
pub use method::Candidate;
