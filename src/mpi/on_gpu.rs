//! The solve by the vendor's solver for several GPUs.

use std::ops::Range;

use super::axis::{Axis, blocks};
use super::card::OwnCard;
use super::grid::{Grid, Scope};
use super::pivots;
use super::system::{Fill, SharedSystem, Solution, Source, clear, host_matrix};
use crate::backend::{Buffer, GridSolver, MatrixStatistics, Memory, Share, carve, carved_bytes};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Pivots, Region, Shape, View, pieces};
use crate::os::threads::{Team, lock};
use crate::report::{Choice, Report};
use crate::runtime::{
    Executor, OpenDevices, Origin, OwnedMatrix, Runtime, StagingBuffer, Stream, staged,
};

/// No staging thread has this number.
const FILL_BUFFER: usize = usize::MAX;

/// A solve for which every rank has all that it needs.
pub struct GpuSolve<'a> {
    grid: &'a Grid<'a>,
    devices: &'a OpenDevices,
    system: SharedSystem<'a>,
    share: Share,
    statistics: Region,
    /// This rank's rows of the columns of B that are solved together.
    strip: OwnedMatrix,
    // The vendor's solver ends before the memory that it knows.
    vendor: Box<dyn GridSolver>,
    workspace: Buffer,
    _memory: Buffer,
    card: OwnCard,
}

impl<'a> GpuSolve<'a> {
    /// Gets the cards, the libraries and the memory. No array is read or written.
    pub fn open(
        grid: &'a Grid,
        runtime: &Runtime,
        devices: &'a OpenDevices,
        system: SharedSystem<'a>,
    ) -> Result<Self> {
        let SharedSystem { element, rows, columns, b_columns, .. } = system;
        let (n, block) = (rows.count, rows.block);
        let resident = match system.a {
            Source::Array(a) => devices.holder(a.region()).map(|card| (a, card)),
            Source::Fill(_) => None,
        };
        let mut card = OwnCard::open(grid, runtime, devices, resident.map(|found| found.1))?;
        let update = 2.0 * rows.held() as f64 * columns.held() as f64 * block.min(n) as f64;
        grid.agree(card.context.device.card().check_vendor_product(element, update))?;
        let in_place = resident.map(|found| found.0);
        let in_place = in_place.filter(|a| a.address().is_multiple_of(element.bytes()));

        // The vendor's workspace grows much faster than B does, so B goes a block of columns at a
        // time.
        let nrhs = b_columns.count.div_ceil(b_columns.count.div_ceil(block).max(1)).max(1);
        let strip = Shape::new(element, rows.held(), nrhs);
        let a_bytes = if in_place.is_some() { 0 } else { system.share().packed_bytes() };
        let pivot_bytes = (n + block) * Pivots::BYTES;
        let sizes =
            [a_bytes, strip.packed_bytes(), pivot_bytes, size_of::<i32>(), MatrixStatistics::BYTES];
        grid.agree(card.check_room(runtime, carved_bytes(&sizes)))?;

        let (index, folder) =
            (card.context.device.card().index, runtime.settings.cuda_path.as_deref());
        // Declared first, so that after a failure they too are freed after the vendor's solver
        // ends.
        let (memory, workspace);
        let loses_bits = element.is_single() && card.context.device.card().vendor_uses_tf32;
        let mut vendor = grid.agree(match loses_bits {
            true => Err(ErrorKind::Unsupported.because(
                "NVIDIA_TF32_OVERRIDE may lower cuSOLVERMp's precision. Unset it, or solve in double precision.",
            )),
            false => devices.platform.grid_solver(index, folder),
        })?;
        grid.check_same(vendor.version(), |difference| {
            ErrorKind::Unsupported
                .because(format!("the library is {difference}. Give every host the same."))
        })?;
        let strip = host_matrix(grid, strip)?;
        memory = grid.agree(card.allocate(runtime, carved_bytes(&sizes)))?;
        let [a, b, pivots, info, statistics] = carve(memory.region(), sizes);
        let (a, b) = (
            in_place.unwrap_or_else(|| View::packed(a, system.share())),
            View::packed(b, strip.view().shape()),
        );
        let share = Share { n, nrhs, block, a, b, pivots, info };

        let invitation = if grid.index() == 0 { vendor.invite() } else { Ok([0; _]) };
        let mut rendezvous = grid.agree(invitation)?;
        grid.sum(Scope::All, &mut rendezvous);
        // The vendor's first member is the one that holds A's first block.
        grid.agree(vendor.join(
            rendezvous,
            rows.turn + columns.turn * rows.processes,
            grid.count(),
        ))?;
        grid.agree(vendor.arrange(grid.shape))?;
        grid.agree(vendor.describe(share))?;
        workspace =
            grid.agree(vendor.workspace().and_then(|bytes| card.allocate(runtime, bytes)))?;
        Ok(Self {
            grid,
            devices,
            system,
            share,
            statistics,
            strip,
            vendor,
            workspace,
            _memory: memory,
            card,
        })
    }

