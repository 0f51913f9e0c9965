//! The contract of a set of cards and their driver.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Card, Device, GridSolver, Memory};
use crate::error::{ErrorKind, Result};

/// Where an address is. Ordinary host memory has no location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The kind of memory.
    pub memory: Memory,
    /// The card that allocated it.
    pub card: usize,
}

/// A set of cards and their driver.
pub trait Platform: Send + Sync {
    /// The visible cards, of which there is at least one; or why there are none.
    fn cards(&self) -> Result<&[Card]>;

    /// Finds an address. Starts no driver, so it is cheap in a program that uses no GPU.
    fn locate(&self, address: usize) -> Option<Location>;

    /// The card that the calling thread has made current, if any.
    fn current_card(&self) -> Option<usize>;

    /// Makes a card current for the calling thread, and leaves it so. Only CULA's select call does.
    fn make_current(&self, card: usize) -> Result<()>;

    /// Waits for the work in the calling thread's current context, which need not be a primary one.
    fn finish_current(&self) -> Result<()>;

    /// Finds the arithmetic libraries for a card, without opening it.
    fn libraries(&self, card: usize, folder: Option<&Path>) -> Result<Libraries>;

    /// About how long a process takes to open its first card, with the driver and the libraries.
    fn opening_seconds(&self) -> f64;

    /// Opens a card, sharing the caller's primary context. Each opening has queues and libraries of its own.
    fn open(&self, card: usize) -> Result<Arc<dyn Device>>;

    /// Finds the vendor's solver for several processes, and opens it on a card.
    fn grid_solver(&self, _: usize, _: Option<&Path>) -> Result<Box<dyn GridSolver>> {
        Err(ErrorKind::Unsupported.because("the simulator has no cuSOLVERMp."))
    }
}

/// The outcome of a successful search for libraries.
#[derive(Clone, Debug)]
pub struct Libraries {
    /// Their versions and place.
    pub found: String,
    /// Why candidates that came earlier in the search could not be used.
    pub passed_over: Vec<String>,
    /// cuSOLVER's file. The simulator has none.
    pub solver_file: Option<PathBuf>,
    /// The file from which cuFFT would be loaded, or a bare name for the loader to find.
    pub fft_file: Option<PathBuf>,
}
