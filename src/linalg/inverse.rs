//! What the inverses from triangular factors share.

use crate::error::Result;
use crate::matrix::{Region, View};
use crate::runtime::{Executor, Origin, Progress};

/// Has `invert` turn the factors at `origin` into an inverse, where they lie or in a `copy`. If their
/// diagonal has a zero, the report names it and they stay untouched.
pub fn replace_factors(
    executor: Executor,
    origin: Origin,
    [copy, statistics]: [Region; 2],
    progress: &mut Progress,
    invert: impl FnOnce(View) -> Result<()>,
) -> Result<()> {
    let a = origin.place(copy);
    executor.bring(a, origin)?;
    progress.report.zero_pivot = executor.statistics(a.diagonal(), statistics)?.zero_pivot();
    if progress.report.zero_pivot.is_some() {
        return Ok(());
    }
    progress.a.in_doubt = copy.bytes() == 0;
    invert(a)?;
    // Protects the inverse, which is about to be written back.
    executor.finish()?;
    progress.a.in_doubt = true;
    executor.send(origin, a)
}
