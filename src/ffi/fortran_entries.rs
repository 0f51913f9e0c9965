//! The Fortran entry points. Generated from crates/xtask by `make generate`: do not edit.
//!
//! The module calls the private form of each routine, and says how wide its integers are. The other
//! two forms are for callers without the module, whose integers have 4 or 8 bytes. On Windows,
//! those two also have the upper-case names that Intel Fortran calls.

#![allow(unused_unsafe, clippy::too_many_arguments)]

use std::ffi::{CStr, c_int};

use num_complex::{Complex32, Complex64};

use super::arguments::{Output, Reference, Text, TextOutput, integer, scalar};
use super::boundary::{call, call_to_free, set_info};
use super::lfortran::character;
use super::run::run;
use crate::error::ErrorKind;
use crate::linalg;
use crate::matrix::{Arithmetic, Element};
use crate::runtime::{Argument, RawMatrix, RawStack, RawVector};

/// The way in for the LAPACK and CULA libraries: the form whose name has `length` bytes, on `count`
/// arguments.
#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_run(name: *const u8, length: usize, width: usize, arguments: *const Reference, count: usize) -> c_int {
    // SAFETY: they pass two slices, and the form's arguments as Fortran would.
    unsafe {
        match (std::slice::from_raw_parts(name, length), std::slice::from_raw_parts(arguments, count)) {
            (b"sgesv", &[n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_sgesv(width, n, nrhs, a, lda, ipiv, b, ldb),
            (b"dgesv", &[n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_dgesv(width, n, nrhs, a, lda, ipiv, b, ldb),
            (b"cgesv", &[n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_cgesv(width, n, nrhs, a, lda, ipiv, b, ldb),
            (b"zgesv", &[n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_zgesv(width, n, nrhs, a, lda, ipiv, b, ldb),
            (b"sgetrf", &[m, n, a, lda, ipiv]) => gpu_solve_private_sgetrf(width, m, n, a, lda, ipiv),
            (b"dgetrf", &[m, n, a, lda, ipiv]) => gpu_solve_private_dgetrf(width, m, n, a, lda, ipiv),
            (b"cgetrf", &[m, n, a, lda, ipiv]) => gpu_solve_private_cgetrf(width, m, n, a, lda, ipiv),
            (b"zgetrf", &[m, n, a, lda, ipiv]) => gpu_solve_private_zgetrf(width, m, n, a, lda, ipiv),
            (b"sgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_sgetrs(width, trans, n, nrhs, a, lda, ipiv, b, ldb),
            (b"dgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_dgetrs(width, trans, n, nrhs, a, lda, ipiv, b, ldb),
            (b"cgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_cgetrs(width, trans, n, nrhs, a, lda, ipiv, b, ldb),
            (b"zgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]) => gpu_solve_private_zgetrs(width, trans, n, nrhs, a, lda, ipiv, b, ldb),
            (b"dsgesv", &[n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter]) => gpu_solve_private_dsgesv(width, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter),
            (b"zcgesv", &[n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter]) => gpu_solve_private_zcgesv(width, n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter),
            (b"sgetri", &[n, a, lda, ipiv]) => gpu_solve_private_sgetri(width, n, a, lda, ipiv),
            (b"dgetri", &[n, a, lda, ipiv]) => gpu_solve_private_dgetri(width, n, a, lda, ipiv),
            (b"cgetri", &[n, a, lda, ipiv]) => gpu_solve_private_cgetri(width, n, a, lda, ipiv),
            (b"zgetri", &[n, a, lda, ipiv]) => gpu_solve_private_zgetri(width, n, a, lda, ipiv),
            (b"spotrf", &[uplo, n, a, lda]) => gpu_solve_private_spotrf(width, uplo, n, a, lda),
            (b"dpotrf", &[uplo, n, a, lda]) => gpu_solve_private_dpotrf(width, uplo, n, a, lda),
            (b"cpotrf", &[uplo, n, a, lda]) => gpu_solve_private_cpotrf(width, uplo, n, a, lda),
            (b"zpotrf", &[uplo, n, a, lda]) => gpu_solve_private_zpotrf(width, uplo, n, a, lda),
            (b"spotrs", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_spotrs(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"dpotrs", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_dpotrs(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"cpotrs", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_cpotrs(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"zpotrs", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_zpotrs(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"sposv", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_sposv(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"dposv", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_dposv(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"cposv", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_cposv(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"zposv", &[uplo, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_zposv(width, uplo, n, nrhs, a, lda, b, ldb),
            (b"spotri", &[uplo, n, a, lda]) => gpu_solve_private_spotri(width, uplo, n, a, lda),
            (b"dpotri", &[uplo, n, a, lda]) => gpu_solve_private_dpotri(width, uplo, n, a, lda),
            (b"cpotri", &[uplo, n, a, lda]) => gpu_solve_private_cpotri(width, uplo, n, a, lda),
            (b"zpotri", &[uplo, n, a, lda]) => gpu_solve_private_zpotri(width, uplo, n, a, lda),
            (b"sgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_sgesvd(width, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"dgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_dgesvd(width, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"cgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_cgesvd(width, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"zgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_zgesvd(width, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"sgesdd", &[jobz, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_sgesdd(width, jobz, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"dgesdd", &[jobz, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_dgesdd(width, jobz, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"cgesdd", &[jobz, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_cgesdd(width, jobz, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"zgesdd", &[jobz, m, n, a, lda, s, u, ldu, vt, ldvt]) => gpu_solve_private_zgesdd(width, jobz, m, n, a, lda, s, u, ldu, vt, ldvt),
            (b"ssyev", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_ssyev(width, jobz, uplo, n, a, lda, w),
            (b"dsyev", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_dsyev(width, jobz, uplo, n, a, lda, w),
            (b"cheev", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_cheev(width, jobz, uplo, n, a, lda, w),
            (b"zheev", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_zheev(width, jobz, uplo, n, a, lda, w),
            (b"ssyevd", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_ssyevd(width, jobz, uplo, n, a, lda, w),
            (b"dsyevd", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_dsyevd(width, jobz, uplo, n, a, lda, w),
            (b"cheevd", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_cheevd(width, jobz, uplo, n, a, lda, w),
            (b"zheevd", &[jobz, uplo, n, a, lda, w]) => gpu_solve_private_zheevd(width, jobz, uplo, n, a, lda, w),
            (b"ssyevr", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz]) => gpu_solve_private_ssyevr(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz),
            (b"dsyevr", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz]) => gpu_solve_private_dsyevr(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz),
            (b"cheevr", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz]) => gpu_solve_private_cheevr(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz),
            (b"zheevr", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz]) => gpu_solve_private_zheevr(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz),
            (b"ssyevx", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_ssyevx(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"dsyevx", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_dsyevx(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"cheevx", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_cheevx(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"zheevx", &[jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_zheevx(width, jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"ssygv", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_ssygv(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"dsygv", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_dsygv(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"chegv", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_chegv(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"zhegv", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_zhegv(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"ssygvd", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_ssygvd(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"dsygvd", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_dsygvd(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"chegvd", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_chegvd(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"zhegvd", &[itype, jobz, uplo, n, a, lda, b, ldb, w]) => gpu_solve_private_zhegvd(width, itype, jobz, uplo, n, a, lda, b, ldb, w),
            (b"ssygvx", &[itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_ssygvx(width, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"dsygvx", &[itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_dsygvx(width, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"chegvx", &[itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_chegvx(width, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"zhegvx", &[itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail]) => gpu_solve_private_zhegvx(width, itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, ifail),
            (b"sgeqrf", &[m, n, a, lda, tau]) => gpu_solve_private_sgeqrf(width, m, n, a, lda, tau),
            (b"dgeqrf", &[m, n, a, lda, tau]) => gpu_solve_private_dgeqrf(width, m, n, a, lda, tau),
            (b"cgeqrf", &[m, n, a, lda, tau]) => gpu_solve_private_cgeqrf(width, m, n, a, lda, tau),
            (b"zgeqrf", &[m, n, a, lda, tau]) => gpu_solve_private_zgeqrf(width, m, n, a, lda, tau),
            (b"sorgqr", &[m, n, k, a, lda, tau]) => gpu_solve_private_sorgqr(width, m, n, k, a, lda, tau),
            (b"dorgqr", &[m, n, k, a, lda, tau]) => gpu_solve_private_dorgqr(width, m, n, k, a, lda, tau),
            (b"cungqr", &[m, n, k, a, lda, tau]) => gpu_solve_private_cungqr(width, m, n, k, a, lda, tau),
            (b"zungqr", &[m, n, k, a, lda, tau]) => gpu_solve_private_zungqr(width, m, n, k, a, lda, tau),
            (b"sgels", &[trans, m, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_sgels(width, trans, m, n, nrhs, a, lda, b, ldb),
            (b"dgels", &[trans, m, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_dgels(width, trans, m, n, nrhs, a, lda, b, ldb),
            (b"cgels", &[trans, m, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_cgels(width, trans, m, n, nrhs, a, lda, b, ldb),
            (b"zgels", &[trans, m, n, nrhs, a, lda, b, ldb]) => gpu_solve_private_zgels(width, trans, m, n, nrhs, a, lda, b, ldb),
            (b"sgelsd", &[m, n, nrhs, a, lda, b, ldb, s, rcond, rank]) => gpu_solve_private_sgelsd(width, m, n, nrhs, a, lda, b, ldb, s, rcond, rank),
            (b"dgelsd", &[m, n, nrhs, a, lda, b, ldb, s, rcond, rank]) => gpu_solve_private_dgelsd(width, m, n, nrhs, a, lda, b, ldb, s, rcond, rank),
            (b"cgelsd", &[m, n, nrhs, a, lda, b, ldb, s, rcond, rank]) => gpu_solve_private_cgelsd(width, m, n, nrhs, a, lda, b, ldb, s, rcond, rank),
            (b"zgelsd", &[m, n, nrhs, a, lda, b, ldb, s, rcond, rank]) => gpu_solve_private_zgelsd(width, m, n, nrhs, a, lda, b, ldb, s, rcond, rank),
            (b"sgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]) => gpu_solve_private_sgemm(width, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc),
            (b"dgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]) => gpu_solve_private_dgemm(width, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc),
            (b"cgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]) => gpu_solve_private_cgemm(width, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc),
            (b"zgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]) => gpu_solve_private_zgemm(width, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc),
            (b"ssyrk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_ssyrk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"dsyrk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_dsyrk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"csyrk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_csyrk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"zsyrk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_zsyrk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"cherk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_cherk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"zherk", &[uplo, trans, n, k, alpha, a, lda, beta, c, ldc]) => gpu_solve_private_zherk(width, uplo, trans, n, k, alpha, a, lda, beta, c, ldc),
            (b"strsm", &[side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb]) => gpu_solve_private_strsm(width, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb),
            (b"dtrsm", &[side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb]) => gpu_solve_private_dtrsm(width, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb),
            (b"ctrsm", &[side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb]) => gpu_solve_private_ctrsm(width, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb),
            (b"ztrsm", &[side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb]) => gpu_solve_private_ztrsm(width, side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb),
            _ => call("run", || Err(ErrorKind::Unsupported.because("the libraries are of different releases. Install gpu_solve again."))),
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssystem(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssystem", || unsafe { run(linalg::system(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ssystem(4, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ssystem(8, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_64_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsystem(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsystem", || unsafe { run(linalg::system(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dsystem(4, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dsystem(8, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_64_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_csystem(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("csystem", || unsafe { run(linalg::system(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_csystem(4, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_csystem(8, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_64_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zsystem(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zsystem", || unsafe { run(linalg::system(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zsystem(4, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zsystem(8, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_64_(n, nrhs, a, lda, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssystem_batch(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssystem_batch", || unsafe { run(linalg::system_batch(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawStack::new(a as usize, integer(lda, width), integer(stride_a, width))), Argument::new(6, "b", RawStack::new(b as usize, integer(ldb, width), integer(stride_b, width))), Argument::new(9, "count", integer(count, width)), Argument::new(10, "infos", RawVector::new(infos as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_batch_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ssystem_batch(4, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM_BATCH(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_batch_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_batch_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ssystem_batch(8, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM_BATCH_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_batch_64_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsystem_batch(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsystem_batch", || unsafe { run(linalg::system_batch(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawStack::new(a as usize, integer(lda, width), integer(stride_a, width))), Argument::new(6, "b", RawStack::new(b as usize, integer(ldb, width), integer(stride_b, width))), Argument::new(9, "count", integer(count, width)), Argument::new(10, "infos", RawVector::new(infos as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_batch_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dsystem_batch(4, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM_BATCH(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_batch_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_batch_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dsystem_batch(8, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM_BATCH_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_batch_64_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_csystem_batch(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("csystem_batch", || unsafe { run(linalg::system_batch(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawStack::new(a as usize, integer(lda, width), integer(stride_a, width))), Argument::new(6, "b", RawStack::new(b as usize, integer(ldb, width), integer(stride_b, width))), Argument::new(9, "count", integer(count, width)), Argument::new(10, "infos", RawVector::new(infos as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_batch_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_csystem_batch(4, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM_BATCH(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_batch_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_batch_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_csystem_batch(8, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM_BATCH_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_batch_64_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zsystem_batch(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zsystem_batch", || unsafe { run(linalg::system_batch(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawStack::new(a as usize, integer(lda, width), integer(stride_a, width))), Argument::new(6, "b", RawStack::new(b as usize, integer(ldb, width), integer(stride_b, width))), Argument::new(9, "count", integer(count, width)), Argument::new(10, "infos", RawVector::new(infos as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_batch_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zsystem_batch(4, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM_BATCH(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_batch_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_batch_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zsystem_batch(8, n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM_BATCH_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, stride_a: Reference, b: Reference, ldb: Reference, stride_b: Reference, count: Reference, infos: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_batch_64_(n, nrhs, a, lda, stride_a, b, ldb, stride_b, count, infos, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgesv", || unsafe { run(linalg::gesv(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgesv_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgesv(4, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGESV(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgesv_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgesv_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgesv(8, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGESV_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgesv_64_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgesv", || unsafe { run(linalg::gesv(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgesv_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgesv(4, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGESV(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgesv_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgesv_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgesv(8, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGESV_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgesv_64_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgesv", || unsafe { run(linalg::gesv(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgesv_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgesv(4, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGESV(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgesv_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgesv_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgesv(8, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGESV_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgesv_64_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgesv", || unsafe { run(linalg::gesv(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgesv_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgesv(4, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGESV(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgesv_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgesv_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgesv(8, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGESV_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgesv_64_(n, nrhs, a, lda, ipiv, b, ldb, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgetrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgetrf", || unsafe { run(linalg::getrf(Element::S, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetrf_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgetrf(4, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRF(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetrf_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgetrf(8, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetrf_64_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgetrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgetrf", || unsafe { run(linalg::getrf(Element::D, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetrf_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgetrf(4, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRF(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetrf_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgetrf(8, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetrf_64_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgetrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgetrf", || unsafe { run(linalg::getrf(Element::C, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetrf_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgetrf(4, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRF(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetrf_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgetrf(8, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetrf_64_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgetrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgetrf", || unsafe { run(linalg::getrf(Element::Z, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetrf_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgetrf(4, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRF(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetrf_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgetrf(8, m, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetrf_64_(m, n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgetrs(width: usize, trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgetrs", || unsafe { run(linalg::getrs(Element::S, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetrs_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgetrs(4, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRS(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetrs_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetrs_64_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgetrs(8, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRS_64(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetrs_64_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgetrs(width: usize, trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgetrs", || unsafe { run(linalg::getrs(Element::D, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetrs_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgetrs(4, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRS(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetrs_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetrs_64_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgetrs(8, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRS_64(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetrs_64_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgetrs(width: usize, trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgetrs", || unsafe { run(linalg::getrs(Element::C, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetrs_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgetrs(4, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRS(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetrs_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetrs_64_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgetrs(8, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRS_64(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetrs_64_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgetrs(width: usize, trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgetrs", || unsafe { run(linalg::getrs(Element::Z, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetrs_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgetrs(4, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRS(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetrs_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetrs_64_(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgetrs(8, trans, n, nrhs, a, lda, ipiv, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRS_64(trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetrs_64_(trans, n, nrhs, a, lda, ipiv, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_skeep_factors(width: usize, n: Reference, a: Reference, lda: Reference, factors: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("skeep_factors", || unsafe { super::factors::keep_factors(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "factors", Output::new(factors, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_skeep_factors_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_skeep_factors(4, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SKEEP_FACTORS(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_skeep_factors_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_skeep_factors_64_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_skeep_factors(8, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SKEEP_FACTORS_64(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_skeep_factors_64_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dkeep_factors(width: usize, n: Reference, a: Reference, lda: Reference, factors: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dkeep_factors", || unsafe { super::factors::keep_factors(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "factors", Output::new(factors, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dkeep_factors_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dkeep_factors(4, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DKEEP_FACTORS(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dkeep_factors_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dkeep_factors_64_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dkeep_factors(8, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DKEEP_FACTORS_64(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dkeep_factors_64_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ckeep_factors(width: usize, n: Reference, a: Reference, lda: Reference, factors: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ckeep_factors", || unsafe { super::factors::keep_factors(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "factors", Output::new(factors, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ckeep_factors_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ckeep_factors(4, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CKEEP_FACTORS(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ckeep_factors_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ckeep_factors_64_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ckeep_factors(8, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CKEEP_FACTORS_64(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ckeep_factors_64_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zkeep_factors(width: usize, n: Reference, a: Reference, lda: Reference, factors: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zkeep_factors", || unsafe { super::factors::keep_factors(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "factors", Output::new(factors, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zkeep_factors_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zkeep_factors(4, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZKEEP_FACTORS(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zkeep_factors_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zkeep_factors_64_(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zkeep_factors(8, n, a, lda, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZKEEP_FACTORS_64(n: Reference, a: Reference, lda: Reference, factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zkeep_factors_64_(n, a, lda, factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_suse_factors(width: usize, factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("suse_factors", || unsafe { super::factors::use_factors(Element::S, Argument::new(1, "factors", integer(factors, width)), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "b", RawMatrix::new(b as usize, integer(ldb, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_suse_factors_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_suse_factors(4, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SUSE_FACTORS(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_suse_factors_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_suse_factors_64_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_suse_factors(8, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SUSE_FACTORS_64(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_suse_factors_64_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_duse_factors(width: usize, factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("duse_factors", || unsafe { super::factors::use_factors(Element::D, Argument::new(1, "factors", integer(factors, width)), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "b", RawMatrix::new(b as usize, integer(ldb, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_duse_factors_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_duse_factors(4, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DUSE_FACTORS(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_duse_factors_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_duse_factors_64_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_duse_factors(8, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DUSE_FACTORS_64(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_duse_factors_64_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cuse_factors(width: usize, factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cuse_factors", || unsafe { super::factors::use_factors(Element::C, Argument::new(1, "factors", integer(factors, width)), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "b", RawMatrix::new(b as usize, integer(ldb, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cuse_factors_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cuse_factors(4, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CUSE_FACTORS(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cuse_factors_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cuse_factors_64_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cuse_factors(8, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CUSE_FACTORS_64(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cuse_factors_64_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zuse_factors(width: usize, factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zuse_factors", || unsafe { super::factors::use_factors(Element::Z, Argument::new(1, "factors", integer(factors, width)), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "b", RawMatrix::new(b as usize, integer(ldb, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zuse_factors_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zuse_factors(4, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZUSE_FACTORS(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zuse_factors_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zuse_factors_64_(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zuse_factors(8, factors, trans, nrhs, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZUSE_FACTORS_64(factors: Reference, trans: Reference, nrhs: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zuse_factors_64_(factors, trans, nrhs, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_free_factors(width: usize, factors: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call_to_free("free_factors", || unsafe { super::factors::free_factors(integer(factors, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_free_factors_(factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_free_factors(4, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_FREE_FACTORS(factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_free_factors_(factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_free_factors_64_(factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_free_factors(8, factors)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_FREE_FACTORS_64(factors: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_free_factors_64_(factors, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsgesv", || unsafe { super::lapack::refining_gesv(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "x", RawMatrix::new(x as usize, integer(ldx, width))), Argument::new(10, "iter", Output::new(iter, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zcgesv(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zcgesv", || unsafe { super::lapack::refining_gesv(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, width)), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "x", RawMatrix::new(x as usize, integer(ldx, width))), Argument::new(10, "iter", Output::new(iter, width))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssystem_rcond(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssystem_rcond", || unsafe { run(linalg::system_rcond(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_rcond_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ssystem_rcond(4, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM_RCOND(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_rcond_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssystem_rcond_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ssystem_rcond(8, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYSTEM_RCOND_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssystem_rcond_64_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsystem_rcond(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsystem_rcond", || unsafe { run(linalg::system_rcond(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_rcond_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dsystem_rcond(4, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM_RCOND(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_rcond_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsystem_rcond_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dsystem_rcond(8, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYSTEM_RCOND_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsystem_rcond_64_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_csystem_rcond(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("csystem_rcond", || unsafe { run(linalg::system_rcond(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_rcond_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_csystem_rcond(4, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM_RCOND(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_rcond_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_csystem_rcond_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_csystem_rcond(8, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CSYSTEM_RCOND_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_csystem_rcond_64_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zsystem_rcond(width: usize, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zsystem_rcond", || unsafe { run(linalg::system_rcond(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "nrhs", integer(nrhs, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_rcond_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zsystem_rcond(4, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM_RCOND(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_rcond_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zsystem_rcond_64_(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zsystem_rcond(8, n, nrhs, a, lda, b, ldb, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZSYSTEM_RCOND_64(n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, rcond: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zsystem_rcond_64_(n, nrhs, a, lda, b, ldb, rcond, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgetri(width: usize, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgetri", || unsafe { run(linalg::getri(Element::S, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetri_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgetri(4, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRI(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetri_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgetri_64_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgetri(8, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGETRI_64(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgetri_64_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgetri(width: usize, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgetri", || unsafe { run(linalg::getri(Element::D, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetri_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgetri(4, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRI(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetri_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgetri_64_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgetri(8, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGETRI_64(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgetri_64_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgetri(width: usize, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgetri", || unsafe { run(linalg::getri(Element::C, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetri_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgetri(4, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRI(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetri_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgetri_64_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgetri(8, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGETRI_64(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgetri_64_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgetri(width: usize, n: Reference, a: Reference, lda: Reference, ipiv: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgetri", || unsafe { run(linalg::getri(Element::Z, Argument::new(1, "n", integer(n, width)), Argument::new(2, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetri_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgetri(4, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRI(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetri_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgetri_64_(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgetri(8, n, a, lda, ipiv)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGETRI_64(n: Reference, a: Reference, lda: Reference, ipiv: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgetri_64_(n, a, lda, ipiv, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_slange(width: usize, norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("slange", || unsafe { run(linalg::lange(Element::S, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_slange_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_slange(4, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SLANGE(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_slange_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_slange_64_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_slange(8, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SLANGE_64(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_slange_64_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dlange(width: usize, norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dlange", || unsafe { run(linalg::lange(Element::D, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dlange_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dlange(4, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DLANGE(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dlange_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dlange_64_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dlange(8, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DLANGE_64(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dlange_64_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_clange(width: usize, norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("clange", || unsafe { run(linalg::lange(Element::C, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_clange_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_clange(4, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CLANGE(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_clange_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_clange_64_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_clange(8, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CLANGE_64(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_clange_64_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zlange(width: usize, norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zlange", || unsafe { run(linalg::lange(Element::Z, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zlange_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zlange(4, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZLANGE(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zlange_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zlange_64_(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zlange(8, norm, m, n, a, lda, value)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZLANGE_64(norm: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, value: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zlange_64_(norm, m, n, a, lda, value, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgecon(width: usize, norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgecon", || unsafe { run(linalg::gecon(Element::S, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "anorm", anorm.cast::<f32>().read_unaligned().widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgecon_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgecon(4, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGECON(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgecon_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgecon_64_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgecon(8, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGECON_64(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgecon_64_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgecon(width: usize, norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgecon", || unsafe { run(linalg::gecon(Element::D, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "anorm", anorm.cast::<f64>().read_unaligned().widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgecon_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgecon(4, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGECON(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgecon_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgecon_64_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgecon(8, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGECON_64(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgecon_64_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgecon(width: usize, norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgecon", || unsafe { run(linalg::gecon(Element::C, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "anorm", anorm.cast::<f32>().read_unaligned().widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgecon_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgecon(4, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGECON(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgecon_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgecon_64_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgecon(8, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGECON_64(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgecon_64_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgecon(width: usize, norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgecon", || unsafe { run(linalg::gecon(Element::Z, Argument::new(1, "norm", norm.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "anorm", anorm.cast::<f64>().read_unaligned().widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgecon_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgecon(4, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGECON(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgecon_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgecon_64_(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    let (norm, _) = character(norm, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgecon(8, norm, n, a, lda, anorm, rcond)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGECON_64(norm: Reference, n: Reference, a: Reference, lda: Reference, anorm: Reference, rcond: Reference, info: Reference, _norm_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgecon_64_(norm, n, a, lda, anorm, rcond, info, _norm_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_spotrf(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("spotrf", || unsafe { run(linalg::potrf(Element::S, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotrf_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_spotrf(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRF(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotrf_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotrf_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_spotrf(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRF_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotrf_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dpotrf(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dpotrf", || unsafe { run(linalg::potrf(Element::D, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotrf_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dpotrf(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRF(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotrf_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotrf_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dpotrf(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRF_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotrf_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cpotrf(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cpotrf", || unsafe { run(linalg::potrf(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotrf_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cpotrf(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRF(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotrf_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotrf_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cpotrf(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRF_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotrf_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zpotrf(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zpotrf", || unsafe { run(linalg::potrf(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotrf_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zpotrf(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRF(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotrf_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotrf_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zpotrf(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRF_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotrf_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_spotrs(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("spotrs", || unsafe { run(linalg::potrs(Element::S, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotrs_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_spotrs(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRS(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotrs_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotrs_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_spotrs(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRS_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotrs_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dpotrs(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dpotrs", || unsafe { run(linalg::potrs(Element::D, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotrs_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dpotrs(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRS(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotrs_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotrs_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dpotrs(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRS_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotrs_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cpotrs(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cpotrs", || unsafe { run(linalg::potrs(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotrs_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cpotrs(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRS(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotrs_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotrs_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cpotrs(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRS_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotrs_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zpotrs(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zpotrs", || unsafe { run(linalg::potrs(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotrs_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zpotrs(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRS(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotrs_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotrs_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zpotrs(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRS_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotrs_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sposv(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sposv", || unsafe { run(linalg::posv(Element::S, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sposv_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sposv(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOSV(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sposv_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sposv_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sposv(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOSV_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sposv_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dposv(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dposv", || unsafe { run(linalg::posv(Element::D, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dposv_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dposv(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOSV(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dposv_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dposv_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dposv(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOSV_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dposv_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cposv(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cposv", || unsafe { run(linalg::posv(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cposv_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cposv(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOSV(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cposv_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cposv_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cposv(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOSV_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cposv_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zposv(width: usize, uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zposv", || unsafe { run(linalg::posv(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zposv_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zposv(4, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOSV(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zposv_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zposv_64_(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zposv(8, uplo, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOSV_64(uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zposv_64_(uplo, n, nrhs, a, lda, b, ldb, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_spotri(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("spotri", || unsafe { run(linalg::potri(Element::S, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotri_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_spotri(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRI(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotri_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_spotri_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_spotri(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SPOTRI_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_spotri_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dpotri(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dpotri", || unsafe { run(linalg::potri(Element::D, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotri_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dpotri(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRI(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotri_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dpotri_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dpotri(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DPOTRI_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dpotri_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cpotri(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cpotri", || unsafe { run(linalg::potri(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotri_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cpotri(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRI(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotri_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cpotri_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cpotri(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CPOTRI_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cpotri_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zpotri(width: usize, uplo: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zpotri", || unsafe { run(linalg::potri(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotri_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zpotri(4, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRI(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotri_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zpotri_64_(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zpotri(8, uplo, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZPOTRI_64(uplo: Reference, n: Reference, a: Reference, lda: Reference, info: Reference, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zpotri_64_(uplo, n, a, lda, info, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgesvd(width: usize, jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgesvd", || unsafe { run(linalg::gesvd(Element::S, Argument::new(1, "jobu", jobu.cast::<u8>().read()), Argument::new(2, "jobvt", jobvt.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(8, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(10, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgesvd_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgesvd(4, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGESVD(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgesvd_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgesvd_64_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgesvd(8, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGESVD_64(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgesvd_64_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgesvd(width: usize, jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgesvd", || unsafe { run(linalg::gesvd(Element::D, Argument::new(1, "jobu", jobu.cast::<u8>().read()), Argument::new(2, "jobvt", jobvt.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(8, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(10, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgesvd_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgesvd(4, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGESVD(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgesvd_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgesvd_64_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgesvd(8, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGESVD_64(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgesvd_64_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgesvd(width: usize, jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgesvd", || unsafe { run(linalg::gesvd(Element::C, Argument::new(1, "jobu", jobu.cast::<u8>().read()), Argument::new(2, "jobvt", jobvt.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(8, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(10, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgesvd_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgesvd(4, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGESVD(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgesvd_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgesvd_64_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgesvd(8, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGESVD_64(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgesvd_64_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgesvd(width: usize, jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgesvd", || unsafe { run(linalg::gesvd(Element::Z, Argument::new(1, "jobu", jobu.cast::<u8>().read()), Argument::new(2, "jobvt", jobvt.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(8, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(10, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgesvd_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgesvd(4, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGESVD(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgesvd_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgesvd_64_(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    let (jobu, _) = character(jobu, 1);
    let (jobvt, _) = character(jobvt, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgesvd(8, jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGESVD_64(jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference, info: Reference, _jobu_length: usize, _jobvt_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgesvd_64_(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, info, _jobu_length, _jobvt_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgesdd(width: usize, jobz: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgesdd", || unsafe { run(linalg::gesdd(Element::S, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(7, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(9, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgesdd(width: usize, jobz: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgesdd", || unsafe { run(linalg::gesdd(Element::D, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(7, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(9, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgesdd(width: usize, jobz: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgesdd", || unsafe { run(linalg::gesdd(Element::C, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(7, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(9, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgesdd(width: usize, jobz: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgesdd", || unsafe { run(linalg::gesdd(Element::Z, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(7, "u", RawMatrix::new(u as usize, integer(ldu, width))), Argument::new(9, "vt", RawMatrix::new(vt as usize, integer(ldvt, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssyev(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssyev", || unsafe { run(linalg::syev(Element::S, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssyev_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ssyev(4, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYEV(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssyev_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssyev_64_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ssyev(8, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYEV_64(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssyev_64_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsyev(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsyev", || unsafe { run(linalg::syev(Element::D, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsyev_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dsyev(4, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYEV(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsyev_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsyev_64_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dsyev(8, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYEV_64(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsyev_64_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cheev(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cheev", || unsafe { run(linalg::heev(Element::C, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cheev_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cheev(4, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CHEEV(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cheev_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cheev_64_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cheev(8, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CHEEV_64(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cheev_64_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zheev(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zheev", || unsafe { run(linalg::heev(Element::Z, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zheev_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zheev(4, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZHEEV(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zheev_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zheev_64_(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zheev(8, jobz, uplo, n, a, lda, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZHEEV_64(jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zheev_64_(jobz, uplo, n, a, lda, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssyevd(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssyevd", || unsafe { run(linalg::syevd(Element::S, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsyevd(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsyevd", || unsafe { run(linalg::syevd(Element::D, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cheevd(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cheevd", || unsafe { run(linalg::syevd(Element::C, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zheevd(width: usize, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zheevd", || unsafe { run(linalg::syevd(Element::Z, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssyevr(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, isuppz: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssyevr", || unsafe { run(linalg::syevr(Element::S, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "isuppz", RawVector::new(isuppz as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsyevr(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, isuppz: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsyevr", || unsafe { run(linalg::syevr(Element::D, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "isuppz", RawVector::new(isuppz as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cheevr(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, isuppz: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cheevr", || unsafe { run(linalg::syevr(Element::C, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "isuppz", RawVector::new(isuppz as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zheevr(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, isuppz: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zheevr", || unsafe { run(linalg::syevr(Element::Z, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "isuppz", RawVector::new(isuppz as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssyevx(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssyevx", || unsafe { run(linalg::syevx(Element::S, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsyevx(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsyevx", || unsafe { run(linalg::syevx(Element::D, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cheevx(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cheevx", || unsafe { run(linalg::syevx(Element::C, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zheevx(width: usize, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zheevx", || unsafe { run(linalg::syevx(Element::Z, Argument::new(1, "jobz", jobz.cast::<u8>().read()), Argument::new(2, "range", range.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(8, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(9, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(10, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(11, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(12, "m", RawVector::new(m as usize, width)), Argument::new(13, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(14, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(16, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssygv(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssygv", || unsafe { run(linalg::sygv(Element::S, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssygv_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_ssygv(4, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYGV(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssygv_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_ssygv_64_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_ssygv(8, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SSYGV_64(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_ssygv_64_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsygv(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsygv", || unsafe { run(linalg::sygv(Element::D, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsygv_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dsygv(4, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYGV(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsygv_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dsygv_64_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dsygv(8, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DSYGV_64(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dsygv_64_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_chegv(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("chegv", || unsafe { run(linalg::sygv(Element::C, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_chegv_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_chegv(4, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CHEGV(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_chegv_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_chegv_64_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_chegv(8, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CHEGV_64(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_chegv_64_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zhegv(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zhegv", || unsafe { run(linalg::sygv(Element::Z, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zhegv_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zhegv(4, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZHEGV(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zhegv_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zhegv_64_(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    let (jobz, _) = character(jobz, 1);
    let (uplo, _) = character(uplo, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zhegv(8, itype, jobz, uplo, n, a, lda, b, ldb, w)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZHEGV_64(itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference, info: Reference, _jobz_length: usize, _uplo_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zhegv_64_(itype, jobz, uplo, n, a, lda, b, ldb, w, info, _jobz_length, _uplo_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssygvd(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssygvd", || unsafe { run(linalg::sygvd(Element::S, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsygvd(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsygvd", || unsafe { run(linalg::sygvd(Element::D, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_chegvd(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("chegvd", || unsafe { run(linalg::sygvd(Element::C, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zhegvd(width: usize, itype: Reference, jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, w: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zhegvd", || unsafe { run(linalg::sygvd(Element::Z, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "uplo", uplo.cast::<u8>().read()), Argument::new(4, "n", integer(n, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssygvx(width: usize, itype: Reference, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssygvx", || unsafe { run(linalg::sygvx(Element::S, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "range", range.cast::<u8>().read()), Argument::new(4, "uplo", uplo.cast::<u8>().read()), Argument::new(5, "n", integer(n, width)), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(10, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(11, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(12, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(13, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(14, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(15, "m", RawVector::new(m as usize, width)), Argument::new(16, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(17, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(19, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsygvx(width: usize, itype: Reference, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsygvx", || unsafe { run(linalg::sygvx(Element::D, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "range", range.cast::<u8>().read()), Argument::new(4, "uplo", uplo.cast::<u8>().read()), Argument::new(5, "n", integer(n, width)), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(10, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(11, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(12, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(13, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(14, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(15, "m", RawVector::new(m as usize, width)), Argument::new(16, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(17, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(19, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_chegvx(width: usize, itype: Reference, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("chegvx", || unsafe { run(linalg::sygvx(Element::C, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "range", range.cast::<u8>().read()), Argument::new(4, "uplo", uplo.cast::<u8>().read()), Argument::new(5, "n", integer(n, width)), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(10, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f32>().read_unaligned().widen().re }), Argument::new(11, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f32>().read_unaligned().widen().re }), Argument::new(12, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(13, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(14, "abstol", abstol.cast::<f32>().read_unaligned().widen().re), Argument::new(15, "m", RawVector::new(m as usize, width)), Argument::new(16, "w", RawVector::new(w as usize, size_of::<f32>())), Argument::new(17, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(19, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zhegvx(width: usize, itype: Reference, jobz: Reference, range: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, vl: Reference, vu: Reference, il: Reference, iu: Reference, abstol: Reference, m: Reference, w: Reference, z: Reference, ldz: Reference, ifail: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zhegvx", || unsafe { run(linalg::sygvx(Element::Z, Argument::new(1, "itype", integer(itype, width)), Argument::new(2, "jobz", jobz.cast::<u8>().read()), Argument::new(3, "range", range.cast::<u8>().read()), Argument::new(4, "uplo", uplo.cast::<u8>().read()), Argument::new(5, "n", integer(n, width)), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(10, "vl", if vl.is_null() { 0.0 } else { vl.cast::<f64>().read_unaligned().widen().re }), Argument::new(11, "vu", if vu.is_null() { 0.0 } else { vu.cast::<f64>().read_unaligned().widen().re }), Argument::new(12, "il", if il.is_null() { 0 } else { integer(il, width) }), Argument::new(13, "iu", if iu.is_null() { 0 } else { integer(iu, width) }), Argument::new(14, "abstol", abstol.cast::<f64>().read_unaligned().widen().re), Argument::new(15, "m", RawVector::new(m as usize, width)), Argument::new(16, "w", RawVector::new(w as usize, size_of::<f64>())), Argument::new(17, "z", RawMatrix::new(z as usize, integer(ldz, width))), Argument::new(19, "ifail", RawVector::new(ifail as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cfft2(width: usize, sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cfft2", || unsafe { run(linalg::fft2(Element::C, Argument::new(1, "sign", integer(sign, width)), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cfft2_(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cfft2(4, sign, m, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CFFT2(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cfft2_(sign, m, n, a, lda, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cfft2_64_(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cfft2(8, sign, m, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CFFT2_64(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cfft2_64_(sign, m, n, a, lda, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zfft2(width: usize, sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zfft2", || unsafe { run(linalg::fft2(Element::Z, Argument::new(1, "sign", integer(sign, width)), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zfft2_(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zfft2(4, sign, m, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZFFT2(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zfft2_(sign, m, n, a, lda, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zfft2_64_(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zfft2(8, sign, m, n, a, lda)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZFFT2_64(sign: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zfft2_64_(sign, m, n, a, lda, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgeqrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgeqrf", || unsafe { run(linalg::geqrf(Element::S, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgeqrf_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgeqrf(4, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGEQRF(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgeqrf_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgeqrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgeqrf(8, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGEQRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgeqrf_64_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgeqrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgeqrf", || unsafe { run(linalg::geqrf(Element::D, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgeqrf_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgeqrf(4, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGEQRF(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgeqrf_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgeqrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgeqrf(8, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGEQRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgeqrf_64_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgeqrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgeqrf", || unsafe { run(linalg::geqrf(Element::C, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<Complex32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgeqrf_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgeqrf(4, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGEQRF(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgeqrf_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgeqrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgeqrf(8, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGEQRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgeqrf_64_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgeqrf(width: usize, m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgeqrf", || unsafe { run(linalg::geqrf(Element::Z, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<Complex64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgeqrf_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgeqrf(4, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGEQRF(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgeqrf_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgeqrf_64_(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgeqrf(8, m, n, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGEQRF_64(m: Reference, n: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgeqrf_64_(m, n, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sorgqr(width: usize, m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sorgqr", || unsafe { run(linalg::orgqr(Element::S, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "k", integer(k, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<f32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sorgqr_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sorgqr(4, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SORGQR(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sorgqr_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sorgqr_64_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sorgqr(8, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SORGQR_64(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_sorgqr_64_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dorgqr(width: usize, m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dorgqr", || unsafe { run(linalg::orgqr(Element::D, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "k", integer(k, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<f64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dorgqr_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dorgqr(4, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DORGQR(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dorgqr_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dorgqr_64_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dorgqr(8, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DORGQR_64(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_dorgqr_64_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cungqr(width: usize, m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cungqr", || unsafe { run(linalg::orgqr(Element::C, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "k", integer(k, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<Complex32>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cungqr_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cungqr(4, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CUNGQR(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cungqr_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cungqr_64_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cungqr(8, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CUNGQR_64(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_cungqr_64_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zungqr(width: usize, m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zungqr", || unsafe { run(linalg::orgqr(Element::Z, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "k", integer(k, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<Complex64>())))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zungqr_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zungqr(4, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZUNGQR(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zungqr_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zungqr_64_(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zungqr(8, m, n, k, a, lda, tau)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZUNGQR_64(m: Reference, n: Reference, k: Reference, a: Reference, lda: Reference, tau: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_zungqr_64_(m, n, k, a, lda, tau, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgels(width: usize, trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgels", || unsafe { run(linalg::gels(Element::S, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "nrhs", integer(nrhs, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgels_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgels(4, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGELS(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgels_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgels_64_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgels(8, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGELS_64(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgels_64_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgels(width: usize, trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgels", || unsafe { run(linalg::gels(Element::D, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "nrhs", integer(nrhs, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgels_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgels(4, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGELS(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgels_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgels_64_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgels(8, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGELS_64(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgels_64_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgels(width: usize, trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgels", || unsafe { run(linalg::gels(Element::C, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "nrhs", integer(nrhs, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgels_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgels(4, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGELS(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgels_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgels_64_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgels(8, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGELS_64(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgels_64_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgels(width: usize, trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgels", || unsafe { run(linalg::gels(Element::Z, Argument::new(1, "trans", trans.cast::<u8>().read()), Argument::new(2, "m", integer(m, width)), Argument::new(3, "n", integer(n, width)), Argument::new(4, "nrhs", integer(nrhs, width)), Argument::new(5, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(7, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgels_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgels(4, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGELS(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgels_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgels_64_(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    let (trans, _) = character(trans, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgels(8, trans, m, n, nrhs, a, lda, b, ldb)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGELS_64(trans: Reference, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, info: Reference, _trans_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgels_64_(trans, m, n, nrhs, a, lda, b, ldb, info, _trans_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgelsd(width: usize, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, s: Reference, rcond: Reference, rank: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgelsd", || unsafe { run(linalg::gelsd(Element::S, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(9, "rcond", rcond.cast::<f32>().read_unaligned().widen().re), Argument::new(10, "rank", RawVector::new(rank as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgelsd(width: usize, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, s: Reference, rcond: Reference, rank: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgelsd", || unsafe { run(linalg::gelsd(Element::D, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(9, "rcond", rcond.cast::<f64>().read_unaligned().widen().re), Argument::new(10, "rank", RawVector::new(rank as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgelsd(width: usize, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, s: Reference, rcond: Reference, rank: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgelsd", || unsafe { run(linalg::gelsd(Element::C, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(9, "rcond", rcond.cast::<f32>().read_unaligned().widen().re), Argument::new(10, "rank", RawVector::new(rank as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgelsd(width: usize, m: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, s: Reference, rcond: Reference, rank: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgelsd", || unsafe { run(linalg::gelsd(Element::Z, Argument::new(1, "m", integer(m, width)), Argument::new(2, "n", integer(n, width)), Argument::new(3, "nrhs", integer(nrhs, width)), Argument::new(4, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(6, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(8, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(9, "rcond", rcond.cast::<f64>().read_unaligned().widen().re), Argument::new(10, "rank", RawVector::new(rank as usize, width)))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_sgemm(width: usize, transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("sgemm", || unsafe { run(linalg::gemm(Element::S, Argument::new(1, "transa", transa.cast::<u8>().read()), Argument::new(2, "transb", transb.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "k", integer(k, width)), Argument::new(6, "alpha", scalar(alpha.cast::<f32>())), Argument::new(7, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(9, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(11, "beta", scalar(beta.cast::<f32>())), Argument::new(12, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgemm_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_sgemm(4, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGEMM(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgemm_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_sgemm_64_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_sgemm(8, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SGEMM_64(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_sgemm_64_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dgemm(width: usize, transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dgemm", || unsafe { run(linalg::gemm(Element::D, Argument::new(1, "transa", transa.cast::<u8>().read()), Argument::new(2, "transb", transb.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "k", integer(k, width)), Argument::new(6, "alpha", scalar(alpha.cast::<f64>())), Argument::new(7, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(9, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(11, "beta", scalar(beta.cast::<f64>())), Argument::new(12, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgemm_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_dgemm(4, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGEMM(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgemm_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_dgemm_64_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_dgemm(8, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DGEMM_64(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_dgemm_64_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cgemm(width: usize, transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cgemm", || unsafe { run(linalg::gemm(Element::C, Argument::new(1, "transa", transa.cast::<u8>().read()), Argument::new(2, "transb", transb.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "k", integer(k, width)), Argument::new(6, "alpha", scalar(alpha.cast::<Complex32>())), Argument::new(7, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(9, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(11, "beta", scalar(beta.cast::<Complex32>())), Argument::new(12, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgemm_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_cgemm(4, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGEMM(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgemm_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_cgemm_64_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_cgemm(8, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_CGEMM_64(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_cgemm_64_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zgemm(width: usize, transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zgemm", || unsafe { run(linalg::gemm(Element::Z, Argument::new(1, "transa", transa.cast::<u8>().read()), Argument::new(2, "transb", transb.cast::<u8>().read()), Argument::new(3, "m", integer(m, width)), Argument::new(4, "n", integer(n, width)), Argument::new(5, "k", integer(k, width)), Argument::new(6, "alpha", scalar(alpha.cast::<Complex64>())), Argument::new(7, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(9, "b", RawMatrix::new(b as usize, integer(ldb, width))), Argument::new(11, "beta", scalar(beta.cast::<Complex64>())), Argument::new(12, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgemm_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_zgemm(4, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGEMM(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgemm_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_zgemm_64_(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    let (transa, _) = character(transa, 1);
    let (transb, _) = character(transb, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_zgemm(8, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ZGEMM_64(transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference, info: Reference, _transa_length: usize, _transb_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_zgemm_64_(transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, info, _transa_length, _transb_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ssyrk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ssyrk", || unsafe { run(linalg::syrk(Element::S, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", scalar(alpha.cast::<f32>())), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", scalar(beta.cast::<f32>())), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dsyrk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dsyrk", || unsafe { run(linalg::syrk(Element::D, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", scalar(alpha.cast::<f64>())), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", scalar(beta.cast::<f64>())), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_csyrk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("csyrk", || unsafe { run(linalg::syrk(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", scalar(alpha.cast::<Complex32>())), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", scalar(beta.cast::<Complex32>())), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zsyrk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zsyrk", || unsafe { run(linalg::syrk(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", scalar(alpha.cast::<Complex64>())), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", scalar(beta.cast::<Complex64>())), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_cherk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("cherk", || unsafe { run(linalg::herk(Element::C, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", alpha.cast::<f32>().read_unaligned().widen().re), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", beta.cast::<f32>().read_unaligned().widen().re), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_zherk(width: usize, uplo: Reference, trans: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, beta: Reference, c: Reference, ldc: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("zherk", || unsafe { run(linalg::herk(Element::Z, Argument::new(1, "uplo", uplo.cast::<u8>().read()), Argument::new(2, "trans", trans.cast::<u8>().read()), Argument::new(3, "n", integer(n, width)), Argument::new(4, "k", integer(k, width)), Argument::new(5, "alpha", alpha.cast::<f64>().read_unaligned().widen().re), Argument::new(6, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(8, "beta", beta.cast::<f64>().read_unaligned().widen().re), Argument::new(9, "c", RawMatrix::new(c as usize, integer(ldc, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_strsm(width: usize, side: Reference, uplo: Reference, transa: Reference, diag: Reference, m: Reference, n: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("strsm", || unsafe { run(linalg::trsm(Element::S, Argument::new(1, "side", side.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "transa", transa.cast::<u8>().read()), Argument::new(4, "diag", diag.cast::<u8>().read()), Argument::new(5, "m", integer(m, width)), Argument::new(6, "n", integer(n, width)), Argument::new(7, "alpha", scalar(alpha.cast::<f32>())), Argument::new(8, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(10, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_dtrsm(width: usize, side: Reference, uplo: Reference, transa: Reference, diag: Reference, m: Reference, n: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("dtrsm", || unsafe { run(linalg::trsm(Element::D, Argument::new(1, "side", side.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "transa", transa.cast::<u8>().read()), Argument::new(4, "diag", diag.cast::<u8>().read()), Argument::new(5, "m", integer(m, width)), Argument::new(6, "n", integer(n, width)), Argument::new(7, "alpha", scalar(alpha.cast::<f64>())), Argument::new(8, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(10, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ctrsm(width: usize, side: Reference, uplo: Reference, transa: Reference, diag: Reference, m: Reference, n: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ctrsm", || unsafe { run(linalg::trsm(Element::C, Argument::new(1, "side", side.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "transa", transa.cast::<u8>().read()), Argument::new(4, "diag", diag.cast::<u8>().read()), Argument::new(5, "m", integer(m, width)), Argument::new(6, "n", integer(n, width)), Argument::new(7, "alpha", scalar(alpha.cast::<Complex32>())), Argument::new(8, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(10, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_ztrsm(width: usize, side: Reference, uplo: Reference, transa: Reference, diag: Reference, m: Reference, n: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("ztrsm", || unsafe { run(linalg::trsm(Element::Z, Argument::new(1, "side", side.cast::<u8>().read()), Argument::new(2, "uplo", uplo.cast::<u8>().read()), Argument::new(3, "transa", transa.cast::<u8>().read()), Argument::new(4, "diag", diag.cast::<u8>().read()), Argument::new(5, "m", integer(m, width)), Argument::new(6, "n", integer(n, width)), Argument::new(7, "alpha", scalar(alpha.cast::<Complex64>())), Argument::new(8, "a", RawMatrix::new(a as usize, integer(lda, width))), Argument::new(10, "b", RawMatrix::new(b as usize, integer(ldb, width))))) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_set_minimal_workspace(_width: usize) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("set_minimal_workspace", || unsafe { super::options::set_minimal_workspace() })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_minimal_workspace_() {
    // SAFETY: there are no arguments.
    unsafe { gpu_solve_private_set_minimal_workspace(4) };
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_MINIMAL_WORKSPACE() {
    // SAFETY: as above.
    unsafe { gpu_solve_set_minimal_workspace_() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_minimal_workspace_64_() {
    // SAFETY: there are no arguments.
    unsafe { gpu_solve_private_set_minimal_workspace(8) };
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_MINIMAL_WORKSPACE_64() {
    // SAFETY: as above.
    unsafe { gpu_solve_set_minimal_workspace_64_() }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_set_option(_width: usize, name: Reference, value: Reference, name_length: usize, value_length: usize) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("set_option", || unsafe { super::options::set_option(Text::padded(name, name_length), Text::padded(value, value_length)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_option_(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    let (name, name_length) = character(name, name_length);
    let (value, value_length) = character(value, value_length);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_set_option(4, name, value, name_length, value_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_OPTION(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_option_(name, value, info, name_length, value_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_option_64_(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    let (name, name_length) = character(name, name_length);
    let (value, value_length) = character(value, value_length);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_set_option(8, name, value, name_length, value_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_OPTION_64(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_option_64_(name, value, info, name_length, value_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_get_option(_width: usize, name: Reference, value: Reference, name_length: usize, value_length: usize) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("get_option", || unsafe { super::options::get_option(Text::padded(name, name_length), TextOutput::padded(value, value_length)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_get_option_(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    let (name, name_length) = character(name, name_length);
    let (value, value_length) = character(value, value_length);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_get_option(4, name, value, name_length, value_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_GET_OPTION(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_get_option_(name, value, info, name_length, value_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_get_option_64_(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    let (name, name_length) = character(name, name_length);
    let (value, value_length) = character(value, value_length);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_get_option(8, name, value, name_length, value_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_GET_OPTION_64(name: Reference, value: Reference, info: Reference, name_length: usize, value_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_get_option_64_(name, value, info, name_length, value_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_device_count(width: usize, count: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("device_count", || unsafe { super::devices::device_count(Output::new(count, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_count_(count: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_device_count(4, count)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_COUNT(count: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_count_(count, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_count_64_(count: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_device_count(8, count)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_COUNT_64(count: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_count_64_(count, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_set_device(width: usize, device: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("set_device", || unsafe { super::devices::set_device(integer(device, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_device_(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_set_device(4, device)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_DEVICE(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_device_(device, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_device_64_(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_set_device(8, device)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_DEVICE_64(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_device_64_(device, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_set_device_by_rank(width: usize, local_rank: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("set_device_by_rank", || unsafe { super::devices::set_device_by_rank(integer(local_rank, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_device_by_rank_(local_rank: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_set_device_by_rank(4, local_rank)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_DEVICE_BY_RANK(local_rank: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_device_by_rank_(local_rank, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_set_device_by_rank_64_(local_rank: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_set_device_by_rank(8, local_rank)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_SET_DEVICE_BY_RANK_64(local_rank: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_set_device_by_rank_64_(local_rank, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_get_device(width: usize, device: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("get_device", || unsafe { super::devices::get_device(Output::new(device, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_get_device_(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_get_device(4, device)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_GET_DEVICE(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_get_device_(device, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_get_device_64_(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_get_device(8, device)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_GET_DEVICE_64(device: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_get_device_64_(device, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_device_name(width: usize, device: Reference, name: Reference, name_length: usize) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("device_name", || unsafe { super::devices::device_name(integer(device, width), TextOutput::padded(name, name_length)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_name_(device: Reference, name: Reference, info: Reference, name_length: usize) {
    let (name, name_length) = character(name, name_length);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_device_name(4, device, name, name_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_NAME(device: Reference, name: Reference, info: Reference, name_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_name_(device, name, info, name_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_name_64_(device: Reference, name: Reference, info: Reference, name_length: usize) {
    let (name, name_length) = character(name, name_length);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_device_name(8, device, name, name_length)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_NAME_64(device: Reference, name: Reference, info: Reference, name_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_name_64_(device, name, info, name_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_device_memory(width: usize, device: Reference, free_mib: Reference, total_mib: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("device_memory", || unsafe { super::devices::device_memory(integer(device, width), Output::new(free_mib, width), Output::new(total_mib, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_memory_(device: Reference, free_mib: Reference, total_mib: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_device_memory(4, device, free_mib, total_mib)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_MEMORY(device: Reference, free_mib: Reference, total_mib: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_memory_(device, free_mib, total_mib, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_device_memory_64_(device: Reference, free_mib: Reference, total_mib: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_device_memory(8, device, free_mib, total_mib)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_DEVICE_MEMORY_64(device: Reference, free_mib: Reference, total_mib: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_device_memory_64_(device, free_mib, total_mib, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_max_unknowns(width: usize, r#type: Reference, nrhs: Reference, n: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("max_unknowns", || unsafe { super::devices::max_unknowns(r#type.cast::<u8>().read(), integer(nrhs, width), Output::new(n, width)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_max_unknowns_(r#type: Reference, nrhs: Reference, n: Reference, info: Reference, _type_length: usize) {
    let (r#type, _) = character(r#type, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_max_unknowns(4, r#type, nrhs, n)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_MAX_UNKNOWNS(r#type: Reference, nrhs: Reference, n: Reference, info: Reference, _type_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_max_unknowns_(r#type, nrhs, n, info, _type_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_max_unknowns_64_(r#type: Reference, nrhs: Reference, n: Reference, info: Reference, _type_length: usize) {
    let (r#type, _) = character(r#type, 1);
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_max_unknowns(8, r#type, nrhs, n)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_MAX_UNKNOWNS_64(r#type: Reference, nrhs: Reference, n: Reference, info: Reference, _type_length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_max_unknowns_64_(r#type, nrhs, n, info, _type_length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_alloc(width: usize, bytes: Reference, kind: Reference, out: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call("alloc", || unsafe { super::memory::alloc(integer(bytes, width).into(), integer(kind, width), Output::new(out, size_of::<usize>())) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_alloc_(bytes: Reference, kind: Reference, out: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_alloc(4, bytes, kind, out)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ALLOC(bytes: Reference, kind: Reference, out: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_alloc_(bytes, kind, out, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_alloc_64_(bytes: Reference, kind: Reference, out: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_alloc(8, bytes, kind, out)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_ALLOC_64(bytes: Reference, kind: Reference, out: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_alloc_64_(bytes, kind, out, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_free(_width: usize, memory: Reference) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call_to_free("free", || unsafe { super::memory::free(super::memory::meant_by(memory)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_free_(memory: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_free(4, memory)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_FREE(memory: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_free_(memory, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_free_64_(memory: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_free(8, memory)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_FREE_64(memory: Reference, info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_free_64_(memory, info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_release(_width: usize) -> c_int {
    // SAFETY: Fortran passes valid references, to arguments of the documented types and sizes.
    call_to_free("release", || unsafe { super::memory::release() })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_release_(info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 4, gpu_solve_private_release(4)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_RELEASE(info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_release_(info) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_release_64_(info: Reference) {
    // SAFETY: as above.
    unsafe { set_info(info, 8, gpu_solve_private_release(8)) }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_RELEASE_64(info: Reference) {
    // SAFETY: as above.
    unsafe { gpu_solve_release_64_(info) }
}

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_version_length() -> usize {
    super::messages::version(CStr::count_bytes)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_version(text: Reference, length: usize) {
    // SAFETY: Fortran passes a CHARACTER and its length.
    let output = unsafe { TextOutput::padded(text, length) };
    let _cut_short = super::messages::version(|text| output.store(1, "text", text.to_bytes()));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_version_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_version(text, length);
        set_info(info, 4, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_VERSION(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_version_(text, info, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_version_64_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_version(text, length);
        set_info(info, 8, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_VERSION_64(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_version_64_(text, info, length) }
}

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_last_error_length() -> usize {
    super::messages::last_error(CStr::count_bytes)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_last_error(text: Reference, length: usize) {
    // SAFETY: Fortran passes a CHARACTER and its length.
    let output = unsafe { TextOutput::padded(text, length) };
    let _cut_short = super::messages::last_error(|text| output.store(1, "text", text.to_bytes()));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_last_error_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_last_error(text, length);
        set_info(info, 4, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_LAST_ERROR(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_last_error_(text, info, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_last_error_64_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_last_error(text, length);
        set_info(info, 8, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_LAST_ERROR_64(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_last_error_64_(text, info, length) }
}

#[unsafe(no_mangle)]
extern "C" fn gpu_solve_private_last_report_length() -> usize {
    super::messages::last_report(CStr::count_bytes)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_private_last_report(text: Reference, length: usize) {
    // SAFETY: Fortran passes a CHARACTER and its length.
    let output = unsafe { TextOutput::padded(text, length) };
    let _cut_short = super::messages::last_report(|text| output.store(1, "text", text.to_bytes()));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_last_report_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_last_report(text, length);
        set_info(info, 4, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_LAST_REPORT(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_last_report_(text, info, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gpu_solve_last_report_64_(text: Reference, info: Reference, length: usize) {
    let (text, length) = character(text, length);
    // SAFETY: as above.
    unsafe {
        gpu_solve_private_last_report(text, length);
        set_info(info, 8, 0);
    }
}

#[cfg(windows)]
#[unsafe(no_mangle)]
unsafe extern "C" fn GPU_SOLVE_LAST_REPORT_64(text: Reference, info: Reference, length: usize) {
    // SAFETY: as above.
    unsafe { gpu_solve_last_report_64_(text, info, length) }
}
