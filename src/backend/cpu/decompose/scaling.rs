//! Tells, from the norms of its rows and columns, a matrix whose entries may determine values far
//! below the rounding of its largest one.

use super::storage::{collected, filled};
use crate::error::Result;
use crate::matrix::{Arithmetic, Half, View, normalizer, with_type};

/// Three norms of a row or a column.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineNorms {
    pub largest: f64,
    pub sum: f64,
    /// The square of the 2-norm.
    pub squares: f64,
}

impl LineNorms {
    fn join(&mut self, other: Self) {
        self.largest = self.largest.max(other.largest);
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// Whether this could be a column of a bidiagonal matrix that is not diagonally dominant: it has
    /// at most two entries that count, of unequal size, and the larger is not the `diagonal` one.
    /// A run of such columns multiplies their ratios, although all of them have the same norm.
    fn is_link(self, diagonal: f64) -> bool {
        let others = self.sum / self.largest - 1.0;
        let others_norm = (self.squares / self.largest / self.largest - 1.0).max(0.0).sqrt();
        others <= 1.05 * others_norm + 1e-6
            && others < 0.999
            && diagonal.abs() < 0.999 * self.largest
    }
}

/// The sizes in a matrix, after it has been divided by `unit`, which is near its largest entry.
pub struct Scaling {
    pub unit: f64,
    /// Those of the whole matrix, if it is Hermitian.
    pub columns: Vec<LineNorms>,
    /// Empty if the matrix is Hermitian.
    pub rows: Vec<LineNorms>,
    /// The real parts if the matrix is Hermitian, and otherwise the moduli.
    pub diagonal: Vec<f64>,
    /// The least entry that is not zero, over the largest.
    pub least: f64,
    /// Whether the division took some entry to zero, so that a line of zeros may not be one.
    pub has_underflow: bool,
}

/// The largest absolute value over the least: infinity if only some are zero.
pub fn spread(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = values.clone().map(f64::abs).fold(0.0, f64::max);
    if largest > 0.0 { largest / values.map(f64::abs).fold(largest, f64::min) } else { 1.0 }
}

impl Scaling {
    /// Measures a finite matrix in host memory, which is Hermitian if it is in one `half`.
    pub fn on_host(a: View, half: Option<Half>) -> Result<Self> {
        with_type!(a.element(), T => Self::measured::<T>(a, half))
    }

    fn measured<T: Arithmetic>(a: View, half: Option<Half>) -> Result<Self> {
        let stored = |j: usize| {
            let rows = match half {
                None => 0..a.rows(),
                Some(Half::Upper) => 0..j + 1,
                Some(Half::Lower) => j..a.rows(),
            };
            // SAFETY: nothing writes to the matrix, and one column is in use at a time.
            let column = unsafe { &a.column::<T>(j)[rows.clone()] };
            rows.zip(column.iter().map(|entry| entry.widen()))
        };
        let (mut largest, mut smallest) = (0f64, f64::INFINITY);
        for j in 0..a.columns() {
            for (_, entry) in stored(j) {
                let size = entry.re.abs().max(entry.im.abs());
                largest = largest.max(size);
                smallest = if size > 0.0 { smallest.min(size) } else { smallest };
            }
        }
        let scale = normalizer(largest);
        let mut columns = filled(a.columns(), LineNorms::default())?;
        let mut rows = filled(a.rows(), LineNorms::default())?;
        for (j, column) in columns.iter_mut().enumerate() {
            for (i, entry) in stored(j) {
                let (entry, squares) = (entry * scale, (entry * scale).norm_sqr());
                let size = match T::ELEMENT.parts() {
                    1 => entry.re.abs(),
                    // The larger part stands in where the square underflows.
                    _ => squares.sqrt().max(entry.re.abs()).max(entry.im.abs()),
                };
                let norms = LineNorms { largest: size, sum: size, squares };
                column.join(norms);
                rows[i].join(norms);
            }
        }
        let diagonal = (0..a.columns()).map(|i| a.get::<T>(i, i).widen() * scale);
        let diagonal = diagonal.map(|entry| if half.is_some() { entry.re } else { entry.norm() });
        let scaling = Self {
            unit: 1.0 / scale,
            columns,
            rows,
            diagonal: collected(diagonal)?,
            least: smallest / largest,
            has_underflow: smallest * scale == 0.0,
        };
        Ok(if half.is_some() { scaling.mirrored() } else { scaling })
    }

