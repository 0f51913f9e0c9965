//! Measures the memory that the vendor's libraries take for themselves.
//!
//! [`Card::overheads`] are allowances. A library that takes more, by the driver's account of free
//! memory, is charged the excess. That account also shows what other processes do meanwhile. So a
//! handle's memory, which closing gives back, is measured several times. Memory that stays is charged
//! only if the libraries are known to load all their kernels at once.

use std::sync::{Arc, Mutex};

use super::{Algorithm, Batch, Card, Device, Event, Kernels, Library, Memory, Op, Queue};
use crate::error::Result;
use crate::matrix::{Adjustment, Element, Gemm, Region, Shape, View};
use crate::os::threads::lock;

/// No library's kernels are thought to be larger, so more is another process's doing.
const MOST_KERNEL_BYTES: usize = 3 << 29;

/// What is known of a set of libraries before they are opened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    /// Whether each loads all its kernels when it is first used. They stay until the card is closed.
    pub loads_eagerly: bool,
    /// What cuSOLVER is known to take beyond its allowance.
    pub least_solver_excess: usize,
}

/// Bytes beyond the allowances.
#[derive(Default)]
struct Excess {
    /// Kernels, and cuBLAS's handle.
    lasting: usize,
    has_blas: bool,
    /// For each of [`Library::ALL`], that of its handle, once it has been measured.
    handles: [Option<usize>; 2],
    is_open: [bool; 2],
}

/// A device whose [`Device::overheads`] are measured.
pub struct Measured<D> {
    inner: D,
    habits: Box<dyn Fn() -> Habits + Send + Sync>,
    excess: Mutex<Excess>,
}

/// By how much `taken` exceeds its `allowance`, with a margin for kernels that are loaded later.
fn beyond(allowance: usize, taken: usize) -> usize {
    if taken > allowance { taken - allowance + taken / 16 } else { 0 }
}

impl<D: Device + 'static> Measured<D> {
    /// `habits` is asked each time, since a card may be opened before its libraries are found.
    pub fn wrap(inner: D, habits: impl Fn() -> Habits + Send + Sync + 'static) -> Arc<dyn Device> {
        Arc::new(Self { inner, habits: Box::new(habits), excess: Mutex::default() })
    }

    /// How far free memory falls during `work`, or rises if that is negative.
    fn fall<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<(R, isize)> {
        let before = self.inner.free_bytes()?;
        let outcome = work()?;
        Ok((outcome, before.wrapping_sub(self.inner.free_bytes()?) as isize))
    }

    /// Asks a `query` that opens `library`, and measures that the first time.
    fn opening(&self, library: Library, query: impl Fn() -> Result<usize>) -> Result<usize> {
        let (mut excess, index) = (lock(&self.excess), library as usize);
        if excess.handles[index].is_some() {
            excess.is_open[index] = true;
            return query();
        }
        // A query that fails may have opened its library all the same. It is measured when one works.
        self.inner.close(library);
        let [without, with] = self.inner.card().overheads;
        let (allowance, (answer, first)) = (with - without, self.fall(&query)?);
        let mut handle = first;
        if first > allowance as isize {
            let mut samples = vec![first];
            for _ in 0..2 {
                let close = || {
                    self.inner.close(library);
                    Ok(())
                };
                samples.extend([-self.fall(close)?.1, self.fall(&query)?.1]);
            }
            samples.sort_unstable();
            handle = samples[samples.len() / 2].max(0);
        }
        if (self.habits)().loads_eagerly {
            excess.lasting += ((first - handle).max(0) as usize).min(MOST_KERNEL_BYTES);
        }
        excess.handles[index] = Some(beyond(allowance, handle.max(0) as usize));
        excess.is_open[index] = true;
        Ok(answer)
    }

    /// Runs a product, since parts of cuBLAS load their kernels only then.
    fn warm_up(&self, element: Element) -> Result<()> {
        const ORDER: usize = 64;
        let (device, shape) = (&self.inner, Shape::new(element, ORDER, 2 * ORDER));
        device.prepare(element, &[Kernels::Matrix])?;
        let address = device.allocate(Memory::Device, shape.storage())?;
        // SAFETY: the memory is ours until it is freed below.
        let both = View::within(unsafe { Region::new(address, shape.storage()) }, shape);
        let (a, c) = (both.block(.., ..ORDER), both.block(.., ORDER..));
        let ops =
            [Op::Adjust { a: both, how: Adjustment::Zero }, Op::Gemm(Gemm::subtract(c, a, a))];
        let outcome = ops.into_iter().try_for_each(|op| device.submit(Queue::MAIN, op));
        // SAFETY: nothing else knows the address, and freeing waits for the work that is queued.
        unsafe { device.deallocate(Memory::Device, address) };
        outcome
    }

    /// The lasting excess, and that of each open handle and of the one `wanted`.
    fn excess(&self, wanted: Option<Library>) -> [usize; 2] {
        let (excess, least) = (lock(&self.excess), [(self.habits)().least_solver_excess, 0]);
        let counts =
            |&library: &Library| excess.is_open[library as usize] || wanted == Some(library);
        let of_handle = |index: usize| excess.handles[index].unwrap_or(0).max(least[index]);
        let libraries = Library::ALL.into_iter().filter(counts);
        [excess.lasting, libraries.map(|library| of_handle(library as usize)).sum()]
    }
}

