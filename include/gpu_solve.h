/*
 * gpu_solve: dense linear solves on the GPU in one call. Link with -lgpu_solve.
 *
 * - There is no initialisation, handle or workspace. A call returns when its result is ready.
 * - Matrices are column-major. lda is the distance between columns, in elements.
 * - Each array may be host, pinned, managed or device memory, independently of the others. It must
 *   be as large as the sizes say, and nothing else may write it during the call.
 * - s, d, c and z are float, double, and their complex forms.
 * - The result is LAPACK's INFO: 0 for success, k > 0 if pivot k is exactly zero (or for Cholesky,
 *   not positive), -i if argument i is bad, or one of the codes below. Unless it is 0,
 *   gpu_solve_last_error() gives the reason.
 * - Calls are safe from any thread, on any stack, after fork, at exit, under pthread_cancel, and
 *   with floating-point traps on.
 *
 * Generated from crates/xtask by `make generate`: do not edit.
 */

#ifndef GPU_SOLVE_H
#define GPU_SOLVE_H

#include <stddef.h>
#include <stdint.h>

/*
 * To use complex types of your own, such as cuComplex, define these two names as macros before you
 * include this file. Each must be a real part followed by an imaginary part.
 */
#ifndef gpu_solve_complex_float
#ifdef __cplusplus
#include <complex>
typedef std::complex<float> gpu_solve_complex_float;
#elif defined(_MSC_VER)
#include <complex.h>
typedef _Fcomplex gpu_solve_complex_float;
#else
typedef float _Complex gpu_solve_complex_float;
#endif
#endif

#ifndef gpu_solve_complex_double
#ifdef __cplusplus
#include <complex>
typedef std::complex<double> gpu_solve_complex_double;
#elif defined(_MSC_VER)
#include <complex.h>
typedef _Dcomplex gpu_solve_complex_double;
#else
typedef double _Complex gpu_solve_complex_double;
#endif
#endif

/**
 * Not even the smallest plan fits. The arrays are untouched.
 */
#define GPU_SOLVE_OUT_OF_MEMORY -100

/**
 * No usable GPU was found. The arrays are untouched.
 */
#define GPU_SOLVE_NO_DEVICE -101

/**
 * An option has a bad name or value. The arrays are untouched.
 */
#define GPU_SOLVE_BAD_SETTING -102

/**
 * This machine cannot do what was asked. The arrays are untouched.
 */
#define GPU_SOLVE_UNSUPPORTED -103

/**
 * The GPU or its driver failed. The message gives the state of the arrays.
 */
#define GPU_SOLVE_DEVICE_FAILED -104

/**
 * A fault in gpu_solve itself.
 */
#define GPU_SOLVE_INTERNAL -105

/**
 * Memory that host code can use: managed where that is safe, else ordinary.
 */
#define GPU_SOLVE_MEMORY_AUTO 0

/**
 * Memory that moves between the host and the GPU as it is used.
 */
#define GPU_SOLVE_MEMORY_MANAGED 1

/**
 * Memory on the GPU. Host code cannot read it.
 */
#define GPU_SOLVE_MEMORY_DEVICE 2

/**
 * Host memory that the GPU can copy directly.
 */
#define GPU_SOLVE_MEMORY_PINNED 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a is unspecified.
 * If A is singular, the result is the first zero pivot, and b is untouched. For d and z, X may be
 * refined from single-precision factors, to the same accuracy: see the option refine.
 */
int gpu_solve_ssystem(int64_t n, int64_t nrhs, float *a, int64_t lda, float *b, int64_t ldb);

/**
 * As gpu_solve_ssystem.
 */
int gpu_solve_dsystem(int64_t n, int64_t nrhs, double *a, int64_t lda, double *b, int64_t ldb);

/**
 * As gpu_solve_ssystem.
 */
int gpu_solve_csystem(int64_t n,
                      int64_t nrhs,
                      gpu_solve_complex_float *a,
                      int64_t lda,
                      gpu_solve_complex_float *b,
                      int64_t ldb);

