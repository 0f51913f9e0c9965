//! Launches the kernels of `kernels/matrix.cuh` and `residual.cuh`. The constants here repeat theirs.

use cudarc::driver::sys::CUstream;

use super::lu_kernels::LuKernels;
use super::module::{Grid, arguments};
use crate::error::Result;
use crate::matrix::{Adjustment, Half, Norm, Region, View};

const THREADS: usize = 256;

impl LuKernels {
    pub fn transpose(
        &self,
        stream: CUstream,
        to: View,
        from: View,
        conjugated: bool,
    ) -> Result<()> {
        let tiles = from.rows().div_ceil(32) * from.columns().div_ceil(32);
        let grid = Grid::new(tiles.min(32 * self.chip.multiprocessors), THREADS);
        // SAFETY: here and below, the arguments follow the kernel's signature, and the views are
        // valid on this card.
        unsafe {
            self.module.kernel(c"transpose").launch(
                stream,
                grid,
                arguments![
                    to.address(),
                    to.ld(),
                    from.address(),
                    from.ld(),
                    from.rows(),
                    from.columns(),
                    i32::from(conjugated)
                ],
            )
        }
    }

    pub fn convert(&self, stream: CUstream, to: View, from: View) -> Result<()> {
        let (widens, parts) = (from.element().is_single(), from.element().parts());
        let ([narrow, wide], rows) =
            (if widens { [from, to] } else { [to, from] }, to.rows() * parts);
        let blocks = (rows.div_ceil(THREADS), to.columns().min(256));
        // SAFETY: as above.
        unsafe {
            self.module.kernel(c"convert").launch(
                stream,
                Grid { blocks, ..Grid::new(1, THREADS) },
                arguments![
                    narrow.address(),
                    narrow.ld() * parts,
                    wide.address(),
                    wide.ld() * parts,
                    rows,
                    to.columns(),
                    i32::from(widens)
                ],
            )
        }
    }

    pub fn residual(&self, stream: CUstream, [r, a, x, sizes]: [View; 4]) -> Result<()> {
        let blocks = (r.rows().div_ceil(32), r.columns().div_ceil(4).min(1024));
        let [rows, terms, columns] = [r.rows(), x.rows(), r.columns()].map(|size| size as i32);
        // SAFETY: as above.
        unsafe {
            self.module.kernel(c"residual").launch(
                stream,
                Grid { blocks, ..Grid::new(1, THREADS) },
                arguments![
                    r.address(),
                    r.ld(),
                    a.address(),
                    a.ld(),
                    x.address(),
                    x.ld(),
                    sizes.address(),
                    sizes.ld(),
                    rows,
                    terms,
                    columns
                ],
            )
        }
    }

    pub fn adjust(&self, stream: CUstream, a: View, how: Adjustment) -> Result<()> {
        let (how, factor): (i32, f64) = match how {
            Adjustment::Zero => (0, 0.0),
            Adjustment::Identity => (1, 0.0),
            Adjustment::Keep(Half::Upper) => (2, 0.0),
            Adjustment::Keep(Half::Lower) => (3, 0.0),
            Adjustment::Scale(factor) => (4, factor),
        };
        let blocks = (a.rows().div_ceil(THREADS), a.columns().min(1024));
        // SAFETY: as above.
        unsafe {
            self.module.kernel(c"adjust").launch(
                stream,
                Grid { blocks, ..Grid::new(1, THREADS) },
                arguments![a.address(), a.ld(), a.rows(), a.columns(), how, factor],
            )
        }
    }

    pub fn measure(&self, stream: CUstream, a: View, norm: Norm, sizes: Region) -> Result<()> {
        let threads =
            if norm == Norm::Infinity { a.rows() * (THREADS / 32) } else { 32 * a.columns() };
        // SAFETY: as above.
        unsafe {
            self.module.kernel(c"measure").launch(
                stream,
                Grid::new(threads.div_ceil(THREADS), THREADS),
                arguments![
                    a.address(),
                    a.ld(),
                    a.rows(),
                    a.columns(),
                    norm as i32,
                    sizes.address()
                ],
            )
        }
    }
}
