//! Triangular solves, on one thread.

use faer::Par;
use faer::linalg::triangular_solve::{
    solve_lower_triangular_in_place_with_conj, solve_unit_lower_triangular_in_place_with_conj,
};
use num_complex::Complex64;

use super::buffers;
use super::matrix::scale;
use super::products::{gemm, operand, output};
use crate::matrix::{Arithmetic, Diagonal, Side, Transpose, Trsm, with_type};

/// The order at which a triangular solve turns from products to plain substitution.
const SUBSTITUTION_ORDER: usize = 8;

/// B = alpha T⁻¹ B, or alpha B T⁻¹.
pub fn trsm(all: Trsm) {
    scale(all.b, all.alpha);
    if all.b.is_empty() || all.alpha == Complex64::ZERO {
        return;
    }
    let (all, half) = (Trsm { alpha: Complex64::ONE, ..all }, all.order().div_ceil(2));
    // faer's own solve inverts the diagonal, which overflows on tiny pivots.
    if all.t.diagonal != Diagonal::Any
        && buffers::allow([all.order(), all.systems(), half], all.side == Side::Left)
    {
        solve_by_faer(all);
    } else if all.order() <= SUBSTITUTION_ORDER {
        with_type!(all.b.element(), T => substitute::<T>(all));
    } else {
        let (first, coupling, second) = all.halve(SUBSTITUTION_ORDER);
        trsm(first);
        gemm(coupling);
        trsm(second);
    }
}

/// Every case is a lower triangle on the left, once it is transposed or read from its end.
fn solve_by_faer(all: Trsm) {
    with_type!(all.b.element(), T => {
        let ((mut t, conj), mut b) = (operand::<T>(all.t.a), output::<T>(all.b));
        if all.side == Side::Right {
            (t, b) = (t.transpose(), b.transpose_mut());
        }
        if !all.runs_forwards() {
            (t, b) = (t.reverse_rows_and_cols(), b.reverse_rows_mut());
        }
        match all.t.diagonal {
            Diagonal::Unit => solve_unit_lower_triangular_in_place_with_conj(t, conj, b, Par::Seq),
            _ => solve_lower_triangular_in_place_with_conj(t, conj, b, Par::Seq),
        }
    })
}

/// By true division.
fn substitute<T: Arithmetic>(all: Trsm) {
    let (Trsm { side, t, b, .. }, order) = (all, all.order());
    // The unknown that is found at each step, and its weights in the equations of later steps.
    let unknown = |step: usize| if all.runs_forwards() { step } else { order - 1 - step };
    let mut weights = [[T::zero(); SUBSTITUTION_ORDER]; SUBSTITUTION_ORDER];
    for (step, column) in weights.iter_mut().enumerate().take(order) {
        for (later, weight) in column.iter_mut().enumerate().take(order).skip(step) {
            let (i, k) = (unknown(later), unknown(step));
            let is_turned = t.a.is_transposed() != (side == Side::Right);
            *weight = if is_turned { t.a.view.get(k, i) } else { t.a.view.get(i, k) };
            if t.a.transpose == Transpose::Conjugate {
                *weight = T::narrow(weight.widen().conj());
            }
        }
    }
    // On the left a step works on one entry of each column, and on the right on a whole column.
    // SAFETY: nothing else refers to B, and no column is taken twice at a time.
    let column = |j| unsafe { b.column::<T>(j) };
    let divides = t.diagonal != Diagonal::Unit;
    if side == Side::Left {
        for x in (0..b.columns()).map(column) {
            for (step, weights) in weights.iter().enumerate().take(order) {
                let k = unknown(step);
                if divides {
                    T::divide(&mut x[k..=k], weights[step]);
                }
                let known = x[k];
                (step + 1..order).for_each(|later| x[unknown(later)] -= weights[later] * known);
            }
        }
        return;
    }
    for (step, weights) in weights.iter().enumerate().take(order) {
        let known = column(unknown(step));
        if divides {
            T::divide(known, weights[step]);
        }
        for (later, &weight) in weights.iter().enumerate().take(order).skip(step + 1) {
            column(unknown(later))
                .iter_mut()
                .zip(&*known)
                .for_each(|(x, &known)| *x -= weight * known);
        }
    }
}
