//! One open simulated card.

use std::panic::Location as Source;
use std::sync::{Arc, Mutex, MutexGuard};

use super::clocks::{Clocks, Opening, StreamId};
use super::controls::Fault;
use super::libraries::{BLAS, Loaded, place_of};
use super::world::World;
use super::{decompose, execute, memory};
use crate::backend::{Algorithm, Card, Device, Event, Kernels, Library, Memory, Op, Queue};
use crate::error::{ErrorKind, Result};
use crate::matrix::{Element, Region, Shape};
use crate::os::threads::lock;

pub struct SimDevice {
    card: Card,
    opening: Opening,
    world: Arc<Mutex<World>>,
    resets: usize,
    loaded: Mutex<Loaded>,
}

impl SimDevice {
    pub(super) fn open(card: Card, world: Arc<Mutex<World>>) -> Result<Self> {
        let resets = lock(&world).controls.resets;
        let mut device =
            Self { opening: (card.index, 0), card, world, resets, loaded: Mutex::default() };
        if device.call()?.controls.busy.contains(&device.card.index) {
            return Err(ErrorKind::NoDevice.because(format!("{} is busy.", device.card)));
        }
        device.opening.1 = {
            let opened = &mut lock(&device.world).controls.opened;
            opened.push(device.card.index);
            opened.len()
        };
        Ok(device)
    }

    fn call(&self) -> Result<MutexGuard<'_, World>> {
        let mut world = lock(&self.world);
        world.count_call()?;
        Ok(world)
    }

    fn stream(&self, queue: Queue) -> StreamId {
        (self.opening, queue)
    }

    #[track_caller]
    fn block(&self, wait: impl FnOnce(&mut Clocks)) -> Result<()> {
        let mut world = self.call()?;
        world.controls.waits.insert(Source::caller());
        if world.controls.removed_wait != Some(Source::caller()) {
            wait(&mut world.clocks);
        }
        Ok(())
    }

    fn take(&self, world: &mut World, memory: Memory, bytes: usize) -> Result<usize> {
        let (card, snatched) = (&self.card, world.controls.snatched_bytes);
        if memory == Memory::Device
            && snatched > 0
            && bytes + snatched > world.heap.free_bytes(card)
        {
            return Err(ErrorKind::OutOfMemory.because("another program took the memory."));
        }
        let address = world.heap.allocate(card, memory, bytes)?;
        let peak = world.controls.peak_bytes.entry(card.index).or_default();
        *peak = world.heap.device_bytes(card.index).max(*peak);
        Ok(address)
    }

    /// Takes the memory of the library in this `place`, unless it is open.
    fn load(&self, place: usize) -> Result<()> {
        let (Loaded { handles, kernels, .. }, [blas, both]) =
            (&mut *lock(&self.loaded), self.card.overheads);
        let mut world = self.call()?;
        let allowance = if place == BLAS { blas } else { both - blas };
        for (taken, bytes) in [
            (&mut kernels[place], world.controls.kernel_bytes[place]),
            (&mut handles[place], allowance + world.controls.extra_handle_bytes[place]),
        ] {
            if taken.is_none() {
                let memory = (bytes > 0).then(|| self.take(&mut world, Memory::Device, bytes));
                *taken = Some(memory.transpose()?);
            }
        }
        Ok(())
    }

    fn give_back(&self, taken: Option<Option<usize>>) {
        if let Some(address) = taken.flatten() {
            lock(&self.world).heap.deallocate(address);
        }
    }
}

impl Drop for SimDevice {
    fn drop(&mut self) {
        let Loaded { handles, kernels, .. } = std::mem::take(&mut *lock(&self.loaded));
        handles.into_iter().chain(kernels).for_each(|taken| self.give_back(taken));
    }
}

impl Device for SimDevice {
    fn card(&self) -> &Card {
        &self.card
    }

    fn is_intact(&self) -> bool {
        lock(&self.world).controls.resets == self.resets
    }

    fn free_bytes(&self) -> Result<usize> {
        let mut world = self.call()?;
        let others = world.controls.others_bytes.pop().unwrap_or(0);
        Ok(world.heap.free_bytes(&self.card).saturating_sub(others))
    }

    fn allocate(&self, memory: Memory, bytes: usize) -> Result<usize> {
        self.take(&mut *self.call()?, memory, bytes)
    }

    unsafe fn deallocate(&self, _: Memory, address: usize) {
        let mut world = lock(&self.world);
        let region = world.heap.deallocate(address);
        // On a real card too, freeing waits for queued work.
        world.clocks.forget(region);
    }

