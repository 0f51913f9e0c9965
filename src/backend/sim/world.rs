//! The state that the simulated cards share.

use std::collections::HashMap;
use std::thread::ThreadId;

use super::clocks::Clocks;
use super::controls::{Controls, Fault};
use super::memory::Heap;
use crate::error::{ErrorKind, Result};

#[derive(Default)]
pub struct World {
    pub controls: Controls,
    pub heap: Heap,
    pub clocks: Clocks,
    dead: bool,
    /// The card that each thread has made current. The others have that of the controls.
    pub current: HashMap<ThreadId, usize>,
}

impl World {
    /// Whether `fault` strikes the call that is under way.
    pub fn strikes(&self, fault: Fault) -> bool {
        self.controls.fault == Some((self.controls.calls, fault))
    }

    /// Counts a call, and fails it if it is due to.
    pub fn count_call(&mut self) -> Result<()> {
        self.controls.calls += 1;
        self.dead |= self.strikes(Fault::Death);
        if self.strikes(Fault::OutOfMemory) {
            Err(ErrorKind::OutOfMemory.because("the simulator injected a lack of memory."))
        } else if self.dead || self.strikes(Fault::Error) {
            Err(ErrorKind::DeviceFailed.because("the simulator injected a failure."))
        } else {
            Ok(())
        }
    }

    pub fn enforce(&mut self, what: &str, verdict: std::result::Result<(), String>) -> Result<()> {
        verdict.map_err(|violation| {
            self.controls.violations.push(format!("{what}: {violation}"));
            ErrorKind::Internal
                .because(format!("in the simulator's {what}, {violation}. Please report this."))
        })
    }
}
