//! The options of a call, and the process that it runs in.

use std::sync::Arc;

use super::devices::OpenDevices;
use super::process::Process;
use crate::backend::{Card, Platform};
use crate::planner::Launch;
use crate::report::{Report, say};
use crate::settings::{Log, Settings};

/// A clone has options of its own, and shares the rest.
#[derive(Clone)]
pub struct Runtime {
    pub settings: Settings,
    pub process: Arc<Process>,
}

impl Runtime {
    /// One whose real GPUs are CUDA's, unless another `platform` is given.
    pub fn new(settings: Settings, platform: Option<Arc<dyn Platform>>) -> Self {
        Self { settings, process: Arc::new(Process::new(platform)) }
    }

    /// The cards that the `backend` option means.
    pub fn devices(&self) -> Arc<OpenDevices> {
        self.process.devices(self.settings.backend)
    }

    /// Writes a line of the log. Among several ranks, it says whose it is.
    pub fn say(&self, message: impl std::fmt::Display) {
        match Launch::detect() {
            Some(launch) => say(format!("{launch}: {message}")),
            None => say(message),
        }
    }

    /// Warns on stderr, once for each `topic`.
    pub fn notice(&self, topic: &str, message: &str) {
        if self.settings.log != Log::Off && self.process.is_new(topic) {
            self.say(message);
        }
    }

    /// Warns that one of several cards takes no part.
    pub fn leave_out(&self, card: &Card, why: impl std::fmt::Display) {
        self.notice(&card.to_string(), &format!("leaving out {card}, because {why}"));
    }

    /// Completes the `report` of a call that began at `start`, and logs it.
    pub fn conclude(&self, report: &mut Report, start: std::time::Instant) {
        (report.reason, report.elapsed) = (report.details.to_string(), start.elapsed());
        if self.settings.log == Log::Calls {
            self.say(report);
        }
    }
}
