//! LU on one or more devices: what it needs, the factorisation, and solves with its factors.
//! Everything here sees only the device contract.

mod eliminate;
mod factor;
mod home;
mod invert;
mod late_swaps;
mod layout;
mod panel;
mod placement;
mod plan;
mod product;
mod relay;
mod solve;
mod traffic;
mod turnover;
mod update;
mod worker;

pub use factor::{Factorization, Tally};
pub use home::{Home, Written};
pub use invert::Inversion;
pub use late_swaps::apply_late_swaps;
pub use layout::Layout;
pub use placement::Placement;
pub use plan::Plan;
pub use solve::{Solve, substitute};
pub use worker::{Share, Worker};