    /// Fills in the method, and this rank's card.
    pub fn report(&self, report: &mut Report) {
        let card = self.card.context.device.card();
        (report.method, report.device, report.slabs) = ("cuSOLVERMp", Some(card.index), 1);
        report.details.choice = Choice::EveryRankHasGpu(self.vendor.version());
        report.place += &format!(", this one on {card}");
        report.peak_bytes = self.card.bytes;
    }

    /// Solves the system. `spoilt` is set once the caller's A may have changed on any rank.
    pub fn solve(&mut self, spoilt: &mut bool) -> Result<Solution> {
        let (grid, a) = (self.grid, self.share.a);
        let (copied, in_place) = match self.system.a {
            Source::Array(given) if given.address() == a.address() => (None, true),
            Source::Array(given) => (Some(given), false),
            Source::Fill(_) => (None, false),
        };
        grid.agree(self.load(copied))?;
        *spoilt = grid.gather(u32::from(in_place)).contains(&1);
        grid.agree(self.vendor.factor(self.workspace.region()))?;
        let zero_pivot = self.zero_pivot()?;
        let mut pivots = Vec::new();
        if let Source::Array(_) = self.system.a {
            pivots = vec![0; self.share.n];
            let written = self.share.pivots.part(..size_of_val(&pivots[..]), ..);
            grid.agree(self.stream().read(written, &mut pivots))?;
            pivots = pivots::of_own_rows(grid, self.system.rows, self.system.columns, &pivots)?;
        }
        let (count, width) = (self.system.b_columns.count, self.share.nrhs);
        for columns in pieces(0..count, width).filter(|_| zero_pivot.is_none()) {
            self.solve_strip(columns)?;
        }
        *spoilt = matches!(self.system.a, Source::Array(_));
        grid.agree(copied.map_or(Ok(()), |given| self.send(given, a)))?;
        Ok(Solution { zero_pivot, is_zero: true, pivots })
    }

