//! One seat on a card: its memory, its queues and its events.

use crate::backend::{
    Device, Event, MatrixStatistics, Queue, Staging, Stream, carve, carved_bytes,
};
use crate::error::Result;
use crate::matrix::{Pivots, Region, Shape, View};

/// What a worker keeps on its card, known before anything is allocated.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// The shape of A.
    pub shape: Shape,
    /// Columns of A. None if A is used in place.
    pub columns: usize,
    /// Columns in each of two buffers, for panels that come from elsewhere.
    pub panel_columns: usize,
    /// Columns of B.
    pub batch: usize,
    /// Whether it has a column for estimating A's condition.
    pub estimates: bool,
    /// Bytes for our strips, which any plan may need if the data call for them.
    pub strip_workspace: usize,
    pub workspace: usize,
}

impl Share {
    /// The columns of A, the two buffers, the columns of B and the probe.
    fn matrices(self) -> [Shape; 5] {
        let Self { shape, columns, panel_columns, batch, estimates, .. } = self;
        [columns, panel_columns, panel_columns, batch, estimates.into()]
            .map(|columns| Shape { columns, ..shape })
    }

    /// Those matrices together, the pivots, a survey and the two workspaces.
    fn sizes(self) -> [usize; 5] {
        let matrices = carved_bytes(&self.matrices().map(Shape::storage));
        [
            matrices,
            self.shape.order() * Pivots::BYTES,
            MatrixStatistics::BYTES,
            self.strip_workspace,
            self.workspace,
        ]
    }

    /// All of it.
    pub fn bytes(self) -> usize {
        carved_bytes(&self.sizes())
    }
}

pub struct Worker<'a> {
    pub arithmetic: Stream<'a>,
    pub(super) side: Stream<'a>,
    pub(super) copies: Stream<'a>,
    pub(super) staging: &'a Staging,
    seat: usize,
    /// Its columns of A.
    pub area: View,
    /// Its columns of B.
    pub batch: View,
    /// The vector with which A's condition is estimated.
    pub probe: View,
    buffers: [View; 2],
    pub pivots: Pivots,
    pub(super) survey: Region,
    pub(super) strip_workspace: Region,
    pub(super) workspace: Region,
}

impl<'a> Worker<'a> {
    /// Lays out `share` in `memory`.
    pub fn new(
        device: &'a dyn Device,
        staging: &'a Staging,
        seat: usize,
        share: Share,
        memory: Region,
    ) -> Self {
        let ([matrices, pivots, survey, strip_workspace, workspace], shapes) =
            (carve(memory, share.sizes()), share.matrices());
        let places = carve(matrices, shapes.map(Shape::storage));
        let [area, first, second, batch, probe] =
            std::array::from_fn(|index| View::within(places[index], shapes[index]));
        Self {
            arithmetic: Stream { device, queue: Queue::Arithmetic(seat) },
            side: Stream { device, queue: Queue::Side },
            copies: Stream { device, queue: Queue::Copies(seat) },
            staging,
            seat,
            area,
            batch,
            probe,
            buffers: [first, second],
            pivots: Pivots::new(pivots),
            survey,
            strip_workspace,
            workspace,
        }
    }

    /// The buffer for the panel of this `step`, which has `columns`.
    pub(super) fn buffer(&self, step: usize, columns: usize) -> View {
        self.buffers[step % 2].block(.., ..columns)
    }

    /// Marks the panel of this `step` as factored, once all that is queued has run.
    pub(super) fn announce(&self, step: usize) -> Result<()> {
        self.arithmetic.record(Event::Factored(self.seat, step % 2))
    }

    #[track_caller]
    pub(super) fn await_factored(&self, step: usize) -> Result<()> {
        self.arithmetic.device.wait(Event::Factored(self.seat, step % 2))
    }

    /// Marks the panel of this `step` as no longer needed, once all that is queued has run.
    pub(super) fn release(&self, step: usize) -> Result<()> {
        self.arithmetic.record(Event::Released(self.seat, step % 2))
    }

    /// Waits for the latest release at this `step`, or at any with the same buffer.
    #[track_caller]
    pub(super) fn await_released(&self, step: usize) -> Result<()> {
        self.arithmetic.device.wait(Event::Released(self.seat, step % 2))
    }
}
