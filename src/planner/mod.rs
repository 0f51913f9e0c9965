//! Policy: which cards, which method, and how it fits. Nothing here allocates or computes.

mod budget;
mod candidates;
mod card;
mod cost;
mod engines;
mod fit;
mod int8;
mod job;
mod launch;
mod layout;
mod method;
mod plan;
mod problem;
mod products;
mod profile;
mod saved;
mod traffic;
pub mod tuning;

pub use budget::CardBudget;
pub use candidates::{Candidate, Chooser};
pub use card::{card, cards, choices};
pub use engines::{Engines, TypicalProduct};
pub use fit::largest;
pub use int8::{Int8, Tiling};
pub use job::{Job, Work, copying_seconds, inverse_product, reflections_product};
pub use launch::Launch;
pub use layout::{Block, Layout};
pub use method::{Method, Panels, permutation_bytes};
pub use plan::{Plan, WorkerMemory};
pub use problem::{Pattern, Problem};
pub use profile::{HostRates, Profile};
pub use saved::SavedProfile;
