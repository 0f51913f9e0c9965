/* The routines beside the LU, from C: job letters, argument numbers and results. */
#include "check.h"

#include <complex.h>

static int near(double x, double y) { return fabs(x - y) < 1e-12; }

/* Every pair of jobs, on a tall and a wide matrix whose values are 5 and 2. */
static void singular_values(void) {
    for (int m = 2; m <= 3; m++)
        for (const char *jobu = "asoN"; *jobu; jobu++)
            for (const char *jobvt = "ASOn"; *jobvt; jobvt++) {
                const int n = 5 - m;
                double a[9] = {0}, s[2], u[9] = {0}, vt[9] = {0};
                a[1] = 2, a[3] = -5;
                int info = gpu_solve_dgesvd(*jobu, *jobvt, m, n, a, 3, s, u, 3, vt, 3);
                if (*jobu == 'o' && *jobvt == 'O') {
                    REFUSED(info, -2, "room for only one");
                    continue;
                }
                CHECK(info == 0 && near(s[0], 5) && near(s[1], 2));
                const double *left = *jobu == 'o' ? a : u, *right = *jobvt == 'O' ? a : vt;
                CHECK(near(fabs(left[0]), *jobu != 'N') && near(fabs(right[3]), *jobvt != 'n'));
                CHECK(*jobu == 'N' || *jobvt == 'n' || near(left[0] * right[3], -1));
                CHECK(near(fabs(u[8]), m == 3 && *jobu == 'a') && near(fabs(vt[8]), n == 3 && *jobvt == 'A'));
            }
    double a[6] = {1, 2, 3, 4, 5, NAN}, s[2], u[9];
    REFUSED(gpu_solve_dgesvd('N', 'N', 3, 2, a, 3, s, NULL, 1, NULL, 1), -5, "NaN");
    REFUSED(gpu_solve_dgesvd('V', 'N', 3, 2, a, 3, s, NULL, 1, NULL, 1), -1, "A, S, O or N");
    REFUSED(gpu_solve_dgesvd('N', 'N', 3, 2, a, 2, s, NULL, 1, NULL, 1), -6, "lda");
    REFUSED(gpu_solve_dgesvd('N', 'N', 3, 2, a, 3, NULL, NULL, 1, NULL, 1), -7, "null");
    REFUSED(gpu_solve_dgesvd('S', 'N', 3, 2, a, 3, s, u, 2, NULL, 1), -9, "ldu");
    REFUSED(gpu_solve_dgesvd('N', 'A', 3, 2, a, 3, s, NULL, 1, u, 1), -11, "ldvt");
    OK(gpu_solve_dgesvd('A', 'A', 0, 2, NULL, 1, NULL, NULL, 1, NULL, 2));
}

static void eigenvalues(void) {
    double _Complex a[4] = {2, NAN, I, 2};
    double w[2];
    REFUSED(gpu_solve_zheev('N', 'L', 2, a, 2, w), -4, "NaN");
    REFUSED(gpu_solve_zheev('A', 'U', 2, a, 2, w), -1, "N or V");
    REFUSED(gpu_solve_zheev('N', 'X', 2, a, 2, w), -2, "U or L");
    OK(gpu_solve_zheev('v', 'u', 2, a, 2, w));
    CHECK(near(w[0], 1) && near(w[1], 3) && near(cabs(a[0] / a[1] + I), 0) && report_says("zheev"));
    OK(gpu_solve_ssyev('V', 'U', 0, NULL, 1, NULL));
}

