//! One entry of the `device` option: its memory, its streams and its events.

use crate::backend::{Event, Queue, carve};
use crate::error::Result;
use crate::matrix::{Operand, Pivots, Region, View};
use crate::planner::{Plan, WorkerMemory};
use crate::runtime::executor::Streams;
use crate::runtime::{Arenas, DeviceGuard, Executor, OpenDevices, Origin, Stream};

pub struct Worker<'a> {
    /// It has no engine but any INT8.
    pub executor: Executor<'a>,
    pub(super) arithmetic: Stream<'a>,
    pub(super) copies: Stream<'a>,
    /// Its place among its card's workers.
    number: usize,
    /// Its columns of A.
    pub(super) area: Operand,
    /// Its columns of B.
    pub(super) batch: View,
    /// The vector with which A's condition is estimated.
    pub(super) probe: View,
    buffers: [Operand; 2],
    pub(super) pivots: Pivots,
    pub(super) statistics: Region,
    pub(super) strip_workspace: Region,
    /// For the engines, the vendor's panels and the late swaps.
    pub(super) workspace: Region,
}

/// A worker for each share of a `plan` for `a`. Those on one card lie side by side in its arena.
pub fn workers<'a>(
    devices: &'a OpenDevices,
    guard: &'a DeviceGuard,
    plan: &Plan,
    held: &'a Arenas,
    a: Origin,
) -> Vec<Worker<'a>> {
    let mut taken = vec![(0, 0); guard.devices.len()];
    let worker = |&(card, share): &(usize, WorkerMemory)| {
        let (number, start) = taken[card];
        taken[card] = (number + 1, start + share.bytes());
        let [matrices @ .., pivots, statistics, strip_workspace, workspace] =
            carve(held.arenas[card].part(start.., ..), share.sizes());
        let [area, first, second] = [0, 1, 2]
            .map(|index| plan.layout.pattern.within(matrices[index], share.matrices()[index]));
        let [batch, probe] =
            [3, 4].map(|index| View::within(matrices[index], share.matrices()[index]));
        let mut executor = guard.executor(devices, held, card, number);
        executor.int8 = plan.candidate.method.int8.map(|int8| (int8, workspace));
        let Streams { arithmetic, copies, .. } = executor.streams.expect("it is on a card");
        let area = if a.is_in_place() { a.matrix } else { area };
        let (buffers, pivots) = ([first, second], Pivots::new(pivots));
        Worker {
            executor,
            arithmetic,
            copies,
            number,
            area,
            batch,
            probe,
            buffers,
            pivots,
            statistics,
            strip_workspace,
            workspace,
        }
    };
    plan.shares.iter().map(worker).collect()
}

impl<'a> Worker<'a> {
    /// An executor for a factorisation's arithmetic on `queue`, or else on its own.
    pub(super) fn factoring(&self, queue: Option<Queue>, has_engines: bool) -> Executor<'a> {
        let arithmetic =
            Stream { queue: queue.unwrap_or(self.arithmetic.queue), ..self.arithmetic };
        let streams = self.executor.streams.map(|streams| Streams { arithmetic, ..streams });
        let engine_workspace = if has_engines { self.workspace } else { Region::NONE };
        let mut executor = self.executor;
        // The INT8 engine's workspace serves one stream.
        executor.int8 = executor.int8.filter(|_| queue.is_none());
        (executor.streams, executor.engine_workspace, executor.cuts_sums) =
            (streams, engine_workspace, true);
        executor
    }

    /// The buffer for the panel of this `step`, which has `columns`.
    pub(super) fn buffer(&self, step: usize, columns: usize) -> Operand {
        self.buffers[step % 2].block(.., ..columns)
    }

    /// Marks the panel of this `step` as factored, once all that is queued has run.
    pub(super) fn announce(&self, step: usize) -> Result<()> {
        self.arithmetic.record(Event::Factored(self.number, step % 2))
    }

    #[track_caller]
    pub(super) fn await_factored(&self, step: usize) -> Result<()> {
        self.arithmetic.device.wait(Event::Factored(self.number, step % 2))
    }

    /// Marks the panel of this `step` as no longer needed, once all that is queued has run.
    pub(super) fn release(&self, step: usize) -> Result<()> {
        self.arithmetic.record(Event::Released(self.number, step % 2))
    }

    /// Waits for the latest release at this `step`, or at any with the same buffer.
    #[track_caller]
    pub(super) fn await_released(&self, step: usize) -> Result<()> {
        self.arithmetic.device.wait(Event::Released(self.number, step % 2))
    }
}
