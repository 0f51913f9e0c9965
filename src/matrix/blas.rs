//! The operations of BLAS 3, as data.

use std::ops::{Range, RangeBounds};

use num_complex::Complex64;

use super::{Half, Shape, Transpose, View, middle};

/// A matrix as it enters an operation: BLAS's op(A). Its rows and columns are those of op(A).
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// What is stored.
    pub view: View,
    /// How it enters.
    pub transpose: Transpose,
}

impl From<View> for Operand {
    fn from(view: View) -> Self {
        Self { view, transpose: Transpose::No }
    }
}

impl Operand {
    /// A Hermitian matrix that is stored in this `half`, or its Cholesky factor, seen so that the
    /// stored half is the lower one.
    pub fn lower(view: View, half: Half) -> Self {
        if half == Half::Lower { view.into() } else { Self::from(view).adjoint() }
    }

    /// Whether its columns are stored as rows.
    pub fn is_transposed(self) -> bool {
        self.transpose != Transpose::No
    }

    /// The type and size.
    pub fn shape(self) -> Shape {
        if self.is_transposed() { self.view.shape().transposed() } else { self.view.shape() }
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.shape().rows
    }

    /// The number of columns.
    pub fn columns(self) -> usize {
        self.shape().columns
    }

    /// The submatrix of these rows and columns.
    pub fn block(self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> Self {
        let view = match self.is_transposed() {
            true => self.view.block(columns, rows),
            false => self.view.block(rows, columns),
        };
        Self { view, ..self }
    }

    /// A square matrix cut in two each way: its first diagonal block, the one below, and the last.
    pub fn partition(self, unit: usize) -> [Self; 3] {
        let cut = middle(self.rows(), unit);
        [self.block(..cut, ..cut), self.block(cut.., ..cut), self.block(cut.., cut..)]
    }

    /// Its conjugate transpose. BLAS has no letter for that of a plain transpose.
    pub fn adjoint(self) -> Self {
        assert_ne!(self.transpose, Transpose::Yes);
        let transpose = if self.is_transposed() { Transpose::No } else { Transpose::Conjugate };
        Self { transpose, ..self }
    }

    /// The half of the stored matrix that holds this `half`, and the other way round.
    pub fn stored(self, half: Half) -> Half {
        if self.is_transposed() { half.opposite() } else { half }
    }
}

/// C = alpha A B + beta C. C is not read if beta is zero.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the letters are BLAS's")]
pub struct Gemm {
    pub alpha: Complex64,
    pub a: Operand,
    pub b: Operand,
    pub beta: Complex64,
    pub c: View,
}

impl Gemm {
    /// C = A B.
    pub fn assign(c: View, a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        Self { alpha: Complex64::ONE, a: a.into(), b: b.into(), beta: Complex64::ZERO, c }
    }

    /// C -= A B. If C is an adjoint, this is what that does to the stored matrix.
    pub fn subtract(c: impl Into<Operand>, a: impl Into<Operand>, b: impl Into<Operand>) -> Self {
        let (c, a, b): (Operand, Operand, Operand) = (c.into(), a.into(), b.into());
        let (a, b) = if c.is_transposed() { (b.adjoint(), a.adjoint()) } else { (a, b) };
        Self { alpha: -Complex64::ONE, a, b, beta: Complex64::ONE, c: c.view }
    }

    /// The length of each sum: BLAS's k.
    pub fn terms(self) -> usize {
        self.a.columns()
    }

    /// The same for a block of C.
    pub fn block(self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let (a, b) = (self.a.block(rows.clone(), ..), self.b.block(.., columns.clone()));
        Self { a, b, c: self.c.block(rows, columns), ..self }
    }

    /// The same for some of the terms. Such parts must run in order, since the first applies beta.
    pub fn with_terms(self, terms: Range<usize>) -> Self {
        let beta = if terms.start == 0 { self.beta } else { Complex64::ONE };
        Self { a: self.a.block(.., terms.clone()), b: self.b.block(terms, ..), beta, ..self }
    }
}

/// C = alpha A Aᴴ + beta C, in one `half` of C alone: BLAS's herk, or syrk for real types. The
/// diagonal's imaginary parts are taken as zero, and become zero.
///
/// C may be only the first columns of a lower half, or the first rows of an upper one.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the letters are BLAS's")]
pub struct Herk {
    pub half: Half,
    pub alpha: f64,
    pub a: Operand,
    pub beta: f64,
    pub c: View,
}

impl Herk {
    /// C -= A Aᴴ, in the lower half of `c`.
    pub fn subtract(c: Operand, a: Operand) -> Self {
        Self { half: c.stored(Half::Lower), alpha: -1.0, a, beta: 1.0, c: c.view }
    }

    /// The same arithmetic for all of C.
    pub fn as_gemm(self) -> Gemm {
        let Self { a, c, .. } = self;
        let (a, b) = (a.block(..c.rows(), ..), a.block(..c.columns(), ..).adjoint());
        Gemm { alpha: self.alpha.into(), a, b, beta: self.beta.into(), c }
    }

