//! The safe Rust API, and the path that every call takes. There is no global state here.

mod api;
mod arguments;
mod arrays;
mod choice;
mod desk;
mod dispatch;
pub(crate) mod distributed;
mod fourier;
mod inverse;
mod lease;
mod machine;
mod matrix;
mod memory;
mod meter;
mod norm;
mod product;
mod progress;
mod queries;
mod scratch;
mod seating;
mod session;
mod spectra;
mod systems;
mod task;

use std::ffi::OsStr;
use std::sync::Arc;

pub(crate) use arguments::{
    Argument, PivotArgument, Vector, dimension, half_from, matrix as matrix_argument,
};
pub(crate) use fourier::Fourier;
pub(crate) use inverse::Inverse;
pub use matrix::{Matrix, MatrixMut};
pub(crate) use memory::Allocation;
pub(crate) use norm::Measurement;
pub(crate) use product::Product;
pub(crate) use spectra::{Eigen, Singular};
pub use systems::Forecast;
pub(crate) use systems::Job;
pub(crate) use task::Task;

use self::machine::Machine;
use crate::backend::Platform;
use crate::error::Result;
use crate::settings::{Backend, Settings};

/// Options, and the GPUs and buffers that calls reuse.
///
/// Any number of threads may share one. A clone has options of its own, and shares the rest.
#[derive(Clone)]
pub struct Solver {
    pub(crate) settings: Settings,
    machine: Arc<Machine>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with the options of the `GPU_SOLVE_*` environment variables. It opens no GPU until
    /// a call needs one. If a variable holds a bad value, calls fail until that option is set.
    pub fn new() -> Self {
        let solver =
            Self { settings: Settings::from_environment(), machine: Arc::new(Machine::new(None)) };
        crate::settings::misspelt_variables()
            .into_iter()
            .for_each(|warning| solver.notice(&warning, &warning));
        solver
    }

    /// A solver with the same options, whose GPUs are those of `platform`.
    #[doc(hidden)]
    pub fn on_platform(&self, platform: Arc<dyn Platform>) -> Self {
        let backend = match self.settings.backend {
            Backend::Sim { .. } => Backend::Gpu,
            backend => backend,
        };
        let mut settings = self.settings.clone();
        settings.backend = backend;
        Self { settings, machine: Arc::new(Machine::new(Some(platform))) }
    }

    /// Sets an option, such as `memory_limit` to `8GiB`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        self.settings.set(name, value.as_ref())
    }

    /// Fails while an environment variable with a bad value is in force.
    #[doc(hidden)]
    pub fn check_options(&self) -> Result<()> {
        self.settings.check()
    }

    /// An option's value.
    pub fn option(&self, name: &str) -> Result<String> {
        Ok(self.settings.get(name)?.to_string_lossy().into_owned())
    }

    /// Gives back cached buffers, and closes the GPUs that no allocation holds open.
    pub fn release(&self) {
        self.machine.here().release();
    }
}
