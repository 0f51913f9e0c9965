//! The blocked driver. A factorisation says what each step computes. The driver decides where and
//! when: it owns the slabs, the workers, the broadcast of panels, the write-back, and the CPU's
//! taking over. It is left-looking over slabs, and right-looking within each.

mod broadcast;
mod card_driver;
mod cpu_driver;
mod exchange;
mod factors;
mod fitting;
mod in_order;
mod late_swaps;
mod on_cards;
mod on_cpu;
mod schedule;
mod slabs;
mod solve;
mod step;
mod system;
mod worker;

pub use factors::Factors;
pub use in_order::InOrder;
pub use slabs::Slabs;
pub use step::{Columns, Driver, Factorization, PanelStep, Step, Sweep, breakdown};
pub use system::{Estimate, System};
pub use worker::workers;

use super::Call;
use crate::error::Result;

/// Factors a system, solves it, or both: on the call's cards, or else on the CPU.
pub fn run(call: &mut Call, system: System) -> Result<()> {
    if call.guard.is_some() { on_cards::run(call, system) } else { on_cpu::run(call, system) }
}