    /// The part of the half in the rows and columns `diagonal`, which is square, and the rectangle
    /// from there to the far edge of C.
    pub fn part(self, diagonal: Range<usize>) -> (Self, Gemm) {
        let (Self { a, c, .. }, end) = (self, diagonal.end);
        let rectangle = match self.half {
            Half::Lower => self.as_gemm().block(end..c.rows(), diagonal.clone()),
            Half::Upper => self.as_gemm().block(diagonal.clone(), end..c.columns()),
        };
        let (a, c) = (a.block(diagonal.clone(), ..), c.block(diagonal.clone(), diagonal));
        (Self { a, c, ..self }, rectangle)
    }
}

/// What is known of a triangle's diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// It is all ones, and is not read.
    Unit,
    /// Nothing: it may be subnormal or huge.
    Any,
    /// It holds real square roots, whose reciprocals cannot overflow.
    Roots,
}

/// A triangular matrix.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// The square that holds it, and how that enters.
    pub a: Operand,
    /// The half of the stored square that is read: BLAS's uplo.
    pub half: Half,
    /// Its diagonal.
    pub diagonal: Diagonal,
}

impl Triangle {
    /// The lower triangle of `a`.
    pub fn lower(a: impl Into<Operand>, diagonal: Diagonal) -> Self {
        let a: Operand = a.into();
        Self { a, half: a.stored(Half::Lower), diagonal }
    }

    /// The upper triangle of `a`.
    pub fn upper(a: impl Into<Operand>, diagonal: Diagonal) -> Self {
        let a: Operand = a.into();
        Self { a, half: a.stored(Half::Upper), diagonal }
    }

    /// Its conjugate transpose.
    pub fn adjoint(self) -> Self {
        Self { a: self.a.adjoint(), ..self }
    }

    /// Whether it is lower triangular as it enters.
    pub fn is_lower(self) -> bool {
        self.a.stored(self.half) == Half::Lower
    }
}

/// The side of X on which a triangle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// T X = B.
    Left,
    /// X T = B.
    Right,
}

/// B = alpha T⁻¹ B, or alpha B T⁻¹.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the letters are BLAS's")]
pub struct Trsm {
    pub side: Side,
    pub alpha: Complex64,
    pub t: Triangle,
    pub b: View,
}

impl Trsm {
    /// B = T⁻¹ B. If B is an adjoint, this is what that does to the stored matrix.
    pub fn left(t: Triangle, b: impl Into<Operand>) -> Self {
        Self::new(Side::Left, t, b.into())
    }

    /// B = B T⁻¹, likewise.
    pub fn right(t: Triangle, b: impl Into<Operand>) -> Self {
        Self::new(Side::Right, t, b.into())
    }

    fn new(side: Side, t: Triangle, b: Operand) -> Self {
        let is_left = (side == Side::Left) != b.is_transposed();
        let t = if b.is_transposed() { t.adjoint() } else { t };
        Self {
            side: if is_left { Side::Left } else { Side::Right },
            alpha: Complex64::ONE,
            t,
            b: b.view,
        }
    }

    /// The number of unknowns in each system.
    pub fn order(self) -> usize {
        self.t.a.rows()
    }

    /// The number of systems: B's columns on the left, and its rows on the right.
    pub fn systems(self) -> usize {
        if self.side == Side::Left { self.b.columns() } else { self.b.rows() }
    }

    /// Whether substitution starts at the first unknown.
    pub fn runs_forwards(self) -> bool {
        self.t.is_lower() == (self.side == Side::Left)
    }

    /// The same for some of the systems.
    pub fn with_systems(self, systems: Range<usize>) -> Self {
        let Self { b, .. } = self;
        Self {
            b: if self.side == Side::Left { b.block(.., systems) } else { b.block(systems, ..) },
            ..self
        }
    }

    /// Three steps that do the same, cut near the middle at a multiple of `unit`.
    pub fn halve(self, unit: usize) -> (Self, Gemm, Self) {
        self.cut(middle(self.order(), unit))
    }

    /// The same, cut after the first `count` unknowns that it finds, which must not be all.
    pub fn peel(self, count: usize) -> (Self, Gemm, Self) {
        self.cut(if self.runs_forwards() { count } else { self.order() - count })
    }

    fn cut(self, middle: usize) -> (Self, Gemm, Self) {
        let (Self { t, b, .. }, head, tail) = (self, 0..middle, middle..self.order());
        let (known, others) = if self.runs_forwards() { (head, tail) } else { (tail, head) };
        let [first, second] = [known.clone(), others.clone()].map(|part| Self {
            t: Triangle { a: t.a.block(part.clone(), part.clone()), ..t },
            b: if self.side == Side::Left { b.block(part, ..) } else { b.block(.., part) },
            ..self
        });
        let coupling = match self.side {
            Side::Left => Gemm::subtract(second.b, t.a.block(others, known), first.b),
            Side::Right => Gemm::subtract(second.b, first.b, t.a.block(known, others)),
        };
        (first, Gemm { beta: self.alpha, ..coupling }, Self { alpha: Complex64::ONE, ..second })
    }
}
