//! Linux's loader.

use std::ffi::{CStr, OsStr, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use libloading::Library;
use libloading::os::unix::{self, RTLD_LAZY};

/// An installation has the first. Cargo's folder has only the second, which in a wheel is a linker script.
pub(crate) const ENGINE_NAMES: [&str; 2] =
    [concat!("libgpu_solve.so.", env!("CARGO_PKG_VERSION_MAJOR")), "libgpu_solve.so"];

/// The file that holds `address`.
pub fn file_of(address: usize) -> Option<PathBuf> {
    // SAFETY: zero is a valid `Dl_info`, and a successful call leaves a C string in it.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(address as *const c_void, &mut info) != 0).then(|| path_from(info.dli_fname))
    }
}

/// # Safety
/// `name` must be a C string.
unsafe fn path_from(name: *const libc::c_char) -> PathBuf {
    // SAFETY: passed on to the caller.
    OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes()).into()
}

/// The library of this name, if it is loaded already.
pub fn loaded(name: impl AsRef<OsStr>) -> Option<Library> {
    // SAFETY: nothing new is loaded, so no initialiser runs.
    let library =
        unsafe { unix::Library::open(Some(name.as_ref()), RTLD_LAZY | libc::RTLD_NOLOAD) };
    library.ok().map(Library::from)
}

/// The loaded libraries, in the order of their loading.
pub fn files() -> Vec<PathBuf> {
    unsafe extern "C" fn note(
        info: *mut libc::dl_phdr_info,
        _: usize,
        files: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid record, and the pointer that it was given below.
        unsafe { (*files.cast::<Vec<PathBuf>>()).push(path_from((*info).dlpi_name)) };
        0
    }
    let mut files: Vec<PathBuf> = Vec::new();
    // SAFETY: `files` outlives the walk.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut files).cast()) };
    files.retain(|file| !file.as_os_str().is_empty());
    files
}

/// Writes in one piece. It takes no lock, which a fork could leave held.
pub(crate) fn write_stderr(text: &[u8]) {
    // SAFETY: the buffer is valid. A closed stderr only makes the call fail.
    unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}
