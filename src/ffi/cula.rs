//! What `libgpu_solve_cula` needs beyond the Fortran entry points.

use std::ffi::c_int;

use super::arguments::{Reference, integer, natural};
use super::boundary::call;
use super::{solves, state};
use crate::error::bad_argument;
use crate::matrix::{Arithmetic, Element, with_type};
use crate::solver::{Argument, Product};

/// Makes a card the calling thread's current one, as `cudaSetDevice` does. No option changes.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_make_current(device: c_int) -> c_int {
    call("culaSelectDevice", || {
        let (index, solver) = (natural(1, "dev", device)?, state::solver());
        let count = solver.device_count()?;
        if count > 0 && index >= count {
            let problem = format!("is {index}, and must be below {count}, the number of GPUs");
            return Err(bad_argument(1, "dev", problem));
        }
        solver.platform().make_current(solver.card(index)?.index)
    })
}

/// Whether `address` is in device, managed or pinned memory. It is not read.
#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_is_gpu_memory(address: usize) -> bool {
    let mut is_found = false;
    call("locate", || {
        is_found = state::solver().platform().locate(address).is_some();
        Ok(())
    });
    is_found
}

/// Exports gemm in the form of the other private entry points: BLAS's arguments, by reference,
/// after the bytes in an integer.
macro_rules! gemm {
    ($($element:ident $name:literal),*) => {$(const _: () = {
        #[unsafe(export_name = concat!("gpu_solve_private_", $name))]
        unsafe extern "C" fn entry(
            width: usize, transa: Reference, transb: Reference,
            m: Reference, n: Reference, k: Reference,
            alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference,
            beta: Reference, c: Reference, ldc: Reference,
        ) -> c_int {
            let element = Element::$element;
            // SAFETY: the caller passes valid references, and all but the matrices are on the host.
            call($name, || solves::run(unsafe {
                Product::gemm(
                    element,
                    [transa, transb].map(|letter| letter.cast::<u8>().read()),
                    [m, n, k].map(|size| integer(size, width)),
                    [alpha, beta].map(|at| with_type!(element, T => at.cast::<T>().read_unaligned().widen())),
                    [(a, lda), (b, ldb), (c, ldc)].map(|(at, ld)| Argument(at as usize, integer(ld, width))),
                )
            }))
        }
    };)*};
}
gemm!(S "sgemm", D "dgemm", C "cgemm", Z "zgemm");
