//! Terms of linear algebra that the CPU, the devices and the schedules share.

use num_complex::Complex64;

use super::Shape;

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

impl Half {
    /// The other one.
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Upper { Self::Lower } else { Self::Upper }
    }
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
    /// All lose their imaginary parts.
    Real,
    /// All are multiplied by this: part by part if it is real.
    Scale(Complex64),
    /// The same for those on and above the diagonal.
    ScaleUpper(f64),
    /// Those on the diagonal become one, and those above it zero.
    UnitLower,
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

/// Real floating-point operations in the LU of an `m` × `n` real matrix.
pub fn getrf_flops(m: usize, n: usize) -> f64 {
    let (long, short) = (m.max(n) as f64, m.min(n) as f64);
    short * short * (long - short / 3.0)
}

/// The same in a solve with factors of order `n`.
pub fn getrs_flops(n: usize, nrhs: usize) -> f64 {
    2.0 * (n as f64).powi(2) * nrhs as f64
}

/// The real floating-point operations in the QR factorisation of `a`.
pub fn geqrf_flops(a: Shape) -> f64 {
    2.0 * getrf_flops(a.rows, a.columns) * a.element.flop_weight() as f64
}
