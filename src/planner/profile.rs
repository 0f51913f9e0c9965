//! The speeds of a card and its host, from which the cost model works.

use serde::{Deserialize, Serialize};

use crate::backend::{Card, Int8Kernel, Rates};
use crate::os::threads;
use crate::settings::Specification;

/// How quick one of the host's threads is. Saved profiles hold these fields by name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostRates {
    /// Operations a second in a large double-precision LU.
    pub fp64: f64,
    /// Bytes a second that it reads from memory.
    pub memory: f64,
}

impl Default for HostRates {
    /// An estimate, from the width of this processor's vectors.
    fn default() -> Self {
        #[cfg(target_arch = "x86_64")]
        let fp64 = match (is_x86_feature_detected!("avx512f"), is_x86_feature_detected!("fma")) {
            (true, _) => 40e9,
            (_, true) => 25e9,
            _ => 8e9,
        };
        #[cfg(not(target_arch = "x86_64"))]
        let fp64 = 25e9;
        Self { fp64, memory: 8e9 }
    }
}

/// What the planner assumes of a card and its host. Nothing in it is timed during a run, so the same
/// program always makes the same choices.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// The card's rates.
    pub card: Rates,
    /// The host's.
    pub host: HostRates,
    /// The kernel that the card's INT8 products take, if it has any.
    pub int8_kernel: Option<Int8Kernel>,
    /// Whether the card's rates were measured on this host.
    pub is_measured: bool,
}

impl Profile {
    /// That of a `card` as its driver describes it.
    pub fn of(card: &Card, host: HostRates) -> Self {
        Self { card: card.rates, host, int8_kernel: card.int8_kernel(), is_measured: false }
    }

    /// Bytes a second between ordinary arrays and the card. The host's threads copy each byte on its way.
    pub fn link(self) -> f64 {
        if self.is_measured {
            return self.card.link;
        }
        self.card.link.min(threads::available() as f64 * self.host.memory / 2.0)
    }

    /// The same card, if it were as quick as this `model` and had none of the kernels that that lacks.
    pub fn like(self, model: &Specification) -> Self {
        let kernel = |own| if model.capability == (9, 0) { own } else { Int8Kernel::Vendor };
        Self { card: Rates::of(model), int8_kernel: self.int8_kernel.map(kernel), ..self }
    }
}
