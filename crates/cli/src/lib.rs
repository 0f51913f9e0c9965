//! What the `gpu-solve` command shares with the tests.

pub mod testbed;
