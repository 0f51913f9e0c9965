//! One open CUDA card.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ffi::c_int;
use std::ptr::{null, null_mut};
use std::sync::{Arc, Mutex, OnceLock};

use super::blas::Blas;
use super::caller::Caller;
use super::driver::sys::{self, CUdevice_attribute as Attribute, CUevent, CUstream, output};
use super::driver::{self, Context, create_stream};
use super::fft::Plans;
use super::images::{Ptx, SPLIT};
use super::launch::{Launcher, StripBlocks};
use super::module::Modules;
use super::search::Found;
use super::solver::Solver;
use crate::backend::{
    Algorithm, Batch, Card, Device, Event, Int8Kernel, Kernels, Library, Memory, Op, Queue,
};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Region, Shape};
use crate::os::threads::lock;

/// The libraries for a card, once a search has found them.
pub type LibrarySlot = Arc<OnceLock<Arc<Found>>>;

pub struct Gpu {
    card: Card,
    strip_blocks: StripBlocks,
    libraries: LibrarySlot,
    /// A small allocation and its identity, which a reset of the card destroys.
    witness: (usize, Option<u64>),
    streams: Mutex<HashMap<Queue, CUstream>>,
    events: Mutex<HashMap<Event, CUevent>>,
    tools: Mutex<Tools>,
    context: Context,
}

// SAFETY: the driver's handles may be used from any thread, and the libraries' are behind a mutex.
unsafe impl Send for Gpu {}
// SAFETY: as above.
unsafe impl Sync for Gpu {}

/// What arithmetic needs, each loaded when it is first wanted.
#[derive(Default)]
struct Tools {
    blas: Option<Blas>,
    solver: Option<Solver>,
    plans: Plans,
    modules: Modules,
}

fn identity(address: usize) -> Option<u64> {
    Some(Caller::get()?.identify(address)?.1)
}

fn loaded<T>(slot: &mut Option<T>, load: impl FnOnce() -> Result<T>) -> Result<&mut T> {
    Ok(match slot {
        Some(tool) => tool,
        None => slot.insert(load()?),
    })
}

fn handle_of<K: Eq + std::hash::Hash, H: Copy>(
    table: &Mutex<HashMap<K, H>>,
    key: K,
    create: impl FnOnce() -> Result<H>,
) -> Result<H> {
    Ok(match lock(table).entry(key) {
        Entry::Occupied(entry) => *entry.get(),
        Entry::Vacant(entry) => *entry.insert(create()?),
    })
}

impl Gpu {
    pub fn open(card: Card, libraries: LibrarySlot) -> Result<Self> {
        let cooperative =
            driver::attribute(card.index, Attribute::CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH)?;
        let strip_blocks = StripBlocks::new(card.multiprocessors, cooperative != 0);
        let context = Context::retain(card.index)?;
        // SAFETY: a plain allocation, freed in `drop`.
        let witness = context
            .within(|| Ok(output(|new| unsafe { sys::cuMemHostAlloc(new, 1, 0) })? as usize))?;
        let witness = (witness, identity(witness));
        Ok(Self {
            card,
            strip_blocks,
            libraries,
            witness,
            streams: Mutex::default(),
            events: Mutex::default(),
            tools: Mutex::default(),
            context,
        })
    }

    fn found(&self) -> Arc<Found> {
        self.libraries.get().expect("the search comes before arithmetic").clone()
    }

    fn stream(&self, queue: Queue) -> Result<CUstream> {
        let priority = if matches!(queue, Queue::Arithmetic(_)) { -1 } else { 0 };
        handle_of(&self.streams, queue, || create_stream(priority))
    }

    fn event(&self, event: Event) -> Result<CUevent> {
        let flags = sys::CUevent_flags::CU_EVENT_DISABLE_TIMING as u32;
        // SAFETY: the place is valid.
        handle_of(&self.events, event, || {
            Ok(output(|new| unsafe { sys::cuEventCreate(new, flags) })?)
        })
    }

