//! What this library needs of `libgpu_solve` beyond the routines. `src/ffi/lapack.rs` is the other side.

use std::ffi::c_int;

use gpu_solve_loader::LazyEngine;

pub struct Functions {
    pub policy: extern "C" fn() -> Policy,
    stand_in: extern "C" fn(c_int),
}

// SAFETY: the signatures are libgpu_solve's own.
pub static ENGINE: LazyEngine<Functions> = LazyEngine::new(|library| unsafe {
    Ok(Functions {
        policy: *library.get("gpu_solve_private_lapack_policy")?,
        stand_in: *library.get("gpu_solve_private_stand_in")?,
    })
});

impl Functions {
    /// Makes a `call` in LAPACK's place. If the program `has_lapack`, work that would start on the
    /// CPU is refused, with the arrays untouched.
    pub fn standing_in(&self, has_lapack: bool, call: impl FnOnce() -> c_int) -> c_int {
        (self.stand_in)(if has_lapack { 2 } else { 1 });
        let status = call();
        (self.stand_in)(0);
        status
    }
}

/// What the options mean here.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Policy(u8);

impl Policy {
    /// Whether `backend` is anything but `auto`.
    pub fn takes_every_size(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether `log` asks for a summary.
    pub fn counts(self) -> bool {
        self.0 & 2 != 0
    }
}
