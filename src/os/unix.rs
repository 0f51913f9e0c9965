//! Linux.

use std::borrow::Cow;
use std::ffi::{CStr, OsStr, c_int};
use std::os::unix::ffi::OsStrExt;

/// Has each `fork` call `before`, and then `in_parent` and `in_child`.
pub fn at_fork([before, in_parent, in_child]: [Option<extern "C" fn()>; 3]) {
    let handler = |handler: Option<extern "C" fn()>| handler.map(|handler| handler as _);
    // SAFETY: the handlers take no arguments, and an `extern "C"` function does not unwind.
    unsafe { libc::pthread_atfork(handler(before), handler(in_parent), handler(in_child)) };
}

/// Writes in one piece. It takes no lock, which a fork could leave held.
pub fn write_stderr(text: &str) {
    // SAFETY: the buffer is valid. A closed stderr only makes the call fail.
    unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}

pub fn host_name() -> String {
    let mut name = [0u8; 256];
    // SAFETY: the buffer has this length, and one more byte that stays zero.
    unsafe { libc::gethostname(name.as_mut_ptr().cast(), name.len() - 1) };
    CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy().into_owned()
}

/// A C or Fortran caller's text, which may be a path.
pub fn text_from(bytes: &[u8]) -> Cow<'_, OsStr> {
    OsStr::from_bytes(bytes).into()
}

/// The caller's traps, rounding, flush-to-zero and flags, which are restored when this is dropped.
/// It is larger than any platform's `fenv_t`.
#[repr(C, align(16))]
pub struct FloatEnvironment([u8; 128]);

#[link(name = "m")]
unsafe extern "C" {
    fn fegetenv(environment: *mut FloatEnvironment) -> c_int;
    fn fesetenv(environment: *const FloatEnvironment) -> c_int;
}

impl FloatEnvironment {
    pub fn install_default() -> Self {
        let mut saved = Self([0; 128]);
        // SAFETY: `saved` has room for a `fenv_t`, and the address -1 is glibc's and musl's
        // `FE_DFL_ENV`, which is the environment that Rust code assumes.
        unsafe {
            fegetenv(&mut saved);
            fesetenv(std::ptr::without_provenance(usize::MAX));
        }
        saved
    }
}

impl Drop for FloatEnvironment {
    fn drop(&mut self) {
        // SAFETY: it came from `fegetenv`, and no arithmetic of ours follows.
        unsafe { fesetenv(self) };
    }
}
