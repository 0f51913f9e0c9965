//! Work on a matrix whose first columns a GPU has factored.

use std::ops::Range;

use super::blas::swap_rows;
use super::getrf::getrf;
use super::panel::eliminate;
use crate::matrix::{Direction, View, pieces};
use crate::os::threads;

/// The columns in one thread's task.
const SWAPPED_TOGETHER: usize = 16;
const ELIMINATED_TOGETHER: usize = 192;

/// Each of `runs` is some columns of `a`, and how many of the swaps they have had. This applies or
/// undoes swaps until all have had `wanted`.
pub fn reorder(
    a: View,
    runs: &mut [(Range<usize>, usize)],
    pivots: &[i64],
    wanted: usize,
    threads: usize,
) {
    let swaps = |rows: Range<usize>| rows.filter(|&row| pivots[row] != row as i64 + 1);
    let mut tasks = Vec::new();
    for (columns, had) in runs {
        let (rows, direction) = match std::mem::replace(had, wanted) {
            had if had <= wanted => (had..wanted, Direction::Forwards),
            had => (wanted..had, Direction::Backwards),
        };
        // Many matrices never pivot, and need no pass over their memory.
        if swaps(rows.clone()).next().is_some() {
            let parts = pieces(columns.clone(), SWAPPED_TOGETHER);
            tasks.extend(parts.map(|part| (a.block(.., part), rows.clone(), direction)));
        }
    }
    threads::for_each(threads, tasks.len(), |task| {
        let (columns, rows, direction) = tasks[task].clone();
        swap_rows(columns, rows.start, &pivots[rows], direction);
    });
}

/// Finishes the LU of `a`, whose first `done` columns are factored and have had the swaps in
/// `pivots`, and whose others are untouched. The rest is as for [`getrf`].
pub fn resume(
    a: View,
    done: usize,
    pivots: &mut Vec<i64>,
    width: Option<usize>,
    threads: usize,
    on_panel: &(dyn Fn(usize) + Sync),
) {
    let (factored, rest) = (a.block(.., ..pivots.len()), a.block(.., done..));
    if done > 0 {
        threads::for_each(threads, rest.columns().div_ceil(ELIMINATED_TOGETHER), |task| {
            let start = task * ELIMINATED_TOGETHER;
            let target = rest.block(.., start..rest.columns().min(start + ELIMINATED_TOGETHER));
            eliminate(factored, 0, pivots, target);
        });
    }
    if done < a.shape().order() {
        let later = getrf(rest.block(done.., ..), width, threads, &|end| on_panel(done + end));
        pivots.extend(later.into_iter().map(|pivot| pivot + done as i64));
        reorder(a, &mut [(0..done, done)], pivots, pivots.len(), threads);
    }
}
