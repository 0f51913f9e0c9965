//! Linux's loader, whose complaints name the file.

use std::ffi::{CStr, c_int, c_void};
use std::path::{Path, PathBuf};

use libloading::Library;

use super::failure::reason;

pub const DRIVER: &str = "libcuda.so.1";

/// The file of one of NVIDIA's libraries, such as `libcublas.so.12`.
pub fn file_name(library: &str, version: i32) -> String {
    format!("lib{library}.so.{version}")
}

/// Each driver in `LD_LIBRARY_PATH`, and where distributions, WSL and containers install it.
pub fn other_drivers() -> Vec<PathBuf> {
    let usual = format!(
        "/usr/lib/{}-linux-gnu:/usr/lib64:/usr/lib:/usr/lib/wsl/lib:/usr/local/nvidia/lib64:/.singularity.d/libs:/run/opengl-driver/lib",
        std::env::consts::ARCH
    );
    // SAFETY: it only reads a number that the kernel gave the process.
    let is_privileged = unsafe { libc::getauxval(libc::AT_SECURE) } != 0;
    // Like the loader, a set-user-ID program does not trust the variable.
    let own = std::env::var_os("LD_LIBRARY_PATH").filter(|_| !is_privileged).unwrap_or_default();
    let folders = std::env::split_paths(&own).chain(std::env::split_paths(&usual));
    let files = folders.filter(|folder| folder.is_absolute()).map(|folder| folder.join(DRIVER));
    files.filter(|file| file.exists()).collect()
}

/// Whether the process has loaded the CUDA driver. If not, it holds no GPU memory.
pub fn has_driver() -> bool {
    unsafe extern "C" fn is_driver(
        info: *mut libc::dl_phdr_info,
        _: usize,
        _: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid record, whose name is a C string.
        let path = unsafe { CStr::from_ptr((*info).dlpi_name) }.to_bytes();
        path.rsplit(|&byte| byte == b'/')
            .next()
            .is_some_and(|file| file.starts_with(b"libcuda.so"))
            .into()
    }
    // The walk holds a lock of glibc's, which a forked child would inherit and never see released.
    // SAFETY: the callback has the required signature and ignores its data.
    crate::os::fork::excluded(|| unsafe {
        libc::dl_iterate_phdr(Some(is_driver), std::ptr::null_mut()) != 0
    })
}

/// The file that holds a loaded symbol.
pub fn file_of(symbol: *const c_void) -> String {
    // SAFETY: zero is a valid `Dl_info`, and after success its file name is a C string.
    unsafe {
        let mut info = std::mem::zeroed();
        if libc::dladdr(symbol, &mut info) == 0 {
            return "an unknown file".to_owned();
        }
        CStr::from_ptr(info.dli_fname).to_string_lossy().into_owned()
    }
}

/// Loads one of NVIDIA's libraries.
pub fn open(path: &Path) -> Result<Library, String> {
    // SAFETY: loading NVIDIA's libraries only runs their initialisers.
    unsafe { Library::new(path) }.map_err(|error| reason(&error))
}

/// A function of `library`, or of a library that it needs.
///
/// # Safety
/// `F` must be the function's type, and the library must stay loaded.
pub unsafe fn function<F: Copy>(library: &Library, name: &str) -> Result<F, String> {
    // SAFETY: passed on to the caller.
    unsafe { library.get::<F>(name) }.map(|function| *function).map_err(|error| reason(&error))
}
