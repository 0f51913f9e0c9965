//! The driver's calls with their outputs and statuses as `Result`s. The callers of an unsafe one keep
//! to cuda.h's conditions: its handles are live, and its addresses valid.

use std::ffi::{CStr, c_uint, c_void};

use super::sys::{self, CUfunction, CUmemAttach_flags, CUstream, Status};
use crate::error::{Error, ErrorKind};

type Result<T = ()> = std::result::Result<T, Status>;

/// What `call` writes to the place that it is given.
pub(super) fn output<T: Default>(call: impl FnOnce(&mut T) -> Status) -> Result<T> {
    let mut value = T::default();
    call(&mut value).result().map(|()| value)
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let [name, meaning] = [sys::cuGetErrorName, sys::cuGetErrorString].map(|ask| {
            // SAFETY: the place is valid, and a text that the driver gives is a static C string.
            unsafe {
                let text = output(|text| ask(status, text)).ok().filter(|text| !text.is_null());
                text.map(|text| CStr::from_ptr(text).to_string_lossy().into_owned())
            }
        });
        let kind = match status {
            Status::OUT_OF_MEMORY => ErrorKind::OutOfMemory,
            _ => ErrorKind::DeviceFailed,
        };
        kind.because(format!(
            "the CUDA driver reported {} ({}).",
            name.unwrap_or(format!("error {}", status.0)),
            meaning.as_deref().unwrap_or("unknown")
        ))
    }
}

/// Wraps functions that have no output, or whose first argument is the place for one.
macro_rules! calls {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)? = $call:ident($($given:expr),*);)*) => {
        $(pub unsafe fn $name($($argument: $type),*) -> Result<$($output)?> {
            calls!(@body $call($($given),*) $(-> $output)?)
        })*
    };
    (@body $call:ident($($given:expr),*)) => {
        // SAFETY: passed on to the caller.
        unsafe { sys::$call($($given),*) }.result()
    };
    (@body $call:ident($($given:expr),*) -> $output:ty) => {
        // SAFETY: the place is valid, and the rest is passed on to the caller.
        output(|place: &mut $output| unsafe { sys::$call(place, $($given),*) })
    };
}

calls! {
    fn malloc_sync(bytes: usize) -> u64 = cuMemAlloc_v2(bytes);
    fn malloc_managed(bytes: usize, flags: CUmemAttach_flags) -> u64 = cuMemAllocManaged(bytes, flags as c_uint);
    fn malloc_host(bytes: usize, flags: c_uint) -> *mut c_void = cuMemHostAlloc(bytes, flags);
    fn free_sync(address: u64) = cuMemFree_v2(address);
    fn free_host(address: *mut c_void) = cuMemFreeHost(address);
    fn memset_d8_async(address: u64, value: u8, bytes: usize, stream: CUstream) = cuMemsetD8Async(address, value, bytes, stream);
    fn memcpy_htod_async(to: u64, from: &[f64], stream: CUstream) = cuMemcpyHtoDAsync_v2(to, from.as_ptr().cast(), size_of_val(from), stream);
    fn launch_kernel(function: CUfunction, blocks: Size, threads: Size, shared_bytes: c_uint, stream: CUstream, arguments: &mut [*mut c_void]) =
        cuLaunchKernel(function, blocks.0, blocks.1, blocks.2, threads.0, threads.1, threads.2, shared_bytes, stream, arguments.as_mut_ptr(), std::ptr::null_mut());
    fn launch_cooperative_kernel(function: CUfunction, blocks: Size, threads: Size, shared_bytes: c_uint, stream: CUstream, arguments: &mut [*mut c_void]) =
        cuLaunchCooperativeKernel(function, blocks.0, blocks.1, blocks.2, threads.0, threads.1, threads.2, shared_bytes, stream, arguments.as_mut_ptr());
}

type Size = (c_uint, c_uint, c_uint);

/// The free and total bytes of the current context's card.
pub fn mem_get_info() -> Result<(usize, usize)> {
    // SAFETY: both places are valid.
    output(|(free, total): &mut (usize, usize)| unsafe { sys::cuMemGetInfo_v2(free, total) })
}

pub mod ctx {
    use super::*;

    pub fn synchronize() -> Result {
        // SAFETY: it has no conditions.
        unsafe { sys::cuCtxSynchronize() }.result()
    }
}

pub mod event {
    use super::sys::{CUevent, CUevent_flags};
    use super::*;

    pub fn create(flags: CUevent_flags) -> Result<CUevent> {
        // SAFETY: the place is valid.
        output(|event| unsafe { sys::cuEventCreate(event, flags as c_uint) })
    }

    calls! {
        fn record(event: CUevent, stream: CUstream) = cuEventRecord(event, stream);
        fn synchronize(event: CUevent) = cuEventSynchronize(event);
        fn destroy(event: CUevent) = cuEventDestroy_v2(event);
    }
}

pub mod stream {
    use super::sys::{CUevent, CUevent_wait_flags, CUstream_flags};
    use super::*;

    /// A stream that does not wait for the default one.
    pub fn create() -> Result<CUstream> {
        let flags = CUstream_flags::CU_STREAM_NON_BLOCKING as c_uint;
        // SAFETY: the place is valid.
        output(|stream| unsafe { sys::cuStreamCreate(stream, flags) })
    }

    calls! {
        fn wait_event(stream: CUstream, event: CUevent, flags: CUevent_wait_flags) = cuStreamWaitEvent(stream, event, flags as c_uint);
        fn synchronize(stream: CUstream) = cuStreamSynchronize(stream);
        fn destroy(stream: CUstream) = cuStreamDestroy_v2(stream);
    }
}

pub mod module {
    use std::ffi::CString;

    use super::sys::CUmodule;
    use super::*;

    calls! {
        fn load_data(image: *const c_void) -> CUmodule = cuModuleLoadData(image);
        fn get_function(module: CUmodule, name: CString) -> CUfunction = cuModuleGetFunction(module, name.as_ptr());
        fn unload(module: CUmodule) = cuModuleUnload(module);
    }
}

pub mod function {
    use super::sys::CUfunction_attribute;
    use super::*;

    calls! {
        fn set_function_attribute(function: CUfunction, attribute: CUfunction_attribute, value: i32) = cuFuncSetAttribute(function, attribute, value);
    }
}
