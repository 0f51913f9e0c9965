//! Choosing the sizes of tiles.

use crate::backend::carved_bytes;
use crate::matrix::Shape;
use crate::planner::tuning;
use crate::report::Choice;
use crate::runtime::{Budget, Progress};

/// Halves the longest side of a `tile` that `may_cut`, until the `sizes` that follow from it fit. A part of
/// the budget is left for the engines.
pub fn fit<const N: usize>(
    mut tile: [usize; 3],
    may_cut: impl Fn(usize) -> bool,
    budget: Budget,
    sizes: impl Fn([usize; 3]) -> [usize; N],
) -> [usize; 3] {
    let room = (budget.bytes - budget.bytes / 8).min(budget.pick(tuning::TILE_BYTES));
    while carved_bytes(&sizes(tile)) > room {
        let sides = (0..3).filter(|&side| may_cut(side) && tile[side] > 1);
        let Some(longest) = sides.max_by_key(|&side| tile[side]) else { break };
        tile[longest] = tile[longest].div_ceil(2);
    }
    tile
}

/// The side of a stage, where a `length` is cut so that copies overlap the arithmetic.
pub fn stage_side(length: usize) -> usize {
    let stages = (length / tuning::LEAST_STAGE_SIDE).clamp(1, tuning::STAGES);
    length.div_ceil(stages).next_multiple_of(tuning::INT8_TILE).min(length).max(1)
}

/// The sizes of the two places for each `tile` of a matrix of this shape, unless it `stays`.
pub fn places(whole: Shape, tile: Shape, stays: bool) -> [usize; 2] {
    let bytes = tile.storage();
    let is_cut = tile.rows < whole.rows || tile.columns < whole.columns;
    [!stays, !stays && is_cut].map(|is_needed| if is_needed { bytes } else { 0 })
}

/// Reports a `tile` that is less than the `whole`.
pub fn note(tile: [usize; 3], whole: [usize; 3], progress: &mut Progress) {
    if progress.report.device.is_some() && tile.iter().zip(whole).any(|(&part, whole)| part < whole)
    {
        progress.report.details.choice = Choice::Tiles(tile);
    }
}
