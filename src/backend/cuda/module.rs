//! Our modules of PTX: which one holds a family of kernels, loading it, and launching them. The card's
//! context must be current.

use std::collections::HashMap;
use std::ffi::{CString, c_void};
use std::ptr::null_mut;

use super::driver::sys::{self, CUfunction, CUmodule, CUstream, output};
use crate::backend::constants::{PAIR, WGMMA_SHARED_BYTES};
use crate::backend::{Kernels, UpdateKernel};
use crate::error::Result;
use crate::matrix::{Element, Region};

/// A committed PTX file.
#[derive(Clone, Copy)]
pub struct Ptx {
    name: &'static str,
    /// It ends with a zero.
    text: &'static str,
}

macro_rules! ptx {
    ($($part:literal),*) => {
        Ptx {
            name: concat!($($part),*),
            text: concat!(include_str!(concat!("ptx/", $($part),*, ".ptx")), "\0"),
        }
    };
}

/// Assesses and splits in single precision, for every card.
pub static SPLIT: Ptx = ptx!("split");

impl Ptx {
    /// The module of a family. For the split engines it has the updates, beside [`SPLIT`].
    pub fn of(kernels: Kernels, element: Element, architecture: UpdateKernel) -> Self {
        macro_rules! typed {
            ($name:literal $(, $end:literal)?) => {
                [ptx!($name, "_s" $(, $end)?), ptx!($name, "_d" $(, $end)?), ptx!($name, "_c" $(, $end)?), ptx!($name, "_z" $(, $end)?)][element as usize]
            };
        }
        macro_rules! engines {
            ($name:literal) => {
                match architecture {
                    UpdateKernel::Turing => ptx!($name, "_turing"),
                    UpdateKernel::Ampere => ptx!($name, "_ampere"),
                    UpdateKernel::Hopper => ptx!($name, "_hopper"),
                }
            };
        }
        match kernels {
            Kernels::Matrix => typed!("matrix"),
            Kernels::Residual => typed!("residual"),
            Kernels::Triangular => typed!("triangular"),
            Kernels::Swaps => typed!("swaps"),
            // From Ampere on, one instruction finds the largest of a warp's numbers.
            Kernels::Strips if architecture == UpdateKernel::Turing => typed!("strips"),
            Kernels::Strips => typed!("strips", "_ampere"),
            Kernels::Cholesky => typed!("cholesky"),
            Kernels::Int8 => typed!("int8"),
            Kernels::HopperInt8 => typed!("int8", "_hopper"),
            Kernels::GemmEngines => engines!("gemm"),
            Kernels::HerkEngines => engines!("herk"),
        }
    }

    /// The names of its kernels.
    fn entries(self) -> impl Iterator<Item = &'static str> {
        self.text.split(".entry ").skip(1).filter_map(|rest| Some(rest.split_once('(')?.0))
    }
}

/// The modules that a card has loaded.
#[derive(Default)]
pub struct Modules(HashMap<&'static str, Module>);

impl Modules {
    /// Loads `ptx` unless it is loaded.
    pub fn get(&mut self, ptx: Ptx) -> Result<&Module> {
        if !self.0.contains_key(ptx.name) {
            self.0.insert(ptx.name, Module::load(ptx)?);
        }
        Ok(&self.0[ptx.name])
    }
}

pub struct Module {
    handle: CUmodule,
    kernels: HashMap<&'static str, CUfunction>,
}

impl Module {
    /// Loads each kernel too, which the driver would otherwise do at its first use.
    fn load(ptx: Ptx) -> Result<Self> {
        // SAFETY: the text ends with a zero.
        let handle = output(|new| unsafe { sys::cuModuleLoadData(new, ptx.text.as_ptr().cast()) })?;
        let mut module = Self { handle, kernels: HashMap::new() };
        for name in ptx.entries() {
            let symbol = CString::new(name).expect("a name has no zero");
            // SAFETY: the module is loaded.
            let function =
                output(|new| unsafe { sys::cuModuleGetFunction(new, handle, symbol.as_ptr()) })?;
            if ptx.name.ends_with("hopper") {
                let most =
                    sys::CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
                // SAFETY: as above.
                unsafe { sys::cuFuncSetAttribute(function, most, WGMMA_SHARED_BYTES as i32) }
                    .result()?;
            }
            module.kernels.insert(name, function);
        }
        Ok(module)
    }

    /// # Safety
    /// The arguments must match the kernel's parameters, and name valid memory.
    #[rustfmt::skip]
    pub unsafe fn launch(
        &self,
        name: &str,
        stream: CUstream,
        grid: Grid,
        arguments: &mut [*mut c_void],
    ) -> Result<()> {
        let [x, y, threads, bytes] = [grid.blocks.0, grid.blocks.1, grid.threads, grid.shared_bytes].map(|size| size as u32);
        let (kernel, list) = (self.kernels[name], arguments.as_mut_ptr());
        // SAFETY: passed on to the caller.
        let status = unsafe {
            match grid.cooperative {
                true => sys::cuLaunchCooperativeKernel(kernel, x, y, 1, threads, 1, 1, bytes, stream, list),
                false => sys::cuLaunchKernel(kernel, x, y, 1, threads, 1, 1, bytes, stream, list, null_mut()),
            }
        };
        Ok(status.result()?)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: the module is loaded, and not used again.
        let _ = unsafe { sys::cuModuleUnload(self.handle) };
    }
}

/// A launch's size.
#[derive(Clone, Copy)]
pub struct Grid {
    pub blocks: (usize, usize),
    pub threads: usize,
    /// Whether all blocks must run at once.
    pub cooperative: bool,
    /// Dynamic shared memory for each block.
    pub shared_bytes: usize,
}

impl Grid {
    pub fn new(blocks: usize, threads: usize) -> Self {
        Self::plane((blocks, 1), threads)
    }

    /// Blocks in two dimensions.
    pub fn plane(blocks: (usize, usize), threads: usize) -> Self {
        Self { blocks, threads, cooperative: false, shared_bytes: 0 }
    }

    /// For Hopper's products: pairs of blocks that stay on so many `multiprocessors`.
    pub fn wgmma(multiprocessors: usize, threads: usize) -> Self {
        Self {
            shared_bytes: WGMMA_SHARED_BYTES,
            ..Self::new((multiprocessors / PAIR).max(1) * PAIR, threads)
        }
    }
}

/// Queues the zeroing of a single run of device memory.
pub fn clear(stream: CUstream, region: Region) -> Result<()> {
    // SAFETY: the region is valid.
    Ok(unsafe { sys::cuMemsetD8Async(region.address() as u64, 0, region.bytes(), stream) }
        .result()?)
}
