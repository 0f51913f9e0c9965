//! Launches the kernels of `triangular.cu` and `cholesky.cu`.

use num_complex::Complex64;

use super::launcher::{Launcher, launch};
use crate::backend::constants::*;
use crate::backend::cuda::module::Grid;
use crate::error::Result;
use crate::matrix::{Diagonal, Element, Half, Side, Transpose, Triangle, Trsm, View};

/// Each sweep reads the whole triangle.
const MOST_SWEPT_SYSTEMS: usize = 2;

/// `Triangle` in `triangular.cu`.
#[repr(C)]
struct Lower {
    entries: usize,
    row_step: isize,
    column_step: isize,
    step: isize,
    order: i32,
    unit: i32,
    conjugated: i32,
}

/// A solve as one with a lower triangle on the left: X T = B is Tᵀ Xᵀ = Bᵀ. With it come the address
/// of the first system's first unknown, and the step between systems.
fn as_lower(all: Trsm) -> (Lower, usize, usize) {
    let Trsm { side, t: Triangle { a, diagonal, .. }, b, .. } = all;
    let (first, step) = if all.runs_forwards() { (0, 1) } else { (all.order() - 1, -1) };
    let [down, across] = [step, step * a.view.ld() as isize];
    let is_turned = a.is_transposed() != (side == Side::Right);
    let (row_step, column_step) = if is_turned { (across, down) } else { (down, across) };
    let (start, step, system_step) = match side {
        Side::Left => (b.block(first.., ..), step, b.ld()),
        Side::Right => (b.block(.., first..), step * b.ld() as isize, 1),
    };
    let lower = Lower {
        entries: a.view.block(first.., first..).address(),
        row_step,
        column_step,
        step,
        order: all.order() as i32,
        unit: (diagonal == Diagonal::Unit).into(),
        conjugated: (a.transpose == Transpose::Conjugate).into(),
    };
    (lower, start.address(), system_step)
}

impl Launcher<'_> {
    pub fn substitute(self, all: Trsm) -> Result<()> {
        assert!(all.order() <= SUBSTITUTE_ORDER && all.alpha == Complex64::ONE);
        let (lower, b, system_step) = as_lower(all);
        let are_few = all.systems() <= FEW_SYSTEMS
            || all.systems() * self.batch.count <= 2 * FEW_SYSTEMS * self.card.multiprocessors;
        let (name, each) = match all.t.diagonal {
            Diagonal::Any => ("substitute", FEW_SYSTEMS),
            Diagonal::Unit if are_few => ("substitute_few", FEW_SYSTEMS),
            Diagonal::Unit => ("substitute_many", MANY_SYSTEMS),
            Diagonal::Roots if are_few => ("substitute_roots_few", FEW_SYSTEMS),
            Diagonal::Roots => ("substitute_roots_many", MANY_SYSTEMS),
        };
        let grid = Grid::new(all.systems().div_ceil(each), SUBSTITUTE_THREADS);
        // SAFETY: the arguments follow the kernel's signature, and the views are valid on this card.
        unsafe {
            launch!(
                self,
                name,
                grid,
                lower,
                b,
                system_step,
                all.systems() as i32,
                self.batch.stride
            )
        }
    }

    /// Whether a sweep can do a solve, and is quicker than cuBLAS. Its reads are adjacent only
    /// without a transpose.
    pub fn sweeps(all: Trsm) -> bool {
        all.side == Side::Left
            && all.alpha == Complex64::ONE
            && all.systems() <= MOST_SWEPT_SYSTEMS
            && !all.t.a.is_transposed()
    }

    /// Solves each system in turn. Sweeps share their counters, so two must never run at once.
    pub fn sweep(self, all: Trsm) -> Result<()> {
        let band = if all.b.element() == Element::Z { SWEEP_BAND / 2 } else { SWEEP_BAND };
        let grid = Grid::new(all.order().div_ceil(band), SWEEP_THREADS);
        (0..all.systems()).try_for_each(|system| {
            let (lower, b, _) = as_lower(all.with_systems(system..system + 1));
            // SAFETY: as above.
            unsafe { launch!(self, "sweep", grid, lower, b) }
        })
    }

    /// U is the transpose of the L of the transposed matrix, so the upper half only exchanges steps.
    pub fn potrf(self, a: View, half: Half) -> Result<()> {
        assert!(a.rows() == a.columns() && a.rows() <= POTRF_ORDER);
        let (row_step, column_step) = if half == Half::Lower { (1, a.ld()) } else { (a.ld(), 1) };
        let grid = Grid::new(1, POTRF_SIDE * POTRF_SIDE);
        // SAFETY: as above.
        unsafe { launch!(self, "potrf", grid, a.address(), row_step, column_step, a.rows() as i32) }
    }
}
