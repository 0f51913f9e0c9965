//! What a library asks of its process: symbols, memory, stderr and an end.

use std::ffi::c_void;
use std::fmt::Display;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use libloading::Library;

use crate::cancel::uncancelled;
use crate::system::{file_of, write_stderr};

/// The file of the library that calls this.
pub fn own_file() -> PathBuf {
    file_of(own_file as *const () as usize).unwrap_or_default()
}

/// The address of a symbol.
pub fn address_in(library: &Library, name: &str) -> Option<usize> {
    // SAFETY: the symbol is only looked up.
    unsafe { library.get::<*const c_void>(name) }.ok().map(|symbol| *symbol as usize)
}

/// Whether there is memory for a library's own small allocations, whose failure would end the
/// process. glibc takes this much from its heap, with no call to the kernel.
pub fn has_memory() -> bool {
    can_allocate(120 << 10)
}

pub(crate) fn can_allocate(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let has_room = trial.try_reserve_exact(bytes).is_ok();
    // The compiler would leave out an allocation that nothing uses.
    std::hint::black_box(trial);
    has_room
}

/// Writes a line to stderr. It allocates nothing.
pub fn say(message: impl Display) {
    // This holds any of libgpu_solve's messages. A longer one is cut short.
    let mut line = Cursor::new([0; 4400]);
    let _ = writeln!(line, "gpu_solve: {message}");
    uncancelled(|| write_stderr(&line.get_ref()[..line.position() as usize]));
}

/// Ends the program, for a failure that its caller has no way to hear of.
pub fn stop(why: impl Display) -> ! {
    say(why);
    std::process::exit(1)
}
