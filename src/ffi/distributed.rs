//! What `gpu_solve_mpi.f90` and `gpu_solve_mpi.h` call.

use std::ffi::{c_int, c_void};

use super::boundary::call;
use super::sections::{Section, element};
use super::{messages, solves, state};
use crate::error::{Result, bad_argument};
use crate::matrix::{Shape, View};
use crate::os::exit;
use crate::report::Report;
use crate::solver::distributed::{Described, Filled, Scalapack};
use crate::solver::{Argument, Solver, dimension, matrix_argument};

/// The first row and column, counted from 1; the rows and columns; the block and its leading
/// dimension; and the caller's pointer.
type Fill = unsafe extern "C" fn(i64, i64, i64, i64, usize, i64, *mut c_void);

fn run(routine: String, solve: impl FnOnce(&Solver) -> Result<Report>) -> c_int {
    call(&routine, || {
        messages::set_report("");
        let solver = state::solver();
        let report = solve(&solver)?;
        solves::record(&solver, routine.clone(), &report);
        report.check_pivots().map(drop)
    })
}

/// # Safety
/// `fill` must do what [`Fill`] says, given `user`.
unsafe fn caller(fill: Fill, user: *mut c_void) -> impl Fn([usize; 2], View) {
    move |[i, j], block| {
        let [i, j, rows, columns, ld] =
            [i + 1, j + 1, block.rows(), block.columns(), block.ld()].map(|size| size as i64);
        // The caller may stop the program in there, from any of its threads.
        // SAFETY: the block is valid host memory, and the rest is passed on to the caller.
        exit::allowed(|| unsafe { fill(i, j, rows, columns, block.address(), ld, user) })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_distributed(
    letter: &u8,
    scalapack: &Scalapack,
    n: i64,
    nrhs: i64,
    fill: Option<Fill>,
    user: *mut c_void,
    b: usize,
    ldb: i64,
) -> c_int {
    run(format!("{}distributed", char::from(*letter)), |solver| {
        // SAFETY: here and below, the header passes on its caller's promises.
        let fill = fill.map(|fill| unsafe { caller(fill, user) });
        let check = || {
            let shape =
                Shape::new(element(letter), dimension(2, "n", n)?, dimension(3, "nrhs", nrhs)?);
            let fill = fill.as_ref().ok_or_else(|| bad_argument(4, "fill", "is a null pointer"))?;
            // SAFETY: as above.
            let b = unsafe { matrix_argument(6, "b", Argument(b, ldb), shape) }?;
            Ok(Filled { fill, b, positions: [2, 3, 6] })
        };
        solver.distributed(scalapack, check)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_distributed_section(
    letter: &u8,
    scalapack: &Scalapack,
    n: i64,
    fill: Fill,
    user: *mut c_void,
    b: &Section,
) -> c_int {
    run(format!("{}distributed", char::from(*letter)), |solver| {
        // SAFETY: the module passes its own function, and describes its caller's array.
        let (fill, b) = unsafe { (caller(fill, user), b.matrix(4, "b", element(letter))) };
        let check = || {
            let (n, b) = (dimension(2, "n", n)?, b?);
            if b.rows() != n {
                return Err(bad_argument(
                    4,
                    "b",
                    format!("has {} rows, and n is {n}. Pass all of B on every rank", b.rows()),
                ));
            }
            Ok(Filled { fill: &fill, b, positions: [2, 4, 4] })
        };
        solver.distributed(scalapack, check)
    })
}

/// `sizes` are `n`, `nrhs`, `ia`, `ja`, `ib` and `jb`.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_pgesv(
    letter: &u8,
    scalapack: &Scalapack,
    sizes: &[i64; 6],
    a: usize,
    desca: Option<&[i32; 9]>,
    ipiv: usize,
    b: usize,
    descb: Option<&[i32; 9]>,
) -> c_int {
    let [n, nrhs, ia, ja, ib, jb] = *sizes;
    let matrices = [Described(a, [ia, ja], desca.copied()), Described(b, [ib, jb], descb.copied())];
    // SAFETY: the caller has promised what p?gesv asks.
    run(format!("p{}gesv", char::from(*letter)), |solver| unsafe {
        solver.described(scalapack, element(letter), [n, nrhs], matrices, ipiv)
    })
}
