//! Launches the kernels of `swaps.cu`.

use super::launcher::{Launcher, launch};
use crate::backend::constants::{LONG_ROW_MOVES, SWAP_THREADS};
use crate::backend::cuda::module::Grid;
use crate::error::Result;
use crate::matrix::{Direction, Pivots, Region, View};

/// With fewer columns, tracing a larger batch of swaps takes longer than it saves.
const LEAST_LONG_ROW: usize = 2048;
/// For the kernels that take blocks of any size.
const THREADS: usize = 256;

impl Launcher<'_> {
    pub fn swap_rows(self, a: View, pivots: Pivots, direction: Direction) -> Result<()> {
        let (rows, pivots) = (pivots.rows(), pivots.region().address());
        let (name, each) = match 2 * rows.len() > SWAP_THREADS && a.columns() >= LEAST_LONG_ROW {
            true => ("swap_long_rows", LONG_ROW_MOVES),
            false => ("swap_rows", 1),
        };
        let grid = Grid::new(
            a.columns().div_ceil(8).min(
                self.card
                    .multiprocessors
                    .min((8 * self.card.multiprocessors).div_ceil(self.batch.count)),
            ),
            (2 * rows.len()).div_ceil(each).next_multiple_of(32).min(SWAP_THREADS),
        );
        let [n, first, count] = [a.columns(), rows.start, rows.len()].map(|size| size as i32);
        let backwards = i32::from(direction == Direction::Backwards);
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
        unsafe {
            launch!(
                self,
                name,
                grid,
                a.address(),
                a.ld(),
                n,
                pivots,
                first,
                count,
                backwards,
                self.batch.stride
            )
        }
    }

    pub fn gather_rows(self, to: View, from: View, sources: Option<Region>) -> Result<()> {
        let blocks = (to.rows().div_ceil(THREADS), to.columns().div_ceil(4).min(128));
        let (grid, sources) = (Grid::plane(blocks, THREADS), sources.map_or(0, Region::address));
        let [m, n] = [to.rows(), to.columns()].map(|size| size as i32);
        let [(to, to_ld), (from, from_ld)] = [to, from].map(|view| (view.address(), view.ld()));
        // SAFETY: as above.
        unsafe { launch!(self, "gather_rows", grid, to, to_ld, from, from_ld, m, n, sources) }
    }

    /// Makes the vendor's `pivots`, of a panel with so many `rows`, count from the matrix's first row.
    pub fn offset_pivots(self, pivots: Pivots, rows: usize) -> Result<()> {
        let (own, pivots) = (pivots.rows(), pivots.region().address());
        let grid = Grid::new(own.len().div_ceil(THREADS), THREADS);
        let [count, rows, first] = [own.len(), rows, own.start].map(|size| size as i32);
        // SAFETY: as above.
        unsafe { launch!(self, "offset_pivots", grid, pivots, count, rows, first) }
    }
}
