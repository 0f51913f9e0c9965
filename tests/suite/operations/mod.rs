//! Each operation of the device contract against plain loops, on the simulator and on a GPU.

/// Each is a test of its own, since racecheck takes minutes over them all.
macro_rules! on_each_device {
    ($($test:ident),* $(,)?) => {
        crate::support::everywhere!(@each sim_operations, [crate::support::sim("")], [$($test)*]);
        crate::support::everywhere!(@each gpu_operations, crate::support::every_kernel(""), [$($test)*], ignore = "needs a GPU");
    };
}

mod bench;
mod blas;
mod engines;
mod matrix;
mod panels;

pub use bench::{Bench, TRANSPOSES, transposed};
