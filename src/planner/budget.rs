//! How much of a card a call may take.

use super::profile::Profile;
use crate::backend::{Device, Library};
use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::settings::Limit;

/// What a call may hold on one card: its arena, and the libraries' overhead.
#[derive(Clone, Copy)]
pub struct CardBudget<'a> {
    pub device: &'a dyn Device,
    pub profile: Profile,
    /// How often the `device` option names the card. Each worker gets an equal part.
    pub workers: usize,
    /// The ranks that divide its free memory.
    pub sharers: usize,
    /// What is free for us, or ours already.
    pub room: usize,
    /// `memory_limit`, if there is one.
    pub limit: Option<usize>,
    /// The bytes of kept matrices that stay on the card, and count against the limit.
    pub kept: usize,
    /// The vendor's library that the call may open, beside cuBLAS.
    pub library: Library,
}

impl<'a> CardBudget<'a> {
    /// Only what we hold already, which takes no call to the driver. A limit of the user's is for
    /// each process, so it replaces the division among ranks.
    pub fn new(
        device: &'a dyn Device,
        profile: Profile,
        workers: usize,
        sharers: usize,
        limit: Limit,
        cached: usize,
    ) -> Self {
        let limit = limit.on(device.card().total_bytes);
        let sharers = if limit.is_some() { 1 } else { sharers };
        let room = cached + device.overhead();
        Self { device, profile, workers, sharers, room, limit, kept: 0, library: Library::Solver }
    }

    /// The same beside so many bytes of `kept` matrices.
    pub fn beside(self, kept: usize) -> Self {
        Self { kept, ..self }
    }

    /// The same once so many `bytes` of those have moved to the host.
    pub fn evicting(self, bytes: usize) -> Self {
        Self { room: self.room + bytes, kept: self.kept.saturating_sub(bytes), ..self }
    }

    /// Our part of free memory, less a reserve for the driver, or a larger one for a display.
    pub fn free_bytes(self) -> Result<usize> {
        let (card, free) = (self.device.card(), self.device.free_bytes()?);
        let share = if card.display && self.limit.is_none() { 32 } else { 128 };
        Ok((free - (card.total_bytes / share).min(free / 8)) / self.sharers)
    }

    /// The same with that.
    pub fn with_free_memory(self) -> Result<Self> {
        Ok(Self { room: self.room + self.free_bytes()?, ..self })
    }

    /// The same with more memory than any card has.
    pub fn unbounded(self) -> Self {
        Self { room: 1 << 50, limit: None, ..self }
    }

    /// All that may be held.
    pub fn bytes(self) -> usize {
        self.room.min(self.limit.map_or(usize::MAX, |limit| limit.saturating_sub(self.kept)))
    }

    /// What the libraries take, with or without the vendor's.
    pub fn overhead(self, with_vendor: bool) -> usize {
        self.device.overheads(self.library)[usize::from(with_vendor)]
    }

    /// What is left for the arena.
    pub fn for_arena(self, with_vendor: bool) -> usize {
        self.bytes().saturating_sub(self.overhead(with_vendor))
    }

    /// The error for a job that needs at least an `arena` and the libraries.
    pub fn too_small(self, arena: usize, with_vendor: bool) -> Error {
        let overhead = self.overhead(with_vendor);
        let least = arena.saturating_add(overhead + self.kept);
        let unit = if least < 16 << 20 { 1 << 10 } else { 1 << 20 };
        let least = Limit::Bytes(least.div_ceil(unit).saturating_mul(unit));
        let libraries = match overhead {
            0 => String::new(),
            _ => format!(", of which NVIDIA's libraries take {}", Bytes(overhead)),
        };
        let have = Bytes((self.room + self.kept).min(self.limit.unwrap_or(usize::MAX)));
        let obstacle = if self.limit.is_some_and(|limit| limit < self.room + self.kept) {
            format!(
                "memory_limit allows {have}. Set memory_limit={least} or more, since more is quicker"
            )
        } else if self.sharers > 1 {
            let ranks = self.sharers;
            format!("each of the {ranks} ranks that share it may take {have}. Start fewer ranks")
        } else {
            format!("{have} are free. Close other programs that use it, choose another GPU")
        };
        ErrorKind::OutOfMemory.because(format!(
            "it needs at least {least} on {}{libraries}, and {obstacle}, or set backend=cpu.",
            self.device.card()
        ))
    }
}
