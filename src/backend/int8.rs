//! Products of any precision from INT8 products, by the Chinese remainder theorem.
//!
//! Each line is scaled by a power of two and rounded to integers, so small that every entry of the
//! product lies within half of M, the product of some coprime moduli. For each modulus the integers'
//! residues are bytes, whose products INT32 holds exactly. The residues of an entry give it back exactly.
//! So the only errors are those of the first rounding, and the number of moduli decides them.

use super::OperandStatistics;
use super::constants::{
    BIT_PARTS, HOPPER_RESIDUE_LINES, MOST_MODULI, RESIDUE_LINES, RESIDUE_TERMS,
};
use crate::matrix::{Element, Half, Region};

const PLAIN: [u32; MOST_MODULI] = [
    256, 255, 253, 251, 247, 241, 239, 233, 229, 227, 223, 217, 211, 199, 197, 193, 191, 181, 179,
    173, 167, 163, 157, 151,
];
/// In each of these, -1 has a square root.
const WITH_ROOTS: [u32; 22] = [
    241, 233, 229, 221, 205, 197, 193, 181, 173, 157, 149, 137, 113, 109, 101, 97, 89, 73, 61, 53,
    37, 29,
];

/// How a product of numbers becomes products of residues. Its value is their number for each modulus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Of real numbers.
    Real = 1,
    /// Of re + s im, and of re - s im, where s is the root of -1.
    Roots = 2,
    /// Of re, of im, and of their sum. It has larger moduli, and more of them.
    Sums = 3,
}

/// The moduli of one product.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moduli {
    /// Which list they are from.
    pub form: Form,
    /// How many of its first.
    pub count: usize,
    /// For L and for U, the bits in a line's norm once it is scaled, in [`Moduli::BIT_PARTS`] of a bit.
    pub bits: [i32; 2],
}

impl Moduli {
    /// The units in a bit, here and in [`Residues::norms`].
    pub const BIT_PARTS: i32 = BIT_PARTS;
    /// An entry stays this many bits below M, so that a rough sum tells which multiple of M to drop.
    const MARGIN: f32 = 1.0625;
    /// What the two norms of a kernel's integers may each take.
    const MOST_BITS: f32 = 94.0;

    /// The fewest that keep the accuracy contract for operands with these statistics, if any do.
    ///
    /// Rounding is dithered, so on any data its errors add up as random ones do: to the unit of
    /// rounding times the other line's 2-norm. That must be no more than a rounding of k times the
    /// geometric means, which bounds the entry's terms from below. Or else no entry may lose a digit.
    pub fn holding(element: Element, [l, u]: [OperandStatistics; 2]) -> Option<Self> {
        let digits = 1.0 - element.epsilon().log2() as f32;
        let needed = |own: OperandStatistics, other: OperandStatistics| {
            // Zeros count in a geometric mean as small numbers, which must add nothing to the bound.
            let has_bound = own.depth + other.spread <= OperandStatistics::ZERO_DEPTH - 4.0
                && other.depth + own.spread <= OperandStatistics::ZERO_DEPTH - 4.0;
            let by_means =
                if has_bound { own.norm_depth + other.norm_spread } else { f32::INFINITY };
            digits + own.norm_range.min(by_means)
        };
        let bits = [needed(l, u), needed(u, l)];
        Self::with_bits(element, bits).filter(|_| l.is_finite() && u.is_finite())
    }

    /// Those that random matrices need.
    pub fn typical(element: Element) -> Self {
        let bits = 3.0 - element.epsilon().log2() as f32 + element.parts() as f32 / 4.0;
        Self::with_bits(element, [bits; 2]).expect("there are enough")
    }

