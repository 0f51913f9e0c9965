//! How quick a card is.

use serde::{Deserialize, Serialize};

use crate::matrix::Element;
use crate::settings::Specification;

/// What a card sustains in large kernels, and the least that small ones take. Saved profiles hold these
/// fields by name.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rates {
    /// Operations a second in cuBLAS's single-precision products.
    pub fp32: f64,
    /// The same in double precision.
    pub fp64: f64,
    /// The same in FP16, in our split products. It is 0 without tensor cores.
    pub fp16: f64,
    /// The same in INT8.
    pub int8: f64,
    /// Bytes a second in its memory.
    pub memory: f64,
    /// Bytes a second from the host, or to it.
    pub link: f64,
    /// Seconds for a kernel that has little to do.
    pub launch: f64,
    /// Seconds to find one pivot in our LU.
    pub pivot: f64,
    /// The same in cuSOLVER's.
    pub vendor_pivot: f64,
}

impl Rates {
    /// An estimate. The shares of the peak rates, and the times, were measured on an H100. The ratios
    /// between the peaks are from NVIDIA's data sheets.
    pub fn of(card: &Specification) -> Self {
        let [fp32, fp64] = card.teraflops.map(|tera| tera * 1e12);
        // A GeForce card's tensor cores sum in FP32 at half of their rate.
        let summing = if card.name.contains("GeForce") { 0.5 } else { 1.0 };
        let [fp16, int8] = match card.capability {
            // INT8 by dp4a.
            _ if !card.has_tensor_cores() => [0.0, 4.0],
            (7, _) => [8.0 * summing, 16.0],
            (8, 0) => [16.0, 32.0],
            (9, _) => [14.8, 29.5],
            (10, 0) => [30.0, 60.0],
            (10, _) => [30.0, 2.0],
            _ => [4.0 * summing, 8.0],
        };
        let is_hopper = card.capability.0 == 9;
        let has_fp64_cores = (is_hopper || card.capability == (8, 0)) && 4.0 * fp64 >= fp32;
        Self {
            fp32: 0.77 * fp32,
            fp64: if has_fp64_cores { 0.77 * fp32 } else { 0.9 * fp64 },
            fp16: fp16 * fp32 * if is_hopper { 0.65 } else { 0.5 },
            int8: int8 * fp32 * if is_hopper { 0.73 } else { 0.6 },
            memory: 0.8 * 1e9 * card.gigabytes_per_second,
            // PCIe 3, 4 and 5.
            link: [11e9, 22e9, 40e9][card.capability.0.clamp(7, 9) as usize - 7],
            launch: 4e-6,
            pivot: 1.5e-6,
            vendor_pivot: 1.6e-6,
        }
    }

    /// Every one of them, starting with the only one that may be zero.
    pub fn each(&mut self) -> [&mut f64; 9] {
        let Self { fp32, fp64, fp16, int8, memory, link, launch, pivot, vendor_pivot } = self;
        [fp16, fp32, fp64, int8, memory, link, launch, pivot, vendor_pivot]
    }

    /// Multiplications and additions of `element`s a second, in their own arithmetic.
    pub fn native(self, element: Element) -> f64 {
        (if element.is_single() { self.fp32 } else { self.fp64 }) / element.flop_weight() as f64
    }

    /// Whether double precision has at least a quarter of the speed of single.
    pub fn has_fast_double(self) -> bool {
        4.0 * self.fp64 >= self.fp32
    }
}
