//! Finding cuSOLVERMp, and the functions that we use from it and from its NCCL.

use std::ffi::{c_char, c_int};
use std::path::{Path, PathBuf};

use libloading::Library;

use crate::backend::Rendezvous;
use crate::backend::cuda::vendor::{Handle, Status, Vendor, symbol};
use crate::backend::cuda::{loaded, places};
use crate::error::{Error, ErrorKind, Result};

const FILE: &str = "libcusolverMp.so.0";

/// The signatures below are those in the headers of 0.7.2, 0.8.0, 0.9.1 and 0.10.0. Before 0.7 a
/// grid took another kind of communicator, and NVIDIA's notes give a race in the LU of 0.7.0 and 0.7.1.
const ACCEPTED: std::ops::Range<c_int> = 702..1100;
const REMEDY: &str = "Install cuSOLVERMp 0.7.2 to 0.10 with NCCL, and put them in LD_LIBRARY_PATH or under GPU_SOLVE_CUDA_PATH.";

/// A device pointer.
type Address = usize;

/// `ncclUniqueId`, which is passed by value.
#[repr(C)]
pub struct UniqueId(pub Rendezvous);

pub type Destroy = unsafe extern "C" fn(Handle) -> Status;
type CreateGrid = unsafe extern "C" fn(Handle, *mut Handle, Handle, i32, i32, c_int) -> Status;
#[rustfmt::skip]
type CreateMatrix = unsafe extern "C" fn(*mut Handle, Handle, c_int, i64, i64, i64, i64, u32, u32, i64) -> Status;
#[rustfmt::skip]
type GetrfSize = unsafe extern "C" fn(Handle, i64, i64, Address, i64, i64, Handle, Address, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Getrf = unsafe extern "C" fn(Handle, i64, i64, Address, i64, i64, Handle, Address, c_int, Address, usize, *mut u8, usize, Address) -> Status;
#[rustfmt::skip]
type GetrsSize = unsafe extern "C" fn(Handle, c_int, i64, i64, Address, i64, i64, Handle, Address, Address, i64, i64, Handle, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Getrs = unsafe extern "C" fn(Handle, c_int, i64, i64, Address, i64, i64, Handle, Address, Address, i64, i64, Handle, c_int, Address, usize, *mut u8, usize, Address) -> Status;

/// The functions that every release has. They tell which release it is.
pub struct Basics {
    library: &'static Library,
    pub create: unsafe extern "C" fn(*mut Handle, c_int, Handle) -> Status,
    pub destroy: Destroy,
    pub version: unsafe extern "C" fn(Handle, *mut c_int) -> Status,
}

/// The functions of an accepted release. NCCL is reached through it, so it is the one that it uses.
pub struct Functions {
    pub version: String,
    pub unique_id: unsafe extern "C" fn(*mut UniqueId) -> Status,
    pub join: unsafe extern "C" fn(*mut Handle, c_int, UniqueId, c_int) -> Status,
    pub leave: Destroy,
    pub abort: Destroy,
    pub error_text: unsafe extern "C" fn(Status) -> *const c_char,
    pub create_grid: CreateGrid,
    pub destroy_grid: Destroy,
    pub create_matrix: CreateMatrix,
    pub destroy_matrix: Destroy,
    pub getrf_size: GetrfSize,
    pub getrf: Getrf,
    pub getrs_size: GetrsSize,
    pub getrs: Getrs,
}

fn unusable(why: String) -> Error {
    ErrorKind::NoDevice.because(format!("cuSOLVERMp could not be loaded ({why}). {REMEDY}"))
}

impl Basics {
    /// Loads the first that it can of those under `cuda_path`, on the loader's path, beside the
    /// `vendor`'s set, and in the other likely places. It is never unloaded.
    pub fn load(vendor: &Vendor, cuda_path: Option<&Path>) -> Result<Self> {
        let chosen = cuda_path.and_then(places::under).unwrap_or_default();
        let likely: Vec<_> = places::likely().flatten().collect();
        let major = vendor.major;
        // A toolkit and CUDA 13's wheels share a folder. Then CUDA 12's wheels, and the HPC SDK.
        let near = [".", &format!("../../cu{major}/lib"), "../../../comm_libs/nccl/lib"]
            .map(|folder| vendor.file.with_file_name(folder));
        let others = [&near[..], &likely].concat();
        let copies = |folders: &[PathBuf], name: &str| -> Vec<PathBuf> {
            folders.iter().map(|folder| folder.join(name)).filter(|path| path.exists()).collect()
        };
        let candidates =
            |name: &str| [copies(&chosen, name), vec![name.into()], copies(&others, name)].concat();
        let open = |path: &PathBuf| loaded::open(path);
        // What it needs may lie in other folders. Once loaded, they are found by name.
        let open_with_needs = |path: &PathBuf| {
            let _held = ["libnccl.so.2", &format!("libcudart.so.{major}"), "libcublasmp.so.0"]
                .map(|name| candidates(name).iter().find_map(|path| open(path).ok()));
            open(path)
        };
        // The loader starts its complaint with the bare name only if it found no such file.
        let is_absent = |why: &String| why.starts_with(FILE);
        let mut complaint = None;
        for path in candidates(FILE) {
            match open(&path)
                .or_else(|why| if is_absent(&why) { Err(why) } else { open_with_needs(&path) })
            {
                Ok(library) => return Self::bind(Box::leak(Box::new(library))).map_err(unusable),
                Err(why) => complaint = complaint.filter(|old| !is_absent(old)).or(Some(why)),
            }
        }
        Err(unusable(complaint.unwrap_or_default()))
    }

    fn bind(library: &'static Library) -> std::result::Result<Self, String> {
        Ok(Self {
            library,
            create: symbol(library, "cusolverMpCreate")?,
            destroy: symbol(library, "cusolverMpDestroy")?,
            version: symbol(library, "cusolverMpGetVersion")?,
        })
    }

    /// The other functions, if the library's version `number` is one whose header they follow.
    pub fn functions(&self, number: c_int) -> Result<Functions> {
        let version =
            format!("cuSOLVERMp {}.{}.{}", number / 10_000, number / 100 % 100, number % 100);
        if !ACCEPTED.contains(&number) {
            let file = loaded::file_of(self.create as *const _);
            return Err(ErrorKind::Unsupported.because(format!(
                "{file} is {version}, which gpu_solve does not accept. {REMEDY}"
            )));
        }
        let library = self.library;
        let bind = || {
            Ok(Functions {
                version,
                unique_id: symbol(library, "ncclGetUniqueId")?,
                join: symbol(library, "ncclCommInitRank")?,
                leave: symbol(library, "ncclCommDestroy")?,
                abort: symbol(library, "ncclCommAbort")?,
                error_text: symbol(library, "ncclGetErrorString")?,
                create_grid: symbol(library, "cusolverMpCreateDeviceGrid")?,
                destroy_grid: symbol(library, "cusolverMpDestroyGrid")?,
                create_matrix: symbol(library, "cusolverMpCreateMatrixDesc")?,
                destroy_matrix: symbol(library, "cusolverMpDestroyMatrixDesc")?,
                getrf_size: symbol(library, "cusolverMpGetrf_bufferSize")?,
                getrf: symbol(library, "cusolverMpGetrf")?,
                getrs_size: symbol(library, "cusolverMpGetrs_bufferSize")?,
                getrs: symbol(library, "cusolverMpGetrs")?,
            })
        };
        bind().map_err(unusable)
    }
}