    fn with_bits(element: Element, needed: [f32; 2]) -> Option<Self> {
        let forms: &[Form] =
            if element.parts() == 1 { &[Form::Real] } else { &[Form::Roots, Form::Sums] };
        forms.iter().filter(|_| needed[0].max(needed[1]) <= Self::MOST_BITS).find_map(|&form| {
            let mut spare = -Self::MARGIN - needed[0] - needed[1];
            let last = form.moduli().iter().position(|&modulus| {
                spare += (modulus as f32).log2();
                spare >= 0.0
            })?;
            let bits = needed
                .map(|bits| ((bits + spare / 2.0).min(Self::MOST_BITS) * BIT_PARTS as f32) as i32);
            Some(Self { form, count: last + 1, bits })
        })
    }

    /// The moduli themselves.
    pub fn values(self) -> &'static [u32] {
        &self.form.moduli()[..self.count]
    }

    /// The number of INT8 products, which is also that of the bytes for each entry of an operand.
    pub fn planes(self) -> usize {
        self.form as usize * self.count
    }
}

impl Form {
    fn moduli(self) -> &'static [u32] {
        if self == Self::Roots { &WITH_ROOTS } else { &PLAIN }
    }
}

/// Who multiplies the residues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Int8Kernel {
    /// cuBLAS. Each line's terms are adjacent, which its quickest kernels need.
    Vendor,
    /// Ours for Hopper, which has a layout of its own and reduces each sum to a byte.
    Hopper,
}

impl Int8Kernel {
    /// Lines are padded to a multiple of this.
    pub fn line_unit(self) -> usize {
        if self == Self::Hopper { HOPPER_RESIDUE_LINES } else { RESIDUE_LINES }
    }

    /// The bytes that it writes for each sum.
    pub fn sum_bytes(self) -> usize {
        if self == Self::Hopper { 1 } else { size_of::<i32>() }
    }
}

/// The residues of some rows of L, or columns of U: one plane after another.
#[derive(Clone, Copy, Debug)]
pub struct Residues {
    /// The one that they are laid out for.
    pub kernel: Int8Kernel,
    /// Those of the product.
    pub moduli: Moduli,
    /// 0 for L, and 1 for U.
    pub side: usize,
    /// For each line, the base-2 logarithm of its 2-norm as an `i32`, rounded up.
    pub norms: Region,
    /// The entries in a line.
    pub terms: usize,
    /// At least [`Residues::plane_bytes`] for each plane.
    pub memory: Region,
}

impl Residues {
    /// Terms are padded with zeros to a multiple of this.
    pub const TERM_UNIT: usize = RESIDUE_TERMS;

    /// The number of lines.
    pub fn lines(self) -> usize {
        self.norms.bytes() / size_of::<i32>()
    }

    /// The bytes of one line in a plane.
    pub fn line_bytes(self) -> usize {
        self.terms.next_multiple_of(Self::TERM_UNIT)
    }

    /// The lines that a plane has room for.
    pub fn padded_lines(self) -> usize {
        self.lines().next_multiple_of(self.kernel.line_unit())
    }

    /// The bytes from one plane to the next.
    pub fn plane_bytes(self) -> usize {
        self.padded_lines() * self.line_bytes()
    }
}

/// A tile of a product, from all of `l`'s lines and some of `u`'s.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    /// The left operand.
    pub l: Residues,
    /// The right one.
    pub u: Residues,
    /// The first of `u`'s lines, which is a multiple of [`Int8Kernel::line_unit`], and their number.
    pub columns: [usize; 2],
    /// For each plane, a column-major matrix of the [`Tile::padded`] size.
    pub products: Region,
    /// If only the entries on one side of a diagonal are wanted: that side, and the column at which
    /// the diagonal crosses the first row.
    pub half: Option<(Half, isize)>,
}

impl Tile {
    /// The rows and columns of each plane's product.
    pub fn padded(self) -> [usize; 2] {
        [self.l.padded_lines(), self.columns[1].next_multiple_of(self.l.kernel.line_unit())]
    }

    /// The norms of its rows, and of its columns.
    pub fn norms(self) -> [Region; 2] {
        let [start, bytes] = self.columns.map(|lines| lines * size_of::<i32>());
        [self.l.norms, self.u.norms.part(start..start + bytes, ..)]
    }
}
