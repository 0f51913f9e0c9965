//! The host's part of refinement: the solutions so far, and when to stop.
//!
//! A solution is corrected until its residual stops falling. It is accepted if the residual is then
//! no more than rounding alone would leave, which no LU gets far below. That must hold in every row,
//! and for real and imaginary parts apart, each beside its own terms. So whatever single precision
//! cannot hold, such as an imaginary part of 1e-100, stops the refinement instead of being lost.

use crate::error::{Bytes, ErrorKind, Result};
use crate::matrix::{Region, View, normalizer};
use crate::runtime::OpenDevices;

/// LAPACK's limit.
const MOST_ITERATIONS: usize = 30;
/// A step that does not halve the error is the last.
const SLOWEST_RATE: f64 = 0.5;
/// Rounding leaves an error of a quarter to a half of this.
const LARGEST_ERROR: f64 = f64::EPSILON;
/// The worst of a million rounding errors is within about this factor of that.
const WORST_ENTRY: f64 = 4.0;

/// One right-hand side's course, by the error of [`error_of`].
#[derive(Clone, Copy)]
struct Course {
    least_error: f64,
    /// What its column of B is multiplied by throughout, and its last residual besides.
    scales: [f64; 2],
    is_over: bool,
}

impl Course {
    fn is_solved(&self) -> bool {
        self.least_error <= LARGEST_ERROR
    }
}

/// Matrices like B, in which a complex column is a real one of twice the length.
#[derive(Clone, Copy)]
pub enum Part {
    /// B, each small column scaled up to about 1.
    Given,
    /// X with the least residual so far.
    Best,
    /// X with the latest correction.
    Trial,
    /// A residual, or the correction that follows from it.
    Work,
    /// The sizes of [`Op::Residual`](crate::backend::Op::Residual).
    Sizes,
}
const PARTS: usize = 5;

pub struct Corrections {
    b: View,
    values: Vec<f64>,
    courses: Vec<Course>,
    solves: usize,
}

impl Corrections {
    /// Starts from X = 0.
    pub fn new(devices: &OpenDevices, b: View) -> Result<Self> {
        let bytes = PARTS * b.region().bytes();
        let values =
            bytemuck::allocation::try_zeroed_vec(bytes / size_of::<f64>()).map_err(|()| {
                ErrorKind::OutOfMemory.because(format!(
                    "refinement needs {} of host memory. Set refine=off.",
                    Bytes(bytes)
                ))
            })?;
        let course = Course { least_error: f64::INFINITY, scales: [1.0; 2], is_over: false };
        let mut corrections = Self { b, values, courses: vec![course; b.columns()], solves: 0 };
        devices.copy(corrections.part(Part::Given), b.region())?;
        for (course, [given, _, _, residual, _]) in corrections.columns() {
            // Scaling down could make small entries, or their terms, underflow.
            course.scales[0] = scale_of(given).max(1.0);
            given.iter_mut().for_each(|value| *value *= course.scales[0]);
            residual.copy_from_slice(given);
        }
        Ok(corrections)
    }

    /// Valid until the next call.
    pub fn part(&mut self, part: Part) -> Region {
        // SAFETY: as just stated, which the one user keeps to.
        let all = unsafe { Region::of(&raw mut self.values[..]) };
        all.part(part as usize * self.b.region().bytes().., ..).shaped_like(self.b.region())
    }

    /// Each course, with its column of each part.
    fn columns(&mut self) -> impl Iterator<Item = (&mut Course, [&mut [f64]; PARTS])> {
        let (length, each) = (self.b.rows() * self.b.element().parts(), self.values.len() / PARTS);
        let mut parts = self.values.chunks_mut(each).map(|part| part.chunks_mut(length));
        let mut parts: [_; PARTS] = std::array::from_fn(|_| parts.next().expect("B is not empty"));
        self.courses.iter_mut().map(move |course| {
            (course, parts.each_mut().map(|part| part.next().expect("each course has one")))
        })
    }

    /// Scales each residual to about 1, so that single precision holds it.
    pub fn scale_residuals(&mut self) {
        for (course, [.., residual, _]) in self.columns() {
            course.scales[1] = scale_of(residual);
            residual.iter_mut().for_each(|value| *value *= course.scales[1]);
        }
    }

    /// Makes the trial from the best X and the correction.
    pub fn correct(&mut self) {
        for (course, [_, best, trial, correction, _]) in self.columns() {
            let sums =
                best.iter().zip(correction).map(|(x, change)| x + *change / course.scales[1]);
            trial.iter_mut().zip(sums).for_each(|(x, sum)| *x = sum);
        }
    }

    /// Takes the trial's residual and sizes.
    pub fn judge(&mut self) {
        for (course, [_, best, trial, residual, sizes]) in
            self.columns().filter(|column| !column.0.is_over)
        {
            let error = error_of(residual, sizes);
            course.is_over = !(0.0 < error && error < SLOWEST_RATE * course.least_error);
            if error < course.least_error {
                course.least_error = error;
                best.copy_from_slice(trial);
            }
        }
        self.solves += 1;
    }

    /// Whether another step is worth taking.
    pub fn is_improving(&self) -> bool {
        self.solves <= MOST_ITERATIONS
            && self.courses.iter().all(|course| !course.is_over || course.is_solved())
            && self.courses.iter().any(|course| !course.is_over)
    }

    /// X and the number of corrections, if every column is solved.
    pub fn solution(&mut self) -> Option<(Region, usize)> {
        for (course, [_, best, ..]) in self.columns() {
            best.iter_mut().for_each(|x| *x /= course.scales[0]);
        }
        self.courses.iter().all(Course::is_solved).then(|| (self.part(Part::Best), self.solves - 1))
    }
}

/// The power of two that brings the largest of `values` near 1.
fn scale_of(values: &[f64]) -> f64 {
    normalizer(values.iter().fold(0.0, |largest, value| value.abs().max(largest)))
}

/// Divides each part of a `residual` by the size of what was summed for it. The error is the root mean
/// square of those ratios, or a share of the worst if that stands out. A part with no terms, such as
/// the imaginary part of real data, does not count.
fn error_of(residual: &[f64], sizes: &[f64]) -> f64 {
    let (mut squares, mut worst, mut count) = (0.0, 0.0f64, 0usize);
    for (entry, size) in residual.iter().zip(sizes).filter(|pair| pair != &(&0.0, &0.0)) {
        let ratio = (entry / size).abs();
        if !size.is_finite() || !ratio.is_finite() {
            return f64::INFINITY;
        }
        (squares, worst, count) = (squares + ratio * ratio, worst.max(ratio), count + 1);
    }
    (squares / count.max(1) as f64).sqrt().max(worst / WORST_ENTRY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_entry_that_lags_is_not_hidden_by_the_others() {
        let (mut residual, sizes) = (vec![0.3 * f64::EPSILON; 10_000], vec![1.0; 10_000]);
        assert!(error_of(&residual, &sizes) <= LARGEST_ERROR);
        residual[77] = 10.0 * f64::EPSILON;
        assert!(error_of(&residual, &sizes) > LARGEST_ERROR);
    }
}
