//! A GPU of its own for every rank, and its memory.

use std::sync::Arc;

use super::grid::Grid;
use crate::backend::{Buffer, Card, Memory};
use crate::error::{ErrorKind, Result};
use crate::os::threads::lock;
use crate::planner;
use crate::planner::{CardBudget, HostRates, Launch, Profile};
use crate::runtime::{DeviceContext, OpenDevices, Runtime, crowded};

/// NCCL takes its buffers when they are first used, which is too late to fall back. This much is
/// left for them. It is an estimate.
const NCCL_BYTES: usize = 768 << 20;

/// This rank's open card. It holds no turn at the card, so the caller's `fill` may use the library.
pub struct OwnCard {
    pub context: Arc<DeviceContext>,
    /// What has been allocated.
    pub bytes: usize,
    reserve: usize,
}

impl OwnCard {
    /// Opens the card that `holds` this rank's A, or else the one that any call would take. Ranks
    /// that are given several take them in turn.
    pub fn open(
        grid: &Grid,
        runtime: &Runtime,
        devices: &OpenDevices,
        holds: Option<usize>,
    ) -> Result<Self> {
        let cards =
            grid.agree(planner::cards(&*devices.platform, holds, &runtime.settings.device))?;
        let card = cards[Launch::detect().map_or(0, |launch| launch.rank) % cards.len()];
        check_unshared(grid, card)?;
        let context =
            grid.agree(devices.context(card.index).map_err(|error| crowded(card, error)))?;
        lock(&context.lanes.alone().lane.buffers).shed(0);
        grid.agree(context.residents.evict_while(|| Ok(true)))?;
        let reserve = if grid.count() > 1 { NCCL_BYTES.min(card.total_bytes / 16) } else { 0 };
        Ok(Self { context, bytes: 0, reserve })
    }

    /// Fails unless there is room for `bytes` more.
    pub fn check_room(&self, runtime: &Runtime, bytes: usize) -> Result<()> {
        let (device, limit) = (&*self.context.device, runtime.settings.memory_limit);
        let profile = Profile::of(device.card(), HostRates::default());
        let budget =
            CardBudget::new(device, profile, 1, 1, limit, self.bytes).with_free_memory()?;
        let needed = bytes.saturating_add(self.bytes + self.reserve);
        if needed <= budget.for_arena(true) {
            return Ok(());
        }
        let error = budget.too_small(needed, true);
        Err(error.kind().because(format!("{error} More ranks would each need less.")))
    }

    pub fn allocate(&mut self, runtime: &Runtime, bytes: usize) -> Result<Buffer> {
        self.check_room(runtime, bytes)?;
        let device = &self.context.device;
        let buffer = Buffer::new(device, Memory::Device, bytes.max(1));
        self.bytes += bytes;
        buffer.map_err(|error| crowded(device.card(), error))
    }
}

fn check_unshared(grid: &Grid, card: &Card) -> Result<()> {
    let uuid =
        u128::from_str_radix(&card.uuid.replace('-', ""), 16).expect("a UUID is hexadecimal");
    let uuids = grid.gather(uuid);
    let mut seen = std::collections::HashMap::new();
    let Some((first, second)) =
        uuids.iter().zip(0..).find_map(|(uuid, member)| Some((seen.insert(uuid, member)?, member)))
    else {
        return Ok(());
    };
    let (card, [first, second]) =
        (grid.text_of(first, &card.to_string()), [first, second].map(|one| grid.name_of(one)));
    Err(ErrorKind::Unsupported.because(format!(
        "{first} and {second} share {card}, and cuSOLVERMp needs a GPU for each rank. Start one rank per GPU."
    )))
}
