//! Checks of arguments, as LAPACK makes them.

use std::fmt::Display;
use std::ops::Deref;

use crate::error::{Error, Result, bad_argument};
use crate::matrix::{Element, Half, MAX_DIMENSION, Norm, Region, Shape, Stack, Transpose, View};
use crate::report::counted;

/// The first three are those for which a condition number is estimated.
pub const NORMS: [(u8, Norm); 6] = [
    (b'1', Norm::One),
    (b'O', Norm::One),
    (b'I', Norm::Infinity),
    (b'M', Norm::Largest),
    (b'F', Norm::Frobenius),
    (b'E', Norm::Frobenius),
];

/// A value of the caller's, with its position among the arguments, counted from 1, and its name.
#[derive(Clone, Copy)]
pub struct Argument<T> {
    pub position: u8,
    pub name: &'static str,
    pub value: T,
}

/// A matrix whose sizes are other arguments: its address and leading dimension.
#[derive(Clone, Copy)]
pub struct RawMatrix(usize, i64);

/// The same for evenly spaced matrices: the first, and the stride.
#[derive(Clone, Copy)]
pub struct RawStack(RawMatrix, i64);

/// The same for a vector: its address, and the bytes in each element.
#[derive(Clone, Copy)]
pub struct RawVector(usize, usize);

/// A vector that carries its size: its memory, and the bytes in each element.
pub type Vector = (Region, usize);

impl RawMatrix {
    /// # Safety
    /// It must be valid for the sizes that it is passed with, and have no other user until the call
    /// has run.
    pub unsafe fn new(address: usize, ld: i64) -> Self {
        Self(address, ld)
    }
}

impl RawStack {
    /// # Safety
    /// As for [`RawMatrix::new`].
    pub unsafe fn new(address: usize, ld: i64, stride: i64) -> Self {
        Self(RawMatrix(address, ld), stride)
    }
}

impl RawVector {
    /// # Safety
    /// As for [`RawMatrix::new`].
    pub unsafe fn new(address: usize, bytes_each: usize) -> Self {
        Self(address, bytes_each)
    }
}

impl<T> Argument<T> {
    pub fn new(position: u8, name: &'static str, value: T) -> Self {
        Self { position, name, value }
    }

    /// The same argument in another form.
    pub fn with<U>(&self, value: U) -> Argument<U> {
        Argument::new(self.position, self.name, value)
    }

    /// The error for a `problem` with it.
    pub fn refusal(&self, problem: impl Display) -> Error {
        bad_argument(self.position, self.name, problem)
    }
}

impl<T> Deref for Argument<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Argument<i64> {
    /// A number of rows, columns or right-hand sides.
    pub fn dimension(self) -> Result<usize> {
        self.within(0, MAX_DIMENSION)
    }

    /// A number from `least` to `most`.
    pub fn within(self, least: usize, most: usize) -> Result<usize> {
        let number =
            usize::try_from(self.value).ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            self.refusal(format!("is {}, and must be from {least} to {most}", self.value))
        })
    }
}

impl Argument<u8> {
    /// What this letter means, in either case.
    pub fn choice<T: Copy>(self, choices: &[(u8, T)]) -> Result<T> {
        let found = choices.iter().find(|choice| choice.0 == self.to_ascii_uppercase());
        found.map(|choice| choice.1).ok_or_else(|| {
            let letters: Vec<String> =
                choices.iter().map(|choice| char::from(choice.0).into()).collect();
            let (last, others) = letters.split_last().expect("there are choices");
            self.refusal(format!(
                "is '{}', and must be {} or {last}",
                self.escape_ascii(),
                others.join(", ")
            ))
        })
    }

    pub fn transpose(self) -> Result<Transpose> {
        self.choice(&[(b'N', Transpose::No), (b'T', Transpose::Yes), (b'C', Transpose::Conjugate)])
    }

    /// For a routine that has only one way to `turn` a matrix. If it `takes_either`, both letters mean that.
    pub fn transpose_as(self, turn: Transpose, takes_either: bool) -> Result<Transpose> {
        let [own, other] = if turn == Transpose::Yes { *b"TC" } else { *b"CT" };
        self.choice(
            &[(b'N', Transpose::No), (own, turn), (other, turn)][..2 + usize::from(takes_either)],
        )
    }

    pub fn norm(self) -> Result<Norm> {
        self.choice(&NORMS)
    }

    pub fn wants_vectors(self) -> Result<bool> {
        self.choice(&[(b'N', false), (b'V', true)])
    }

