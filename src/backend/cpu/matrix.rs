//! Passes over a whole matrix, on one thread: transposing, converting, adjusting and measuring it.

use num_complex::Complex64;

use crate::matrix::{Adjustment, Arithmetic, Half, Norm, View, normalizer, pieces, with_type};

/// So many rows stay in the cache while they become columns.
const TRANSPOSED_TOGETHER: usize = 16;

/// `to` becomes the transpose of `from`, with no conjugation.
pub fn transpose(to: View, from: View) {
    with_type!(to.element(), T => for rows in pieces(0..from.rows(), TRANSPOSED_TOGETHER) {
        // SAFETY: nothing else refers to these columns.
        let mut columns: Vec<&mut [T]> = rows.clone().map(|i| unsafe { to.column(i) }).collect();
        for j in 0..from.columns() {
            rows.clone().zip(&mut columns).for_each(|(i, column)| column[j] = from.get(i, j));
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
    let adjusted = |i: usize, j: usize, entry: Complex64| match how {
        Adjustment::Scale(factor) => entry * factor,
        Adjustment::Identity if i == j => Complex64::ONE,
        Adjustment::Keep(_) if i == j => entry.re.into(),
        Adjustment::Keep(half) if (half == Half::Upper) == (i < j) => entry,
        _ => Complex64::ZERO,
    };
    with_type!(a.element(), T => for j in 0..a.columns() {
        // SAFETY: nothing else refers to this column.
        for (i, entry) in unsafe { a.column::<T>(j) }.iter_mut().enumerate() {
            *entry = T::narrow(adjusted(i, j, entry.widen()));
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
