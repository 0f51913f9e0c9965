//! The functions that we use from cuBLAS and cuSOLVER, in a form common to CUDA 11, 12 and 13.

use std::ffi::{c_int, c_void};

use libloading::Library;

use super::loaded;
use crate::error::{self, ErrorKind};
use crate::matrix::Element;

pub type Handle = *mut c_void;
/// Read as an integer, since each release adds values.
pub type Status = c_int;
/// A device pointer.
type Address = usize;

type Create = unsafe extern "C" fn(*mut Handle) -> Status;
type Destroy = unsafe extern "C" fn(Handle) -> Status;
type SetStream = unsafe extern "C" fn(Handle, *mut c_void) -> Status;
type SetWorkspace = unsafe extern "C" fn(Handle, Address, usize) -> Status;
type SetMathMode = unsafe extern "C" fn(Handle, c_int) -> Status;
type Property = unsafe extern "C" fn(c_int, *mut c_int) -> Status;
type SetAlgorithm = unsafe extern "C" fn(Handle, c_int, c_int) -> Status;
#[rustfmt::skip]
type Gemm = unsafe extern "C" fn(Handle, c_int, c_int, c_int, c_int, c_int, *const c_void, Address, c_int, Address, c_int, *const c_void, Address, c_int) -> Status;
#[rustfmt::skip]
type GemmBatch = unsafe extern "C" fn(Handle, c_int, c_int, c_int, c_int, c_int, *const c_void, Address, c_int, c_int, i64, Address, c_int, c_int, i64, *const c_void, Address, c_int, c_int, i64, c_int, c_int, c_int) -> Status;
#[rustfmt::skip]
type Herk = unsafe extern "C" fn(Handle, c_int, c_int, c_int, c_int, *const c_void, Address, c_int, *const c_void, Address, c_int) -> Status;
#[rustfmt::skip]
type Trsm = unsafe extern "C" fn(Handle, c_int, c_int, c_int, c_int, c_int, c_int, *const c_void, Address, c_int, Address, c_int) -> Status;
#[rustfmt::skip]
type GetrfSize = unsafe extern "C" fn(Handle, Handle, i64, i64, c_int, Address, i64, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Getrf = unsafe extern "C" fn(Handle, Handle, i64, i64, c_int, Address, i64, Address, c_int, Address, usize, *mut u8, usize, Address) -> Status;
#[rustfmt::skip]
type GeqrfSize = unsafe extern "C" fn(Handle, Handle, i64, i64, c_int, Address, i64, c_int, Address, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Geqrf = unsafe extern "C" fn(Handle, Handle, i64, i64, c_int, Address, i64, c_int, Address, c_int, Address, usize, *mut u8, usize, Address) -> Status;
#[rustfmt::skip]
type GesvdSize = unsafe extern "C" fn(Handle, Handle, i8, i8, i64, i64, c_int, Address, i64, c_int, Address, c_int, Address, i64, c_int, Address, i64, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Gesvd = unsafe extern "C" fn(Handle, Handle, i8, i8, i64, i64, c_int, Address, i64, c_int, Address, c_int, Address, i64, c_int, Address, i64, c_int, Address, usize, *mut u8, usize, Address) -> Status;
#[rustfmt::skip]
type GesvdpSize = unsafe extern "C" fn(Handle, Handle, c_int, c_int, i64, i64, c_int, Address, i64, c_int, Address, c_int, Address, i64, c_int, Address, i64, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Gesvdp = unsafe extern "C" fn(Handle, Handle, c_int, c_int, i64, i64, c_int, Address, i64, c_int, Address, c_int, Address, i64, c_int, Address, i64, c_int, Address, usize, *mut u8, usize, Address, *mut f64) -> Status;
#[rustfmt::skip]
type SyevdSize = unsafe extern "C" fn(Handle, Handle, c_int, c_int, i64, c_int, Address, i64, c_int, Address, c_int, *mut usize, *mut usize) -> Status;
#[rustfmt::skip]
type Syevd = unsafe extern "C" fn(Handle, Handle, c_int, c_int, i64, c_int, Address, i64, c_int, Address, c_int, Address, usize, *mut u8, usize, Address) -> Status;

/// One matched set. It is never unloaded.
pub struct Vendor {
    /// The CUDA release that it belongs to.
    pub major: c_int,
    /// Its versions and its place.
    pub description: String,
    /// cuSOLVER's file.
    pub file: std::path::PathBuf,
    pub blas_create: Create,
    pub blas_destroy: Destroy,
    pub blas_set_stream: SetStream,
    pub blas_set_workspace: SetWorkspace,
    pub blas_set_math_mode: SetMathMode,
    /// In the order of `Element::ALL`.
    pub gemm: [Gemm; 4],
    pub herk: [Herk; 4],
    pub trsm: [Trsm; 4],
    pub gemm_batch: GemmBatch,
    pub solver_create: Create,
    pub solver_destroy: Destroy,
    pub solver_set_stream: SetStream,
    pub params_create: Create,
    pub params_destroy: Destroy,
    pub set_algorithm: SetAlgorithm,
    pub getrf_size: GetrfSize,
    pub getrf: Getrf,
    pub geqrf_size: GeqrfSize,
    pub geqrf: Geqrf,
    pub gesvd_size: GesvdSize,
    pub gesvd: Gesvd,
    pub gesvdp_size: GesvdpSize,
    pub gesvdp: Gesvdp,
    pub syevd_size: SyevdSize,
    pub syevd: Syevd,
}

impl Vendor {
    /// Binds a loaded cuSOLVER. cuBLAS is reached through it, so it is the one that cuSOLVER uses.
    pub fn bind(solver: Library) -> Result<Self, String> {
        let solver = &*Box::leak(Box::new(solver));
        let version_of = |name| {
            let property: Property = symbol(solver, name)?;
            let mut numbers = [0; 3];
            for (which, number) in (0..).zip(&mut numbers) {
                // SAFETY: 0, 1 and 2 ask for the major, minor and patch numbers.
                unsafe { property(which, number) };
            }
            Ok::<_, String>((numbers[0], numbers.map(|number| number.to_string()).join(".")))
        };
        let ((major, blas_version), (_, solver_version)) =
            (version_of("cublasGetProperty")?, version_of("cusolverGetProperty")?);
        let solver_create: Create = symbol(solver, "cusolverDnCreate")?;
        let file = loaded::file_of(solver_create as *const c_void);
        Ok(Self {
            major,
            description: format!(
                "CUDA {major}: cuBLAS {blas_version} and cuSOLVER {solver_version}, from {file}"
            ),
            file: file.into(),
            blas_create: symbol(solver, "cublasCreate_v2")?,
            blas_destroy: symbol(solver, "cublasDestroy_v2")?,
            blas_set_stream: symbol(solver, "cublasSetStream_v2")?,
            blas_set_workspace: symbol(solver, "cublasSetWorkspace_v2")?,
            blas_set_math_mode: symbol(solver, "cublasSetMathMode")?,
            gemm: four(
                solver,
                ["cublasSgemm_v2", "cublasDgemm_v2", "cublasCgemm_v2", "cublasZgemm_v2"],
            )?,
            herk: four(
                solver,
                ["cublasSsyrk_v2", "cublasDsyrk_v2", "cublasCherk_v2", "cublasZherk_v2"],
            )?,
            trsm: four(
                solver,
                ["cublasStrsm_v2", "cublasDtrsm_v2", "cublasCtrsm_v2", "cublasZtrsm_v2"],
            )?,
            gemm_batch: symbol(solver, "cublasGemmStridedBatchedEx")?,
            solver_create,
            solver_destroy: symbol(solver, "cusolverDnDestroy")?,
            solver_set_stream: symbol(solver, "cusolverDnSetStream")?,
            params_create: symbol(solver, "cusolverDnCreateParams")?,
            params_destroy: symbol(solver, "cusolverDnDestroyParams")?,
            set_algorithm: symbol(solver, "cusolverDnSetAdvOptions")?,
            getrf_size: symbol(solver, "cusolverDnXgetrf_bufferSize")?,
            getrf: symbol(solver, "cusolverDnXgetrf")?,
            geqrf_size: symbol(solver, "cusolverDnXgeqrf_bufferSize")?,
            geqrf: symbol(solver, "cusolverDnXgeqrf")?,
            gesvd_size: symbol(solver, "cusolverDnXgesvd_bufferSize")?,
            gesvd: symbol(solver, "cusolverDnXgesvd")?,
            gesvdp_size: symbol(solver, "cusolverDnXgesvdp_bufferSize")?,
            gesvdp: symbol(solver, "cusolverDnXgesvdp")?,
            syevd_size: symbol(solver, "cusolverDnXsyevd_bufferSize")?,
            syevd: symbol(solver, "cusolverDnXsyevd")?,
        })
    }
}

fn check(status: Status, what: &str, allocation_failed: Status) -> error::Result<()> {
    const NOT_INITIALIZED: Status = 1;
    match status {
        0 => Ok(()),
        // Either is what a handle's creation gives on a full card.
        _ if status == allocation_failed || status == NOT_INITIALIZED => {
            Err(ErrorKind::OutOfMemory
                .because(format!("{what} found too little memory (status {status}).")))
        }
        _ => Err(ErrorKind::DeviceFailed.because(format!("{what} failed with status {status}."))),
    }
}

pub fn check_blas(status: Status) -> error::Result<()> {
    check(status, "cuBLAS", 3)
}

pub fn check_solver(status: Status) -> error::Result<()> {
    check(status, "cuSOLVER", 2)
}

/// The `cudaDataType` of an element.
pub fn data_type(element: Element) -> c_int {
    [0, 1, 4, 5][element as usize]
}

pub fn symbol<F: Copy>(library: &'static Library, name: &str) -> Result<F, String> {
    // SAFETY: each function's type is the signature in NVIDIA's header, and the library stays loaded.
    unsafe { loaded::function(library, name) }
}

fn four<F: Copy>(library: &'static Library, names: [&str; 4]) -> Result<[F; 4], String> {
    let [s, d, c, z] = names.map(|name| symbol(library, name));
    Ok([s?, d?, c?, z?])
}
