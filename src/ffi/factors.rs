//! Kept factors, as C and Fortran name them.

use std::sync::Arc;

use super::arguments::Output;
use super::run::{reported, run};
use super::{messages, state};
use crate::error::{Error, Result};
use crate::linalg::{self, Factors};
use crate::matrix::{Element, View};
use crate::runtime::{Argument, RawMatrix};

/// `factors` is 0 after any failure.
pub fn keep_factors(
    element: Element,
    n: Argument<i64>,
    a: Argument<RawMatrix>,
    factors: Argument<Output>,
) -> Result<()> {
    messages::set_report("");
    let set = factors.setter(factors.position, factors.name);
    set.iter().for_each(|set| set(0));
    let n = n.dimension()?;
    let (a, set) = (a.matrix(element, n, n)?, set?);
    keep(a).map(|number| set(number.into()))
}

/// Returns the number of the factors of `a`.
pub fn keep(a: Argument<View>) -> Result<i32> {
    let (factors, _) = linalg::keep_factors(&state::solver().runtime, a, reported)?;
    Ok(state::with(|state| state.factors.insert(factors)))
}

pub fn use_factors(
    element: Element,
    factors: Argument<i64>,
    trans: Argument<u8>,
    nrhs: Argument<i64>,
    b: Argument<RawMatrix>,
) -> Result<()> {
    solve(element, factors, trans, |order| b.matrix(element, order, nrhs.dimension()?))
}

/// Solves with the factors of this `number`, for the right-hand sides that `b` gives for their order.
pub fn solve(
    element: Element,
    number: Argument<i64>,
    trans: Argument<u8>,
    b: impl FnOnce(usize) -> Result<Argument<View>>,
) -> Result<()> {
    messages::set_report("");
    let factors = find(number, element)?;
    let (transpose, b) = (trans.transpose()?, b(factors.shape.rows)?);
    run(linalg::use_factors(&state::solver().runtime, number.with(&*factors), b, transpose))
}

pub fn free_factors(number: i64) -> Result<()> {
    // They are dropped here, outside the lock, unless another thread is still solving with them.
    match state::with(|state| state.factors.remove(number)) {
        None if number != 0 => Err(unknown(Argument::new(1, "factors", number))),
        _ => Ok(()),
    }
}

fn find(number: Argument<i64>, element: Element) -> Result<Arc<Factors>> {
    let factors =
        state::with(|state| state.factors.get(number.value)).ok_or_else(|| unknown(number))?;
    match [factors.shape.element, element].map(Element::letter) {
        [kept, given] if kept != given => Err(number.refusal(format!(
            "names factors of type {kept}, and b has type {given}. Give b the type of the matrix that was factored"
        ))),
        _ => Ok(factors),
    }
}

fn unknown(number: Argument<i64>) -> Error {
    number.refusal(format!(
        "is {}, which names no kept factors. They were freed, or never made, or made by another process",
        number.value
    ))
}
