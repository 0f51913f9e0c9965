//! A solve that MPI ranks share, by cuSOLVERMp or else by ScaLAPACK.

mod axis;
mod card;
mod collective;
mod described;
mod filled;
mod grid;
mod on_cpu;
mod on_gpu;
mod pivots;
mod pools;
mod system;

pub use described::Described;
pub use filled::Filled;
pub use grid::Scalapack;
