//! Every routine, with its positions and rules. Generated from crates/xtask by `make generate`: do not edit.

use gpu_solve_interposer::{Routine, export};

use crate::timed::{MOST_SMALL, work};

pub const NAMES: &[&str] = &["ssytrf", "dsytrf", "csytrf", "zsytrf", "chetrf", "zhetrf", "ssysv", "dsysv", "csysv", "zsysv", "chesv", "zhesv", "ssytrs", "dsytrs", "csytrs", "zsytrs", "chetrs", "zhetrs", "ssytri", "dsytri", "csytri", "zsytri", "chetri", "zhetri", "spstrf", "dpstrf", "cpstrf", "zpstrf", "strtri", "dtrtri", "ctrtri", "ztrtri", "ssygst", "dsygst", "chegst", "zhegst", "sspev", "dspev", "chpev", "zhpev", "sspevx", "dspevx", "chpevx", "zhpevx", "sspgv", "dspgv", "chpgv", "zhpgv", "sspgvx", "dspgvx", "chpgvx", "zhpgvx", "sgeev", "dgeev", "cgeev", "zgeev", "sgeevx", "dgeevx", "cgeevx", "zgeevx", "sgees", "dgees", "cgees", "zgees", "sggev", "dggev", "cggev", "zggev", "sgges", "dgges", "cgges", "zgges", "sgeqp3", "dgeqp3", "cgeqp3", "zgeqp3", "sgelqf", "dgelqf", "cgelqf", "zgelqf", "sgerqf", "dgerqf", "cgerqf", "zgerqf", "sgeqrt", "dgeqrt", "cgeqrt", "zgeqrt", "sormqr", "dormqr", "cunmqr", "zunmqr", "sgemqrt", "dgemqrt", "cgemqrt", "zgemqrt", "sgelsy", "dgelsy", "sgelss", "dgelss", "cgelsy", "zgelsy", "cgelss", "zgelss", "sgehrd", "dgehrd", "cgehrd", "zgehrd", "ssytrd", "dsytrd", "chetrd", "zhetrd", "sgebrd", "dgebrd", "cgebrd", "zgebrd", "ssymm", "dsymm", "csymm", "zsymm", "chemm", "zhemm", "ssyr2k", "dsyr2k", "csyr2k", "zsyr2k", "cher2k", "zher2k", "strmm", "dtrmm", "ctrmm", "ztrmm"];

