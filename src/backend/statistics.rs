//! The range of a matrix's entries, and its first zero.

use crate::matrix::{Arithmetic, Element, View, with_type};

/// An entry's size here is that of its larger part.
#[derive(Clone, Copy, Debug)]
pub struct MatrixStatistics {
    /// The largest size: NaN if any entry is.
    pub largest: f64,
    /// The smallest size that is not zero: infinity if there is none.
    pub smallest: f64,
    /// The first column that holds a zero, counted from 0.
    pub zero_column: Option<usize>,
}

impl MatrixStatistics {
    /// Bytes in the result of `Op::Statistics`. They are three `u64`, each the largest over all
    /// entries or else 0, of: the size's `f64` bits; the same inverted, if not zero; the column
    /// inverted, if zero.
    pub const BYTES: usize = 3 * size_of::<u64>();

    /// Those of a matrix in host memory.
    pub fn on_host(a: View) -> Self {
        Self::decode(Self::words_of(a))
    }

    /// The result of `Op::Statistics`, for a matrix in host memory.
    pub fn words_of(a: View) -> [u64; 3] {
        let mut words = [0u64; 3];
        with_type!(a.element(), T => for j in 0..a.columns() {
            for i in 0..a.rows() {
                let entry = a.get::<T>(i, j).widen();
                let bits = entry.re.abs().to_bits().max(entry.im.abs().to_bits());
                let offered = if bits == 0 { [0, 0, !(j as u64)] } else { [bits, !bits, 0] };
                words = std::array::from_fn(|index| words[index].max(offered[index]));
            }
        });
        words
    }

    /// Reads the result of `Op::Statistics`.
    pub fn decode([largest, smallest, zero_column]: [u64; 3]) -> Self {
        Self {
            largest: f64::from_bits(largest),
            smallest: if smallest == 0 { f64::INFINITY } else { f64::from_bits(!smallest) },
            zero_column: (zero_column != 0).then_some(!zero_column as usize),
        }
    }

    /// The statistics of these columns together with `later` ones, which begin at column `start`.
    pub fn followed_by(self, start: usize, later: Self) -> Self {
        Self {
            largest: std::cmp::max_by(self.largest, later.largest, f64::total_cmp),
            smallest: self.smallest.min(later.smallest),
            zero_column: self.zero_column.or(later.zero_column.map(|column| start + column)),
        }
    }

    /// For the statistics of U's diagonal: the first zero pivot, counted from 1.
    pub fn zero_pivot(self) -> Option<usize> {
        self.zero_column.map(|column| column + 1)
    }

    /// Whether the entries are safe to give to the vendor's LU and trsm: all finite, and their
    /// squares and reciprocals too. cuSOLVER 12.0.4 drops NaNs and returns pivots outside the
    /// matrix.
    pub fn is_moderate(self, element: Element) -> bool {
        let bound = 2f64.powi(if element.is_single() { 60 } else { 500 });
        self.largest <= bound && self.smallest >= 1.0 / bound
    }
}
