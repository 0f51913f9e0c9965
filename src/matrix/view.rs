//! Matrices at any address, host or device. A view makes the same promise as a [`Region`].

use std::ops::RangeBounds;

use super::region::within;
use super::{Arithmetic, Element, Region, Shape};

/// A column-major matrix.
#[derive(Clone, Copy, Debug)]
pub struct View {
    /// The bytes of its elements.
    region: Region,
    shape: Shape,
    ld: usize,
}

impl View {
    /// The matrix at `address`, unless its columns overlap or it runs past the end of memory.
    ///
    /// # Safety
    /// See the module's promise.
    pub unsafe fn new(address: usize, shape: Shape, ld: usize) -> Option<Self> {
        address.checked_add(shape.extent(ld)?)?;
        // With no second column, the leading dimension means nothing and may be anything.
        let unused = shape.columns < 2 || shape.rows == 0;
        // SAFETY: passed on to the caller.
        let start = unsafe { Region::new(address, 0) };
        (ld >= shape.rows)
            .then(|| Self::at(start, shape, if unused { shape.rows.max(1) } else { ld }))
    }

    pub(super) fn at(start: Region, shape: Shape, ld: usize) -> Self {
        let bytes = shape.element.bytes();
        Self { region: start.repeated(shape.rows * bytes, ld * bytes, shape.columns), shape, ld }
    }

    /// As [`Region::on_host`].
    ///
    /// # Safety
    /// As there.
    pub unsafe fn on_host(self) -> Self {
        // SAFETY: passed on to the caller.
        Self { region: unsafe { self.region.on_host() }, ..self }
    }

    /// A matrix at the start of `memory`, a single run of at least `shape.storage()` bytes.
    pub fn within(memory: Region, shape: Shape) -> Self {
        assert!(memory.count() == 1 && shape.storage() <= memory.width());
        Self::at(memory, shape, shape.padded_rows())
    }

    /// A matrix at the start of `memory`. Neither has gaps.
    pub fn packed(memory: Region, shape: Shape) -> Self {
        let has_no_gaps = memory.span().len() == memory.bytes();
        assert!(has_no_gaps && shape.packed_bytes() <= memory.bytes());
        Self::at(memory, shape, shape.rows.max(1))
    }

    /// What [`View::within`] would give, with no memory behind it: for asking about workspace.
    pub fn unplaced(shape: Shape) -> Self {
        Self::at(Region::NONE, shape, shape.padded_rows())
    }

    /// The address of the first element.
    pub fn address(self) -> usize {
        self.region.address()
    }

    /// The type and size.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The element type.
    pub fn element(self) -> Element {
        self.shape.element
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.shape.rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.shape.columns
    }

    /// The leading dimension.
    pub fn ld(self) -> usize {
        self.ld
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.shape.order() == 0
    }

    /// The submatrix of these rows and columns.
    pub fn block(self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> Self {
        let (rows, columns) = (within(rows, self.rows()), within(columns, self.columns()));
        let (bytes, shape) =
            (self.element().bytes(), Shape::new(self.element(), rows.len(), columns.len()));
        Self {
            region: self.region.part(rows.start * bytes..rows.end * bytes, columns),
            shape,
            ..self
        }
    }

    /// The diagonal, as one row.
    pub fn diagonal(self) -> Self {
        Self::at(self.region, Shape::new(self.element(), 1, self.shape.order()), self.ld + 1)
    }

    /// The bytes of the elements.
    pub fn region(self) -> Region {
        self.region
    }

    /// The same, to be marked as the host's.
    pub(crate) fn region_mut(&mut self) -> &mut Region {
        &mut self.region
    }

    /// Column `j` of a matrix in host memory.
    ///
    /// # Safety
    /// The slice must be the only way into the column while it lives.
    pub unsafe fn column<'a, T: Arithmetic>(self, j: usize) -> &'a mut [T] {
        assert_eq!(T::ELEMENT, self.element());
        // SAFETY: any bits are a valid number; the rest is passed on to the caller.
        unsafe { self.region().part(.., j..=j).values() }
    }

    /// Entry (`i`, `j`) of a matrix in host memory.
    pub fn get<T: Arithmetic>(self, i: usize, j: usize) -> T {
        assert!(T::ELEMENT == self.element() && i < self.rows() && j < self.columns());
        // SAFETY: the entry is inside the view, which is valid by the module's promise.
        unsafe { (self.region.host_address() as *const T).add(i + j * self.ld).read_unaligned() }
    }

    /// Writes entry (`i`, `j`) of a matrix in host memory.
    pub fn set<T: Arithmetic>(self, i: usize, j: usize, value: T) {
        assert!(T::ELEMENT == self.element() && i < self.rows() && j < self.columns());
        // SAFETY: as in `get`.
        unsafe {
            (self.region.host_address() as *mut T).add(i + j * self.ld).write_unaligned(value)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "not in host memory"]
    fn an_unplaced_matrix_cannot_be_read() {
        View::unplaced(Shape::new(Element::S, 2, 2)).block(1.., 1..).get::<f32>(0, 0);
    }
}
