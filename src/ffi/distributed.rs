//! What `gpu_solve_mpi.f90` and `gpu_solve_mpi.h` call.

use std::ffi::{c_int, c_void};

use super::boundary::call;
use super::run::record;
use super::sections::{Section, element};
use super::{messages, state};
use crate::error::{Result, bad_argument};
use crate::matrix::View;
use crate::mpi::{Described, Filled, Scalapack};
use crate::os::exit;
use crate::report::Report;
use crate::runtime::{Argument, RawMatrix, Runtime};

/// The first row and column, counted from 1; the rows and columns; the block and its leading
/// dimension; and the caller's pointer.
type Fill = unsafe extern "C" fn(i64, i64, i64, i64, usize, i64, *mut c_void);

fn run(routine: String, solve: impl FnOnce(&Runtime) -> Result<Report>) -> c_int {
    call(&routine, || {
        messages::set_report("");
        let solver = state::solver();
        let report = solve(&solver.runtime)?;
        record(&solver, &report);
        report.checked().map(drop)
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
    run(format!("{}distributed", char::from(*letter)), |runtime| {
        // SAFETY: here and below, the header passes on its caller's promises.
        let fill = fill.map(|fill| unsafe { caller(fill, user) });
        let check = || {
            let (n, nrhs) = (
                Argument::new(2, "n", n).dimension()?,
                Argument::new(3, "nrhs", nrhs).dimension()?,
            );
            let fill = fill.as_ref().ok_or_else(|| bad_argument(4, "fill", "is a null pointer"))?;
            // SAFETY: as above.
            let b = Argument::new(6, "b", unsafe { RawMatrix::new(b, ldb) });
            let b = b.matrix(element(letter), n, nrhs)?.value;
            Ok(Filled { fill, b, positions: [2, 3, 6] })
        };
        runtime.distributed(scalapack, check)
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
    run(format!("{}distributed", char::from(*letter)), |runtime| {
        // SAFETY: the module passes its own function, and describes its caller's array.
        let (fill, b) = unsafe { (caller(fill, user), b.matrix(4, "b", element(letter))) };
        let check = || {
            let (n, b) = (Argument::new(2, "n", n).dimension()?, b?);
            if b.rows() != n {
                let problem =
                    format!("has {} rows, and n is {n}. Pass all of B on every rank", b.rows());
                return Err(b.refusal(problem));
            }
            Ok(Filled { fill: &fill, b: b.value, positions: [2, 4, 4] })
        };
        runtime.distributed(scalapack, check)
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
    run(format!("p{}gesv", char::from(*letter)), |runtime| unsafe {
        runtime.described(scalapack, element(letter), [n, nrhs], matrices, ipiv)
    })
}
