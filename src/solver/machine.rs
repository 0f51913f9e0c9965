//! What a process keeps between calls.

use std::collections::{HashMap, HashSet};
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex};

use once_cell::race::OnceBox;

use super::Solver;
use super::session::OpenDevices;
use crate::backend::Platform;
use crate::backend::cuda::Cuda;
use crate::backend::sim::Sim;
use crate::os::threads::lock;
use crate::planner::Launch;
use crate::report::say;
use crate::settings::{Backend, Log};

pub struct Machine {
    process: u32,
    /// A forked child must neither use nor destroy its parent's locks and GPU handles.
    kept: ManuallyDrop<Kept>,
    /// It takes no lock, which the child's own child could inherit while it is held.
    after_fork: OnceBox<Machine>,
}

pub struct Kept {
    real: Arc<OpenDevices>,
    /// By their number of cards and bytes on each.
    simulated: Mutex<HashMap<(usize, usize), Arc<OpenDevices>>>,
    noticed: Mutex<HashSet<String>>,
}

impl Machine {
    /// A machine whose real GPUs are CUDA's, unless another platform is given.
    pub fn new(platform: Option<Arc<dyn Platform>>) -> Self {
        let real =
            Arc::new(OpenDevices::new(platform.unwrap_or_else(|| Arc::new(Cuda::default()))));
        let kept = Kept { real, simulated: Mutex::default(), noticed: Mutex::default() };
        Self {
            process: std::process::id(),
            kept: ManuallyDrop::new(kept),
            after_fork: OnceBox::new(),
        }
    }

    /// What the calling process keeps. A forked child starts afresh.
    pub fn here(&self) -> &Kept {
        if self.process == std::process::id() {
            &self.kept
        } else {
            self.after_fork.get_or_init(|| Box::new(Self::new(None))).here()
        }
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        if self.process == std::process::id() {
            // SAFETY: it is not used again.
            unsafe { ManuallyDrop::drop(&mut self.kept) };
        }
    }
}

impl Kept {
    pub fn release(&self) {
        self.real.release();
        lock(&self.simulated).values().for_each(|site| site.release());
    }
}

impl Solver {
    /// The cards that the `backend` option means.
    pub(super) fn site(&self) -> Arc<OpenDevices> {
        let kept = self.machine.here();
        let Backend::Sim { count, bytes } = self.settings.backend else { return kept.real.clone() };
        lock(&kept.simulated)
            .entry((count, bytes))
            .or_insert_with(|| Arc::new(OpenDevices::new(Arc::new(Sim::new(count, bytes)))))
            .clone()
    }

    /// The platform that the `backend` option means.
    #[doc(hidden)]
    pub fn platform(&self) -> Arc<dyn Platform> {
        self.site().platform.clone()
    }

    /// Writes a line of the log. Among several ranks, it says whose it is.
    pub(crate) fn say(&self, message: impl std::fmt::Display) {
        match Launch::detect() {
            Some(launch) => say(format!("{launch}: {message}")),
            None => say(message),
        }
    }

    /// Warns on stderr, once for each `topic`.
    pub(super) fn notice(&self, topic: &str, message: &str) {
        if self.settings.log != Log::Off
            && lock(&self.machine.here().noticed).insert(topic.to_owned())
        {
            self.say(message);
        }
    }
}
