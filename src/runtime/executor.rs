//! A place to run operations one after another: a worker on a card, or the CPU. Algorithms that are
//! written against it run on both.

use num_complex::Complex64;

use super::devices::OpenDevices;
use super::origin::{Origin, Route};
use super::staging::Staging;
use super::stream::Stream;
use crate::backend::{Batch, Device, MatrixStatistics, Op, Queue, cpu};
use crate::error::Result;
use crate::matrix::{Adjustment, Arithmetic, Region, View, with_type};
use crate::os::threads::Team;
use crate::planner::Int8;

#[derive(Clone, Copy)]
pub struct Executor<'a> {
    pub devices: &'a OpenDevices,
    /// The threads for arithmetic on the CPU, or for staging.
    team: &'a Team,
    /// `None` on the CPU.
    pub(super) streams: Option<Streams<'a>>,
    /// Where the split engines keep their operands. If it is empty, they are not used.
    pub(super) engine_workspace: Region,
    /// The INT8 engine, and its workspace.
    pub(super) int8: Option<(Int8, Region)>,
    /// Whether a product that is too long for the split engines' workspace goes to them in parts.
    pub(super) splits_in_parts: bool,
    /// Whether long sums in FP32 are cut, as those of a factorisation must be.
    pub(super) cuts_sums: bool,
    /// The systems for which it runs each operation. Its copies are not repeated.
    batch: Batch,
}

/// What a worker has on its card.
#[derive(Clone, Copy)]
pub(super) struct Streams<'a> {
    pub arithmetic: Stream<'a>,
    /// Takes the copies that the card makes by itself.
    pub copies: Stream<'a>,
    /// It must have been reserved for each matrix that [uses it](Origin::uses_staging).
    pub staging: &'a Staging,
}

impl<'a> Executor<'a> {
    pub fn on_cpu(devices: &'a OpenDevices, team: &'a Team) -> Self {
        Self {
            devices,
            team,
            streams: None,
            engine_workspace: Region::NONE,
            int8: None,
            splits_in_parts: false,
            cuts_sums: false,
            batch: Batch::ONE,
        }
    }

    /// That of a `worker`, counted among those of the `device`.
    pub fn on_card(
        devices: &'a OpenDevices,
        team: &'a Team,
        device: &'a dyn Device,
        staging: &'a Staging,
        worker: usize,
    ) -> Self {
        let [arithmetic, copies] = [Queue::Arithmetic(worker), Queue::Copies(worker)]
            .map(|queue| Stream { device, queue });
        Self {
            streams: Some(Streams { arithmetic, copies, staging }),
            ..Self::on_cpu(devices, team)
        }
    }

    /// The same without the split engines, which may be at work beside a panel.
    pub fn native(self) -> Self {
        Self { engine_workspace: Region::NONE, ..self }
    }

    /// The same with the split engines in this `workspace`, and without INT8.
    pub(super) fn splitting(self, workspace: Region) -> Self {
        Self { engine_workspace: workspace, int8: None, ..self }
    }

    /// The same for each system of a `batch`, whose operations must be short enough for a display.
    pub fn for_each(self, batch: Batch) -> Self {
        Self { batch, ..self }
    }