    /// That of the Hermitian matrix, if this is of one triangle.
    pub fn mirrored(mut self) -> Self {
        for ((column, row), own) in self.columns.iter_mut().zip(&self.rows).zip(&self.diagonal) {
            let (sum, squares) = (row.sum - own.abs(), row.squares - own * own);
            column.join(LineNorms { sum, squares: squares.max(0.0), ..*row });
        }
        Self { rows: Vec::new(), ..self }
    }

    /// The largest entry, in the matrix's own units.
    pub fn largest(&self) -> f64 {
        self.columns.iter().fold(0.0, |most, column| column.largest.max(most)) * self.unit
    }

    /// A lower bound on the [`spread`] of the values.
    pub fn least_spread(&self) -> f64 {
        spread(self.columns.iter().map(|column| column.squares)).sqrt()
    }

    /// An estimate of the factor by which the scaling, rather than cancellation, can put a value
    /// below the largest. A method whose errors follow the largest value loses that factor in
    /// accuracy, where LAPACK's may lose nothing. It is near 1 for a matrix of like entries.
    pub fn hidden_range(&self) -> f64 {
        let columns = || self.columns.iter().zip(&self.diagonal);
        let is_chain = self.least < 1.0 && columns().any(|(column, &own)| column.is_link(own));
        if is_chain || self.is_graded_triangle() { f64::INFINITY } else { self.range_of_lines() }
    }

    /// Whether the diagonal falls, and the corners are those of a triangular matrix. Then, as in Kahan's,
    /// the rows' sizes understate what LAPACK keeps.
    pub fn is_graded_triangle(&self) -> bool {
        let is_alone = |lines: &[LineNorms], index: usize| {
            lines.get(index).is_some_and(|line| {
                line.sum == line.largest && self.diagonal[index] > 0.999 * line.largest
            })
        };
        let has_corners =
            |first, last| is_alone(first, 0) && is_alone(last, self.diagonal.len() - 1);
        (has_corners(&self.columns, &self.rows) || has_corners(&self.rows, &self.columns))
            && self.diagonal.is_sorted_by(|first, second| first > second)
    }

    /// The part of that which the sizes of its rows and columns explain.
    pub fn range_of_lines(&self) -> f64 {
        let columns = || self.columns.iter().zip(&self.diagonal);
        let has_zeros = self.columns.iter().chain(&self.rows).any(|line| line.largest == 0.0);
        if self.has_underflow && has_zeros {
            return f64::INFINITY;
        }
        let largest = self.columns.iter().fold(0.0, |most, column| column.largest.max(most));
        if self.rows.is_empty() {
            // If A = D B D, the largest entry of a column shows only one of its two factors of D.
            let scales = columns().filter(|(column, _)| column.largest > 0.0);
            let scales =
                scales.map(|(column, own)| own.abs().max(column.largest.powi(2) / largest));
            return scales.fold(1.0, |most, scale| (largest / scale).max(most));
        }
        let [across, down] = [&self.columns, &self.rows]
            .map(|lines| spread(lines.iter().map(|line| line.largest).filter(|&size| size > 0.0)));
        // The two multiply, unless a large diagonal shows that they are one scaling seen twice.
        let diagonal = spread(self.diagonal.iter().copied().chain([largest]));
        (across * down).min(diagonal).max(across).max(down)
    }
}