/**
 * As gpu_solve_ssystem.
 */
int gpu_solve_zsystem(int64_t n,
                      int64_t nrhs,
                      gpu_solve_complex_double *a,
                      int64_t lda,
                      gpu_solve_complex_double *b,
                      int64_t ldb);

/**
 * Solves count systems as system does. Each A is stride_a elements after the one before, and each
 * B stride_b. infos gets each system's result, and in C may be null. The call's result is the
 * number, from 1, of the first singular system. Its B is untouched, and the others are solved.
 */
int gpu_solve_ssystem_batch(int64_t n,
                            int64_t nrhs,
                            float *a,
                            int64_t lda,
                            int64_t stride_a,
                            float *b,
                            int64_t ldb,
                            int64_t stride_b,
                            int64_t count,
                            int32_t *infos);

/**
 * As gpu_solve_ssystem_batch.
 */
int gpu_solve_dsystem_batch(int64_t n,
                            int64_t nrhs,
                            double *a,
                            int64_t lda,
                            int64_t stride_a,
                            double *b,
                            int64_t ldb,
                            int64_t stride_b,
                            int64_t count,
                            int32_t *infos);

/**
 * As gpu_solve_ssystem_batch.
 */
int gpu_solve_csystem_batch(int64_t n,
                            int64_t nrhs,
                            gpu_solve_complex_float *a,
                            int64_t lda,
                            int64_t stride_a,
                            gpu_solve_complex_float *b,
                            int64_t ldb,
                            int64_t stride_b,
                            int64_t count,
                            int32_t *infos);

/**
 * As gpu_solve_ssystem_batch.
 */
int gpu_solve_zsystem_batch(int64_t n,
                            int64_t nrhs,
                            gpu_solve_complex_double *a,
                            int64_t lda,
                            int64_t stride_a,
                            gpu_solve_complex_double *b,
                            int64_t ldb,
                            int64_t stride_b,
                            int64_t count,
                            int32_t *infos);

/**
 * Solves A X = B, where A is n x n and B is n x nrhs. On exit b holds X, and a and ipiv hold the
 * factors, as from getrf. If A is singular, the result is the first zero pivot; b is untouched.
 */
