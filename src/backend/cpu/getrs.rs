//! Solves with LU factors. Threads share out the right-hand sides.

use super::blas::{solve_triangle, swap_rows};
use crate::matrix::{Direction, Transpose, Triangle, View};
use crate::os::threads;

/// Narrower shares are limited by reading the factors, not by arithmetic.
const LEAST_SHARE: usize = 8;

/// B = op(A)⁻¹ B, from the `factors` and `pivots` of A.
pub fn getrs(transpose: Transpose, factors: View, pivots: &[i64], b: View, threads: usize) {
    let share = b.columns().div_ceil(threads).max(LEAST_SHARE);
    threads::for_each(threads, b.columns().div_ceil(share), |index| {
        let b = b.block(.., index * share..b.columns().min((index + 1) * share));
        if transpose == Transpose::No {
            swap_rows(b, 0, pivots, Direction::Forwards);
        }
        for triangle in Triangle::both(factors, transpose) {
            solve_triangle(triangle, b);
        }
        if transpose != Transpose::No {
            swap_rows(b, 0, pivots, Direction::Backwards);
        }
    });
}
