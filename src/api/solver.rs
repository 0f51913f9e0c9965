//! A solver, and its options.

use std::ffi::OsStr;
use std::sync::Arc;

use crate::backend::Platform;
use crate::error::Result;
use crate::report::Report;
use crate::runtime::{Routine, Runtime};
use crate::settings::{Backend, Settings, Speeds};

/// Options, and the GPUs and buffers that calls reuse.
///
/// Any number of threads may share one. A clone has options of its own, and shares the rest.
#[derive(Clone)]
pub struct Solver {
    pub(crate) runtime: Runtime,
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
        let runtime = Runtime::new(Settings::from_environment(), None);
        crate::settings::misspelt_variables()
            .into_iter()
            .for_each(|warning| runtime.notice(&warning, &warning));
        Self { runtime }
    }

    pub(crate) fn run(&self, routine: &dyn Routine) -> Result<Report> {
        self.runtime.run(routine)
    }

    /// The platform that the `backend` option means.
    #[doc(hidden)]
    pub fn platform(&self) -> Arc<dyn Platform> {
        self.runtime.devices().platform.clone()
    }

    /// A solver with the same options, whose GPUs are those of `platform`.
    #[doc(hidden)]
    pub fn on_platform(&self, platform: Arc<dyn Platform>) -> Self {
        let mut settings = self.runtime.settings.clone();
        if let Backend::Sim { .. } = settings.backend {
            settings.backend = Backend::Gpu;
        }
        Self { runtime: Runtime::new(settings, Some(platform)) }
    }

    /// The same, with each card's own rates.
    #[doc(hidden)]
    pub fn without_saved_profile(mut self) -> Self {
        self.runtime.settings.profile = Speeds::Unmeasured;
        self
    }

    /// Sets an option, such as `memory_limit` to `8GiB`.
    pub fn set_option(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<()> {
        self.runtime.settings.set(name, value.as_ref())
    }

    /// Fails while an environment variable with a bad value is in force.
    #[doc(hidden)]
    pub fn check_options(&self) -> Result<()> {
        self.runtime.settings.check()
    }

    /// An option's value.
    pub fn option(&self, name: &str) -> Result<String> {
        Ok(self.runtime.settings.get(name)?.to_string_lossy().into_owned())
    }

    /// Gives back cached buffers, and closes the GPUs that no allocation holds open.
    pub fn release(&self) {
        self.runtime.process.release();
    }
}
