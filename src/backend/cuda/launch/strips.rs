//! Launches the kernels of `strips.cu`.

use super::launcher::{Launcher, launch};
use crate::backend::Batch;
use crate::backend::constants::*;
use crate::backend::cuda::module::{Grid, Meeting, clear};
use crate::error::Result;
use crate::matrix::{Pivots, Region, View, pieces};

/// The same as in `strips.cu`.
#[repr(C)]
struct Arguments {
    a: usize,
    ld: usize,
    pivots: usize,
    stride: usize,
    m: i32,
    width: i32,
    first_row: i32,
}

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
        let least = owners.div_ceil(self.0.min(96)).next_multiple_of(LEAST_STRIP_THREADS);
        let threads = if is_packed { STRIP_THREADS } else { least.min(STRIP_THREADS) };
        let blocks = owners.div_ceil(threads);
        Some(match blocks {
            1 => Grid::new(1, threads.min(owners.next_multiple_of(32))),
            _ => Grid { meeting: Meeting::Cooperative, ..Grid::new(blocks, threads) },
        })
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
        let [m, width, first_row] =
            [strip.rows(), strip.columns(), pivots.rows().start].map(|size| size as i32);
        let (Batch { count, stride }, is_packed) = (self.batch, is_packed || self.batch.count > 1);
        let (a, pivots) = (strip.address(), pivots.region().address());
        let given = Arguments { a, ld: strip.ld(), pivots, stride, m, width, first_row };
        let with_messenger = |grid: Grid| Grid { threads: grid.threads + 32, ..grid };
        if let Some(grid) = self.cluster(strip, is_packed) {
            let (name, grid) = match grid.threads {
                ..=SHORT_STRIP_ROWS => ("short_cluster", with_messenger(grid)),
                _ => ("wide_cluster", grid),
            };
            // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
            return unsafe { launch!(self, name, grid, given) };
        }
        let grid = blocks.grid(strip.rows(), is_packed);
        // Systems that share a cooperative launch must all fit on the card.
        let together =
            grid.map_or(1, |grid| if grid.blocks.0 > 1 { blocks.0 / grid.blocks.0 } else { count });
        pieces(0..count, together).try_for_each(|systems| {
            let some = Self { batch: Batch { count: systems.len(), stride }, ..self };
            let shift = systems.start * stride;
            let (a, pivots, mailbox) = (a + shift, pivots + shift, workspace.shifted(shift));
            let Some(grid) = grid else {
                let grid = Grid::new(1, STRIP_THREADS);
                // SAFETY: as above.
                return unsafe { launch!(some, "factor_column", grid, a, m, pivots, first_row) };
            };
            clear(self.stream, mailbox.part(..grid.blocks.0 * BLOCK_MAIL_BYTES, ..), some.batch)?;
            let (name, grid) = match grid.threads {
                threads if strip.rows() > grid.blocks.0 * threads => ("tall_strip", grid),
                ..=SHORT_STRIP_ROWS => ("short_strip", with_messenger(grid)),
                _ => ("wide_strip", grid),
            };
            // SAFETY: as above.
            unsafe {
                launch!(some, name, grid, Arguments { a, pivots, ..given }, mailbox.address())
            }
        })
    }

    /// The launch of a `strip` as one cluster, if the card has one so large.
    fn cluster(self, strip: View, is_packed: bool) -> Option<Grid> {
        let (rows, least) =
            (strip.rows(), if is_packed { STRIP_THREADS } else { LEAST_STRIP_THREADS });
        let blocks = rows.div_ceil(least).min(self.module.cluster_blocks);
        // In single precision, more blocks that meet in global memory are quicker than wide ones.
        let widest = if strip.element().is_single() && self.batch.count == 1 {
            SHORT_STRIP_ROWS
        } else {
            STRIP_THREADS
        };
        (rows <= self.module.cluster_blocks * widest).then(|| Grid {
            meeting: Meeting::Cluster,
            ..Grid::new(blocks, rows.div_ceil(blocks).next_multiple_of(32))
        })
    }
}