    fn blas<'a>(&self, tools: &'a mut Tools) -> Result<&'a mut Blas> {
        loaded(&mut tools.blas, || Blas::new(self.found()))
    }

    fn solver<'a>(&self, tools: &'a mut Tools) -> Result<&'a mut Solver> {
        loaded(&mut tools.solver, || Solver::new(self.found()))
    }

    /// Loads the module of `op`'s kernels if need be.
    fn launcher<'a>(
        &'a self,
        tools: &'a mut Tools,
        stream: CUstream,
        op: Op,
    ) -> Result<Launcher<'a>> {
        let (kernels, element) = op.kernels().expect("the operation runs a kernel of ours");
        let ptx = match op {
            Op::Assess(_) | Op::Split(_) if kernels != Kernels::Int8 => SPLIT,
            _ => Ptx::of(kernels, element, self.card.architecture),
        };
        let (card, batch) = (&self.card, Batch::ONE);
        Ok(Launcher { module: tools.modules.get(ptx, card)?, stream, card, batch })
    }

    fn launch(&self, queue: Queue, op: Op) -> Result<()> {
        let stream = self.stream(queue)?;
        // Staging threads copy while another thread holds the tools.
        match op {
            Op::Copy { to, from } => copy(stream, to, from),
            Op::Prefetch { region, to_card } => {
                const HOST: c_int = -1;
                let target = if to_card { self.card.index as c_int } else { HOST };
                let (address, bytes) = (region.address() as u64, region.span().len());
                // SAFETY: the span lies in one managed allocation.
                Ok(unsafe { sys::cuMemPrefetchAsync(address, bytes, target, stream) }.result()?)
            }
            _ => self.compute(&mut lock(&self.tools), queue, stream, op),
        }
    }

    fn compute(&self, tools: &mut Tools, queue: Queue, stream: CUstream, op: Op) -> Result<()> {
        match op {
            Op::Gemm(gemm) => self.blas(tools)?.on(stream, queue)?.gemm(gemm),
            Op::Herk(herk) => {
                // cuBLAS's kernel for a large C reads the diagonal's imaginary parts.
                if herk.c.element().parts() == 2 {
                    self.launcher(tools, stream, op)?
                        .adjust(herk.c.diagonal(), Adjustment::Real)?;
                }
                self.blas(tools)?.on(stream, queue)?.herk(herk)
            }
            Op::Int8Gemm { tile, .. } if tile.l.kernel == Int8Kernel::Vendor => {
                self.blas(tools)?.on(stream, queue)?.int8_gemm(tile)
            }
            // One stream at most may sweep.
            Op::Trsm(trsm) if queue != Queue::MAIN || !Launcher::sweeps(trsm) => {
                self.blas(tools)?.on(stream, queue)?.trsm(trsm)
            }
            Op::Getrf { algorithm, panel, pivots, workspace } => {
                self.solver(tools)?.factor(stream, algorithm, panel, pivots, workspace)?;
                self.launcher(tools, stream, op)?.offset_pivots(pivots, panel.rows())
            }
            Op::Geqrf { a, taus, workspace } => {
                self.solver(tools)?.geqrf(stream, a, taus, workspace)
            }
            Op::Fft { a, direction, workspace } => {
                tools.plans.transform(self.found().cufft()?, stream, a, direction, workspace)
            }
            Op::Decompose { what, values, workspace } => {
                match self.solver(tools)?.decompose(stream, what, values, workspace)? {
                    Some([to, from]) => self.launcher(tools, stream, op)?.transpose(to, from, true),
                    None => Ok(()),
                }
            }
            _ => self.run_kernel(self.launcher(tools, stream, op)?, op),
        }
    }

    fn run_kernel(&self, launcher: Launcher, op: Op) -> Result<()> {
        match op {
            Op::Statistics { a, result } => launcher.statistics(a, result),
            Op::Trsm(trsm) => launcher.sweep(trsm),
            Op::Substitute(trsm) => launcher.substitute(trsm),
            Op::Potrf { a, half } => launcher.potrf(a, half),
            Op::FactorStrip { strip, pivots, workspace, is_packed } => {
                launcher.factor_strip(self.strip_blocks, strip, pivots, workspace, is_packed)
            }
            Op::SwapRows { a, pivots, direction } => launcher.swap_rows(a, pivots, direction),
            Op::GatherRows { to, from, sources } => launcher.gather_rows(to, from, sources),
            Op::Residual { r, a, x, sizes } => launcher.residual([r, a, x, sizes]),
            Op::Assess(operands) => launcher.assess(operands),
            Op::Split(split) => launcher.split(split),
            Op::SplitUpdate { c, split, corner, half, spare } => {
                launcher.split_update(c, split, corner, half, spare)
            }
            Op::Residues { to, from, seed } => launcher.residues(to, from, seed),
            Op::Int8Gemm { tile, .. } => launcher.multiply_residues(tile),
            Op::Rebuild { c, tile } => launcher.rebuild(c, tile),
            Op::Convert { to, from } => launcher.convert(to, from),
            Op::Transpose { to, from, conjugates } => launcher.transpose(to, from, conjugates),
            Op::CopyHalf { to, from, half } => launcher.copy_half(to, from, half),
            Op::Add { to, from } => launcher.add(to, from),
            Op::Adjust { a, how } => launcher.adjust(a, how),
            Op::Measure { a, norm, sizes } => launcher.measure(a, norm, sizes),
            _ => unreachable!("{} is the vendor's", op.name()),
        }
    }
}

