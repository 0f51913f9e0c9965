//! Every routine, with its positions and rules. Generated from crates/xtask by `make generate`: do not edit.

use gpu_solve_interposer::{Arguments, Cblas, Choice, Library, Reference, Routine, export, export_cblas};

pub const NAMES: &[&str] = &["sgemm", "dgemm", "cgemm", "zgemm", "ssyrk", "dsyrk", "csyrk", "zsyrk", "cherk", "zherk", "strsm", "dtrsm", "ctrsm", "ztrsm"];

const SGEMM: Routine = Routine {
    name: "sgemm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(4)) < 1 << 27 || call.size(2).min(call.size(3)).min(call.size(4)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SGEMM "sgemm" (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc) (transa, transb));
export_cblas!(SGEMM "sgemm"
    (transa: usize, transb: usize, m: usize, n: usize, k: usize, alpha: f32, a: Reference, lda: usize, b: Reference, ldb: usize, beta: f32, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Trans, Choice::Trans], swaps: &[[0, 1], [2, 3], [6, 8], [7, 9]] });

const DGEMM: Routine = Routine {
    name: "dgemm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(4)) < 1 << 27 || call.size(2).min(call.size(3)).min(call.size(4)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DGEMM "dgemm" (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc) (transa, transb));
export_cblas!(DGEMM "dgemm"
    (transa: usize, transb: usize, m: usize, n: usize, k: usize, alpha: f64, a: Reference, lda: usize, b: Reference, ldb: usize, beta: f64, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Trans, Choice::Trans], swaps: &[[0, 1], [2, 3], [6, 8], [7, 9]] });

const CGEMM: Routine = Routine {
    name: "cgemm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(4)) < 1 << 27 || call.size(2).min(call.size(3)).min(call.size(4)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CGEMM "cgemm" (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc) (transa, transb));
export_cblas!(CGEMM "cgemm"
    (transa: usize, transb: usize, m: usize, n: usize, k: usize, alpha: Reference, a: Reference, lda: usize, b: Reference, ldb: usize, beta: Reference, c: Reference, ldc: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Trans, Choice::Trans], swaps: &[[0, 1], [2, 3], [6, 8], [7, 9]] });

const ZGEMM: Routine = Routine {
    name: "zgemm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(3)).saturating_mul(call.size(4)) < 1 << 27 || call.size(2).min(call.size(3)).min(call.size(4)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZGEMM "zgemm" (transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc) (transa, transb));
export_cblas!(ZGEMM "zgemm"
    (transa: usize, transb: usize, m: usize, n: usize, k: usize, alpha: Reference, a: Reference, lda: usize, b: Reference, ldb: usize, beta: Reference, c: Reference, ldc: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Trans, Choice::Trans], swaps: &[[0, 1], [2, 3], [6, 8], [7, 9]] });

const SSYRK: Routine = Routine {
    name: "ssyrk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(SSYRK "ssyrk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(SSYRK "ssyrk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: f32, a: Reference, lda: usize, beta: f32, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'T')], swaps: &[] });

const DSYRK: Routine = Routine {
    name: "dsyrk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DSYRK "dsyrk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(DSYRK "dsyrk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: f64, a: Reference, lda: usize, beta: f64, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'T')], swaps: &[] });

const CSYRK: Routine = Routine {
    name: "csyrk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CSYRK "csyrk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(CSYRK "csyrk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: Reference, a: Reference, lda: usize, beta: Reference, c: Reference, ldc: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'T')], swaps: &[] });

const ZSYRK: Routine = Routine {
    name: "zsyrk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZSYRK "zsyrk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(ZSYRK "zsyrk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: Reference, a: Reference, lda: usize, beta: Reference, c: Reference, ldc: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'T')], swaps: &[] });

const CHERK: Routine = Routine {
    name: "cherk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CHERK "cherk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(CHERK "cherk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: f32, a: Reference, lda: usize, beta: f32, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'C')], swaps: &[] });

const ZHERK: Routine = Routine {
    name: "zherk",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(2) * call.size(2)).saturating_mul(call.size(3)) < 1 << 28 || call.size(2).min(call.size(3)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZHERK "zherk" (uplo, trans, n, k, alpha, a, lda, beta, c, ldc) (uplo, trans));
export_cblas!(ZHERK "zherk"
    (uplo: usize, trans: usize, n: usize, k: usize, alpha: f64, a: Reference, lda: usize, beta: f64, c: Reference, ldc: usize) (_2, _3)
    Cblas { choices: &[Choice::Uplo, Choice::Turned(b'C')], swaps: &[] });

const STRSM: Routine = Routine {
    name: "strsm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(4) * call.size(5)).saturating_mul(call.size(4).max(call.size(5))) < 1 << 28 || call.size(4).min(call.size(5)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(STRSM "strsm" (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb) (side, uplo, transa, diag));
export_cblas!(STRSM "strsm"
    (side: usize, uplo: usize, transa: usize, diag: usize, m: usize, n: usize, alpha: f32, a: Reference, lda: usize, b: Reference, ldb: usize) (_1, _2, _3)
    Cblas { choices: &[Choice::Side, Choice::Uplo, Choice::Trans, Choice::Diag], swaps: &[[4, 5]] });

const DTRSM: Routine = Routine {
    name: "dtrsm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(4) * call.size(5)).saturating_mul(call.size(4).max(call.size(5))) < 1 << 28 || call.size(4).min(call.size(5)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(DTRSM "dtrsm" (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb) (side, uplo, transa, diag));
export_cblas!(DTRSM "dtrsm"
    (side: usize, uplo: usize, transa: usize, diag: usize, m: usize, n: usize, alpha: f64, a: Reference, lda: usize, b: Reference, ldb: usize) (_1, _2, _3)
    Cblas { choices: &[Choice::Side, Choice::Uplo, Choice::Trans, Choice::Diag], swaps: &[[4, 5]] });

const CTRSM: Routine = Routine {
    name: "ctrsm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(4) * call.size(5)).saturating_mul(call.size(4).max(call.size(5))) < 1 << 28 || call.size(4).min(call.size(5)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(CTRSM "ctrsm" (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb) (side, uplo, transa, diag));
export_cblas!(CTRSM "ctrsm"
    (side: usize, uplo: usize, transa: usize, diag: usize, m: usize, n: usize, alpha: Reference, a: Reference, lda: usize, b: Reference, ldb: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Side, Choice::Uplo, Choice::Trans, Choice::Diag], swaps: &[[4, 5]] });

const ZTRSM: Routine = Routine {
    name: "ztrsm",
    library: Library::Blas,
    shared: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    info: None,
    is_small: {
        #[inline(always)]
        fn rule(call: Arguments) -> bool { (call.size(4) * call.size(5)).saturating_mul(call.size(4).max(call.size(5))) < 1 << 28 || call.size(4).min(call.size(5)) < 16 }
        rule
    },
    workspaces: &[],
    spectrum: None,
};
export!(ZTRSM "ztrsm" (side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb) (side, uplo, transa, diag));
export_cblas!(ZTRSM "ztrsm"
    (side: usize, uplo: usize, transa: usize, diag: usize, m: usize, n: usize, alpha: Reference, a: Reference, lda: usize, b: Reference, ldb: usize) (_0, _1, _2, _3)
    Cblas { choices: &[Choice::Side, Choice::Uplo, Choice::Trans, Choice::Diag], swaps: &[[4, 5]] });
