//! Loading our modules, and launching their kernels. The card's context must be current.

use std::collections::HashMap;
use std::ffi::{CString, c_void};
use std::ptr::null_mut;

use super::driver::sys::{self, CUfunction, CUmodule, CUstream, output};
use super::images::Ptx;
use crate::backend::constants::{CLUSTER_BLOCKS, PAIR, STRIP_THREADS, WGMMA_SHARED_BYTES};
use crate::backend::{Batch, Card};
use crate::error::Result;
use crate::matrix::Region;

/// The modules that a card has loaded.
#[derive(Default)]
pub struct Modules(HashMap<&'static str, Module>);

impl Modules {
    /// Loads `ptx` unless it is loaded.
    pub fn get(&mut self, ptx: Ptx, card: &Card) -> Result<&Module> {
        if !self.0.contains_key(ptx.name) {
            self.0.insert(ptx.name, Module::load(ptx, card)?);
        }
        Ok(&self.0[ptx.name])
    }
}

pub struct Module {
    handle: CUmodule,
    kernels: HashMap<&'static str, CUfunction>,
    /// The most blocks in a cluster of its strips, or 0 if it has no such kernel.
    pub cluster_blocks: usize,
}

impl Module {
    /// Loads each kernel too, which the driver would otherwise do at its first use. A driver that is
    /// older than our machine code compiles the PTX.
    fn load(ptx: Ptx, card: &Card) -> Result<Self> {
        use sys::CUfunction_attribute::*;
        // SAFETY: a cubin tells its own size, and the text ends with a zero.
        let load = |image: &[u8]| {
            output(|new| unsafe { sys::cuModuleLoadData(new, image.as_ptr().cast()) })
        };
        let ready = ptx.cubin(card.capability).and_then(|cubin| load(&cubin).ok());
        let handle = ready.map_or_else(|| load(ptx.text.as_bytes()), Ok)?;
        let mut module = Self { handle, kernels: HashMap::new(), cluster_blocks: 0 };
        for name in ptx.entries() {
            let symbol = CString::new(name).expect("a name has no zero");
            // SAFETY: here and below, the module is loaded.
            let function =
                output(|new| unsafe { sys::cuModuleGetFunction(new, handle, symbol.as_ptr()) })?;
            let set = |attribute, value| {
                unsafe { sys::cuFuncSetAttribute(function, attribute, value) }.result()
            };
            if name.contains("_cluster") {
                set(CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1)?;
            }
            if name == "wide_cluster" {
                let config = Grid::new(CLUSTER_BLOCKS, STRIP_THREADS).config(null_mut(), 1);
                let most = output(|most| unsafe {
                    sys::cuOccupancyMaxPotentialClusterSize(most, function, &config)
                })?;
                module.cluster_blocks = CLUSTER_BLOCKS.min(most as usize);
            }
            if let Some(bytes) = ptx.shared_bytes {
                set(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, bytes as i32)?;
            }
            module.kernels.insert(name, function);
        }
        Ok(module)
    }

    /// Runs a `grid` for each of so many `systems`.
    ///
    /// # Safety
    /// The arguments must match the kernel's parameters, and name valid memory.
    #[rustfmt::skip]
    pub unsafe fn launch(
        &self,
        name: &str,
        stream: CUstream,
        grid: Grid,
        systems: usize,
        arguments: &mut [*mut c_void],
    ) -> Result<()> {
        let mut config = grid.config(stream, systems);
        let sys::CUlaunchConfig { gridDimX: x, gridDimY: y, gridDimZ: z, blockDimX: threads, sharedMemBytes: bytes, .. } = config;
        let (kernel, list) = (self.kernels[name], arguments.as_mut_ptr());
        // SAFETY: passed on to the caller. Zeros are a valid attribute.
        let status = unsafe {
            match grid.meeting {
                Meeting::None => sys::cuLaunchKernel(kernel, x, y, z, threads, 1, 1, bytes, stream, list, null_mut()),
                Meeting::Cooperative => sys::cuLaunchCooperativeKernel(kernel, x, y, z, threads, 1, 1, bytes, stream, list),
                Meeting::Cluster => {
                    let mut cluster: sys::CUlaunchAttribute = std::mem::zeroed();
                    cluster.id = sys::CUlaunchAttributeID::CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
                    let size = &mut cluster.value.clusterDim;
                    (size.x, size.y, size.z) = (x, y, 1);
                    (config.attrs, config.numAttrs) = (&raw mut cluster, 1);
                    sys::cuLaunchKernelEx(&config, kernel, list, null_mut())
                }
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

/// What makes a grid's blocks run at once, so that they may wait for each other.
#[derive(Clone, Copy)]
pub enum Meeting {
    None,
    /// All of the launch must fit on the card.
    Cooperative,
    /// Each system's blocks are one cluster.
    Cluster,
}

/// A launch's size, for one system.
#[derive(Clone, Copy)]
pub struct Grid {
    pub blocks: (usize, usize),
    pub threads: usize,
    pub meeting: Meeting,
    /// Dynamic shared memory for each block.
    pub shared_bytes: usize,
}

impl Grid {
    pub fn new(blocks: usize, threads: usize) -> Self {
        Self::plane((blocks, 1), threads)
    }

    /// Blocks in two dimensions.
    pub fn plane(blocks: (usize, usize), threads: usize) -> Self {
        Self { blocks, threads, meeting: Meeting::None, shared_bytes: 0 }
    }

    /// For Hopper's products: pairs of blocks that stay on so many `multiprocessors`.
    pub fn wgmma(multiprocessors: usize, threads: usize) -> Self {
        Self {
            shared_bytes: WGMMA_SHARED_BYTES,
            ..Self::new((multiprocessors / PAIR).max(1) * PAIR, threads)
        }
    }

    fn config(self, stream: CUstream, systems: usize) -> sys::CUlaunchConfig {
        sys::CUlaunchConfig {
            gridDimX: self.blocks.0 as u32,
            gridDimY: self.blocks.1 as u32,
            gridDimZ: systems as u32,
            blockDimX: self.threads as u32,
            blockDimY: 1,
            blockDimZ: 1,
            sharedMemBytes: self.shared_bytes as u32,
            hStream: stream,
            attrs: null_mut(),
            numAttrs: 0,
        }
    }
}

/// Queues the zeroing of a single run of device memory, for each system of a `batch`.
pub fn clear(stream: CUstream, region: Region, batch: Batch) -> Result<()> {
    let (address, bytes) = (region.address() as u64, region.bytes());
    // SAFETY: each system's region is valid.
    let status = unsafe {
        match batch.count {
            1 => sys::cuMemsetD8Async(address, 0, bytes, stream),
            count => sys::cuMemsetD2D8Async(address, batch.stride, 0, bytes, count, stream),
        }
    };
    Ok(status.result()?)
}