static void inverse_and_condition(void) {
    double a[4] = {1, 3, 2, 4}, b[2] = {3, 7}, ones[4] = {1, 1, 1, 1}, norm, rcond = -1;
    int32_t ipiv[2];
    OK(gpu_solve_dlange('o', 2, 2, a, 2, &norm));
    OK(gpu_solve_dgetrf(2, 2, a, 2, ipiv));
    OK(gpu_solve_dgecon('1', 2, a, 2, norm, &rcond));
    CHECK(norm == 6 && near(rcond, 1.0 / 21));
    REFUSED(gpu_solve_dgecon('M', 2, a, 2, norm, &rcond), -1, "1, O or I");
    REFUSED(gpu_solve_dgecon('I', 2, a, 2, NAN, &rcond), -5, "anorm");
    REFUSED(gpu_solve_dgecon('I', 2, a, 2, norm, NULL), -6, "null");
    REFUSED(gpu_solve_dlange('2', 2, 2, a, 2, &norm), -1, "norm");
    REFUSED(gpu_solve_dgetri(2, a, 1, ipiv), -3, "lda");
    OK(gpu_solve_dgetri(2, a, 2, ipiv));
    CHECK(near(a[0], -2) && near(a[1], 1.5) && near(a[2], 1) && near(a[3], -0.5));
    REFUSED(gpu_solve_dsystem_rcond(2, 1, ones, 2, b, 2, &rcond), 2, "singular");
    CHECK(rcond == 0 && b[0] == 3);
    OK(gpu_solve_dsystem_rcond(0, 1, NULL, 1, NULL, 1, &rcond));
    OK(gpu_solve_dlange('F', 0, 5, NULL, 1, &norm));
    CHECK(rcond == 1 && norm == 0);
}

static void transforms(void) {
    float _Complex a[4] = {0, 1, 0, 0};
    REFUSED(gpu_solve_cfft2(0, 4, 1, a, 4), -1, "-1 for the forward");
    REFUSED(gpu_solve_cfft2(1, 4, 1, a, 3), -5, "lda");
    OK(gpu_solve_cfft2(-1, 4, 1, a, 4));
    CHECK(a[1] == -I);
    OK(gpu_solve_cfft2(1, 4, 1, a, 4));
    CHECK(a[0] == 0 && a[1] == 4);
    OK(gpu_solve_zfft2(1, 0, 3, NULL, 1));
}

static void fits_and_products(void) {
    double a[6] = {3, 4, 0, 0, 0, 2}, b[3] = {3, 4, 2}, tau[2], c[4] = {NAN, NAN, NAN, NAN}, two = 2, zero = 0;
    REFUSED(gpu_solve_dgemm('T', 'N', 2, 2, 3, NULL, a, 3, a, 3, &zero, c, 2), -6, "null");
    REFUSED(gpu_solve_dgemm('T', 'N', 2, 2, 3, &two, a, 3, a, 3, &zero, c, 1), -13, "ldc");
    OK(gpu_solve_dgemm('T', 'N', 2, 2, 3, &two, a, 3, a, 3, &zero, c, 2));
    CHECK(c[0] == 50 && c[1] == 0 && c[3] == 8);
    REFUSED(gpu_solve_dgels('C', 3, 2, 1, a, 3, b, 3), -1, "N or T");
    REFUSED(gpu_solve_dgels('N', 2, 3, 1, a, 2, b, 2), -8, "ldb");
    OK(gpu_solve_dgels('N', 3, 2, 1, a, 3, b, 3));
    CHECK(near(b[0], 1) && near(b[1], 1) && near(a[0], -5));
    REFUSED(gpu_solve_dgeqrf(2, 2, c, 2, NULL), -5, "null");
    REFUSED(gpu_solve_dorgqr(2, 3, 1, a, 3, tau), -2, "from 0 to 2");
    REFUSED(gpu_solve_dorgqr(3, 2, 3, a, 3, tau), -3, "from 0 to 2");
    OK(gpu_solve_dorgqr(3, 2, 0, a, 3, NULL));
    CHECK(a[0] == 1 && a[1] == 0 && a[4] == 1);
}

int main(void) {
    singular_values();
    eigenvalues();
    inverse_and_condition();
    transforms();
    fits_and_products();
    return 0;
}
