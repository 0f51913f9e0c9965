//! What the small libraries beside `libgpu_solve` share: the way to it, and questions for the
//! loader, on Linux and on Windows. Each has its own copy of this code.

#[path = "../../../src/os/cancel.rs"]
mod cancel;
mod engine;
mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use self::cancel::uncancelled;
pub use self::engine::{Absence, Engine, LazyEngine, Reference};
pub use self::process::{address_in, has_memory, own_file, say, stop};
pub use self::system::{file_of, files, loaded};
