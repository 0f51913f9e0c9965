//! The quick ways to compute C -= L U, and the rule for what each can hold.
//!
//! An engine holds a product if the error in each part of each entry is then within a few roundings
//! of Σ |l| |u|, over that part's own terms. The rules look only at L and U. They rest on one
//! bound: a sum of k terms |l| |u| is at least k times the geometric means of the |l| and of the |u|.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::constants;
use crate::matrix::Element;

/// A way to multiply that is quicker than the elements' own arithmetic.
///
/// Each splits a single-precision entry into `high + low`, of 11 bits each, and takes
/// `low·high + high·low + high·high` on tensor cores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Three real products for a complex one's four, split as for `Fp16`.
    /// Each part of an entry gets the error of the larger part.
    Gauss,
    /// Each line is scaled by a power of two and split into FP16 numbers. An entry is held to
    /// FP32's precision or to 2⁻³⁹ of the largest in its line, whichever is coarser.
    Fp16,
    /// The same with the low parts scaled up and summed apart, which holds an entry to 2⁻⁵⁰ of the
    /// largest.
    WideFp16,
    /// The parts are TF32 numbers, which have FP32's exponents. It has half the speed.
    Tf32,
}

/// The worst of each measure over the lines of an operand: the rows of L, or the columns of U.
///
/// All are base-2 logarithms. The real and the imaginary part of a line are measured apart, but
/// share its *top*, the exponent of its largest magnitude. A part that is all zero is exact, and is
/// left out. In a geometric mean, a zero counts as [`OperandStatistics::ZERO_DEPTH`] below the top.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct OperandStatistics {
    /// The top, plus [`OperandStatistics::TOP_BIAS`]. It is huge if an entry is not finite.
    pub top: f32,
    /// From the top down to the least magnitude but zero.
    pub range: f32,
    /// From the top down to the geometric mean.
    pub depth: f32,
    /// From the mean down to the geometric mean.
    pub spread: f32,
    /// From the root mean square down to the geometric mean of both parts together.
    pub peak: f32,
    /// From the 2-norm of both parts together down to the least magnitude but zero. This and the
    /// rest are found only with the [norms](super::Operands::norms).
    pub norm_range: f32,
    /// From that norm over the root of the number of terms down to the geometric mean.
    pub norm_depth: f32,
    /// From the root mean square down to the geometric mean.
    pub norm_spread: f32,
    /// The number of lines up to the last that is not all zero.
    pub head: u32,
    /// The number from the first such line on.
    pub tail: u32,
}

// SAFETY: it is ten numbers with no padding, for which any bits are valid.
unsafe impl Zeroable for OperandStatistics {}
// SAFETY: as above.
unsafe impl Pod for OperandStatistics {}

impl OperandStatistics {
    /// So far down that it adds nothing to any bound that a rule relies on.
    pub const ZERO_DEPTH: f32 = constants::ZERO_DEPTH;
    /// Keeps `top` positive.
    pub const TOP_BIAS: f32 = constants::TOP_BIAS;

    /// Whether every entry is.
    pub fn is_finite(self) -> bool {
        self.top <= Self::TOP_BIAS + 1024.0
    }

    /// Of so many `lines`, those outside this range are all zero.
    pub fn extent(self, lines: usize) -> Range<usize> {
        (lines - self.tail as usize).min(self.head as usize)..self.head as usize
    }

    /// The least tops of L's lines and of U's. A smaller line is measured and scaled as if it had
    /// this one, so that undoing the scaling, L's first, underflows only if the result does.
    pub fn least_tops(element: Element) -> [i32; 2] {
        if element.is_single() { [-84, -112] } else { [-1074; 2] }
    }
}

impl Engine {
    /// Quickest first.
    pub const ALL: [Self; 4] = [Self::Gauss, Self::Fp16, Self::WideFp16, Self::Tf32];

    /// The most that the two peaks may add up to. The products that Gauss's form adds to a part, and
    /// takes away again, are then at most 8 times the part's own terms. Random lines have 1.2 each.
    const MOST_PEAKS: f32 = 3.0;
    /// A shorter product spends its time on C, and would gain nothing from Gauss's form.
    const LEAST_GAUSS_TERMS: usize = 128;

    /// Whether it is defined for a product of so many `terms`. A card may offer fewer.
    pub fn takes(self, element: Element, terms: usize) -> bool {
        match self {
            Self::Gauss => element == Element::C && terms >= Self::LEAST_GAUSS_TERMS,
            _ => element.is_single(),
        }
    }

    /// Whether it holds a product of so many `terms`, whose L and U have these statistics.
    pub fn holds(self, terms: usize, [l, u]: [OperandStatistics; 2]) -> bool {
        let [l_top, u_top] = [l.top, u.top].map(|top| top - OperandStatistics::TOP_BIAS);
        let sum_top = l_top + u_top + (terms as f32).log2();
        // Entries within `spare` bits of their top keep all their digits. Those further down err by
        // 2⁻²³⁻ˢᵖᵃʳᵉ of the top, which is multiplied by at most the other line's sum of magnitudes.
        let fits = |spare: f32| {
            let is_held = |own: OperandStatistics, other: OperandStatistics| {
                own.range <= spare || own.depth + other.spread <= spare
            };
            // Undoing L's scaling multiplies a sum of up to 2³¹ k by 2ᵗᵒᵖ⁻¹³.
            is_held(l, u) && is_held(u, l) && sum_top - u_top <= 106.0 && u_top <= 128.0
        };
        match self {
            Self::Gauss => l.peak + u.peak <= Self::MOST_PEAKS && fits(15.0),
            Self::Fp16 => fits(16.0),
            Self::WideFp16 => fits(27.0),
            // Both operands are multiplied by 2²⁴, which must not overflow.
            Self::Tf32 => l_top.max(u_top) <= 100.0 && sum_top <= 75.0,
        }
    }
}
