//! Allocations that give an error, and do not end the process, when host memory runs out.

use std::sync::Mutex;

use faer::Mat;
use faer::traits::ComplexField;

use crate::error::Result;
use crate::os::headroom::{self, Claim};
use crate::os::threads::{Team, lock};

/// All of `items`.
pub fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut values = headroom::vector(items.len())?;
    values.extend(items);
    Ok(values)
}

/// `count` copies of `value`.
pub fn filled<T: Clone>(count: usize, value: T) -> Result<Vec<T>> {
    collected(std::iter::repeat_n(value, count))
}

/// `item(0)` to `item(count - 1)`, found by so many `threads`.
pub fn tabulate<T: Clone + Default + Send>(
    count: usize,
    threads: usize,
    team: &Team,
    item: impl Fn(usize) -> T + Sync,
) -> Result<Vec<T>> {
    let mut items = filled(count, T::default())?;
    let places = Mutex::new(items.iter_mut().enumerate());
    let next = || lock(&places).next();
    team.run(threads, |_| std::iter::from_fn(next).for_each(|(index, place)| *place = item(index)));
    Ok(items)
}

/// A matrix of zeros, whose columns each start on a cache line.
pub fn zeros<T: ComplexField>(rows: usize, columns: usize) -> Result<Mat<T>> {
    let bytes = (rows + 16).saturating_mul(columns).saturating_mul(size_of::<T>());
    let (_claim, mut matrix) = (Claim::new(bytes)?, Mat::new());
    matrix.try_reserve(rows, columns).map_err(|_| headroom::shortage(bytes))?;
    matrix.resize_with(rows, columns, |_, _| T::zero_impl());
    Ok(matrix)
}
