//! What every routine gives to the path that all calls take.

use std::fmt::Display;

use super::Solver;
use super::lease::DeviceGuard;
use super::meter::Meter;
use super::progress::Progress;
use super::session::OpenDevices;
use crate::backend::Library;
use crate::error::Result;
use crate::matrix::Region;

/// An array's position among the caller's arguments, its name, and its bytes.
pub type Array = (u8, &'static str, Region);

/// A checked call. It prints as its name and sizes.
pub trait Task: Display + Sync {
    /// Such as `cgesv`.
    fn name(&self) -> String;

    /// The arrays that it uses, and perhaps empty ones.
    fn arrays(&self) -> Vec<Array>;

    /// Whether LAPACK would return at once. Then only [`Task::end`] runs.
    fn is_empty(&self) -> bool;

    /// Whether the CPU is quicker, if the arrays are on the host.
    fn is_small(&self) -> bool;

    /// The vendor's library that it may use, beside cuBLAS.
    fn library(&self) -> Option<Library> {
        None
    }

    /// Reads what it needs, wherever it will run.
    fn begin(&self, _call: &Call, _progress: &mut Progress) -> Result<()> {
        Ok(())
    }

    /// Does the work: on the cards of a `lease`, or else on the CPU, perhaps after they have
    /// failed.
    fn perform(
        &self,
        call: &Call,
        lease: Option<&mut DeviceGuard>,
        progress: &mut Progress,
    ) -> Result<()>;

    /// Writes the small results.
    fn end(&self, _call: &Call, _progress: &Progress) -> Result<()> {
        Ok(())
    }
}

/// The surroundings of a task.
pub struct Call<'a> {
    pub solver: &'a Solver,
    pub site: &'a OpenDevices,
    pub meter: Meter<'a>,
}

/// Below this many operations, copies and launches cost more than a GPU saves: for an LU, below
/// about n = 770, or 480 for complex. It is the latest crossover that `tools/bench_lapack.py` found
/// between an H100 and 16 cores.
pub const LEAST_GPU_FLOPS: f64 = 3e8;

/// The report's reason for a task that [`Task::is_small`] keeps on the CPU.
pub const TOO_SMALL: &str = "too small to gain from a GPU";
