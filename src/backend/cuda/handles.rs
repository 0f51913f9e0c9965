//! Calls to cuBLAS and cuSOLVER. The card's context must be current, also when these are dropped.

use std::ffi::c_int;
use std::ptr::null_mut;
use std::sync::Arc;

use cudarc::driver::sys::CUstream;
use num_traits::One;

use super::driver::result;
use super::search::Found;
use super::shortcuts;
use super::vendor::{Handle, Refiner, Status, data_type};
use crate::backend::{Algorithm, Queue};
use crate::error::{ErrorKind, Result};
use crate::matrix::{
    Element, Factor, Halves, Pivots, Region, Shape, Transpose, Triangle, View, with_type,
};

/// cuSOLVER's INFO takes the start of its workspace, which keeps the rest aligned. We never read it.
const INFO_BYTES: usize = 256;

fn check(status: Status, what: &str, allocation_failed: Status) -> Result<()> {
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

fn check_blas(status: Status) -> Result<()> {
    check(status, "cuBLAS", 3)
}

pub fn check_solver(status: Status) -> Result<()> {
    check(status, "cuSOLVER", 2)
}

/// The workspace of each queue but the main one. By cuBLAS's manual, 16 KiB is always enough, and
/// with less a routine may fail.
const SPARE_BYTES: usize = 32 << 10;
const SPARES_PER_BLOCK: usize = 16;

/// A cuBLAS handle.
pub struct Blas {
    found: Arc<Found>,
    handle: Handle,
    /// Null unless the handle has both this stream and its workspace.
    stream: CUstream,
    /// Allocations that hold the spare workspaces.
    blocks: Vec<u64>,
    /// For each precision, whether one of the [`shortcuts`] is on.
    has_shortcut: [bool; 2],
}

impl Blas {
    pub fn new(found: Arc<Found>) -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: `handle` is a valid place for the result.
        check_blas(unsafe { (found.vendor.blas_create)(&mut handle) })?;
        let has_shortcut = shortcuts::for_blas();
        let mut blas = Self { found, handle, stream: null_mut(), blocks: Vec::new(), has_shortcut };
        // Only a card that is named over 16 times needs another block once the work has begun.
        blas.spare(0)?;
        Ok(blas)
    }

    /// The address of a spare workspace.
    fn spare(&mut self, slot: usize) -> Result<usize> {
        let (block, place) = (slot / SPARES_PER_BLOCK, slot % SPARES_PER_BLOCK);
        while self.blocks.len() <= block {
            // SAFETY: a plain allocation, freed in `drop`.
            self.blocks.push(unsafe { result::malloc_sync(SPARES_PER_BLOCK * SPARE_BYTES) }?);
        }
        Ok(self.blocks[block] as usize + place * SPARE_BYTES)
    }

    /// Directs later calls to the `stream` of a `queue`. Each has its own workspace: if they shared
    /// the handle's, results would depend on their timing.
    pub fn on(&mut self, stream: CUstream, queue: Queue) -> Result<&Self> {
        if self.stream != stream {
            self.stream = null_mut();
            // SAFETY: both handles are live.
            check_blas(unsafe { (self.found.vendor.blas_set_stream)(self.handle, stream.cast()) })?;
            if queue != Queue::MAIN {
                let spare =
                    self.spare(if let Queue::Arithmetic(seat) = queue { seat } else { 0 })?;
                // SAFETY: the handle is live. The next change of stream undoes this.
                check_blas(unsafe {
                    (self.found.vendor.blas_set_workspace)(self.handle, spare, SPARE_BYTES)
                })?;
            }
            self.stream = stream;
        }
        Ok(self)
    }

    /// Only the pedantic mode overrules a shortcut. It is slower, so it is not set otherwise.
    fn keep_precision(&self, element: Element) -> Result<()> {
        const DEFAULT: c_int = 0;
        const PEDANTIC: c_int = 2;
        let has_shortcut = self.has_shortcut[usize::from(!element.is_single())];
        let mode = if has_shortcut { PEDANTIC } else { DEFAULT };
        // SAFETY: the handle is live.
        check_blas(unsafe { (self.found.vendor.blas_set_math_mode)(self.handle, mode) })
    }

    /// C -= op(A) B.
    pub fn update(&self, c: View, a: View, transpose: Transpose, b: View) -> Result<()> {
        self.keep_precision(c.element())?;
        let gemm = self.found.vendor.gemm[c.element() as usize];
        let [m, n, k, lda, ldb, ldc] =
            [c.rows(), c.columns(), b.rows(), a.ld(), b.ld(), c.ld()].map(|size| size as c_int);
        with_type!(c.element(), T => {
            let (alpha, beta) = (Aligned(-T::one()), Aligned(T::one()));
            let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
            // SAFETY: the views are valid on this card, and the scalars have their type.
            check_blas(unsafe { gemm(self.handle, transpose as c_int, 0, m, n, k, alpha, a.address(), lda, b.address(), ldb, beta, c.address(), ldc) })
        })
    }

    /// B = triangle⁻¹ B. cuBLAS's trsm rounds B after every term, which on a ship's hull gave ten
    /// times LAPACK's error. So it gets only blocks of the diagonal, and products sum the rest.
    pub fn solve_triangle(&self, mut triangle: Triangle, mut b: View) -> Result<()> {
        const BLOCK: usize = 512;
        while b.rows() > BLOCK {
            let Halves { first, coupling, second } = triangle.peel(b, BLOCK);
            self.trsm(first.0, first.1)?;
            self.update(second.1, coupling, triangle.transpose, first.1)?;
            (triangle, b) = second;
        }
        self.trsm(triangle, b)
    }

    fn trsm(&self, triangle: Triangle, b: View) -> Result<()> {
        const LEFT: c_int = 0;
        self.keep_precision(b.element())?;
        let trsm = self.found.vendor.trsm[b.element() as usize];
        let (upper, unit) =
            ((triangle.factor == Factor::U).into(), (triangle.factor == Factor::L).into());
        let [m, n, lda, ldb] =
            [b.rows(), b.columns(), triangle.block.ld(), b.ld()].map(|size| size as c_int);
        let (a, transpose) = (triangle.block.address(), triangle.transpose as c_int);
        with_type!(b.element(), T => {
            let alpha = Aligned(T::one());
            // SAFETY: as in `update`.
            check_blas(unsafe { trsm(self.handle, LEFT, upper, transpose, unit, m, n, (&raw const alpha).cast(), a, lda, b.address(), ldb) })
        })
    }
}

