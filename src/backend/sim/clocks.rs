//! Vector clocks, which find two accesses to the same bytes that nothing orders.
//!
//! Running operations at once hides a missing wait: the answer is still right. So each queue counts
//! its operations, and knows how far every other queue has surely got. The host is one more clock,
//! advanced only by its waits, and a queue learns all that the host knew when it submitted.

use std::collections::{HashMap, VecDeque};

use crate::backend::{Event, Queue};
use crate::matrix::Region;

/// A queue of a card.
pub type Line = (usize, Queue);

#[derive(Clone, Default)]
struct Clock(HashMap<Line, u64>);

impl Clock {
    fn of(&self, line: Line) -> u64 {
        self.0.get(&line).copied().unwrap_or(0)
    }

    fn join(&mut self, other: &Self) {
        for (&line, &time) in &other.0 {
            self.0.insert(line, time.max(self.of(line)));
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
    queues: HashMap<Line, Clock>,
    events: HashMap<(usize, Event), Clock>,
    /// Accesses that the host has not yet waited for, oldest first.
    pending: HashMap<Line, VecDeque<Access>>,
}

impl Clocks {
    pub fn submit(
        &mut self,
        line: Line,
        reads: &[Region],
        writes: &[Region],
    ) -> Result<(), String> {
        let clock = self.queues.entry(line).or_default();
        clock.join(&self.host);
        let time = clock.of(line) + 1;
        clock.0.insert(line, time);
        self.check(&self.queues[&line], reads, writes)?;
        let accesses = reads
            .iter()
            .map(|region| (region, false))
            .chain(writes.iter().map(|region| (region, true)));
        self.pending.entry(line).or_default().extend(accesses.map(|(&region, writes)| Access {
            time,
            region,
            writes,
        }));
        Ok(())
    }

    pub fn host_access(&self, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        self.check(&self.host, reads, writes)
    }

    pub fn record(&mut self, line: Line, event: Event) {
        self.events.insert((line.0, event), self.queues.get(&line).cloned().unwrap_or_default());
    }

    pub fn wait(&mut self, card: usize, event: Event) {
        if let Some(clock) = self.events.get(&(card, event)) {
            self.host.join(clock);
        }
        self.retire();
    }

    pub fn hold(&mut self, line: Line, event: Event) {
        if let Some(clock) = self.events.get(&(line.0, event)) {
            self.queues.entry(line).or_default().join(clock);
        }
    }

    pub fn finish(&mut self, chosen: impl Fn(Line) -> bool) {
        self.queues
            .iter()
            .filter(|(line, _)| chosen(**line))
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
        for (&line, accesses) in &mut self.pending {
            accesses.drain(..accesses.partition_point(|access| access.time <= self.host.of(line)));
        }
    }

    fn check(&self, known: &Clock, reads: &[Region], writes: &[Region]) -> Result<(), String> {
        for (&line, accesses) in &self.pending {
            let mut unordered =
                accesses.iter().rev().take_while(|access| access.time > known.of(line));
            let touches = |regions: &[Region], access: &Access| {
                regions.iter().any(|region| region.overlaps(access.region))
            };
            if unordered
                .any(|access| touches(writes, access) || (access.writes && touches(reads, access)))
            {
                return Err(format!(
                    "there is a race with unfinished work on queue {:?} of GPU {}",
                    line.1, line.0
                ));
            }
        }
        Ok(())
    }
}
