//! A system as the engines see it, and the host memory for its parts.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::axis::Axis;
use super::grid::Grid;
use super::pools;
use super::pools::Pool;
use crate::error::{Bytes, ErrorKind, Result};
use crate::matrix::{Element, Shape, View};
use crate::os::host_name;
use crate::runtime::OwnedMatrix;

/// Writes the block of A that starts at this row and column, counted from 0.
pub type Fill<'a> = &'a dyn Fn([usize; 2], View);

/// Where a rank's part of A comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Fill(Fill<'a>),
    /// The caller's array, in any kind of memory, which gets the factors.
    Array(View),
}

/// A's blocks are square and start at its corner. B's rows are dealt as A's are.
#[derive(Clone, Copy)]
pub struct SharedSystem<'a> {
    pub element: Element,
    pub rows: Axis,
    pub columns: Axis,
    pub b_columns: Axis,
    pub a: Source<'a>,
    /// This rank's part of B, in host memory of our own. It becomes X.
    pub b: View,
}

/// What an engine found. Every rank has the same `zero_pivot` and `is_zero`.
pub struct Solution {
    /// The first column in which the engine found no pivot. If there is one, B is unsolved.
    pub zero_pivot: Option<usize>,
    /// Whether that pivot is zero indeed. ScaLAPACK also gives up at a NaN.
    pub is_zero: bool,
    /// For a [`Source::Array`], the pivots of this rank's rows, counted from 1.
    pub pivots: Vec<i64>,
}

impl SharedSystem<'_> {
    /// This rank's part of A.
    pub fn share(&self) -> Shape {
        Shape::new(self.element, self.rows.held(), self.columns.held())
    }
}

/// Gets a matrix in host memory, of its own `shape`, for every rank or for none.
pub fn host_matrix(grid: &Grid, shape: Shape) -> Result<OwnedMatrix> {
    let bytes = shape.packed_bytes();
    let shortage = |_| {
        ErrorKind::OutOfMemory.because(format!(
            "{} of host memory could not be allocated. Start more ranks, or raise their memory limit.",
            Bytes(bytes)
        ))
    };
    grid.agree(check_host(grid, bytes).and_then(|()| OwnedMatrix::on_host(shape).map_err(shortage)))
}

/// Fills such a matrix with zeros.
pub fn clear(matrix: &OwnedMatrix) {
    // SAFETY: any bits will do for a `MaybeUninit`, and the slice ends here.
    unsafe { matrix.bytes().values() }.fill(std::mem::MaybeUninit::new(0u8));
}

/// Refuses `bytes` if the ranks that share a pool of memory together want more than it has.
fn check_host(grid: &Grid, bytes: usize) -> Result<()> {
    let [host, group] = pools::of_process("/".as_ref());
    let check = |pool: Pool, owner: &str, remedy: &str| {
        let mut hasher = DefaultHasher::new();
        (host_name(), pool.id).hash(&mut hasher);
        let own = hasher.finish() as usize;
        let sharers = grid.gather([own, bytes]).into_iter().filter(|other| other[0] == own);
        let wanted = sharers.map(|other| other[1]).fold(0, usize::saturating_add);
        if wanted <= pool.bytes {
            return Ok(());
        }
        Err(ErrorKind::OutOfMemory.because(format!(
            "this host's ranks need {} of memory, and {owner} has {}. Use more hosts{remedy}.",
            Bytes(wanted),
            Bytes(pool.bytes)
        )))
    };
    // Both are checked whatever the first gives, since each takes every rank.
    check(host, "it", "").and(check(group, "their job or container", ", or raise its limit"))
}
