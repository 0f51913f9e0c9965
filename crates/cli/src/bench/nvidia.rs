//! cuSOLVER and cuFFT, from the files that the library chose. The signatures and numbers are those
//! of cusolverDn.h and cufft.h in CUDA 11, 12 and 13.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::path::{Path, PathBuf};
use std::ptr::null_mut;

use gpu_solve::Half;
use gpu_solve::private::{Algorithm, Region, View};
use libloading::Library;

use super::dynamic::{call, load};
use super::gpu::Gpu;
use super::vendor::{Call, Prepared, Vendor};
use crate::outcome::Outcome;

type Handle = *mut c_void;
/// A device pointer.
type Address = usize;

/// cuSOLVER's INFO takes the start of a workspace, which keeps the rest aligned. It is not read: a
/// failure shows in the errors that the benchmark measures.
const INFO_BYTES: usize = 256;
/// `cudaStreamPerThread`. Unlike the default stream, it does not wait for every other.
const STREAM: usize = 2;
/// The strategy that emulates whenever it can.
const EAGER: c_int = 2;

/// The `cudaDataType` of a matrix.
fn data_type(a: View) -> c_int {
    [0, 1, 4, 5][a.element() as usize]
}

/// The `cublasFillMode_t` of a half.
fn fill_mode(half: Half) -> c_int {
    (half == Half::Upper).into()
}

/// The name of a routine for the type of `a`, given its `names` for real and complex types.
fn typed(library: &str, a: View, names: [&str; 2]) -> String {
    format!(
        "{library}{}{}",
        a.element().letter().to_ascii_uppercase(),
        names[a.element().parts() - 1]
    )
}

/// A real alpha or beta, in the type of a matrix.
#[repr(C, align(16))]
struct Scalar([u64; 2]);

impl Scalar {
    fn new(a: View, value: f32) -> Self {
        Self([
            if a.element().is_single() {
                value.to_bits().into()
            } else {
                f64::from(value).to_bits()
            },
            0,
        ])
    }
}

/// An open cuSOLVER. The card's primary context must be current on this thread while it lives.
pub struct Nvidia<'a> {
    gpu: &'a Gpu,
    solver: &'static Library,
    handle: Handle,
    params: Handle,
    /// cuBLAS's handle, once one is wanted.
    blas: Cell<Handle>,
    emulates: bool,
    fft_file: Option<PathBuf>,
}

impl<'a> Nvidia<'a> {
    pub fn open(gpu: &'a Gpu, solver_file: &Path, fft_file: Option<PathBuf>) -> Outcome<Self> {
        let (solver, mut handle) = (load(solver_file)?, null_mut());
        // SAFETY: each pointer is a live handle, or a place for one.
        unsafe {
            call!(solver, "cusolverDnCreate", &mut handle => &mut Handle)?;
            let mut nvidia = Self {
                gpu,
                solver,
                handle,
                params: null_mut(),
                blas: null_mut::<c_void>().into(),
                emulates: false,
                fft_file,
            };
            call!(solver, "cusolverDnCreateParams", &mut nvidia.params => &mut Handle)?;
            call!(solver, "cusolverDnSetStream", handle => Handle, STREAM => usize)?;
            Ok(nvidia)
        }
    }

    /// The same in the mode that emulates FP32 and FP64 on tensor cores, unless this release lacks it.
    pub fn emulating(mut self) -> Option<Self> {
        const BOTH: c_int = 6;
        // SAFETY: the handle is live.
        unsafe {
            call!(self.solver, "cusolverDnSetMathMode", self.handle => Handle, BOTH => c_int)
                .ok()?;
            call!(self.solver, "cusolverDnSetEmulationStrategy", self.handle => Handle, EAGER => c_int).ok()?;
        }
        self.emulates = true;
        Some(self)
    }

