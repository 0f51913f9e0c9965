/* Cholesky from C: each triangle, the results of a breakdown, and argument numbers. */
#include "check.h"

#include <complex.h>

typedef double complex Number;
enum { N = 3, LD = 4, ROOM = N * LD };

/* A is U^H U, and all that follows is exact or nearly so. */
static const Number U[N][N] = {{2, 2 * I, 4}, {0, 1, 1 - I}, {0, 0, 4}};
static Number a[ROOM], b[N];

static Number product(int i, int j) { return conj(U[0][i]) * U[0][j] + conj(U[1][i]) * U[1][j] + conj(U[2][i]) * U[2][j]; }
static int is_upper(char uplo) { return uplo == 'U' || uplo == 'u'; }
static int is_used(char uplo, int i, int j) { return i < N && (is_upper(uplo) ? i <= j : i >= j); }

/* Entry (i, j) of the Hermitian matrix in one triangle of a. */
static Number entry(char uplo, int i, int j) { return is_used(uplo, i, j) ? a[i + j * LD] : conj(a[j + i * LD]); }

/* What must not be read is NaN. X is all ones. */
static void reset(char uplo) {
    for (int k = 0; k < ROOM; k++) a[k] = is_used(uplo, k % LD, k / LD) ? product(k % LD, k / LD) : NAN;
    for (int i = 0; i < N; i++) b[i] = product(i, 0) + product(i, 1) + product(i, 2);
}

static void check_factor_and_solution(char uplo) {
    for (int j = 0; j < N; j++) {
        CHECK(cabs(b[j] - 1) < 1e-12);
        for (int i = 0; i <= j; i++) CHECK(cabs(entry(uplo, i, j) - U[i][j]) < 1e-12);
    }
}

static void check_the_rest_is_unwritten(char uplo) {
    for (int k = 0; k < ROOM; k++) CHECK(is_used(uplo, k % LD, k / LD) || isnan(creal(a[k])));
}

static void results(char uplo) {
    reset(uplo);
    OK(gpu_solve_zposv(uplo, N, 1, a, LD, b, N));
    CHECK(report_says("zposv"));
    check_factor_and_solution(uplo), check_the_rest_is_unwritten(uplo);

    reset(uplo);
    OK(gpu_solve_zpotrf(uplo, N, a, LD) || gpu_solve_zpotrs(uplo, N, 1, a, LD, b, N));
    check_factor_and_solution(uplo);
    OK(gpu_solve_zpotri(uplo, N, a, LD));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            Number sum = 0;
            for (int k = 0; k < N; k++) sum += product(i, k) * entry(uplo, k, j);
            CHECK(cabs(sum - (i == j)) < 1e-12);
        }
    check_the_rest_is_unwritten(uplo);
}

static void breakdowns(char uplo) {
    reset(uplo);
    const Number first = b[0];
    a[1 + LD] = 3;
    REFUSED(gpu_solve_zposv(uplo, N, 1, a, LD, b, N), 2, "positive definite");
    CHECK(b[0] == first);
    reset(uplo);
    a[is_upper(uplo) ? 2 * LD : 2] = NAN;
    REFUSED(gpu_solve_zpotrf(uplo, N, a, LD), 3, "positive definite");
    reset(uplo);
    a[1 + LD] = 0;
    REFUSED(gpu_solve_zpotri(uplo, N, a, LD), 2, "singular");
    CHECK(a[0] == 4);
}

static void mistakes(void) {
    float s[4] = {4, 2, 2, 5}, x[2] = {6, 7};
    REFUSED(gpu_solve_spotrf('X', 2, s, 2), -1, "U or L");
    REFUSED(gpu_solve_spotrf('U', -1, s, 2), -2, "(n)");
    REFUSED(gpu_solve_spotrf('U', 2, NULL, 2), -3, "null");
    REFUSED(gpu_solve_spotri('U', 2, s, 1), -4, "lda");
    REFUSED(gpu_solve_spotrs('L', 2, -1, s, 2, x, 2), -3, "nrhs");
    REFUSED(gpu_solve_spotrs('L', 2, 1, s, 1, x, 2), -5, "lda");
    REFUSED(gpu_solve_sposv('L', 2, 1, s, 2, NULL, 2), -6, "null");
    REFUSED(gpu_solve_sposv('L', 2, 1, s, 2, x, 1), -7, "ldb");
    CHECK(s[0] == 4 && x[0] == 6);
    OK(gpu_solve_cposv('U', 0, 1, NULL, 1, NULL, 1) || gpu_solve_dpotri('L', 0, NULL, 1));
    OK(gpu_solve_sposv('U', 2, 0, s, 2, NULL, 2));
    CHECK(s[0] == 2 && s[1] == 2 && s[2] == 1 && s[3] == 2);
}

int main(void) {
    for (const char *uplo = "ULul"; *uplo; uplo++) results(*uplo), breakdowns(*uplo);
    mistakes();
    return 0;
}
