//! Vector clocks, which find two accesses to the same bytes that nothing orders.
//!
//! Running operations at once hides a missing wait: the answer is still right. So each queue counts
//! its operations, and knows how far every other queue has surely got. The host is one more clock,
//! advanced only by its waits, and a queue learns all that the host knew when it submitted.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;

use crate::backend::{Event, Queue};
use crate::matrix::Region;

/// A card, and which of all the openings this is.
pub type Opening = (usize, usize);

/// A queue of an open card.
pub type StreamId = (Opening, Queue);

#[derive(Clone, Default)]
struct Clock(HashMap<StreamId, u64>);

impl Clock {
    fn of(&self, stream: StreamId) -> u64 {
        self.0.get(&stream).copied().unwrap_or(0)
    }

    fn join(&mut self, other: &Self) {
        for (&stream, &time) in &other.0 {
            self.0.insert(stream, time.max(self.of(stream)));
        }
    }
}

struct Access {
    time: u64,
    region: Region,
    writes: bool,
}

/// A queue's accesses that the host has not yet waited for.
#[derive(Default)]
struct Pending {
    /// Oldest first.
    accesses: VecDeque<Access>,
    /// The starts and ends of disjoint ranges that cover them. A batch has too many to search each time.
    cover: BTreeMap<usize, usize>,
}

impl Pending {
    /// The last range of the cover that meets a `span`.
    fn meeting(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let last = self.cover.range(..span.end).next_back();
        last.map(|(&start, &end)| start..end).filter(|range| range.end > span.start)
    }

    fn push(&mut self, access: Access) {
        let mut span = access.region.span();
        if span.is_empty() {
            return;
        }
        while let Some(range) = self.meeting(&span) {
            self.cover.remove(&range.start);
            span = span.start.min(range.start)..span.end.max(range.end);
        }
        self.cover.insert(span.start, span.end);
        self.accesses.push_back(access);
    }
}

#[derive(Default)]
pub struct Clocks {
    host: Clock,
    queues: HashMap<StreamId, Clock>,
    events: HashMap<(Opening, Event), Clock>,
    pending: HashMap<StreamId, Pending>,
}

impl Clocks {
    pub fn submit(
        &mut self,
        stream: StreamId,
        reads: &[Region],
        writes: &[Region],
    ) -> Result<(), String> {
        let clock = self.queues.entry(stream).or_default();
        clock.join(&self.host);
        let time = clock.of(stream) + 1;
        clock.0.insert(stream, time);
        self.check(&self.queues[&stream], reads, writes)?;
        let accesses = reads
            .iter()
            .map(|region| (region, false))
            .chain(writes.iter().map(|region| (region, true)));
        let pending = self.pending.entry(stream).or_default();
        accesses.for_each(|(&region, writes)| pending.push(Access { time, region, writes }));
        Ok(())
    }

    pub fn host_access(&self, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        self.check(&self.host, reads, writes)
    }

    pub fn record(&mut self, stream: StreamId, event: Event) {
        self.events
            .insert((stream.0, event), self.queues.get(&stream).cloned().unwrap_or_default());
    }

    pub fn wait(&mut self, opening: Opening, event: Event) {
        if let Some(clock) = self.events.get(&(opening, event)) {
            self.host.join(clock);
        }
        self.retire();
    }

    pub fn hold(&mut self, stream: StreamId, event: Event) {
        if let Some(clock) = self.events.get(&(stream.0, event)) {
            self.queues.entry(stream).or_default().join(clock);
        }
    }

    pub fn finish(&mut self, chosen: impl Fn(StreamId) -> bool) {
        self.queues
            .iter()
            .filter(|(stream, _)| chosen(**stream))
            .for_each(|(_, clock)| self.host.join(clock));
        self.retire();
    }

    /// Drops the record of freed memory, whose addresses may be used again.
    pub fn forget(&mut self, freed: Region) {
        self.pending
            .values_mut()
            .for_each(|pending| pending.accesses.retain(|access| !access.region.overlaps(freed)));
    }

    fn retire(&mut self) {
        for (&stream, Pending { accesses, cover }) in &mut self.pending {
            accesses
                .drain(..accesses.partition_point(|access| access.time <= self.host.of(stream)));
            if accesses.is_empty() {
                cover.clear();
            }
        }
    }

    fn check(&self, known: &Clock, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        for (&stream, pending) in &self.pending {
            if reads.iter().chain(writes).all(|region| pending.meeting(&region.span()).is_none()) {
                continue;
            }
            let mut unordered =
                pending.accesses.iter().rev().take_while(|access| access.time > known.of(stream));
            let touches = |regions: &[Region], access: &Access| {
                regions.iter().any(|region| region.overlaps(access.region))
            };
            if unordered
                .any(|access| touches(writes, access) || (access.writes && touches(reads, access)))
            {
                return Err(format!(
                    "there is a race with unfinished work on queue {:?} of GPU {}",
                    stream.1, stream.0.0
                ));
            }
        }
        Ok(())
    }
}