fn copy(stream: CUstream, to: Region, from: Region) -> Result<()> {
    const MAX_PITCH: usize = i32::MAX as usize;
    let (target, source) = (to.address() as u64, from.address() as u64);
    if [to, from].iter().all(|side| side.span().len() == side.bytes()) {
        // SAFETY: both regions are valid, and have no gaps.
        return Ok(unsafe { sys::cuMemcpyAsync(target, source, to.bytes(), stream) }.result()?);
    }
    if to.pitch().max(from.pitch()) > MAX_PITCH {
        return (0..to.count())
            .try_for_each(|run| copy(stream, to.part(.., run..=run), from.part(.., run..=run)));
    }
    let any = sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED;
    #[rustfmt::skip]
    let request = sys::CUDA_MEMCPY2D {
        srcMemoryType: any, srcDevice: source, srcPitch: from.pitch(), srcXInBytes: 0, srcY: 0, srcHost: null(), srcArray: null_mut(),
        dstMemoryType: any, dstDevice: target, dstPitch: to.pitch(), dstXInBytes: 0, dstY: 0, dstHost: null_mut(), dstArray: null_mut(),
        WidthInBytes: to.width(), Height: to.count(),
    };
    // SAFETY: both regions are valid.
    Ok(unsafe { sys::cuMemcpy2DAsync_v2(&request, stream) }.result()?)
}

impl Device for Gpu {
    fn card(&self) -> &Card {
        &self.card
    }

    fn is_intact(&self) -> bool {
        identity(self.witness.0) == self.witness.1
    }

    fn free_bytes(&self) -> Result<usize> {
        // SAFETY: both places are valid.
        self.context.within(|| Ok(output(|free| unsafe { sys::cuMemGetInfo_v2(free, &mut 0) })?))
    }

    fn allocate(&self, memory: Memory, bytes: usize) -> Result<usize> {
        let (global, portable) =
            (sys::CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL as u32, sys::CU_MEMHOSTALLOC_PORTABLE);
        // SAFETY: these only allocate, and the place has room for any address.
        let allocate = |new: &mut u64| unsafe {
            match memory {
                Memory::Device => sys::cuMemAlloc_v2(new, bytes),
                Memory::Managed => sys::cuMemAllocManaged(new, bytes, global),
                Memory::Pinned => sys::cuMemHostAlloc((&raw mut *new).cast(), bytes, portable),
            }
        };
        self.context.within(|| Ok(output(allocate)? as usize))
    }

    unsafe fn deallocate(&self, memory: Memory, address: usize) {
        // After a reset the memory is gone, and its address may be someone else's.
        if self.is_intact() {
            // SAFETY: the address is from `allocate`, with the same kind.
            let _ = self.context.within(|| unsafe {
                Ok(match memory {
                    Memory::Pinned => sys::cuMemFreeHost(address as _),
                    _ => sys::cuMemFree_v2(address as u64),
                })
            });
        }
    }

    fn prepare(&self, element: Element, kernels: &[Kernels]) -> Result<()> {
        self.context.within(|| {
            let tools = &mut lock(&self.tools);
            self.stream(Queue::MAIN)?;
            self.blas(tools)?;
            for &family in kernels {
                match (family, element) {
                    (Kernels::GemmEngines | Kernels::HerkEngines, Element::S | Element::C)
                        if self.card.tensor_cores =>
                    {
                        tools.modules.get(SPLIT, &self.card)?;
                    }
                    (Kernels::Int8, _) => self.blas(tools)?.try_int8(self.stream(Queue::MAIN)?)?,
                    (Kernels::GemmEngines | Kernels::HerkEngines, _) => continue,
                    _ => {}
                }
                tools.modules.get(Ptx::of(family, element, self.card.architecture), &self.card)?;
            }
            Ok(())
        })
    }

    fn vendor_workspace(&self, algorithm: Algorithm, panel: Shape) -> Result<usize> {
        self.context.within(|| self.solver(&mut lock(&self.tools))?.workspace(algorithm, panel))
    }

