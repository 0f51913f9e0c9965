//! What the timed routines have in common.

use gpu_solve_interposer::{Number, Workspace};

/// Calls with no larger sizes are many and short, so only a sample of them is timed.
pub const MOST_SMALL: i64 = 32;

/// The WORK that is this argument, counted from 0. Only its length is looked at.
pub const fn work(index: usize) -> Workspace {
    Workspace { index, has_length: true, holds: Number::Element, lengths: |_| [0; 2] }
}

/// Every routine passes on 28 words. Those past its own arguments are its caller's, and nothing looks at them.
macro_rules! export {
    ($routine:ident $name:literal) => {
        gpu_solve_interposer::export!($routine $name (a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab) ());
    };
}
pub(crate) use export;
