//! Every routine, with its positions and rules. Generated from crates/xtask by `make generate`: do not edit.

use gpu_solve_interposer::{Arguments, Library, Number, Routine, Spectrum, Workspace, export};

/// This source is built once for each.
const LIBRARY: Library = match env!("CARGO_PKG_NAME").as_bytes() {
    b"gpu_solve_lapack_ilp64" | b"gpu_solve_lapack_ilp64_mkl" => Library::WideLapack,
    _ => Library::Lapack,
};

pub const NAMES: &[&str] = &["sgesv", "dgesv", "cgesv", "zgesv", "sgetrf", "dgetrf", "cgetrf", "zgetrf", "sgetrs", "dgetrs", "cgetrs", "zgetrs", "dsgesv", "zcgesv", "sgetri", "dgetri", "cgetri", "zgetri", "spotrf", "dpotrf", "cpotrf", "zpotrf", "spotrs", "dpotrs", "cpotrs", "zpotrs", "sposv", "dposv", "cposv", "zposv", "spotri", "dpotri", "cpotri", "zpotri", "sgesvd", "dgesvd", "cgesvd", "zgesvd", "sgesdd", "dgesdd", "cgesdd", "zgesdd", "ssyev", "dsyev", "cheev", "zheev", "ssyevd", "dsyevd", "cheevd", "zheevd", "ssyevr", "dsyevr", "cheevr", "zheevr", "ssyevx", "dsyevx", "cheevx", "zheevx", "ssygv", "dsygv", "chegv", "zhegv", "ssygvd", "dsygvd", "chegvd", "zhegvd", "ssygvx", "dsygvx", "chegvx", "zhegvx", "sgeqrf", "dgeqrf", "cgeqrf", "zgeqrf", "sorgqr", "dorgqr", "cungqr", "zungqr", "sgels", "dgels", "cgels", "zgels", "sgelsd", "dgelsd", "cgelsd", "zgelsd"];

