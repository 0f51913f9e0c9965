//! The row swaps of an LU.

use std::ops::Range;

use super::Region;

/// Consecutive pivots: row `first + s`, counted from 0, swaps with row `value[s]`, counted from 1.
/// The values are `i64`, as cuSOLVER writes them.
#[derive(Clone, Copy, Debug)]
pub struct Pivots {
    region: Region,
    first: usize,
}

impl Pivots {
    /// Bytes in one pivot.
    pub const BYTES: usize = size_of::<i64>();

    /// The pivots that fill `region`, from row 0 on.
    pub fn new(region: Region) -> Self {
        Self { region, first: 0 }
    }

    /// The pivots of these rows of the whole matrix.
    pub fn of_rows(self, rows: Range<usize>) -> Self {
        let [start, end] = [rows.start, rows.end].map(|row| (row - self.first) * Self::BYTES);
        Self { region: self.region.part(start..end, ..), first: rows.start }
    }

    /// The rows that these pivots are for.
    pub fn rows(self) -> Range<usize> {
        self.first..self.first + self.region.width() / Self::BYTES
    }

    /// The bytes of the values.
    pub fn region(self) -> Region {
        self.region
    }

    pub(crate) fn region_mut(&mut self) -> &mut Region {
        &mut self.region
    }
}
