//! Every routine, with its positions and rules. Generated from crates/xtask by `make generate`: do not edit.

use gpu_solve_interposer::Routine;

use crate::timed::{MOST_SMALL, export, work};

pub const NAMES: &[&str] = &["ssytrf", "dsytrf", "csytrf", "zsytrf", "chetrf", "zhetrf", "ssysv", "dsysv", "csysv", "zsysv", "chesv", "zhesv", "ssytrs", "dsytrs", "csytrs", "zsytrs", "chetrs", "zhetrs", "ssytri", "dsytri", "csytri", "zsytri", "chetri", "zhetri", "spstrf", "dpstrf", "cpstrf", "zpstrf", "strtri", "dtrtri", "ctrtri", "ztrtri", "ssygst", "dsygst", "chegst", "zhegst", "sspev", "dspev", "chpev", "zhpev", "sspevx", "dspevx", "chpevx", "zhpevx", "sspgv", "dspgv", "chpgv", "zhpgv", "sspgvx", "dspgvx", "chpgvx", "zhpgvx", "sgeev", "dgeev", "cgeev", "zgeev", "sgeevx", "dgeevx", "cgeevx", "zgeevx", "sgees", "dgees", "cgees", "zgees", "sggev", "dggev", "cggev", "zggev", "sgges", "dgges", "cgges", "zgges", "sgeqp3", "dgeqp3", "cgeqp3", "zgeqp3", "sgelqf", "dgelqf", "cgelqf", "zgelqf", "sgerqf", "dgerqf", "cgerqf", "zgerqf", "sgeqrt", "dgeqrt", "cgeqrt", "zgeqrt", "sormqr", "dormqr", "cunmqr", "zunmqr", "sgemqrt", "dgemqrt", "cgemqrt", "zgemqrt", "sgelsy", "dgelsy", "cgelsy", "zgelsy", "sgelss", "dgelss", "cgelss", "zgelss", "sgehrd", "dgehrd", "cgehrd", "zgehrd", "ssytrd", "dsytrd", "chetrd", "zhetrd", "sgebrd", "dgebrd", "cgebrd", "zgebrd", "ssymm", "dsymm", "csymm", "zsymm", "chemm", "zhemm", "ssyr2k", "dsyr2k", "csyr2k", "zsyr2k", "cher2k", "zher2k", "strmm", "dtrmm", "ctrmm", "ztrmm"];

