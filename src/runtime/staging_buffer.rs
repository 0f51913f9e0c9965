//! Two slots of host memory that take turns: one is in flight while the host uses the other.

use super::stream::Stream;
use crate::backend::{Event, Op};
use crate::error::Result;
use crate::matrix::Region;

/// One thread's way across the bus.
#[derive(Clone, Copy)]
pub struct StagingBuffer {
    /// Tells its events from those of the card's other staging buffers.
    pub number: usize,
    /// Each is a single run, with room for any piece.
    pub slots: [Region; 2],
}

impl StagingBuffer {
    /// The slot for this turn, shaped like `piece`, and its event.
    pub(super) fn slot(self, turn: usize, piece: Region) -> (Region, Event) {
        (self.slots[turn % 2].shaped_like(piece), Event::Crossed(self.number, turn % 2))
    }

    /// Sends `pieces`, and returns when they have arrived. Each is a place on the card, and a
    /// function that writes its contents to a slot.
    pub fn upload(
        self,
        stream: Stream,
        pieces: impl Iterator<Item = (Region, impl FnOnce(Region) -> Result<()>)>,
    ) -> Result<()> {
        let queued = pieces.enumerate().try_for_each(|(turn, (card, fill))| {
            let (slot, sent) = self.slot(turn, card);
            if turn >= 2 {
                // Protects the slot's last piece until the card has it.
                stream.device.wait(sent)?;
            }
            fill(slot)?;
            stream.submit(Op::Copy { to: card, from: slot })?;
            stream.record(sent)
        });
        // Protects the slots from being freed, and the pieces from arithmetic, until all are there.
        queued.and(stream.finish())
    }
}
