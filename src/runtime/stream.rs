//! Queues and events, and how they are numbered.

use super::{Device, Op, watchdog};
use crate::error::Result;
use crate::matrix::Region;

/// Operations on one queue run in order. Queues run concurrently, and a device makes each at its
/// first use. A "seat" is one mention of the card in the `device` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Queue {
    /// A seat's arithmetic.
    Arithmetic(usize),
    /// A seat's arithmetic that runs beside a panel, and gives way to it. Only a lone seat has one.
    Side,
    /// A seat's copies that need no staging.
    Copies(usize),
    /// One staging thread's uploads.
    Uploads(usize),
    /// All staged downloads.
    Downloads,
}

impl Queue {
    /// The first seat's arithmetic.
    pub const MAIN: Self = Self::Arithmetic(0);
}

/// A marker that stands for the work on a queue when it was last recorded. The numbered kinds
/// have two for every seat or staging thread, which take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A seat has factored a panel.
    Factored(usize, usize),
    /// A seat has read a panel for the last time.
    Released(usize, usize),
    /// A piece has crossed the bus.
    Crossed(usize, usize),
    /// A queue has got to where another is to follow it. Each queue has one.
    Reached(Queue),
}

/// A queue of a card.
#[derive(Clone, Copy)]
pub struct Stream<'a> {
    /// The card.
    pub device: &'a dyn Device,
    /// The queue.
    pub queue: Queue,
}

impl Stream<'_> {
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
        self.submit(Op::Copy { to, from })?;
        // Protects `to`, which the caller is about to use.
        self.finish()?;
        self.device.host_access(&[to], &[])
    }

    /// Reads a few values, after all that is queued.
    pub fn read<T: Copy>(self, from: Region, values: &mut [T]) -> Result<()> {
        // SAFETY: `values` outlives the copy, which has finished when this returns.
        self.copy_now(unsafe { Region::of(std::ptr::from_mut(values)) }, from)
    }

    /// Writes a few values, after all that is queued.
    pub fn write<T: Copy>(self, to: Region, values: &[T]) -> Result<()> {
        // SAFETY: as in `read`, and `values` is only read.
        self.copy_now(to, unsafe { Region::of(values) })
    }
}
