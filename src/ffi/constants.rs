//! The header's constants. Generated from crates/xtask by `make generate`: do not edit.

use std::ffi::c_int;

/// Not even the smallest plan fits. The arrays are untouched.
pub const GPU_SOLVE_OUT_OF_MEMORY: c_int = -100;
/// No usable GPU was found. The arrays are untouched.
pub const GPU_SOLVE_NO_DEVICE: c_int = -101;
/// An option has a bad name or value. The arrays are untouched.
pub const GPU_SOLVE_BAD_SETTING: c_int = -102;
/// This machine cannot do what was asked. The arrays are untouched.
pub const GPU_SOLVE_UNSUPPORTED: c_int = -103;
/// The GPU or its driver failed. The message gives the state of the arrays.
pub const GPU_SOLVE_DEVICE_FAILED: c_int = -104;
/// A fault in gpu_solve itself.
pub const GPU_SOLVE_INTERNAL: c_int = -105;
/// Memory that host code can use: managed where that is safe, else ordinary.
pub const GPU_SOLVE_MEMORY_AUTO: c_int = 0;
/// Memory that moves between the host and the GPU as it is used.
pub const GPU_SOLVE_MEMORY_MANAGED: c_int = 1;
/// Memory on the GPU. Host code cannot read it.
pub const GPU_SOLVE_MEMORY_DEVICE: c_int = 2;
/// Host memory that the GPU can copy directly.
pub const GPU_SOLVE_MEMORY_PINNED: c_int = 3;