const SSYTRF: Routine = Routine::timed("ssytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SSYTRF "ssytrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const DSYTRF: Routine = Routine::timed("dsytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DSYTRF "dsytrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const CSYTRF: Routine = Routine::timed("csytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CSYTRF "csytrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const ZSYTRF: Routine = Routine::timed("zsytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZSYTRF "zsytrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const CHETRF: Routine = Routine::timed("chetrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CHETRF "chetrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const ZHETRF: Routine = Routine::timed("zhetrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZHETRF "zhetrf" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const SSYSV: Routine = Routine::timed("ssysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(SSYSV "ssysv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const DSYSV: Routine = Routine::timed("dsysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(DSYSV "dsysv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const CSYSV: Routine = Routine::timed("csysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(CSYSV "csysv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const ZSYSV: Routine = Routine::timed("zsysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(ZSYSV "zsysv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const CHESV: Routine = Routine::timed("chesv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(CHESV "chesv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const ZHESV: Routine = Routine::timed("zhesv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(ZHESV "zhesv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0));

const SSYTRS: Routine = Routine::timed("ssytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(SSYTRS "ssytrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const DSYTRS: Routine = Routine::timed("dsytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(DSYTRS "dsytrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const CSYTRS: Routine = Routine::timed("csytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(CSYTRS "csytrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const ZSYTRS: Routine = Routine::timed("zsytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(ZSYTRS "zsytrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const CHETRS: Routine = Routine::timed("chetrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(CHETRS "chetrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const ZHETRS: Routine = Routine::timed("zhetrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(ZHETRS "zhetrs" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const SSYTRI: Routine = Routine::timed("ssytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(SSYTRI "ssytri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const DSYTRI: Routine = Routine::timed("dsytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(DSYTRI "dsytri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const CSYTRI: Routine = Routine::timed("csytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CSYTRI "csytri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const ZSYTRI: Routine = Routine::timed("zsytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZSYTRI "zsytri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const CHETRI: Routine = Routine::timed("chetri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CHETRI "chetri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const ZHETRI: Routine = Routine::timed("zhetri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZHETRI "zhetri" (a0, a1, a2, a3, a4, a5, a6) (l0));

const SPSTRF: Routine = Routine::timed("spstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(SPSTRF "spstrf" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const DPSTRF: Routine = Routine::timed("dpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(DPSTRF "dpstrf" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const CPSTRF: Routine = Routine::timed("cpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CPSTRF "cpstrf" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const ZPSTRF: Routine = Routine::timed("zpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZPSTRF "zpstrf" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0));

const STRTRI: Routine = Routine::timed("strtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(STRTRI "strtri" (a0, a1, a2, a3, a4, a5) (l0, l1));

const DTRTRI: Routine = Routine::timed("dtrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DTRTRI "dtrtri" (a0, a1, a2, a3, a4, a5) (l0, l1));

const CTRTRI: Routine = Routine::timed("ctrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CTRTRI "ctrtri" (a0, a1, a2, a3, a4, a5) (l0, l1));

const ZTRTRI: Routine = Routine::timed("ztrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZTRTRI "ztrtri" (a0, a1, a2, a3, a4, a5) (l0, l1));

const SSYGST: Routine = Routine::timed("ssygst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(SSYGST "ssygst" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const DSYGST: Routine = Routine::timed("dsygst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DSYGST "dsygst" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const CHEGST: Routine = Routine::timed("chegst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CHEGST "chegst" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const ZHEGST: Routine = Routine::timed("zhegst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZHEGST "zhegst" (a0, a1, a2, a3, a4, a5, a6, a7) (l0));

const SSPEV: Routine = Routine::timed("sspev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(SSPEV "sspev" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0, l1));

const DSPEV: Routine = Routine::timed("dspev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DSPEV "dspev" (a0, a1, a2, a3, a4, a5, a6, a7, a8) (l0, l1));

const CHPEV: Routine = Routine::timed("chpev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CHPEV "chpev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0, l1));

const ZHPEV: Routine = Routine::timed("zhpev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZHPEV "zhpev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0, l1));

const SSPEVX: Routine = Routine::timed("sspevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(SSPEVX "sspevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17) (l0, l1, l2));

const DSPEVX: Routine = Routine::timed("dspevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(DSPEVX "dspevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17) (l0, l1, l2));

const CHPEVX: Routine = Routine::timed("chpevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(CHPEVX "chpevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18) (l0, l1, l2));

const ZHPEVX: Routine = Routine::timed("zhpevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(ZHPEVX "zhpevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18) (l0, l1, l2));

const SSPGV: Routine = Routine::timed("sspgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(SSPGV "sspgv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1));

const DSPGV: Routine = Routine::timed("dspgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(DSPGV "dspgv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1));

const CHPGV: Routine = Routine::timed("chpgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(CHPGV "chpgv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const ZHPGV: Routine = Routine::timed("zhpgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(ZHPGV "zhpgv" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const SSPGVX: Routine = Routine::timed("sspgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(SSPGVX "sspgvx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19) (l0, l1, l2));

const DSPGVX: Routine = Routine::timed("dspgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(DSPGVX "dspgvx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19) (l0, l1, l2));

const CHPGVX: Routine = Routine::timed("chpgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(CHPGVX "chpgvx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const ZHPGVX: Routine = Routine::timed("zhpgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(ZHPGVX "zhpgvx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const SGEEV: Routine = Routine::timed("sgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(11)]);
export!(SGEEV "sgeev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const DGEEV: Routine = Routine::timed("dgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(11)]);
export!(DGEEV "dgeev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const CGEEV: Routine = Routine::timed("cgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGEEV "cgeev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const ZGEEV: Routine = Routine::timed("zgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGEEV "zgeev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const SGEEVX: Routine = Routine::timed("sgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(19)]);
export!(SGEEVX "sgeevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22) (l0, l1, l2, l3));

const DGEEVX: Routine = Routine::timed("dgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(19)]);
export!(DGEEVX "dgeevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22) (l0, l1, l2, l3));

const CGEEVX: Routine = Routine::timed("cgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(18)]);
export!(CGEEVX "cgeevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21) (l0, l1, l2, l3));

const ZGEEVX: Routine = Routine::timed("zgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(18)]);
export!(ZGEEVX "zgeevx" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21) (l0, l1, l2, l3));

const SGEES: Routine = Routine::timed("sgees", false, |call| call.size(3) <= MOST_SMALL, &[work(11)]);
export!(SGEES "sgees" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14) (l0, l1));

const DGEES: Routine = Routine::timed("dgees", false, |call| call.size(3) <= MOST_SMALL, &[work(11)]);
export!(DGEES "dgees" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14) (l0, l1));

const CGEES: Routine = Routine::timed("cgees", false, |call| call.size(3) <= MOST_SMALL, &[work(10)]);
export!(CGEES "cgees" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14) (l0, l1));

const ZGEES: Routine = Routine::timed("zgees", false, |call| call.size(3) <= MOST_SMALL, &[work(10)]);
export!(ZGEES "zgees" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14) (l0, l1));

const SGGEV: Routine = Routine::timed("sggev", false, |call| call.size(2) <= MOST_SMALL, &[work(14)]);
export!(SGGEV "sggev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16) (l0, l1));

const DGGEV: Routine = Routine::timed("dggev", false, |call| call.size(2) <= MOST_SMALL, &[work(14)]);
export!(DGGEV "dggev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16) (l0, l1));

const CGGEV: Routine = Routine::timed("cggev", false, |call| call.size(2) <= MOST_SMALL, &[work(13)]);
export!(CGGEV "cggev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16) (l0, l1));

const ZGGEV: Routine = Routine::timed("zggev", false, |call| call.size(2) <= MOST_SMALL, &[work(13)]);
export!(ZGGEV "zggev" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16) (l0, l1));

const SGGES: Routine = Routine::timed("sgges", false, |call| call.size(4) <= MOST_SMALL, &[work(17)]);
export!(SGGES "sgges" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const DGGES: Routine = Routine::timed("dgges", false, |call| call.size(4) <= MOST_SMALL, &[work(17)]);
export!(DGGES "dgges" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const CGGES: Routine = Routine::timed("cgges", false, |call| call.size(4) <= MOST_SMALL, &[work(16)]);
export!(CGGES "cgges" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const ZGGES: Routine = Routine::timed("zgges", false, |call| call.size(4) <= MOST_SMALL, &[work(16)]);
export!(ZGGES "zgges" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20) (l0, l1, l2));

const SGEQP3: Routine = Routine::timed("sgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(SGEQP3 "sgeqp3" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const DGEQP3: Routine = Routine::timed("dgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(DGEQP3 "dgeqp3" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const CGEQP3: Routine = Routine::timed("cgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(CGEQP3 "cgeqp3" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) ());

const ZGEQP3: Routine = Routine::timed("zgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(ZGEQP3 "zgeqp3" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) ());

const SGELQF: Routine = Routine::timed("sgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SGELQF "sgelqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const DGELQF: Routine = Routine::timed("dgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DGELQF "dgelqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const CGELQF: Routine = Routine::timed("cgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CGELQF "cgelqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const ZGELQF: Routine = Routine::timed("zgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZGELQF "zgelqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const SGERQF: Routine = Routine::timed("sgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SGERQF "sgerqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const DGERQF: Routine = Routine::timed("dgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DGERQF "dgerqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const CGERQF: Routine = Routine::timed("cgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CGERQF "cgerqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const ZGERQF: Routine = Routine::timed("zgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZGERQF "zgerqf" (a0, a1, a2, a3, a4, a5, a6, a7) ());

const SGEQRT: Routine = Routine::timed("sgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(SGEQRT "sgeqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const DGEQRT: Routine = Routine::timed("dgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(DGEQRT "dgeqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const CGEQRT: Routine = Routine::timed("cgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(CGEQRT "cgeqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const ZGEQRT: Routine = Routine::timed("zgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(ZGEQRT "zgeqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const SORMQR: Routine = Routine::timed("sormqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(SORMQR "sormqr" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) (l0, l1));

const DORMQR: Routine = Routine::timed("dormqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(DORMQR "dormqr" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) (l0, l1));

const CUNMQR: Routine = Routine::timed("cunmqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(CUNMQR "cunmqr" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) (l0, l1));

const ZUNMQR: Routine = Routine::timed("zunmqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(ZUNMQR "zunmqr" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) (l0, l1));

const SGEMQRT: Routine = Routine::timed("sgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SGEMQRT "sgemqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const DGEMQRT: Routine = Routine::timed("dgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DGEMQRT "dgemqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const CGEMQRT: Routine = Routine::timed("cgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CGEMQRT "cgemqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const ZGEMQRT: Routine = Routine::timed("zgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZGEMQRT "zgemqrt" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) (l0, l1));

const SGELSY: Routine = Routine::timed("sgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(SGELSY "sgelsy" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) ());

const DGELSY: Routine = Routine::timed("dgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(DGELSY "dgelsy" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) ());

const SGELSS: Routine = Routine::timed("sgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(SGELSS "sgelss" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) ());

const DGELSS: Routine = Routine::timed("dgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(DGELSS "dgelss" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12) ());

const CGELSY: Routine = Routine::timed("cgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGELSY "cgelsy" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) ());

const ZGELSY: Routine = Routine::timed("zgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGELSY "zgelsy" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) ());

const CGELSS: Routine = Routine::timed("cgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGELSS "cgelss" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) ());

const ZGELSS: Routine = Routine::timed("zgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGELSS "zgelss" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13) ());

const SGEHRD: Routine = Routine::timed("sgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(SGEHRD "sgehrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const DGEHRD: Routine = Routine::timed("dgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(DGEHRD "dgehrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const CGEHRD: Routine = Routine::timed("cgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(CGEHRD "cgehrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const ZGEHRD: Routine = Routine::timed("zgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(ZGEHRD "zgehrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8) ());

const SSYTRD: Routine = Routine::timed("ssytrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(SSYTRD "ssytrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0));

const DSYTRD: Routine = Routine::timed("dsytrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(DSYTRD "dsytrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0));

const CHETRD: Routine = Routine::timed("chetrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(CHETRD "chetrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0));

const ZHETRD: Routine = Routine::timed("zhetrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(ZHETRD "zhetrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9) (l0));

const SGEBRD: Routine = Routine::timed("sgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(SGEBRD "sgebrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) ());

const DGEBRD: Routine = Routine::timed("dgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(DGEBRD "dgebrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) ());

const CGEBRD: Routine = Routine::timed("cgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(CGEBRD "cgebrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) ());

const ZGEBRD: Routine = Routine::timed("zgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(ZGEBRD "zgebrd" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) ());

const SSYMM: Routine = Routine::timed("ssymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SSYMM "ssymm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const DSYMM: Routine = Routine::timed("dsymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DSYMM "dsymm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const CSYMM: Routine = Routine::timed("csymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CSYMM "csymm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const ZSYMM: Routine = Routine::timed("zsymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZSYMM "zsymm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const CHEMM: Routine = Routine::timed("chemm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CHEMM "chemm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const ZHEMM: Routine = Routine::timed("zhemm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZHEMM "zhemm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const SSYR2K: Routine = Routine::timed("ssyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SSYR2K "ssyr2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const DSYR2K: Routine = Routine::timed("dsyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DSYR2K "dsyr2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const CSYR2K: Routine = Routine::timed("csyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CSYR2K "csyr2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const ZSYR2K: Routine = Routine::timed("zsyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZSYR2K "zsyr2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const CHER2K: Routine = Routine::timed("cher2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CHER2K "cher2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const ZHER2K: Routine = Routine::timed("zher2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZHER2K "zher2k" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11) (l0, l1));

const STRMM: Routine = Routine::timed("strmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(STRMM "strmm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1, l2, l3));

const DTRMM: Routine = Routine::timed("dtrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(DTRMM "dtrmm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1, l2, l3));

const CTRMM: Routine = Routine::timed("ctrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(CTRMM "ctrmm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1, l2, l3));

const ZTRMM: Routine = Routine::timed("ztrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(ZTRMM "ztrmm" (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10) (l0, l1, l2, l3));
