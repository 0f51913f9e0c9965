//! Times the O(n³) routines that gpu_solve does not have, and passes them on. `gpu-solve run` preloads it. No
//! program may link it, since it would then hide those routines in a static LAPACK.

#![cfg(unix)]

#[rustfmt::skip]
mod entries;
mod timed;

gpu_solve_interposer::export_library!(entries::NAMES);
