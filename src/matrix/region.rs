//! Bytes at any address, host or device.
//!
//! A region does not own its memory. Making one from an address is `unsafe`, and promises that the
//! memory stays valid, and free of other users, for as long as the region or any part of it is used.
//! The host reads and writes only a region that is known to be in its memory, and panics at any other.

use std::ops::{Bound, Range, RangeBounds};

/// `count` runs of `width` bytes, each `pitch` bytes after the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    address: usize,
    width: usize,
    pitch: usize,
    count: usize,
    is_on_host: bool,
}

impl Region {
    /// No memory.
    pub const NONE: Self = Self { address: 0, width: 0, pitch: 0, count: 1, is_on_host: false };

    /// One run of bytes, in any kind of memory.
    ///
    /// # Safety
    /// See the module's promise.
    pub unsafe fn new(address: usize, bytes: usize) -> Self {
        Self { address, width: bytes, pitch: bytes, count: 1, is_on_host: false }
    }

    /// The bytes of a host slice.
    ///
    /// # Safety
    /// See the module's promise. Nothing may write through it, unless `values` came from `&mut`.
    pub unsafe fn of<T>(values: *const [T]) -> Self {
        // SAFETY: passed on to the caller.
        unsafe { Self::new(values.expose_provenance(), values.len() * size_of::<T>()).on_host() }
    }

    /// `count` runs, each `pitch` bytes after the one before.
    pub(super) fn repeated(self, width: usize, pitch: usize, count: usize) -> Self {
        Self { width, pitch, count, ..self }
    }

    /// The like place so many `bytes` on, which must be valid too.
    pub(crate) fn shifted(self, bytes: usize) -> Self {
        Self { address: self.address + bytes, ..self }
    }

    /// The same bytes, which the host may now read and write.
    ///
    /// # Safety
    /// They must be in ordinary, pinned or managed memory.
    pub unsafe fn on_host(self) -> Self {
        Self { is_on_host: true, ..self }
    }

    /// The address of the first byte, for the host to use.
    pub fn host_address(self) -> usize {
        assert!(self.is_on_host || self.bytes() == 0, "the data is not in host memory");
        self.address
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
        Self { address, width: across.len(), count: runs.len(), ..self }
    }

    /// The start of this single run, cut into runs like `other`'s with no gaps between them.
    pub fn shaped_like(self, other: Self) -> Self {
        assert!(self.count == 1 && other.bytes() <= self.width);
        self.repeated(other.width, other.width, other.count)
    }

    /// This single run, and its like in each of `count` slots of so many `bytes`, which lie in `memory`.
    pub fn in_slots(self, memory: Self, bytes: usize, count: usize) -> Self {
        let all = self.repeated(self.width, bytes, count);
        assert!(
            self.count == 1
                && memory.address <= self.address
                && all.span().end <= memory.span().end
        );
        all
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
            let [from, to] = [source, self].map(|side| side.host_address() + run * side.pitch);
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
        // SAFETY: valid by the module's promise, and exclusive by the caller's.
        unsafe { &mut *self.slice() }
    }

    /// The same, for reading.
    ///
    /// # Safety
    /// Any bits must be a valid `T`, and nothing may write them while the slice lives.
    pub unsafe fn shared_values<'a, T>(self) -> &'a [T] {
        // SAFETY: valid by the module's promise, and unchanging by the caller's.
        unsafe { &*self.slice() }
    }

    fn slice<T>(self) -> *mut [T] {
        let start =
            if self.width == 0 { std::ptr::dangling_mut() } else { self.host_address() as *mut T };
        assert!(self.count == 1 && start.is_aligned());
        std::ptr::slice_from_raw_parts_mut(start, self.width / size_of::<T>())
    }
}

pub(super) fn within(range: impl RangeBounds<usize>, length: usize) -> Range<usize> {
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
            Region { address, width, pitch: (width + gap - 1).max(1), count, is_on_host: false }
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

    #[test]
    #[should_panic = "not in host memory"]
    fn the_host_reads_no_memory_that_may_be_a_devices() {
        let bytes = [0u8; 4];
        // SAFETY: `bytes` outlives the region.
        unsafe { Region::new(bytes.as_ptr() as usize, 4) }.copy_to(&mut [0; 4]);
    }
}
