//! Moves ordinary host arrays at the bus's speed.
//!
//! The driver copies pageable memory on one thread, and pinning a whole array costs more than it
//! saves. So several threads each pass pieces through two small pinned slots, filling one while
//! the other is in flight. A piece is whole columns, so a failure never leaves half of one.

use std::sync::{Arc, Mutex};

use super::staging_buffer::StagingBuffer;
use super::stream::Stream;
use super::trapezoid::Trapezoid;
use crate::backend::{Buffer, Device, Event, Memory, Op, Queue};
use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::matrix::Region;
use crate::os::threads::{Team, Tickets, lock};
use crate::os::{Affinity, threads};
use crate::planner::tuning;

/// The pool of pinned slots of one device. It grows on demand, and is reused.
pub struct Staging {
    device: Arc<dyn Device>,
    piece_bytes: usize,
    slot_bytes: usize,
    pinned: Vec<Buffer>,
    /// Stands in when a column is too long to pin, or pinned memory is short.
    unpinned: Vec<u8>,
    /// Those that the current call may use.
    buffers: Vec<StagingBuffer>,
}

/// A transfer, cut into pieces of `runs` columns.
struct Pieces {
    host: Trapezoid,
    card: Region,
    runs: usize,
    buffers: usize,
}

impl Pieces {
    fn count(&self) -> usize {
        self.card.count().div_ceil(self.runs)
    }

    /// A piece's place on the host and on the card.
    fn get(&self, index: usize) -> (Trapezoid, Region) {
        let runs = index * self.runs..self.card.count().min((index + 1) * self.runs);
        self.host.piece(self.card, runs)
    }
}

/// A piece on its way to a slot.
struct Landing {
    index: usize,
    host: Trapezoid,
    slot: Region,
    event: Event,
}

impl Landing {
    fn unpack(&self) {
        self.host.rectangles(self.slot).for_each(|[host, slot]| host.copy_from(slot));
    }
}

/// The state of a download. Its pieces share one queue, so they arrive in order.
#[derive(Default)]
struct Convoy {
    requested: usize,
    arrived: usize,
    /// Those whose own wait failed.
    stranded: Vec<Landing>,
    failure: Option<Error>,
}

impl Staging {
    /// An empty pool. Pieces shrink with the card, so that small simulated ones exercise it.
    pub fn new(device: Arc<dyn Device>) -> Self {
        let piece_bytes = (device.card().total_bytes / 256).clamp(256, tuning::PIECE_BYTES);
        let (pinned, unpinned, buffers) = Default::default();
        Self { device, piece_bytes, slot_bytes: piece_bytes, pinned, unpinned, buffers }
    }

    /// Gets ready to move parts of `arrays`, and returns the number of threads that it can use.
    /// If pinned memory is short, it makes do with less.
    pub fn reserve(&mut self, arrays: &[Region]) -> Result<usize> {
        self.reserve_among(arrays, 1)
    }

    /// The same for one of so many `callers`, who divide the host's threads.
    pub fn reserve_among(&mut self, arrays: &[Region], callers: usize) -> Result<usize> {
        let Some(bytes) = arrays.iter().map(|array| array.bytes()).max() else { return Ok(0) };
        let slot_bytes =
            arrays.iter().map(|array| array.width()).fold(self.piece_bytes, usize::max);
        if slot_bytes != self.slot_bytes {
            (self.slot_bytes, self.pinned) = (slot_bytes, Vec::new());
        }
        let buffer_bytes = 2 * slot_bytes;
        let useful = (bytes / buffer_bytes)
            .clamp(1, tuning::MOST_STAGING_BUFFERS)
            .min(tuning::STAGING_BYTES / buffer_bytes);
        let wanted =
            if useful < 2 { useful } else { useful.min(threads::available().div_ceil(callers)) };
        while self.pinned.len() < wanted {
            // Memory comes from the node of the thread that pins it.
            let _all = Affinity::widen();
            let _near = Affinity::narrow(self.device.card().near_cores(), 1);
            match Buffer::new(&self.device, Memory::Pinned, buffer_bytes) {
                Ok(buffer) => self.pinned.push(buffer),
                Err(error) if error.kind() == ErrorKind::OutOfMemory => break,
                Err(error) => return Err(error),
            }
        }
        let buffer = |(number, memory): (usize, Region)| StagingBuffer {
            number,
            slots: [0, slot_bytes].map(|start| memory.part(start..start + slot_bytes, ..)),
        };
        let pinned = self.pinned.iter().take(wanted).map(Buffer::region);
        self.buffers = pinned.enumerate().map(buffer).collect();
        if self.buffers.is_empty() {
            let _claim = crate::os::headroom::Claim::new(buffer_bytes)?;
            self.unpinned.try_reserve_exact(buffer_bytes).map_err(|_| {
                let bytes = Bytes(buffer_bytes);
                ErrorKind::OutOfMemory
                    .because(format!("the host has no {bytes} for copies. Free some memory."))
            })?;
            // SAFETY: it stays until `trim`, and each slot is filled before it is read.
            let memory = unsafe { Region::of(&raw mut *self.unpinned.spare_capacity_mut()) };
            self.buffers.push(buffer((0, memory)));
        }
        Ok(self.buffers.len())
    }

