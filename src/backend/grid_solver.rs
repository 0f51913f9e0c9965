//! The contract of a vendor's solver for a matrix that is spread over the GPUs of several
//! processes.

use crate::error::Result;
use crate::matrix::{Region, View};

/// What the processes of one solve need to find each other.
pub type Rendezvous = [i32; 32];

/// One process's part of a system on its card. Both matrices are dealt out in square blocks,
/// starting at the grid's first row and column.
#[derive(Clone, Copy)]
pub struct Share {
    /// The order of A.
    pub n: usize,
    /// The columns of B.
    pub nrhs: usize,
    /// The side of a block.
    pub block: usize,
    /// Its part of A, which may be empty but has an address.
    pub a: View,
    /// Its part of B, likewise.
    pub b: View,
    /// Room for `n + block` pivots.
    pub pivots: Region,
    /// Room for LAPACK's INFO, as an `i32`.
    pub info: Region,
}

/// Calls come in this order, and return when the card has finished. From `join` on they are
/// collective: none may start unless the one before succeeded in every process.
pub trait GridSolver {
    /// Its name and version.
    fn version(&self) -> String;

    /// Makes a rendezvous, which one process hands to all.
    fn invite(&self) -> Result<Rendezvous>;

    /// Becomes member `index` of `count`.
    fn join(&mut self, rendezvous: Rendezvous, index: usize, count: usize) -> Result<()>;

    /// Arranges the members in so many rows and columns, a column at a time.
    fn arrange(&mut self, grid: [usize; 2]) -> Result<()>;

    /// Takes note of `share`, which must stay valid.
    fn describe(&mut self, share: Share) -> Result<()>;

    /// Gets the host's workspace, and returns the bytes of the card's.
    fn workspace(&mut self) -> Result<usize>;

    /// Overwrites A with its LU factors.
    fn factor(&mut self, workspace: Region) -> Result<()>;

    /// Overwrites B with A⁻¹ B. It may be repeated.
    fn solve(&mut self, workspace: Region) -> Result<()>;
}
