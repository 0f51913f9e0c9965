//! Host memory that is kept free for allocations which cannot fail gracefully.
//!
//! Rust ends the process if a `Vec` cannot grow, and so do faer and rustfft. So work claims such
//! memory before it starts, and is refused if the process could not have it. An allocation that
//! can fail gracefully is claimed too, so that it never takes what others count on.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::os;
use crate::os::fork;

/// Kept free beyond all claims, for the steps by which the heap and the main thread's stack grow.
const MARGIN_BYTES: usize = 2 << 20;
/// Enough to check arguments and word an error. glibc takes less than 128 KiB from its heap, with
/// no call to the kernel.
const BOOKKEEPING_BYTES: usize = 120 << 10;

/// How every message of a shortage ends.
pub const REMEDY: &str = "Free some memory, or raise the limit of ulimit -v.";

static CLAIMED: AtomicUsize = AtomicUsize::new(0);

/// Bytes that no other claim can have until this one is dropped. It allocates nothing itself.
#[must_use]
pub struct Claim(usize);

impl Claim {
    /// `None` if the process has no room for `bytes` beside the other claims.
    pub fn try_new(bytes: usize) -> Option<Self> {
        // The gate also keeps two threads from claiming the same room.
        fork::excluded(|| {
            let total = bytes.checked_add(CLAIMED.load(Ordering::Acquire) + MARGIN_BYTES)?;
            os::has_room(total).then(|| {
                CLAIMED.fetch_add(bytes, Ordering::Relaxed);
                Self(bytes)
            })
        })
    }

    /// The same, for memory that a call cannot do without.
    pub fn new(bytes: usize) -> Result<Self> {
        Self::try_new(bytes).ok_or_else(|| shortage(bytes))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.fetch_sub(self.0, Ordering::Release);
    }
}

/// An empty vector with room for `count` elements.
pub fn vector<T>(count: usize) -> Result<Vec<T>> {
    let (bytes, mut vector) = (count.saturating_mul(size_of::<T>()), Vec::new());
    let _claim = Claim::new(bytes)?;
    vector.try_reserve_exact(count).map_err(|_| shortage(bytes))?;
    Ok(vector)
}

/// Whether there is memory to begin a call, and to say why it fails.
pub fn can_begin() -> bool {
    let mut probe = Vec::<u8>::new();
    // A thread's first allocation maps a heap, which must not come between a claim and its use.
    let has_room = fork::excluded(|| probe.try_reserve_exact(BOOKKEEPING_BYTES).is_ok());
    // The compiler would leave out an allocation that nothing uses.
    std::hint::black_box(probe);
    has_room
}

/// The error for `bytes` that could not be had.
pub fn shortage(bytes: usize) -> Error {
    ErrorKind::OutOfMemory.because(format!(
        "the CPU needs {} more of host memory. {REMEDY}",
        Bytes(bytes.saturating_add(MARGIN_BYTES))
    ))
}
