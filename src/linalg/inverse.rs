//! What the inverses from triangular factors share.

use crate::backend::carved_bytes;
use crate::error::Result;
use crate::matrix::{Region, Shape, View};
use crate::planner::tuning;
use crate::runtime::{Budget, Executor, Origin, Progress};

/// The shape of a block of `a`'s columns, narrowed until the `sizes` that follow from it fit. Also
/// returns those.
pub fn tall_workspace<const N: usize>(
    a: Shape,
    asked: Option<usize>,
    budget: Budget,
    sizes: impl Fn(Shape) -> [usize; N],
) -> (Shape, [usize; N]) {
    let mut tall =
        Shape { columns: asked.unwrap_or(budget.pick(tuning::INVERSE_WIDTHS)).min(a.rows), ..a };
    while tall.columns > 1 && carved_bytes(&sizes(tall)) > budget.bytes {
        tall.columns /= 2;
    }
    (tall, sizes(tall))
}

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
