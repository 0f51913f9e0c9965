//! The real matrix of two diagonals that a reduction leaves, and the choice of method for it.

use faer::Mat;

use super::scaling::spread;
use super::storage::{collected, filled, zeros};
use super::{bisection, divide, qr_iteration};
use crate::error::Result;
use crate::matrix::Element;
use crate::os::threads::Team;

/// Up to this order the QR iteration is the quicker way to vectors.
const MOST_ITERATED_ORDER: usize = 32;

/// Divide and conquer errs by the rounding of the largest value. It gives the values, and the
/// vectors, only if that makes the least one's error at most so many times what it could be.
const LOSS_IN_VALUES: f64 = 64.0;
const LOSS_IN_VECTORS: f64 = 4096.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Symmetric. Its values are eigenvalues, in rising order.
    Tridiagonal,
    /// Upper. Its values are singular values, in falling order.
    Bidiagonal,
}

pub struct Band {
    pub kind: Kind,
    pub diagonal: Vec<f64>,
    /// None is negative. There are as many as on the diagonal, and the last is zero.
    pub beside: Vec<f64>,
}

/// A band as `left` diag(`values`) `right`ᵀ. `left` is empty for a tridiagonal one.
pub struct Spectrum {
    pub values: Vec<f64>,
    pub left: Mat<f64>,
    pub right: Mat<f64>,
}

impl Kind {
    /// Puts `values` in their order.
    pub fn compare(self, first: f64, second: f64) -> std::cmp::Ordering {
        if self == Self::Tridiagonal { first.total_cmp(&second) } else { second.total_cmp(&first) }
    }

    /// The order of the matrix of left vectors, for a band of order `n`.
    pub fn left_order(self, n: usize) -> usize {
        if self == Self::Tridiagonal { 0 } else { n }
    }
}

impl Band {
    pub fn zeros(kind: Kind, n: usize) -> Result<Self> {
        Ok(Self { kind, diagonal: filled(n, 0.0)?, beside: filled(n, 0.0)? })
    }

    /// A copy, multiplied by `factor`.
    pub fn times(&self, factor: f64) -> Result<Self> {
        let scaled = |values: &[f64]| collected(values.iter().map(|value| value * factor));
        let (diagonal, beside) = (scaled(&self.diagonal)?, scaled(&self.beside)?);
        Ok(Self { kind: self.kind, diagonal, beside })
    }

    /// Its values and vectors, for a matrix of this `element` and
    /// [`hidden_range`](super::Scaling::hidden_range).
    pub fn decompose(&self, element: Element, hidden_range: f64, team: &Team) -> Result<Spectrum> {
        let (n, headroom) = (self.diagonal.len(), element.epsilon() / f64::EPSILON);
        // Zeros in the band make exact values, which bisection leaves exact.
        let has_zeros =
            self.diagonal.iter().chain(&self.beside[..n - 1]).any(|&entry| entry == 0.0);
        let bisects = has_zeros || hidden_range > LOSS_IN_VALUES * headroom;
        let values = bisects.then(|| bisection::values(self, element, team)).transpose()?;
        let range = values.as_ref().map_or(1.0, |values| spread(values.iter().copied()));
        let iterates =
            n <= MOST_ITERATED_ORDER || range.min(hidden_range) > LOSS_IN_VECTORS * headroom;
        let iterated =
            if iterates { qr_iteration::decompose(self, element.epsilon(), team)? } else { None };
        let mut found = iterated.map_or_else(|| divide::decompose(self, team), Ok)?;
        found.sort(self.kind)?;
        Ok(Spectrum { values: values.unwrap_or(found.values), ..found })
    }
}

impl Spectrum {
    fn sort(&mut self, kind: Kind) -> Result<()> {
        let (n, values) = (self.values.len(), &self.values);
        let mut order = collected(0..n)?;
        order.sort_unstable_by(|&i, &j| kind.compare(values[i], values[j]).then(i.cmp(&j)));
        self.values = collected(order.iter().map(|&index| values[index]))?;
        for vectors in [&mut self.left, &mut self.right] {
            let mut sorted = zeros(vectors.nrows(), vectors.ncols())?;
            for (j, &from) in order.iter().enumerate().take(vectors.ncols()) {
                sorted.col_as_slice_mut(j).copy_from_slice(vectors.col_as_slice(from));
            }
            *vectors = sorted;
        }
        Ok(())
    }
}
