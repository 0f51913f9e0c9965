/*
 * CULA's names, served by gpu_solve. Link with -lgpu_solve_cula.
 *
 * - Matrices are column-major, and arguments are LAPACK's, without work, lwork and info.
 * - The host and device forms of a routine are the same: each array may be in any kind of memory.
 * - The last status and its info belong to the calling thread. Where a routine's comment speaks of
 *   its result, that is the info.
 *
 * Generated from crates/xtask by `make generate`: do not edit.
 */

#ifndef GPU_SOLVE_CULA_H
#define GPU_SOLVE_CULA_H

#ifdef CULA_USE_CUDA_COMPLEX
#include <cuComplex.h>
typedef cuFloatComplex culaFloatComplex;
typedef cuDoubleComplex culaDoubleComplex;
#else
typedef struct { float x, y; } culaFloatComplex;
typedef struct { double x, y; } culaDoubleComplex;
#endif

typedef int culaInt, culaInfo, culaVersion;
typedef float culaFloat;
typedef double culaDouble;
typedef culaInt culaDeviceInt;
typedef culaFloat culaDeviceFloat;
typedef culaDouble culaDeviceDouble;
typedef culaFloatComplex culaDeviceFloatComplex;
typedef culaDoubleComplex culaDeviceDoubleComplex;

typedef enum {
    culaNoError = 0, /* No error */
    culaNotInitialized = 1, /* Not initialised */
    culaNoHardware = 2, /* No usable GPU */
    culaInsufficientRuntime = 3, /* The CUDA runtime is too old */
    culaInsufficientComputeCapability = 4, /* The GPU is too old */
    culaInsufficientMemory = 5, /* Not enough memory */
    culaFeatureNotImplemented = 6, /* Not supported */
    culaArgumentError = 7, /* Bad argument */
    culaDataError = 8, /* The matrix is singular or not positive definite, or the iteration did not converge */
    culaBlasError = 9, /* BLAS failed */
    culaRuntimeError = 10, /* Failure at run time */
    culaBadStorageFormat = 11, /* Bad storage format */
    culaInvalidReferenceHandle = 12, /* Bad handle */
    culaUnspecifiedError = 13 /* Unspecified error */
} culaStatus;

