//! Passes over a whole matrix, on one thread: transposing, converting, adjusting, adding and
//! measuring it, and swapping its rows.

use num_complex::Complex64;

use crate::matrix::{
    Adjustment, Arithmetic, Direction, Half, Norm, View, normalizer, pieces, with_type,
};

/// So many rows stay in the cache while they become columns.
const TRANSPOSED_TOGETHER: usize = 16;

/// `to` becomes the transpose of `from`, or its adjoint if it `conjugates`.
pub fn transpose(to: View, from: View, conjugates: bool) {
    with_type!(to.element(), T => for rows in pieces(0..from.rows(), TRANSPOSED_TOGETHER) {
        // SAFETY: nothing else refers to these columns.
        let mut columns: Vec<&mut [T]> = rows.clone().map(|i| unsafe { to.column(i) }).collect();
        for j in 0..from.columns() {
            for (i, column) in rows.clone().zip(&mut columns) {
                let entry = from.get::<T>(i, j);
                column[j] = if conjugates { T::narrow(entry.widen().conj()) } else { entry };
            }
        }
    })
}

/// `to` becomes `from`, which has the other precision.
pub fn convert(to: View, from: View) {
    for j in 0..to.columns() {
        let mut bytes = vec![0; from.rows() * from.element().bytes()];
        from.block(.., j..=j).region().copy_to(&mut bytes);
        to.block(.., j..=j)
            .region()
            .fill_from(&to.element().encode(&from.element().decode(&bytes)));
    }
}

/// Changes `a` entry by entry.
pub fn adjust(a: View, how: Adjustment) {
    match how {
        Adjustment::Scale(factor) if factor.im == 0.0 => {
            replace(a, |_, _, entry| entry * factor.re)
        }
        Adjustment::Scale(factor) => replace(a, |_, _, entry| entry * factor),
        Adjustment::ScaleUpper(factor) => {
            replace(a, |i, j, entry| if i <= j { entry * factor } else { entry })
        }
        Adjustment::UnitLower => {
            replace(a, |i, j, entry| if i > j { entry } else { f64::from(i == j).into() })
        }
        Adjustment::Real => replace(a, |_, _, entry| entry.re.into()),
        Adjustment::Zero => replace(a, |_, _, _| Complex64::ZERO),
        Adjustment::Identity => replace(a, |i, j, _| f64::from(i == j).into()),
        Adjustment::Keep(half) => {
            replace(a, |i, j, entry| match (half == Half::Upper) == (i < j) {
                _ if i == j => entry.re.into(),
                true => entry,
                false => Complex64::ZERO,
            })
        }
    }
}

/// Copies one `half` of a square matrix.
pub fn copy_half(to: View, from: View, half: Half) {
    for j in 0..to.columns() {
        let rows = if half == Half::Upper { 0..j + 1 } else { j..to.rows() };
        to.block(rows.clone(), j..=j).region().copy_from(from.block(rows, j..=j).region());
    }
}

/// Adds `from` to `to`.
pub fn add(to: View, from: View) {
    with_type!(to.element(), T => replace(to, |i, j, entry| entry + from.get::<T>(i, j).widen()))
}

/// Entry (i, j) becomes `new(i, j, entry)`.
pub fn replace(a: View, new: impl Fn(usize, usize, Complex64) -> Complex64) {
    with_type!(a.element(), T => for j in 0..a.columns() {
        // SAFETY: nothing else refers to this column.
        for (i, entry) in unsafe { a.column::<T>(j) }.iter_mut().enumerate() {
            *entry = T::narrow(new(i, j, entry.widen()));
        }
    })
}

/// Multiplies `a` by `factor`. As in BLAS, zero replaces even a NaN.
pub fn scale(a: View, factor: Complex64) {
    if factor != Complex64::ONE {
        adjust(
            a,
            if factor == Complex64::ZERO { Adjustment::Zero } else { Adjustment::Scale(factor) },
        );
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

fn modulus<T: Arithmetic>(entry: T) -> f64 {
    let entry = entry.widen();
    match T::ELEMENT.parts() {
        1 => entry.re.abs(),
        // The squares cannot overflow, and this is far quicker.
        _ if T::ELEMENT.is_single() => entry.norm_sqr().sqrt(),
        _ => entry.norm(),
    }
}

/// Fills `sizes` as [`Norm::combine`] expects: with each row's sum for the infinity norm, and else
/// with each column's norm.
pub fn measure(a: View, norm: Norm, sizes: &mut [f64]) {
    sizes.fill(0.0);
    with_type!(a.element(), T => for j in 0..a.columns() {
        let column = || (0..a.rows()).map(|i| modulus(a.get::<T>(i, j)));
        let largest = || column().fold(0.0, Norm::larger);
        match norm {
            Norm::Infinity => sizes.iter_mut().zip(column()).for_each(|(sum, size)| *sum += size),
            Norm::One => sizes[j] = column().sum(),
            Norm::Largest => sizes[j] = largest(),
            Norm::Frobenius => {
                let scale = normalizer(largest());
                sizes[j] = column().map(|size| (size * scale).powi(2)).sum::<f64>().sqrt() / scale;
            }
        }
    })
}
