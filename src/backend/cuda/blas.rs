//! Calls to cuBLAS. The card's context must be current, also when the handle is dropped.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::Arc;

use cudarc::driver::sys::CUstream;
use num_complex::Complex64;

use super::driver::sys::{self, output};
use super::search::Found;
use super::shortcuts;
use super::vendor::{Handle, check_blas, data_type};
use crate::backend::{Batch, Int8Kernel, Moduli, Queue, Residues, Tile, carve};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Diagonal, Element, Gemm, Half, Herk, Region, Side, Transpose, Trsm, middle};

/// The workspace of each queue but the main one. By cuBLAS's manual, 16 KiB is always enough, and
/// with less a routine may fail.
const SPARE_BYTES: usize = 32 << 10;
const SPARES_PER_BLOCK: usize = 16;

const ANY_ALGORITHM: c_int = -1;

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
    /// The math mode that was set last.
    mode: Option<c_int>,
    has_tried_int8: bool,
}

impl Blas {
    pub fn new(found: Arc<Found>) -> Result<Self> {
        let mut handle = null_mut();
        // SAFETY: `handle` is a valid place for the result.
        check_blas(unsafe { (found.vendor.blas_create)(&mut handle) })?;
        let has_shortcut = shortcuts::for_blas();
        let mut blas = Self {
            found,
            handle,
            stream: null_mut(),
            blocks: Vec::new(),
            has_shortcut,
            mode: None,
            has_tried_int8: false,
        };
        // Only a card that is named over 16 times needs another block once the work has begun.
        blas.spare(0)?;
        Ok(blas)
    }

    /// The address of a spare workspace.
    fn spare(&mut self, slot: usize) -> Result<usize> {
        let (block, place) = (slot / SPARES_PER_BLOCK, slot % SPARES_PER_BLOCK);
        while self.blocks.len() <= block {
            // SAFETY: a plain allocation, freed in `drop`.
            self.blocks.push(output(|block| unsafe {
                sys::cuMemAlloc_v2(block, SPARES_PER_BLOCK * SPARE_BYTES)
            })?);
        }
        Ok(self.blocks[block] as usize + place * SPARE_BYTES)
    }

