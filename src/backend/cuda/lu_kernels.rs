//! Launches the kernels of `kernels/lu.cu`. The constants here repeat theirs.

use cudarc::driver::sys::CUstream;

use super::module::{Grid, Module, arguments, clear, ptx};
use crate::backend::Op;
use crate::error::Result;
use crate::matrix::{Direction, Element, Factor, Pivots, Region, Transpose, Triangle, View};

const STRIP_THREADS: usize = 512;
const STRIP_BLOCKS: usize = 160;
const STRIP_COLUMNS: usize = 128;
const TALL_STRIP_ROWS: usize = 4;
/// With fewer rows, a strip takes longer than the update beside it, and so should have the room.
const PACKED_FROM: usize = 9600;
/// With fewer columns, tracing a larger batch of swaps takes longer than it saves.
const LEAST_LONG_ROW: usize = 2048;
/// A strip's blocks exchange two bids of 16 bytes and two rows of 512 each.
const BID_BYTES: usize = 2 * 16;
pub const MAILBOX_BYTES: usize = STRIP_BLOCKS * (BID_BYTES + 2 * 512);

/// What launches need to know of a card.
#[derive(Clone, Copy)]
pub struct DeviceProperties {
    pub multiprocessors: usize,
    pub cooperative: bool,
}

impl DeviceProperties {
    /// The blocks of a strip kernel that are sure to run at once.
    fn strip_blocks(self) -> usize {
        if self.cooperative { self.multiprocessors.min(STRIP_BLOCKS) } else { 1 }
    }

    /// The rows that each thread must hold for a strip this tall, if its registers can.
    fn rows_per_thread(self, rows: usize) -> Option<usize> {
        [1, TALL_STRIP_ROWS]
            .into_iter()
            .find(|each| rows <= each * STRIP_THREADS * self.strip_blocks())
    }

    pub fn strip_width(self, rows: usize) -> usize {
        self.rows_per_thread(rows).map_or(1, |each| STRIP_COLUMNS / each)
    }

    /// The launch for a strip this tall, unless the registers cannot hold it.
    fn strip_grid(self, rows: usize, is_beside_update: bool) -> Option<Grid> {
        // Small blocks do their arithmetic sooner, but each block adds a bid that all must read,
        // and may keep an update from a multiprocessor.
        let owners = rows.div_ceil(self.rows_per_thread(rows)?);
        let least = owners.div_ceil(self.strip_blocks().min(96)).next_multiple_of(128);
        let is_packed = is_beside_update && rows >= PACKED_FROM;
        let threads = if is_packed { STRIP_THREADS } else { least.min(STRIP_THREADS) };
        let blocks = owners.div_ceil(threads);
        Some(Grid { cooperative: blocks > 1, ..Grid::new(blocks, threads) })
    }

    /// What a strip this tall needs beside an update. Small blocks can share one.
    pub fn strip_multiprocessors(self, rows: usize) -> usize {
        self.strip_grid(rows, true).map_or(0, |Grid { blocks: (blocks, _), threads, .. }| {
            blocks.min(self.multiprocessors / 2).max(blocks.div_ceil(STRIP_THREADS / threads))
        })
    }
}

/// `Triangle` in `substitute.cuh`.
#[repr(C)]
struct Lower {
    entries: usize,
    row_step: isize,
    column_step: isize,
    step: i32,
    order: i32,
    unit: i32,
    conjugated: i32,
}

/// A `triangle` read as a lower one, and the row of `b` that holds its first unknown.
fn as_lower(triangle: Triangle, b: View) -> (Lower, View) {
    let Triangle { block, factor, transpose } = triangle;
    let (first, step) = if triangle.runs_forwards() { (0, 1) } else { (block.rows() - 1, -1) };
    let [down, across] = [step, step * block.ld() as isize];
    let (row_step, column_step) =
        if transpose == Transpose::No { (down, across) } else { (across, down) };
    let lower = Lower {
        entries: block.block(first.., first..).address(),
        row_step,
        column_step,
        step: step as i32,
        order: block.rows() as i32,
        unit: (factor == Factor::L).into(),
        conjugated: (transpose == Transpose::Conjugate).into(),
    };
    (lower, b.block(first.., ..))
}

/// The kernels for one element type.
pub struct LuKernels {
    pub(super) module: Module,
    pub(super) chip: DeviceProperties,
}

impl LuKernels {
    /// From Ampere on, one instruction finds the largest of a warp's numbers.
    pub fn load(element: Element, chip: DeviceProperties, has_ampere: bool) -> Result<Self> {
        let text = [
            [ptx!("lu_s"), ptx!("lu_d"), ptx!("lu_c"), ptx!("lu_z")],
            [ptx!("lu_s_ampere"), ptx!("lu_d_ampere"), ptx!("lu_c_ampere"), ptx!("lu_z_ampere")],
        ][usize::from(has_ampere)][element as usize];
        let names = [
            c"wide_strip",
            c"tall_strip",
            c"factor_column",
            c"swap_rows",
            c"swap_long_rows",
            c"offset_pivots",
            c"gather_rows",
            c"substitute",
            c"substitute_few",
            c"substitute_many",
            c"sweep",
            c"survey",
            c"transpose",
            c"convert",
            c"residual",
            c"adjust",
            c"measure",
        ];
        Ok(Self { module: Module::load(text, &names)?, chip })
    }