    fn stream(&self) -> Stream<'_> {
        Stream::main(&*self.card.context.device)
    }

    fn blocks(&self) -> impl Iterator<Item = ([usize; 2], View)> {
        blocks(self.system.rows, self.system.columns, self.share.a)
    }

    /// Puts A on the card, and clears what the vendor may leave unwritten.
    fn load(&self, given: Option<View>) -> Result<()> {
        let Share { a, pivots, info, .. } = self.share;
        self.stream().write(pivots, &vec![0u8; pivots.bytes()])?;
        self.stream().write(info, &[0i32])?;
        if a.is_empty() {
            return Ok(());
        }
        if let Source::Fill(fill) = self.system.a {
            self.fill(fill)?;
        }
        given.map_or(Ok(()), |given| self.bring(a, given))?;
        // A small entry does no harm until it is a pivot.
        let statistics = MatrixStatistics {
            smallest: f64::INFINITY,
            ..self.stream().statistics(a, self.statistics)?
        };
        check_moderate(statistics, a, "A holds a NaN, an infinity or a huge entry")
    }

    /// The caller fills one pinned block while the other crosses the bus. These are not the pool's
    /// slots, since `fill` may call the library.
    fn fill(&self, fill: Fill) -> Result<()> {
        let Share { a, block, .. } = self.share;
        let largest = Shape::new(a.element(), a.rows().min(block), a.columns().min(block));
        let sizes = [largest.packed_bytes(); 2];
        let pinned = Buffer::new(&self.card.context.device, Memory::Pinned, carved_bytes(&sizes))?;
        let pieces = self.blocks().map(|(corner, to)| {
            (to.region(), move |slot| {
                fill(corner, View::packed(slot, to.shape()));
                Ok(())
            })
        });
        StagingBuffer { number: FILL_BUFFER, slots: carve(pinned.region(), sizes) }
            .upload(self.stream(), pieces)
    }

    fn bring(&self, to: View, matrix: View) -> Result<()> {
        self.carry(matrix, |executor, origin| executor.bring(to, origin))
    }

    fn send(&self, matrix: View, from: View) -> Result<()> {
        self.carry(matrix, |executor, origin| executor.send(origin, from))
    }

    /// Takes a turn at the card for one `copy` of `matrix`.
    fn carry(&self, matrix: View, copy: impl FnOnce(Executor, Origin) -> Result<()>) -> Result<()> {
        let turn = self.card.context.lanes.alone();
        let (device, staging) = (&*turn.lane.device, &mut lock(&turn.lane.buffers).staging);
        let origin = Origin::new(self.devices, matrix, None, Some(device.card()), false);
        let team = Team::near(staging.reserve(&staged(&[origin]))?, device.card().near_cores());
        let outcome = copy(Executor::on_card(self.devices, &team, device, staging, 0), origin);
        if outcome.is_err() {
            // Protects the pool from copies that are still queued.
            let _ = device.finish_all();
        }
        staging.trim();
        outcome
    }

    /// The first zero on U's diagonal. The vendor's INFO counts only if there is none.
    fn zero_pivot(&self) -> Result<Option<usize>> {
        let mut diagonal =
            MatrixStatistics { largest: 0.0, smallest: f64::INFINITY, zero_column: None };
        let mut own = self.blocks().filter(|([i, j], _)| i == j);
        let measured = own.try_for_each(|([start, _], block)| {
            let statistics = self.stream().statistics(block.diagonal(), self.statistics)?;
            diagonal = diagonal.followed_by(start, statistics);
            Ok(())
        });
        let info = self.grid.agree(measured.and_then(|()| self.info()))?;
        let found = self.grid.least(diagonal.zero_pivot()).or_else(|| self.grid.least(info));
        if found.is_none() {
            let problem = "a pivot is near the end of the type's range";
            self.grid.agree(check_moderate(diagonal, self.share.a, problem))?;
        }
        Ok(found)
    }

    fn info(&self) -> Result<Option<usize>> {
        let mut info = [0i32];
        self.stream().read(self.share.info, &mut info)?;
        let info = usize::try_from(info[0]).map_err(|_| {
            ErrorKind::DeviceFailed.because(format!("cuSOLVERMp gave INFO = {}.", info[0]))
        })?;
        Ok((info > 0).then_some(info))
    }

    /// Solves for these `columns` of B. They travel along the grid's rows to its first column,
    /// which is where the vendor keeps a single block, and back.
    fn solve_strip(&mut self, columns: Range<usize>) -> Result<()> {
        let (grid, SharedSystem { b, b_columns, .. }, strip) =
            (self.grid, self.system, self.strip.view());
        let own = b.block(.., b_columns.held_before(columns.start)..);
        let pairs = |part: Axis| {
            part.runs().map(|run| {
                [own.block(.., run.local), strip.block(.., run.global)].map(View::region)
            })
        };
        let (part, is_first) = (b_columns.part(columns), self.system.columns.turn == 0);
        clear(&self.strip);
        pairs(part).for_each(|[own, shared]| shared.copy_from(own));
        grid.sum_region(Scope::Row, self.strip.bytes());
        grid.agree(if is_first { self.bring(self.share.b, strip) } else { Ok(()) })?;
        let solved =
            self.vendor.solve(self.workspace.region()).and_then(|()| match self.info()? {
                Some(info) => Err(ErrorKind::DeviceFailed.because(format!(
                    "cuSOLVERMp's solve gave INFO = {info}, for factors with no zero pivot."
                ))),
                None => Ok(()),
            });
        clear(&self.strip);
        grid.agree(
            solved.and_then(|()| if is_first { self.send(strip, self.share.b) } else { Ok(()) }),
        )?;
        grid.sum_region(Scope::Row, self.strip.bytes());
        pairs(part).for_each(|[own, shared]| own.copy_from(shared));
        Ok(())
    }
}

fn check_moderate(statistics: MatrixStatistics, a: View, problem: &str) -> Result<()> {
    if statistics.is_moderate(a.element()) {
        return Ok(());
    }
    Err(ErrorKind::Unsupported.because(format!(
        "{problem}, which NVIDIA's LU does not handle. Check and scale A, or set backend=cpu."
    )))
}
