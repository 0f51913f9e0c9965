//! Recursive LU with partial pivoting of one panel, on one thread.

use super::blas::{solve_triangle, swap_rows, update};
use crate::matrix::{Arithmetic, Direction, Transpose, Triangle, View, middle, with_type};

/// Factors `a`, which has at least as many rows as columns. `pivots` count from its first row.
pub fn factor_panel(a: View, pivots: &mut [i64]) {
    factor_from(a, 0, pivots);
}

/// Factors the rows of `a` from `first` down. `pivots` count from the first row of `a`.
pub(super) fn factor_from(a: View, first: usize, pivots: &mut [i64]) {
    if a.columns() == 1 {
        // SAFETY: nothing else refers to this column.
        let row =
            with_type!(a.element(), T => factor_column(&mut unsafe { a.column::<T>(0) }[first..]));
        pivots[0] = (first + row + 1) as i64;
        return;
    }
    let split = middle(a.columns(), if a.columns() > 8 { 8 } else { 1 });
    let (left, right) = (a.block(.., ..split), a.block(.., split..));
    let (left_pivots, right_pivots) = pivots.split_at_mut(split);
    factor_from(left, first, left_pivots);
    eliminate(left, first, left_pivots, right);
    factor_from(right, first + split, right_pivots);
    swap_rows(left, first + split, right_pivots, Direction::Forwards);
}

/// Applies a factored `panel`, whose diagonal starts in row `first`, to the columns `target`.
pub(super) fn eliminate(panel: View, first: usize, pivots: &[i64], target: View) {
    let end = first + panel.columns();
    let u = target.block(first..end, ..);
    swap_rows(target, first, pivots, Direction::Forwards);
    solve_triangle(Triangle::lower(panel.block(first..end, ..)), u);
    update(target.block(end.., ..), panel.block(end.., ..), Transpose::No, u);
}

/// Returns the pivot's row. As in LAPACK, a NaN is chosen only on the diagonal.
fn factor_column<T: Arithmetic>(column: &mut [T]) -> usize {
    let (mut row, mut largest) = (0, column[0].pivot_size());
    for (i, entry) in column.iter().enumerate() {
        if entry.pivot_size() > largest {
            std::hint::cold_path();
            (row, largest) = (i, entry.pivot_size());
        }
    }
    if largest != 0.0 {
        column.swap(0, row);
        let pivot = column[0];
        T::divide(&mut column[1..], pivot);
    }
    row
}
