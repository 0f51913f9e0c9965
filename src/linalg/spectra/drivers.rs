//! LAPACK's drivers for Hermitian eigenproblems. They differ only in their arguments.

#![allow(clippy::too_many_arguments, reason = "they are LAPACK's")]

use super::eigen::{Eigen, Selection, Wanted};
use super::pencil::Form;
use crate::error::Result;
use crate::matrix::{Element, Half, View};
use crate::runtime::{Argument, RawMatrix, RawVector, Routine, Vector};

type Integer = Argument<i64>;
type Letter = Argument<u8>;
type Real = Argument<f64>;
type Matrix = Argument<RawMatrix>;
type Array = Argument<RawVector>;

pub fn syev_of(
    a: Argument<View>,
    w: Argument<Vector>,
    vectors: bool,
    half: Half,
) -> Result<impl Routine> {
    Eigen::new(a, w, vectors, half)
}

pub fn syevd_of(
    a: Argument<View>,
    w: Argument<Vector>,
    vectors: bool,
    half: Half,
) -> Result<impl Routine> {
    Ok(Eigen { name: "evd", ..Eigen::new(a, w, vectors, half)? })
}

/// A x = λ B x, or with no B the standard problem.
pub fn eigh_of(
    a: Argument<View>,
    b: Option<Argument<View>>,
    w: Argument<Vector>,
    vectors: bool,
    half: Half,
) -> Result<impl Routine> {
    let standard = Eigen::new(a, w, vectors, half)?;
    let Some(b) = b else { return Ok(standard) };
    Ok(Eigen { name: "gv", b: Some((Form::Quotient, b.square()?.beside(a)?)), ..standard })
}

pub fn sygv(
    element: Element,
    itype: Integer,
    jobz: Letter,
    uplo: Letter,
    n: Integer,
    a: Matrix,
    b: Matrix,
    w: Array,
) -> Result<Eigen> {
    let (form, vectors, half, n) =
        (form_of(itype)?, jobz.wants_vectors()?, uplo.half()?, n.dimension()?);
    let (a, b) = (a.matrix(element, n, n)?, b.matrix(element, n, n)?);
    Ok(Eigen { name: "gv", b: Some((form, b)), ..Eigen::new(a, w.vector(n), vectors, half)? })
}

pub fn sygvd(
    element: Element,
    itype: Integer,
    jobz: Letter,
    uplo: Letter,
    n: Integer,
    a: Matrix,
    b: Matrix,
    w: Array,
) -> Result<Eigen> {
    Ok(Eigen { name: "gvd", ..sygv(element, itype, jobz, uplo, n, a, b, w)? })
}

/// Every value is as accurate as the least `abstol` would make it.
pub fn syevx(
    element: Element,
    jobz: Letter,
    range: Letter,
    uplo: Letter,
    n: Integer,
    a: Matrix,
    vl: Real,
    vu: Real,
    il: Integer,
    iu: Integer,
    _abstol: Real,
    m: Array,
    w: Array,
    z: Matrix,
    ifail: Array,
) -> Result<Eigen> {
    let (vectors, range) = (jobz.wants_vectors()?, range.choice(&RANGES)?);
    let (half, n) = (uplo.half()?, n.dimension()?);
    let all = Eigen::new(a.matrix(element, n, n)?, w.vector(n), vectors, half)?;
    let wanted = range.wanted(n, [vl, vu], [il, iu])?;
    Eigen { name: "evx", ..all }.selecting(wanted, m, z, ifail)
}

pub fn syevr(
    element: Element,
    jobz: Letter,
    range: Letter,
    uplo: Letter,
    n: Integer,
    a: Matrix,
    vl: Real,
    vu: Real,
    il: Integer,
    iu: Integer,
    abstol: Real,
    m: Array,
    w: Array,
    z: Matrix,
    isuppz: Array,
) -> Result<Eigen> {
    let mut eigen =
        syevx(element, jobz, range, uplo, n, a, vl, vu, il, iu, abstol, m, w, z, isuppz)?;
    let (order, columns) = (eigen.a.rows(), eigen.z.columns());
    if let Some(Selection { wanted, notes, .. }) = &mut eigen.selection {
        // LAPACK gives the vectors' supports only with all of them, and callers count on that for ISUPPZ's length.
        let has_all = columns == order && matches!(wanted, Wanted::Indices(_));
        *notes = (isuppz.vector(2 * order), if has_all { vec![1, n.value] } else { Vec::new() });
    }
    Ok(Eigen { name: "evr", ..eigen })
}

pub fn sygvx(
    element: Element,
    itype: Integer,
    jobz: Letter,
    range: Letter,
    uplo: Letter,
    n: Integer,
    a: Matrix,
    b: Matrix,
    vl: Real,
    vu: Real,
    il: Integer,
    iu: Integer,
    _abstol: Real,
    m: Array,
    w: Array,
    z: Matrix,
    ifail: Array,
) -> Result<Eigen> {
    // The range comes between these and the other arguments of sygv.
    let (_, _, range) = (form_of(itype)?, jobz.wants_vectors()?, range.choice(&RANGES)?);
    let all = sygv(element, itype, jobz, uplo, n, a, b, w)?;
    let wanted = range.wanted(all.a.rows(), [vl, vu], [il, iu])?;
    Eigen { name: "gvx", ..all }.selecting(wanted, m, z, ifail)
}

fn form_of(itype: Integer) -> Result<Form> {
    match itype.value {
        1 => Ok(Form::Quotient),
        2 => Ok(Form::AB),
        3 => Ok(Form::BA),
        other => Err(itype.refusal(format!(
            "is {other}, and must be 1 for A x = w B x, 2 for A B x = w x, or 3 for B A x = w x"
        ))),
    }
}

#[derive(Clone, Copy)]
enum Range {
    All,
    Values,
    Indices,
}

const RANGES: [(u8, Range); 3] =
    [(b'A', Range::All), (b'V', Range::Values), (b'I', Range::Indices)];

impl Range {
    fn wanted(self, n: usize, [vl, vu]: [Real; 2], [il, iu]: [Integer; 2]) -> Result<Wanted> {
        match self {
            Self::All => Ok(Wanted::Indices(0..n)),
            Self::Values if n == 0 || *vl < *vu => Ok(Wanted::Values(*vl, *vu)),
            Self::Values => {
                Err(vu.refusal(format!("is {}, and must be above vl, which is {}", *vu, *vl)))
            }
            Self::Indices => Ok(Wanted::Indices(
                il.within(1, n.max(1))? - 1..iu.within(n.min(il.value as usize), n)?,
            )),
        }
    }
}

impl Eigen {
    /// The same for only some values. For a range of values, only the columns of `z` that they need are used.
    fn selecting(self, wanted: Wanted, m: Array, z: Matrix, ifail: Array) -> Result<Self> {
        let (n, vectors) = (self.a.rows(), !self.z.is_empty());
        let (rows, columns) = match &wanted {
            _ if !vectors => (0, 0),
            Wanted::Indices(indices) => (n, indices.len()),
            Wanted::Values(..) => (n, n),
        };
        let (z, m) = (z.matrix(self.a.element(), rows, columns)?, m.vector(1).leading(1)?);
        let notes = (ifail.vector(n), vec![0; usize::from(vectors)]);
        Ok(Self { z, selection: Some(Selection { wanted, m, found: 0.into(), notes }), ..self })
    }
}
