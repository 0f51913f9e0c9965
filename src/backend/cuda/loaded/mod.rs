//! Questions for the dynamic loader, and the names of NVIDIA's files on each system.

mod failure;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::*;
#[cfg(windows)]
pub use self::windows::*;
