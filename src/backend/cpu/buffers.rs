//! The buffer in which faer packs the operands of a large product.
//!
//! faer allocates one for each thread, at its first such product, and ends the process if that
//! fails. So no thread may reach such a product until [`obtain`] has succeeded on it.

use std::cell::Cell;

use faer::linalg::matmul::matmul;
use faer::{Accum, MatMut, MatRef, Par};

use crate::error::{Bytes, ErrorKind, Result};
use crate::os::headroom::REMEDY;
use crate::os::threads::{self, Team, product_buffer_bytes};
use crate::os::{exit, fork};

/// faer needs no buffer for a product of up to this side cubed, nor for one by a single column
/// whose terms are adjacent.
pub(super) const UNBUFFERED_SIDE: usize = 16;

thread_local! {
    static HAS_BUFFER: Cell<bool> = const { Cell::new(false) };
    /// It is destroyed with faer's buffer, which happens before the thread's exit handlers run.
    static WITNESS: Box<u8> = Box::new(0);
}

fn is_reachable() -> bool {
    WITNESS.try_with(|_| ()).is_ok()
}

/// Whether this thread has its buffer, or has got one now.
fn obtain() -> bool {
    const SIDE: usize = UNBUFFERED_SIDE + 1;
    if !is_reachable() {
        return false;
    }
    if !HAS_BUFFER.get()
        && let Some(_claim) = threads::claim_product_buffer()
    {
        let (zeros, mut product) = ([0f32; SIDE * SIDE], [0f32; SIDE * SIDE]);
        let a = MatRef::from_column_major_slice(&zeros, SIDE, SIDE);
        let c = MatMut::from_column_major_slice_mut(&mut product, SIDE, SIDE);
        // faer looks up the caches under a lock, and no call may begin and take a heap meanwhile.
        fork::excluded(|| matmul(c, Accum::Replace, a, a, 1.0, Par::Seq));
        HAS_BUFFER.set(true);
    }
    HAS_BUFFER.get()
}

/// Whether this thread may give faer a product with so many `rows`, `columns` and `terms`.
pub(super) fn allow([rows, columns, terms]: [usize; 3], has_adjacent_terms: bool) -> bool {
    let size = rows.saturating_mul(columns).saturating_mul(terms);
    (columns == 1 && has_adjacent_terms) || size <= UNBUFFERED_SIDE.pow(3) || obtain()
}

/// Lets all of `team` use faer freely on matrices with up to `side` rows and columns.
pub fn reserve_buffers(team: &Team, side: usize) -> Result<()> {
    if side <= UNBUFFERED_SIDE || team.all(obtain) {
        return Ok(());
    }
    Err(ErrorKind::OutOfMemory.because(format!(
        "the CPU's products need {} of host memory for each thread. {REMEDY}",
        Bytes(product_buffer_bytes())
    )))
}

/// Runs `work`, which must not use CUDA, where faer can reach its buffer. An exit handler runs
/// after its thread's has been destroyed, so it borrows a new thread.
pub fn with_buffers<R: Send>(work: impl FnOnce() -> R + Send) -> R {
    exit::allowed(|| if is_reachable() { work() } else { threads::elsewhere(work) })
}
