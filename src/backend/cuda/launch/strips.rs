//! Launches the kernels of `strips.cu`.

use super::launcher::{Launcher, launch};
use crate::backend::constants::{
    MAILBOX_BYTES, STRIP_BLOCKS, STRIP_COLUMNS, STRIP_THREADS, TALL_STRIP_ROWS,
};
use crate::backend::cuda::module::{Grid, clear};
use crate::error::Result;
use crate::matrix::{Pivots, Region, View};

/// The blocks of a strip kernel that are sure to run at once on a card.
#[derive(Clone, Copy)]
pub struct StripBlocks(usize);

impl StripBlocks {
    pub fn new(multiprocessors: usize, has_cooperative_launch: bool) -> Self {
        Self(if has_cooperative_launch { multiprocessors.min(STRIP_BLOCKS) } else { 1 })
    }

    /// The rows that each thread must hold for a strip this tall, if its registers can.
    fn rows_per_thread(self, rows: usize) -> Option<usize> {
        [1, TALL_STRIP_ROWS].into_iter().find(|each| rows <= each * STRIP_THREADS * self.0)
    }

    pub fn width(self, rows: usize) -> usize {
        self.rows_per_thread(rows).map_or(1, |each| STRIP_COLUMNS / each)
    }

    /// The launch for a strip this tall, unless the registers cannot hold it.
    fn grid(self, rows: usize, is_packed: bool) -> Option<Grid> {
        // Small blocks do their arithmetic sooner, but each block adds a bid that all must read,
        // and may keep an update from a multiprocessor.
        let owners = rows.div_ceil(self.rows_per_thread(rows)?);
        let least = owners.div_ceil(self.0.min(96)).next_multiple_of(128);
        let threads = if is_packed { STRIP_THREADS } else { least.min(STRIP_THREADS) };
        let blocks = owners.div_ceil(threads);
        Some(Grid { cooperative: blocks > 1, ..Grid::new(blocks, threads) })
    }

    /// How many of `all` the multiprocessors a strip needs beside an update. Small blocks can share one.
    pub fn multiprocessors(self, all: usize, rows: usize, is_packed: bool) -> usize {
        self.grid(rows.max(1), is_packed).map_or(
            0,
            |Grid { blocks: (blocks, _), threads, .. }| {
                blocks.min(all / 2).max(blocks.div_ceil(STRIP_THREADS / threads))
            },
        )
    }
}

impl Launcher<'_> {
    pub fn factor_strip(
        self,
        blocks: StripBlocks,
        strip: View,
        pivots: Pivots,
        workspace: Region,
        is_packed: bool,
    ) -> Result<()> {
        assert!(strip.columns() <= blocks.width(strip.rows()));
        let [m, n, first] =
            [strip.rows(), strip.columns(), pivots.rows().start].map(|size| size as i32);
        let (a, pivots) = (strip.address(), pivots.region().address());
        let Some(grid) = blocks.grid(strip.rows(), is_packed) else {
            let grid = Grid::new(1, STRIP_THREADS);
            // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
            return unsafe { launch!(self, "factor_column", grid, a, m, pivots, first) };
        };
        clear(self.stream, workspace.part(..MAILBOX_BYTES, ..))?;
        let name =
            if strip.rows() <= grid.blocks.0 * grid.threads { "wide_strip" } else { "tall_strip" };
        // SAFETY: as above.
        unsafe {
            launch!(self, name, grid, a, strip.ld(), m, n, pivots, first, workspace.address())
        }
    }
}
