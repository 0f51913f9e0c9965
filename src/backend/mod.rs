//! The contract between algorithms and accelerators. `cuda` and `sim` implement it.

pub mod cpu;
pub mod cuda;
pub mod sim;

mod buffer;
mod decomposition;
mod engine;
mod grid_solver;
mod host;
mod op;
mod overhead;
mod route;
mod split;
mod staging;
mod staging_buffer;
mod statistics;
mod stream;
mod watchdog;

use std::fmt;
use std::sync::Arc;

pub use buffer::{Buffer, carve, carved_bytes};
pub use decomposition::{Decomposition, Svd};
pub use engine::{Engine, OperandStatistics};
pub use grid_solver::{GridSolver, Rendezvous, Share};
pub use host::{run_on_host, workspace_on_host};
pub use op::{Algorithm, Op};
pub use overhead::{Habits, Measured};
pub use route::{Carrier, Route};
pub use split::{Operands, Split, SplitLayout};
pub use staging::Staging;
pub use staging_buffer::StagingBuffer;
pub use statistics::MatrixStatistics;
pub use stream::{Event, Queue, Stream};

use crate::error::{ErrorKind, Result};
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

/// Where an address is. Ordinary host memory has no location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The kind of memory.
    pub memory: Memory,
    /// The card that allocated it.
    pub card: usize,
}

/// What is known of a card without opening it.
#[derive(Clone, Debug)]
pub struct Card {
    /// Its place among the visible cards.
    pub index: usize,
    /// Its model.
    pub name: String,
    /// In lower case, without `GPU-`.
    pub uuid: String,
    /// All its memory.
    pub total_bytes: usize,
    /// The compute capability.
    pub capability: (i32, i32),
    /// Whether it can run [`Op::SplitUpdate`].
    pub tensor_cores: bool,
    /// For each of [`Element::ALL`], the order from which our LU is quicker than the vendor's.
    pub crossover: [usize; 4],
    /// For each of them, the most rows at which an update is so short that it should run beside the
    /// next panel.
    pub look_ahead: [usize; 4],
    /// For d and z, the order from which refinement is quicker than double precision throughout.
    pub refines_from: [usize; 2],
    /// Whether its double precision has at least a quarter of the speed of its single.
    pub fast_double: bool,
    /// Whether `NVIDIA_TF32_OVERRIDE` is on and the card has TF32. Some releases of cuSOLVER then
    /// keep only 11 bits in single precision, and no call can tell them not to.
    pub vendor_uses_tf32: bool,
    /// Its peak operations a second, in FP32 and in FP64.
    pub flops: [f64; 2],
    /// Whether its compute mode lets at most one process open it.
    pub exclusive: bool,
    /// Whether the host may touch managed memory while the card works, and prefetch exists.
    pub concurrent_managed: bool,
    /// Whether it drives a display.
    pub display: bool,
    /// The allowances for libraries and kernels: without cuSOLVER or cuFFT, and with one. See
    /// [`Device::overheads`].
    pub overheads: [usize; 2],
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "GPU {} ({})", self.index, self.name)
    }
}

/// A set of cards and their driver.
pub trait Platform: Send + Sync {
    /// The visible cards, of which there is at least one; or why there are none.
    fn cards(&self) -> Result<&[Card]>;

    /// Finds an address. Starts no driver, so it is cheap in a program that uses no GPU.
    fn locate(&self, address: usize) -> Option<Location>;

    /// The card that the calling thread has made current, if any.
    fn current_card(&self) -> Option<usize>;

    /// Makes a card current for the calling thread, and leaves it so. Only CULA's select call does.
    fn make_current(&self, card: usize) -> Result<()>;

    /// Waits for the work in the calling thread's current context, which need not be a primary one.
    fn finish_current(&self) -> Result<()>;

    /// Finds the arithmetic libraries for a card, without opening it.
    fn libraries(&self, card: usize, folder: Option<&std::path::Path>) -> Result<Libraries>;

    /// Opens a card, sharing the caller's primary context.
    fn open(&self, card: usize) -> Result<Arc<dyn Device>>;

    /// Finds the vendor's solver for several processes, and opens it on a card.
    fn grid_solver(&self, _: usize, _: Option<&std::path::Path>) -> Result<Box<dyn GridSolver>> {
        Err(ErrorKind::Unsupported.because("the simulator has no cuSOLVERMp."))
    }
}

/// The outcome of a successful search for libraries.
#[derive(Clone, Debug)]
pub struct Libraries {
    /// Their versions and place.
    pub found: String,
    /// Why candidates that came earlier in the search could not be used.
    pub passed_over: Vec<String>,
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

    /// Returns the address of new memory. Use [`Buffer`].
    fn allocate(&self, memory: Memory, bytes: usize) -> Result<usize>;

    /// Frees what `allocate` returned.
    ///
    /// # Safety
    /// Nothing may use the memory afterwards.
    unsafe fn deallocate(&self, memory: Memory, address: usize);

    /// Loads all that operations on `element` need, so that none fails later for want of memory.
    /// [`Platform::libraries`] must have succeeded.
    fn prepare(&self, element: Element, with_split: bool) -> Result<()>;

    /// Bytes of workspace for [`Op::VendorFactor`]. This loads the vendor's solver.
    fn vendor_workspace(&self, algorithm: Algorithm, panel: Shape) -> Result<usize>;

    /// Bytes of workspace for an [`Op::Fft`], [`Op::Decompose`] or [`Op::VendorRefine`], whose
    /// addresses do not matter. This loads the vendor's library for it.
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

    /// Whether it has a kernel by which `engine` would be quicker, for a product that the engine
    /// takes: one of so many `terms`, and a C of this shape.
    fn offers(&self, engine: Engine, c: Shape, terms: usize) -> bool;

    /// Queues an operation. Its failure may surface in any later call.
    fn submit(&self, queue: Queue, op: Op) -> Result<()>;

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

impl dyn Device + '_ {
    /// Its [`Queue::MAIN`].
    pub fn main(&self) -> Stream<'_> {
        Stream { device: self, queue: Queue::MAIN }
    }
}