    fn blas(&self) -> Outcome<Handle> {
        const BOTH: c_int = 12;
        if self.blas.get().is_null() {
            let mut handle = null_mut();
            // SAFETY: it is a place for a handle, and then a live one.
            unsafe {
                call!(self.solver, "cublasCreate_v2", &mut handle => &mut Handle)?;
                self.blas.set(handle);
                call!(self.solver, "cublasSetStream_v2", handle => Handle, STREAM => usize)?;
                if self.emulates {
                    call!(self.solver, "cublasSetMathMode", handle => Handle, BOTH => c_int)?;
                    call!(self.solver, "cublasSetEmulationStrategy", handle => Handle, EAGER => c_int)?;
                }
            }
        }
        Ok(self.blas.get())
    }

    /// Allocates a workspace of `bytes`, for `launch` to use in each run.
    fn prepared<'b>(
        &'b self,
        bytes: usize,
        mut launch: impl FnMut(Address) -> Outcome + 'b,
    ) -> Outcome<Prepared<'b>> {
        let workspace = self.gpu.allocate(bytes)?;
        let address = workspace.region().address();
        let run = move || {
            launch(address)?;
            // Protects the results, which the caller reads on another stream.
            Ok(self.gpu.device.finish_all()?)
        };
        Ok(Prepared { run: Box::new(run), workspace })
    }

    fn choose(&self, algorithm: Algorithm) -> Outcome {
        const GETRF: c_int = 0;
        let number = (algorithm == Algorithm::Legacy).into();
        // SAFETY: the parameters are live.
        unsafe {
            call!(self.solver, "cusolverDnSetAdvOptions", self.params => Handle, GETRF => c_int, number => c_int)
        }
    }

    fn getrf(&self, algorithm: Algorithm, a: View, pivots: Region) -> Outcome<Prepared<'_>> {
        let (n, lda, kind) = (a.rows() as i64, a.ld() as i64, data_type(a));
        let (mut bytes, mut host_bytes) = (0, 0);
        self.choose(algorithm)?;
        // SAFETY: the handles are live, and the query reads no matrix.
        unsafe {
            call!(self.solver, "cusolverDnXgetrf_bufferSize", self.handle => Handle, self.params => Handle,
                n => i64, n => i64, kind => c_int, a.address() => Address, lda => i64, kind => c_int,
                &mut bytes => &mut usize, &mut host_bytes => &mut usize)
        }?;
        let mut host = vec![0u8; host_bytes];
        self.prepared(INFO_BYTES + bytes, move |info| {
            self.choose(algorithm)?;
            // SAFETY: the arrays are valid on this card, and both workspaces have the size asked for.
            unsafe {
                call!(self.solver, "cusolverDnXgetrf", self.handle => Handle, self.params => Handle,
                    n => i64, n => i64, kind => c_int, a.address() => Address, lda => i64,
                    pivots.address() => Address, kind => c_int,
                    info + INFO_BYTES => Address, bytes => usize,
                    host.as_mut_ptr() => *mut u8, host_bytes => usize, info => Address)
            }
        })
    }

    fn getrs(&self, a: View, pivots: Region, b: View) -> Outcome<Prepared<'_>> {
        const NO_TRANSPOSE: c_int = 0;
        let [n, nrhs, lda, ldb] = [a.rows(), b.columns(), a.ld(), b.ld()].map(|size| size as i64);
        // SAFETY: the arrays are valid on this card.
        self.prepared(INFO_BYTES, move |info| unsafe {
            call!(self.solver, "cusolverDnXgetrs", self.handle => Handle, self.params => Handle,
                NO_TRANSPOSE => c_int, n => i64, nrhs => i64,
                data_type(a) => c_int, a.address() => Address, lda => i64, pivots.address() => Address,
                data_type(b) => c_int, b.address() => Address, ldb => i64, info => Address)
        })
    }

    /// Its workspace holds the addresses of each A and each B, and then the pivots and the INFOs.
    fn gesv_batch(&self, a: View, b: View, count: usize) -> Outcome<Prepared<'_>> {
        let name = move |routine| {
            format!("cublas{}{routine}Batched", a.element().letter().to_ascii_uppercase())
        };
        let addresses = [a, b].map(|all| {
            (0..count).map(move |index| all.block(.., all.columns() / count * index..).address())
        });
        let addresses: Vec<Address> = addresses.into_iter().flatten().collect();
        let [n, nrhs, lda, ldb, systems] =
            [a.rows(), b.columns() / count, a.ld(), b.ld(), count].map(|size| size as c_int);
        let (list_bytes, pivot_bytes) =
            (count * size_of::<Address>(), count * a.rows() * size_of::<c_int>());
        let handle = self.blas()?;
        let prepared = self.prepared(2 * list_bytes + pivot_bytes + count * size_of::<c_int>(), move |start| {
            let pivots = start + 2 * list_bytes;
            // SAFETY: the arrays are valid on this card, and getrs's INFO is on the host.
            unsafe {
                call!(self.solver, &name("getrf"), handle => Handle, n => c_int, start => Address, lda => c_int,
                    pivots => Address, pivots + pivot_bytes => Address, systems => c_int)?;
                call!(self.solver, &name("getrs"), handle => Handle, 0 => c_int, n => c_int, nrhs => c_int,
                    start => Address, lda => c_int, pivots => Address, start + list_bytes => Address, ldb => c_int,
                    &mut 0 => &mut c_int, systems => c_int)
            }
        })?;
        self.gpu
            .stream()
            .write(prepared.workspace.region().part(..2 * list_bytes, ..), &addresses)?;
        Ok(prepared)
    }

    /// Its workspace holds INFO, the pivots, and then cuSOLVER's own.
    fn refine(&self, a: View, b: View, x: View) -> Outcome<Prepared<'_>> {
        let name = if a.element().parts() == 1 { "cusolverDnDSgesv" } else { "cusolverDnZCgesv" };
        let [n, nrhs, lda, ldb, ldx] =
            [a.rows(), b.columns(), a.ld(), b.ld(), x.ld()].map(|size| size as c_int);
        let (query, mut bytes) = (format!("{name}_bufferSize"), 0);
        // SAFETY: the handle is live, and the query reads no matrix.
        unsafe {
            call!(self.solver, &query, self.handle => Handle, n => c_int, nrhs => c_int,
                0 => Address, lda => c_int, 0 => Address, 0 => Address, ldb => c_int,
                0 => Address, ldx => c_int, 0 => Address, &mut bytes => &mut usize)
        }?;
        let own = INFO_BYTES + (a.rows() * size_of::<c_int>()).next_multiple_of(INFO_BYTES);
        let mut iterations = 0;
        // SAFETY: the arrays are valid on this card, and the workspace has the size asked for.
        self.prepared(own + bytes, move |info| unsafe {
            call!(self.solver, name, self.handle => Handle, n => c_int, nrhs => c_int,
                a.address() => Address, lda => c_int, info + INFO_BYTES => Address,
                b.address() => Address, ldb => c_int, x.address() => Address, ldx => c_int,
                info + own => Address, bytes => usize, &mut iterations => &mut c_int, info => Address)
        })
    }

    fn potrf(&self, a: View, half: Half) -> Outcome<Prepared<'_>> {
        let (n, lda, kind, uplo) = (a.rows() as i64, a.ld() as i64, data_type(a), fill_mode(half));
        let (mut bytes, mut host_bytes) = (0, 0);
        // SAFETY: the handles are live, and the query reads no matrix.
        unsafe {
            call!(self.solver, "cusolverDnXpotrf_bufferSize", self.handle => Handle, self.params => Handle,
                uplo => c_int, n => i64, kind => c_int, a.address() => Address, lda => i64, kind => c_int,
                &mut bytes => &mut usize, &mut host_bytes => &mut usize)
        }?;
        let mut host = vec![0u8; host_bytes];
        // SAFETY: the matrix is valid on this card, and both workspaces have the size asked for.
        self.prepared(INFO_BYTES + bytes, move |info| unsafe {
            call!(self.solver, "cusolverDnXpotrf", self.handle => Handle, self.params => Handle,
                uplo => c_int, n => i64, kind => c_int, a.address() => Address, lda => i64, kind => c_int,
                info + INFO_BYTES => Address, bytes => usize,
                host.as_mut_ptr() => *mut u8, host_bytes => usize, info => Address)
        })
    }

    fn potrs(&self, a: View, half: Half, b: View) -> Outcome<Prepared<'_>> {
        let [n, nrhs, lda, ldb] = [a.rows(), b.columns(), a.ld(), b.ld()].map(|size| size as i64);
        // SAFETY: the arrays are valid on this card.
        self.prepared(INFO_BYTES, move |info| unsafe {
            call!(self.solver, "cusolverDnXpotrs", self.handle => Handle, self.params => Handle,
                fill_mode(half) => c_int, n => i64, nrhs => i64,
                data_type(a) => c_int, a.address() => Address, lda => i64,
                data_type(b) => c_int, b.address() => Address, ldb => i64, info => Address)
        })
    }

    fn geqrf(&self, a: View, tau: Region) -> Outcome<Prepared<'_>> {
        let ([m, n, lda], kind) =
            ([a.rows(), a.columns(), a.ld()].map(|size| size as i64), data_type(a));
        let (mut bytes, mut host_bytes) = (0, 0);
        // SAFETY: here and in the four routines below, as for getrf.
        unsafe {
            call!(self.solver, "cusolverDnXgeqrf_bufferSize", self.handle => Handle, self.params => Handle,
                m => i64, n => i64, kind => c_int, a.address() => Address, lda => i64, kind => c_int,
                tau.address() => Address, kind => c_int, &mut bytes => &mut usize, &mut host_bytes => &mut usize)
        }?;
        let mut host = vec![0u8; host_bytes];
        // SAFETY: as above.
        self.prepared(INFO_BYTES + bytes, move |info| unsafe {
            call!(self.solver, "cusolverDnXgeqrf", self.handle => Handle, self.params => Handle,
                m => i64, n => i64, kind => c_int, a.address() => Address, lda => i64, kind => c_int,
                tau.address() => Address, kind => c_int, info + INFO_BYTES => Address, bytes => usize,
                host.as_mut_ptr() => *mut u8, host_bytes => usize, info => Address)
        })
    }

    fn orgqr(&self, a: View, tau: Region) -> Outcome<Prepared<'_>> {
        let (name, mut length) = (typed("cusolverDn", a, ["orgqr", "ungqr"]), 0);
        let [m, n, lda] = [a.rows(), a.columns(), a.ld()].map(|size| size as c_int);
        // SAFETY: as above.
        unsafe {
            call!(self.solver, &format!("{name}_bufferSize"), self.handle => Handle, m => c_int, n => c_int, n => c_int,
                a.address() => Address, lda => c_int, tau.address() => Address, &mut length => &mut c_int)
        }?;
        // SAFETY: as above.
        self.prepared(INFO_BYTES + length as usize * a.element().bytes(), move |info| unsafe {
            call!(self.solver, &name, self.handle => Handle, m => c_int, n => c_int, n => c_int,
                a.address() => Address, lda => c_int, tau.address() => Address,
                info + INFO_BYTES => Address, length => c_int, info => Address)
        })
    }

    /// By geqrf, ormqr and cuBLAS's trsm.
    fn gels(&self, a: View, tau: Region, b: View) -> Outcome<Prepared<'_>> {
        let (name, blas, mut length) =
            (typed("cusolverDn", a, ["ormqr", "unmqr"]), self.blas()?, 0);
        let [m, n, nrhs, lda, ldb] =
            [a.rows(), a.columns(), b.columns(), a.ld(), b.ld()].map(|size| size as c_int);
        let (mut geqrf, adjoint, one) =
            (self.geqrf(a, tau)?, a.element().parts() as c_int, Scalar::new(a, 1.0));
        // SAFETY: as above.
        unsafe {
            call!(self.solver, &format!("{name}_bufferSize"), self.handle => Handle, 0 => c_int, adjoint => c_int,
                m => c_int, nrhs => c_int, n => c_int, a.address() => Address, lda => c_int, tau.address() => Address,
                b.address() => Address, ldb => c_int, &mut length => &mut c_int)
        }?;
        // SAFETY: as above.
        self.prepared(INFO_BYTES + length as usize * a.element().bytes(), move |info| unsafe {
            // This takes all of it along, and so keeps its workspace.
            let geqrf = &mut geqrf;
            (geqrf.run)()?;
            call!(self.solver, &name, self.handle => Handle, 0 => c_int, adjoint => c_int,
                m => c_int, nrhs => c_int, n => c_int, a.address() => Address, lda => c_int, tau.address() => Address,
                b.address() => Address, ldb => c_int, info + INFO_BYTES => Address, length => c_int, info => Address)?;
            call!(self.solver, &typed("cublas", a, ["trsm_v2"; 2]), blas => Handle, 0 => c_int, 1 => c_int, 0 => c_int, 0 => c_int,
                n => c_int, nrhs => c_int, &one => &Scalar, a.address() => Address, lda => c_int, b.address() => Address, ldb => c_int)
        })
    }

    fn sygvd(&self, a: View, b: View, w: Region) -> Outcome<Prepared<'_>> {
        let (name, mut length) = (typed("cusolverDn", a, ["sygvd", "hegvd"]), 0);
        let [n, lda, ldb] = [a.rows(), a.ld(), b.ld()].map(|size| size as c_int);
        // SAFETY: as above.
        unsafe {
            call!(self.solver, &format!("{name}_bufferSize"), self.handle => Handle, 1 => c_int, 1 => c_int, 0 => c_int, n => c_int,
                a.address() => Address, lda => c_int, b.address() => Address, ldb => c_int, w.address() => Address,
                &mut length => &mut c_int)
        }?;
        // SAFETY: as above.
        self.prepared(INFO_BYTES + length as usize * a.element().bytes(), move |info| unsafe {
            call!(self.solver, &name, self.handle => Handle, 1 => c_int, 1 => c_int, 0 => c_int, n => c_int,
                a.address() => Address, lda => c_int, b.address() => Address, ldb => c_int, w.address() => Address,
                info + INFO_BYTES => Address, length => c_int, info => Address)
        })
    }

    fn gemm(&self, a: View, b: View, c: View) -> Outcome<Prepared<'_>> {
        let (blas, [one, zero]) = (self.blas()?, [1.0, 0.0].map(|value| Scalar::new(a, value)));
        let [m, n, k, lda, ldb, ldc] =
            [c.rows(), c.columns(), a.columns(), a.ld(), b.ld(), c.ld()].map(|size| size as c_int);
        // SAFETY: as above.
        self.prepared(0, move |_| unsafe {
            call!(self.solver, &typed("cublas", a, ["gemm_v2"; 2]), blas => Handle, 0 => c_int, 0 => c_int,
                m => c_int, n => c_int, k => c_int, &one => &Scalar, a.address() => Address, lda => c_int,
                b.address() => Address, ldb => c_int, &zero => &Scalar, c.address() => Address, ldc => c_int)
        })
    }

    fn fft2(&self, a: View) -> Outcome<Prepared<'_>> {
        let missing = "cuFFT was not found. Install it beside cuSOLVER.";
        let library = load(self.fft_file.as_deref().ok_or(missing)?)?;
        let kind = if a.element().is_single() { 0x29 } else { 0x69 };
        // cuFFT lists the slowest dimension first.
        let [sizes, stored] = [a.rows(), a.ld()].map(|rows| [a.columns() as i64, rows as i64]);
        let (distance, mut handle, mut bytes) = (stored[0] * stored[1], 0, 0);
        // SAFETY: both lists have two entries, and each other pointer is a place for a result.
        let plan = unsafe {
            call!(library, "cufftCreate", &mut handle => &mut c_int)?;
            let plan = Plan { library, handle };
            call!(library, "cufftSetAutoAllocation", handle => c_int, 0 => c_int)?;
            call!(library, "cufftMakePlanMany64", handle => c_int, 2 => c_int, &sizes => &[i64; 2],
                &stored => &[i64; 2], 1 => i64, distance => i64,
                &stored => &[i64; 2], 1 => i64, distance => i64,
                kind => c_int, 1 => i64, &mut bytes => &mut usize)?;
            plan
        };
        // SAFETY: the plan is for `a`, and gets its workspace below, before any run.
        let prepared = self.prepared(bytes, move |_| unsafe { plan.execute(a) })?;
        if bytes > 0 {
            let workspace = prepared.workspace.region().address();
            // SAFETY: the workspace has the size asked for, and lives as long as the plan.
            unsafe { call!(library, "cufftSetWorkArea", handle => c_int, workspace => Address) }?;
        }
        Ok(prepared)
    }
}

