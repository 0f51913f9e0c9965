//! The contract of an open card.

use super::{Algorithm, Batch, Card, Event, Kernels, Op, Queue};
use crate::error::Result;
use crate::matrix::{Element, Region, Shape};

/// A kind of memory that a device allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    /// On the card. Host code cannot read it.
    Device,
    /// Moves between the host and the card as it is used.
    Managed,
    /// On the host, locked so that the card can copy it directly.
    Pinned,
}

/// The vendor's libraries that hold memory only for the routines that use them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// cuSOLVER.
    Solver,
    /// cuFFT.
    Fft,
}

impl Library {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Solver, Self::Fft];
}

/// An open card. Any thread may call it, and the thread's current card is left as it was.
pub trait Device: Send + Sync {
    /// Which card this is.
    fn card(&self) -> &Card;

    /// False once the caller has reset the card, which destroys all that was made on it.
    fn is_intact(&self) -> bool;

    /// Memory that is free now. Managed memory counts as used only while it is on the card.
    fn free_bytes(&self) -> Result<usize>;

    /// Returns the address of new memory. Use [`Buffer`](super::Buffer).
    fn allocate(&self, memory: Memory, bytes: usize) -> Result<usize>;

    /// Frees what `allocate` returned.
    ///
    /// # Safety
    /// Nothing may use the memory afterwards.
    unsafe fn deallocate(&self, memory: Memory, address: usize);

    /// Opens cuBLAS and loads these `kernels` for `element`, so that no operation fails later for
    /// want of memory. A family that the type or the card lacks is skipped, but [`Kernels::Int8`] is
    /// `Unsupported` if cuBLAS has no INT8 products for the card.
    /// [`Platform::libraries`](super::Platform::libraries) must have succeeded.
    fn prepare(&self, element: Element, kernels: &[Kernels]) -> Result<()>;

    /// Bytes of workspace for [`Op::Getrf`]. This loads the vendor's solver.
    fn vendor_workspace(&self, algorithm: Algorithm, panel: Shape) -> Result<usize>;

    /// Bytes of workspace for an [`Op::Fft`], [`Op::Geqrf`] or [`Op::Decompose`], whose addresses do not matter.
    /// This loads the vendor's library for it.
    fn workspace(&self, op: Op) -> Result<usize>;

    /// Frees the memory of one of the vendor's libraries.
    fn close(&self, library: Library);

    /// What libraries and kernels are charged for the memory that they hold now.
    fn overhead(&self) -> usize;

    /// What they would be charged without cuSOLVER or cuFFT, and with `library`. Opening one for the
    /// first time may raise these above the card's allowances.
    fn overheads(&self, _library: Library) -> [usize; 2] {
        self.card().overheads
    }

    /// Turns direct copies from the open card `peer` on or off, and says whether that changed
    /// anything. Without them, copies pass through the host.
    fn link(&self, peer: usize, on: bool) -> bool;

    /// Bytes of workspace for [`Op::FactorStrip`].
    fn strip_workspace(&self) -> usize;

    /// The widest strip of this height that [`Op::FactorStrip`] takes. At least 1.
    fn strip_width(&self, rows: usize) -> usize;

    /// The multiprocessors that a strip of this height needs while an update runs beside it.
    fn strip_multiprocessors(&self, rows: usize, is_packed: bool) -> usize;

    /// Queues an operation. Its failure may surface in any later call.
    fn submit(&self, queue: Queue, op: Op) -> Result<()>;

    /// Queues an operation for each system of a `batch`.
    fn submit_batch(&self, queue: Queue, op: Op, batch: Batch) -> Result<()> {
        batch.each(op).try_for_each(|op| self.submit(queue, op))
    }

    /// Makes `event` stand for all that is on `queue` now.
    fn record(&self, queue: Queue, event: Event) -> Result<()>;

    /// Blocks until the work that `event` stands for is done.
    #[track_caller]
    fn wait(&self, event: Event) -> Result<()>;

    /// Makes later work on `queue` wait for the work that `event` stands for now.
    #[track_caller]
    fn hold(&self, queue: Queue, event: Event) -> Result<()>;

    /// Blocks until `queue` is empty.
    #[track_caller]
    fn finish(&self, queue: Queue) -> Result<()>;

    /// Blocks until the card is idle. That covers what the caller has queued on their own streams.
    fn finish_all(&self) -> Result<()>;

    /// Declares that the host is about to use these regions. A simulator checks them for races.
    fn host_access(&self, _reads: &[Region], _writes: &[Region]) -> Result<()> {
        Ok(())
    }
}