/// CUDA's complex types are aligned to their whole size.
#[repr(C, align(16))]
struct Aligned<T>(T);

impl Drop for Blas {
    fn drop(&mut self) {
        // SAFETY: the handle and the memory are live, and not used again.
        unsafe {
            (self.found.vendor.blas_destroy)(self.handle);
            for &block in &self.blocks {
                let _ = result::free_sync(block);
            }
        }
    }
}

/// A cuSOLVER handle.
pub struct Solver {
    pub(super) found: Arc<Found>,
    pub(super) handle: Handle,
    pub(super) params: Handle,
    /// Only grows, and only between operations: cuSOLVER may use it after its call returns.
    pub(super) host_workspace: Vec<u8>,
}

impl Solver {
    pub fn new(found: Arc<Found>) -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: each pointer is a valid place for the result.
        unsafe {
            check_solver((found.vendor.solver_create)(&mut handle))?;
            let mut solver = Self { found, handle, params: null_mut(), host_workspace: Vec::new() };
            check_solver((solver.found.vendor.params_create)(&mut solver.params))?;
            Ok(solver)
        }
    }

    /// Selects `algorithm`, and returns the device workspace that it needs for `panel`.
    pub fn workspace(&mut self, algorithm: Algorithm, panel: Shape) -> Result<usize> {
        const GETRF: c_int = 0;
        let (vendor, kind) = (&self.found.vendor, data_type(panel.element));
        let (m, n, mut device, mut host) = (panel.rows as i64, panel.columns as i64, 0, 0);
        // SAFETY: the handles are live, and the query reads no matrix.
        unsafe {
            check_solver((vendor.set_algorithm)(self.params, GETRF, algorithm as c_int))?;
            check_solver((vendor.getrf_size)(
                self.handle,
                self.params,
                m,
                n,
                kind,
                0,
                m,
                kind,
                &mut device,
                &mut host,
            ))?;
        }
        self.host_workspace.resize(host.max(self.host_workspace.len()), 0);
        Ok(device.saturating_add(INFO_BYTES))
    }

    pub fn factor(
        &mut self,
        stream: CUstream,
        algorithm: Algorithm,
        a: View,
        pivots: Pivots,
        workspace: Region,
    ) -> Result<()> {
        let rest = workspace.part(INFO_BYTES..self.workspace(algorithm, a.shape())?, ..);
        let (vendor, kind, host) =
            (&self.found.vendor, data_type(a.element()), &mut self.host_workspace);
        let [m, n, ld] = [a.rows(), a.columns(), a.ld()].map(|size| size as i64);
        // SAFETY: the views are valid on this card, and both workspaces have the size asked for.
        unsafe {
            check_solver((vendor.solver_set_stream)(self.handle, stream.cast()))?;
            check_solver((vendor.getrf)(
                self.handle,
                self.params,
                m,
                n,
                kind,
                a.address(),
                ld,
                pivots.region().address(),
                kind,
                rest.address(),
                rest.bytes(),
                host.as_mut_ptr(),
                host.len(),
                workspace.address(),
            ))
        }
    }

    pub fn solve(
        &self,
        stream: CUstream,
        a: View,
        pivots: Pivots,
        b: View,
        workspace: Region,
    ) -> Result<()> {
        let (vendor, kind) = (&self.found.vendor, data_type(a.element()));
        let [n, nrhs, lda, ldb] = [a.rows(), b.columns(), a.ld(), b.ld()].map(|size| size as i64);
        // SAFETY: the views are valid on this card.
        unsafe {
            check_solver((vendor.solver_set_stream)(self.handle, stream.cast()))?;
            check_solver((vendor.getrs)(
                self.handle,
                self.params,
                0,
                n,
                nrhs,
                kind,
                a.address(),
                lda,
                pivots.region().address(),
                kind,
                b.address(),
                ldb,
                workspace.address(),
            ))
        }
    }
}

