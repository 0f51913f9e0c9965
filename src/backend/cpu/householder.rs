//! A = Q R column by column, on one thread, with LAPACK's choice of reflections.

use num_complex::Complex64;

use crate::matrix::{Arithmetic, Norm, View, normalizer};

/// Replaces `a`, which is not wide, with R and the reflections' vectors.
pub fn geqrf<T: Arithmetic>(a: View, taus: &mut [T]) {
    // SAFETY: nothing else refers to A, and no column is taken twice at a time.
    let from_row = |k: usize, j: usize| {
        unsafe { &mut a.column::<T>(j)[k..] }.split_first_mut().expect("A is not wide")
    };
    for (k, place) in taus.iter_mut().enumerate() {
        let (head, v) = from_row(k, k);
        let tau = reflector(head, v);
        *place = T::narrow(tau);
        for (head, rest) in
            (k + 1..a.columns()).filter(|_| !place.is_zero()).map(|j| from_row(k, j))
        {
            // The head comes last, so that small terms are not each rounded against it.
            let terms = v.iter().zip(&*rest).map(|(v, x)| v.widen().conj() * x.widen());
            let weight = T::narrow(tau.conj() * (terms.sum::<Complex64>() + head.widen()));
            *head -= weight;
            rest.iter_mut().zip(&*v).for_each(|(x, &v)| *x -= v * weight);
        }
    }
}

/// Finds the H = I - τ v vᴴ for which Hᴴ takes a column to a real multiple of e₁, and returns τ. That
/// multiple replaces the column's `head`, and v, whose first entry is 1, replaces the `rest`.
fn reflector<T: Arithmetic>(head: &mut T, rest: &mut [T]) -> Complex64 {
    let size = |entry: &T| Norm::larger(entry.widen().re.abs(), entry.widen().im.abs());
    let largest = rest.iter().map(size).fold(head.widen().im.abs(), Norm::larger);
    if largest == 0.0 {
        return Complex64::ZERO;
    }
    // Scaled, no square overflows, and none that counts underflows.
    let scale = normalizer(Norm::larger(largest, size(head)));
    let alpha = head.widen() * scale;
    let squares: f64 = rest.iter().map(|entry| (entry.widen() * scale).norm_sqr()).sum();
    let beta = -(squares + alpha.norm_sqr()).sqrt().copysign(alpha.re);
    let reciprocal = (alpha - beta).inv();
    rest.iter_mut().for_each(|entry| *entry = T::narrow(entry.widen() * scale * reciprocal));
    *head = T::narrow((beta / scale).into());
    (beta - alpha) / beta
}
