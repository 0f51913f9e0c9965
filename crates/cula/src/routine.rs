//! How a routine's arguments reach gpu_solve.

use std::ffi::c_int;

use gpu_solve_loader::Reference;

use crate::engine::ENGINE;
use crate::status::Status;
use crate::{framework, outcome};

/// `culaFloatComplex`, which C passes by value.
#[repr(C)]
pub struct Complex32(f32, f32);

/// `culaDoubleComplex`.
#[repr(C)]
pub struct Complex64(f64, f64);

/// For an argument that is only read.
pub fn by_reference<T>(value: &T) -> Reference {
    std::ptr::from_ref(value).cast_mut().cast()
}

/// Runs gpu_solve's routine `name`, whose arguments are CULA's, in the same order.
///
/// # Safety
/// The arguments must be that routine's, and valid.
pub unsafe fn run(name: &str, arguments: &[Reference]) -> Status {
    outcome::of(|engine| {
        framework::require_initialised()?;
        outcome::require_memory()?;
        // SAFETY: passed on to the caller.
        outcome::check(unsafe { engine.run(name, size_of::<c_int>(), arguments) })
    })
}

/// The array that a device routine's argument means: itself, unless it is a host integer of 8 bytes
/// that holds an address in a GPU's memory.
///
/// # Safety
/// `argument` must be null, or point to a variable or an array.
pub unsafe fn array(argument: Reference) -> Reference {
    let Ok(engine) = ENGINE.get() else { return argument };
    let holder = argument.cast::<Reference>();
    if holder.is_null() || !holder.is_aligned() || (engine.is_gpu_memory)(argument) {
        return argument;
    }
    // SAFETY: it is host memory. An array of one `float` is shorter than this, but an aligned word
    // lies in one page, and what is read is only looked up.
    let held = unsafe { holder.read_volatile() };
    if (engine.is_gpu_memory)(held) { held } else { argument }
}
