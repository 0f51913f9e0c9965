//! Terms of linear algebra that the CPU, the devices and the schedules share.

use crate::matrix::{Shape, View};

/// How a matrix enters an operation: LAPACK's `trans`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transpose {
    /// As it is: `N`.
    No,
    /// Transposed: `T`.
    Yes,
    /// Transposed and conjugated: `C`.
    Conjugate,
}

/// One of the two factors that getrf leaves in a square block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    /// Below the diagonal, with ones implied on it.
    L,
    /// On and above the diagonal.
    U,
}

/// Which way a Fourier transform goes, or a sequence of swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// With a negative exponent. Swaps go first to last, giving P A.
    Forwards,
    /// With a positive exponent. Swaps go last to first, which undoes them.
    Backwards,
}

/// The triangle that holds a symmetric or Hermitian matrix: LAPACK's `uplo`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// On and above the diagonal: `U`.
    Upper,
    /// On and below the diagonal: `L`.
    Lower,
}

/// A change to each entry of a matrix.
#[derive(Clone, Copy, Debug)]
pub enum Adjustment {
    /// All become zero.
    Zero,
    /// Those on the diagonal become one, and the others zero.
    Identity,
    /// What a Hermitian matrix in this half does not use becomes zero: the other half, and the
    /// diagonal's imaginary parts.
    Keep(Half),
    /// All are multiplied by this.
    Scale(f64),
}

/// A measure of a matrix: LAPACK's `norm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Norm {
    /// The largest absolute value: `M`.
    Largest,
    /// The largest sum of absolute values in a column: `1` or `O`.
    One,
    /// The same for rows: `I`.
    Infinity,
    /// The root of the sum of squares: `F` or `E`.
    Frobenius,
}

impl Norm {
    /// The number of lines that are measured one by one: rows for the infinity norm, else columns.
    pub(crate) fn lines(self, shape: Shape) -> usize {
        if self == Self::Infinity { shape.rows } else { shape.columns }
    }

    /// The norm of a matrix, from those of some of its lines and of the others.
    pub(crate) fn combine(self, some: f64, others: f64) -> f64 {
        let larger = Self::larger(some, others);
        if self == Self::Frobenius && !larger.is_nan() { some.hypot(others) } else { larger }
    }

    /// The larger of two sizes, or NaN if either is.
    #[doc(hidden)]
    pub fn larger(first: f64, second: f64) -> f64 {
        if first < second || second.is_nan() { second } else { first }
    }
}

/// A triangular matrix to solve with: op(L) or op(U).
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// The square block that holds both factors.
    pub block: View,
    /// Which of them is meant.
    pub factor: Factor,
    /// How it enters.
    pub transpose: Transpose,
}

/// A triangular solve cut in two: solve `first`, subtract `coupling` times its unknowns from the
/// other rows, and solve `second`. Each half comes with its rows of the right-hand side.
pub struct Halves {
    pub first: (Triangle, View),
    pub coupling: View,
    pub second: (Triangle, View),
}

impl Triangle {
    /// L, as it is.
    pub fn lower(block: View) -> Self {
        Self { block, factor: Factor::L, transpose: Transpose::No }
    }

    /// The two triangles of a solve with op(L U), in the order in which they are used.
    pub fn both(block: View, transpose: Transpose) -> [Self; 2] {
        let order = if transpose == Transpose::No {
            [Factor::L, Factor::U]
        } else {
            [Factor::U, Factor::L]
        };
        order.map(|factor| Self { block, factor, transpose })
    }

    /// Whether substitution starts at the first unknown.
    pub fn runs_forwards(self) -> bool {
        (self.factor == Factor::L) == (self.transpose == Transpose::No)
    }

    /// Cuts the solve with right-hand side `b` near its middle, at a multiple of `unit`.
    pub fn halve(self, b: View, unit: usize) -> Halves {
        self.cut(b, middle(self.block.rows(), unit))
    }

    /// Cuts it after the first `count` unknowns that it finds, which must not be all.
    pub fn peel(self, b: View, count: usize) -> Halves {
        self.cut(b, if self.runs_forwards() { count } else { self.block.rows() - count })
    }

    fn cut(self, b: View, middle: usize) -> Halves {
        let order = self.block.rows();
        let [head, tail] = [0..middle, middle..order].map(|part| {
            (
                Self { block: self.block.block(part.clone(), part.clone()), ..self },
                b.block(part, ..),
            )
        });
        let coupling = match self.factor {
            Factor::L => self.block.block(middle.., ..middle),
            Factor::U => self.block.block(..middle, middle..),
        };
        let (first, second) = if self.runs_forwards() { (head, tail) } else { (tail, head) };
        Halves { first, coupling, second }
    }
}

/// Where to cut `length`, which exceeds `unit`, so that the first part is whole units.
pub fn middle(length: usize, unit: usize) -> usize {
    length.div_ceil(unit) / 2 * unit
}

/// Real floating-point operations in the LU of an `m` × `n` real matrix.
pub fn getrf_flops(m: usize, n: usize) -> f64 {
    let (long, short) = (m.max(n) as f64, m.min(n) as f64);
    short * short * (long - short / 3.0)
}

/// The same in a solve with factors of order `n`.
pub fn getrs_flops(n: usize, nrhs: usize) -> f64 {
    2.0 * (n as f64).powi(2) * nrhs as f64
}
