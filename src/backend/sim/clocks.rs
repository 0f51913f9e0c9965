//! Vector clocks, which find two accesses to the same bytes that nothing orders.
//!
//! Running operations at once hides a missing wait: the answer is still right. So each queue counts
//! its operations, and knows how far every other queue has surely got. The host is one more clock,
//! advanced only by its waits, and a queue learns all that the host knew when it submitted.

use std::collections::{HashMap, VecDeque};

use crate::backend::{Event, Queue};
use crate::matrix::Region;

/// A queue of a card.
pub type StreamId = (usize, Queue);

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

#[derive(Default)]
pub struct Clocks {
    host: Clock,
    queues: HashMap<StreamId, Clock>,
    events: HashMap<(usize, Event), Clock>,
    /// Accesses that the host has not yet waited for, oldest first.
    pending: HashMap<StreamId, VecDeque<Access>>,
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
        self.pending.entry(stream).or_default().extend(accesses.map(|(&region, writes)| Access {
            time,
            region,
            writes,
        }));
        Ok(())
    }

    pub fn host_access(&self, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        self.check(&self.host, reads, writes)
    }

    pub fn record(&mut self, stream: StreamId, event: Event) {
        self.events
            .insert((stream.0, event), self.queues.get(&stream).cloned().unwrap_or_default());
    }

    pub fn wait(&mut self, card: usize, event: Event) {
        if let Some(clock) = self.events.get(&(card, event)) {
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
            .for_each(|accesses| accesses.retain(|access| !access.region.overlaps(freed)));
    }

    fn retire(&mut self) {
        for (&stream, accesses) in &mut self.pending {
            accesses
                .drain(..accesses.partition_point(|access| access.time <= self.host.of(stream)));
        }
    }

    fn check(&self, known: &Clock, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        for (&stream, accesses) in &self.pending {
            let mut unordered =
                accesses.iter().rev().take_while(|access| access.time > known.of(stream));
            let touches = |regions: &[Region], access: &Access| {
                regions.iter().any(|region| region.overlaps(access.region))
            };
            if unordered
                .any(|access| touches(writes, access) || (access.writes && touches(reads, access)))
            {
                return Err(format!(
                    "there is a race with unfinished work on queue {:?} of GPU {}",
                    stream.1, stream.0
                ));
            }
        }
        Ok(())
    }
}