    /// Directs later calls to the `stream` of a `queue`. Each has its own workspace: if they shared
    /// the handle's, results would depend on their timing.
    pub fn on(&mut self, stream: CUstream, queue: Queue) -> Result<&mut Self> {
        if self.stream != stream {
            self.stream = null_mut();
            // SAFETY: both handles are live.
            check_blas(unsafe { (self.found.vendor.blas_set_stream)(self.handle, stream.cast()) })?;
            if queue != Queue::MAIN {
                let spare =
                    self.spare(if let Queue::Arithmetic(worker) = queue { worker } else { 0 })?;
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
    fn keep_precision(&mut self, element: Element) -> Result<()> {
        self.set_mode(self.has_shortcut[usize::from(!element.is_single())])
    }

    fn set_mode(&mut self, is_pedantic: bool) -> Result<()> {
        const DEFAULT: c_int = 0;
        const PEDANTIC: c_int = 2;
        let mode = if is_pedantic { PEDANTIC } else { DEFAULT };
        if self.mode != Some(mode) {
            // SAFETY: the handle is live.
            check_blas(unsafe { (self.found.vendor.blas_set_math_mode)(self.handle, mode) })?;
            self.mode = Some(mode);
        }
        Ok(())
    }

    pub fn gemm(&mut self, gemm: Gemm) -> Result<()> {
        self.gemm_batch(gemm, Batch::ONE)
    }

    #[rustfmt::skip]
    pub fn gemm_batch(&mut self, Gemm { alpha, a, b, beta, c }: Gemm, batch: Batch) -> Result<()> {
        /// `cublasComputeType_t`, for each precision: the plain one and the pedantic.
        const ARITHMETIC: [[c_int; 2]; 2] = [[68, 69], [70, 71]];
        let element = c.element();
        self.keep_precision(element)?;
        let [m, n, k, lda, ldb, ldc] =
            [c.rows(), c.columns(), a.columns(), a.view.ld(), b.view.ld(), c.ld()].map(|size| size as c_int);
        let [alpha, beta] = [alpha, beta].map(|value| Factor::new(element, value));
        let [transa, transb] = [a, b].map(|operand| operation(operand.transpose));
        let [a, b, c] = [a.view, b.view, c].map(|view| view.address());
        let (vendor, precision) = (&self.found.vendor, usize::from(!element.is_single()));
        let (kind, stride) = (data_type(element), (batch.stride / element.bytes()) as i64);
        // SAFETY: each system's views are valid on this card, and the factors have their type.
        check_blas(unsafe {
            match batch.count {
                1 => vendor.gemm[element as usize](self.handle, transa, transb, m, n, k, alpha.get(),
                    a, lda, b, ldb, beta.get(), c, ldc),
                count => (vendor.gemm_batch)(self.handle, transa, transb, m, n, k, alpha.get(),
                    a, kind, lda, stride, b, kind, ldb, stride, beta.get(), c, kind, ldc, stride, count as c_int,
                    ARITHMETIC[precision][usize::from(self.has_shortcut[precision])], ANY_ALGORITHM),
            }
        })
    }

    /// Multiplies a small tile of rubbish on the main `stream`, to find out whether it can.
    pub fn try_int8(&mut self, stream: CUstream) -> Result<()> {
        if self.has_tried_int8 {
            return Ok(());
        }
        // SAFETY: the spare workspaces are ours, and no call that uses them is under way.
        let memory = unsafe { Region::new(self.spare(0)?, SPARES_PER_BLOCK * SPARE_BYTES) };
        let [norms, memory, products] = carve(memory, [256, 4 * SPARE_BYTES, 8 * SPARE_BYTES]);
        let (kernel, moduli) = (Int8Kernel::Vendor, Moduli::typical(Element::D));
        let l = Residues { kernel, moduli, side: 0, norms, terms: 1, memory };
        let outcome = self.on(stream, Queue::MAIN)?.int8_gemm(Tile {
            l,
            u: l,
            columns: [0, l.lines()],
            products,
            half: None,
        });
        // SAFETY: the stream is live. This protects the spare workspaces, which other streams use.
        unsafe { sys::cuStreamSynchronize(stream) }.result()?;
        self.has_tried_int8 = outcome.is_ok();
        outcome.map_err(|error| {
            ErrorKind::Unsupported.because(format!("there are no INT8 products: {error}"))
        })
    }

    /// One product for each plane. Integers are exact in any math mode, and the pedantic one is slow.
    #[rustfmt::skip]
    pub fn int8_gemm(&mut self, tile @ Tile { l, u, columns, products, .. }: Tile) -> Result<()> {
        const INT8: c_int = 3;
        const INT32: c_int = 10;
        const IN_INT32: c_int = 72;
        self.set_mode(false)?;
        let ([m, n], k) = (tile.padded().map(|size| size as c_int), l.line_bytes() as c_int);
        let (a, b) = (l.memory.address(), u.memory.address() + columns[0] * u.line_bytes());
        let [transa, transb] = [Transpose::Yes, Transpose::No].map(operation);
        // SAFETY: each plane is valid on this card.
        check_blas(unsafe {
            (self.found.vendor.gemm_batch)(self.handle, transa, transb, m, n, k, std::ptr::from_ref(&1i32).cast(),
                a, INT8, k, l.plane_bytes() as i64, b, INT8, k, u.plane_bytes() as i64, std::ptr::from_ref(&0i32).cast(),
                products.address(), INT32, m, i64::from(m) * i64::from(n),
                l.moduli.planes() as c_int, IN_INT32, ANY_ALGORITHM)
        })
    }

    /// cuBLAS's herk is a fifth slower than its gemm in d, so it gets only blocks of the diagonal.
    pub fn herk(&mut self, all @ Herk { half, alpha, a, beta, c }: Herk) -> Result<()> {
        const BLOCK: usize = 4096;
        if c.rows() > BLOCK {
            let cut = middle(c.rows(), BLOCK);
            let [(first, rectangle), (second, _)] =
                [0..cut, cut..c.rows()].map(|part| all.part(part));
            self.herk(first)?;
            self.gemm(rectangle)?;
            return self.herk(second);
        }
        self.keep_precision(c.element())?;
        let herk = self.found.vendor.herk[c.element() as usize];
        let [n, k, lda, ldc] =
            [c.rows(), a.columns(), a.view.ld(), c.ld()].map(|size| size as c_int);
        let [alpha, beta] = [alpha, beta].map(|value| Factor::new(c.element(), value.into()));
        let is_real = c.element().parts() == 1;
        let trans =
            operation(if is_real && a.is_transposed() { Transpose::Yes } else { a.transpose });
        let (uplo, a, c) = (fill_mode(half), a.view.address(), c.address());
        // SAFETY: as in `gemm`. A real factor is the first part of a complex one.
        check_blas(unsafe {
            herk(self.handle, uplo, trans, n, k, alpha.get(), a, lda, beta.get(), c, ldc)
        })
    }

    /// cuBLAS's trsm rounds B after every term, which on a ship's hull gave ten times LAPACK's error.
    /// So it gets only blocks of the diagonal, and products sum the rest.
    pub fn trsm(&mut self, mut rest: Trsm) -> Result<()> {
        const BLOCK: usize = 512;
        while rest.order() > BLOCK {
            let (first, coupling, second) = rest.peel(BLOCK);
            self.trsm(first)?;
            self.gemm(coupling)?;
            rest = second;
        }
        let Trsm { side, alpha, t, b } = rest;
        self.keep_precision(b.element())?;
        let (trsm, alpha) =
            (self.found.vendor.trsm[b.element() as usize], Factor::new(b.element(), alpha));
        let [side, unit] = [side == Side::Right, t.diagonal == Diagonal::Unit].map(c_int::from);
        let [m, n, lda, ldb] =
            [b.rows(), b.columns(), t.a.view.ld(), b.ld()].map(|size| size as c_int);
        let (uplo, trans) = (fill_mode(t.half), operation(t.a.transpose));
        let (a, b) = (t.a.view.address(), b.address());
        // SAFETY: as in `gemm`.
        check_blas(unsafe {
            trsm(self.handle, side, uplo, trans, unit, m, n, alpha.get(), a, lda, b, ldb)
        })
    }
}

/// `cublasOperation_t`.
fn operation(transpose: Transpose) -> c_int {
    match transpose {
        Transpose::No => 0,
        Transpose::Yes => 1,
        Transpose::Conjugate => 2,
    }
}

/// `cublasFillMode_t`.
fn fill_mode(half: Half) -> c_int {
    (half == Half::Upper).into()
}

/// An alpha or a beta. CUDA's complex types are aligned to their whole size.
#[repr(C, align(16))]
union Factor {
    single: [f32; 2],
    double: [f64; 2],
}

impl Factor {
    fn new(element: Element, value: Complex64) -> Self {
        let double = [value.re, value.im];
        if element.is_single() {
            Self { single: double.map(|part| part as f32) }
        } else {
            Self { double }
        }
    }

    fn get(&self) -> *const c_void {
        std::ptr::from_ref(self).cast()
    }
}

impl Drop for Blas {
    fn drop(&mut self) {
        // SAFETY: the handle and the memory are live, and not used again.
        unsafe {
            (self.found.vendor.blas_destroy)(self.handle);
            for &block in &self.blocks {
                let _ = sys::cuMemFree_v2(block);
            }
        }
    }
}
