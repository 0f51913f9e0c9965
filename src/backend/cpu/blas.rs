//! Single-threaded building blocks: the update, the triangular solve and row swaps.

use faer::linalg::matmul::matmul_with_conj;
use faer::linalg::triangular_solve::solve_unit_lower_triangular_in_place;
use faer::{Accum, Conj, MatMut, MatRef, Par};
use num_traits::One;

use super::buffers::{self, UNBUFFERED_SIDE};
use crate::matrix::{
    Arithmetic, Direction, Factor, Halves, Transpose, Triangle, View, pieces, with_type,
};

/// The order at which a triangular solve turns from products to plain substitution.
const SUBSTITUTION_ORDER: usize = 8;

/// Left to itself, faer cuts a tall update into chunks that its kernels' heights do not divide.
/// This is a multiple of them all, and made `gpu-solve bench` about 15% quicker on a Zen 3.
const BAND_ROWS: usize = 96;
const LEAST_BAND_COLUMNS: usize = 32;

pub(super) fn input<'a, T>(view: View) -> MatRef<'a, T> {
    // SAFETY: the view is valid, and each function here reads and writes disjoint views.
    unsafe {
        MatRef::from_raw_parts(
            view.address() as *const T,
            view.rows(),
            view.columns(),
            1,
            view.ld() as isize,
        )
    }
}

pub(super) fn output<'a, T>(view: View) -> MatMut<'a, T> {
    // SAFETY: as for `input`.
    unsafe {
        MatMut::from_raw_parts_mut(
            view.address() as *mut T,
            view.rows(),
            view.columns(),
            1,
            view.ld() as isize,
        )
    }
}

/// C -= op(A) B.
pub fn update(c: View, a: View, transpose: Transpose, b: View) {
    if c.is_empty() || b.is_empty() {
        return;
    }
    if transpose == Transpose::No && c.rows() > BAND_ROWS && c.columns() >= LEAST_BAND_COLUMNS {
        let bands = pieces(0..c.rows(), BAND_ROWS);
        return bands
            .for_each(|rows| update(c.block(rows.clone(), ..), a.block(rows, ..), transpose, b));
    }
    if !buffers::allow(c.rows(), c.columns(), b.rows()) {
        return update_by_tiles(c, a, transpose, b);
    }
    let conjugate = if transpose == Transpose::Conjugate { Conj::Yes } else { Conj::No };
    with_type!(c.element(), T => {
        let a = if transpose == Transpose::No { input::<T>(a) } else { input::<T>(a).transpose() };
        matmul_with_conj(output::<T>(c), Accum::Add, a, conjugate, input::<T>(b), Conj::No, -T::one(), Par::Seq)
    })
}

/// The same where memory is short, in products so small that they need none.
fn update_by_tiles(c: View, a: View, transpose: Transpose, b: View) {
    let tiles = |count| pieces(0..count, UNBUFFERED_SIDE);
    for (j, k) in tiles(c.columns()).flat_map(|j| tiles(b.rows()).map(move |k| (j.clone(), k))) {
        for i in tiles(c.rows()) {
            let a = match transpose {
                Transpose::No => a.block(i.clone(), k.clone()),
                _ => a.block(k.clone(), i.clone()),
            };
            update(c.block(i, j.clone()), a, transpose, b.block(k.clone(), j.clone()));
        }
    }
}

/// B = triangle⁻¹ B.
pub fn solve_triangle(triangle: Triangle, b: View) {
    if b.is_empty() {
        return;
    }
    let half = b.rows().div_ceil(2);
    if (triangle.factor, triangle.transpose) == (Factor::L, Transpose::No)
        && buffers::allow(half, b.columns(), half)
    {
        // Only here is faer's own solve safe: it inverts the diagonal, which overflows on tiny
        // pivots.
        with_type!(b.element(), T => {
            solve_unit_lower_triangular_in_place(input::<T>(triangle.block), output::<T>(b), Par::Seq)
        })
    } else if b.rows() <= SUBSTITUTION_ORDER {
        with_type!(b.element(), T => substitute::<T>(triangle, b))
    } else {
        let Halves { first, coupling, second } = triangle.halve(b, SUBSTITUTION_ORDER);
        solve_triangle(first.0, first.1);
        update(second.1, coupling, triangle.transpose, first.1);
        solve_triangle(second.0, second.1);
    }
}

fn substitute<T: Arithmetic>(triangle: Triangle, b: View) {
    let order = b.rows();
    let mut entries = [[T::zero(); SUBSTITUTION_ORDER]; SUBSTITUTION_ORDER];
    for (k, column) in entries.iter_mut().enumerate().take(order) {
        for (i, entry) in column.iter_mut().enumerate().take(order) {
            *entry = match triangle.transpose {
                Transpose::No => triangle.block.get(i, k),
                Transpose::Yes => triangle.block.get(k, i),
                Transpose::Conjugate => T::narrow(triangle.block.get::<T>(k, i).widen().conj()),
            };
        }
    }
    for j in 0..b.columns() {
        // SAFETY: nothing else refers to this column of B.
        let x = unsafe { b.column::<T>(j) };
        for step in 0..order {
            let k = if triangle.runs_forwards() { step } else { order - 1 - step };
            if triangle.factor == Factor::U {
                T::divide(&mut x[k..=k], entries[k][k]);
            }
            let known = x[k];
            for i in if triangle.runs_forwards() { k + 1..order } else { 0..k } {
                x[i] -= entries[k][i] * known;
            }
        }
    }
}

/// Swaps row `first + s` of `a`, counted from 0, with row `pivots[s]`, counted from 1.
pub fn swap_rows(a: View, first: usize, pivots: &[i64], direction: Direction) {
    with_type!(a.element(), T => for j in 0..a.columns() {
        // SAFETY: nothing else refers to this column. As bytes, it need not be aligned.
        let column = unsafe { a.region().part(.., j..=j).values::<[u8; size_of::<T>()]>() };
        let swap = |(s, &pivot): (usize, &i64)| column.swap(first.wrapping_add(s), (pivot as usize).wrapping_sub(1));
        match direction {
            Direction::Forwards => pivots.iter().enumerate().for_each(swap),
            Direction::Backwards => pivots.iter().enumerate().rev().for_each(swap),
        }
    })
}
