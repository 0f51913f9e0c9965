//! The C calls beside the routines: starting and ending, errors, devices and memory. cula.h
//! describes them. A `&mut` is the caller's place for a result, and `None` a null pointer.

#![allow(non_snake_case, reason = "the names are CULA's")]

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use gpu_solve_loader::Reference;

use crate::engine::{ENGINE, Engine};
use crate::export::export;
use crate::outcome::{self, LAST, Outcome, check, refusal};
use crate::status::Status;

/// The release of CULA whose interface this follows.
const VERSION: c_int = 18_000;
const GPU_SOLVE_MEMORY_DEVICE: c_int = 2;
/// The executing device, if there is no GPU to use.
const CPU: c_int = -1;

/// The threads that have initialised and not shut down.
static USERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_USER: Cell<bool> = const { Cell::new(false) };
}

pub fn require_initialised() -> Result<(), Outcome> {
    let why = "call culaInitialize first, and again after culaShutdown.";
    if USERS.load(Relaxed) > 0 { Ok(()) } else { Err(refusal(Status::NotInitialized, 0, why)) }
}

fn bad_argument(position: c_int, why: &'static str) -> Outcome {
    refusal(Status::ArgumentError, position, why)
}

#[unsafe(no_mangle)]
pub extern "C" fn culaInitialize() -> Status {
    outcome::of(|engine| {
        // This fails for a bad option, or if the options demand a GPU that is not there.
        check((engine.get_device)(Some(&mut 0)))?;
        USERS.fetch_add((!IS_USER.replace(true)).into(), Relaxed);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn culaShutdown() -> Status {
    if IS_USER.replace(false) && USERS.fetch_sub(1, Relaxed) == 1 {
        return culaFreeBuffers();
    }
    Status::NoError
}

/// Like a shutdown, it leaves the last status, which programs may read afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn culaFreeBuffers() -> Status {
    let code = ENGINE.get().map_or(0, |engine| (engine.release)());
    check(code).err().map_or(Status::NoError, |failure| failure.status)
}

export!("culaGetLastStatus" cula_get_last_status cula_getlaststatus () LAST.get().status);
export!("culaGetErrorInfo" cula_get_error_info cula_geterrorinfo () LAST.get().info);

#[unsafe(no_mangle)]
extern "C" fn culaGetStatusAsString(status: c_int) -> *const c_char {
    outcome::words(status)[0].as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn culaGetStatusString(status: c_int) -> *const c_char {
    outcome::words(status)[1].as_ptr()
}

/// The caller's place for text: a C string, or else a CHARACTER that is filled up with blanks.
pub struct Text {
    pub start: *mut c_char,
    pub size: c_int,
    pub is_terminated: bool,
}

impl Text {
    /// Stores as much of `text` as fits. The buffer is the argument in `position`.
    ///
    /// # Safety
    /// Here and below, a `Text` must be null, or have room for its size.
    unsafe fn store(&self, position: c_int, text: &str) -> Result<(), Outcome> {
        if self.start.is_null() {
            return Err(bad_argument(position, "buf is a null pointer."));
        }
        let size = usize::try_from(self.size).ok().filter(|&size| size > 0);
        let size = size.ok_or(bad_argument(position + 1, "bufsize must be 1 or more."))?;
        let kept = text.floor_char_boundary(size - usize::from(self.is_terminated));
        let (filler, count) = if self.is_terminated { (0, 1) } else { (b' ', size - kept) };
        // SAFETY: together they are at most `size` bytes.
        unsafe {
            self.start.copy_from(text.as_ptr().cast(), kept);
            self.start.add(kept).write_bytes(filler, count);
        }
        Ok(())
    }

    pub unsafe fn error(self, status: c_int, info: c_int) -> Status {
        // SAFETY: passed on to the caller.
        let stored = unsafe { self.store(3, &outcome::describe(status, info)) };
        stored.err().map_or(Status::NoError, |failure| failure.status)
    }

    /// Programs print this text without checking the status, so a failure leaves it empty.
    pub unsafe fn device(self, dev: c_int) -> Status {
        // SAFETY: passed on to the caller.
        let store = |text: &str| unsafe { self.store(2, text) };
        let emptied = store("");
        outcome::of(|engine| emptied.and_then(|()| store(&description(engine, dev)?)))
    }
}

/// Describes any device that `culaGetExecutingDevice` may give, so also the CPU.
fn description(engine: &Engine, dev: c_int) -> Result<String, Outcome> {
    outcome::require_memory()?;
    if dev == CPU {
        return Ok(format!("Device {dev}: the CPU"));
    }
    let mut count = 0;
    check((engine.device_count)(Some(&mut count)))?;
    if (1..=dev).contains(&count) {
        return Err(bad_argument(1, "dev must be below the number of GPUs."));
    }
    // CUDA's names have at most 256 bytes.
    let (mut name, mut free, mut total) = ([0u8; 257], 0, 0);
    // SAFETY: `name` has that size.
    check(unsafe { (engine.device_name)(dev, name.as_mut_ptr().cast(), name.len()) })?;
    check((engine.device_memory)(dev, &mut free, &mut total))?;
    let name = CStr::from_bytes_until_nul(&name).unwrap_or_default().to_string_lossy();
    Ok(format!("Device {dev}: {name}, {free} of {total} MiB free"))
}

export!("culaGetErrorInfoString" (status: c_int, info: c_int, start: *mut c_char, size: c_int)
    Text { start, size, is_terminated: true }.error(status, info));
export!("culaGetDeviceInfo" (dev: c_int, start: *mut c_char, size: c_int)
    Text { start, size, is_terminated: true }.device(dev));

#[unsafe(no_mangle)]
pub extern "C" fn culaSelectDevice(dev: c_int) -> Status {
    outcome::of(|engine| check((engine.make_current)(dev)))
}

export!("culaGetDeviceCount" cula_get_device_count cula_getdevicecount
    (num: Option<&mut c_int>) outcome::of(|engine| check((engine.device_count)(num))));
export!("culaGetExecutingDevice" cula_get_executing_device cula_getexecutingdevice
    (dev: Option<&mut c_int>) outcome::of(|engine| check((engine.get_device)(dev))));

/// Sets the pitch, which is the argument in `position`, and returns the bytes of the matrix. Some
/// programs ignore the pitch, so columns are never padded.
fn lay_out(
    position: c_int,
    pitch: Option<&mut c_int>,
    [rows, cols, elesize]: [c_int; 3],
) -> Result<usize, Outcome> {
    let pitch = pitch.ok_or(bad_argument(position, "pitch is a null pointer."))?;
    let mut bytes = 1usize;
    for (position, (size, least, why)) in (position + 1..).zip([
        (rows, 0, "rows must be 0 or more."),
        (cols, 0, "cols must be 0 or more."),
        (elesize, 1, "elesize must be 1 or more."),
    ]) {
        if size < least {
            return Err(bad_argument(position, why));
        }
        bytes = bytes.saturating_mul(size as usize);
    }
    *pitch = rows.max(1);
    Ok(bytes.min(isize::MAX as usize))
}

#[unsafe(no_mangle)]
pub extern "C" fn culaGetOptimalPitch(
    pitch: Option<&mut c_int>,
    rows: c_int,
    cols: c_int,
    elesize: c_int,
) -> Status {
    outcome::of(|_| lay_out(1, pitch, [rows, cols, elesize]).map(drop))
}

#[unsafe(no_mangle)]
pub extern "C" fn culaDeviceMalloc(
    mem: Option<&mut Reference>,
    pitch: Option<&mut c_int>,
    rows: c_int,
    cols: c_int,
    elesize: c_int,
) -> Status {
    outcome::of(|engine| {
        let mem = mem.ok_or(bad_argument(1, "mem is a null pointer."))?;
        *mem = Reference::default();
        let bytes = lay_out(2, pitch, [rows, cols, elesize])?;
        check((engine.alloc)(bytes, GPU_SOLVE_MEMORY_DEVICE, mem))
    })
}

/// # Safety
/// Nothing may use the memory afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn culaDeviceFree(mem: Reference) -> Status {
    // SAFETY: passed on to the caller.
    outcome::of(|engine| check(unsafe { (engine.free)(mem) }))
}

export!("culaGetVersion" cula_get_version cula_getversion () VERSION);

// Programs refuse to start if a version is below its minimum. This library links no CUDA and
// requires none: gpu_solve looks for one that suits the card when a call needs it.
export!(
    "culaGetCudaMinimumVersion" "culaGetCudaRuntimeVersion" "culaGetCudaDriverVersion"
    "culaGetCublasMinimumVersion" "culaGetCublasRuntimeVersion"
    cula_get_cuda_minimum_version cula_getcudaminimumversion
    cula_get_cuda_runtime_version cula_getcudaruntimeversion
    cula_get_cuda_driver_version cula_getcudadriverversion
    cula_get_cublas_minimum_version cula_getcublasminimumversion
    cula_get_cublas_runtime_version cula_getcublasruntimeversion
    () 0
);
