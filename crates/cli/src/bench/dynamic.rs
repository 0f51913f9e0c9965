//! Calls to the functions of a library that is loaded at run time.

use std::ffi::c_int;
use std::path::Path;

use libloading::Library;

use crate::outcome::Outcome;

/// Calls the C function `$name` of a library, and fails unless that returns 0. Each argument is
/// given with its type.
macro_rules! call {
    ($library:expr, $name:expr $(, $argument:expr => $type:ty)* $(,)?) => {
        super::dynamic::find::<unsafe extern "C" fn($($type),*) -> c_int>($library, $name)
            .and_then(|function| super::dynamic::check($name, function($($argument),*)))
    };
}
pub(super) use call;

/// # Safety
/// `F` must be the function's type.
pub unsafe fn find<F: Copy>(library: &'static Library, name: &str) -> Outcome<F> {
    // SAFETY: passed on to the caller.
    let function = unsafe { library.get::<F>(name) };
    Ok(*function.map_err(|_| format!("this CUDA has no {name}. Install a later release."))?)
}

pub fn check(name: &str, status: c_int) -> Outcome {
    if status == 0 { Ok(()) } else { Err(format!("{name} failed with status {status}.").into()) }
}

/// The library is never unloaded, since the CUDA runtime inside it has work to do at exit.
pub fn load(file: &Path) -> Outcome<&'static Library> {
    // SAFETY: loading NVIDIA's libraries only runs their initialisers.
    let library = unsafe { Library::new(file) }.map_err(|why| {
        format!("{file:?} could not be loaded ({why}). Install it, or set GPU_SOLVE_CUDA_PATH.")
    })?;
    Ok(Box::leak(Box::new(library)))
}
