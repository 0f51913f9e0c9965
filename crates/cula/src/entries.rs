//! Every routine in each of its spellings. Generated from crates/xtask by `make generate`: do not edit.

use std::ffi::{c_char, c_int};

use gpu_solve_loader::Reference;

use crate::export::export;
use crate::routine::{Complex32, Complex64, array, by_reference, run};

export!("culaSgesv" "culaDeviceSgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("sgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_sgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("sgesv", &[n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_sgesv cula_devicesgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("sgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaDgesv" "culaDeviceDgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("dgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_dgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("dgesv", &[n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_dgesv cula_devicedgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("dgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaCgesv" "culaDeviceCgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("cgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_cgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("cgesv", &[n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_cgesv cula_devicecgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("cgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaZgesv" "culaDeviceZgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("zgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_zgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("zgesv", &[n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_zgesv cula_devicezgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("zgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaSgetrf" "culaDeviceSgetrf" (m: c_int, n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("sgetrf", &[by_reference(&m), by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_sgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("sgetrf", &[m, n, a, lda, ipiv]));
export!(cula_device_sgetrf cula_devicesgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("sgetrf", &[m, n, array(a), lda, array(ipiv)]));

export!("culaDgetrf" "culaDeviceDgetrf" (m: c_int, n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("dgetrf", &[by_reference(&m), by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_dgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("dgetrf", &[m, n, a, lda, ipiv]));
export!(cula_device_dgetrf cula_devicedgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("dgetrf", &[m, n, array(a), lda, array(ipiv)]));

export!("culaCgetrf" "culaDeviceCgetrf" (m: c_int, n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("cgetrf", &[by_reference(&m), by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_cgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("cgetrf", &[m, n, a, lda, ipiv]));
export!(cula_device_cgetrf cula_devicecgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("cgetrf", &[m, n, array(a), lda, array(ipiv)]));

export!("culaZgetrf" "culaDeviceZgetrf" (m: c_int, n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("zgetrf", &[by_reference(&m), by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_zgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("zgetrf", &[m, n, a, lda, ipiv]));
export!(cula_device_zgetrf cula_devicezgetrf (m: Reference, n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("zgetrf", &[m, n, array(a), lda, array(ipiv)]));

export!("culaSgetrs" "culaDeviceSgetrs" (trans: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("sgetrs", &[by_reference(&trans), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_sgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("sgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_sgetrs cula_devicesgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("sgetrs", &[trans, n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaDgetrs" "culaDeviceDgetrs" (trans: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("dgetrs", &[by_reference(&trans), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_dgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("dgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_dgetrs cula_devicedgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("dgetrs", &[trans, n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaCgetrs" "culaDeviceCgetrs" (trans: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("cgetrs", &[by_reference(&trans), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_cgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("cgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_cgetrs cula_devicecgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("cgetrs", &[trans, n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaZgetrs" "culaDeviceZgetrs" (trans: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int)
    run("zgetrs", &[by_reference(&trans), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb)]));
export!(cula_zgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("zgetrs", &[trans, n, nrhs, a, lda, ipiv, b, ldb]));
export!(cula_device_zgetrs cula_devicezgetrs (trans: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference)
    run("zgetrs", &[trans, n, nrhs, array(a), lda, array(ipiv), array(b), ldb]));

export!("culaDsgesv" "culaDeviceDsgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int, x: Reference, ldx: c_int, iter: Reference)
    run("dsgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb), x, by_reference(&ldx), iter]));
export!(cula_dsgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference)
    run("dsgesv", &[n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter]));
export!(cula_device_dsgesv cula_devicedsgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference)
    run("dsgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb, array(x), ldx, iter]));

export!("culaZcgesv" "culaDeviceZcgesv" (n: c_int, nrhs: c_int, a: Reference, lda: c_int, ipiv: Reference, b: Reference, ldb: c_int, x: Reference, ldx: c_int, iter: Reference)
    run("zcgesv", &[by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), ipiv, b, by_reference(&ldb), x, by_reference(&ldx), iter]));
export!(cula_zcgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference)
    run("zcgesv", &[n, nrhs, a, lda, ipiv, b, ldb, x, ldx, iter]));
export!(cula_device_zcgesv cula_devicezcgesv (n: Reference, nrhs: Reference, a: Reference, lda: Reference, ipiv: Reference, b: Reference, ldb: Reference, x: Reference, ldx: Reference, iter: Reference)
    run("zcgesv", &[n, nrhs, array(a), lda, array(ipiv), array(b), ldb, array(x), ldx, iter]));

export!("culaSgetri" "culaDeviceSgetri" (n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("sgetri", &[by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_sgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("sgetri", &[n, a, lda, ipiv]));
export!(cula_device_sgetri cula_devicesgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("sgetri", &[n, array(a), lda, array(ipiv)]));

export!("culaDgetri" "culaDeviceDgetri" (n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("dgetri", &[by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_dgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("dgetri", &[n, a, lda, ipiv]));
export!(cula_device_dgetri cula_devicedgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("dgetri", &[n, array(a), lda, array(ipiv)]));

export!("culaCgetri" "culaDeviceCgetri" (n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("cgetri", &[by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_cgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("cgetri", &[n, a, lda, ipiv]));
export!(cula_device_cgetri cula_devicecgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("cgetri", &[n, array(a), lda, array(ipiv)]));

export!("culaZgetri" "culaDeviceZgetri" (n: c_int, a: Reference, lda: c_int, ipiv: Reference)
    run("zgetri", &[by_reference(&n), a, by_reference(&lda), ipiv]));
export!(cula_zgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("zgetri", &[n, a, lda, ipiv]));
export!(cula_device_zgetri cula_devicezgetri (n: Reference, a: Reference, lda: Reference, ipiv: Reference)
    run("zgetri", &[n, array(a), lda, array(ipiv)]));

export!("culaSpotrf" "culaDeviceSpotrf" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("spotrf", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_spotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("spotrf", &[uplo, n, a, lda]));
export!(cula_device_spotrf cula_devicespotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("spotrf", &[uplo, n, array(a), lda]));

export!("culaDpotrf" "culaDeviceDpotrf" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("dpotrf", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_dpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("dpotrf", &[uplo, n, a, lda]));
export!(cula_device_dpotrf cula_devicedpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("dpotrf", &[uplo, n, array(a), lda]));

export!("culaCpotrf" "culaDeviceCpotrf" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("cpotrf", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_cpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("cpotrf", &[uplo, n, a, lda]));
export!(cula_device_cpotrf cula_devicecpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("cpotrf", &[uplo, n, array(a), lda]));

export!("culaZpotrf" "culaDeviceZpotrf" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("zpotrf", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_zpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("zpotrf", &[uplo, n, a, lda]));
export!(cula_device_zpotrf cula_devicezpotrf (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("zpotrf", &[uplo, n, array(a), lda]));

export!("culaSpotrs" "culaDeviceSpotrs" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("spotrs", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_spotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("spotrs", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_spotrs cula_devicespotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("spotrs", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaDpotrs" "culaDeviceDpotrs" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("dpotrs", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_dpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("dpotrs", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_dpotrs cula_devicedpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("dpotrs", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaCpotrs" "culaDeviceCpotrs" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("cpotrs", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_cpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("cpotrs", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_cpotrs cula_devicecpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("cpotrs", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaZpotrs" "culaDeviceZpotrs" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("zpotrs", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_zpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("zpotrs", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_zpotrs cula_devicezpotrs (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("zpotrs", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaSposv" "culaDeviceSposv" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("sposv", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_sposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("sposv", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_sposv cula_devicesposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("sposv", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaDposv" "culaDeviceDposv" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("dposv", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_dposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("dposv", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_dposv cula_devicedposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("dposv", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaCposv" "culaDeviceCposv" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("cposv", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_cposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("cposv", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_cposv cula_devicecposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("cposv", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaZposv" "culaDeviceZposv" (uplo: c_char, n: c_int, nrhs: c_int, a: Reference, lda: c_int, b: Reference, ldb: c_int)
    run("zposv", &[by_reference(&uplo), by_reference(&n), by_reference(&nrhs), a, by_reference(&lda), b, by_reference(&ldb)]));
export!(cula_zposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("zposv", &[uplo, n, nrhs, a, lda, b, ldb]));
export!(cula_device_zposv cula_devicezposv (uplo: Reference, n: Reference, nrhs: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference)
    run("zposv", &[uplo, n, nrhs, array(a), lda, array(b), ldb]));

export!("culaSpotri" "culaDeviceSpotri" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("spotri", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_spotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("spotri", &[uplo, n, a, lda]));
export!(cula_device_spotri cula_devicespotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("spotri", &[uplo, n, array(a), lda]));

export!("culaDpotri" "culaDeviceDpotri" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("dpotri", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_dpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("dpotri", &[uplo, n, a, lda]));
export!(cula_device_dpotri cula_devicedpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("dpotri", &[uplo, n, array(a), lda]));

export!("culaCpotri" "culaDeviceCpotri" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("cpotri", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_cpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("cpotri", &[uplo, n, a, lda]));
export!(cula_device_cpotri cula_devicecpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("cpotri", &[uplo, n, array(a), lda]));

export!("culaZpotri" "culaDeviceZpotri" (uplo: c_char, n: c_int, a: Reference, lda: c_int)
    run("zpotri", &[by_reference(&uplo), by_reference(&n), a, by_reference(&lda)]));
export!(cula_zpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("zpotri", &[uplo, n, a, lda]));
export!(cula_device_zpotri cula_devicezpotri (uplo: Reference, n: Reference, a: Reference, lda: Reference)
    run("zpotri", &[uplo, n, array(a), lda]));

export!("culaSgesvd" "culaDeviceSgesvd" (jobu: c_char, jobvt: c_char, m: c_int, n: c_int, a: Reference, lda: c_int, s: Reference, u: Reference, ldu: c_int, vt: Reference, ldvt: c_int)
    run("sgesvd", &[by_reference(&jobu), by_reference(&jobvt), by_reference(&m), by_reference(&n), a, by_reference(&lda), s, u, by_reference(&ldu), vt, by_reference(&ldvt)]));
export!(cula_sgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("sgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]));
export!(cula_device_sgesvd cula_devicesgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("sgesvd", &[jobu, jobvt, m, n, array(a), lda, array(s), array(u), ldu, array(vt), ldvt]));

export!("culaDgesvd" "culaDeviceDgesvd" (jobu: c_char, jobvt: c_char, m: c_int, n: c_int, a: Reference, lda: c_int, s: Reference, u: Reference, ldu: c_int, vt: Reference, ldvt: c_int)
    run("dgesvd", &[by_reference(&jobu), by_reference(&jobvt), by_reference(&m), by_reference(&n), a, by_reference(&lda), s, u, by_reference(&ldu), vt, by_reference(&ldvt)]));
export!(cula_dgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("dgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]));
export!(cula_device_dgesvd cula_devicedgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("dgesvd", &[jobu, jobvt, m, n, array(a), lda, array(s), array(u), ldu, array(vt), ldvt]));

export!("culaCgesvd" "culaDeviceCgesvd" (jobu: c_char, jobvt: c_char, m: c_int, n: c_int, a: Reference, lda: c_int, s: Reference, u: Reference, ldu: c_int, vt: Reference, ldvt: c_int)
    run("cgesvd", &[by_reference(&jobu), by_reference(&jobvt), by_reference(&m), by_reference(&n), a, by_reference(&lda), s, u, by_reference(&ldu), vt, by_reference(&ldvt)]));
export!(cula_cgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("cgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]));
export!(cula_device_cgesvd cula_devicecgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("cgesvd", &[jobu, jobvt, m, n, array(a), lda, array(s), array(u), ldu, array(vt), ldvt]));

export!("culaZgesvd" "culaDeviceZgesvd" (jobu: c_char, jobvt: c_char, m: c_int, n: c_int, a: Reference, lda: c_int, s: Reference, u: Reference, ldu: c_int, vt: Reference, ldvt: c_int)
    run("zgesvd", &[by_reference(&jobu), by_reference(&jobvt), by_reference(&m), by_reference(&n), a, by_reference(&lda), s, u, by_reference(&ldu), vt, by_reference(&ldvt)]));
export!(cula_zgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("zgesvd", &[jobu, jobvt, m, n, a, lda, s, u, ldu, vt, ldvt]));
export!(cula_device_zgesvd cula_devicezgesvd (jobu: Reference, jobvt: Reference, m: Reference, n: Reference, a: Reference, lda: Reference, s: Reference, u: Reference, ldu: Reference, vt: Reference, ldvt: Reference)
    run("zgesvd", &[jobu, jobvt, m, n, array(a), lda, array(s), array(u), ldu, array(vt), ldvt]));

export!("culaSsyev" "culaDeviceSsyev" (jobz: c_char, uplo: c_char, n: c_int, a: Reference, lda: c_int, w: Reference)
    run("ssyev", &[by_reference(&jobz), by_reference(&uplo), by_reference(&n), a, by_reference(&lda), w]));
export!(cula_ssyev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("ssyev", &[jobz, uplo, n, a, lda, w]));
export!(cula_device_ssyev cula_devicessyev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("ssyev", &[jobz, uplo, n, array(a), lda, array(w)]));

export!("culaDsyev" "culaDeviceDsyev" (jobz: c_char, uplo: c_char, n: c_int, a: Reference, lda: c_int, w: Reference)
    run("dsyev", &[by_reference(&jobz), by_reference(&uplo), by_reference(&n), a, by_reference(&lda), w]));
export!(cula_dsyev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("dsyev", &[jobz, uplo, n, a, lda, w]));
export!(cula_device_dsyev cula_devicedsyev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("dsyev", &[jobz, uplo, n, array(a), lda, array(w)]));

export!("culaCheev" "culaDeviceCheev" (jobz: c_char, uplo: c_char, n: c_int, a: Reference, lda: c_int, w: Reference)
    run("cheev", &[by_reference(&jobz), by_reference(&uplo), by_reference(&n), a, by_reference(&lda), w]));
export!(cula_cheev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("cheev", &[jobz, uplo, n, a, lda, w]));
export!(cula_device_cheev cula_devicecheev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("cheev", &[jobz, uplo, n, array(a), lda, array(w)]));

export!("culaZheev" "culaDeviceZheev" (jobz: c_char, uplo: c_char, n: c_int, a: Reference, lda: c_int, w: Reference)
    run("zheev", &[by_reference(&jobz), by_reference(&uplo), by_reference(&n), a, by_reference(&lda), w]));
export!(cula_zheev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("zheev", &[jobz, uplo, n, a, lda, w]));
export!(cula_device_zheev cula_devicezheev (jobz: Reference, uplo: Reference, n: Reference, a: Reference, lda: Reference, w: Reference)
    run("zheev", &[jobz, uplo, n, array(a), lda, array(w)]));

export!("culaSgemm" "culaDeviceSgemm" (transa: c_char, transb: c_char, m: c_int, n: c_int, k: c_int, alpha: f32, a: Reference, lda: c_int, b: Reference, ldb: c_int, beta: f32, c: Reference, ldc: c_int)
    run("sgemm", &[by_reference(&transa), by_reference(&transb), by_reference(&m), by_reference(&n), by_reference(&k), by_reference(&alpha), a, by_reference(&lda), b, by_reference(&ldb), by_reference(&beta), c, by_reference(&ldc)]));
export!(cula_sgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("sgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]));
export!(cula_device_sgemm cula_devicesgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("sgemm", &[transa, transb, m, n, k, alpha, array(a), lda, array(b), ldb, beta, array(c), ldc]));

export!("culaDgemm" "culaDeviceDgemm" (transa: c_char, transb: c_char, m: c_int, n: c_int, k: c_int, alpha: f64, a: Reference, lda: c_int, b: Reference, ldb: c_int, beta: f64, c: Reference, ldc: c_int)
    run("dgemm", &[by_reference(&transa), by_reference(&transb), by_reference(&m), by_reference(&n), by_reference(&k), by_reference(&alpha), a, by_reference(&lda), b, by_reference(&ldb), by_reference(&beta), c, by_reference(&ldc)]));
export!(cula_dgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("dgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]));
export!(cula_device_dgemm cula_devicedgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("dgemm", &[transa, transb, m, n, k, alpha, array(a), lda, array(b), ldb, beta, array(c), ldc]));

export!("culaCgemm" "culaDeviceCgemm" (transa: c_char, transb: c_char, m: c_int, n: c_int, k: c_int, alpha: Complex32, a: Reference, lda: c_int, b: Reference, ldb: c_int, beta: Complex32, c: Reference, ldc: c_int)
    run("cgemm", &[by_reference(&transa), by_reference(&transb), by_reference(&m), by_reference(&n), by_reference(&k), by_reference(&alpha), a, by_reference(&lda), b, by_reference(&ldb), by_reference(&beta), c, by_reference(&ldc)]));
export!(cula_cgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("cgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]));
export!(cula_device_cgemm cula_devicecgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("cgemm", &[transa, transb, m, n, k, alpha, array(a), lda, array(b), ldb, beta, array(c), ldc]));

export!("culaZgemm" "culaDeviceZgemm" (transa: c_char, transb: c_char, m: c_int, n: c_int, k: c_int, alpha: Complex64, a: Reference, lda: c_int, b: Reference, ldb: c_int, beta: Complex64, c: Reference, ldc: c_int)
    run("zgemm", &[by_reference(&transa), by_reference(&transb), by_reference(&m), by_reference(&n), by_reference(&k), by_reference(&alpha), a, by_reference(&lda), b, by_reference(&ldb), by_reference(&beta), c, by_reference(&ldc)]));
export!(cula_zgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("zgemm", &[transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc]));
export!(cula_device_zgemm cula_devicezgemm (transa: Reference, transb: Reference, m: Reference, n: Reference, k: Reference, alpha: Reference, a: Reference, lda: Reference, b: Reference, ldb: Reference, beta: Reference, c: Reference, ldc: Reference)
    run("zgemm", &[transa, transb, m, n, k, alpha, array(a), lda, array(b), ldb, beta, array(c), ldc]));
