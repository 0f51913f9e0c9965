//! What a process keeps between calls.

use std::collections::{HashMap, HashSet};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use once_cell::race::OnceBox;

use super::devices::OpenDevices;
use crate::backend::Platform;
use crate::backend::cuda::Cuda;
use crate::backend::sim::Sim;
use crate::os::threads::lock;
use crate::planner::SavedProfile;
use crate::settings::Backend;

pub struct Process {
    id: u32,
    /// A forked child must neither use nor destroy its parent's locks and GPU handles.
    kept: ManuallyDrop<Kept>,
    /// It takes no lock, which the child's own child could inherit while it is held.
    after_fork: OnceBox<Process>,
}

struct Kept {
    real: Arc<OpenDevices>,
    /// By their number of cards and bytes on each.
    simulated: Mutex<HashMap<(usize, usize), Arc<OpenDevices>>>,
    noticed: Mutex<HashSet<String>>,
    default_profile: OnceLock<Option<PathBuf>>,
    /// What each file that has been read holds, if that is of use.
    profiles: Mutex<HashMap<PathBuf, Option<Arc<SavedProfile>>>>,
}

impl Process {
    /// One whose real GPUs are CUDA's, unless another platform is given.
    pub fn new(platform: Option<Arc<dyn Platform>>) -> Self {
        let real =
            Arc::new(OpenDevices::new(platform.unwrap_or_else(|| Arc::new(Cuda::default()))));
        let (simulated, noticed, default_profile, profiles) = Default::default();
        let kept = Kept { real, simulated, noticed, default_profile, profiles };
        Self { id: std::process::id(), kept: ManuallyDrop::new(kept), after_fork: OnceBox::new() }
    }

    /// The cards that `backend` means.
    pub fn devices(&self, backend: Backend) -> Arc<OpenDevices> {
        let Backend::Sim { count, bytes } = backend else { return self.here().real.clone() };
        let new = || Arc::new(OpenDevices::new(Arc::new(Sim::new(count, bytes))));
        lock(&self.here().simulated).entry((count, bytes)).or_insert_with(new).clone()
    }

    /// Whether this is the first notice on a `topic`.
    pub fn is_new(&self, topic: &str) -> bool {
        lock(&self.here().noticed).insert(topic.to_owned())
    }

    pub fn default_profile(&self) -> Option<&PathBuf> {
        self.here().default_profile.get_or_init(SavedProfile::default_path).as_ref()
    }

    /// What `read` gave for the file at `path`, the first time that it was wanted.
    pub fn saved_profile(
        &self,
        path: &Path,
        read: impl FnOnce() -> Option<SavedProfile>,
    ) -> Option<Arc<SavedProfile>> {
        lock(&self.here().profiles)
            .entry(path.to_owned())
            .or_insert_with(|| read().map(Arc::new))
            .clone()
    }

    pub fn release(&self) {
        self.here().real.release();
        lock(&self.here().simulated).values().for_each(|devices| devices.release());
    }

    /// What the calling process keeps. A forked child starts afresh.
    fn here(&self) -> &Kept {
        if self.id == std::process::id() {
            &self.kept
        } else {
            self.after_fork.get_or_init(|| Box::new(Self::new(None))).here()
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.id == std::process::id() {
            // SAFETY: it is not used again.
            unsafe { ManuallyDrop::drop(&mut self.kept) };
        }
    }
}
