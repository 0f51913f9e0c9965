//! cuSOLVERMp's pivots, in ScaLAPACK's layout.
//!
//! NVIDIA's manual deals the pivots like A's rows, and its samples like A's columns. Both are
//! tried, and one is taken only if it accounts for what every rank holds.

use super::axis::Axis;
use super::grid::{Grid, Scope};
use crate::error::{ErrorKind, Result};

/// The pivots of this rank's `rows`, given what the vendor has `written` here over zeros.
pub fn of_own_rows(grid: &Grid, rows: Axis, columns: Axis, written: &[i64]) -> Result<Vec<i64>> {
    // The longer parts come first. If they are wrong they have gaps, where shorter ones could fit
    // by chance.
    let mut guesses = [[rows, columns], [columns, rows]];
    guesses.sort_by_key(|[along, _]| along.processes);
    let all = guesses.into_iter().find_map(|[along, other]| gather(grid, along, other, written));
    let all = all.ok_or_else(|| {
        ErrorKind::DeviceFailed
            .because("cuSOLVERMp's pivots are in no layout that gpu_solve knows. Please report it.")
    })?;
    Ok(rows.runs().flat_map(|run| &all[run.global]).map(|&pivot| pivot.into()).collect())
}

/// All pivots, if they are dealt `along` this axis. Each is taken from the rank with its diagonal
/// entry.
fn gather(grid: &Grid, along: Axis, other: Axis, written: &[i64]) -> Option<Vec<i32>> {
    let own = || along.runs().flat_map(|run| run.global.zip(&written[run.local]));
    let mut all = vec![0; along.count];
    for (k, &pivot) in own().filter(|(k, _)| k / other.block % other.processes == other.turn) {
        all[k] = pivot as i32;
    }
    grid.sum(Scope::All, &mut all);
    let fits = (1..).zip(&all).all(|(k, pivot)| (k..=along.count as i32).contains(pivot))
        && own().all(|(k, &pivot)| pivot == 0 || pivot == i64::from(all[k]));
    (!grid.gather(u32::from(fits)).contains(&0)).then_some(all)
}
