//! Checks LAPACK's arguments, in its order. Generated from crates/xtask by `make generate`: do not edit.

use crate::error::Result;
use crate::matrix::Element;
use crate::runtime::{Argument, RawMatrix, RawVector, Routine};

pub fn system(element: Element, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, b: Argument<RawMatrix>) -> Result<impl Routine> {
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let b = b.matrix(element, n, nrhs)?;
    super::system_of(a, b)
}

pub fn gesv(element: Element, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, ipiv: Argument<RawVector>, b: Argument<RawMatrix>) -> Result<impl Routine> {
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let ipiv = ipiv.vector(n);
    let b = b.matrix(element, n, nrhs)?;
    super::gesv_of(a, ipiv, b)
}

pub fn getrf(element: Element, m: Argument<i64>, n: Argument<i64>, a: Argument<RawMatrix>, ipiv: Argument<RawVector>) -> Result<impl Routine> {
    let m = m.dimension()?;
    let n = n.dimension()?;
    let a = a.matrix(element, m, n)?;
    let ipiv = ipiv.vector(m.min(n));
    super::getrf_of(a, ipiv)
}

pub fn getrs(element: Element, trans: Argument<u8>, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, ipiv: Argument<RawVector>, b: Argument<RawMatrix>) -> Result<impl Routine> {
    let trans = trans.transpose()?;
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let ipiv = ipiv.vector(n);
    let b = b.matrix(element, n, nrhs)?;
    super::getrs_of(a, ipiv, b, trans)
}

pub fn system_rcond(element: Element, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, b: Argument<RawMatrix>, rcond: Argument<RawVector>) -> Result<impl Routine> {
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let b = b.matrix(element, n, nrhs)?;
    let rcond = rcond.vector(1);
    super::system_rcond_of(a, b, rcond)
}

pub fn getri(element: Element, n: Argument<i64>, a: Argument<RawMatrix>, ipiv: Argument<RawVector>) -> Result<impl Routine> {
    let n = n.dimension()?;
    let a = a.matrix(element, n, n)?;
    let ipiv = ipiv.vector(n);
    super::getri_of(a, ipiv)
}

pub fn lange(element: Element, norm: Argument<u8>, m: Argument<i64>, n: Argument<i64>, a: Argument<RawMatrix>, value: Argument<RawVector>) -> Result<impl Routine> {
    let norm = norm.norm()?;
    let m = m.dimension()?;
    let n = n.dimension()?;
    let a = a.matrix(element, m, n)?;
    let value = value.vector(1);
    super::lange_of(a, value, norm)
}

pub fn potrf(element: Element, uplo: Argument<u8>, n: Argument<i64>, a: Argument<RawMatrix>) -> Result<impl Routine> {
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let a = a.matrix(element, n, n)?;
    super::potrf_of(a, uplo)
}

pub fn potrs(element: Element, uplo: Argument<u8>, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, b: Argument<RawMatrix>) -> Result<impl Routine> {
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let b = b.matrix(element, n, nrhs)?;
    super::potrs_of(a, b, uplo)
}

pub fn posv(element: Element, uplo: Argument<u8>, n: Argument<i64>, nrhs: Argument<i64>, a: Argument<RawMatrix>, b: Argument<RawMatrix>) -> Result<impl Routine> {
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let nrhs = nrhs.dimension()?;
    let a = a.matrix(element, n, n)?;
    let b = b.matrix(element, n, nrhs)?;
    super::posv_of(a, b, uplo)
}

pub fn potri(element: Element, uplo: Argument<u8>, n: Argument<i64>, a: Argument<RawMatrix>) -> Result<impl Routine> {
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let a = a.matrix(element, n, n)?;
    super::potri_of(a, uplo)
}

pub fn syev(element: Element, jobz: Argument<u8>, uplo: Argument<u8>, n: Argument<i64>, a: Argument<RawMatrix>, w: Argument<RawVector>) -> Result<impl Routine> {
    let jobz = jobz.wants_vectors()?;
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let a = a.matrix(element, n, n)?;
    let w = w.vector(n);
    super::syev_of(a, w, jobz, uplo)
}

pub fn syevd(element: Element, jobz: Argument<u8>, uplo: Argument<u8>, n: Argument<i64>, a: Argument<RawMatrix>, w: Argument<RawVector>) -> Result<impl Routine> {
    let jobz = jobz.wants_vectors()?;
    let uplo = uplo.half()?;
    let n = n.dimension()?;
    let a = a.matrix(element, n, n)?;
    let w = w.vector(n);
    super::syevd_of(a, w, jobz, uplo)
}

pub fn geqrf(element: Element, m: Argument<i64>, n: Argument<i64>, a: Argument<RawMatrix>, tau: Argument<RawVector>) -> Result<impl Routine> {
    let m = m.dimension()?;
    let n = n.dimension()?;
    let a = a.matrix(element, m, n)?;
    let tau = tau.vector(m.min(n));
    super::geqrf_of(a, tau)
}
