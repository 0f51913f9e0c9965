//! Moves ordinary host arrays at the bus's speed.
//!
//! The driver copies pageable memory on one thread, and pinning a whole array costs more than it
//! saves. So several threads each pass pieces through two small pinned slots, filling one while
//! the other is in flight. A piece is whole columns, so a failure never leaves half of one.

use std::sync::{Arc, Mutex};

use super::{Buffer, Device, Event, Memory, Op, Queue, StagingBuffer, Stream};
use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::matrix::Region;
use crate::os::threads::{self, Team, Tickets, lock};

/// On 16 cores beside an H100, pieces of 1 or 2 MiB were quickest, and more lanes gained little.
/// `gpu-solve bench --routine gesv` measures them.
const MOST_LANES: usize = 12;
const PIECE_BYTES: usize = 2 << 20;
const POOL_BYTES: usize = 96 << 20;
/// The bus idles while the first pieces are filled, so a short transfer is cut finer, but not so
/// fine that calls to the driver count.
const PIECES_PER_LANE: usize = 6;
const FINEST_CUT: usize = 2;

/// The pool of pinned slots of one device. It grows on demand, and is reused.
pub struct Staging {
    device: Arc<dyn Device>,
    piece_bytes: usize,
    slot_bytes: usize,
    pinned: Vec<Buffer>,
    /// Stands in when a column is too long to pin, or pinned memory is short.
    unpinned: Vec<u8>,
    /// Those that the current call may use.
    lanes: Vec<StagingBuffer>,
}

/// A transfer, cut into pieces of `runs` columns.
struct Pieces {
    host: Region,
    card: Region,
    runs: usize,
    lanes: usize,
}

impl Pieces {
    fn count(&self) -> usize {
        self.host.count().div_ceil(self.runs)
    }

    /// A piece's place on the host and on the card.
    fn get(&self, index: usize) -> [Region; 2] {
        let runs = index * self.runs..self.host.count().min((index + 1) * self.runs);
        [self.host, self.card].map(|side| side.part(.., runs.clone()))
    }
}

