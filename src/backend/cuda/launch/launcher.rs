//! What every launch needs.

use crate::backend::cuda::driver::sys::CUstream;
use crate::backend::cuda::module::Module;
use crate::backend::{Batch, Card};

/// The module that holds an operation's kernels, and where they are to run.
#[derive(Clone, Copy)]
pub struct Launcher<'a> {
    pub module: &'a Module,
    pub stream: CUstream,
    pub card: &'a Card,
    /// Only the kernels that take a stride may have several systems.
    pub batch: Batch,
}

/// Launches a kernel. It is unsafe: the arguments must have the types of the kernel's parameters, and
/// name valid memory.
macro_rules! launch {
    ($launcher:expr, $name:expr, $grid:expr, $($value:expr),* $(,)?) => {
        $launcher.module.launch(
            $name,
            $launcher.stream,
            $grid,
            $launcher.batch.count,
            &mut [$(std::ptr::from_ref(&$value).cast_mut().cast::<std::ffi::c_void>()),*],
        )
    };
}
pub(super) use launch;