    pub fn factor_strip(
        &self,
        stream: CUstream,
        strip: View,
        pivots: Pivots,
        workspace: Region,
        is_beside_update: bool,
    ) -> Result<()> {
        assert!(strip.columns() <= self.chip.strip_width(strip.rows()));
        let (a, m, first, pivots) = (
            strip.address(),
            strip.rows() as i32,
            pivots.rows().start as i32,
            pivots.region().address(),
        );
        let Some(grid) = self.chip.strip_grid(strip.rows(), is_beside_update) else {
            // SAFETY: here and in each launch below, the arguments follow the kernel's signature,
            // and the views are valid on this card.
            return unsafe {
                self.module.kernel(c"factor_column").launch(
                    stream,
                    Grid::new(1, STRIP_THREADS),
                    arguments![a, m, pivots, first],
                )
            };
        };
        clear(stream, workspace.part(..MAILBOX_BYTES, ..))?;
        let kernel = self.module.kernel(if strip.rows() <= grid.blocks.0 * grid.threads {
            c"wide_strip"
        } else {
            c"tall_strip"
        });
        // SAFETY: as above.
        unsafe {
            kernel.launch(
                stream,
                grid,
                arguments![
                    a,
                    strip.ld(),
                    m,
                    strip.columns() as i32,
                    pivots,
                    first,
                    workspace.address()
                ],
            )
        }
    }

    pub fn swap_rows(
        &self,
        stream: CUstream,
        a: View,
        pivots: Pivots,
        direction: Direction,
    ) -> Result<()> {
        let rows = pivots.rows();
        let (name, each) = match rows.len() > 256 && a.columns() >= LEAST_LONG_ROW {
            true => (c"swap_long_rows", 4),
            false => (c"swap_rows", 1),
        };
        let grid = Grid::new(
            a.columns().div_ceil(8).min(self.chip.multiprocessors),
            (2 * rows.len()).div_ceil(each).next_multiple_of(32).min(512),
        );
        let backwards = i32::from(direction == Direction::Backwards);
        // SAFETY: as in `factor_strip`.
        unsafe {
            self.module.kernel(name).launch(
                stream,
                grid,
                arguments![
                    a.address(),
                    a.ld(),
                    a.columns() as i32,
                    pivots.region().address(),
                    rows.start as i32,
                    rows.len() as i32,
                    backwards
                ],
            )
        }
    }

    pub fn gather_rows(
        &self,
        stream: CUstream,
        to: View,
        from: View,
        sources: Option<Region>,
    ) -> Result<()> {
        let grid = Grid {
            blocks: (to.rows().div_ceil(256), to.columns().div_ceil(4).min(128)),
            ..Grid::new(1, 256)
        };
        // SAFETY: as in `factor_strip`.
        unsafe {
            self.module.kernel(c"gather_rows").launch(
                stream,
                grid,
                arguments![
                    to.address(),
                    to.ld(),
                    from.address(),
                    from.ld(),
                    to.rows() as i32,
                    to.columns() as i32,
                    sources.map_or(0, Region::address)
                ],
            )
        }
    }

    pub fn offset_pivots(&self, stream: CUstream, pivots: Pivots, panel_rows: usize) -> Result<()> {
        let rows = pivots.rows();
        let grid = Grid::new(rows.len().div_ceil(256), 256);
        // SAFETY: as in `factor_strip`.
        unsafe {
            self.module.kernel(c"offset_pivots").launch(
                stream,
                grid,
                arguments![
                    pivots.region().address(),
                    rows.len() as i32,
                    panel_rows as i32,
                    rows.start as i32
                ],
            )
        }
    }

    pub fn substitute(&self, stream: CUstream, triangle: Triangle, b: View) -> Result<()> {
        assert!(b.rows() <= Op::SUBSTITUTE_ORDER);
        let (lower, first) = as_lower(triangle, b);
        let (name, each) = match triangle.factor {
            Factor::U => (c"substitute", 8),
            Factor::L if b.columns() <= 16 * self.chip.multiprocessors => (c"substitute_few", 8),
            Factor::L => (c"substitute_many", 32),
        };
        // SAFETY: as in `factor_strip`.
        unsafe {
            self.module.kernel(name).launch(
                stream,
                Grid::new(b.columns().div_ceil(each), 256),
                arguments![lower, first.address(), b.ld(), b.columns() as i32],
            )
        }
    }

    /// Solves for each column in turn. Sweeps share their counters, so two must never run at once.
    pub fn sweep(&self, stream: CUstream, triangle: Triangle, b: View) -> Result<()> {
        let (lower, first) = as_lower(triangle, b);
        let grid =
            Grid::new(b.rows().div_ceil(if b.element() == Element::Z { 32 } else { 64 }), 256);
        (0..b.columns()).try_for_each(|j| {
            let column = first.block(.., j..).address();
            // SAFETY: as in `factor_strip`.
            unsafe { self.module.kernel(c"sweep").launch(stream, grid, arguments![lower, column]) }
        })
    }

    pub fn survey(&self, stream: CUstream, a: View, result: Region) -> Result<()> {
        clear(stream, result)?;
        let grid = Grid::new(
            a.columns().min(4 * self.chip.multiprocessors),
            a.rows().next_multiple_of(32).min(512),
        );
        // SAFETY: as in `factor_strip`.
        unsafe {
            self.module.kernel(c"survey").launch(
                stream,
                grid,
                arguments![
                    a.address(),
                    a.ld(),
                    a.rows() as i32,
                    a.columns() as i32,
                    result.address()
                ],
            )
        }
    }
}
