//! Matrices as the Rust API takes them.

use std::marker::PhantomData;

use crate::error::{Result, bad_argument};
use crate::matrix::{Region, Scalar, Shape, View};
use crate::runtime::{Argument, Vector};

/// A column-major matrix that a call reads.
#[derive(Clone, Copy, Debug)]
pub struct Matrix<'a, T> {
    view: View,
    borrowed: PhantomData<&'a [T]>,
}

/// A column-major matrix that a call overwrites.
#[derive(Debug)]
pub struct MatrixMut<'a, T> {
    view: View,
    borrowed: PhantomData<&'a mut [T]>,
}

/// # Safety
/// `data` must stay valid for as long as the view is used.
unsafe fn view_of<T: Scalar>(
    data: *const [T],
    rows: usize,
    columns: usize,
    ld: usize,
) -> Result<View> {
    if ld < rows {
        return Err(bad_argument(
            4,
            "ld",
            format!("is {ld}, and must be at least the {rows} rows"),
        ));
    }
    // SAFETY: the view is returned only if it lies within `data`.
    let view =
        unsafe { View::new(data.expose_provenance(), Shape::new(T::ELEMENT, rows, columns), ld) };
    view.filter(|view| view.region().span().len() <= data.len() * size_of::<T>()).ok_or_else(|| {
        bad_argument(
            1,
            "data",
            format!(
                "has {} elements, too few for {rows} x {columns} with columns {ld} apart",
                data.len()
            ),
        )
    })
}

/// A slice as the argument in `position`.
///
/// # Safety
/// As for [`Region::of`].
pub(super) unsafe fn vector<T>(
    position: u8,
    name: &'static str,
    values: *const [T],
) -> Argument<Vector> {
    // SAFETY: passed on to the caller.
    Argument::new(position, name, (unsafe { Region::of(values) }, size_of::<T>()))
}

impl<'a, T: Scalar> Matrix<'a, T> {
    pub(super) fn argument(self, position: u8, name: &'static str) -> Argument<View> {
        Argument::new(position, name, self.view)
    }

    /// A matrix whose columns follow each other in `data`.
    pub fn new(data: &'a [T], rows: usize, columns: usize) -> Result<Self> {
        Self::with_ld(data, rows, columns, rows)
    }

    /// A matrix whose columns start `ld` elements apart in `data`.
    pub fn with_ld(data: &'a [T], rows: usize, columns: usize, ld: usize) -> Result<Self> {
        // SAFETY: `data` is borrowed for as long as the matrix lives, and is only read.
        Ok(Self { view: unsafe { view_of(data, rows, columns, ld) }?, borrowed: PhantomData })
    }

    /// A matrix in host, pinned, managed or device memory.
    ///
    /// # Safety
    /// `data` must be valid for these sizes, and not be written, for `'a`.
    pub unsafe fn from_raw(data: *const T, rows: usize, columns: usize, ld: usize) -> Result<Self> {
        // SAFETY: passed on to the caller.
        Ok(Self {
            view: unsafe { MatrixMut::from_raw(data.cast_mut(), rows, columns, ld) }?.view,
            borrowed: PhantomData,
        })
    }
}

impl<'a, T: Scalar> MatrixMut<'a, T> {
    pub(super) fn argument(self, position: u8, name: &'static str) -> Argument<View> {
        Argument::new(position, name, self.view)
    }

    /// A matrix whose columns follow each other in `data`.
    pub fn new(data: &'a mut [T], rows: usize, columns: usize) -> Result<Self> {
        Self::with_ld(data, rows, columns, rows)
    }

    /// A matrix whose columns start `ld` elements apart in `data`.
    pub fn with_ld(data: &'a mut [T], rows: usize, columns: usize, ld: usize) -> Result<Self> {
        // SAFETY: `data` is borrowed exclusively for as long as the matrix lives.
        Ok(Self {
            view: unsafe { view_of(std::ptr::from_mut(data), rows, columns, ld) }?,
            borrowed: PhantomData,
        })
    }

    /// A matrix in host, pinned, managed or device memory.
    ///
    /// # Safety
    /// `data` must be valid for these sizes, and have no other user, for `'a`.
    pub unsafe fn from_raw(data: *mut T, rows: usize, columns: usize, ld: usize) -> Result<Self> {
        let data = std::ptr::slice_from_raw_parts(data, isize::MAX as usize / size_of::<T>());
        // SAFETY: passed on to the caller.
        Ok(Self { view: unsafe { view_of(data, rows, columns, ld) }?, borrowed: PhantomData })
    }
}
