//! The passes over columns in which the reductions spend their time, in the processor's widest
//! vectors. Columns are [`padded`] with zeros, so that their ends are whole, aligned vectors.

use std::ops::Range;

use faer::MatRef;
use faer::traits::ComplexField;
use faer::traits::pulp::{Arch, Simd, WithSimd};
use num_complex::{Complex32, Complex64};

use crate::matrix::Arithmetic;
use crate::os::threads::Team;

/// An element, as both this library and faer know it.
pub trait Entry: Arithmetic + ComplexField {
    /// As many adjacent elements as `S` works on at once.
    type Vector<S: Simd>: bytemuck::Pod;
    fn splat<S: Simd>(self, simd: S) -> Self::Vector<S>;
    /// x y + z.
    fn mul_add<S: Simd>(simd: S, operands: [Self::Vector<S>; 3]) -> Self::Vector<S>;
    /// conj(x) y + z.
    fn conj_mul_add<S: Simd>(simd: S, operands: [Self::Vector<S>; 3]) -> Self::Vector<S>;
    /// The sum of the elements.
    fn total<S: Simd>(simd: S, vector: Self::Vector<S>) -> Self;

    fn least_normal() -> f64 {
        if Self::ELEMENT.is_single() { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE }
    }

    fn conjugate(self) -> Self {
        Self::conj_impl(&self)
    }

    fn scaled(self, factor: f64) -> Self {
        Self::narrow(self.widen() * factor)
    }
}

macro_rules! implement {
    ($type:ty, $vector:ident, $splat:ident, $mul_add:ident, $conj_mul_add:ident, $total:ident) => {
        impl Entry for $type {
            type Vector<S: Simd> = S::$vector;
            #[inline(always)]
            fn splat<S: Simd>(self, simd: S) -> S::$vector {
                simd.$splat(self)
            }
            #[inline(always)]
            fn mul_add<S: Simd>(simd: S, [x, y, z]: [S::$vector; 3]) -> S::$vector {
                simd.$mul_add(x, y, z)
            }
            #[inline(always)]
            fn conj_mul_add<S: Simd>(simd: S, [x, y, z]: [S::$vector; 3]) -> S::$vector {
                simd.$conj_mul_add(x, y, z)
            }
            #[inline(always)]
            fn total<S: Simd>(simd: S, vector: S::$vector) -> Self {
                simd.$total(vector)
            }
        }
    };
}
implement!(f32, f32s, splat_f32s, mul_add_e_f32s, mul_add_e_f32s, reduce_sum_f32s);
implement!(f64, f64s, splat_f64s, mul_add_e_f64s, mul_add_e_f64s, reduce_sum_f64s);
implement!(Complex32, c32s, splat_c32s, mul_add_e_c32s, conj_mul_add_e_c32s, reduce_sum_c32s);
implement!(Complex64, c64s, splat_c64s, mul_add_e_c64s, conj_mul_add_e_c64s, reduce_sum_c64s);

/// No vector has more elements.
const MOST_LANES: usize = 16;

/// The rows to allocate for so many.
pub fn padded(rows: usize) -> usize {
    rows.next_multiple_of(MOST_LANES)
}

/// The threads that gain from a pass over so many `entries`.
pub fn threads_for(entries: usize, team: &Team) -> usize {
    const ENTRIES_PER_THREAD: usize = 24_000;
    (entries / ENTRIES_PER_THREAD).clamp(1, team.size())
}

/// Column `j` of `a`, whose columns are contiguous, to write to.
///
/// # Safety
/// `a` must be of a matrix that the caller owns or may write to, and the slice must be the only way into
/// the column while it lives.
pub unsafe fn column_of<T>(a: MatRef<'_, T>, j: usize) -> &mut [T] {
    assert!(j < a.ncols() && a.row_stride() == 1);
    // SAFETY: the column is in bounds and contiguous, as checked, and exclusive by the caller's word.
    unsafe { std::slice::from_raw_parts_mut(a.ptr_at(0, j).cast_mut(), a.nrows()) }
}

#[inline(always)]
fn vectors<T: Entry, S: Simd>(values: &[T]) -> &[T::Vector<S>] {
    bytemuck::cast_slice(values)
}

#[inline(always)]
fn vectors_mut<T: Entry, S: Simd>(values: &mut [T]) -> &mut [T::Vector<S>] {
    bytemuck::cast_slice_mut(values)
}