const SGESV: Routine = Routine {
    name: "sgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SGESV "sgesv" (n, nrhs, a, lda, ipiv, b, ldb, info) ());

const DGESV: Routine = Routine {
    name: "dgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DGESV "dgesv" (n, nrhs, a, lda, ipiv, b, ldb, info) ());

const CGESV: Routine = Routine {
    name: "cgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CGESV "cgesv" (n, nrhs, a, lda, ipiv, b, ldb, info) ());

const ZGESV: Routine = Routine {
    name: "zgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZGESV "zgesv" (n, nrhs, a, lda, ipiv, b, ldb, info) ());

const SGETRF: Routine = Routine {
    name: "sgetrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(5),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 75_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SGETRF "sgetrf" (m, n, a, lda, ipiv, info) ());

const DGETRF: Routine = Routine {
    name: "dgetrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(5),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 75_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DGETRF "dgetrf" (m, n, a, lda, ipiv, info) ());

const CGETRF: Routine = Routine {
    name: "cgetrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(5),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 75_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CGETRF "cgetrf" (m, n, a, lda, ipiv, info) ());

const ZGETRF: Routine = Routine {
    name: "zgetrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(5),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 75_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZGETRF "zgetrf" (m, n, a, lda, ipiv, info) ());

const SGETRS: Routine = Routine {
    name: "sgetrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SGETRS "sgetrs" (trans, n, nrhs, a, lda, ipiv, b, ldb, info) (trans));

const DGETRS: Routine = Routine {
    name: "dgetrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DGETRS "dgetrs" (trans, n, nrhs, a, lda, ipiv, b, ldb, info) (trans));

const CGETRS: Routine = Routine {
    name: "cgetrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CGETRS "cgetrs" (trans, n, nrhs, a, lda, ipiv, b, ldb, info) (trans));

const ZGETRS: Routine = Routine {
    name: "zgetrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZGETRS "zgetrs" (trans, n, nrhs, a, lda, ipiv, b, ldb, info) (trans));

const DSGESV: Routine = Routine {
    name: "dsgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 11],
    info: Some(12),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DSGESV "dsgesv" (n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, iter, info) ());

const ZCGESV: Routine = Routine {
    name: "zcgesv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 12],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(0)).saturating_mul(call.size(0) + 3 * call.size(1)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZCGESV "zcgesv" (n, nrhs, a, lda, ipiv, b, ldb, x, ldx, work, swork, rwork, iter, info) ());

const SGETRI: Routine = Routine {
    name: "sgetri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(6),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(0) <= 380 }
        rule
    },
    workspaces: &[Workspace { index: 4, has_length: true, holds: Number::Element, lengths: |call| [call.size(0), call.size(0)] }],
    spectrum: None,
};
export!(SGETRI "sgetri" (n, a, lda, ipiv, work, lwork, info) ());

const DGETRI: Routine = Routine {
    name: "dgetri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(6),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(0) <= 380 }
        rule
    },
    workspaces: &[Workspace { index: 4, has_length: true, holds: Number::Element, lengths: |call| [call.size(0), call.size(0)] }],
    spectrum: None,
};
export!(DGETRI "dgetri" (n, a, lda, ipiv, work, lwork, info) ());

const CGETRI: Routine = Routine {
    name: "cgetri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(6),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(0) <= 380 }
        rule
    },
    workspaces: &[Workspace { index: 4, has_length: true, holds: Number::Element, lengths: |call| [call.size(0), call.size(0)] }],
    spectrum: None,
};
export!(CGETRI "cgetri" (n, a, lda, ipiv, work, lwork, info) ());

const ZGETRI: Routine = Routine {
    name: "zgetri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(6),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(0) <= 380 }
        rule
    },
    workspaces: &[Workspace { index: 4, has_length: true, holds: Number::Element, lengths: |call| [call.size(0), call.size(0)] }],
    spectrum: None,
};
export!(ZGETRI "zgetri" (n, a, lda, ipiv, work, lwork, info) ());

const SPOTRF: Routine = Routine {
    name: "spotrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 600 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SPOTRF "spotrf" (uplo, n, a, lda, info) (uplo));

const DPOTRF: Routine = Routine {
    name: "dpotrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 600 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DPOTRF "dpotrf" (uplo, n, a, lda, info) (uplo));

const CPOTRF: Routine = Routine {
    name: "cpotrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 600 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CPOTRF "cpotrf" (uplo, n, a, lda, info) (uplo));

const ZPOTRF: Routine = Routine {
    name: "zpotrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 600 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZPOTRF "zpotrf" (uplo, n, a, lda, info) (uplo));

const SPOTRS: Routine = Routine {
    name: "spotrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SPOTRS "spotrs" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const DPOTRS: Routine = Routine {
    name: "dpotrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DPOTRS "dpotrs" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const CPOTRS: Routine = Routine {
    name: "cpotrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CPOTRS "cpotrs" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const ZPOTRS: Routine = Routine {
    name: "zpotrs",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(2)) < 37_000_000 && (call.size(2) >= 16 || call.size(1) < 2150) }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZPOTRS "zpotrs" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const SPOSV: Routine = Routine {
    name: "sposv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(1) + 3 * call.size(2)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SPOSV "sposv" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const DPOSV: Routine = Routine {
    name: "dposv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(1) + 3 * call.size(2)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DPOSV "dposv" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const CPOSV: Routine = Routine {
    name: "cposv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(1) + 3 * call.size(2)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CPOSV "cposv" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const ZPOSV: Routine = Routine {
    name: "zposv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(1)).saturating_mul(call.size(1) + 3 * call.size(2)) < 110_000_000 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZPOSV "zposv" (uplo, n, nrhs, a, lda, b, ldb, info) (uplo));

const SPOTRI: Routine = Routine {
    name: "spotri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 480 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SPOTRI "spotri" (uplo, n, a, lda, info) (uplo));

const DPOTRI: Routine = Routine {
    name: "dpotri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 480 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DPOTRI "dpotri" (uplo, n, a, lda, info) (uplo));

const CPOTRI: Routine = Routine {
    name: "cpotri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 480 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CPOTRI "cpotri" (uplo, n, a, lda, info) (uplo));

const ZPOTRI: Routine = Routine {
    name: "zpotri",
    library: LIBRARY,
    shared: &[0, 1, 2, 3],
    info: Some(4),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(1) <= 480 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZPOTRI "zpotri" (uplo, n, a, lda, info) (uplo));

const SGESVD: Routine = Routine {
    name: "sgesvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(2).min(call.size(3))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 11, has_length: true, holds: Number::Element, lengths: |call| [5 * call.size(2).min(call.size(3)), 3 * call.size(2).min(call.size(3)) + call.size(2).max(call.size(3))] }],
    spectrum: Some(Spectrum { matrix: 4, values: 6, count: |call| call.size(2).min(call.size(3)) }),
};
export!(SGESVD "sgesvd" (jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, info) (jobu, jobvt));

const DGESVD: Routine = Routine {
    name: "dgesvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(2).min(call.size(3))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 11, has_length: true, holds: Number::Element, lengths: |call| [5 * call.size(2).min(call.size(3)), 3 * call.size(2).min(call.size(3)) + call.size(2).max(call.size(3))] }],
    spectrum: Some(Spectrum { matrix: 4, values: 6, count: |call| call.size(2).min(call.size(3)) }),
};
export!(DGESVD "dgesvd" (jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, info) (jobu, jobvt));

const CGESVD: Routine = Routine {
    name: "cgesvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(2).min(call.size(3))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 11, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(2).min(call.size(3)), 2 * call.size(2).min(call.size(3)) + call.size(2).max(call.size(3))] }],
    spectrum: Some(Spectrum { matrix: 4, values: 6, count: |call| call.size(2).min(call.size(3)) }),
};
export!(CGESVD "cgesvd" (jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork, info) (jobu, jobvt));

const ZGESVD: Routine = Routine {
    name: "zgesvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(2).min(call.size(3))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 11, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(2).min(call.size(3)), 2 * call.size(2).min(call.size(3)) + call.size(2).max(call.size(3))] }],
    spectrum: Some(Spectrum { matrix: 4, values: 6, count: |call| call.size(2).min(call.size(3)) }),
};
export!(ZGESVD "zgesvd" (jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork, info) (jobu, jobvt));

const SGESDD: Routine = Routine {
    name: "sgesdd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [8 * call.size(1).min(call.size(2)), call.size(1).min(call.size(2)) * if call.letter(0) == 'N' { 10 } else { 5 * call.size(1).min(call.size(2)) + 7 } + call.size(1).max(call.size(2))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(1).min(call.size(2)) }),
};
export!(SGESDD "sgesdd" (jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork, info) (jobz));

const DGESDD: Routine = Routine {
    name: "dgesdd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [8 * call.size(1).min(call.size(2)), call.size(1).min(call.size(2)) * if call.letter(0) == 'N' { 10 } else { 5 * call.size(1).min(call.size(2)) + 7 } + call.size(1).max(call.size(2))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(1).min(call.size(2)) }),
};
export!(DGESDD "dgesdd" (jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, iwork, info) (jobz));

const CGESDD: Routine = Routine {
    name: "cgesdd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(1).min(call.size(2)), call.size(1).min(call.size(2)) * if call.letter(0) == 'N' { 2 } else { 2 * call.size(1).min(call.size(2)) + 2 } + call.size(1).max(call.size(2))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(1).min(call.size(2)) }),
};
export!(CGESDD "cgesdd" (jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork, iwork, info) (jobz));

const ZGESDD: Routine = Routine {
    name: "zgesdd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2))) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(1).min(call.size(2)), call.size(1).min(call.size(2)) * if call.letter(0) == 'N' { 2 } else { 2 * call.size(1).min(call.size(2)) + 2 } + call.size(1).max(call.size(2))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(1).min(call.size(2)) }),
};
export!(ZGESDD "zgesdd" (jobz, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, rwork, iwork, info) (jobz));

const SSYEV: Routine = Routine {
    name: "ssyev",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(2) - 1, 3 * call.size(2) - 1] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(SSYEV "ssyev" (jobz, uplo, n, a, lda, w, work, lwork, info) (jobz, uplo));

const DSYEV: Routine = Routine {
    name: "dsyev",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(2) - 1, 3 * call.size(2) - 1] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(DSYEV "dsyev" (jobz, uplo, n, a, lda, w, work, lwork, info) (jobz, uplo));

const CHEEV: Routine = Routine {
    name: "cheev",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(9),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(2) - 1, 2 * call.size(2) - 1] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(CHEEV "cheev" (jobz, uplo, n, a, lda, w, work, lwork, rwork, info) (jobz, uplo));

const ZHEEV: Routine = Routine {
    name: "zheev",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(9),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(2) - 1, 2 * call.size(2) - 1] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(ZHEEV "zheev" (jobz, uplo, n, a, lda, w, work, lwork, rwork, info) (jobz, uplo));

const SSYEVD: Routine = Routine {
    name: "ssyevd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { 1 + call.size(2) * (6 + 2 * call.size(2)) } else { 2 * call.size(2) + 1 }, if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { 1 + call.size(2) * (6 + 2 * call.size(2)) } else { 2 * call.size(2) + 1 }] }, Workspace { index: 8, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }, if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(SSYEVD "ssyevd" (jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info) (jobz, uplo));

const DSYEVD: Routine = Routine {
    name: "dsyevd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { 1 + call.size(2) * (6 + 2 * call.size(2)) } else { 2 * call.size(2) + 1 }, if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { 1 + call.size(2) * (6 + 2 * call.size(2)) } else { 2 * call.size(2) + 1 }] }, Workspace { index: 8, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }, if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(DSYEVD "dsyevd" (jobz, uplo, n, a, lda, w, work, lwork, iwork, liwork, info) (jobz, uplo));

const CHEEVD: Routine = Routine {
    name: "cheevd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(12),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { call.size(2) * (2 + call.size(2)) } else { call.size(2) + 1 }, if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { call.size(2) * (2 + call.size(2)) } else { call.size(2) + 1 }] }, Workspace { index: 8, has_length: true, holds: Number::Real, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 1 + call.size(2) * (5 + 2 * call.size(2)) } else { call.size(2) }, if call.size(2) > 1 && call.letter(0) == 'V' { 1 + call.size(2) * (5 + 2 * call.size(2)) } else { call.size(2) }] }, Workspace { index: 10, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }, if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(CHEEVD "cheevd" (jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, uplo));

const ZHEEVD: Routine = Routine {
    name: "zheevd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(12),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(2) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { call.size(2) * (2 + call.size(2)) } else { call.size(2) + 1 }, if call.size(2) < 2 { 1 } else if call.letter(0) == 'V' { call.size(2) * (2 + call.size(2)) } else { call.size(2) + 1 }] }, Workspace { index: 8, has_length: true, holds: Number::Real, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 1 + call.size(2) * (5 + 2 * call.size(2)) } else { call.size(2) }, if call.size(2) > 1 && call.letter(0) == 'V' { 1 + call.size(2) * (5 + 2 * call.size(2)) } else { call.size(2) }] }, Workspace { index: 10, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }, if call.size(2) > 1 && call.letter(0) == 'V' { 3 + 5 * call.size(2) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 3, values: 5, count: |call| call.size(2) }),
};
export!(ZHEEVD "zheevd" (jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, uplo));

const SSYEVR: Routine = Routine {
    name: "ssyevr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    info: Some(20),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 16, has_length: true, holds: Number::Element, lengths: |call| [26 * call.size(3), 26 * call.size(3)] }, Workspace { index: 18, has_length: true, holds: Number::Integer, lengths: |call| [10 * call.size(3), 10 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(SSYEVR "ssyevr" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, work, lwork, iwork, liwork, info) (jobz, range, uplo));

const DSYEVR: Routine = Routine {
    name: "dsyevr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    info: Some(20),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 16, has_length: true, holds: Number::Element, lengths: |call| [26 * call.size(3), 26 * call.size(3)] }, Workspace { index: 18, has_length: true, holds: Number::Integer, lengths: |call| [10 * call.size(3), 10 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(DSYEVR "dsyevr" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, work, lwork, iwork, liwork, info) (jobz, range, uplo));

const CHEEVR: Routine = Routine {
    name: "cheevr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    info: Some(22),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 16, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(3), 2 * call.size(3)] }, Workspace { index: 18, has_length: true, holds: Number::Real, lengths: |call| [24 * call.size(3), 24 * call.size(3)] }, Workspace { index: 20, has_length: true, holds: Number::Integer, lengths: |call| [10 * call.size(3), 10 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(CHEEVR "cheevr" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, range, uplo));

const ZHEEVR: Routine = Routine {
    name: "zheevr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    info: Some(22),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 16, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(3), 2 * call.size(3)] }, Workspace { index: 18, has_length: true, holds: Number::Real, lengths: |call| [24 * call.size(3), 24 * call.size(3)] }, Workspace { index: 20, has_length: true, holds: Number::Integer, lengths: |call| [10 * call.size(3), 10 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(ZHEEVR "zheevr" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, isuppz, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, range, uplo));

const SSYEVX: Routine = Routine {
    name: "ssyevx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18],
    info: Some(19),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 15, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) > 1 { 8 * call.size(3) } else { 1 }, 8 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(SSYEVX "ssyevx" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, iwork, ifail, info) (jobz, range, uplo));

const DSYEVX: Routine = Routine {
    name: "dsyevx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18],
    info: Some(19),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 15, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) > 1 { 8 * call.size(3) } else { 1 }, 8 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(DSYEVX "dsyevx" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, iwork, ifail, info) (jobz, range, uplo));

const CHEEVX: Routine = Routine {
    name: "cheevx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 19],
    info: Some(20),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 15, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) > 1 { 2 * call.size(3) } else { 1 }, 2 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(CHEEVX "cheevx" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info) (jobz, range, uplo));

const ZHEEVX: Routine = Routine {
    name: "zheevx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 19],
    info: Some(20),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 15, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) > 1 { 2 * call.size(3) } else { 1 }, 2 * call.size(3)] }],
    spectrum: Some(Spectrum { matrix: 4, values: 12, count: |call| call.size(3) }),
};
export!(ZHEEVX "zheevx" (jobz, range, uplo, n, a, lda, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info) (jobz, range, uplo));

const SSYGV: Routine = Routine {
    name: "ssygv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(11),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(3) - 1, 3 * call.size(3) - 1] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(SSYGV "ssygv" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info) (jobz, uplo));

const DSYGV: Routine = Routine {
    name: "dsygv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(11),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [3 * call.size(3) - 1, 3 * call.size(3) - 1] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(DSYGV "dsygv" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, info) (jobz, uplo));

const CHEGV: Routine = Routine {
    name: "chegv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(12),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(3) - 1, 2 * call.size(3) - 1] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(CHEGV "chegv" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork, info) (jobz, uplo));

const ZHEGV: Routine = Routine {
    name: "zhegv",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(12),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(3) - 1, 2 * call.size(3) - 1] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(ZHEGV "zhegv" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork, info) (jobz, uplo));

const SSYGVD: Routine = Routine {
    name: "ssygvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { 1 + call.size(3) * (6 + 2 * call.size(3)) } else { 2 * call.size(3) + 1 }, if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { 1 + call.size(3) * (6 + 2 * call.size(3)) } else { 2 * call.size(3) + 1 }] }, Workspace { index: 11, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }, if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(SSYGVD "ssygvd" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork, liwork, info) (jobz, uplo));

const DSYGVD: Routine = Routine {
    name: "dsygvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { 1 + call.size(3) * (6 + 2 * call.size(3)) } else { 2 * call.size(3) + 1 }, if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { 1 + call.size(3) * (6 + 2 * call.size(3)) } else { 2 * call.size(3) + 1 }] }, Workspace { index: 11, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }, if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(DSYGVD "dsygvd" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, iwork, liwork, info) (jobz, uplo));

const CHEGVD: Routine = Routine {
    name: "chegvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(15),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { call.size(3) * (2 + call.size(3)) } else { call.size(3) + 1 }, if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { call.size(3) * (2 + call.size(3)) } else { call.size(3) + 1 }] }, Workspace { index: 11, has_length: true, holds: Number::Real, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 1 + call.size(3) * (5 + 2 * call.size(3)) } else { call.size(3) }, if call.size(3) > 1 && call.letter(1) == 'V' { 1 + call.size(3) * (5 + 2 * call.size(3)) } else { call.size(3) }] }, Workspace { index: 13, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }, if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(CHEGVD "chegvd" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, uplo));

const ZHEGVD: Routine = Routine {
    name: "zhegvd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8],
    info: Some(15),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(3) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 9, has_length: true, holds: Number::Element, lengths: |call| [if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { call.size(3) * (2 + call.size(3)) } else { call.size(3) + 1 }, if call.size(3) < 2 { 1 } else if call.letter(1) == 'V' { call.size(3) * (2 + call.size(3)) } else { call.size(3) + 1 }] }, Workspace { index: 11, has_length: true, holds: Number::Real, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 1 + call.size(3) * (5 + 2 * call.size(3)) } else { call.size(3) }, if call.size(3) > 1 && call.letter(1) == 'V' { 1 + call.size(3) * (5 + 2 * call.size(3)) } else { call.size(3) }] }, Workspace { index: 13, has_length: true, holds: Number::Integer, lengths: |call| [if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }, if call.size(3) > 1 && call.letter(1) == 'V' { 3 + 5 * call.size(3) } else { 1 }] }],
    spectrum: Some(Spectrum { matrix: 4, values: 8, count: |call| call.size(3) }),
};
export!(ZHEGVD "zhegvd" (itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork, lrwork, iwork, liwork, info) (jobz, uplo));

const SSYGVX: Routine = Routine {
    name: "ssygvx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 21],
    info: Some(22),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(4) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 18, has_length: true, holds: Number::Element, lengths: |call| [8 * call.size(4), 8 * call.size(4)] }],
    spectrum: Some(Spectrum { matrix: 5, values: 15, count: |call| call.size(4) }),
};
export!(SSYGVX "ssygvx" (itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, iwork, ifail, info) (jobz, range, uplo));

const DSYGVX: Routine = Routine {
    name: "dsygvx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 21],
    info: Some(22),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(4) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 18, has_length: true, holds: Number::Element, lengths: |call| [8 * call.size(4), 8 * call.size(4)] }],
    spectrum: Some(Spectrum { matrix: 5, values: 15, count: |call| call.size(4) }),
};
export!(DSYGVX "dsygvx" (itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, iwork, ifail, info) (jobz, range, uplo));

const CHEGVX: Routine = Routine {
    name: "chegvx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 22],
    info: Some(23),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(4) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 18, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(4), 2 * call.size(4)] }],
    spectrum: Some(Spectrum { matrix: 5, values: 15, count: |call| call.size(4) }),
};
export!(CHEGVX "chegvx" (itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info) (jobz, range, uplo));

const ZHEGVX: Routine = Routine {
    name: "zhegvx",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 22],
    info: Some(23),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { call.size(4) <= 85 }
        rule
    },
    workspaces: &[Workspace { index: 18, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(4), 2 * call.size(4)] }],
    spectrum: Some(Spectrum { matrix: 5, values: 15, count: |call| call.size(4) }),
};
export!(ZHEGVX "zhegvx" (itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, abstol, m, w, z, ldz, work, lwork, rwork, iwork, ifail, info) (jobz, range, uplo));

const SGEQRF: Routine = Routine {
    name: "sgeqrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 5, has_length: true, holds: Number::Element, lengths: |call| [call.size(0).min(1) * call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(SGEQRF "sgeqrf" (m, n, a, lda, tau, work, lwork, info) ());

const DGEQRF: Routine = Routine {
    name: "dgeqrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 5, has_length: true, holds: Number::Element, lengths: |call| [call.size(0).min(1) * call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(DGEQRF "dgeqrf" (m, n, a, lda, tau, work, lwork, info) ());

const CGEQRF: Routine = Routine {
    name: "cgeqrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 5, has_length: true, holds: Number::Element, lengths: |call| [call.size(0).min(1) * call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(CGEQRF "cgeqrf" (m, n, a, lda, tau, work, lwork, info) ());

const ZGEQRF: Routine = Routine {
    name: "zgeqrf",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4],
    info: Some(7),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1))) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 5, has_length: true, holds: Number::Element, lengths: |call| [call.size(0).min(1) * call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(ZGEQRF "zgeqrf" (m, n, a, lda, tau, work, lwork, info) ());

const SORGQR: Routine = Routine {
    name: "sorgqr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(2)) < 18_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(SORGQR "sorgqr" (m, n, k, a, lda, tau, work, lwork, info) ());

const DORGQR: Routine = Routine {
    name: "dorgqr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(2)) < 18_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(DORGQR "dorgqr" (m, n, k, a, lda, tau, work, lwork, info) ());

const CUNGQR: Routine = Routine {
    name: "cungqr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(2)) < 18_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(CUNGQR "cungqr" (m, n, k, a, lda, tau, work, lwork, info) ());

const ZUNGQR: Routine = Routine {
    name: "zungqr",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5],
    info: Some(8),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(2)) < 18_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 6, has_length: true, holds: Number::Element, lengths: |call| [call.size(1), call.size(1)] }],
    spectrum: None,
};
export!(ZUNGQR "zungqr" (m, n, k, a, lda, tau, work, lwork, info) ());

const SGELS: Routine = Routine {
    name: "sgels",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2)) + 2 * call.size(3)) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 8, has_length: true, holds: Number::Element, lengths: |call| [call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3)), call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3))] }],
    spectrum: None,
};
export!(SGELS "sgels" (trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info) (trans));

