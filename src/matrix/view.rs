//! Matrices and byte ranges at any address, host or device. All offset arithmetic is here.
//!
//! A view does not own its memory. Making one from an address is `unsafe`, and promises that the
//! memory stays valid, and free of other users, for as long as the view or any part of it is used.

use std::ops::{Bound, Range, RangeBounds};

use crate::matrix::{Arithmetic, Element};

/// The most rows or columns that a matrix may have: pivots and cuBLAS's sizes are 32-bit.
pub const MAX_DIMENSION: usize = i32::MAX as usize;

/// `count` runs of `width` bytes, each `pitch` bytes after the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    address: usize,
    width: usize,
    pitch: usize,
    count: usize,
}

impl Region {
    /// No memory.
    pub const NONE: Self = Self { address: 0, width: 0, pitch: 0, count: 1 };

    /// One run of bytes.
    ///
    /// # Safety
    /// See the module's promise.
    pub unsafe fn new(address: usize, bytes: usize) -> Self {
        Self { address, width: bytes, pitch: bytes, count: 1 }
    }

    /// The bytes of a host slice.
    ///
    /// # Safety
    /// See the module's promise. Nothing may write through it, unless `values` came from `&mut`.
    pub unsafe fn of<T>(values: *const [T]) -> Self {
        // SAFETY: passed on to the caller.
        unsafe { Self::new(values.expose_provenance(), values.len() * size_of::<T>()) }
    }

    /// The address of the first byte.
    pub fn address(self) -> usize {
        self.address
    }

    /// Bytes in each run.
    pub fn width(self) -> usize {
        self.width
    }

    /// Bytes from the start of one run to the start of the next.
    pub fn pitch(self) -> usize {
        self.pitch
    }

    /// The number of runs.
    pub fn count(self) -> usize {
        self.count
    }

    /// Bytes in all the runs, without the gaps.
    pub fn bytes(self) -> usize {
        self.width * self.count
    }

    /// From the first byte to the last, gaps included.
    pub fn span(self) -> Range<usize> {
        let length = if self.bytes() == 0 { 0 } else { (self.count - 1) * self.pitch + self.width };
        self.address..self.address + length
    }

    /// Bytes `across` of the runs `runs`.
    pub fn part(self, across: impl RangeBounds<usize>, runs: impl RangeBounds<usize>) -> Self {
        let (across, runs) = (within(across, self.width), within(runs, self.count));
        let address = self.address + runs.start * self.pitch + across.start;
        Self { address, width: across.len(), pitch: self.pitch, count: runs.len() }
    }

    /// The start of this single run, cut into runs like `other`'s with no gaps between them.
    pub fn shaped_like(self, other: Self) -> Self {
        assert!(self.count == 1 && other.bytes() <= self.width);
        Self { address: self.address, pitch: other.width, ..other }
    }

    /// Whether the two share a byte.
    pub fn overlaps(self, other: Self) -> bool {
        let (few, many) = if self.count <= other.count { (self, other) } else { (other, self) };
        let meets = |run: Range<usize>| {
            // The first of `many`'s runs that ends after this one starts.
            let first =
                (run.start + 1).saturating_sub(many.address + many.width).div_ceil(many.pitch);
            first < many.count && many.address + first * many.pitch < run.end
        };
        few.bytes() > 0
            && many.bytes() > 0
            && meets(few.span())
            && (0..few.count).any(|run| meets(few.part(.., run..=run).span()))
    }

    /// Copies from `source`, which has the same shape. Both must be in host memory.
    pub fn copy_from(self, source: Self) {
        assert_eq!((self.width, self.count), (source.width, source.count));
        for run in 0..self.count {
            let [from, to] = [source, self].map(|side| side.address + run * side.pitch);
            // SAFETY: both runs are valid, by the module's promise.
            unsafe { std::ptr::copy(from as *const u8, to as *mut u8, self.width) };
        }
    }

    /// Copies this host memory to the start of `bytes`, without its gaps.
    pub fn copy_to(self, bytes: &mut [u8]) {
        // SAFETY: `bytes` outlives the copy.
        unsafe { Self::of(std::ptr::from_mut(bytes)) }.shaped_like(self).copy_from(self);
    }

    /// Copies `bytes` to this single run of host memory, which has their length.
    pub fn fill_from(self, bytes: &[u8]) {
        // SAFETY: `bytes` outlives the copy, and is only read.
        self.copy_from(unsafe { Self::of(bytes) });
    }

    /// This single run of host memory, as values.
    ///
    /// # Safety
    /// Any bits must be a valid `T`, and the slice must be the only way in while it lives.
    pub unsafe fn values<'a, T>(self) -> &'a mut [T] {
        assert!(self.count == 1 && self.address.is_multiple_of(align_of::<T>()));
        // SAFETY: valid by the module's promise, aligned as checked, and exclusive by the caller's.
        unsafe {
            std::slice::from_raw_parts_mut(self.address as *mut T, self.width / size_of::<T>())
        }
    }
}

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

    /// Bytes that [`View::within`] needs. A size past any memory saturates.
    pub fn storage(self) -> usize {
        self.extent(self.padded_rows()).unwrap_or(isize::MAX as usize)
    }

    /// The same for [`View::packed`].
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