/// The refining solver. Its workspace starts with INFO, the pivots and then its own.
impl Solver {
    fn refiner(&self, a: View) -> Result<Refiner> {
        let lacking = || ErrorKind::Unsupported.because("this cuSOLVER does not refine.");
        self.found.vendor.refiners[a.element().parts() - 1].ok_or_else(lacking)
    }

    fn pivot_bytes(a: View) -> usize {
        (a.rows() * size_of::<c_int>()).next_multiple_of(INFO_BYTES)
    }

    pub fn refinement_workspace(&self, a: View, b: View) -> Result<usize> {
        let (query, mut bytes) = (self.refiner(a)?.0, 0);
        let [n, nrhs, lda, ldb] = [a.rows(), b.columns(), a.ld(), b.ld()].map(|size| size as c_int);
        // SAFETY: the handle is live, and the query reads no matrix.
        check_solver(unsafe {
            query(self.handle, n, nrhs, 0, lda, 0, 0, ldb, 0, ldb, 0, &mut bytes)
        })?;
        Ok(INFO_BYTES + Self::pivot_bytes(a) + bytes)
    }

    pub fn refine(&self, stream: CUstream, [a, b, x]: [View; 3], workspace: Region) -> Result<()> {
        let (vendor, rest) =
            (&self.found.vendor, workspace.part(INFO_BYTES + Self::pivot_bytes(a).., ..));
        let [n, nrhs, lda, ldb, ldx] =
            [a.rows(), b.columns(), a.ld(), b.ld(), x.ld()].map(|size| size as c_int);
        let (info, mut iterations) = (workspace.address(), 0);
        // SAFETY: the views are valid on this card, and the workspace has the size asked for.
        #[rustfmt::skip]
        let status = unsafe {
            check_solver((vendor.solver_set_stream)(self.handle, stream.cast()))?;
            self.refiner(a)?.1(self.handle, n, nrhs, a.address(), lda,
                info + INFO_BYTES, b.address(), ldb, x.address(), ldx, rest.address(), rest.bytes(),
                &mut iterations, info)
        };
        check_solver(status)
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        // SAFETY: the handles are live, and not used again.
        unsafe {
            if !self.params.is_null() {
                (self.found.vendor.params_destroy)(self.params);
            }
            (self.found.vendor.solver_destroy)(self.handle);
        }
    }
}
