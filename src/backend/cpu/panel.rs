//! Factorisations of one panel, on one thread: a recursive LU with partial pivoting, and Cholesky.

use num_complex::Complex64;

use super::matrix::swap_rows;
use super::products::gemm;
use super::triangular::trsm;
use crate::matrix::{
    Arithmetic, Diagonal, Direction, Gemm, Half, Triangle, Trsm, View, middle, with_type,
};

/// Factors the rows of `a` from `first` down, which are at least as many as its columns. `pivots`
/// count from the first row of `a`.
pub fn getrf(a: View, first: usize, pivots: &mut [i64]) {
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
    let (end, u) = (first + split, right.block(first..first + split, ..));
    getrf(left, first, left_pivots);
    swap_rows(right, first, left_pivots, Direction::Forwards);
    trsm(Trsm::left(Triangle::lower(left.block(first..end, ..), Diagonal::Unit), u));
    gemm(Gemm::subtract(right.block(end.., ..), left.block(end.., ..), u));
    getrf(right, end, right_pivots);
    swap_rows(left, end, right_pivots, Direction::Forwards);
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

/// Cholesky of a small matrix, as far as its pivots are positive. U is the transpose of the L of the
/// transposed matrix, so the upper `half` only exchanges indices.
pub fn potrf<T: Arithmetic>(a: View, half: Half) {
    let place = |i, j| if half == Half::Lower { (i, j) } else { (j, i) };
    let get = |(i, j)| a.get::<T>(i, j).widen();
    let set = |(i, j), value: Complex64| a.set(i, j, T::narrow(value));
    for j in 0..a.rows() {
        let rest = |i| {
            (0..j).fold(get(place(i, j)), |sum, k| sum - get(place(i, k)) * get(place(j, k)).conj())
        };
        set((j, j), rest(j).re.into());
        let pivot = get((j, j)).re;
        if pivot <= 0.0 || pivot.is_nan() {
            return;
        }
        set((j, j), pivot.sqrt().into());
        let root = get((j, j)).re;
        (j + 1..a.rows()).for_each(|i| set(place(i, j), rest(i) / root));
    }
}
