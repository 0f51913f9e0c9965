//! Loading PTX and launching its kernels. The card's context must be current.

use std::collections::HashMap;
use std::ffi::{CStr, c_void};

use super::driver::result;
use super::driver::sys::{self, CUfunction, CUmodule, CUstream};
use crate::error::Result;
use crate::matrix::Region;

/// The text of a committed PTX file, as a C string.
macro_rules! ptx {
    ($name:literal) => {
        concat!(include_str!(concat!("ptx/", $name, ".ptx")), "\0")
    };
}
pub(super) use ptx;

/// Pointers to a kernel's arguments. Their types must be those of the kernel's parameters.
macro_rules! arguments {
    ($($value:expr),* $(,)?) => {
        &mut [$(std::ptr::from_ref(&$value).cast_mut().cast::<std::ffi::c_void>()),*]
    };
}
pub(super) use arguments;

/// A loaded module.
pub struct Module {
    handle: CUmodule,
    kernels: HashMap<&'static CStr, Kernel>,
}

impl Module {
    /// Loads `ptx`, and each of its kernels, which the driver would otherwise load at first use.
    pub fn load(ptx: &'static str, names: &[&'static CStr]) -> Result<Self> {
        // SAFETY: `ptx!` ends the text with a zero.
        let handle = unsafe { result::module::load_data(ptx.as_ptr().cast()) }?;
        let mut module = Self { handle, kernels: HashMap::new() };
        for &name in names {
            // SAFETY: the module is loaded.
            let function = unsafe { result::module::get_function(handle, name.to_owned()) }?;
            module.kernels.insert(name, Kernel { function, shared_bytes: 0 });
        }
        Ok(module)
    }

    /// Gives a kernel dynamic shared memory.
    pub fn reserve_shared(&mut self, name: &'static CStr, bytes: u32) -> Result<()> {
        let kernel = self.kernels.get_mut(name).expect("the kernel was loaded");
        kernel.shared_bytes = bytes;
        let attribute = sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        // SAFETY: the module is loaded.
        Ok(unsafe {
            result::function::set_function_attribute(kernel.function, attribute, bytes as i32)
        }?)
    }

    pub fn kernel(&self, name: &'static CStr) -> &Kernel {
        &self.kernels[name]
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: the module is loaded, and not used again.
        let _ = unsafe { result::module::unload(self.handle) };
    }
}

pub struct Kernel {
    function: CUfunction,
    shared_bytes: u32,
}

/// A launch's size.
#[derive(Clone, Copy)]
pub struct Grid {
    pub blocks: (usize, usize),
    pub threads: usize,
    /// Whether all blocks must run at once.
    pub cooperative: bool,
}

impl Grid {
    pub fn new(blocks: usize, threads: usize) -> Self {
        Self { blocks: (blocks, 1), threads, cooperative: false }
    }
}

impl Kernel {
    /// # Safety
    /// The arguments must match the kernel's parameters, and name valid memory.
    pub unsafe fn launch(
        &self,
        stream: CUstream,
        grid: Grid,
        arguments: &mut [*mut c_void],
    ) -> Result<()> {
        let launch = if grid.cooperative {
            result::launch_cooperative_kernel
        } else {
            result::launch_kernel
        };
        let (blocks, threads) =
            ((grid.blocks.0 as u32, grid.blocks.1 as u32, 1), (grid.threads as u32, 1, 1));
        // SAFETY: passed on to the caller.
        Ok(unsafe { launch(self.function, blocks, threads, self.shared_bytes, stream, arguments) }?)
    }
}

/// Queues the zeroing of a single run of device memory.
pub fn clear(stream: CUstream, region: Region) -> Result<()> {
    // SAFETY: the region is valid.
    Ok(unsafe { result::memset_d8_async(region.address() as u64, 0, region.bytes(), stream) }?)
}
