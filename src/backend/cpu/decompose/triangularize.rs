//! A = Q R, which comes before the bidiagonalization of a tall or a scaled matrix.
//!
//! Pivoting on rows alone is not enough for a scaled one: the reflection that clears a small column
//! can add a large entry of a later column to a small row, and round that row away. Taking the
//! largest column first keeps the error in each row small beside that row.

use std::ops::Range;

use faer::Mat;
use faer::perm::{swap_cols_idx, swap_rows_idx};

use super::kernels::{Entry, padded};
use super::reflectors::{Reflectors, pivot, reflect, reflector};
use super::storage::{collected, filled, zeros};
use crate::error::Result;
use crate::os::threads::Team;

/// The most reflections that wait to be applied together.
const PANEL: usize = 32;

/// A column may be taken although another may be so many times larger. That lets panels fill.
const SLACK: f64 = 4.0;

pub struct Triangular<T> {
    pub q: Reflectors<T>,
    /// Square, and then padded.
    pub r: Mat<T>,
}

impl<T: Entry> Triangular<T> {
    /// Factors the matrix in the first `m` rows of `a`. If given the `order` of its columns, it
    /// pivots on columns too, and swaps `order` to match.
    pub fn of(a: Mat<T>, m: usize, order: Option<&mut [usize]>, team: &Team) -> Result<Self> {
        let n = a.ncols();
        let (taus, rows, r) = (filled(n, 0.0)?, collected(0..m)?, zeros(padded(n), n)?);
        let mut factors = Self { q: Reflectors { vectors: a, taus, first_row: 0, order: rows }, r };
        match order {
            Some(order) => factors.factor_largest_first(order, team)?,
            None => factors.factor(0..n, team)?,
        }
        Ok(factors)
    }

    /// Factors these `columns`, to which all earlier reflections have been applied.
    fn factor(&mut self, columns: Range<usize>, team: &Team) -> Result<()> {
        let (Self { q, r }, first) = (&mut *self, columns.start);
        if columns.len() == 1 {
            let m = q.order.len();
            let row = first + pivot(&q.vectors.col_as_slice(first)[first..m]);
            swap_rows_idx(q.vectors.as_mut(), first, row);
            q.order.swap(first, row);
            let (above, rest) = q.vectors.col_as_slice_mut(first)[..m].split_at_mut(first);
            above.swap_with_slice(&mut r.col_as_slice_mut(first)[..first]);
            (r[(first, first)], q.taus[first]) = reflector(rest);
            return Ok(());
        }
        let middle = first.midpoint(columns.end);
        self.factor(first..middle, team)?;
        self.update(first..middle, middle..columns.end, team)?;
        self.factor(middle..columns.end, team)
    }

    /// Applies the reflections of the columns that are `done` to some later `columns`.
    fn update(&mut self, done: Range<usize>, columns: Range<usize>, team: &Team) -> Result<()> {
        let rows = self.q.vectors.get_mut(done.start..self.q.order.len(), ..columns.end);
        let (earlier, later) = rows.split_at_col_mut(columns.start);
        reflect(earlier.as_ref().get(.., done.clone()), &self.q.taus[done], true, later, team)
    }

    /// Reflections do not lengthen a column, so its size at the start of a panel stands in for its
    /// present one. A panel ends early if the column that seemed the largest proves to have shrunk.
    fn factor_largest_first(&mut self, order: &mut [usize], team: &Team) -> Result<()> {
        let (m, n, mut next) = (self.q.order.len(), order.len(), 0);
        let size = |a: &Mat<T>, first_row: usize, j: usize| {
            let column = &a.col_as_slice(j)[first_row..m];
            column[pivot(column)].pivot_size()
        };
        // A bidiagonal block determines all of its values, however far apart, so its columns go
        // first and keep their order.
        let mut sizes = self.bidiagonal_columns()?;
        while next < n {
            let (first, mut has_shrunk) = (next, false);
            for (j, old) in sizes.iter_mut().enumerate().skip(first).filter(|old| old.1.is_finite())
            {
                *old = size(&self.q.vectors, first, j);
            }
            while next < n.min(first + PANEL) && !has_shrunk {
                let largest = next + pivot(&sizes[next..]);
                swap_cols_idx(self.q.vectors.as_mut(), next, largest);
                sizes.swap(next, largest);
                order.swap(next, largest);
                self.update(first..next, next..next + 1, team)?;
                let bound = SLACK * size(&self.q.vectors, next, next);
                has_shrunk =
                    sizes[next].is_finite() && sizes[next + 1..].iter().any(|&other| other > bound);
                if !has_shrunk {
                    self.factor(next..next + 1, team)?;
                    next += 1;
                }
            }
            self.update(first..next, next + usize::from(has_shrunk)..n, team)?;
        }
        Ok(())
    }

    /// Infinity for each column that has two adjacent entries at most, in rows of which the same is
    /// true. Zero for the others.
    fn bidiagonal_columns(&self) -> Result<Vec<f64>> {
        let (a, m) = (&self.q.vectors, self.q.order.len());
        let entries = |j: usize| (0..m).filter(move |&i| !a[(i, j)].is_zero());
        let (mut starts, mut is_long) = (filled(m, None)?, filled(m, false)?);
        for j in 0..a.ncols() {
            entries(j).for_each(|i| is_long[i] = j > *starts[i].get_or_insert(j) + 1);
        }
        collected((0..a.ncols()).map(|j| {
            let start = entries(j).next().unwrap_or(0);
            if entries(j).any(|i| i > start + 1 || is_long[i]) { 0.0 } else { f64::INFINITY }
        }))
    }
}
