//! A queue of a card, and the waits on it.

use super::watchdog;
use crate::backend::{Device, Event, MatrixStatistics, Op, Queue};
use crate::error::Result;
use crate::matrix::{Region, View};

/// A queue of a card.
#[derive(Clone, Copy)]
pub struct Stream<'a> {
    /// The card.
    pub device: &'a dyn Device,
    /// The queue.
    pub queue: Queue,
}

impl<'a> Stream<'a> {
    /// The [`Queue::MAIN`] of `device`.
    pub fn main(device: &'a dyn Device) -> Self {
        Self { device, queue: Queue::MAIN }
    }

    /// Queues an operation, in parts if the card drives a display and the whole would be too long.
    pub fn submit(self, op: Op) -> Result<()> {
        match watchdog::cut(op, self.device.card()) {
            Some(parts) => parts.into_iter().try_for_each(|part| self.submit(part)),
            None => self.device.submit(self.queue, op),
        }
    }

    /// Makes `event` stand for all that is queued now.
    pub fn record(self, event: Event) -> Result<()> {
        self.device.record(self.queue, event)
    }

    /// Holds back what is queued from now on, until all that is on `leader` now has run.
    #[track_caller]
    pub fn follow(self, leader: Self) -> Result<()> {
        leader.record(Event::Reached(leader.queue))?;
        self.device.hold(self.queue, Event::Reached(leader.queue))
    }

    /// Blocks until the queue is empty.
    #[track_caller]
    pub fn finish(self) -> Result<()> {
        self.device.finish(self.queue)
    }

    /// Copies, and waits for it.
    pub fn copy_now(self, to: Region, from: Region) -> Result<()> {
        self.copy_all([[to, from]].into_iter())
    }

    /// Copies the second of each pair to the first, and waits for it.
    pub fn copy_all(self, pairs: impl Iterator<Item = [Region; 2]>) -> Result<()> {
        let copy = |[to, from]: [Region; 2]| self.submit(Op::Copy { to, from }).map(|()| to);
        let written = pairs.map(copy).collect::<Result<Vec<_>>>()?;
        // Protects the copies, which the caller is about to use.
        self.finish()?;
        self.device.host_access(&written, &[])
    }

    /// The statistics of `a`, after all that is queued. They pass through `result`.
    pub fn statistics(self, a: View, result: Region) -> Result<MatrixStatistics> {
        let mut words = [0u64; 3];
        self.submit(Op::Statistics { a, result })?;
        self.read(result, &mut words)?;
        Ok(MatrixStatistics::decode(words))
    }

    /// Reads a few values, after all that is queued.
    pub fn read<T: Copy>(self, from: Region, values: &mut [T]) -> Result<()> {
        // SAFETY: `values` outlives the copy, which has finished when this returns.
        self.copy_now(unsafe { Region::of(&raw mut *values) }.shaped_like(from), from)
    }

    /// Writes a few values, after all that is queued.
    pub fn write<T: Copy>(self, to: Region, values: &[T]) -> Result<()> {
        // SAFETY: as in `read`, and `values` is only read.
        self.copy_now(to, unsafe { Region::of(values) }.shaped_like(to))
    }
}