    fn workspace(&self, op: Op) -> Result<usize> {
        self.context.within(|| match op {
            Op::Fft { a, .. } => lock(&self.tools).plans.workspace(self.found().cufft()?, a),
            Op::Geqrf { a, .. } => self.solver(&mut lock(&self.tools))?.geqrf_workspace(a),
            Op::Decompose { what, .. } => {
                self.solver(&mut lock(&self.tools))?.decomposition_workspace(what)
            }
            _ => Ok(0),
        })
    }

    fn close(&self, library: Library) {
        let _ = self.context.within(|| {
            match library {
                Library::Solver => lock(&self.tools).solver = None,
                Library::Fft => lock(&self.tools).plans = Plans::default(),
            }
            Ok(())
        });
    }

    fn overhead(&self) -> usize {
        match &*lock(&self.tools) {
            Tools { solver, plans, .. } if solver.is_some() || !plans.is_empty() => {
                self.card.overheads[1]
            }
            Tools { blas: Some(_), .. } => self.card.overheads[0],
            _ => 0,
        }
    }

    fn link(&self, peer: usize, on: bool) -> bool {
        Context::retain(peer).and_then(|peer| self.context.link(&peer, on)).is_ok()
    }

    fn strip_workspace(&self) -> usize {
        Op::strip_workspace(usize::MAX)
    }

    fn strip_width(&self, rows: usize) -> usize {
        self.strip_blocks.width(rows)
    }

    fn strip_multiprocessors(&self, rows: usize, is_packed: bool) -> usize {
        self.strip_blocks.multiprocessors(self.card.multiprocessors, rows, is_packed)
    }

    fn submit(&self, queue: Queue, op: Op) -> Result<()> {
        self.context.within(|| self.launch(queue, op))
    }

    fn submit_batch(&self, queue: Queue, op: Op, batch: Batch) -> Result<()> {
        self.context.within(|| {
            let stream = self.stream(queue)?;
            match op {
                Op::Gemm(gemm) => {
                    self.blas(&mut lock(&self.tools))?.on(stream, queue)?.gemm_batch(gemm, batch)
                }
                Op::Statistics { .. }
                | Op::FactorStrip { .. }
                | Op::SwapRows { .. }
                | Op::Substitute(_) => {
                    let tools = &mut lock(&self.tools);
                    self.run_kernel(Launcher { batch, ..self.launcher(tools, stream, op)? }, op)
                }
                _ => batch.each(op).try_for_each(|op| self.launch(queue, op)),
            }
        })
    }

    fn record(&self, queue: Queue, event: Event) -> Result<()> {
        // SAFETY: here and in the three methods below, the handles live until `drop`.
        self.context.within(|| {
            Ok(unsafe { sys::cuEventRecord(self.event(event)?, self.stream(queue)?) }.result()?)
        })
    }

    fn wait(&self, event: Event) -> Result<()> {
        // SAFETY: see `record`.
        self.context.within(|| Ok(unsafe { sys::cuEventSynchronize(self.event(event)?) }.result()?))
    }

    fn hold(&self, queue: Queue, event: Event) -> Result<()> {
        // SAFETY: see `record`.
        self.context.within(|| {
            Ok(unsafe { sys::cuStreamWaitEvent(self.stream(queue)?, self.event(event)?, 0) }
                .result()?)
        })
    }

    fn finish(&self, queue: Queue) -> Result<()> {
        // SAFETY: see `record`.
        self.context
            .within(|| Ok(unsafe { sys::cuStreamSynchronize(self.stream(queue)?) }.result()?))
    }

    fn finish_all(&self) -> Result<()> {
        self.context.finish()
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // Stale handles are forgotten: destroying them after a reset would crash.
        let tools = std::mem::ManuallyDrop::new(std::mem::take(&mut *lock(&self.tools)));
        if !self.is_intact() {
            return;
        }
        // SAFETY: each handle is live, and not used again.
        let _ = self.context.within(|| unsafe {
            drop(std::mem::ManuallyDrop::into_inner(tools));
            lock(&self.events)
                .values()
                .try_for_each(|&event| sys::cuEventDestroy_v2(event).result())?;
            lock(&self.streams)
                .values()
                .try_for_each(|&stream| sys::cuStreamDestroy_v2(stream).result())?;
            Ok(sys::cuMemFreeHost(self.witness.0 as _).result()?)
        });
    }
}
