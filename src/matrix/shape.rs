//! Sizes of matrices, and ways to cut them.

use std::ops::Range;

use super::Element;

/// The most rows or columns that a matrix may have: pivots and cuBLAS's sizes are 32-bit.
pub const MAX_DIMENSION: usize = i32::MAX as usize;

/// The type and size of a column-major matrix, without a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The element type.
    pub element: Element,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
}

impl Shape {
    /// A shape.
    pub fn new(element: Element, rows: usize, columns: usize) -> Self {
        Self { element, rows, columns }
    }

    /// The length of the diagonal, which is also the number of pivots.
    pub fn order(self) -> usize {
        self.rows.min(self.columns)
    }

    /// With rows and columns exchanged.
    pub fn transposed(self) -> Self {
        Self::new(self.element, self.columns, self.rows)
    }

    /// Bytes from the first element to the last at leading dimension `ld`, if memory can hold them.
    pub fn extent(self, ld: usize) -> Option<usize> {
        if self.order() == 0 {
            return Some(0);
        }
        let elements = ld.checked_mul(self.columns - 1)?.checked_add(self.rows)?;
        elements.checked_mul(self.element.bytes()).filter(|&bytes| isize::try_from(bytes).is_ok())
    }

    /// The leading dimension of our own copies: long columns start on a cache line.
    pub fn padded_rows(self) -> usize {
        let line = 128 / self.element.bytes();
        if self.rows < 16 * line { self.rows.max(1) } else { self.rows.next_multiple_of(line) }
    }

    /// Bytes that [`View::within`](super::View::within) needs. A size past any memory saturates.
    pub fn storage(self) -> usize {
        self.extent(self.padded_rows()).unwrap_or(isize::MAX as usize)
    }

    /// The same for [`View::packed`](super::View::packed).
    pub fn packed_bytes(self) -> usize {
        self.extent(self.rows).unwrap_or(isize::MAX as usize)
    }
}

/// Cuts `all` into pieces of `length`. The last may be shorter.
pub fn pieces(
    all: Range<usize>,
    length: usize,
) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator + Clone {
    let end = all.end;
    all.step_by(length).map(move |start| start..end.min(start + length))
}

/// Where to cut `length`, which exceeds `unit`, so that the first part is whole units.
pub fn middle(length: usize, unit: usize) -> usize {
    length.div_ceil(unit) / 2 * unit
}
