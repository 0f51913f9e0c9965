//! Fourier transforms of columns.

use num_complex::Complex;
use rustfft::{FftDirection, FftNum, FftPlanner};

use crate::matrix::{Arithmetic, Direction, Shape, View};
use crate::os::threads::Team;

/// At least what [`fft`] allocates for a matrix of this `shape`, on so many `threads`. rustfft ends
/// the process if it cannot have it.
pub fn fft_bytes(shape: Shape, threads: usize) -> usize {
    let rough = [2, 3, 5, 7].into_iter().fold(shape.rows.max(1), |mut rest, prime| {
        while rest.is_multiple_of(prime) {
            rest /= prime;
        }
        rest
    });
    // In columns. A large prime factor takes a convolution, of up to four times the length.
    let (plan, scratch) = if rough == 1 { (3, 2) } else { (16, 8) };
    let columns = plan + scratch * threads.min(shape.columns);
    (shape.rows * shape.element.bytes()).saturating_mul(columns)
}

/// Transforms each column of the complex matrix `a`, unscaled.
pub fn fft(a: View, direction: Direction, team: &Team) {
    let direction = match direction {
        Direction::Forwards => FftDirection::Forward,
        Direction::Backwards => FftDirection::Inverse,
    };
    if a.element().is_single() {
        transform::<f32>(a, direction, team);
    } else {
        transform::<f64>(a, direction, team);
    }
}

fn transform<R: FftNum>(a: View, direction: FftDirection, team: &Team)
where
    Complex<R>: Arithmetic,
{
    let plan = FftPlanner::<R>::new().plan_fft(a.rows(), direction);
    team.share(a.columns(), |columns| {
        let mut scratch = vec![Complex::new(R::zero(), R::zero()); plan.get_inplace_scratch_len()];
        // SAFETY: each column goes to one thread.
        columns.for_each(|j| plan.process_with_scratch(unsafe { a.column(j) }, &mut scratch));
    });
}
