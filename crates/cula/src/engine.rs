//! What this library needs of `libgpu_solve` beyond the routines.

use std::ffi::{c_char, c_int};

use gpu_solve_loader::{LazyEngine, Reference};

pub type Engine = gpu_solve_loader::Engine<Functions>;

/// Each field is the function `gpu_solve_<field>`, or `gpu_solve_private_<field>`.
pub struct Functions {
    pub release: extern "C" fn() -> c_int,
    pub device_count: extern "C" fn(Option<&mut c_int>) -> c_int,
    pub get_device: extern "C" fn(Option<&mut c_int>) -> c_int,
    pub device_name: unsafe extern "C" fn(c_int, *mut c_char, usize) -> c_int,
    pub device_memory: extern "C" fn(c_int, &mut i64, &mut i64) -> c_int,
    pub alloc: extern "C" fn(usize, c_int, &mut Reference) -> c_int,
    pub free: unsafe extern "C" fn(Reference) -> c_int,
    pub make_current: extern "C" fn(c_int) -> c_int,
    pub is_gpu_memory: extern "C" fn(Reference) -> bool,
}

// SAFETY: the signatures are libgpu_solve's own.
pub static ENGINE: LazyEngine<Functions> = LazyEngine::new(|library| unsafe {
    Ok(Functions {
        release: *library.get("gpu_solve_release")?,
        device_count: *library.get("gpu_solve_device_count")?,
        get_device: *library.get("gpu_solve_get_device")?,
        device_name: *library.get("gpu_solve_device_name")?,
        device_memory: *library.get("gpu_solve_device_memory")?,
        alloc: *library.get("gpu_solve_alloc")?,
        free: *library.get("gpu_solve_free")?,
        make_current: *library.get("gpu_solve_private_make_current")?,
        is_gpu_memory: *library.get("gpu_solve_private_is_gpu_memory")?,
    })
});
