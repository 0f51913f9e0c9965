//! What Linux and Windows do differently, behind the same names.

pub mod exit;
pub mod fork;
pub mod headroom;
pub mod numa;
pub mod stack;
pub mod threads;

#[cfg(unix)]
mod affinity;
mod cancel;
mod inspect;
#[cfg(unix)]
mod memory;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use self::cancel::uncancelled;
pub use self::inspect::{has_loaded, peek};
#[cfg(windows)]
pub use self::windows::*;
#[cfg(unix)]
pub use self::{affinity::Affinity, memory::*, unix::*};
