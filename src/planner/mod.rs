//! Policy: which cards, which method, and how it fits. Nothing here allocates or computes.

mod budget;
mod candidates;
mod card;
mod fit;
mod launch;
mod layout;
mod method;
mod plan;
mod problem;
pub mod profile;
mod traffic;

pub use budget::CardBudget;
pub use candidates::Candidate;
pub use card::{card, cards, choices};
pub use fit::largest;
pub use launch::Launch;
pub use layout::{Block, Layout};
pub use method::{Method, Panels, permutation_bytes};
pub use plan::{Plan, WorkerMemory};
pub use problem::{Pattern, Problem};
