//! What `libgpu_solve_cula` needs beyond the Fortran entry points.

use std::ffi::c_int;

use super::arguments::natural;
use super::boundary::call;
use super::state;
use crate::error::bad_argument;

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
