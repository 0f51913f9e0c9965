//! The C entry points. Generated from crates/xtask by `make generate`: do not edit.
//!
//! Some take more than the header declares: whole registers for an `int` or a `char`, and further
//! parameters. C's calling conventions allow that, and it lets `underscore` recognise a call from
//! Fortran.

#![allow(unused_unsafe)]

use std::ffi::{CStr, c_char, c_int, c_void};

use num_complex::{Complex32, Complex64};

use super::arguments::{Output, Text, TextOutput, scalar};
use super::boundary::{call, call_to_free};
use super::run::run;
use super::underscore::{check_factors, check_free, check_integers, check_option};
use crate::linalg;
use crate::matrix::{Arithmetic, Element};
use crate::runtime::{Argument, RawMatrix, RawStack, RawVector};

/// Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a is unspecified.
/// If A is singular, the result is the first zero pivot, and b is untouched. For d and z, X may be
/// refined from single-precision factors, to the same accuracy: see the option refine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ssystem(n: i64, nrhs: i64, a: *mut f32, lda: i64, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ssystem", || unsafe {
        check_integers("ssystem", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system(Element::S, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_ssystem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dsystem(n: i64, nrhs: i64, a: *mut f64, lda: i64, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dsystem", || unsafe {
        check_integers("dsystem", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system(Element::D, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_ssystem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_csystem(n: i64, nrhs: i64, a: *mut Complex32, lda: i64, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("csystem", || unsafe {
        check_integers("csystem", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system(Element::C, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_ssystem.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zsystem(n: i64, nrhs: i64, a: *mut Complex64, lda: i64, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zsystem", || unsafe {
        check_integers("zsystem", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system(Element::Z, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// Solves count systems as system does. Each A is stride_a elements after the one before, and each
/// B stride_b. infos gets each system's result, and in C may be null. The call's result is the
/// number, from 1, of the first singular system. Its B is untouched, and the others are solved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ssystem_batch(n: i64, nrhs: i64, a: *mut f32, lda: i64, stride_a: i64, b: *mut f32, ldb: i64, stride_b: i64, count: i64, infos: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ssystem_batch", || unsafe {
        check_integers("ssystem_batch", &[n as usize, nrhs as usize, lda as usize, stride_a as usize, ldb as usize, stride_b as usize, count as usize]);
        run(linalg::system_batch(Element::S, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawStack::new(a as usize, lda, stride_a)), Argument::new(6, "b", RawStack::new(b as usize, ldb, stride_b)), Argument::new(9, "count", count), Argument::new(10, "infos", RawVector::new(infos as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_ssystem_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dsystem_batch(n: i64, nrhs: i64, a: *mut f64, lda: i64, stride_a: i64, b: *mut f64, ldb: i64, stride_b: i64, count: i64, infos: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dsystem_batch", || unsafe {
        check_integers("dsystem_batch", &[n as usize, nrhs as usize, lda as usize, stride_a as usize, ldb as usize, stride_b as usize, count as usize]);
        run(linalg::system_batch(Element::D, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawStack::new(a as usize, lda, stride_a)), Argument::new(6, "b", RawStack::new(b as usize, ldb, stride_b)), Argument::new(9, "count", count), Argument::new(10, "infos", RawVector::new(infos as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_ssystem_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_csystem_batch(n: i64, nrhs: i64, a: *mut Complex32, lda: i64, stride_a: i64, b: *mut Complex32, ldb: i64, stride_b: i64, count: i64, infos: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("csystem_batch", || unsafe {
        check_integers("csystem_batch", &[n as usize, nrhs as usize, lda as usize, stride_a as usize, ldb as usize, stride_b as usize, count as usize]);
        run(linalg::system_batch(Element::C, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawStack::new(a as usize, lda, stride_a)), Argument::new(6, "b", RawStack::new(b as usize, ldb, stride_b)), Argument::new(9, "count", count), Argument::new(10, "infos", RawVector::new(infos as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_ssystem_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zsystem_batch(n: i64, nrhs: i64, a: *mut Complex64, lda: i64, stride_a: i64, b: *mut Complex64, ldb: i64, stride_b: i64, count: i64, infos: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zsystem_batch", || unsafe {
        check_integers("zsystem_batch", &[n as usize, nrhs as usize, lda as usize, stride_a as usize, ldb as usize, stride_b as usize, count as usize]);
        run(linalg::system_batch(Element::Z, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawStack::new(a as usize, lda, stride_a)), Argument::new(6, "b", RawStack::new(b as usize, ldb, stride_b)), Argument::new(9, "count", count), Argument::new(10, "infos", RawVector::new(infos as usize, size_of::<i32>()))))
    })
}

/// Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
/// factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgesv(n: i64, nrhs: i64, a: *mut f32, lda: i64, ipiv: *mut i32, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgesv", || unsafe {
        check_integers("sgesv", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gesv(Element::S, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgesv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgesv(n: i64, nrhs: i64, a: *mut f64, lda: i64, ipiv: *mut i32, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgesv", || unsafe {
        check_integers("dgesv", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gesv(Element::D, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgesv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgesv(n: i64, nrhs: i64, a: *mut Complex32, lda: i64, ipiv: *mut i32, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgesv", || unsafe {
        check_integers("cgesv", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gesv(Element::C, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgesv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgesv(n: i64, nrhs: i64, a: *mut Complex64, lda: i64, ipiv: *mut i32, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgesv", || unsafe {
        check_integers("zgesv", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gesv(Element::Z, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
/// was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
/// complete even if the result names a zero pivot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgetrf(m: i64, n: i64, a: *mut f32, lda: i64, ipiv: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgetrf", || unsafe {
        check_integers("sgetrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::getrf(Element::S, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgetrf(m: i64, n: i64, a: *mut f64, lda: i64, ipiv: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgetrf", || unsafe {
        check_integers("dgetrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::getrf(Element::D, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgetrf(m: i64, n: i64, a: *mut Complex32, lda: i64, ipiv: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgetrf", || unsafe {
        check_integers("cgetrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::getrf(Element::C, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgetrf(m: i64, n: i64, a: *mut Complex64, lda: i64, ipiv: *mut i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgetrf", || unsafe {
        check_integers("zgetrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::getrf(Element::Z, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
/// transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgetrs(trans: isize, n: i64, nrhs: i64, a: *const f32, lda: i64, ipiv: *const i32, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgetrs", || unsafe {
        check_integers("sgetrs", &[trans as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::getrs(Element::S, Argument::new(1, "trans", trans as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgetrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgetrs(trans: isize, n: i64, nrhs: i64, a: *const f64, lda: i64, ipiv: *const i32, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgetrs", || unsafe {
        check_integers("dgetrs", &[trans as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::getrs(Element::D, Argument::new(1, "trans", trans as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgetrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgetrs(trans: isize, n: i64, nrhs: i64, a: *const Complex32, lda: i64, ipiv: *const i32, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgetrs", || unsafe {
        check_integers("cgetrs", &[trans as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::getrs(Element::C, Argument::new(1, "trans", trans as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgetrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgetrs(trans: isize, n: i64, nrhs: i64, a: *const Complex64, lda: i64, ipiv: *const i32, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgetrs", || unsafe {
        check_integers("zgetrs", &[trans as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::getrs(Element::Z, Argument::new(1, "trans", trans as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>())), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// Factors a copy of the n x n matrix A, and keeps it, on the GPU while there is room. factors
/// becomes a positive number that names it. If A is singular, the result is the first zero pivot.
/// After that or any failure, factors is 0 and nothing is kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_skeep_factors(n: i64, a: *const f32, lda: i64, factors: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("skeep_factors", || unsafe {
        check_integers("skeep_factors", &[n as usize, lda as usize]);
        super::factors::keep_factors(Element::S, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "factors", Output::new(factors.cast(), size_of::<c_int>())))
    })
}

/// As gpu_solve_skeep_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dkeep_factors(n: i64, a: *const f64, lda: i64, factors: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dkeep_factors", || unsafe {
        check_integers("dkeep_factors", &[n as usize, lda as usize]);
        super::factors::keep_factors(Element::D, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "factors", Output::new(factors.cast(), size_of::<c_int>())))
    })
}

/// As gpu_solve_skeep_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ckeep_factors(n: i64, a: *const Complex32, lda: i64, factors: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ckeep_factors", || unsafe {
        check_integers("ckeep_factors", &[n as usize, lda as usize]);
        super::factors::keep_factors(Element::C, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "factors", Output::new(factors.cast(), size_of::<c_int>())))
    })
}

/// As gpu_solve_skeep_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zkeep_factors(n: i64, a: *const Complex64, lda: i64, factors: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zkeep_factors", || unsafe {
        check_integers("zkeep_factors", &[n as usize, lda as usize]);
        super::factors::keep_factors(Element::Z, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "factors", Output::new(factors.cast(), size_of::<c_int>())))
    })
}

/// Solves with what keep_factors kept in the same type, from any thread. trans is as for getrs.
/// B has nrhs columns, and on exit b holds X.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_suse_factors(factors: isize, trans: isize, nrhs: i64, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("suse_factors", || unsafe {
        check_integers("suse_factors", &[trans as usize, nrhs as usize, ldb as usize]);
        super::factors::use_factors(Element::S, Argument::new(1, "factors", i64::from(factors as c_int)), Argument::new(2, "trans", trans as u8), Argument::new(3, "nrhs", nrhs), Argument::new(4, "b", RawMatrix::new(b as usize, ldb)))
    })
}

/// As gpu_solve_suse_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_duse_factors(factors: isize, trans: isize, nrhs: i64, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("duse_factors", || unsafe {
        check_integers("duse_factors", &[trans as usize, nrhs as usize, ldb as usize]);
        super::factors::use_factors(Element::D, Argument::new(1, "factors", i64::from(factors as c_int)), Argument::new(2, "trans", trans as u8), Argument::new(3, "nrhs", nrhs), Argument::new(4, "b", RawMatrix::new(b as usize, ldb)))
    })
}

/// As gpu_solve_suse_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cuse_factors(factors: isize, trans: isize, nrhs: i64, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cuse_factors", || unsafe {
        check_integers("cuse_factors", &[trans as usize, nrhs as usize, ldb as usize]);
        super::factors::use_factors(Element::C, Argument::new(1, "factors", i64::from(factors as c_int)), Argument::new(2, "trans", trans as u8), Argument::new(3, "nrhs", nrhs), Argument::new(4, "b", RawMatrix::new(b as usize, ldb)))
    })
}

/// As gpu_solve_suse_factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zuse_factors(factors: isize, trans: isize, nrhs: i64, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zuse_factors", || unsafe {
        check_integers("zuse_factors", &[trans as usize, nrhs as usize, ldb as usize]);
        super::factors::use_factors(Element::Z, Argument::new(1, "factors", i64::from(factors as c_int)), Argument::new(2, "trans", trans as u8), Argument::new(3, "nrhs", nrhs), Argument::new(4, "b", RawMatrix::new(b as usize, ldb)))
    })
}

/// Frees kept factors of any type. 0 is accepted. Any other number that names none
/// is a bad argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_free_factors(factors: isize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call_to_free("free_factors", || unsafe {
        check_factors(factors);
        super::factors::free_factors(i64::from(factors as c_int))
    })
}

/// Solves A X = B as system does, and estimates 1 / (norm(A) norm(inverse(A))) in the 1-norm. X
/// has about -log10(epsilon / rcond) correct digits. rcond is 0 if A is singular, and NaN if A
/// holds one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ssystem_rcond(n: i64, nrhs: i64, a: *mut f32, lda: i64, b: *mut f32, ldb: i64, rcond: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ssystem_rcond", || unsafe {
        check_integers("ssystem_rcond", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system_rcond(Element::S, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb)), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_ssystem_rcond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dsystem_rcond(n: i64, nrhs: i64, a: *mut f64, lda: i64, b: *mut f64, ldb: i64, rcond: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dsystem_rcond", || unsafe {
        check_integers("dsystem_rcond", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system_rcond(Element::D, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb)), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_ssystem_rcond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_csystem_rcond(n: i64, nrhs: i64, a: *mut Complex32, lda: i64, b: *mut Complex32, ldb: i64, rcond: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("csystem_rcond", || unsafe {
        check_integers("csystem_rcond", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system_rcond(Element::C, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb)), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_ssystem_rcond.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zsystem_rcond(n: i64, nrhs: i64, a: *mut Complex64, lda: i64, b: *mut Complex64, ldb: i64, rcond: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zsystem_rcond", || unsafe {
        check_integers("zsystem_rcond", &[n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::system_rcond(Element::Z, Argument::new(1, "n", n), Argument::new(2, "nrhs", nrhs), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "b", RawMatrix::new(b as usize, ldb)), Argument::new(7, "rcond", RawVector::new(rcond as usize, size_of::<f64>()))))
    })
}

/// Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
/// is the first zero pivot, and a is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgetri(n: i64, a: *mut f32, lda: i64, ipiv: *const i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgetri", || unsafe {
        check_integers("sgetri", &[n as usize, lda as usize]);
        run(linalg::getri(Element::S, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgetri(n: i64, a: *mut f64, lda: i64, ipiv: *const i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgetri", || unsafe {
        check_integers("dgetri", &[n as usize, lda as usize]);
        run(linalg::getri(Element::D, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgetri(n: i64, a: *mut Complex32, lda: i64, ipiv: *const i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgetri", || unsafe {
        check_integers("cgetri", &[n as usize, lda as usize]);
        run(linalg::getri(Element::C, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// As gpu_solve_sgetri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgetri(n: i64, a: *mut Complex64, lda: i64, ipiv: *const i32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgetri", || unsafe {
        check_integers("zgetri", &[n as usize, lda as usize]);
        run(linalg::getri(Element::Z, Argument::new(1, "n", n), Argument::new(2, "a", RawMatrix::new(a as usize, lda)), Argument::new(4, "ipiv", RawVector::new(ipiv as usize, size_of::<i32>()))))
    })
}

/// Gives a norm of the m x n matrix A: '1' or 'O' for the largest column sum, 'I' for the largest
/// row sum, 'M' for the largest absolute value, and 'F' or 'E' for the root of the sum of squares.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_slange(norm: isize, m: i64, n: i64, a: *const f32, lda: i64, value: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("slange", || unsafe {
        check_integers("slange", &[norm as usize, m as usize, n as usize, lda as usize]);
        run(linalg::lange(Element::S, Argument::new(1, "norm", norm as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_slange.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dlange(norm: isize, m: i64, n: i64, a: *const f64, lda: i64, value: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dlange", || unsafe {
        check_integers("dlange", &[norm as usize, m as usize, n as usize, lda as usize]);
        run(linalg::lange(Element::D, Argument::new(1, "norm", norm as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_slange.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_clange(norm: isize, m: i64, n: i64, a: *const Complex32, lda: i64, value: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("clange", || unsafe {
        check_integers("clange", &[norm as usize, m as usize, n as usize, lda as usize]);
        run(linalg::lange(Element::C, Argument::new(1, "norm", norm as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_slange.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zlange(norm: isize, m: i64, n: i64, a: *const Complex64, lda: i64, value: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zlange", || unsafe {
        check_integers("zlange", &[norm as usize, m as usize, n as usize, lda as usize]);
        run(linalg::lange(Element::Z, Argument::new(1, "norm", norm as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "value", RawVector::new(value as usize, size_of::<f64>()))))
    })
}

/// Estimates 1 / (norm(A) norm(inverse(A))) from getrf's factors. norm is '1', 'O' or 'I', and
/// anorm is what lange gave for A before it was factored. rcond is 0 if A is singular.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgecon(norm: isize, n: i64, a: *const f32, lda: i64, anorm: f32, rcond: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgecon", || unsafe {
        check_integers("sgecon", &[norm as usize, n as usize, lda as usize]);
        run(linalg::gecon(Element::S, Argument::new(1, "norm", norm as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "anorm", anorm.widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_sgecon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgecon(norm: isize, n: i64, a: *const f64, lda: i64, anorm: f64, rcond: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgecon", || unsafe {
        check_integers("dgecon", &[norm as usize, n as usize, lda as usize]);
        run(linalg::gecon(Element::D, Argument::new(1, "norm", norm as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "anorm", anorm.widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_sgecon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgecon(norm: isize, n: i64, a: *const Complex32, lda: i64, anorm: f32, rcond: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgecon", || unsafe {
        check_integers("cgecon", &[norm as usize, n as usize, lda as usize]);
        run(linalg::gecon(Element::C, Argument::new(1, "norm", norm as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "anorm", anorm.widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_sgecon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgecon(norm: isize, n: i64, a: *const Complex64, lda: i64, anorm: f64, rcond: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgecon", || unsafe {
        check_integers("zgecon", &[norm as usize, n as usize, lda as usize]);
        run(linalg::gecon(Element::Z, Argument::new(1, "norm", norm as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "anorm", anorm.widen().re), Argument::new(6, "rcond", RawVector::new(rcond as usize, size_of::<f64>()))))
    })
}

/// Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
/// as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
/// result is the order of the first leading block that is not positive definite, or holds NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_spotrf(uplo: isize, n: i64, a: *mut f32, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("spotrf", || unsafe {
        check_integers("spotrf", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potrf(Element::S, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dpotrf(uplo: isize, n: i64, a: *mut f64, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dpotrf", || unsafe {
        check_integers("dpotrf", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potrf(Element::D, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cpotrf(uplo: isize, n: i64, a: *mut Complex32, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cpotrf", || unsafe {
        check_integers("cpotrf", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potrf(Element::C, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zpotrf(uplo: isize, n: i64, a: *mut Complex64, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zpotrf", || unsafe {
        check_integers("zpotrf", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potrf(Element::Z, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
/// on exit b holds X.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_spotrs(uplo: isize, n: i64, nrhs: i64, a: *const f32, lda: i64, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("spotrs", || unsafe {
        check_integers("spotrs", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::potrs(Element::S, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_spotrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dpotrs(uplo: isize, n: i64, nrhs: i64, a: *const f64, lda: i64, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dpotrs", || unsafe {
        check_integers("dpotrs", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::potrs(Element::D, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_spotrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cpotrs(uplo: isize, n: i64, nrhs: i64, a: *const Complex32, lda: i64, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cpotrs", || unsafe {
        check_integers("cpotrs", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::potrs(Element::C, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_spotrs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zpotrs(uplo: isize, n: i64, nrhs: i64, a: *const Complex64, lda: i64, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zpotrs", || unsafe {
        check_integers("zpotrs", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::potrs(Element::Z, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
/// factor. If A is not positive definite, the result is potrf's, and b is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sposv(uplo: isize, n: i64, nrhs: i64, a: *mut f32, lda: i64, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sposv", || unsafe {
        check_integers("sposv", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::posv(Element::S, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sposv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dposv(uplo: isize, n: i64, nrhs: i64, a: *mut f64, lda: i64, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dposv", || unsafe {
        check_integers("dposv", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::posv(Element::D, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sposv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cposv(uplo: isize, n: i64, nrhs: i64, a: *mut Complex32, lda: i64, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cposv", || unsafe {
        check_integers("cposv", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::posv(Element::C, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sposv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zposv(uplo: isize, n: i64, nrhs: i64, a: *mut Complex64, lda: i64, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zposv", || unsafe {
        check_integers("zposv", &[uplo as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::posv(Element::Z, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "nrhs", nrhs), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
/// diagonal, the result is the place of the first, and a is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_spotri(uplo: isize, n: i64, a: *mut f32, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("spotri", || unsafe {
        check_integers("spotri", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potri(Element::S, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dpotri(uplo: isize, n: i64, a: *mut f64, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dpotri", || unsafe {
        check_integers("dpotri", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potri(Element::D, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cpotri(uplo: isize, n: i64, a: *mut Complex32, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cpotri", || unsafe {
        check_integers("cpotri", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potri(Element::C, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_spotri.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zpotri(uplo: isize, n: i64, a: *mut Complex64, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zpotri", || unsafe {
        check_integers("zpotri", &[uplo as usize, n as usize, lda as usize]);
        run(linalg::potri(Element::Z, Argument::new(1, "uplo", uplo as u8), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
/// vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
/// NaN or infinity in a is a bad argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgesvd(jobu: isize, jobvt: isize, m: i64, n: i64, a: *mut f32, lda: i64, s: *mut f32, u: *mut f32, ldu: i64, vt: *mut f32, ldvt: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgesvd", || unsafe {
        check_integers("sgesvd", &[jobu as usize, jobvt as usize, m as usize, n as usize, lda as usize, ldu as usize, ldvt as usize]);
        run(linalg::gesvd(Element::S, Argument::new(1, "jobu", jobu as u8), Argument::new(2, "jobvt", jobvt as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(8, "u", RawMatrix::new(u as usize, ldu)), Argument::new(10, "vt", RawMatrix::new(vt as usize, ldvt))))
    })
}

/// As gpu_solve_sgesvd.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgesvd(jobu: isize, jobvt: isize, m: i64, n: i64, a: *mut f64, lda: i64, s: *mut f64, u: *mut f64, ldu: i64, vt: *mut f64, ldvt: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgesvd", || unsafe {
        check_integers("dgesvd", &[jobu as usize, jobvt as usize, m as usize, n as usize, lda as usize, ldu as usize, ldvt as usize]);
        run(linalg::gesvd(Element::D, Argument::new(1, "jobu", jobu as u8), Argument::new(2, "jobvt", jobvt as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(8, "u", RawMatrix::new(u as usize, ldu)), Argument::new(10, "vt", RawMatrix::new(vt as usize, ldvt))))
    })
}

/// As gpu_solve_sgesvd.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgesvd(jobu: isize, jobvt: isize, m: i64, n: i64, a: *mut Complex32, lda: i64, s: *mut f32, u: *mut Complex32, ldu: i64, vt: *mut Complex32, ldvt: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgesvd", || unsafe {
        check_integers("cgesvd", &[jobu as usize, jobvt as usize, m as usize, n as usize, lda as usize, ldu as usize, ldvt as usize]);
        run(linalg::gesvd(Element::C, Argument::new(1, "jobu", jobu as u8), Argument::new(2, "jobvt", jobvt as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f32>())), Argument::new(8, "u", RawMatrix::new(u as usize, ldu)), Argument::new(10, "vt", RawMatrix::new(vt as usize, ldvt))))
    })
}

/// As gpu_solve_sgesvd.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgesvd(jobu: isize, jobvt: isize, m: i64, n: i64, a: *mut Complex64, lda: i64, s: *mut f64, u: *mut Complex64, ldu: i64, vt: *mut Complex64, ldvt: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgesvd", || unsafe {
        check_integers("zgesvd", &[jobu as usize, jobvt as usize, m as usize, n as usize, lda as usize, ldu as usize, ldvt as usize]);
        run(linalg::gesvd(Element::Z, Argument::new(1, "jobu", jobu as u8), Argument::new(2, "jobvt", jobvt as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "s", RawVector::new(s as usize, size_of::<f64>())), Argument::new(8, "u", RawMatrix::new(u as usize, ldu)), Argument::new(10, "vt", RawMatrix::new(vt as usize, ldvt))))
    })
}

/// Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
/// jobz 'V' the eigenvectors replace a; with 'N' there are none.
/// NaN or infinity in that triangle is a bad argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ssyev(jobz: isize, uplo: isize, n: i64, a: *mut f32, lda: i64, w: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ssyev", || unsafe {
        check_integers("ssyev", &[jobz as usize, uplo as usize, n as usize, lda as usize]);
        run(linalg::syev(Element::S, Argument::new(1, "jobz", jobz as u8), Argument::new(2, "uplo", uplo as u8), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_ssyev.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dsyev(jobz: isize, uplo: isize, n: i64, a: *mut f64, lda: i64, w: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dsyev", || unsafe {
        check_integers("dsyev", &[jobz as usize, uplo as usize, n as usize, lda as usize]);
        run(linalg::syev(Element::D, Argument::new(1, "jobz", jobz as u8), Argument::new(2, "uplo", uplo as u8), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>()))))
    })
}

/// As syev, for a Hermitian matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cheev(jobz: isize, uplo: isize, n: i64, a: *mut Complex32, lda: i64, w: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cheev", || unsafe {
        check_integers("cheev", &[jobz as usize, uplo as usize, n as usize, lda as usize]);
        run(linalg::heev(Element::C, Argument::new(1, "jobz", jobz as u8), Argument::new(2, "uplo", uplo as u8), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_cheev.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zheev(jobz: isize, uplo: isize, n: i64, a: *mut Complex64, lda: i64, w: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zheev", || unsafe {
        check_integers("zheev", &[jobz as usize, uplo as usize, n as usize, lda as usize]);
        run(linalg::heev(Element::Z, Argument::new(1, "jobz", jobz as u8), Argument::new(2, "uplo", uplo as u8), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "w", RawVector::new(w as usize, size_of::<f64>()))))
    })
}

/// As syev, for A x = w B x if itype is 1, A B x = w x if it is 2, or B A x = w x if it is 3.
/// B must be positive definite, and potrf's factor replaces its triangle. If it is not, the
/// result is n more than potrf's, and a and b are untouched. The vectors have X^H B X = I, or
/// for itype 3, X^H inverse(B) X = I.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_ssygv(itype: isize, jobz: isize, uplo: isize, n: i64, a: *mut f32, lda: i64, b: *mut f32, ldb: i64, w: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("ssygv", || unsafe {
        check_integers("ssygv", &[itype as usize, jobz as usize, uplo as usize, n as usize, lda as usize, ldb as usize]);
        run(linalg::sygv(Element::S, Argument::new(1, "itype", i64::from(itype as c_int)), Argument::new(2, "jobz", jobz as u8), Argument::new(3, "uplo", uplo as u8), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb)), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_ssygv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dsygv(itype: isize, jobz: isize, uplo: isize, n: i64, a: *mut f64, lda: i64, b: *mut f64, ldb: i64, w: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dsygv", || unsafe {
        check_integers("dsygv", &[itype as usize, jobz as usize, uplo as usize, n as usize, lda as usize, ldb as usize]);
        run(linalg::sygv(Element::D, Argument::new(1, "itype", i64::from(itype as c_int)), Argument::new(2, "jobz", jobz as u8), Argument::new(3, "uplo", uplo as u8), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb)), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_ssygv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_chegv(itype: isize, jobz: isize, uplo: isize, n: i64, a: *mut Complex32, lda: i64, b: *mut Complex32, ldb: i64, w: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("chegv", || unsafe {
        check_integers("chegv", &[itype as usize, jobz as usize, uplo as usize, n as usize, lda as usize, ldb as usize]);
        run(linalg::sygv(Element::C, Argument::new(1, "itype", i64::from(itype as c_int)), Argument::new(2, "jobz", jobz as u8), Argument::new(3, "uplo", uplo as u8), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb)), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_ssygv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zhegv(itype: isize, jobz: isize, uplo: isize, n: i64, a: *mut Complex64, lda: i64, b: *mut Complex64, ldb: i64, w: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zhegv", || unsafe {
        check_integers("zhegv", &[itype as usize, jobz as usize, uplo as usize, n as usize, lda as usize, ldb as usize]);
        run(linalg::sygv(Element::Z, Argument::new(1, "itype", i64::from(itype as c_int)), Argument::new(2, "jobz", jobz as u8), Argument::new(3, "uplo", uplo as u8), Argument::new(4, "n", n), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb)), Argument::new(9, "w", RawVector::new(w as usize, size_of::<f64>()))))
    })
}

/// Replaces the m x n array a with its 2-D Fourier transform. sign is that of the exponent: -1 for
/// the forward transform, and 1 for the inverse. Neither is scaled, so both multiply by m n.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cfft2(sign: isize, m: i64, n: i64, a: *mut Complex32, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cfft2", || unsafe {
        check_integers("cfft2", &[sign as usize, m as usize, n as usize, lda as usize]);
        run(linalg::fft2(Element::C, Argument::new(1, "sign", i64::from(sign as c_int)), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// As gpu_solve_cfft2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zfft2(sign: isize, m: i64, n: i64, a: *mut Complex64, lda: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zfft2", || unsafe {
        check_integers("zfft2", &[sign as usize, m as usize, n as usize, lda as usize]);
        run(linalg::fft2(Element::Z, Argument::new(1, "sign", i64::from(sign as c_int)), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "a", RawMatrix::new(a as usize, lda))))
    })
}

/// Factors the m x n matrix A as Q R, in LAPACK's form. On exit a holds R on and above its
/// diagonal. Q is the product of min(m, n) reflections I - tau(i) v v^H, where v is 1 on the
/// diagonal of column i, and a holds the rest of v below that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgeqrf(m: i64, n: i64, a: *mut f32, lda: i64, tau: *mut f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgeqrf", || unsafe {
        check_integers("sgeqrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::geqrf(Element::S, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_sgeqrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgeqrf(m: i64, n: i64, a: *mut f64, lda: i64, tau: *mut f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgeqrf", || unsafe {
        check_integers("dgeqrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::geqrf(Element::D, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_sgeqrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgeqrf(m: i64, n: i64, a: *mut Complex32, lda: i64, tau: *mut Complex32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgeqrf", || unsafe {
        check_integers("cgeqrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::geqrf(Element::C, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<Complex32>()))))
    })
}

/// As gpu_solve_sgeqrf.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgeqrf(m: i64, n: i64, a: *mut Complex64, lda: i64, tau: *mut Complex64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgeqrf", || unsafe {
        check_integers("zgeqrf", &[m as usize, n as usize, lda as usize]);
        run(linalg::geqrf(Element::Z, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "a", RawMatrix::new(a as usize, lda)), Argument::new(5, "tau", RawVector::new(tau as usize, size_of::<Complex64>()))))
    })
}

/// Replaces the m x n array a with the first n columns of Q, which is the product of the k
/// reflections that geqrf left in a and tau. It needs m >= n >= k.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sorgqr(m: i64, n: i64, k: i64, a: *mut f32, lda: i64, tau: *const f32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sorgqr", || unsafe {
        check_integers("sorgqr", &[m as usize, n as usize, k as usize, lda as usize]);
        run(linalg::orgqr(Element::S, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "k", k), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<f32>()))))
    })
}

/// As gpu_solve_sorgqr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dorgqr(m: i64, n: i64, k: i64, a: *mut f64, lda: i64, tau: *const f64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dorgqr", || unsafe {
        check_integers("dorgqr", &[m as usize, n as usize, k as usize, lda as usize]);
        run(linalg::orgqr(Element::D, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "k", k), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<f64>()))))
    })
}

/// As gpu_solve_sorgqr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cungqr(m: i64, n: i64, k: i64, a: *mut Complex32, lda: i64, tau: *const Complex32) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cungqr", || unsafe {
        check_integers("cungqr", &[m as usize, n as usize, k as usize, lda as usize]);
        run(linalg::orgqr(Element::C, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "k", k), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<Complex32>()))))
    })
}

/// As gpu_solve_sorgqr.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zungqr(m: i64, n: i64, k: i64, a: *mut Complex64, lda: i64, tau: *const Complex64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zungqr", || unsafe {
        check_integers("zungqr", &[m as usize, n as usize, k as usize, lda as usize]);
        run(linalg::orgqr(Element::Z, Argument::new(1, "m", m), Argument::new(2, "n", n), Argument::new(3, "k", k), Argument::new(4, "a", RawMatrix::new(a as usize, lda)), Argument::new(6, "tau", RawVector::new(tau as usize, size_of::<Complex64>()))))
    })
}

/// Finds the X that best fits op(A) X = B, or the least X if many fit, for an m x n matrix of
/// full rank. trans is 'N' for A, or for its adjoint 'T' if it is real and 'C' if complex. b has
/// max(m, n) rows, with B at the top, and X there on exit. a gets its QR or LQ factors. If the
/// triangular one has a zero on its diagonal, the result is its place, and b is untouched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgels(trans: isize, m: i64, n: i64, nrhs: i64, a: *mut f32, lda: i64, b: *mut f32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgels", || unsafe {
        check_integers("sgels", &[trans as usize, m as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gels(Element::S, Argument::new(1, "trans", trans as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "nrhs", nrhs), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgels(trans: isize, m: i64, n: i64, nrhs: i64, a: *mut f64, lda: i64, b: *mut f64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgels", || unsafe {
        check_integers("dgels", &[trans as usize, m as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gels(Element::D, Argument::new(1, "trans", trans as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "nrhs", nrhs), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgels(trans: isize, m: i64, n: i64, nrhs: i64, a: *mut Complex32, lda: i64, b: *mut Complex32, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgels", || unsafe {
        check_integers("cgels", &[trans as usize, m as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gels(Element::C, Argument::new(1, "trans", trans as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "nrhs", nrhs), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// As gpu_solve_sgels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgels(trans: isize, m: i64, n: i64, nrhs: i64, a: *mut Complex64, lda: i64, b: *mut Complex64, ldb: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgels", || unsafe {
        check_integers("zgels", &[trans as usize, m as usize, n as usize, nrhs as usize, lda as usize, ldb as usize]);
        run(linalg::gels(Element::Z, Argument::new(1, "trans", trans as u8), Argument::new(2, "m", m), Argument::new(3, "n", n), Argument::new(4, "nrhs", nrhs), Argument::new(5, "a", RawMatrix::new(a as usize, lda)), Argument::new(7, "b", RawMatrix::new(b as usize, ldb))))
    })
}

/// C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
/// and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
/// and beta must be in host memory, and C must not overlap A or B.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_sgemm(transa: isize, transb: isize, m: i64, n: i64, k: i64, alpha: *const f32, a: *const f32, lda: i64, b: *const f32, ldb: i64, beta: *const f32, c: *mut f32, ldc: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("sgemm", || unsafe {
        check_integers("sgemm", &[transa as usize, transb as usize, m as usize, n as usize, k as usize, lda as usize, ldb as usize, ldc as usize]);
        run(linalg::gemm(Element::S, Argument::new(1, "transa", transa as u8), Argument::new(2, "transb", transb as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "k", k), Argument::new(6, "alpha", scalar(alpha)), Argument::new(7, "a", RawMatrix::new(a as usize, lda)), Argument::new(9, "b", RawMatrix::new(b as usize, ldb)), Argument::new(11, "beta", scalar(beta)), Argument::new(12, "c", RawMatrix::new(c as usize, ldc))))
    })
}

/// As gpu_solve_sgemm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_dgemm(transa: isize, transb: isize, m: i64, n: i64, k: i64, alpha: *const f64, a: *const f64, lda: i64, b: *const f64, ldb: i64, beta: *const f64, c: *mut f64, ldc: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("dgemm", || unsafe {
        check_integers("dgemm", &[transa as usize, transb as usize, m as usize, n as usize, k as usize, lda as usize, ldb as usize, ldc as usize]);
        run(linalg::gemm(Element::D, Argument::new(1, "transa", transa as u8), Argument::new(2, "transb", transb as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "k", k), Argument::new(6, "alpha", scalar(alpha)), Argument::new(7, "a", RawMatrix::new(a as usize, lda)), Argument::new(9, "b", RawMatrix::new(b as usize, ldb)), Argument::new(11, "beta", scalar(beta)), Argument::new(12, "c", RawMatrix::new(c as usize, ldc))))
    })
}

/// As gpu_solve_sgemm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_cgemm(transa: isize, transb: isize, m: i64, n: i64, k: i64, alpha: *const Complex32, a: *const Complex32, lda: i64, b: *const Complex32, ldb: i64, beta: *const Complex32, c: *mut Complex32, ldc: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("cgemm", || unsafe {
        check_integers("cgemm", &[transa as usize, transb as usize, m as usize, n as usize, k as usize, lda as usize, ldb as usize, ldc as usize]);
        run(linalg::gemm(Element::C, Argument::new(1, "transa", transa as u8), Argument::new(2, "transb", transb as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "k", k), Argument::new(6, "alpha", scalar(alpha)), Argument::new(7, "a", RawMatrix::new(a as usize, lda)), Argument::new(9, "b", RawMatrix::new(b as usize, ldb)), Argument::new(11, "beta", scalar(beta)), Argument::new(12, "c", RawMatrix::new(c as usize, ldc))))
    })
}

/// As gpu_solve_sgemm.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_zgemm(transa: isize, transb: isize, m: i64, n: i64, k: i64, alpha: *const Complex64, a: *const Complex64, lda: i64, b: *const Complex64, ldb: i64, beta: *const Complex64, c: *mut Complex64, ldc: i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("zgemm", || unsafe {
        check_integers("zgemm", &[transa as usize, transb as usize, m as usize, n as usize, k as usize, lda as usize, ldb as usize, ldc as usize]);
        run(linalg::gemm(Element::Z, Argument::new(1, "transa", transa as u8), Argument::new(2, "transb", transb as u8), Argument::new(3, "m", m), Argument::new(4, "n", n), Argument::new(5, "k", k), Argument::new(6, "alpha", scalar(alpha)), Argument::new(7, "a", RawMatrix::new(a as usize, lda)), Argument::new(9, "b", RawMatrix::new(b as usize, ldb)), Argument::new(11, "beta", scalar(beta)), Argument::new(12, "c", RawMatrix::new(c as usize, ldc))))
    })
}

/// Makes the least device memory the aim, and gives up the speed of the tensor cores. It is the
/// same as the option getrf=legacy, and getrf=auto undoes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_set_minimal_workspace() -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("set_minimal_workspace", || unsafe {
        super::options::set_minimal_workspace()
    })
}

/// Sets an option for the whole process, overriding its variable GPU_SOLVE_<NAME>. The names are
/// backend, device, getrf, memory_limit, block_size, refine, products, profile, oversubscribe,
/// cuda_path and log.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_set_option(name: *const c_char, value: *const c_char, info: usize, name_length: usize, value_length: usize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("set_option", || unsafe {
        check_option("set_option", name, Some(value), info, [name_length, value_length]);
        super::options::set_option(Text::terminated(name), Text::terminated(value))
    })
}

/// Gives an option's value. If there is too little room, it is cut short and the call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_get_option(name: *const c_char, value: *mut c_char, size: usize, name_length: usize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("get_option", || unsafe {
        check_option("get_option", name, None, size, [name_length, 0]);
        super::options::get_option(Text::terminated(name), TextOutput::terminated(value, size))
    })
}

/// Gives the number of visible GPUs. With no GPU or no driver, it succeeds and gives 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_device_count(count: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("device_count", || unsafe {
        super::devices::device_count(Output::new(count.cast(), size_of::<c_int>()))
    })
}

/// Chooses a GPU, counted from 0, for this thread and for threads that choose none. -1 goes back
/// to the automatic choice. The caller's current CUDA device does not change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_set_device(device: isize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("set_device", || unsafe {
        check_integers("set_device", &[device as usize]);
        super::devices::set_device(i64::from(device as c_int))
    })
}

/// Chooses GPU number local_rank, modulo the visible GPUs. With no GPU it does nothing, and fails
/// only if the option backend is gpu.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_set_device_by_rank(local_rank: isize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("set_device_by_rank", || unsafe {
        check_integers("set_device_by_rank", &[local_rank as usize]);
        super::devices::set_device_by_rank(i64::from(local_rank as c_int))
    })
}

/// Gives the GPU that this thread's large host problems go to, or the first, or -1 for the CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_get_device(device: *mut c_int) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("get_device", || unsafe {
        super::devices::get_device(Output::new(device.cast(), size_of::<c_int>()))
    })
}

/// Gives a GPU's model. If there is too little room, it is cut short and the call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_device_name(device: isize, name: *mut c_char, size: usize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("device_name", || unsafe {
        check_integers("device_name", &[device as usize]);
        super::devices::device_name(i64::from(device as c_int), TextOutput::terminated(name, size))
    })
}

/// Gives a GPU's free and total memory, in MiB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_device_memory(device: isize, free_mib: *mut i64, total_mib: *mut i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("device_memory", || unsafe {
        check_integers("device_memory", &[device as usize]);
        super::devices::device_memory(i64::from(device as c_int), Output::new(free_mib.cast(), size_of::<i64>()), Output::new(total_mib.cast(), size_of::<i64>()))
    })
}

/// Gives the largest system of type 's', 'd', 'c' or 'z', with nrhs right-hand sides, that stays
/// on the GPUs as free memory and the options are now, or 0 with no GPU. A larger one is streamed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_max_unknowns(r#type: isize, nrhs: i64, n: *mut i64) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("max_unknowns", || unsafe {
        check_integers("max_unknowns", &[r#type as usize, nrhs as usize]);
        super::devices::max_unknowns(r#type as u8, nrhs, Output::new(n.cast(), size_of::<i64>()))
    })
}

/// Allocates uninitialised memory of a GPU_SOLVE_MEMORY_* kind. A failure gives a null pointer.
/// Managed memory beyond what the GPU has free is refused, unless the option oversubscribe is on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_alloc(bytes: usize, kind: isize, out: *mut *mut c_void) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call("alloc", || unsafe {
        check_integers("alloc", &[bytes, kind as usize]);
        super::memory::alloc(bytes as i128, i64::from(kind as c_int), Output::new(out.cast(), size_of::<usize>()))
    })
}

/// Frees what gpu_solve_alloc gave. A null pointer is accepted. Any other pointer, or one that is
/// already freed, is a bad argument.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_free(memory: *mut c_void, info: usize) -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call_to_free("free", || unsafe {
        check_free(memory as usize, info);
        super::memory::free(memory as usize)
    })
}

/// Gives back the library's cached buffers. It is never required, and later calls still work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gpu_solve_release() -> c_int {
    // SAFETY: the caller keeps the header's rules for pointers.
    call_to_free("release", || unsafe {
        super::memory::release()
    })
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn gpu_solve_version() -> *const c_char {
    super::messages::version(CStr::as_ptr)
}

/// Why this thread's latest failed call failed, with the numbers and a remedy. It is empty until
/// a call fails, and the thread's next failure overwrites it.
#[unsafe(no_mangle)]
pub extern "C" fn gpu_solve_last_error() -> *const c_char {
    super::messages::last_error(CStr::as_ptr)
}

/// What this thread's latest computation did: where it ran, its method and why, its peak device
/// memory and its time. It is empty if that could not run. The thread's next one overwrites it.
#[unsafe(no_mangle)]
pub extern "C" fn gpu_solve_last_report() -> *const c_char {
    super::messages::last_report(CStr::as_ptr)
}
