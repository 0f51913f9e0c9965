//! What the timed routines have in common.

use gpu_solve_interposer::{Number, Workspace};

/// Calls with no larger sizes are many and short, so only a sample of them is timed.
pub const MOST_SMALL: i64 = 32;

/// The WORK that is this argument, counted from 0. Only its length is looked at.
pub const fn work(index: usize) -> Workspace {
    Workspace { index, has_length: true, holds: Number::Element, lengths: |_| [0; 2] }
}