    /// Ends a call. Only pinned memory is worth keeping.
    pub fn trim(&mut self) {
        (self.unpinned, self.buffers) = Default::default();
    }

    /// Copies `host` to `card`, and returns when it has arrived.
    pub fn upload(&self, team: &Team, card: Region, host: Trapezoid) -> Result<()> {
        let pieces = self.cut(host, card);
        if pieces.count() == 1 && host.rectangles(card).nth(1).is_none() {
            return self.stream(Queue::Uploads(0)).copy_now(card, host.region);
        }
        let (tickets, outcome) = (Tickets::new(pieces.count()), Mutex::new(Ok(())));
        team.run(pieces.buffers, |buffer| {
            if let Err(error) = self.upload_on(buffer, (&tickets).map(|index| pieces.get(index))) {
                *lock(&outcome) = Err(error);
            }
        });
        lock(&outcome).clone()
    }

    /// Copies `card`, which no queue may still be writing, to `host`. Also returns how many of the
    /// first columns were written. After a failure, the others are as they were.
    pub fn download(&self, team: &Team, host: Trapezoid, card: Region) -> (usize, Result<()>) {
        let (pieces, convoy) = (self.cut(host, card), Mutex::default());
        team.run(pieces.buffers, |buffer| self.download_on(buffer, &pieces, &convoy));
        let convoy = lock(&convoy);
        // A later piece has arrived, so these have too.
        let arrived = convoy.stranded.iter().filter(|landing| landing.index < convoy.arrived);
        arrived.for_each(Landing::unpack);
        (card.count().min(convoy.arrived * pieces.runs), convoy.failure.clone().map_or(Ok(()), Err))
    }

    fn cut(&self, host: Trapezoid, card: Region) -> Pieces {
        let finest = card.bytes() / (self.piece_bytes / tuning::FINEST_CUT);
        let buffers = finest.min(card.count()).clamp(1, self.buffers.len());
        let pieces = buffers * (finest / buffers).clamp(1, tuning::PIECES_PER_BUFFER);
        let runs = card.count().div_ceil(pieces).min(self.slot_bytes / card.width());
        Pieces { host, card, runs, buffers }
    }

    fn stream(&self, queue: Queue) -> Stream<'_> {
        Stream { device: &*self.device, queue }
    }

    fn upload_on(
        &self,
        buffer: usize,
        pieces: impl Iterator<Item = (Trapezoid, Region)>,
    ) -> Result<()> {
        let filler = |host: Trapezoid| {
            move |slot: Region| {
                self.device.host_access(&[host.region], &[slot])?;
                host.rectangles(slot).for_each(|[host, slot]| slot.copy_from(host));
                Ok(())
            }
        };
        let pieces = pieces.map(|(host, card)| (card, filler(host)));
        self.buffers[buffer].upload(self.stream(Queue::Uploads(buffer)), pieces)
    }

    fn download_on(&self, buffer: usize, pieces: &Pieces, convoy: &Mutex<Convoy>) {
        let (mut in_flight, mut turn) = (self.request(buffer, 0, pieces, &mut lock(convoy)), 0);
        while let Some(landing) = in_flight {
            turn += 1;
            in_flight = self.request(buffer, turn, pieces, &mut lock(convoy));
            // Protects the slot from being read before its piece is in it.
            let waited = self.device.wait(landing.event);
            match waited
                .and_then(|()| self.device.host_access(&[landing.slot], &[landing.host.region]))
            {
                Ok(()) => {
                    landing.unpack();
                    let convoy = &mut *lock(convoy);
                    convoy.arrived = convoy.arrived.max(landing.index + 1);
                }
                Err(error) => {
                    let convoy = &mut *lock(convoy);
                    convoy.stranded.push(landing);
                    convoy.failure.get_or_insert(error);
                }
            }
        }
    }

    /// Queues the next piece, unless there is none or the download has failed.
    fn request(
        &self,
        buffer: usize,
        turn: usize,
        pieces: &Pieces,
        convoy: &mut Convoy,
    ) -> Option<Landing> {
        let index = convoy.requested;
        if convoy.failure.is_some() || index == pieces.count() {
            return None;
        }
        let ((host, card), stream) = (pieces.get(index), self.stream(Queue::Downloads));
        let (slot, event) = self.buffers[buffer].slot(turn, card);
        let queued =
            stream.submit(Op::Copy { to: slot, from: card }).and_then(|()| stream.record(event));
        (convoy.requested, convoy.failure) = (index + 1, queued.err());
        convoy.failure.is_none().then_some(Landing { index, host, slot, event })
    }
}
