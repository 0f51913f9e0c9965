//! What this library needs of `libgpu_solve` beyond the routines. `lapack.rs` and `summary.rs` in
//! `src/ffi` are the other side.

use std::cell::Cell;
use std::ffi::c_int;
use std::sync::atomic::{AtomicU8, Ordering};

use gpu_solve_loader::LazyEngine;

pub struct Functions {
    policy: &'static AtomicU8,
    stand_in: extern "C" fn(c_int),
    row: unsafe extern "C" fn(*const u8, usize) -> usize,
    begin: extern "C" fn(usize, bool, bool) -> Begun,
    end: extern "C" fn(),
    /// Marks a call of the program's own routine that is not counted.
    pub enter: extern "C" fn() -> Begun,
    /// Whether this thread is inside a call that was counted or marked.
    pub is_inside: extern "C" fn() -> bool,
}

/// What is to be done when a call that was passed on has ended.
#[repr(C)]
pub struct Begun {
    /// This thread's mark of one that is under way, which must be cleared. It is null if an outer one still is.
    outer: *const Cell<usize>,
    /// Whether `end` must be called.
    is_timed: bool,
}

// SAFETY: the signatures are libgpu_solve's own.
pub static ENGINE: LazyEngine<Functions> = LazyEngine::new(|library| unsafe {
    Ok(Functions {
        policy: library
            .get::<extern "C" fn() -> &'static AtomicU8>("gpu_solve_private_lapack_policy")?(
        ),
        stand_in: *library.get("gpu_solve_private_stand_in")?,
        row: *library.get("gpu_solve_private_row")?,
        begin: *library.get("gpu_solve_private_begin")?,
        end: *library.get("gpu_solve_private_end")?,
        enter: *library.get("gpu_solve_private_enter")?,
        is_inside: *library.get("gpu_solve_private_is_inside")?,
    })
});

impl Functions {
    #[inline]
    pub fn policy(&self) -> Policy {
        Policy(self.policy.load(Ordering::Relaxed))
    }

    /// Counts a call of the program's own routine in this `row`, just before it is made.
    #[inline]
    pub fn begin(&self, row: usize, is_small: bool, is_ours: bool) -> Begun {
        (self.begin)(row, is_small, is_ours)
    }

    #[inline]
    pub fn end(&self, begun: &Begun) {
        // SAFETY: the mark lives as long as this thread, which a `Begun` cannot leave.
        unsafe { begun.outer.as_ref() }.inspect(|mark| mark.set(0));
        if begun.is_timed {
            (self.end)();
        }
    }

    /// The row of the summary that has this `label`.
    pub fn row(&self, label: &str) -> usize {
        // SAFETY: it takes a string.
        unsafe { (self.row)(label.as_ptr(), label.len()) }
    }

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
pub struct Policy(u8);

impl Policy {
    /// Whether `backend` is anything but `auto`.
    #[inline]
    pub fn takes_every_size(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether `log` asks for a summary.
    #[inline]
    pub fn counts(self) -> bool {
        self.0 & 2 != 0
    }
}