/// A column-major matrix.
#[derive(Clone, Copy, Debug)]
pub struct View {
    address: usize,
    shape: Shape,
    ld: usize,
}

impl View {
    /// The matrix at `address`, unless its columns overlap or it runs past the end of memory.
    ///
    /// # Safety
    /// See the module's promise.
    pub unsafe fn new(address: usize, shape: Shape, ld: usize) -> Option<Self> {
        address.checked_add(shape.extent(ld)?)?;
        // With no second column, the leading dimension means nothing and may be anything.
        let unused = shape.columns < 2 || shape.rows == 0;
        (ld >= shape.rows).then_some(Self {
            address,
            shape,
            ld: if unused { shape.rows.max(1) } else { ld },
        })
    }

    /// A matrix at the start of `memory`, a single run of at least `shape.storage()` bytes.
    pub fn within(memory: Region, shape: Shape) -> Self {
        assert!(memory.count == 1 && shape.storage() <= memory.width);
        Self { address: memory.address, shape, ld: shape.padded_rows() }
    }

    /// A matrix at the start of `memory`. Neither has gaps.
    pub fn packed(memory: Region, shape: Shape) -> Self {
        let has_no_gaps = memory.span().len() == memory.bytes();
        assert!(has_no_gaps && shape.packed_bytes() <= memory.bytes());
        Self { address: memory.address, shape, ld: shape.rows.max(1) }
    }

    /// What [`View::within`] would give, with no memory behind it: for asking about workspace.
    pub fn unplaced(shape: Shape) -> Self {
        Self { address: 0, shape, ld: shape.padded_rows() }
    }

    /// The address of the first element.
    pub fn address(self) -> usize {
        self.address
    }

    /// The type and size.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The element type.
    pub fn element(self) -> Element {
        self.shape.element
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.shape.columns
    }

    /// The leading dimension.
    pub fn ld(self) -> usize {
        self.ld
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.shape.order() == 0
    }

    /// The submatrix of these rows and columns.
    pub fn block(self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> Self {
        let (rows, columns) = (within(rows, self.rows()), within(columns, self.columns()));
        let offset = (columns.start * self.ld + rows.start) * self.element().bytes();
        let shape = Shape::new(self.element(), rows.len(), columns.len());
        Self { address: self.address + offset, shape, ld: self.ld }
    }

    /// The diagonal, as one row.
    pub fn diagonal(self) -> Self {
        Self { shape: Shape::new(self.element(), 1, self.shape.order()), ld: self.ld + 1, ..self }
    }

    /// The bytes of the elements.
    pub fn region(self) -> Region {
        let bytes = self.element().bytes();
        Region {
            address: self.address,
            width: self.rows() * bytes,
            pitch: self.ld * bytes,
            count: self.columns(),
        }
    }

    /// Column `j` of a matrix in host memory.
    ///
    /// # Safety
    /// The slice must be the only way into the column while it lives.
    pub unsafe fn column<'a, T: Arithmetic>(self, j: usize) -> &'a mut [T] {
        assert_eq!(T::ELEMENT, self.element());
        // SAFETY: any bits are a valid number; the rest is passed on to the caller.
        unsafe { self.region().part(.., j..=j).values() }
    }

    /// Entry (`i`, `j`) of a matrix in host memory.
    pub fn get<T: Arithmetic>(self, i: usize, j: usize) -> T {
        assert!(T::ELEMENT == self.element() && i < self.rows() && j < self.columns());
        // SAFETY: the entry is inside the view, which is valid by the module's promise.
        unsafe { (self.address as *const T).add(i + j * self.ld).read_unaligned() }
    }
}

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
        self.first..self.first + self.region.width / Self::BYTES
    }

    /// The bytes of the values.
    pub fn region(self) -> Region {
        self.region
    }
}

fn within(range: impl RangeBounds<usize>, length: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end + 1,
        Bound::Excluded(&end) => end,
        Bound::Unbounded => length,
    };
    assert!(start <= end && end <= length, "{start}..{end} is outside 0..{length}");
    start..end
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;

    fn regions() -> impl Strategy<Value = Region> {
        (0..40usize, 0..6usize, 1..6usize, 0..6usize).prop_map(|(address, width, gap, count)| {
            Region { address, width, pitch: (width + gap - 1).max(1), count }
        })
    }

    fn bytes_of(region: Region) -> HashSet<usize> {
        (0..region.count).flat_map(|run| region.part(.., run..=run).span()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
        #[test]
        fn overlap_means_a_shared_byte(a in regions(), b in regions()) {
            prop_assert_eq!(a.overlaps(b), !bytes_of(a).is_disjoint(&bytes_of(b)));
        }
    }
}
