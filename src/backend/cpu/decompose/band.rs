//! The real matrix of two diagonals that a reduction leaves.

use faer::Mat;

use super::storage::{collected, filled, zeros};
use crate::error::Result;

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
}

impl Spectrum {
    pub fn sort(&mut self, kind: Kind) -> Result<()> {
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