const SSYTRF: Routine = Routine::timed("ssytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SSYTRF "ssytrf");

const DSYTRF: Routine = Routine::timed("dsytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DSYTRF "dsytrf");

const CSYTRF: Routine = Routine::timed("csytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CSYTRF "csytrf");

const ZSYTRF: Routine = Routine::timed("zsytrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZSYTRF "zsytrf");

const CHETRF: Routine = Routine::timed("chetrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CHETRF "chetrf");

const ZHETRF: Routine = Routine::timed("zhetrf", false, |call| call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZHETRF "zhetrf");

const SSYSV: Routine = Routine::timed("ssysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(SSYSV "ssysv");

const DSYSV: Routine = Routine::timed("dsysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(DSYSV "dsysv");

const CSYSV: Routine = Routine::timed("csysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(CSYSV "csysv");

const ZSYSV: Routine = Routine::timed("zsysv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(ZSYSV "zsysv");

const CHESV: Routine = Routine::timed("chesv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(CHESV "chesv");

const ZHESV: Routine = Routine::timed("zhesv", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(8)]);
export!(ZHESV "zhesv");

const SSYTRS: Routine = Routine::timed("ssytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(SSYTRS "ssytrs");

const DSYTRS: Routine = Routine::timed("dsytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(DSYTRS "dsytrs");

const CSYTRS: Routine = Routine::timed("csytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(CSYTRS "csytrs");

const ZSYTRS: Routine = Routine::timed("zsytrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(ZSYTRS "zsytrs");

const CHETRS: Routine = Routine::timed("chetrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(CHETRS "chetrs");

const ZHETRS: Routine = Routine::timed("zhetrs", false, |call| call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[]);
export!(ZHETRS "zhetrs");

const SSYTRI: Routine = Routine::timed("ssytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(SSYTRI "ssytri");

const DSYTRI: Routine = Routine::timed("dsytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(DSYTRI "dsytri");

const CSYTRI: Routine = Routine::timed("csytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CSYTRI "csytri");

const ZSYTRI: Routine = Routine::timed("zsytri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZSYTRI "zsytri");

const CHETRI: Routine = Routine::timed("chetri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CHETRI "chetri");

const ZHETRI: Routine = Routine::timed("zhetri", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZHETRI "zhetri");

const SPSTRF: Routine = Routine::timed("spstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(SPSTRF "spstrf");

const DPSTRF: Routine = Routine::timed("dpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(DPSTRF "dpstrf");

const CPSTRF: Routine = Routine::timed("cpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(CPSTRF "cpstrf");

const ZPSTRF: Routine = Routine::timed("zpstrf", false, |call| call.size(1) <= MOST_SMALL, &[]);
export!(ZPSTRF "zpstrf");

const STRTRI: Routine = Routine::timed("strtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(STRTRI "strtri");

const DTRTRI: Routine = Routine::timed("dtrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DTRTRI "dtrtri");

const CTRTRI: Routine = Routine::timed("ctrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CTRTRI "ctrtri");

const ZTRTRI: Routine = Routine::timed("ztrtri", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZTRTRI "ztrtri");

const SSYGST: Routine = Routine::timed("ssygst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(SSYGST "ssygst");

const DSYGST: Routine = Routine::timed("dsygst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DSYGST "dsygst");

const CHEGST: Routine = Routine::timed("chegst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CHEGST "chegst");

const ZHEGST: Routine = Routine::timed("zhegst", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZHEGST "zhegst");

const SSPEV: Routine = Routine::timed("sspev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(SSPEV "sspev");

const DSPEV: Routine = Routine::timed("dspev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(DSPEV "dspev");

const CHPEV: Routine = Routine::timed("chpev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(CHPEV "chpev");

const ZHPEV: Routine = Routine::timed("zhpev", false, |call| call.size(2) <= MOST_SMALL, &[]);
export!(ZHPEV "zhpev");

const SSPEVX: Routine = Routine::timed("sspevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(SSPEVX "sspevx");

const DSPEVX: Routine = Routine::timed("dspevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(DSPEVX "dspevx");

const CHPEVX: Routine = Routine::timed("chpevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(CHPEVX "chpevx");

const ZHPEVX: Routine = Routine::timed("zhpevx", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(ZHPEVX "zhpevx");

const SSPGV: Routine = Routine::timed("sspgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(SSPGV "sspgv");

const DSPGV: Routine = Routine::timed("dspgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(DSPGV "dspgv");

const CHPGV: Routine = Routine::timed("chpgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(CHPGV "chpgv");

const ZHPGV: Routine = Routine::timed("zhpgv", false, |call| call.size(3) <= MOST_SMALL, &[]);
export!(ZHPGV "zhpgv");

const SSPGVX: Routine = Routine::timed("sspgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(SSPGVX "sspgvx");

const DSPGVX: Routine = Routine::timed("dspgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(DSPGVX "dspgvx");

const CHPGVX: Routine = Routine::timed("chpgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(CHPGVX "chpgvx");

const ZHPGVX: Routine = Routine::timed("zhpgvx", false, |call| call.size(4) <= MOST_SMALL, &[]);
export!(ZHPGVX "zhpgvx");

const SGEEV: Routine = Routine::timed("sgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(11)]);
export!(SGEEV "sgeev");

const DGEEV: Routine = Routine::timed("dgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(11)]);
export!(DGEEV "dgeev");

const CGEEV: Routine = Routine::timed("cgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGEEV "cgeev");

const ZGEEV: Routine = Routine::timed("zgeev", false, |call| call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGEEV "zgeev");

const SGEEVX: Routine = Routine::timed("sgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(19)]);
export!(SGEEVX "sgeevx");

const DGEEVX: Routine = Routine::timed("dgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(19)]);
export!(DGEEVX "dgeevx");

const CGEEVX: Routine = Routine::timed("cgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(18)]);
export!(CGEEVX "cgeevx");

const ZGEEVX: Routine = Routine::timed("zgeevx", false, |call| call.size(4) <= MOST_SMALL, &[work(18)]);
export!(ZGEEVX "zgeevx");

const SGEES: Routine = Routine::timed("sgees", false, |call| call.size(3) <= MOST_SMALL, &[work(11)]);
export!(SGEES "sgees");

const DGEES: Routine = Routine::timed("dgees", false, |call| call.size(3) <= MOST_SMALL, &[work(11)]);
export!(DGEES "dgees");

const CGEES: Routine = Routine::timed("cgees", false, |call| call.size(3) <= MOST_SMALL, &[work(10)]);
export!(CGEES "cgees");

const ZGEES: Routine = Routine::timed("zgees", false, |call| call.size(3) <= MOST_SMALL, &[work(10)]);
export!(ZGEES "zgees");

const SGGEV: Routine = Routine::timed("sggev", false, |call| call.size(2) <= MOST_SMALL, &[work(14)]);
export!(SGGEV "sggev");

const DGGEV: Routine = Routine::timed("dggev", false, |call| call.size(2) <= MOST_SMALL, &[work(14)]);
export!(DGGEV "dggev");

const CGGEV: Routine = Routine::timed("cggev", false, |call| call.size(2) <= MOST_SMALL, &[work(13)]);
export!(CGGEV "cggev");

const ZGGEV: Routine = Routine::timed("zggev", false, |call| call.size(2) <= MOST_SMALL, &[work(13)]);
export!(ZGGEV "zggev");

const SGGES: Routine = Routine::timed("sgges", false, |call| call.size(4) <= MOST_SMALL, &[work(17)]);
export!(SGGES "sgges");

const DGGES: Routine = Routine::timed("dgges", false, |call| call.size(4) <= MOST_SMALL, &[work(17)]);
export!(DGGES "dgges");

const CGGES: Routine = Routine::timed("cgges", false, |call| call.size(4) <= MOST_SMALL, &[work(16)]);
export!(CGGES "cgges");

const ZGGES: Routine = Routine::timed("zgges", false, |call| call.size(4) <= MOST_SMALL, &[work(16)]);
export!(ZGGES "zgges");

const SGEQP3: Routine = Routine::timed("sgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(SGEQP3 "sgeqp3");

const DGEQP3: Routine = Routine::timed("dgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(DGEQP3 "dgeqp3");

const CGEQP3: Routine = Routine::timed("cgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(CGEQP3 "cgeqp3");

const ZGEQP3: Routine = Routine::timed("zgeqp3", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(6)]);
export!(ZGEQP3 "zgeqp3");

const SGELQF: Routine = Routine::timed("sgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SGELQF "sgelqf");

const DGELQF: Routine = Routine::timed("dgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DGELQF "dgelqf");

const CGELQF: Routine = Routine::timed("cgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CGELQF "cgelqf");

const ZGELQF: Routine = Routine::timed("zgelqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZGELQF "zgelqf");

const SGERQF: Routine = Routine::timed("sgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(SGERQF "sgerqf");

const DGERQF: Routine = Routine::timed("dgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(DGERQF "dgerqf");

const CGERQF: Routine = Routine::timed("cgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(CGERQF "cgerqf");

const ZGERQF: Routine = Routine::timed("zgerqf", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(5)]);
export!(ZGERQF "zgerqf");

const SGEQRT: Routine = Routine::timed("sgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(SGEQRT "sgeqrt");

const DGEQRT: Routine = Routine::timed("dgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(DGEQRT "dgeqrt");

const CGEQRT: Routine = Routine::timed("cgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(CGEQRT "cgeqrt");

const ZGEQRT: Routine = Routine::timed("zgeqrt", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[]);
export!(ZGEQRT "zgeqrt");

const SORMQR: Routine = Routine::timed("sormqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(SORMQR "sormqr");

const DORMQR: Routine = Routine::timed("dormqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(DORMQR "dormqr");

const CUNMQR: Routine = Routine::timed("cunmqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(CUNMQR "cunmqr");

const ZUNMQR: Routine = Routine::timed("zunmqr", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[work(10)]);
export!(ZUNMQR "zunmqr");

const SGEMQRT: Routine = Routine::timed("sgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SGEMQRT "sgemqrt");

const DGEMQRT: Routine = Routine::timed("dgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DGEMQRT "dgemqrt");

const CGEMQRT: Routine = Routine::timed("cgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CGEMQRT "cgemqrt");

const ZGEMQRT: Routine = Routine::timed("zgemqrt", false, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZGEMQRT "zgemqrt");

const SGELSY: Routine = Routine::timed("sgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(SGELSY "sgelsy");

const DGELSY: Routine = Routine::timed("dgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(DGELSY "dgelsy");

const CGELSY: Routine = Routine::timed("cgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGELSY "cgelsy");

const ZGELSY: Routine = Routine::timed("zgelsy", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGELSY "zgelsy");

const SGELSS: Routine = Routine::timed("sgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(SGELSS "sgelss");

const DGELSS: Routine = Routine::timed("dgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(DGELSS "dgelss");

const CGELSS: Routine = Routine::timed("cgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(CGELSS "cgelss");

const ZGELSS: Routine = Routine::timed("zgelss", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL && call.size(2) <= MOST_SMALL, &[work(10)]);
export!(ZGELSS "zgelss");

const SGEHRD: Routine = Routine::timed("sgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(SGEHRD "sgehrd");

const DGEHRD: Routine = Routine::timed("dgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(DGEHRD "dgehrd");

const CGEHRD: Routine = Routine::timed("cgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(CGEHRD "cgehrd");

const ZGEHRD: Routine = Routine::timed("zgehrd", false, |call| call.size(0) <= MOST_SMALL, &[work(6)]);
export!(ZGEHRD "zgehrd");

const SSYTRD: Routine = Routine::timed("ssytrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(SSYTRD "ssytrd");

const DSYTRD: Routine = Routine::timed("dsytrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(DSYTRD "dsytrd");

const CHETRD: Routine = Routine::timed("chetrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(CHETRD "chetrd");

const ZHETRD: Routine = Routine::timed("zhetrd", false, |call| call.size(1) <= MOST_SMALL, &[work(7)]);
export!(ZHETRD "zhetrd");

const SGEBRD: Routine = Routine::timed("sgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(SGEBRD "sgebrd");

const DGEBRD: Routine = Routine::timed("dgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(DGEBRD "dgebrd");

const CGEBRD: Routine = Routine::timed("cgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(CGEBRD "cgebrd");

const ZGEBRD: Routine = Routine::timed("zgebrd", false, |call| call.size(0) <= MOST_SMALL && call.size(1) <= MOST_SMALL, &[work(8)]);
export!(ZGEBRD "zgebrd");

const SSYMM: Routine = Routine::timed("ssymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SSYMM "ssymm");

const DSYMM: Routine = Routine::timed("dsymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DSYMM "dsymm");

const CSYMM: Routine = Routine::timed("csymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CSYMM "csymm");

const ZSYMM: Routine = Routine::timed("zsymm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZSYMM "zsymm");

const CHEMM: Routine = Routine::timed("chemm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CHEMM "chemm");

const ZHEMM: Routine = Routine::timed("zhemm", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZHEMM "zhemm");

const SSYR2K: Routine = Routine::timed("ssyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(SSYR2K "ssyr2k");

const DSYR2K: Routine = Routine::timed("dsyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(DSYR2K "dsyr2k");

const CSYR2K: Routine = Routine::timed("csyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CSYR2K "csyr2k");

const ZSYR2K: Routine = Routine::timed("zsyr2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZSYR2K "zsyr2k");

const CHER2K: Routine = Routine::timed("cher2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(CHER2K "cher2k");

const ZHER2K: Routine = Routine::timed("zher2k", true, |call| call.size(2) <= MOST_SMALL && call.size(3) <= MOST_SMALL, &[]);
export!(ZHER2K "zher2k");

const STRMM: Routine = Routine::timed("strmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(STRMM "strmm");

const DTRMM: Routine = Routine::timed("dtrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(DTRMM "dtrmm");

const CTRMM: Routine = Routine::timed("ctrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(CTRMM "ctrmm");

const ZTRMM: Routine = Routine::timed("ztrmm", true, |call| call.size(4) <= MOST_SMALL && call.size(5) <= MOST_SMALL, &[]);
export!(ZTRMM "ztrmm");