const DGELS: Routine = Routine {
    name: "dgels",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2)) + 2 * call.size(3)) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 8, has_length: true, holds: Number::Element, lengths: |call| [call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3)), call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3))] }],
    spectrum: None,
};
export!(DGELS "dgels" (trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info) (trans));

const CGELS: Routine = Routine {
    name: "cgels",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2)) + 2 * call.size(3)) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 8, has_length: true, holds: Number::Element, lengths: |call| [call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3)), call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3))] }],
    spectrum: None,
};
export!(CGELS "cgels" (trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info) (trans));

const ZGELS: Routine = Routine {
    name: "zgels",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7],
    info: Some(10),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(1) * call.size(2)).saturating_mul(call.size(1).min(call.size(2)) + 2 * call.size(3)) < 37_000_000 }
        rule
    },
    workspaces: &[Workspace { index: 8, has_length: true, holds: Number::Element, lengths: |call| [call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3)), call.size(1).min(call.size(2)) + call.size(1).min(call.size(2)).max(call.size(3))] }],
    spectrum: None,
};
export!(ZGELS "zgels" (trans, m, n, nrhs, a, lda, b, ldb, work, lwork, info) (trans));

const SGELSD: Routine = Routine {
    name: "sgelsd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1)) + 2 * call.size(2)) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(0).min(call.size(1)), call.size(0).min(call.size(1)).saturating_mul(278 + call.size(2)) + 676 + call.size(0).max(call.size(1)).max(call.size(2))] }, Workspace { index: 12, has_length: false, holds: Number::Integer, lengths: |call| [92 * call.size(0).min(call.size(1)), 92 * call.size(0).min(call.size(1))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 7, count: |call| call.size(0).min(call.size(1)) }),
};
export!(SGELSD "sgelsd" (m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, iwork, info) ());