    pub fn half(self) -> Result<Half> {
        self.choice(&[(b'U', Half::Upper), (b'L', Half::Lower)])
    }
}

impl Argument<RawMatrix> {
    /// The matrix of these sizes. Its leading dimension is the next argument.
    pub fn matrix(self, element: Element, rows: usize, columns: usize) -> Result<Argument<View>> {
        let (RawMatrix(address, ld), least) = (self.value, rows.max(1));
        let refuse = |problem: String| {
            bad_argument(
                self.position + 1,
                &format!("ld{}", self.name),
                format!("is {ld}, {problem}"),
            )
        };
        let ld = usize::try_from(ld).ok().filter(|&ld| ld >= least);
        let ld = ld.ok_or_else(|| {
            refuse(format!(
                "and must be at least {least}: pass the array's first dimension as declared"
            ))
        })?;
        // SAFETY: by the promise of `RawMatrix::new`.
        let view = unsafe { View::new(address, Shape::new(element, rows, columns), ld) };
        view.map(|view| self.with(view)).ok_or_else(|| {
            refuse(format!("so {} would not fit in any memory", counted(columns, "column")))
        })
    }
}

impl Argument<RawStack> {
    /// So many matrices of this `shape`. Their leading dimension and their stride are the next arguments.
    pub fn stack(self, shape: Shape, count: usize) -> Result<Argument<Stack>> {
        let RawStack(first, stride) = self.value;
        let first = self.with(first).matrix(shape.element, shape.rows, shape.columns)?.value;
        // SAFETY: by the promise of `RawStack::new`.
        let stack = unsafe { Stack::new(first, usize::try_from(stride).unwrap_or(0), count) };
        stack.map(|stack| self.with(stack)).ok_or_else(|| {
            let problem = format!(
                "is {stride}, so the matrices would overlap, or not fit in any memory. Pass the number of elements from one to the next, such as {}",
                first.ld() * shape.columns
            );
            bad_argument(self.position + 2, &format!("stride_{}", self.name), problem)
        })
    }
}

impl Argument<RawVector> {
    /// The vector of this `length`.
    pub fn vector(self, length: usize) -> Argument<Vector> {
        let RawVector(address, bytes) = self.value;
        // SAFETY: by the promise of `RawVector::new`.
        self.with((unsafe { Region::new(address, length * bytes) }, bytes))
    }
}

impl Argument<Vector> {
    /// Its first `needed` elements.
    pub fn leading(self, needed: usize) -> Result<Argument<Region>> {
        let (region, bytes) = self.value;
        match region.bytes() / bytes {
            given if given >= needed => Ok(self.with(region.part(..needed * bytes, ..))),
            given => {
                Err(self.refusal(format!("has {given} elements, and must have at least {needed}")))
            }
        }
    }
}

impl Argument<View> {
    /// Its memory.
    pub fn bytes(self) -> Argument<Region> {
        self.with(self.region())
    }

    /// Refuses it if a size is past the limit.
    pub fn bounded(self) -> Result<Self> {
        let (rows, columns) = (self.rows(), self.columns());
        let problem =
            || format!("is {rows} x {columns}, and may have at most {MAX_DIMENSION} each way");
        (rows.max(columns) <= MAX_DIMENSION).then_some(self).ok_or_else(|| self.refusal(problem()))
    }

    /// Refuses it unless it is square.
    pub fn square(self) -> Result<Self> {
        let (rows, columns) = (self.rows(), self.columns());
        (rows == columns)
            .then_some(self)
            .ok_or_else(|| self.refusal(format!("is {rows} x {columns}, and must be square")))
    }

    /// Refuses it unless it holds right-hand sides for `a`.
    pub fn beside(self, a: Self) -> Result<Self> {
        match self.rows() == a.rows() {
            true => self.bounded(),
            false => Err(self.refusal(format!(
                "has {} rows, and must have {}, as {} does",
                self.rows(),
                a.rows(),
                a.name
            ))),
        }
    }
}

/// Refuses the first of `arrays` that has elements, and is a null pointer.
pub fn check_allocated(arrays: &[Argument<Region>]) -> Result<()> {
    let null = arrays.iter().find(|array| array.value.bytes() > 0 && array.address() == 0);
    null.map_or(Ok(()), |array| Err(unallocated(array.position, array.name)))
}

/// The refusal of such a pointer.
pub fn unallocated(position: u8, name: &str) -> Error {
    bad_argument(position, name, "is a null pointer. Allocate the array first")
}
