//! The contract between algorithms and accelerators. `cuda` and `sim` implement it.

pub mod cpu;
pub mod cuda;
pub mod sim;

mod buffer;
mod card;
mod constants;
mod decomposition;
mod device;
mod engine;
mod grid_solver;
mod int8;
mod op;
mod overhead;
mod platform;
mod queue;
mod rates;
mod split;
mod statistics;

pub use buffer::{Buffer, carve, carved_bytes};
pub use card::{Card, UpdateKernel};
pub use decomposition::{Decomposition, Svd};
pub use device::{Device, Library, Memory};
pub use engine::{Engine, OperandStatistics};
pub use grid_solver::{GridSolver, Rendezvous, Share};
pub use int8::{Form, Int8Kernel, Moduli, Residues, Tile};
pub use op::{Algorithm, Batch, Kernels, Op};
pub use overhead::{Habits, Measured};
pub use platform::{Libraries, Location, Platform};
pub use queue::{Event, Queue};
pub use rates::Rates;
pub use split::{Operands, Split, SplitLayout};
pub use statistics::MatrixStatistics;