    /// Its card, or `None` on the CPU.
    pub fn device(self) -> Option<&'a dyn Device> {
        self.stream().map(|stream| stream.device)
    }

    pub(super) fn stream(self) -> Option<Stream<'a>> {
        self.streams.map(|streams| streams.arithmetic)
    }

    /// Runs or queues `op`.
    pub fn run(self, op: Op) -> Result<()> {
        match self.stream() {
            Some(stream) if self.batch.count > 1 => {
                stream.device.submit_batch(stream.queue, op, self.batch)
            }
            Some(stream) => stream.submit(op),
            None => {
                cpu::with_buffers(|| self.batch.each(op).try_for_each(|op| cpu::run(op, self.team)))
            }
        }
    }

    /// Waits for all that is queued.
    #[track_caller]
    pub fn finish(self) -> Result<()> {
        let Some(stream) = self.stream() else { return Ok(()) };
        stream.finish()
    }

    /// Holds back what is queued from now on, until all that `leader` has now has run.
    #[track_caller]
    pub fn follow(self, leader: Self) -> Result<()> {
        let Some((own, leader)) = self.stream().zip(leader.stream()) else { return Ok(()) };
        own.follow(leader)
    }

    /// Copies a matrix of the caller's to a place that nothing is using, unless it is there.
    pub fn bring(self, to: View, from: Origin) -> Result<()> {
        let (to, given) = (to.region(), from.trapezoid());
        let is_there = to.address() == given.region.address();
        match (self.streams, from.route()) {
            (Some(streams), Route::Managed) if is_there => {
                streams.arithmetic.submit(Op::Prefetch { region: to, to_card: true })
            }
            _ if is_there || to.bytes() == 0 => Ok(()),
            (Some(streams), Route::Staged) => streams.staging.upload(self.team, to, given),
            _ => self.copy(given.rectangles(to).map(|[given, own]| [own, given])),
        }
    }

    /// Copies a finished result to a matrix of the caller's, unless it is there.
    pub fn send(self, to: Origin, from: View) -> Result<()> {
        self.send_counted(to, from).1
    }

    /// The same, and how many of the first stored columns have arrived. After a failure, the others
    /// are as they were only if the matrix [uses staging](Origin::uses_staging).
    pub(super) fn send_counted(self, to: Origin, from: View) -> (usize, Result<()>) {
        let (given, from) = (to.trapezoid(), from.region());
        let outcome = match self.streams {
            _ if given.region.address() == from.address() || from.bytes() == 0 => Ok(()),
            Some(streams) if to.uses_staging() => {
                return streams.staging.download(self.team, given, from);
            }
            _ => self.copy(given.rectangles(from)),
        };
        (if outcome.is_ok() { from.count() } else { 0 }, outcome)
    }

    /// Copies the second of each pair to the first, and waits for it.
    fn copy(self, mut pairs: impl Iterator<Item = [Region; 2]>) -> Result<()> {
        match self.streams {
            Some(streams) => streams.copies.copy_all(pairs),
            None => pairs.try_for_each(|[to, from]| self.devices.copy(to, from)),
        }
    }

    /// Copies between its own memory and the host's, after all that is queued, and waits for it.
    pub fn copy_now(self, to: Region, from: Region) -> Result<()> {
        match self.stream() {
            Some(stream) => stream.copy_now(to, from),
            None => self.run(Op::Copy { to, from }),
        }
    }

    /// Reads a few values, after all that is queued.
    pub fn read<T: bytemuck::Pod>(self, from: Region) -> Result<Vec<T>> {
        let mut values = cpu::filled(from.bytes() / size_of::<T>(), T::zeroed())?;
        self.read_into(from, &mut values).map(|()| values)
    }

    /// The same for work that has changed the caller's arrays, and so may not run out of memory.
    pub fn read_into<T: bytemuck::Pod>(self, from: Region, values: &mut [T]) -> Result<()> {
        // SAFETY: `values` outlives the copy, and any bits are valid.
        self.copy_now(unsafe { Region::of(&raw mut *values) }.shaped_like(from), from)
    }

    /// Writes a few values, after all that is queued.
    pub fn write<T: Copy>(self, to: Region, values: &[T]) -> Result<()> {
        // SAFETY: `values` outlives the copy, and is only read.
        self.copy_now(to, unsafe { Region::of(values) }.shaped_like(to))
    }

    /// Changes `a`, unless it is empty or is to be multiplied by 1.
    pub fn adjust(self, a: View, how: Adjustment) -> Result<()> {
        match how {
            Adjustment::Scale(Complex64::ONE) | Adjustment::ScaleUpper(1.0) => Ok(()),
            _ if a.is_empty() => Ok(()),
            _ => self.run(Op::Adjust { a, how }),
        }
    }

    /// The entries of a `line`, which is one row or column, after all that is queued. A call has claimed the memory for such.
    pub fn entries(self, line: View) -> Result<Vec<Complex64>> {
        with_type!(line.element(), T => {
            let mut entries = vec![T::default(); line.rows() * line.columns()];
            self.read_into(line.region(), &mut entries)?;
            Ok(entries.into_iter().map(T::widen).collect())
        })
    }

    /// Sets them.
    pub fn set_entries(self, line: View, entries: impl Iterator<Item = Complex64>) -> Result<()> {
        with_type!(line.element(), T => self.write(line.region(), &Vec::from_iter(entries.map(T::narrow))))
    }

    /// The statistics of `a`, found with the help of [`MatrixStatistics::BYTES`] in `result`.
    pub fn statistics(self, a: View, result: Region) -> Result<MatrixStatistics> {
        self.stream()
            .map_or_else(|| Ok(MatrixStatistics::on_host(a)), |stream| stream.statistics(a, result))
    }
}
