//! Policy: which cards, which method, and how it fits. Nothing here allocates or computes.

mod budget;
mod candidates;
mod card;
mod fit;
mod int8;
mod launch;
mod layout;
mod method;
mod plan;
mod problem;
pub mod profile;
mod rates;
mod traffic;

pub use budget::CardBudget;
pub use candidates::Candidate;
pub use card::{card, cards, choices};
pub use fit::largest;
pub use int8::{Int8, Tiling};
pub use launch::Launch;
pub use layout::{Block, Layout};
pub use method::{Method, Panels, permutation_bytes};
pub use plan::{Plan, WorkerMemory};
pub use problem::{Pattern, Problem};
