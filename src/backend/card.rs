//! What is known of a card without opening it.

use std::fmt;

use super::{Engine, Int8Kernel, Rates};
use crate::error::{ErrorKind, Result};
use crate::matrix::Element;
use crate::os::numa::Node;

/// The longest that an operation may take at the best rate of a card that drives a display. Some
/// kernels reach a part of that rate, and Windows allows two seconds.
const LONGEST_SECONDS: f64 = 0.1;
/// The same for a product within NVIDIA's solvers, which runs near that rate and cannot be cut.
const LONGEST_VENDOR_SECONDS: f64 = 1.0;

/// What is known of a card without opening it.
#[derive(Clone, Debug)]
pub struct Card {
    /// Its place among the visible cards.
    pub index: usize,
    /// Its model.
    pub name: String,
    /// In lower case, without `GPU-`.
    pub uuid: String,
    /// All its memory.
    pub total_bytes: usize,
    /// The compute capability.
    pub capability: (i32, i32),
    /// Whether it can run [`Op::SplitUpdate`](super::Op::SplitUpdate).
    pub tensor_cores: bool,
    /// Its streaming multiprocessors.
    pub multiprocessors: usize,
    /// The build of the update kernel that it gets.
    pub architecture: UpdateKernel,
    /// How quick it should be, by the driver's account.
    pub rates: Rates,
    /// Whether `NVIDIA_TF32_OVERRIDE` is on and the card has TF32. Some releases of cuSOLVER then
    /// keep only 11 bits in single precision, and no call can tell them not to.
    pub vendor_uses_tf32: bool,
    /// Whether its compute mode lets at most one process open it.
    pub exclusive: bool,
    /// Whether the host may touch managed memory while the card works, and prefetch exists.
    pub concurrent_managed: bool,
    /// Whether it drives a display.
    pub display: bool,
    /// The part of the host that it is attached to, if the host has several.
    pub node: Option<Node>,
    /// The allowances for libraries and kernels: without cuSOLVER or cuFFT, and with one. See
    /// [`Device::overheads`](super::Device::overheads).
    pub overheads: [usize; 2],
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "GPU {} ({})", self.index, self.name)
    }
}

impl Card {
    /// The host's cores that are nearer to it than the others, if any are.
    pub fn near_cores(&self) -> &[usize] {
        self.node.as_ref().map_or(&[], |node| &node.cores)
    }

    /// Whether one kernel may do so many multiplications and additions of `element`s.
    pub fn allows(&self, element: Element, operations: f64) -> bool {
        operations <= self.most_operations(element)
    }

    /// The most that it [allows](Card::allows).
    pub fn most_operations(&self, element: Element) -> f64 {
        if self.display { LONGEST_SECONDS * self.rates.native(element) } else { f64::INFINITY }
    }

    /// Refuses one of NVIDIA's solvers, whose largest product may take so many operations, if a display
    /// cannot wait for that.
    pub fn check_vendor_product(&self, element: Element, operations: f64) -> Result<()> {
        if !self.display || operations <= LONGEST_VENDOR_SECONDS * self.rates.native(element) {
            return Ok(());
        }
        Err(ErrorKind::Unsupported.because(format!(
            "{self} drives a display, and could be reset during NVIDIA's solver. Use a card with no display."
        )))
    }

    /// Its quickest kernel for INT8 matrices, if it can multiply them.
    pub fn int8_kernel(&self) -> Option<Int8Kernel> {
        let is_hopper = self.architecture == UpdateKernel::Hopper;
        (self.capability >= (6, 1)).then_some(if is_hopper {
            Int8Kernel::Hopper
        } else {
            Int8Kernel::Vendor
        })
    }

    /// Whether its update kernel has this `engine`.
    pub fn has(&self, engine: Engine) -> bool {
        self.tensor_cores
            && match engine {
                Engine::Gauss => self.architecture == UpdateKernel::Hopper,
                Engine::Fp16 | Engine::WideFp16 => true,
                Engine::Tf32 => self.architecture != UpdateKernel::Turing,
            }
    }
}

/// A build of the update kernel, named for the first cards that run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateKernel {
    /// Compute capability 7.5 and later.
    Turing,
    /// Compute capability 8.0 and later.
    Ampere,
    /// Compute capability 9.0 only.
    Hopper,
}