#ifdef __cplusplus
extern "C" {
#endif

/* The routines work while any thread has initialised and not shut down. With no GPU they run on the
 * CPU, unless GPU_SOLVE_BACKEND=gpu. The last shutdown gives back cached buffers. */
culaStatus culaInitialize(void);
void culaShutdown(void);
void culaFreeBuffers(void);

/* The info is the argument's number after culaArgumentError, LAPACK's INFO after culaDataError, and
 * gpu_solve's code after any other failure of its own. */
culaStatus culaGetLastStatus(void);
culaInfo culaGetErrorInfo(void);

/* A status's meaning, its name, and the full message of the last failure, cut to fit. None of the
 * three changes the last status. */
const char *culaGetStatusString(culaStatus status);
const char *culaGetStatusAsString(culaStatus status);
culaStatus culaGetErrorInfoString(culaStatus status, culaInfo info, char *buf, int bufsize);

/* Selecting is cudaSetDevice. The executing device is the one that a large problem in host arrays
 * would run on, or -1 for the CPU. */
culaStatus culaGetDeviceCount(int *num);
culaStatus culaSelectDevice(int dev);
culaStatus culaGetExecutingDevice(int *dev);
culaStatus culaGetDeviceInfo(int dev, char *buf, int bufsize);

/* Memory on the executing device. The pitch is the leading dimension, in elements. */
culaStatus culaGetOptimalPitch(int *pitch, int rows, int cols, int elesize);
culaStatus culaDeviceMalloc(void **mem, int *pitch, int rows, int cols, int elesize);
culaStatus culaDeviceFree(void *mem);

/* The first is 18000, for the interface of R18. The others are 0: this library links no CUDA and
 * requires none, so a program's comparison of them passes. */
culaVersion culaGetVersion(void);
culaVersion culaGetCudaMinimumVersion(void);
culaVersion culaGetCudaRuntimeVersion(void);
culaVersion culaGetCudaDriverVersion(void);
culaVersion culaGetCublasMinimumVersion(void);
culaVersion culaGetCublasRuntimeVersion(void);

/* Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
 * factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched. */
culaStatus culaSgesv(int n, int nrhs, culaFloat *a, int lda, culaInt *ipiv, culaFloat *b, int ldb);
culaStatus culaDgesv(int n, int nrhs, culaDouble *a, int lda, culaInt *ipiv, culaDouble *b, int ldb);
culaStatus culaCgesv(int n, int nrhs, culaFloatComplex *a, int lda, culaInt *ipiv, culaFloatComplex *b, int ldb);
culaStatus culaZgesv(int n, int nrhs, culaDoubleComplex *a, int lda, culaInt *ipiv, culaDoubleComplex *b, int ldb);
culaStatus culaDeviceSgesv(int n, int nrhs, culaDeviceFloat *a, int lda, culaDeviceInt *ipiv, culaDeviceFloat *b, int ldb);
culaStatus culaDeviceDgesv(int n, int nrhs, culaDeviceDouble *a, int lda, culaDeviceInt *ipiv, culaDeviceDouble *b, int ldb);
culaStatus culaDeviceCgesv(int n, int nrhs, culaDeviceFloatComplex *a, int lda, culaDeviceInt *ipiv, culaDeviceFloatComplex *b, int ldb);
culaStatus culaDeviceZgesv(int n, int nrhs, culaDeviceDoubleComplex *a, int lda, culaDeviceInt *ipiv, culaDeviceDoubleComplex *b, int ldb);

/* Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
 * was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
 * complete even if the result names a zero pivot. */
culaStatus culaSgetrf(int m, int n, culaFloat *a, int lda, culaInt *ipiv);
culaStatus culaDgetrf(int m, int n, culaDouble *a, int lda, culaInt *ipiv);
culaStatus culaCgetrf(int m, int n, culaFloatComplex *a, int lda, culaInt *ipiv);
culaStatus culaZgetrf(int m, int n, culaDoubleComplex *a, int lda, culaInt *ipiv);
culaStatus culaDeviceSgetrf(int m, int n, culaDeviceFloat *a, int lda, culaDeviceInt *ipiv);
culaStatus culaDeviceDgetrf(int m, int n, culaDeviceDouble *a, int lda, culaDeviceInt *ipiv);
culaStatus culaDeviceCgetrf(int m, int n, culaDeviceFloatComplex *a, int lda, culaDeviceInt *ipiv);
culaStatus culaDeviceZgetrf(int m, int n, culaDeviceDoubleComplex *a, int lda, culaDeviceInt *ipiv);

/* Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
 * transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X. */
culaStatus culaSgetrs(char trans, int n, int nrhs, const culaFloat *a, int lda, const culaInt *ipiv, culaFloat *b, int ldb);
culaStatus culaDgetrs(char trans, int n, int nrhs, const culaDouble *a, int lda, const culaInt *ipiv, culaDouble *b, int ldb);
culaStatus culaCgetrs(char trans, int n, int nrhs, const culaFloatComplex *a, int lda, const culaInt *ipiv, culaFloatComplex *b, int ldb);
culaStatus culaZgetrs(char trans, int n, int nrhs, const culaDoubleComplex *a, int lda, const culaInt *ipiv, culaDoubleComplex *b, int ldb);
culaStatus culaDeviceSgetrs(char trans, int n, int nrhs, const culaDeviceFloat *a, int lda, const culaDeviceInt *ipiv, culaDeviceFloat *b, int ldb);
culaStatus culaDeviceDgetrs(char trans, int n, int nrhs, const culaDeviceDouble *a, int lda, const culaDeviceInt *ipiv, culaDeviceDouble *b, int ldb);
culaStatus culaDeviceCgetrs(char trans, int n, int nrhs, const culaDeviceFloatComplex *a, int lda, const culaDeviceInt *ipiv, culaDeviceFloatComplex *b, int ldb);
culaStatus culaDeviceZgetrs(char trans, int n, int nrhs, const culaDeviceDoubleComplex *a, int lda, const culaDeviceInt *ipiv, culaDeviceDoubleComplex *b, int ldb);

/* Solves A X = B by refining from single-precision factors. iter is the number of corrections. If
 * it is negative, double-precision factors were used instead, and replace a. */
culaStatus culaDsgesv(int n, int nrhs, culaDouble *a, int lda, culaInt *ipiv, const culaDouble *b, int ldb, culaDouble *x, int ldx, int *iter);
culaStatus culaZcgesv(int n, int nrhs, culaDoubleComplex *a, int lda, culaInt *ipiv, const culaDoubleComplex *b, int ldb, culaDoubleComplex *x, int ldx, int *iter);
culaStatus culaDeviceDsgesv(int n, int nrhs, culaDeviceDouble *a, int lda, culaDeviceInt *ipiv, const culaDeviceDouble *b, int ldb, culaDeviceDouble *x, int ldx, int *iter);
culaStatus culaDeviceZcgesv(int n, int nrhs, culaDeviceDoubleComplex *a, int lda, culaDeviceInt *ipiv, const culaDeviceDoubleComplex *b, int ldb, culaDeviceDoubleComplex *x, int ldx, int *iter);

/* Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
 * is the first zero pivot, and a is untouched. */
culaStatus culaSgetri(int n, culaFloat *a, int lda, const culaInt *ipiv);
culaStatus culaDgetri(int n, culaDouble *a, int lda, const culaInt *ipiv);
culaStatus culaCgetri(int n, culaFloatComplex *a, int lda, const culaInt *ipiv);
culaStatus culaZgetri(int n, culaDoubleComplex *a, int lda, const culaInt *ipiv);
culaStatus culaDeviceSgetri(int n, culaDeviceFloat *a, int lda, const culaDeviceInt *ipiv);
culaStatus culaDeviceDgetri(int n, culaDeviceDouble *a, int lda, const culaDeviceInt *ipiv);
culaStatus culaDeviceCgetri(int n, culaDeviceFloatComplex *a, int lda, const culaDeviceInt *ipiv);
culaStatus culaDeviceZgetri(int n, culaDeviceDoubleComplex *a, int lda, const culaDeviceInt *ipiv);

/* Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
 * as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
 * result is the order of the first leading block that is not positive definite, or holds NaN. */
culaStatus culaSpotrf(char uplo, int n, culaFloat *a, int lda);
culaStatus culaDpotrf(char uplo, int n, culaDouble *a, int lda);
culaStatus culaCpotrf(char uplo, int n, culaFloatComplex *a, int lda);
culaStatus culaZpotrf(char uplo, int n, culaDoubleComplex *a, int lda);
culaStatus culaDeviceSpotrf(char uplo, int n, culaDeviceFloat *a, int lda);
culaStatus culaDeviceDpotrf(char uplo, int n, culaDeviceDouble *a, int lda);
culaStatus culaDeviceCpotrf(char uplo, int n, culaDeviceFloatComplex *a, int lda);
culaStatus culaDeviceZpotrf(char uplo, int n, culaDeviceDoubleComplex *a, int lda);

/* Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
 * on exit b holds X. */
culaStatus culaSpotrs(char uplo, int n, int nrhs, const culaFloat *a, int lda, culaFloat *b, int ldb);
culaStatus culaDpotrs(char uplo, int n, int nrhs, const culaDouble *a, int lda, culaDouble *b, int ldb);
culaStatus culaCpotrs(char uplo, int n, int nrhs, const culaFloatComplex *a, int lda, culaFloatComplex *b, int ldb);
culaStatus culaZpotrs(char uplo, int n, int nrhs, const culaDoubleComplex *a, int lda, culaDoubleComplex *b, int ldb);
culaStatus culaDeviceSpotrs(char uplo, int n, int nrhs, const culaDeviceFloat *a, int lda, culaDeviceFloat *b, int ldb);
culaStatus culaDeviceDpotrs(char uplo, int n, int nrhs, const culaDeviceDouble *a, int lda, culaDeviceDouble *b, int ldb);
culaStatus culaDeviceCpotrs(char uplo, int n, int nrhs, const culaDeviceFloatComplex *a, int lda, culaDeviceFloatComplex *b, int ldb);
culaStatus culaDeviceZpotrs(char uplo, int n, int nrhs, const culaDeviceDoubleComplex *a, int lda, culaDeviceDoubleComplex *b, int ldb);

/* Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
 * factor. If A is not positive definite, the result is potrf's, and b is untouched. */
culaStatus culaSposv(char uplo, int n, int nrhs, culaFloat *a, int lda, culaFloat *b, int ldb);
culaStatus culaDposv(char uplo, int n, int nrhs, culaDouble *a, int lda, culaDouble *b, int ldb);
culaStatus culaCposv(char uplo, int n, int nrhs, culaFloatComplex *a, int lda, culaFloatComplex *b, int ldb);
culaStatus culaZposv(char uplo, int n, int nrhs, culaDoubleComplex *a, int lda, culaDoubleComplex *b, int ldb);
culaStatus culaDeviceSposv(char uplo, int n, int nrhs, culaDeviceFloat *a, int lda, culaDeviceFloat *b, int ldb);
culaStatus culaDeviceDposv(char uplo, int n, int nrhs, culaDeviceDouble *a, int lda, culaDeviceDouble *b, int ldb);
culaStatus culaDeviceCposv(char uplo, int n, int nrhs, culaDeviceFloatComplex *a, int lda, culaDeviceFloatComplex *b, int ldb);
culaStatus culaDeviceZposv(char uplo, int n, int nrhs, culaDeviceDoubleComplex *a, int lda, culaDeviceDoubleComplex *b, int ldb);

/* Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
 * diagonal, the result is the place of the first, and a is untouched. */
culaStatus culaSpotri(char uplo, int n, culaFloat *a, int lda);
culaStatus culaDpotri(char uplo, int n, culaDouble *a, int lda);
culaStatus culaCpotri(char uplo, int n, culaFloatComplex *a, int lda);
culaStatus culaZpotri(char uplo, int n, culaDoubleComplex *a, int lda);
culaStatus culaDeviceSpotri(char uplo, int n, culaDeviceFloat *a, int lda);
culaStatus culaDeviceDpotri(char uplo, int n, culaDeviceDouble *a, int lda);
culaStatus culaDeviceCpotri(char uplo, int n, culaDeviceFloatComplex *a, int lda);
culaStatus culaDeviceZpotri(char uplo, int n, culaDeviceDoubleComplex *a, int lda);

/* Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
 * vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
 * NaN or infinity in a is a bad argument. */
culaStatus culaSgesvd(char jobu, char jobvt, int m, int n, culaFloat *a, int lda, culaFloat *s, culaFloat *u, int ldu, culaFloat *vt, int ldvt);
culaStatus culaDgesvd(char jobu, char jobvt, int m, int n, culaDouble *a, int lda, culaDouble *s, culaDouble *u, int ldu, culaDouble *vt, int ldvt);
culaStatus culaCgesvd(char jobu, char jobvt, int m, int n, culaFloatComplex *a, int lda, culaFloat *s, culaFloatComplex *u, int ldu, culaFloatComplex *vt, int ldvt);
culaStatus culaZgesvd(char jobu, char jobvt, int m, int n, culaDoubleComplex *a, int lda, culaDouble *s, culaDoubleComplex *u, int ldu, culaDoubleComplex *vt, int ldvt);
culaStatus culaDeviceSgesvd(char jobu, char jobvt, int m, int n, culaDeviceFloat *a, int lda, culaDeviceFloat *s, culaDeviceFloat *u, int ldu, culaDeviceFloat *vt, int ldvt);
culaStatus culaDeviceDgesvd(char jobu, char jobvt, int m, int n, culaDeviceDouble *a, int lda, culaDeviceDouble *s, culaDeviceDouble *u, int ldu, culaDeviceDouble *vt, int ldvt);
culaStatus culaDeviceCgesvd(char jobu, char jobvt, int m, int n, culaDeviceFloatComplex *a, int lda, culaDeviceFloat *s, culaDeviceFloatComplex *u, int ldu, culaDeviceFloatComplex *vt, int ldvt);
culaStatus culaDeviceZgesvd(char jobu, char jobvt, int m, int n, culaDeviceDoubleComplex *a, int lda, culaDeviceDouble *s, culaDeviceDoubleComplex *u, int ldu, culaDeviceDoubleComplex *vt, int ldvt);

/* Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
 * jobz 'V' the eigenvectors replace a; with 'N' there are none.
 * NaN or infinity in that triangle is a bad argument. */
culaStatus culaSsyev(char jobz, char uplo, int n, culaFloat *a, int lda, culaFloat *w);
culaStatus culaDsyev(char jobz, char uplo, int n, culaDouble *a, int lda, culaDouble *w);
culaStatus culaDeviceSsyev(char jobz, char uplo, int n, culaDeviceFloat *a, int lda, culaDeviceFloat *w);
culaStatus culaDeviceDsyev(char jobz, char uplo, int n, culaDeviceDouble *a, int lda, culaDeviceDouble *w);

/* As syev, for a Hermitian matrix. */
culaStatus culaCheev(char jobz, char uplo, int n, culaFloatComplex *a, int lda, culaFloat *w);
culaStatus culaZheev(char jobz, char uplo, int n, culaDoubleComplex *a, int lda, culaDouble *w);
culaStatus culaDeviceCheev(char jobz, char uplo, int n, culaDeviceFloatComplex *a, int lda, culaDeviceFloat *w);
culaStatus culaDeviceZheev(char jobz, char uplo, int n, culaDeviceDoubleComplex *a, int lda, culaDeviceDouble *w);

/* C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
 * and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
 * and beta must be in host memory, and C must not overlap A or B. */
culaStatus culaSgemm(char transa, char transb, int m, int n, int k, culaFloat alpha, const culaFloat *a, int lda, const culaFloat *b, int ldb, culaFloat beta, culaFloat *c, int ldc);
culaStatus culaDgemm(char transa, char transb, int m, int n, int k, culaDouble alpha, const culaDouble *a, int lda, const culaDouble *b, int ldb, culaDouble beta, culaDouble *c, int ldc);
culaStatus culaCgemm(char transa, char transb, int m, int n, int k, culaFloatComplex alpha, const culaFloatComplex *a, int lda, const culaFloatComplex *b, int ldb, culaFloatComplex beta, culaFloatComplex *c, int ldc);
culaStatus culaZgemm(char transa, char transb, int m, int n, int k, culaDoubleComplex alpha, const culaDoubleComplex *a, int lda, const culaDoubleComplex *b, int ldb, culaDoubleComplex beta, culaDoubleComplex *c, int ldc);
culaStatus culaDeviceSgemm(char transa, char transb, int m, int n, int k, culaFloat alpha, const culaDeviceFloat *a, int lda, const culaDeviceFloat *b, int ldb, culaFloat beta, culaDeviceFloat *c, int ldc);
culaStatus culaDeviceDgemm(char transa, char transb, int m, int n, int k, culaDouble alpha, const culaDeviceDouble *a, int lda, const culaDeviceDouble *b, int ldb, culaDouble beta, culaDeviceDouble *c, int ldc);
culaStatus culaDeviceCgemm(char transa, char transb, int m, int n, int k, culaFloatComplex alpha, const culaDeviceFloatComplex *a, int lda, const culaDeviceFloatComplex *b, int ldb, culaFloatComplex beta, culaDeviceFloatComplex *c, int ldc);
culaStatus culaDeviceZgemm(char transa, char transb, int m, int n, int k, culaDoubleComplex alpha, const culaDeviceDoubleComplex *a, int lda, const culaDeviceDoubleComplex *b, int ldb, culaDoubleComplex beta, culaDeviceDoubleComplex *c, int ldc);

#ifdef __cplusplus
}
#endif

#endif
