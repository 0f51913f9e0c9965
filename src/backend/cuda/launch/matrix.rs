//! Launches the kernels of `matrix.cu` and `residual.cu`.

use num_complex::Complex64;

use super::launcher::{Launcher, launch};
use crate::backend::constants::*;
use crate::backend::cuda::module::{Grid, clear};
use crate::error::Result;
use crate::matrix::{Adjustment, Half, Norm, Region, View};

impl Launcher<'_> {
    pub fn statistics(self, a: View, result: Region) -> Result<()> {
        clear(self.stream, result, self.batch)?;
        let blocks = a.columns().min((4 * self.card.multiprocessors).div_ceil(self.batch.count));
        let grid = Grid::new(blocks, a.rows().next_multiple_of(32).min(512));
        let [rows, columns] = [a.rows(), a.columns()].map(|size| size as i32);
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
        unsafe {
            launch!(
                self,
                "statistics",
                grid,
                a.address(),
                a.ld(),
                rows,
                columns,
                result.address(),
                self.batch.stride
            )
        }
    }

    pub fn transpose(self, to: View, from: View, conjugated: bool) -> Result<()> {
        let (rows, columns, conjugated) = (from.rows(), from.columns(), i32::from(conjugated));
        let tiles = rows.div_ceil(32) * columns.div_ceil(32);
        let grid = Grid::new(tiles.min(32 * self.card.multiprocessors), MATRIX_THREADS);
        let [(to, to_ld), (from, from_ld)] = [to, from].map(|view| (view.address(), view.ld()));
        // SAFETY: as above.
        unsafe {
            launch!(self, "transpose", grid, to, to_ld, from, from_ld, rows, columns, conjugated)
        }
    }

    pub fn convert(self, to: View, from: View) -> Result<()> {
        let (widens, parts) = (from.element().is_single(), from.element().parts());
        let (rows, columns) = (to.rows() * parts, to.columns());
        let grid = Grid::plane((rows.div_ceil(MATRIX_THREADS), columns.min(256)), MATRIX_THREADS);
        let views = if widens { [from, to] } else { [to, from] };
        let [(narrow, narrow_ld), (wide, wide_ld)] =
            views.map(|view| (view.address(), view.ld() * parts));
        let widens = i32::from(widens);
        // SAFETY: as above.
        unsafe {
            launch!(self, "convert", grid, narrow, narrow_ld, wide, wide_ld, rows, columns, widens)
        }
    }

    pub fn adjust(self, a: View, how: Adjustment) -> Result<()> {
        let Complex64 { re, im } = match how {
            Adjustment::Scale(factor) => factor,
            Adjustment::ScaleUpper(factor) => factor.into(),
            _ => Complex64::ONE,
        };
        let how = match how {
            Adjustment::Zero => ADJUST_ZERO,
            Adjustment::Identity => ADJUST_IDENTITY,
            Adjustment::Keep(Half::Upper) => ADJUST_KEEP_UPPER,
            Adjustment::Keep(Half::Lower) => ADJUST_KEEP_LOWER,
            Adjustment::Real => ADJUST_REAL,
            Adjustment::Scale(_) => ADJUST_SCALE,
            Adjustment::ScaleUpper(_) => ADJUST_SCALE_UPPER,
            Adjustment::UnitLower => ADJUST_UNIT_LOWER,
        };
        let (rows, columns) = (a.rows(), a.columns());
        let grid = Grid::plane((rows.div_ceil(MATRIX_THREADS), columns.min(1024)), MATRIX_THREADS);
        // SAFETY: as above.
        unsafe { launch!(self, "adjust", grid, a.address(), a.ld(), rows, columns, how, re, im) }
    }

    pub fn copy_half(self, to: View, from: View, half: Half) -> Result<()> {
        let (order, is_upper) = (to.rows(), i32::from(half == Half::Upper));
        let grid = Grid::plane((order.div_ceil(MATRIX_THREADS), order.min(1024)), MATRIX_THREADS);
        let [(to, to_ld), (from, from_ld)] = [to, from].map(|view| (view.address(), view.ld()));
        // SAFETY: as above.
        unsafe { launch!(self, "copy_half", grid, to, to_ld, from, from_ld, order, is_upper) }
    }

    pub fn add(self, to: View, from: View) -> Result<()> {
        let (rows, columns) = (to.rows(), to.columns());
        let grid = Grid::plane((rows.div_ceil(MATRIX_THREADS), columns.min(1024)), MATRIX_THREADS);
        let [(to, to_ld), (from, from_ld)] = [to, from].map(|view| (view.address(), view.ld()));
        // SAFETY: as above.
        unsafe { launch!(self, "add", grid, to, to_ld, from, from_ld, rows, columns) }
    }

    pub fn measure(self, a: View, norm: Norm, sizes: Region) -> Result<()> {
        let (rows, columns) = (a.rows(), a.columns());
        let (norm, threads) = match norm {
            Norm::Largest => (NORM_LARGEST, 32 * columns),
            Norm::One => (NORM_ONE, 32 * columns),
            Norm::Infinity => (NORM_INFINITY, rows * (MATRIX_THREADS / 32)),
            Norm::Frobenius => (NORM_FROBENIUS, 32 * columns),
        };
        let grid = Grid::new(threads.div_ceil(MATRIX_THREADS), MATRIX_THREADS);
        // SAFETY: as above.
        unsafe {
            launch!(
                self,
                "measure",
                grid,
                a.address(),
                a.ld(),
                rows,
                columns,
                norm,
                sizes.address()
            )
        }
    }

    pub fn residual(self, views @ [r, _, x, _]: [View; 4]) -> Result<()> {
        let blocks = (r.rows().div_ceil(32), r.columns().div_ceil(RESIDUAL_COLUMNS).min(1024));
        let grid = Grid::plane(blocks, RESIDUAL_THREADS);
        let [m, k, n] = [r.rows(), x.rows(), r.columns()].map(|size| size as i32);
        let [r, a, x, s] = views.map(|view| (view.address(), view.ld()));
        // SAFETY: as above.
        unsafe { launch!(self, "residual", grid, r.0, r.1, a.0, a.1, x.0, x.1, s.0, s.1, m, k, n) }
    }
}
