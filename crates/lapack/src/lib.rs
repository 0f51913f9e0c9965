//! LAPACK's own symbols. Each call goes to gpu_solve, or on to the program's own LAPACK.
//!
//! This library is preloaded into programs that never use it, so it needs no other, and does
//! nothing until it is called. It holds no lock during a call, since LAPACK calls back into it.

mod binding;
mod call;
mod engine;
mod imports;
mod loader;
mod routine;
mod summary;
mod xerbla;

use gpu_solve_loader::Reference;

use self::call::Symbol;
use self::routine::Routine;

/// Exports each name as Fortran compilers spell it, and as the OpenBLAS of pip's NumPy and SciPy
/// does. Intel Fortran on Windows calls the upper-case one. Some spellings say how wide an integer is.
macro_rules! export {
    ($routine:ident $arguments:tt: $($name:literal $upper:literal),*) => {$(
        export!(@one $routine $arguments, $name, concat!($name, "_"), None);
        export!(@one $routine $arguments, $name, concat!($name, "_64_"), Some(8));
        export!(@one $routine $arguments, $name, concat!("scipy_", $name, "_"), Some(4));
        export!(@one $routine $arguments, $name, concat!("scipy_", $name, "_64_"), Some(8));
        #[cfg(windows)]
        export!(@one $routine $arguments, $name, $upper, None);
    )*};
    (@one $routine:ident ($($argument:ident),*), $name:literal, $spelling:expr, $width:expr) => {
        const _: () = {
            static SYMBOL: Symbol =
                Symbol::new(Routine::$routine, $name, $spelling, $width);

            /// `site` holds the bits of the caller's return address.
            unsafe extern "C-unwind" fn entry($($argument: Reference,)* site: f64) {
                // The lengths of up to two CHARACTER arguments follow the others. C's calling
                // convention lets a routine that has none ignore them. The program's LAPACK may be
                // cancelled, and its XERBLA may throw.
                type Next = unsafe extern "C-unwind" fn($($argument: Reference,)* usize, usize);
                // SAFETY: the caller keeps LAPACK's rules, and `next` is LAPACK's routine of this name.
                unsafe {
                    SYMBOL.call(site.to_bits() as usize, &[$($argument),*], |next| {
                        std::mem::transmute::<usize, Next>(next)($($argument,)* 1, 1)
                    })
                }
            }

            // No routine takes a floating-point argument, so the first such register is free for
            // the return address, and a jump leaves every other argument in its place.
            cfg_select! {
                all(unix, target_arch = "x86_64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("movq xmm0, [rsp]", "jmp {}", sym entry)
                    }
                }
                all(unix, target_arch = "aarch64") => {
                    #[unsafe(naked)]
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C" fn export() {
                        std::arch::naked_asm!("fmov d0, x30", "b {}", sym entry)
                    }
                }
                _ => {
                    #[unsafe(export_name = $spelling)]
                    unsafe extern "C-unwind" fn export($($argument: Reference),*) {
                        // SAFETY: passed on to the caller.
                        unsafe { entry($($argument,)* 0.0) }
                    }
                }
            }
        };
    };
}

export!(Getrf(m, n, a, lda, ipiv, info): "sgetrf" "SGETRF", "dgetrf" "DGETRF", "cgetrf" "CGETRF", "zgetrf" "ZGETRF");
export!(Getrs(trans, n, nrhs, a, lda, ipiv, b, ldb, info): "sgetrs" "SGETRS", "dgetrs" "DGETRS", "cgetrs" "CGETRS", "zgetrs" "ZGETRS");
export!(Gesv(n, nrhs, a, lda, ipiv, b, ldb, info): "sgesv" "SGESV", "dgesv" "DGESV", "cgesv" "CGESV", "zgesv" "ZGESV");
export!(Refine(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info): "dsgesv" "DSGESV");
export!(Refine(n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter, info): "zcgesv" "ZCGESV");
export!(Getri(n, a, lda, ipiv, work, lwork, info): "sgetri" "SGETRI", "dgetri" "DGETRI", "cgetri" "CGETRI", "zgetri" "ZGETRI");
export!(Gesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, info): "sgesvd" "SGESVD", "dgesvd" "DGESVD");
export!(Gesvd(jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork, info): "cgesvd" "CGESVD", "zgesvd" "ZGESVD");
export!(Eigen(jobz, uplo, n, a, lda, w, work, lwork, info): "ssyev" "SSYEV", "dsyev" "DSYEV");
export!(Eigen(jobz, uplo, n, a, lda, w, work, lwork, rwork, info): "cheev" "CHEEV", "zheev" "ZHEEV");
