//! Allocations that give an error, and do not end the process, when host memory runs out.

use std::sync::Mutex;

use faer::Mat;
use faer::traits::ComplexField;

use crate::error::{Bytes, Error, ErrorKind, Result};
use crate::threads::{Team, lock};

fn no_memory<T>(count: usize) -> Error {
    let bytes = Bytes(count.saturating_mul(size_of::<T>()));
    ErrorKind::OutOfMemory
        .because(format!("the CPU needs {bytes} more of host memory. Free some memory."))
}

/// An empty vector with room for `count` values.
pub fn reserved<T>(count: usize) -> Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(count).map_err(|_| no_memory::<T>(count))?;
    Ok(values)
}

/// All of `items`.
pub fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut values = reserved(items.len())?;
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
    let mut matrix = Mat::new();
    matrix.try_reserve(rows, columns).map_err(|_| no_memory::<T>(rows.saturating_mul(columns)))?;
    matrix.resize_with(rows, columns, |_, _| T::zero_impl());
    Ok(matrix)
}