const DGELSD: Routine = Routine {
    name: "dgelsd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(13),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1)) + 2 * call.size(2)) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(0).min(call.size(1)), call.size(0).min(call.size(1)).saturating_mul(278 + call.size(2)) + 676 + call.size(0).max(call.size(1)).max(call.size(2))] }, Workspace { index: 12, has_length: false, holds: Number::Integer, lengths: |call| [92 * call.size(0).min(call.size(1)), 92 * call.size(0).min(call.size(1))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 7, count: |call| call.size(0).min(call.size(1)) }),
};
export!(DGELSD "dgelsd" (m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, iwork, info) ());

const CGELSD: Routine = Routine {
    name: "cgelsd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1)) + 2 * call.size(2)) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(0).min(call.size(1)), call.size(0).min(call.size(1)).saturating_mul(2 + call.size(2)) + call.size(0).max(call.size(1))] }, Workspace { index: 12, has_length: false, holds: Number::Real, lengths: |call| [276 * call.size(0).min(call.size(1)) + 77 * call.size(2) + 676 + call.size(1) * (1 + call.size(2)), 276 * call.size(0).min(call.size(1)) + 77 * call.size(2) + 676 + call.size(1) * (1 + call.size(2))] }, Workspace { index: 13, has_length: false, holds: Number::Integer, lengths: |call| [92 * call.size(0).min(call.size(1)), 92 * call.size(0).min(call.size(1))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 7, count: |call| call.size(0).min(call.size(1)) }),
};
export!(CGELSD "cgelsd" (m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, rwork, iwork, info) ());