#[inline(always)]
fn lanes<T: Entry, S: Simd>() -> usize {
    size_of::<T::Vector<S>>() / size_of::<T>()
}

/// On some `columns` of the lower triangle of a Hermitian matrix: A -= u wᴴ + w uᴴ, and then
/// y += A v. No other thread may use those columns.
pub struct HermitianPass<'a, T> {
    pub a: MatRef<'a, T>,
    pub columns: Range<usize>,
    pub u: &'a [T],
    pub w: &'a [T],
    pub v: &'a [T],
    pub y: &'a mut [T],
}

impl<T: Entry> HermitianPass<'_, T> {
    /// # Safety
    /// As for [`column_of`], for each of the columns.
    pub unsafe fn run(self) {
        Arch::new().dispatch(self)
    }
}

impl<T: Entry> WithSimd for HermitianPass<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { a, columns, u, w, v, y } = self;
        for j in columns {
            // SAFETY: promised by the caller of `run`.
            let column = unsafe { column_of(a, j) };
            let (for_u, for_w, weight) = (-w[j].conjugate(), -u[j].conjugate(), v[j]);
            column[j] = T::narrow((column[j] + u[j] * for_u + w[j] * for_w).widen().re.into());
            let (mut sum, start) = (column[j] * weight, (j + 1).next_multiple_of(lanes::<T, S>()));
            for i in j + 1..start {
                column[i] += u[i] * for_u + w[i] * for_w;
                y[i] += column[i] * weight;
                sum += column[i].conjugate() * v[i];
            }
            let (for_u, for_w) = (for_u.splat(simd), for_w.splat(simd));
            let (weight, zero) = (weight.splat(simd), T::zero().splat(simd));
            // Two sums take turns, so that neither waits for its own last addition.
            let mut sums = (zero, zero);
            let outputs =
                vectors_mut::<T, S>(&mut column[start..])
                    .iter_mut()
                    .zip(vectors_mut::<T, S>(&mut y[start..]));
            let [u, w, v] = [u, w, v].map(|values| vectors::<T, S>(&values[start..]));
            for ((entry, y), ((&u, &w), &v)) in outputs.zip(u.iter().zip(w).zip(v)) {
                let updated = T::mul_add(simd, [u, for_u, *entry]);
                let updated = T::mul_add(simd, [w, for_w, updated]);
                (*entry, *y) = (updated, T::mul_add(simd, [updated, weight, *y]));
                sums = (sums.1, T::conj_mul_add(simd, [updated, v, sums.0]));
            }
            y[j] += sum + T::total(simd, sums.0) + T::total(simd, sums.1);
        }
    }
}

/// On some `columns`: A -= u yᵀ + z gᵀ, and then `sums` = xᴴ A, where `sums` starts at the first of
/// them. u, z and x are zero above `first_row`.
pub struct GeneralPass<'a, T> {
    pub a: MatRef<'a, T>,
    pub first_row: usize,
    pub columns: Range<usize>,
    pub u: &'a [T],
    pub y: &'a [T],
    pub z: &'a [T],
    pub g: &'a [T],
    pub x: &'a [T],
    pub sums: &'a mut [T],
}

impl<T: Entry> GeneralPass<'_, T> {
    /// # Safety
    /// As for [`column_of`], for each of the columns.
    pub unsafe fn run(self) {
        Arch::new().dispatch(self)
    }
}

impl<T: Entry> WithSimd for GeneralPass<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let start = self.first_row / MOST_LANES * MOST_LANES;
        let [u, z, x] = [self.u, self.z, self.x].map(|values| vectors::<T, S>(&values[start..]));
        for (j, sum) in self.columns.zip(self.sums) {
            // SAFETY: promised by the caller of `run`.
            let column = vectors_mut::<T, S>(unsafe { &mut column_of(self.a, j)[start..] });
            let (for_u, for_z) = ((-self.y[j]).splat(simd), (-self.g[j]).splat(simd));
            let zero = T::zero().splat(simd);
            // Two sums take turns, so that neither waits for its own last addition.
            let mut sums = (zero, zero);
            for (entry, ((&u, &z), &x)) in column.iter_mut().zip(u.iter().zip(z).zip(x)) {
                let updated = T::mul_add(simd, [u, for_u, *entry]);
                *entry = T::mul_add(simd, [z, for_z, updated]);
                sums = (sums.1, T::conj_mul_add(simd, [x, *entry, sums.0]));
            }
            *sum = T::total(simd, sums.0) + T::total(simd, sums.1);
        }
    }
}
