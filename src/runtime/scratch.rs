//! Host memory for one call.

use std::mem::MaybeUninit;

use super::arguments::Argument;
use crate::error::Result;
use crate::matrix::Region;
use crate::os::headroom;
use crate::os::headroom::Claim;

/// Claims what a call on `arrays` may allocate without asking: pivots, permutations, norms and the
/// like, each as long as a row or a column.
pub fn claim_vectors(arrays: &[Argument<Region>]) -> Result<Claim> {
    const BYTES_PER_CALL: usize = 256 << 10;
    const BYTES_PER_ROW_OR_COLUMN: usize = 32;
    const BYTES_PER_DIAGONAL_ENTRY: usize = 128;
    let bytes = |region: &Argument<Region>| {
        // The smallest type gives the most rows.
        let (rows, columns) = (region.width() / size_of::<f32>(), region.count());
        (rows + columns) * BYTES_PER_ROW_OR_COLUMN + rows.min(columns) * BYTES_PER_DIAGONAL_ENTRY
    };
    Claim::new(BYTES_PER_CALL + arrays.iter().map(bytes).max().unwrap_or(0))
}

/// It starts out uninitialised.
pub struct Scratch(Vec<MaybeUninit<f64>>);

impl Scratch {
    pub fn new(bytes: usize) -> Result<Self> {
        headroom::vector(bytes.div_ceil(size_of::<f64>())).map(Self)
    }

    /// All of it. Each part must be written before it is read, and not be used after a drop.
    pub fn region(&mut self) -> Region {
        // SAFETY: as just stated, which holds for each of this module's users.
        unsafe { Region::of(&raw mut *self.0.spare_capacity_mut()) }
    }
}