const ZGELSD: Routine = Routine {
    name: "zgelsd",
    library: LIBRARY,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: Some(14),
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(0) * call.size(1)).saturating_mul(call.size(0).min(call.size(1)) + 2 * call.size(2)) <= 85 * 85 * 85 }
        rule
    },
    workspaces: &[Workspace { index: 10, has_length: true, holds: Number::Element, lengths: |call| [2 * call.size(0).min(call.size(1)), call.size(0).min(call.size(1)).saturating_mul(2 + call.size(2)) + call.size(0).max(call.size(1))] }, Workspace { index: 12, has_length: false, holds: Number::Real, lengths: |call| [276 * call.size(0).min(call.size(1)) + 77 * call.size(2) + 676 + call.size(1) * (1 + call.size(2)), 276 * call.size(0).min(call.size(1)) + 77 * call.size(2) + 676 + call.size(1) * (1 + call.size(2))] }, Workspace { index: 13, has_length: false, holds: Number::Integer, lengths: |call| [92 * call.size(0).min(call.size(1)), 92 * call.size(0).min(call.size(1))] }],
    spectrum: Some(Spectrum { matrix: 3, values: 7, count: |call| call.size(0).min(call.size(1)) }),
};
export!(ZGELSD "zgelsd" (m, n, nrhs, a, lda, b, ldb, s, rcond, rank, work, lwork, rwork, iwork, info) ());
