//! Starting the CUDA driver.

use std::ffi::{c_int, c_void};
use std::path::Path;

use super::cards;
use super::sys::{self, Status, output};
use crate::backend::cuda::loaded;
use crate::backend::{Card, UpdateKernel};
use crate::error::{ErrorKind, Result};

/// A started driver.
pub struct Driver {
    /// The newest CUDA that it runs, as 1000 × major + 10 × minor.
    pub version: c_int,
    pub cards: Vec<Card>,
}

impl Driver {
    /// Loads and starts the driver. This opens no context. Each card gets `kernel`, or else its best.
    pub fn start(kernel: Option<UpdateKernel>) -> Result<Self> {
        load().map_err(|why| ErrorKind::NoDevice.because(why))?;
        // SAFETY: each place is valid.
        let (version, count) = unsafe {
            let version = output(|version| sys::cuDriverGetVersion(version))?;
            (version, output(|count| sys::cuDeviceGetCount(count))?)
        };
        let cards = (0..count as usize).map(|index| cards::describe(index, version, kernel));
        match cards.collect::<Result<Vec<_>>>()? {
            cards if cards.is_empty() => Err(ErrorKind::NoDevice.because(no_visible_card())),
            cards => Ok(Self { version, cards }),
        }
    }
}

/// Starts the loader's driver. If that is the toolkit's stub under the driver's name, it starts the
/// first real one in the usual folders.
fn load() -> std::result::Result<(), String> {
    let Some(stub) = start_unless_stub(loaded::DRIVER.as_ref())? else { return Ok(()) };
    let complaint = format!(
        "{stub} is the toolkit's stub, not a driver. Take its folder out of LD_LIBRARY_PATH."
    );
    // A stub that stays loaded, as when the program links it, is the one that cuBLAS would get.
    for file in loaded::other_drivers().iter().take_while(|_| !loaded::has_driver()) {
        if start_unless_stub(file).map_err(|why| format!("{complaint} Behind it, {why}"))?.is_none()
        {
            return Ok(());
        }
    }
    Err(complaint)
}

/// Starts the driver in `path`. A stub is unloaded again, and its file is returned.
fn start_unless_stub(path: &Path) -> std::result::Result<Option<String>, String> {
    let library = loaded::open(path).map_err(|why| {
        format!(
            "no NVIDIA driver could be loaded ({why}). If this machine has an NVIDIA GPU, install its driver."
        )
    })?;
    // SAFETY: the signature is cuda.h's, and the library outlives the call below.
    let init: unsafe extern "C" fn(u32) -> Status = unsafe { loaded::function(&library, "cuInit") }
        .map_err(|why| format!("the NVIDIA driver is damaged ({why}). Install it again."))?;
    let file = loaded::file_of(init as *const c_void);
    // SAFETY: cuInit has no preconditions.
    let status = unsafe { init(0) };
    if status == Status::STUB_LIBRARY {
        return Ok(Some(file));
    }
    // Even a driver that did not start may have begun threads, so it stays loaded.
    let bound = sys::bind(Box::leak(Box::new(library)));
    match status.result() {
        Ok(()) => bound.map(|()| None).map_err(|missing| {
            format!("the NVIDIA driver {file} lacks {missing}. Install version 470 or later.")
        }),
        Err(Status::NO_DEVICE) => Err(no_visible_card()),
        Err(Status(status)) => Err(format!(
            "the NVIDIA driver {file} did not start (CUDA error {status}). Check that nvidia-smi works, and that this process was not forked from one that uses CUDA."
        )),
    }
}

fn no_visible_card() -> String {
    match std::env::var_os("CUDA_VISIBLE_DEVICES") {
        Some(value) => format!(
            "no GPU is visible with CUDA_VISIBLE_DEVICES={value:?}. Unset it, or name a GPU in it."
        ),
        None => "the NVIDIA driver sees no GPU. Check with nvidia-smi.".to_owned(),
    }
}
