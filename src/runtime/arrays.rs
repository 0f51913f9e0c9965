//! Finding the caller's arrays, and reading and writing small ones wherever they are.

use super::arguments::Argument;
use super::devices::OpenDevices;
use super::stream::Stream;
use crate::backend::{Location, Memory};
use crate::error::Result;
use crate::matrix::{Region, View};

impl OpenDevices {
    /// The card whose device memory holds `region`, if any does.
    pub fn holder(&self, region: Region) -> Option<usize> {
        self.location(region).filter(|found| found.memory == Memory::Device).map(|found| found.card)
    }

    /// Where all of `region` is. An array that is only partly pinned counts as ordinary memory.
    pub fn location(&self, region: Region) -> Option<Location> {
        let (first, last) = self.ends(region);
        first.filter(|_| first == last)
    }

    /// `matrix`, if the CPU's arithmetic can use it where it lies.
    pub fn usable_on_host(&self, matrix: View) -> Option<View> {
        let is_aligned = matrix.address().is_multiple_of(matrix.element().real().bytes());
        let is_usable = matrix.is_empty() || (is_aligned && self.holder(matrix.region()).is_none());
        // SAFETY: it is not in device memory.
        is_usable.then(|| unsafe { matrix.on_host() })
    }

    fn ends(&self, region: Region) -> (Option<Location>, Option<Location>) {
        let first = region.span().next().and_then(|address| self.platform.locate(address));
        (first, first.and_then(|_| self.platform.locate(region.span().end - 1)))
    }

    /// Refuses an array that plainly runs past its GPU allocation: using it would kill the caller's
    /// context.
    pub fn check_extents(&self, arrays: &[Argument<Region>]) -> Result<()> {
        arrays.iter().try_for_each(|array| match self.ends(array.value) {
            (Some(first), last) if first.memory != Memory::Pinned && last != Some(first) => {
                Err(array.refusal("runs past the end of its GPU allocation. Check the sizes and the leading dimension"))
            }
            _ => Ok(()),
        })
    }

    /// Waits for what the caller has queued on each card that may be working on `arrays`.
    pub fn await_caller(&self, arrays: &[Argument<Region>]) -> Result<()> {
        let mut cards: Vec<_> = arrays
            .iter()
            .filter_map(|array| self.location(array.value))
            .map(|found| found.card)
            .collect();
        if !cards.is_empty() {
            self.platform.finish_current()?;
        }
        cards.sort_unstable();
        cards.dedup();
        cards.into_iter().try_for_each(|card| self.context(card)?.device.finish_all())
    }

    /// Copies between regions of any kind, and waits for it.
    pub fn copy(&self, to: Region, from: Region) -> Result<()> {
        match self.holder(to).or_else(|| self.holder(from)) {
            Some(card) => Stream::main(&*self.context(card)?.device).copy_now(to, from),
            None => {
                // SAFETY: neither is in device memory.
                unsafe { to.on_host().copy_from(from.on_host()) };
                Ok(())
            }
        }
    }

    /// The `n` pivots that the caller has `given`.
    pub fn read_pivots(&self, given: Argument<Region>, n: usize) -> Result<Vec<i64>> {
        let pivots = if given.bytes() == n * size_of::<i64>() {
            self.read::<i64>(given.value)?
        } else {
            self.read::<i32>(given.value)?.into_iter().map(i64::from).collect()
        };
        match pivots.iter().position(|pivot| !(1..=n as i64).contains(pivot)) {
            None => Ok(pivots),
            Some(index) => Err(given.refusal(
                format!(
                    "holds {} in element {}, and must be from 1 to {n}. Pass the pivots that getrf returned, in integers of the same size",
                    pivots[index],
                    index + 1
                ),
            )),
        }
    }

    /// The values in memory of any kind.
    pub fn read<T: Copy + Default>(&self, from: Region) -> Result<Vec<T>> {
        let mut values = vec![T::default(); from.bytes() / size_of::<T>()];
        // SAFETY: `values` outlives the copy.
        self.copy(unsafe { Region::of(&raw mut values[..]) }.shaped_like(from), from)?;
        Ok(values)
    }

    /// Stores `values` in the caller's integers, which have 4 or 8 bytes each.
    pub fn write_integers(&self, to: Region, values: &[i64]) -> Result<()> {
        if to.bytes() == size_of_val(values) {
            return self.write(to, values);
        }
        self.write(to, &values.iter().map(|&value| value as i32).collect::<Vec<_>>())
    }

    /// Stores `values` in memory of any kind that has their size.
    pub fn write<T: Copy>(&self, to: Region, values: &[T]) -> Result<()> {
        // SAFETY: the source is only read, and outlives the copy.
        self.copy(to, unsafe { Region::of(values) })
    }
}