int gpu_solve_sgesv(int64_t n,
                    int64_t nrhs,
                    float *a,
                    int64_t lda,
                    int32_t *ipiv,
                    float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgesv.
 */
int gpu_solve_dgesv(int64_t n,
                    int64_t nrhs,
                    double *a,
                    int64_t lda,
                    int32_t *ipiv,
                    double *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgesv.
 */
int gpu_solve_cgesv(int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_float *a,
                    int64_t lda,
                    int32_t *ipiv,
                    gpu_solve_complex_float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgesv.
 */
int gpu_solve_zgesv(int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_double *a,
                    int64_t lda,
                    int32_t *ipiv,
                    gpu_solve_complex_double *b,
                    int64_t ldb);

/**
 * Factors the m x n matrix A as P L U. On exit a holds U, and L without its unit diagonal. Row i
 * was swapped with row ipiv(i), both counted from 1, for i up to min(m, n). The factors are
 * complete even if the result names a zero pivot.
 */
int gpu_solve_sgetrf(int64_t m, int64_t n, float *a, int64_t lda, int32_t *ipiv);

/**
 * As gpu_solve_sgetrf.
 */
int gpu_solve_dgetrf(int64_t m, int64_t n, double *a, int64_t lda, int32_t *ipiv);

/**
 * As gpu_solve_sgetrf.
 */
int gpu_solve_cgetrf(int64_t m, int64_t n, gpu_solve_complex_float *a, int64_t lda, int32_t *ipiv);

/**
 * As gpu_solve_sgetrf.
 */
int gpu_solve_zgetrf(int64_t m, int64_t n, gpu_solve_complex_double *a, int64_t lda, int32_t *ipiv);

/**
 * Solves with getrf's factors of the n x n matrix A. trans is 'N' for A X = B, 'T' for A's
 * transpose, or 'C' for its conjugate transpose. B is n x nrhs, and on exit b holds X.
 */
int gpu_solve_sgetrs(char trans,
                     int64_t n,
                     int64_t nrhs,
                     const float *a,
                     int64_t lda,
                     const int32_t *ipiv,
                     float *b,
                     int64_t ldb);

/**
 * As gpu_solve_sgetrs.
 */
int gpu_solve_dgetrs(char trans,
                     int64_t n,
                     int64_t nrhs,
                     const double *a,
                     int64_t lda,
                     const int32_t *ipiv,
                     double *b,
                     int64_t ldb);

/**
 * As gpu_solve_sgetrs.
 */
int gpu_solve_cgetrs(char trans,
                     int64_t n,
                     int64_t nrhs,
                     const gpu_solve_complex_float *a,
                     int64_t lda,
                     const int32_t *ipiv,
                     gpu_solve_complex_float *b,
                     int64_t ldb);

/**
 * As gpu_solve_sgetrs.
 */
int gpu_solve_zgetrs(char trans,
                     int64_t n,
                     int64_t nrhs,
                     const gpu_solve_complex_double *a,
                     int64_t lda,
                     const int32_t *ipiv,
                     gpu_solve_complex_double *b,
                     int64_t ldb);

/**
 * Factors a copy of the n x n matrix A, and keeps it, on the GPU while there is room. factors
 * becomes a positive number that names it. If A is singular, the result is the first zero pivot.
 * After that or any failure, factors is 0 and nothing is kept.
 */
int gpu_solve_skeep_factors(int64_t n, const float *a, int64_t lda, int *factors);

/**
 * As gpu_solve_skeep_factors.
 */
int gpu_solve_dkeep_factors(int64_t n, const double *a, int64_t lda, int *factors);

/**
 * As gpu_solve_skeep_factors.
 */
int gpu_solve_ckeep_factors(int64_t n, const gpu_solve_complex_float *a, int64_t lda, int *factors);

/**
 * As gpu_solve_skeep_factors.
 */
int gpu_solve_zkeep_factors(int64_t n,
                            const gpu_solve_complex_double *a,
                            int64_t lda,
                            int *factors);

/**
 * Solves with what keep_factors kept in the same type, from any thread. trans is as for getrs.
 * B has nrhs columns, and on exit b holds X.
 */
int gpu_solve_suse_factors(int factors, char trans, int64_t nrhs, float *b, int64_t ldb);

/**
 * As gpu_solve_suse_factors.
 */
int gpu_solve_duse_factors(int factors, char trans, int64_t nrhs, double *b, int64_t ldb);

/**
 * As gpu_solve_suse_factors.
 */
int gpu_solve_cuse_factors(int factors,
                           char trans,
                           int64_t nrhs,
                           gpu_solve_complex_float *b,
                           int64_t ldb);

/**
 * As gpu_solve_suse_factors.
 */
int gpu_solve_zuse_factors(int factors,
                           char trans,
                           int64_t nrhs,
                           gpu_solve_complex_double *b,
                           int64_t ldb);

/**
 * Frees kept factors of any type. 0 is accepted. Any other number that names none
 * is a bad argument.
 */
int gpu_solve_free_factors(int factors);

/**
 * Solves A X = B as system does, and estimates 1 / (norm(A) norm(inverse(A))) in the 1-norm. X
 * has about -log10(epsilon / rcond) correct digits. rcond is 0 if A is singular, and NaN if A
 * holds one.
 */
int gpu_solve_ssystem_rcond(int64_t n,
                            int64_t nrhs,
                            float *a,
                            int64_t lda,
                            float *b,
                            int64_t ldb,
                            float *rcond);

/**
 * As gpu_solve_ssystem_rcond.
 */
int gpu_solve_dsystem_rcond(int64_t n,
                            int64_t nrhs,
                            double *a,
                            int64_t lda,
                            double *b,
                            int64_t ldb,
                            double *rcond);

/**
 * As gpu_solve_ssystem_rcond.
 */
int gpu_solve_csystem_rcond(int64_t n,
                            int64_t nrhs,
                            gpu_solve_complex_float *a,
                            int64_t lda,
                            gpu_solve_complex_float *b,
                            int64_t ldb,
                            float *rcond);

/**
 * As gpu_solve_ssystem_rcond.
 */
int gpu_solve_zsystem_rcond(int64_t n,
                            int64_t nrhs,
                            gpu_solve_complex_double *a,
                            int64_t lda,
                            gpu_solve_complex_double *b,
                            int64_t ldb,
                            double *rcond);

/**
 * Replaces getrf's factors of the n x n matrix A with its inverse. If A is singular, the result
 * is the first zero pivot, and a is untouched.
 */
int gpu_solve_sgetri(int64_t n, float *a, int64_t lda, const int32_t *ipiv);

/**
 * As gpu_solve_sgetri.
 */
int gpu_solve_dgetri(int64_t n, double *a, int64_t lda, const int32_t *ipiv);

/**
 * As gpu_solve_sgetri.
 */
int gpu_solve_cgetri(int64_t n, gpu_solve_complex_float *a, int64_t lda, const int32_t *ipiv);

/**
 * As gpu_solve_sgetri.
 */
int gpu_solve_zgetri(int64_t n, gpu_solve_complex_double *a, int64_t lda, const int32_t *ipiv);

/**
 * Gives a norm of the m x n matrix A: '1' or 'O' for the largest column sum, 'I' for the largest
 * row sum, 'M' for the largest absolute value, and 'F' or 'E' for the root of the sum of squares.
 */
int gpu_solve_slange(char norm, int64_t m, int64_t n, const float *a, int64_t lda, float *value);

/**
 * As gpu_solve_slange.
 */
int gpu_solve_dlange(char norm, int64_t m, int64_t n, const double *a, int64_t lda, double *value);

/**
 * As gpu_solve_slange.
 */
int gpu_solve_clange(char norm,
                     int64_t m,
                     int64_t n,
                     const gpu_solve_complex_float *a,
                     int64_t lda,
                     float *value);

/**
 * As gpu_solve_slange.
 */
int gpu_solve_zlange(char norm,
                     int64_t m,
                     int64_t n,
                     const gpu_solve_complex_double *a,
                     int64_t lda,
                     double *value);

/**
 * Estimates 1 / (norm(A) norm(inverse(A))) from getrf's factors. norm is '1', 'O' or 'I', and
 * anorm is what lange gave for A before it was factored. rcond is 0 if A is singular.
 */
int gpu_solve_sgecon(char norm, int64_t n, const float *a, int64_t lda, float anorm, float *rcond);

/**
 * As gpu_solve_sgecon.
 */
int gpu_solve_dgecon(char norm,
                     int64_t n,
                     const double *a,
                     int64_t lda,
                     double anorm,
                     double *rcond);

/**
 * As gpu_solve_sgecon.
 */
int gpu_solve_cgecon(char norm,
                     int64_t n,
                     const gpu_solve_complex_float *a,
                     int64_t lda,
                     float anorm,
                     float *rcond);

/**
 * As gpu_solve_sgecon.
 */
int gpu_solve_zgecon(char norm,
                     int64_t n,
                     const gpu_solve_complex_double *a,
                     int64_t lda,
                     double anorm,
                     double *rcond);

/**
 * Factors the symmetric or Hermitian positive definite n x n matrix A as U^H U if uplo is 'U', or
 * as L L^H if it is 'L'. The factor replaces that triangle of a, and the other is never used. The
 * result is the order of the first leading block that is not positive definite, or holds NaN.
 */
int gpu_solve_spotrf(char uplo, int64_t n, float *a, int64_t lda);

/**
 * As gpu_solve_spotrf.
 */
int gpu_solve_dpotrf(char uplo, int64_t n, double *a, int64_t lda);

/**
 * As gpu_solve_spotrf.
 */
int gpu_solve_cpotrf(char uplo, int64_t n, gpu_solve_complex_float *a, int64_t lda);

/**
 * As gpu_solve_spotrf.
 */
int gpu_solve_zpotrf(char uplo, int64_t n, gpu_solve_complex_double *a, int64_t lda);

/**
 * Solves A X = B with potrf's factor of the n x n matrix A, and the same uplo. B is n x nrhs, and
 * on exit b holds X.
 */
int gpu_solve_spotrs(char uplo,
                     int64_t n,
                     int64_t nrhs,
                     const float *a,
                     int64_t lda,
                     float *b,
                     int64_t ldb);

/**
 * As gpu_solve_spotrs.
 */
int gpu_solve_dpotrs(char uplo,
                     int64_t n,
                     int64_t nrhs,
                     const double *a,
                     int64_t lda,
                     double *b,
                     int64_t ldb);

/**
 * As gpu_solve_spotrs.
 */
int gpu_solve_cpotrs(char uplo,
                     int64_t n,
                     int64_t nrhs,
                     const gpu_solve_complex_float *a,
                     int64_t lda,
                     gpu_solve_complex_float *b,
                     int64_t ldb);

/**
 * As gpu_solve_spotrs.
 */
int gpu_solve_zpotrs(char uplo,
                     int64_t n,
                     int64_t nrhs,
                     const gpu_solve_complex_double *a,
                     int64_t lda,
                     gpu_solve_complex_double *b,
                     int64_t ldb);

/**
 * Solves A X = B, where A is as for potrf and B is n x nrhs. On exit b holds X, and a holds the
 * factor. If A is not positive definite, the result is potrf's, and b is untouched.
 */
int gpu_solve_sposv(char uplo,
                    int64_t n,
                    int64_t nrhs,
                    float *a,
                    int64_t lda,
                    float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sposv.
 */
int gpu_solve_dposv(char uplo,
                    int64_t n,
                    int64_t nrhs,
                    double *a,
                    int64_t lda,
                    double *b,
                    int64_t ldb);

/**
 * As gpu_solve_sposv.
 */
int gpu_solve_cposv(char uplo,
                    int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_float *a,
                    int64_t lda,
                    gpu_solve_complex_float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sposv.
 */
int gpu_solve_zposv(char uplo,
                    int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_double *a,
                    int64_t lda,
                    gpu_solve_complex_double *b,
                    int64_t ldb);

/**
 * Replaces potrf's factor with the same triangle of A's inverse. If the factor has a zero on its
 * diagonal, the result is the place of the first, and a is untouched.
 */
int gpu_solve_spotri(char uplo, int64_t n, float *a, int64_t lda);

/**
 * As gpu_solve_spotri.
 */
int gpu_solve_dpotri(char uplo, int64_t n, double *a, int64_t lda);

/**
 * As gpu_solve_spotri.
 */
int gpu_solve_cpotri(char uplo, int64_t n, gpu_solve_complex_float *a, int64_t lda);

/**
 * As gpu_solve_spotri.
 */
int gpu_solve_zpotri(char uplo, int64_t n, gpu_solve_complex_double *a, int64_t lda);

/**
 * Finds A = U diag(s) VT, with the min(m, n) values of s falling. Each job is 'A' for all
 * vectors, 'S' for the first min(m, n), 'O' for those written over a, or 'N' for none.
 * NaN or infinity in a is a bad argument.
 */
int gpu_solve_sgesvd(char jobu,
                     char jobvt,
                     int64_t m,
                     int64_t n,
                     float *a,
                     int64_t lda,
                     float *s,
                     float *u,
                     int64_t ldu,
                     float *vt,
                     int64_t ldvt);

/**
 * As gpu_solve_sgesvd.
 */
int gpu_solve_dgesvd(char jobu,
                     char jobvt,
                     int64_t m,
                     int64_t n,
                     double *a,
                     int64_t lda,
                     double *s,
                     double *u,
                     int64_t ldu,
                     double *vt,
                     int64_t ldvt);

/**
 * As gpu_solve_sgesvd.
 */
int gpu_solve_cgesvd(char jobu,
                     char jobvt,
                     int64_t m,
                     int64_t n,
                     gpu_solve_complex_float *a,
                     int64_t lda,
                     float *s,
                     gpu_solve_complex_float *u,
                     int64_t ldu,
                     gpu_solve_complex_float *vt,
                     int64_t ldvt);

/**
 * As gpu_solve_sgesvd.
 */
int gpu_solve_zgesvd(char jobu,
                     char jobvt,
                     int64_t m,
                     int64_t n,
                     gpu_solve_complex_double *a,
                     int64_t lda,
                     double *s,
                     gpu_solve_complex_double *u,
                     int64_t ldu,
                     gpu_solve_complex_double *vt,
                     int64_t ldvt);

/**
 * Finds the rising eigenvalues w of the symmetric matrix in a's 'U'pper or 'L'ower triangle. With
 * jobz 'V' the eigenvectors replace a; with 'N' there are none.
 * NaN or infinity in that triangle is a bad argument.
 */
int gpu_solve_ssyev(char jobz, char uplo, int64_t n, float *a, int64_t lda, float *w);

/**
 * As gpu_solve_ssyev.
 */
int gpu_solve_dsyev(char jobz, char uplo, int64_t n, double *a, int64_t lda, double *w);

/**
 * As syev, for a Hermitian matrix.
 */
int gpu_solve_cheev(char jobz,
                    char uplo,
                    int64_t n,
                    gpu_solve_complex_float *a,
                    int64_t lda,
                    float *w);

/**
 * As gpu_solve_cheev.
 */
int gpu_solve_zheev(char jobz,
                    char uplo,
                    int64_t n,
                    gpu_solve_complex_double *a,
                    int64_t lda,
                    double *w);

/**
 * As syev, for A x = w B x if itype is 1, A B x = w x if it is 2, or B A x = w x if it is 3.
 * B must be positive definite, and potrf's factor replaces its triangle. If it is not, the
 * result is n more than potrf's, and a and b are untouched. The vectors have X^H B X = I, or
 * for itype 3, X^H inverse(B) X = I.
 */
int gpu_solve_ssygv(int itype,
                    char jobz,
                    char uplo,
                    int64_t n,
                    float *a,
                    int64_t lda,
                    float *b,
                    int64_t ldb,
                    float *w);

/**
 * As gpu_solve_ssygv.
 */
int gpu_solve_dsygv(int itype,
                    char jobz,
                    char uplo,
                    int64_t n,
                    double *a,
                    int64_t lda,
                    double *b,
                    int64_t ldb,
                    double *w);

/**
 * As gpu_solve_ssygv.
 */
int gpu_solve_chegv(int itype,
                    char jobz,
                    char uplo,
                    int64_t n,
                    gpu_solve_complex_float *a,
                    int64_t lda,
                    gpu_solve_complex_float *b,
                    int64_t ldb,
                    float *w);

/**
 * As gpu_solve_ssygv.
 */
int gpu_solve_zhegv(int itype,
                    char jobz,
                    char uplo,
                    int64_t n,
                    gpu_solve_complex_double *a,
                    int64_t lda,
                    gpu_solve_complex_double *b,
                    int64_t ldb,
                    double *w);

/**
 * Replaces the m x n array a with its 2-D Fourier transform. sign is that of the exponent: -1 for
 * the forward transform, and 1 for the inverse. Neither is scaled, so both multiply by m n.
 */
int gpu_solve_cfft2(int sign, int64_t m, int64_t n, gpu_solve_complex_float *a, int64_t lda);

/**
 * As gpu_solve_cfft2.
 */
int gpu_solve_zfft2(int sign, int64_t m, int64_t n, gpu_solve_complex_double *a, int64_t lda);

/**
 * Factors the m x n matrix A as Q R, in LAPACK's form. On exit a holds R on and above its
 * diagonal. Q is the product of min(m, n) reflections I - tau(i) v v^H, where v is 1 on the
 * diagonal of column i, and a holds the rest of v below that.
 */
int gpu_solve_sgeqrf(int64_t m, int64_t n, float *a, int64_t lda, float *tau);

/**
 * As gpu_solve_sgeqrf.
 */
int gpu_solve_dgeqrf(int64_t m, int64_t n, double *a, int64_t lda, double *tau);

/**
 * As gpu_solve_sgeqrf.
 */
int gpu_solve_cgeqrf(int64_t m,
                     int64_t n,
                     gpu_solve_complex_float *a,
                     int64_t lda,
                     gpu_solve_complex_float *tau);

/**
 * As gpu_solve_sgeqrf.
 */
int gpu_solve_zgeqrf(int64_t m,
                     int64_t n,
                     gpu_solve_complex_double *a,
                     int64_t lda,
                     gpu_solve_complex_double *tau);

/**
 * Replaces the m x n array a with the first n columns of Q, which is the product of the k
 * reflections that geqrf left in a and tau. It needs m >= n >= k.
 */
int gpu_solve_sorgqr(int64_t m, int64_t n, int64_t k, float *a, int64_t lda, const float *tau);

/**
 * As gpu_solve_sorgqr.
 */
int gpu_solve_dorgqr(int64_t m, int64_t n, int64_t k, double *a, int64_t lda, const double *tau);

/**
 * As gpu_solve_sorgqr.
 */
int gpu_solve_cungqr(int64_t m,
                     int64_t n,
                     int64_t k,
                     gpu_solve_complex_float *a,
                     int64_t lda,
                     const gpu_solve_complex_float *tau);

/**
 * As gpu_solve_sorgqr.
 */
int gpu_solve_zungqr(int64_t m,
                     int64_t n,
                     int64_t k,
                     gpu_solve_complex_double *a,
                     int64_t lda,
                     const gpu_solve_complex_double *tau);

/**
 * Finds the X that best fits op(A) X = B, or the least X if many fit, for an m x n matrix of
 * full rank. trans is 'N' for A, or for its adjoint 'T' if it is real and 'C' if complex. b has
 * max(m, n) rows, with B at the top, and X there on exit. a gets its QR or LQ factors. If the
 * triangular one has a zero on its diagonal, the result is its place, and b is untouched.
 */
int gpu_solve_sgels(char trans,
                    int64_t m,
                    int64_t n,
                    int64_t nrhs,
                    float *a,
                    int64_t lda,
                    float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgels.
 */
int gpu_solve_dgels(char trans,
                    int64_t m,
                    int64_t n,
                    int64_t nrhs,
                    double *a,
                    int64_t lda,
                    double *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgels.
 */
int gpu_solve_cgels(char trans,
                    int64_t m,
                    int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_float *a,
                    int64_t lda,
                    gpu_solve_complex_float *b,
                    int64_t ldb);

/**
 * As gpu_solve_sgels.
 */
int gpu_solve_zgels(char trans,
                    int64_t m,
                    int64_t n,
                    int64_t nrhs,
                    gpu_solve_complex_double *a,
                    int64_t lda,
                    gpu_solve_complex_double *b,
                    int64_t ldb);

/**
 * C = alpha op(A) op(B) + beta C, where C is m x n, and each entry is a sum of k terms. transa
 * and transb are as for getrs. C is not read if beta is zero, nor A and B if alpha is. alpha
 * and beta must be in host memory, and C must not overlap A or B.
 */
int gpu_solve_sgemm(char transa,
                    char transb,
                    int64_t m,
                    int64_t n,
                    int64_t k,
                    const float *alpha,
                    const float *a,
                    int64_t lda,
                    const float *b,
                    int64_t ldb,
                    const float *beta,
                    float *c,
                    int64_t ldc);

/**
 * As gpu_solve_sgemm.
 */
int gpu_solve_dgemm(char transa,
                    char transb,
                    int64_t m,
                    int64_t n,
                    int64_t k,
                    const double *alpha,
                    const double *a,
                    int64_t lda,
                    const double *b,
                    int64_t ldb,
                    const double *beta,
                    double *c,
                    int64_t ldc);

/**
 * As gpu_solve_sgemm.
 */
int gpu_solve_cgemm(char transa,
                    char transb,
                    int64_t m,
                    int64_t n,
                    int64_t k,
                    const gpu_solve_complex_float *alpha,
                    const gpu_solve_complex_float *a,
                    int64_t lda,
                    const gpu_solve_complex_float *b,
                    int64_t ldb,
                    const gpu_solve_complex_float *beta,
                    gpu_solve_complex_float *c,
                    int64_t ldc);

/**
 * As gpu_solve_sgemm.
 */
int gpu_solve_zgemm(char transa,
                    char transb,
                    int64_t m,
                    int64_t n,
                    int64_t k,
                    const gpu_solve_complex_double *alpha,
                    const gpu_solve_complex_double *a,
                    int64_t lda,
                    const gpu_solve_complex_double *b,
                    int64_t ldb,
                    const gpu_solve_complex_double *beta,
                    gpu_solve_complex_double *c,
                    int64_t ldc);

/**
 * Makes the least device memory the aim, and gives up the speed of the tensor cores. It is the
 * same as the option getrf=legacy, and getrf=auto undoes it.
 */
int gpu_solve_set_minimal_workspace(void);

/**
 * Sets an option for the whole process, overriding its variable GPU_SOLVE_<NAME>. The names are
 * backend, device, getrf, memory_limit, block_size, refine, products, profile, oversubscribe,
 * cuda_path and log.
 */
int gpu_solve_set_option(const char *name, const char *value);

/**
 * Gives an option's value. If there is too little room, it is cut short and the call fails.
 */
int gpu_solve_get_option(const char *name, char *value, size_t size);

/**
 * Gives the number of visible GPUs. With no GPU or no driver, it succeeds and gives 0.
 */
int gpu_solve_device_count(int *count);

/**
 * Chooses a GPU, counted from 0, for this thread and for threads that choose none. -1 goes back
 * to the automatic choice. The caller's current CUDA device does not change.
 */
int gpu_solve_set_device(int device);

/**
 * Chooses GPU number local_rank, modulo the visible GPUs. With no GPU it does nothing, and fails
 * only if the option backend is gpu.
 */
int gpu_solve_set_device_by_rank(int local_rank);

/**
 * Gives the GPU that this thread's large host problems go to, or the first, or -1 for the CPU.
 */
int gpu_solve_get_device(int *device);

/**
 * Gives a GPU's model. If there is too little room, it is cut short and the call fails.
 */
int gpu_solve_device_name(int device, char *name, size_t size);

/**
 * Gives a GPU's free and total memory, in MiB.
 */
int gpu_solve_device_memory(int device, int64_t *free_mib, int64_t *total_mib);

/**
 * Gives the largest system of type 's', 'd', 'c' or 'z', with nrhs right-hand sides, that stays
 * on the GPUs as free memory and the options are now, or 0 with no GPU. A larger one is streamed.
 */
int gpu_solve_max_unknowns(char type, int64_t nrhs, int64_t *n);

/**
 * Allocates uninitialised memory of a GPU_SOLVE_MEMORY_* kind. A failure gives a null pointer.
 * Managed memory beyond what the GPU has free is refused, unless the option oversubscribe is on.
 */
int gpu_solve_alloc(size_t bytes, int kind, void **out);

/**
 * Frees what gpu_solve_alloc gave. A null pointer is accepted. Any other pointer, or one that is
 * already freed, is a bad argument.
 */
int gpu_solve_free(void *memory);

/**
 * Gives back the library's cached buffers. It is never required, and later calls still work.
 */
int gpu_solve_release(void);

/**
 * The library's version, such as "0.1.0".
 */
const char *gpu_solve_version(void);

/**
 * Why this thread's latest failed call failed, with the numbers and a remedy. It is empty until
 * a call fails, and the thread's next failure overwrites it.
 */
const char *gpu_solve_last_error(void);

/**
 * What this thread's latest computation did: where it ran, its method and why, its peak device
 * memory and its time. It is empty if that could not run. The thread's next one overwrites it.
 */
const char *gpu_solve_last_report(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GPU_SOLVE_H */