/// A piece on its way to a slot.
struct Landing {
    index: usize,
    host: Region,
    slot: Region,
    event: Event,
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
        let piece_bytes = (device.card().total_bytes / 256).clamp(256, PIECE_BYTES);
        let (pinned, unpinned, lanes) = Default::default();
        Self { device, piece_bytes, slot_bytes: piece_bytes, pinned, unpinned, lanes }
    }

    /// Gets ready to move parts of `arrays`, and returns the number of threads that it can use.
    /// If pinned memory is short, it makes do with less.
    pub fn reserve(&mut self, arrays: &[Region]) -> Result<usize> {
        let Some(bytes) = arrays.iter().map(|array| array.bytes()).max() else { return Ok(0) };
        let slot_bytes =
            arrays.iter().map(|array| array.width()).fold(self.piece_bytes, usize::max);
        if slot_bytes != self.slot_bytes {
            (self.slot_bytes, self.pinned) = (slot_bytes, Vec::new());
        }
        let lane_bytes = 2 * slot_bytes;
        let useful = (bytes / lane_bytes).clamp(1, MOST_LANES).min(POOL_BYTES / lane_bytes);
        let wanted = if useful < 2 { useful } else { useful.min(threads::available()) };
        while self.pinned.len() < wanted {
            match Buffer::new(&self.device, Memory::Pinned, lane_bytes) {
                Ok(buffer) => self.pinned.push(buffer),
                Err(error) if error.kind() == ErrorKind::OutOfMemory => break,
                Err(error) => return Err(error),
            }
        }
        let lane = |(number, memory): (usize, Region)| StagingBuffer {
            number,
            slots: [0, slot_bytes].map(|start| memory.part(start..start + slot_bytes, ..)),
        };
        let pinned = self.pinned.iter().take(wanted).map(Buffer::region);
        self.lanes = pinned.enumerate().map(lane).collect();
        if self.lanes.is_empty() {
            let _claim = crate::os::headroom::Claim::new(lane_bytes)?;
            self.unpinned.try_reserve_exact(lane_bytes).map_err(|_| {
                let bytes = Bytes(lane_bytes);
                ErrorKind::OutOfMemory
                    .because(format!("the host has no {bytes} for copies. Free some memory."))
            })?;
            // SAFETY: it stays until `trim`, and each slot is filled before it is read.
            let memory = unsafe { Region::of(&raw mut *self.unpinned.spare_capacity_mut()) };
            self.lanes.push(lane((0, memory)));
        }
        Ok(self.lanes.len())
    }

    /// Ends a call. Only pinned memory is worth keeping.
    pub fn trim(&mut self) {
        (self.unpinned, self.lanes) = Default::default();
    }

    /// Copies `host` to `card`, and returns when it has arrived.
    pub fn upload(&self, team: &Team, card: Region, host: Region) -> Result<()> {
        let pieces = self.cut(host, card);
        if pieces.count() == 1 {
            return self.line(Queue::Uploads(0)).copy_now(card, host);
        }
        let (tickets, outcome) = (Tickets::new(pieces.count()), Mutex::new(Ok(())));
        team.run(pieces.lanes, |lane| {
            if let Err(error) = self.upload_on(lane, (&tickets).map(|index| pieces.get(index))) {
                *lock(&outcome) = Err(error);
            }
        });
        lock(&outcome).clone()
    }

    /// Copies `card`, which no queue may still be writing, to `host`. Also returns how many of the
    /// first columns were written. After a failure, the others are as they were.
    pub fn download(&self, team: &Team, host: Region, card: Region) -> (usize, Result<()>) {
        let (pieces, convoy) = (self.cut(host, card), Mutex::default());
        team.run(pieces.lanes, |lane| self.download_on(lane, &pieces, &convoy));
        let convoy = lock(&convoy);
        // A later piece has arrived, so these have too.
        let arrived = convoy.stranded.iter().filter(|landing| landing.index < convoy.arrived);
        arrived.for_each(|landing| landing.host.copy_from(landing.slot));
        (host.count().min(convoy.arrived * pieces.runs), convoy.failure.clone().map_or(Ok(()), Err))
    }

    fn cut(&self, host: Region, card: Region) -> Pieces {
        let finest = host.bytes() / (self.piece_bytes / FINEST_CUT);
        let lanes = finest.min(host.count()).clamp(1, self.lanes.len());
        let pieces = lanes * (finest / lanes).clamp(1, PIECES_PER_LANE);
        let runs = host.count().div_ceil(pieces).min(self.slot_bytes / host.width());
        Pieces { host, card, runs, lanes }
    }

    fn line(&self, queue: Queue) -> Stream<'_> {
        Stream { device: &*self.device, queue }
    }

    fn upload_on(&self, lane: usize, pieces: impl Iterator<Item = [Region; 2]>) -> Result<()> {
        let filler = |host| {
            move |slot: Region| {
                self.device.host_access(&[host], &[slot]).map(|()| slot.copy_from(host))
            }
        };
        let pieces = pieces.map(|[host, card]| (card, filler(host)));
        self.lanes[lane].upload(self.line(Queue::Uploads(lane)), pieces)
    }

    fn download_on(&self, lane: usize, pieces: &Pieces, convoy: &Mutex<Convoy>) {
        let (mut in_flight, mut turn) = (self.request(lane, 0, pieces, &mut lock(convoy)), 0);
        while let Some(landing) = in_flight {
            turn += 1;
            in_flight = self.request(lane, turn, pieces, &mut lock(convoy));
            // Protects the slot from being read before its piece is in it.
            let waited = self.device.wait(landing.event);
            match waited.and_then(|()| self.device.host_access(&[landing.slot], &[landing.host])) {
                Ok(()) => {
                    landing.host.copy_from(landing.slot);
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
        lane: usize,
        turn: usize,
        pieces: &Pieces,
        convoy: &mut Convoy,
    ) -> Option<Landing> {
        let index = convoy.requested;
        if convoy.failure.is_some() || index == pieces.count() {
            return None;
        }
        let ([host, card], line) = (pieces.get(index), self.line(Queue::Downloads));
        let (slot, event) = self.lanes[lane].slot(turn, host);
        let queued =
            line.submit(Op::Copy { to: slot, from: card }).and_then(|()| line.record(event));
        (convoy.requested, convoy.failure) = (index + 1, queued.err());
        convoy.failure.is_none().then_some(Landing { index, host, slot, event })
    }
}
