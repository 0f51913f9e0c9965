//! The driver's functions, as in cuda.h. The types are cudarc's, but its functions are not used: it
//! loads `libcuda.so`, which is the toolkit's stub wherever that is on the loader's path.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

pub use cudarc::driver::sys::{
    CU_MEMHOSTALLOC_PORTABLE, CUDA_MEMCPY2D, CUcontext, CUdevice, CUdevice_attribute, CUevent,
    CUevent_flags, CUfunction, CUfunction_attribute, CUlaunchAttribute, CUlaunchAttributeID,
    CUlaunchConfig, CUmemAttach_flags, CUmemorytype, CUmodule, CUstream, CUstream_flags,
};
use libloading::Library;
use once_cell::race::OnceBox;

use crate::backend::cuda::loaded;
use crate::error::{Error, ErrorKind};

/// A `CUresult`, read as an integer since each release adds values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
#[must_use]
pub struct Status(pub c_int);

impl Status {
    pub const OUT_OF_MEMORY: Self = Self(2);
    const NOT_INITIALIZED: Self = Self(3);
    pub const STUB_LIBRARY: Self = Self(34);
    pub const DEVICE_UNAVAILABLE: Self = Self(46);
    pub const NO_DEVICE: Self = Self(100);

    pub fn result(self) -> Result<(), Self> {
        if self.0 == 0 { Ok(()) } else { Err(self) }
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let [name, meaning] = [cuGetErrorName, cuGetErrorString].map(|ask| {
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

/// What `call` writes to the place that it is given.
pub fn output<T: Default>(call: impl FnOnce(&mut T) -> Status) -> Result<T, Status> {
    let mut value = T::default();
    call(&mut value).result().map(|()| value)
}

static FUNCTIONS: OnceBox<Functions> = OnceBox::new();

/// Only Hopper's kernels need these, and drivers that are too old for those may lack them.
const FOR_CLUSTERS: [&str; 2] = ["cuLaunchKernelEx", "cuOccupancyMaxPotentialClusterSize"];

macro_rules! functions {
    ($($name:ident($($argument:ident: $type:ty),*);)*) => {
        #[allow(non_snake_case, reason = "the names are cuda.h's")]
        struct Functions {
            $($name: Option<unsafe extern "C" fn($($type),*) -> Status>,)*
        }

        /// Makes `driver` the one that these functions call, unless the process has one already. The
        /// error is the name of a function that it lacks.
        pub fn bind(driver: &'static Library) -> Result<(), &'static str> {
            let functions = Functions {
                // SAFETY: the signature is cuda.h's, and the driver stays loaded.
                $($name: match unsafe { loaded::function(driver, stringify!($name)) } {
                    Err(_) if !FOR_CLUSTERS.contains(&stringify!($name)) => return Err(stringify!($name)),
                    found => found.ok(),
                },)*
            };
            FUNCTIONS.get_or_init(|| Box::new(functions));
            Ok(())
        }

        $(#[allow(non_snake_case, clippy::too_many_arguments, reason = "as in cuda.h")]
        pub unsafe fn $name($($argument: $type),*) -> Status {
            let function = FUNCTIONS.get().and_then(|all| all.$name);
            // SAFETY: the caller keeps to cuda.h's conditions.
            function.map_or(Status::NOT_INITIALIZED, |function| unsafe { function($($argument),*) })
        })*
    };
}

functions! {
    cuCtxDisablePeerAccess(peer: CUcontext);
    cuCtxEnablePeerAccess(peer: CUcontext, flags: c_uint);
    cuCtxPopCurrent_v2(context: *mut CUcontext);
    cuCtxPushCurrent_v2(context: CUcontext);
    cuCtxSetCurrent(context: CUcontext);
    cuCtxSynchronize();
    cuDeviceGet(card: *mut CUdevice, index: c_int);
    cuDeviceGetAttribute(value: *mut c_int, attribute: CUdevice_attribute, card: CUdevice);
    cuDeviceGetCount(count: *mut c_int);
    cuDeviceGetName(name: *mut u8, length: c_int, card: CUdevice);
    cuDeviceGetUuid_v2(uuid: *mut [u8; 16], card: CUdevice);
    cuDevicePrimaryCtxRelease_v2(card: CUdevice);
    cuDevicePrimaryCtxRetain(context: *mut CUcontext, card: CUdevice);
    cuDeviceTotalMem_v2(bytes: *mut usize, card: CUdevice);
    cuDriverGetVersion(version: *mut c_int);
    cuEventCreate(event: *mut CUevent, flags: c_uint);
    cuEventDestroy_v2(event: CUevent);
    cuEventRecord(event: CUevent, stream: CUstream);
    cuEventSynchronize(event: CUevent);
    cuFuncSetAttribute(function: CUfunction, attribute: CUfunction_attribute, value: c_int);
    cuGetErrorName(status: Status, text: *mut *const c_char);
    cuGetErrorString(status: Status, text: *mut *const c_char);
    cuLaunchCooperativeKernel(
        function: CUfunction, blocks_x: c_uint, blocks_y: c_uint, blocks_z: c_uint,
        threads_x: c_uint, threads_y: c_uint, threads_z: c_uint, shared_bytes: c_uint,
        stream: CUstream, arguments: *mut *mut c_void
    );
    cuLaunchKernel(
        function: CUfunction, blocks_x: c_uint, blocks_y: c_uint, blocks_z: c_uint,
        threads_x: c_uint, threads_y: c_uint, threads_z: c_uint, shared_bytes: c_uint,
        stream: CUstream, arguments: *mut *mut c_void, extra: *mut *mut c_void
    );
    cuLaunchKernelEx(config: *const CUlaunchConfig, function: CUfunction, arguments: *mut *mut c_void, extra: *mut *mut c_void);
    cuMemAllocManaged(address: *mut u64, bytes: usize, flags: c_uint);
    cuMemAlloc_v2(address: *mut u64, bytes: usize);
    cuMemFreeHost(address: *mut c_void);
    cuMemFree_v2(address: u64);
    cuMemGetInfo_v2(free: *mut usize, total: *mut usize);
    cuMemHostAlloc(address: *mut *mut c_void, bytes: usize, flags: c_uint);
    cuMemPrefetchAsync(address: u64, bytes: usize, card: CUdevice, stream: CUstream);
    cuMemcpy2DAsync_v2(copy: *const CUDA_MEMCPY2D, stream: CUstream);
    cuMemcpyAsync(to: u64, from: u64, bytes: usize, stream: CUstream);
    cuMemcpyHtoDAsync_v2(to: u64, from: *const c_void, bytes: usize, stream: CUstream);
    cuMemsetD2D8Async(address: u64, pitch: usize, value: u8, width: usize, height: usize, stream: CUstream);
    cuMemsetD8Async(address: u64, value: u8, bytes: usize, stream: CUstream);
    cuModuleGetFunction(function: *mut CUfunction, module: CUmodule, name: *const c_char);
    cuModuleLoadData(module: *mut CUmodule, image: *const c_void);
    cuModuleUnload(module: CUmodule);
    cuOccupancyMaxPotentialClusterSize(blocks: *mut c_int, function: CUfunction, config: *const CUlaunchConfig);
    cuStreamCreateWithPriority(stream: *mut CUstream, flags: c_uint, priority: c_int);
    cuStreamDestroy_v2(stream: CUstream);
    cuStreamSynchronize(stream: CUstream);
    cuStreamWaitEvent(stream: CUstream, event: CUevent, flags: c_uint);
}