/// Defines methods that pass their arguments to those of `self.inner`.
#[doc(hidden)]
#[macro_export]
macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(fn $name(&self, $($argument: $type),*) -> $result {
            self.inner.$name($($argument),*)
        })*
    };
}

impl<D: Device + 'static> Device for Measured<D> {
    forward! {
        fn card() -> &Card;
        fn is_intact() -> bool;
        fn free_bytes() -> Result<usize>;
        fn allocate(memory: Memory, bytes: usize) -> Result<usize>;
        fn link(peer: usize, on: bool) -> bool;
        fn strip_workspace() -> usize;
        fn strip_width(rows: usize) -> usize;
        fn strip_multiprocessors(rows: usize, is_packed: bool) -> usize;
        fn submit(queue: Queue, op: Op) -> Result<()>;
        fn submit_batch(queue: Queue, op: Op, batch: Batch) -> Result<()>;
        fn record(queue: Queue, event: Event) -> Result<()>;
        fn wait(event: Event) -> Result<()>;
        fn hold(queue: Queue, event: Event) -> Result<()>;
        fn finish(queue: Queue) -> Result<()>;
        fn finish_all() -> Result<()>;
        fn host_access(reads: &[Region], writes: &[Region]) -> Result<()>;
    }

    unsafe fn deallocate(&self, memory: Memory, address: usize) {
        // SAFETY: passed on to the caller.
        unsafe { self.inner.deallocate(memory, address) }
    }

    fn prepare(&self, element: Element, kernels: &[Kernels]) -> Result<()> {
        let mut excess = lock(&self.excess);
        if excess.has_blas || !(self.habits)().loads_eagerly {
            return self.inner.prepare(element, kernels);
        }
        let open = || self.inner.prepare(element, kernels).and_then(|()| self.warm_up(element));
        let taken = (self.fall(open)?.1.max(0) as usize).min(MOST_KERNEL_BYTES);
        excess.lasting += beyond(self.inner.card().overheads[0], taken);
        excess.has_blas = true;
        Ok(())
    }

    fn vendor_workspace(&self, algorithm: Algorithm, panel: Shape) -> Result<usize> {
        self.opening(Library::Solver, || self.inner.vendor_workspace(algorithm, panel))
    }

    fn workspace(&self, op: Op) -> Result<usize> {
        let library = if matches!(op, Op::Fft { .. }) { Library::Fft } else { Library::Solver };
        self.opening(library, || self.inner.workspace(op))
    }

    fn close(&self, library: Library) {
        let mut excess = lock(&self.excess);
        self.inner.close(library);
        excess.is_open[library as usize] = false;
    }

    fn overhead(&self) -> usize {
        self.inner.overhead() + self.excess(None).iter().sum::<usize>()
    }

    fn overheads(&self, library: Library) -> [usize; 2] {
        let ([without, with], [lasting, handles]) =
            (self.inner.card().overheads, self.excess(Some(library)));
        [without + lasting, with + lasting + handles]
    }
}
