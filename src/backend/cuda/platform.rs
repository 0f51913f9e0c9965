//! The CUDA cards of this machine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use once_cell::sync::OnceCell;

use super::caller::Caller;
use super::driver::{Context, Driver};
use super::gpu::{Gpu, LibrarySlot};
use super::{mp, search};
use crate::backend::{
    Card, Device, GridSolver, Libraries, Location, Measured, Platform, UpdateKernel,
};
use crate::error::{Error, ErrorKind, Result};
use crate::os::threads::lock;

/// The CUDA platform. The driver starts when it is first needed.
#[derive(Default)]
pub struct Cuda {
    driver: OnceCell<Result<Driver>>,
    libraries: Mutex<HashMap<usize, LibrarySlot>>,
    /// Searches that failed, by card and `cuda_path`, so that they are not repeated.
    failures: Mutex<HashMap<(usize, Option<PathBuf>), Error>>,
    kernel: Option<UpdateKernel>,
}

impl Cuda {
    /// A platform that uses `kernel` on every card, to test and time an older card's on a newer one.
    pub fn with_kernel(kernel: UpdateKernel) -> Self {
        Self { kernel: Some(kernel), ..Self::default() }
    }

    fn driver(&self) -> Result<&Driver> {
        crate::os::exit::expect_cuda();
        self.driver.get_or_init(|| Driver::start(self.kernel)).as_ref().map_err(Error::clone)
    }

    fn slot(&self, card: usize) -> LibrarySlot {
        lock(&self.libraries).entry(card).or_default().clone()
    }

    fn search(&self, card: usize, folder: Option<&Path>) -> Result<search::Found> {
        let driver = self.driver()?;
        let card = &driver.cards[card];
        let releases = search::releases_for(card, driver.version / 1000);
        if card.capability < (6, 0) || releases.is_empty() {
            let (major, minor) = card.capability;
            return Err(ErrorKind::NoDevice.because(format!("{card} has compute capability {major}.{minor}, and gpu_solve needs 6.0 or later with a driver that supports it. Choose another GPU with GPU_SOLVE_DEVICE.")));
        }
        search::find(card, &releases, folder).map_err(|error| match search::supports(13, card) {
            true => error,
            false => error.kind().because(format!(
                "{error} CUDA 13 does not support {card}, but the two can be installed side by side."
            )),
        })
    }
}

impl Platform for Cuda {
    fn cards(&self) -> Result<&[Card]> {
        Ok(&self.driver()?.cards)
    }

    fn locate(&self, address: usize) -> Option<Location> {
        Caller::get()?.identify(address).map(|found| found.0)
    }

    fn current_card(&self) -> Option<usize> {
        Caller::get()?.current_card()
    }

    fn make_current(&self, card: usize) -> Result<()> {
        self.driver()?;
        Context::retain(card)?.make_current()
    }

    fn finish_current(&self) -> Result<()> {
        Caller::get().map_or(Ok(()), Caller::finish)
    }

    fn libraries(&self, card: usize, folder: Option<&Path>) -> Result<Libraries> {
        let slot = self.slot(card);
        let found = match slot.get() {
            Some(found) => found,
            None => {
                let (mut failures, key) =
                    (lock(&self.failures), (card, folder.map(Path::to_owned)));
                if let Some(failure) = failures.get(&key) {
                    return Err(failure.clone());
                }
                let found = self
                    .search(card, folder)
                    .inspect_err(|failure| drop(failures.insert(key, failure.clone())))?;
                slot.get_or_init(|| Arc::new(found))
            }
        };
        Ok(Libraries {
            found: found.vendor.description.clone(),
            passed_over: found.passed_over.clone(),
            solver_file: Some(found.vendor.file.clone()),
            fft_file: Some(found.cufft_file()),
        })
    }

    /// Measured on an H200, with CUDA 13.0.
    fn opening_seconds(&self) -> f64 {
        0.5
    }

    fn open(&self, card: usize) -> Result<Arc<dyn Device>> {
        let driver = self.driver()?;
        let card = driver.cards[card].clone();
        let libraries = self.slot(card.index);
        let (slot, capability, version) = (libraries.clone(), card.capability, driver.version);
        let habits =
            move || slot.get().map(|set| set.habits(capability, version)).unwrap_or_default();
        Ok(Measured::wrap(Gpu::open(card, libraries)?, habits))
    }

    fn grid_solver(&self, card: usize, folder: Option<&Path>) -> Result<Box<dyn GridSolver>> {
        self.libraries(card, folder)?;
        let found = self.slot(card).get().expect("the search has succeeded").clone();
        Ok(Box::new(mp::Mp::open(card, &found.vendor, folder)?))
    }
}