impl Vendor for Nvidia<'_> {
    fn prepare(&self, call: Call) -> Outcome<Prepared<'_>> {
        match call {
            Call::Getrf { algorithm, a, pivots } => self.getrf(algorithm, a, pivots),
            Call::Getrs { a, pivots, b } => self.getrs(a, pivots, b),
            Call::Refine { a, b, x } => self.refine(a, b, x),
            Call::Potrf { a, half } => self.potrf(a, half),
            Call::Potrs { a, half, b } => self.potrs(a, half, b),
            Call::GesvBatch { a, b, count } => self.gesv_batch(a, b, count),
            Call::Geqrf { a, tau } => self.geqrf(a, tau),
            Call::Orgqr { a, tau } => self.orgqr(a, tau),
            Call::Gels { a, tau, b } => self.gels(a, tau, b),
            Call::Sygvd { a, b, w } => self.sygvd(a, b, w),
            Call::Gemm { a, b, c } => self.gemm(a, b, c),
            Call::Fft2 { a } => self.fft2(a),
        }
    }
}

impl Drop for Nvidia<'_> {
    fn drop(&mut self) {
        // SAFETY: the handles are live, and not used again.
        unsafe {
            if !self.blas.get().is_null() {
                let _ = call!(self.solver, "cublasDestroy_v2", self.blas.get() => Handle);
            }
            if !self.params.is_null() {
                let _ = call!(self.solver, "cusolverDnDestroyParams", self.params => Handle);
            }
            let _ = call!(self.solver, "cusolverDnDestroy", self.handle => Handle);
        }
    }
}

/// One of cuFFT's plans.
struct Plan {
    library: &'static Library,
    handle: c_int,
}

impl Plan {
    /// Transforms `a` forwards, in place.
    ///
    /// # Safety
    /// The plan must be for `a`, and have its workspace.
    unsafe fn execute(&self, a: View) -> Outcome {
        const FORWARD: c_int = -1;
        let name = if a.element().is_single() { "cufftExecC2C" } else { "cufftExecZ2Z" };
        // SAFETY: the matrix is valid on this card; the rest is passed on to the caller.
        unsafe {
            call!(self.library, name, self.handle => c_int, a.address() => Address, a.address() => Address, FORWARD => c_int)
        }
    }
}

impl Drop for Plan {
    fn drop(&mut self) {
        // SAFETY: the plan is live, and not used again.
        let _ = unsafe { call!(self.library, "cufftDestroy", self.handle => c_int) };
    }
}
