//! Matrices of one shape, evenly spaced. A stack makes the same promise as a [`Region`].

use std::ops::Range;

use super::{Region, Shape, View};

/// `count` matrices, each `stride` elements after the one before.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    first: View,
    stride: usize,
    count: usize,
}

impl Stack {
    /// The stack, unless it runs past the end of memory or two of its matrices may overlap. They must
    /// either follow each other, or share each column of a taller array.
    ///
    /// # Safety
    /// See the module's promise.
    pub unsafe fn new(first: View, stride: usize, count: usize) -> Option<Self> {
        let (bytes, extent) = (first.element().bytes(), first.region().span().len());
        if count < 2 || first.is_empty() {
            return Some(Self { first, stride: extent / bytes, count });
        }
        let reach = stride.checked_mul(count - 1)?;
        isize::try_from(reach.checked_mul(bytes)?.checked_add(first.region().span().end)?).ok()?;
        let is_interleaved = stride >= first.rows() && reach + first.rows() <= first.ld();
        (stride * bytes >= extent || is_interleaved).then_some(Self { first, stride, count })
    }

    /// The columns of `all`, dealt out evenly. With a `count` of 0 there must be none, and it has square matrices.
    pub fn side_by_side(all: View, count: usize) -> Option<Self> {
        let columns = all.columns().checked_div(count).unwrap_or(all.rows());
        let first = View::at(all.region(), Shape { columns, ..all.shape() }, all.ld());
        (columns * count == all.columns()).then_some(Self {
            first,
            stride: columns * all.ld(),
            count,
        })
    }

    /// The like of `first` in each of `count` slots of so many `bytes`, which lie in `memory`.
    pub fn within(memory: Region, first: View, bytes: usize, count: usize) -> Self {
        let end = first.region().span().end + bytes * count.saturating_sub(1);
        assert!(memory.address() <= first.address() && end <= memory.span().end);
        Self { first, stride: bytes / first.element().bytes(), count }
    }

    /// The number of matrices.
    pub fn count(self) -> usize {
        self.count
    }

    /// That of each.
    pub fn shape(self) -> Shape {
        self.first.shape()
    }

    /// The first matrix, which has no memory if there are none.
    pub fn first(self) -> View {
        self.first
    }

    /// One of the matrices.
    pub fn get(self, index: usize) -> View {
        assert!(index < self.count);
        let start = self.first.region().shifted(index * self.stride * self.first.element().bytes());
        View::at(start, self.shape(), self.first.ld())
    }

    /// Some of them, of which there is at least one.
    pub fn part(self, indices: Range<usize>) -> Self {
        assert!(!indices.is_empty() && indices.end <= self.count);
        Self { first: self.get(indices.start), count: indices.len(), ..self }
    }

    /// The first element and the last, if there are any.
    pub fn ends(self) -> Region {
        if self.count == 0 || self.first.is_empty() {
            return Region::NONE;
        }
        let (bytes, end) =
            (self.first.element().bytes(), self.get(self.count - 1).region().span().end);
        self.first.region().repeated(
            bytes,
            (end - bytes - self.first.address()).max(bytes),
            1 + usize::from(end > self.first.address() + bytes),
        )
    }

    /// Whether a matrix has no gaps between its columns.
    pub fn is_packed(self) -> bool {
        self.shape().columns < 2 || self.first.ld() == self.shape().rows
    }

    /// A matrix that has, as its column k, these `columns` of matrix k. Several must be packed.
    pub fn across(self, columns: Range<usize>) -> View {
        assert!(columns.len() == 1 || self.is_packed());
        let shape = Shape::new(self.first.element(), self.first.rows() * columns.len(), self.count);
        View::at(self.first.block(.., columns).region(), shape, self.stride)
    }
}
