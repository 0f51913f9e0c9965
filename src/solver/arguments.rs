//! Checks of arguments, as LAPACK makes them. Each refusal names a position, counted from 1.

use super::task::Array;
use crate::error::{Error, Result, bad_argument};
use crate::matrix::{Half, MAX_DIMENSION, Norm, Region, Shape, Transpose, View};
use crate::report::counted;

/// An unchecked matrix argument: its address and leading dimension.
#[derive(Clone, Copy)]
pub struct Argument(pub usize, pub i64);

/// An unchecked pivot argument: its address, and the bytes in each integer.
#[derive(Clone, Copy)]
pub struct PivotArgument(pub usize, pub usize);

/// An array that carries its size: its memory, and the bytes in each element.
pub type Vector = (Region, usize);

/// The refusal of a null pointer to an array that has elements.
pub fn unallocated(position: u8, name: &str) -> Error {
    bad_argument(position, name, "is a null pointer. Allocate the array first")
}

/// Refuses the first of `arrays` that is [`unallocated`].
pub fn check_allocated(arrays: &[Array]) -> Result<()> {
    let null = arrays.iter().find(|(.., region)| region.bytes() > 0 && region.address() == 0);
    null.map_or(Ok(()), |&(position, name, _)| Err(unallocated(position, name)))
}

/// A number of rows, columns or right-hand sides.
pub fn dimension(position: u8, name: &str, value: i64) -> Result<usize> {
    let size = usize::try_from(value).ok().filter(|&size| size <= MAX_DIMENSION);
    size.ok_or_else(|| {
        bad_argument(position, name, format!("is {value}, and must be from 0 to {MAX_DIMENSION}"))
    })
}

/// What a `letter` means, in either case.
pub fn choice<T: Copy>(position: u8, name: &str, letter: u8, choices: &[(u8, T)]) -> Result<T> {
    let found = choices.iter().find(|choice| choice.0 == letter.to_ascii_uppercase());
    found.map(|choice| choice.1).ok_or_else(|| {
        let letters: Vec<String> =
            choices.iter().map(|choice| char::from(choice.0).into()).collect();
        let (last, others) = letters.split_last().expect("there are choices");
        let problem =
            format!("is '{}', and must be {} or {last}", letter.escape_ascii(), others.join(", "));
        bad_argument(position, name, problem)
    })
}

/// In the order of the variants.
pub const TRANSPOSES: [(u8, Transpose); 3] =
    [(b'N', Transpose::No), (b'T', Transpose::Yes), (b'C', Transpose::Conjugate)];

pub fn transpose_from(position: u8, trans: u8) -> Result<Transpose> {
    choice(position, "trans", trans, &TRANSPOSES)
}

pub fn half_from(position: u8, uplo: u8) -> Result<Half> {
    choice(position, "uplo", uplo, &[(b'U', Half::Upper), (b'L', Half::Lower)])
}

/// The first three are those for which a condition number is estimated.
pub const NORMS: [(u8, Norm); 6] = [
    (b'1', Norm::One),
    (b'O', Norm::One),
    (b'I', Norm::Infinity),
    (b'M', Norm::Largest),
    (b'F', Norm::Frobenius),
    (b'E', Norm::Frobenius),
];

/// The matrix in `position`, whose leading dimension comes next.
///
/// # Safety
/// It must be valid for these sizes, and have no other user until the call has run.
pub unsafe fn matrix(
    position: u8,
    name: &str,
    Argument(address, ld): Argument,
    shape: Shape,
) -> Result<View> {
    let refuse = |problem: String| {
        bad_argument(position + 1, &format!("ld{name}"), format!("is {ld}, {problem}"))
    };
    let least = shape.rows.max(1);
    let ld = usize::try_from(ld).ok().filter(|&ld| ld >= least);
    let ld = ld.ok_or_else(|| {
        refuse(format!(
            "and must be at least {least}: pass the array's first dimension as declared"
        ))
    })?;
    // SAFETY: passed on to the caller.
    unsafe { View::new(address, shape, ld) }.ok_or_else(|| {
        refuse(format!("so {} would not fit in any memory", counted(shape.columns, "column")))
    })
}

/// Refuses a matrix that carries its own sizes, if one is past the limit.
pub fn check_sizes(position: u8, name: &str, a: View) -> Result<()> {
    if a.rows().max(a.columns()) <= MAX_DIMENSION {
        return Ok(());
    }
    let problem =
        format!("is {} x {}, and may have at most {MAX_DIMENSION} each way", a.rows(), a.columns());
    Err(bad_argument(position, name, problem))
}

/// Refuses a first argument `a` that is not square.
pub fn check_square(a: View) -> Result<()> {
    if a.rows() == a.columns() {
        return Ok(());
    }
    Err(bad_argument(1, "a", format!("is {} x {}, and must be square", a.rows(), a.columns())))
}

/// The first `needed` elements of the second argument.
pub fn leading(name: &str, (region, bytes): Vector, needed: usize) -> Result<Region> {
    match region.bytes() / bytes {
        given if given >= needed => Ok(region.part(..needed * bytes, ..)),
        given => Err(bad_argument(
            2,
            name,
            format!("has {given} elements, and must have at least {needed}"),
        )),
    }
}
