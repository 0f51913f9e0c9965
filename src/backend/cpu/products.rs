//! General and Hermitian products, on one thread.

use faer::linalg::matmul::matmul_with_conj;
use faer::{Accum, Conj, MatMut, MatRef, Par};
use num_complex::Complex64;

use super::buffers::{self, UNBUFFERED_SIDE};
use super::matrix::scale;
use crate::matrix::{
    Arithmetic, Gemm, Half, Herk, Operand, Region, Transpose, View, middle, pieces, with_type,
};

/// Left to itself, faer cuts a tall update into chunks that its kernels' heights do not divide.
/// This is a multiple of them all, and made `gpu-solve bench` about 15% quicker on a Zen 3.
const BAND_ROWS: usize = 96;
const LEAST_BAND_COLUMNS: usize = 32;

/// A Hermitian product of up to this order is computed whole, and half of it is kept.
const WHOLE_ORDER: usize = 16;

pub(super) fn input<'a, T>(view: View) -> MatRef<'a, T> {
    // SAFETY: the view is valid, and each function here reads and writes disjoint views.
    unsafe {
        MatRef::from_raw_parts(
            view.region().host_address() as *const T,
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
            view.region().host_address() as *mut T,
            view.rows(),
            view.columns(),
            1,
            view.ld() as isize,
        )
    }
}

/// An operand as faer takes it.
pub(super) fn operand<'a, T>(a: Operand) -> (MatRef<'a, T>, Conj) {
    match a.transpose {
        Transpose::No => (input(a.view), Conj::No),
        Transpose::Yes => (input(a.view).transpose(), Conj::No),
        Transpose::Conjugate => (input(a.view).transpose(), Conj::Yes),
    }
}

/// C = alpha A B + beta C.
pub fn gemm(all: Gemm) {
    let (Gemm { alpha, a, b, beta, c }, terms) = (all, all.terms());
    if c.is_empty() || terms == 0 {
        return scale(c, beta);
    }
    if !a.is_transposed() && c.rows() > BAND_ROWS && c.columns() >= LEAST_BAND_COLUMNS {
        return pieces(0..c.rows(), BAND_ROWS)
            .for_each(|rows| gemm(all.block(rows, 0..c.columns())));
    }
    if !buffers::allow([c.rows(), c.columns(), terms], !b.is_transposed()) {
        return gemm_by_tiles(all);
    }
    let accumulation = if beta == Complex64::ZERO {
        Accum::Replace
    } else {
        scale(c, beta);
        Accum::Add
    };
    with_type!(c.element(), T => {
        let ((a, a_conj), (b, b_conj)) = (operand::<T>(a), operand::<T>(b));
        matmul_with_conj(output::<T>(c), accumulation, a, a_conj, b, b_conj, T::narrow(alpha), Par::Seq)
    })
}

/// The same where memory is short, in products so small that they need none.
fn gemm_by_tiles(all: Gemm) {
    let tiles = |count| pieces(0..count, UNBUFFERED_SIDE);
    for columns in tiles(all.c.columns()) {
        for part in tiles(all.terms()).map(|terms| all.with_terms(terms)) {
            tiles(all.c.rows()).for_each(|rows| gemm(part.block(rows, columns.clone())));
        }
    }
}

/// C = alpha A Aᴴ + beta C, in one half of a square C.
pub fn herk(all: Herk) {
    let order = all.c.rows();
    if order <= WHOLE_ORDER {
        return with_type!(all.c.element(), T => small_herk::<T>(all));
    }
    let cut = middle(order, WHOLE_ORDER);
    for (square, rectangle) in [all.part(0..cut), all.part(cut..order)] {
        herk(square);
        gemm(rectangle);
    }
}

fn small_herk<T: Arithmetic>(all: Herk) {
    let (Herk { half, beta, c, .. }, order) = (all, all.c.rows());
    let mut entries = [T::zero(); WHOLE_ORDER * WHOLE_ORDER];
    // SAFETY: the entries outlive the view, which is the only way to them.
    let whole = View::packed(unsafe { Region::of(&raw mut entries[..]) }, c.shape());
    gemm(Gemm { beta: Complex64::ZERO, c: whole, ..all.as_gemm() });
    for j in 0..order {
        for i in if half == Half::Lower { j..order } else { 0..j + 1 } {
            let old = if beta == 0.0 { Complex64::ZERO } else { c.get::<T>(i, j).widen() * beta };
            let new = old + whole.get::<T>(i, j).widen();
            c.set(i, j, T::narrow(if i == j { new.re.into() } else { new }));
        }
    }
}