    fn prepare(&self, element: Element, kernels: &[Kernels]) -> Result<()> {
        self.load(BLAS)?;
        if kernels.contains(&Kernels::Int8) && lock(&self.world).controls.lacks_int8 {
            return Err(
                ErrorKind::Unsupported.because("the simulated cuBLAS has no INT8 products.")
            );
        }
        let families = &mut lock(&self.loaded).families;
        families.extend(kernels.iter().map(|&family| (family, element)));
        Ok(())
    }

    fn vendor_workspace(&self, algorithm: Algorithm, panel: Shape) -> Result<usize> {
        self.load(place_of(Library::Solver))?;
        Ok(execute::vendor_workspace(algorithm, panel, lock(&self.world).controls.greedy_vendor))
    }

    fn workspace(&self, op: Op) -> Result<usize> {
        self.load(place_of(if matches!(op, Op::Fft { .. }) {
            Library::Fft
        } else {
            Library::Solver
        }))?;
        match (op, lock(&self.world).controls.largest_order) {
            (Op::Decompose { what, .. }, Some(most)) if what.a().columns() > most => {
                Err(ErrorKind::Unsupported
                    .because(format!("the simulated cuSOLVER takes at most {most} columns.")))
            }
            _ => Ok(execute::workspace(op)),
        }
    }

    fn close(&self, library: Library) {
        self.give_back(lock(&self.loaded).handles[place_of(library)].take());
    }

    fn overhead(&self) -> usize {
        let last = lock(&self.loaded).handles.iter().rposition(Option::is_some);
        last.map_or(0, |place| self.card.overheads[usize::from(place != BLAS)])
    }

    fn link(&self, peer: usize, on: bool) -> bool {
        let (links, link) = (&mut lock(&self.world).controls.links, (self.card.index, peer));
        if on { links.insert(link) } else { links.remove(&link) }
    }

    fn strip_workspace(&self) -> usize {
        execute::STRIP_WORKSPACE
    }

    fn strip_width(&self, rows: usize) -> usize {
        execute::strip_width(rows)
    }

    fn strip_multiprocessors(&self, _: usize, is_packed: bool) -> usize {
        if is_packed { 2 } else { 8 }
    }

    fn submit(&self, queue: Queue, op: Op) -> Result<()> {
        let ([reads, writes], readiness) = (op.accesses(), lock(&self.loaded).check(op));
        let mut world = lock(&self.world);
        if let Err(error) = world.count_call() {
            if !world.strikes(Fault::Death) {
                return Err(error);
            }
            // Only memory that the card can reach by itself is spoilt.
            writes
                .into_iter()
                .filter(|region| world.heap.locate(region.address()).is_some())
                .for_each(memory::spoil);
            return Ok(());
        }
        world.enforce(op.name(), readiness)?;
        let reach = world.heap.reach(&self.card, op, reads.iter().chain(&writes));
        world.enforce(op.name(), reach)?;
        let order = world.clocks.submit(self.stream(queue), &reads, &writes);
        world.enforce(op.name(), order)?;
        let World { controls, heap, .. } = &mut *world;
        controls.count(&self.card, op, |address| heap.locate(address));
        let greedy = controls.greedy_vendor;
        // SAFETY: all simulated memory is the host's.
        let op = unsafe { op.on_host() };
        let outcome = match crate::backend::cpu::with_buffers(|| execute::run(op, greedy)) {
            // The host's shortage breaks no rule of a card's.
            Err(why) if why.ends_with(crate::os::headroom::REMEDY) => {
                world.clocks.finish(|stream| stream == self.stream(queue));
                return Err(ErrorKind::OutOfMemory.because(why));
            }
            outcome => outcome,
        };
        world.enforce(op.name(), outcome)?;
        decompose::play_faults(op, world.controls.never_converges, world.controls.flaw)
    }

    fn record(&self, queue: Queue, event: Event) -> Result<()> {
        self.call()?.clocks.record(self.stream(queue), event);
        Ok(())
    }

    fn wait(&self, event: Event) -> Result<()> {
        self.block(|clocks| clocks.wait(self.opening, event))
    }

    fn hold(&self, queue: Queue, event: Event) -> Result<()> {
        self.block(|clocks| clocks.hold(self.stream(queue), event))
    }

    fn finish(&self, queue: Queue) -> Result<()> {
        self.block(|clocks| clocks.finish(|stream| stream == self.stream(queue)))
    }

    fn finish_all(&self) -> Result<()> {
        self.call()?.clocks.finish(|stream| stream.0.0 == self.card.index);
        Ok(())
    }

    fn host_access(&self, reads: &[Region], writes: &[Region]) -> Result<()> {
        let mut world = lock(&self.world);
        let order = world.clocks.host_access(reads, writes);
        world.enforce("host access", order)
    }
}
