/* A caller of LAPACK's names that is linked with no other LAPACK. With NO_XERBLA, it makes a
 * mistake that nothing hears of. */
#include "check.h"

void dgesv_(const int *, const int *, double *, const int *, int *, double *, const int *, int *);
void dgetrf_64_(const int64_t *, const int64_t *, double *, const int64_t *, int64_t *, int64_t *);
void dgetri_64_(const int64_t *, double *, const int64_t *, const int64_t *, double *, const int64_t *, int64_t *);
void dsgesv_(const int *, const int *, double *, const int *, int *, const double *, const int *, double *,
             const int *, double *, float *, int *, int *);
void zcgesv_64_(const int64_t *, const int64_t *, double *, const int64_t *, int64_t *, const double *,
                const int64_t *, double *, const int64_t *, double *, float *, double *, int64_t *, int64_t *);
void dposv_(const char *, const int *, const int *, double *, const int *, double *, const int *, int *);
void dsyevx_(const char *, const char *, const char *, int *, double *, int *, double *, double *, int *, int *, double *,
             int *, double *, double *, int *, double *, int *, int *, int *, int *);
void dsyev_(const char *, const char *, const int *, double *, const int *, double *, double *, const int *, int *);

#ifndef NO_XERBLA
static char complaint[32];

void xerbla_(const char *name, const int *position, size_t length) {
    snprintf(complaint, sizeof complaint, "%.*s %d", (int)length, name, *position);
}

static void mistakes_reach_xerbla(void) {
    double a[4] = {2, 1, 1, 2}, w[2], work[5];
    int two = 2, one = 1, four = 4, ipiv[2], info;
    dgesv_(&two, &one, a, &one, ipiv, w, &two, &info);
    CHECK(info == -4 && !strcmp(complaint, "DGESV 4"));
    dsyev_("V", "U", &two, a, &two, w, work, &four, &info);
    CHECK(info == -8 && !strcmp(complaint, "DSYEV 8"));
    dposv_("L", &two, &one, a, &two, w, &one, &info);
    CHECK(info == -7 && !strcmp(complaint, "DPOSV 7"));
    float swork[6];
    int iter = 7;
    dsgesv_(&two, &one, a, &two, ipiv, w, &two, work, &one, work + 2, swork, &iter, &info);
    CHECK(info == -9 && iter == 0 && !strcmp(complaint, "DSGESV 9"));
}
#else
static void mistakes_reach_xerbla(void) {
    int minus = -1, info;
    dgesv_(&minus, &minus, NULL, &minus, NULL, NULL, &minus, &info);
}
#endif

static void queries_and_eight_byte_integers(void) {
    double a[4] = {1, 3, 2, 4}, work[2];
    int64_t two = 2, query = -1, ipiv[2] = {-1, -1}, info = -1;
    dgetrf_64_(&two, &two, a, &two, ipiv, &info);
    CHECK(info == 0 && ipiv[0] == 2 && ipiv[1] == 2);
    dgetri_64_(&two, a, &two, ipiv, work, &query, &info);
    CHECK(info == 0 && work[0] == 2 && a[0] == 3);
    dgetri_64_(&two, a, &two, ipiv, work, &two, &info);
    CHECK(info == 0 && fabs(a[0] + 2) < 1e-14);
}

static void nan_is_a_failure_to_converge(void) {
    double a[4] = {2, 1, NAN, 2}, w[2], work[5];
    int two = 2, five = 5, info;
    dsyev_("No vectors", "Upper", &two, a, &two, w, work, &five, &info);
    CHECK(info == 1 && isnan(w[0]) && isnan(w[1]));

    /* The bounds of a range that is not used may be null. */
    double abstol = 0, z[1], room[16];
    int one = 1, sixteen = 16, m = 7, iwork[10], ifail[2];
    dsyevx_("N", "All", "U", &two, a, &two, NULL, NULL, NULL, NULL, &abstol, &m, w, z, &one, room, &sixteen, iwork, ifail, &info);
    CHECK(info == 1 && m == 0);
}

/* Solves with `scale` times a complex 2 x 2 block in an identity of the least order that is refined,
   and returns ITER. That says what A then holds. */
static int64_t refine(double scale, double corner, int64_t expected_info) {
    enum { N = 16 };
    double a[2 * N * N] = {scale, 0, 2 * scale}, x[2 * N], work[2 * N], rwork[N];
    const double b[2 * N] = {0, 2 * scale, 0, (2 + corner) * scale};
    float swork[2 * N * (N + 1)];
    int64_t n = N, one = 1, ipiv[N] = {-1, -1}, iter = INT64_MAX, info = -1;
    for (int j = 2; j < N; j++) a[2 * j * (N + 1)] = scale;
    a[2 * N] = scale;
    a[2 * N + 2] = corner * scale;
    zcgesv_64_(&n, &one, a, &n, ipiv, b, &n, x, &n, work, swork, rwork, &iter, &info);
    CHECK(info == expected_info && ipiv[0] == 2 && ipiv[1] == 2 && b[1] == 2 * scale);
    CHECK(a[0] == (iter >= 0 ? scale : 2 * scale));
    CHECK(info || fabs(x[0]) + fabs(x[1] - 1) + fabs(x[2]) + fabs(x[3] - 1) < 1e-14);
    return iter;
}

static void iter_says_how_refinement_ended(void) {
    OK(gpu_solve_set_option("backend", "cpu"));
    CHECK(refine(1, 0.1, 0) == -1);
    OK(gpu_solve_set_option("backend", "sim:1x1MiB"));
    int64_t iter = refine(1, 0.1, 0);
    CHECK(0 < iter && iter <= 30 && report_says("refined"));
    CHECK(refine(1e60, 0.1, 0) == -2);
    CHECK(refine(1, 2 + 0x1p-40, 0) == -3);
    CHECK(refine(1, 2, 2) == -3);
    OK(gpu_solve_set_option("refine", "off"));
    CHECK(refine(1, 0.1, 0) == -1);
}

/* The settings are the process's, and what no plan fits still gets its answer. */
static void the_cpu_finishes_what_does_not_fit(void) {
    enum { N = 200 };
    static double a[N * N], b[N];
    int n = N, one = 1, ipiv[N], info;
    OK(gpu_solve_set_option("backend", "sim:1x1MiB"));
    for (int fits = 1; fits >= 0; fits--) {
        OK(gpu_solve_set_option("memory_limit", fits ? "100KiB" : "1KiB"));
        fill(N, a, b);
        dgesv_(&n, &one, a, &n, ipiv, b, &n, &info);
        CHECK(info == 0 && all_ones(N, b) && report_says(fits ? "slabs" : "ran on the CPU"));
    }
    REFUSED(solve(N), GPU_SOLVE_OUT_OF_MEMORY, "memory_limit");
}

int main(void) {
    mistakes_reach_xerbla();
    queries_and_eight_byte_integers();
    nan_is_a_failure_to_converge();
    iter_says_how_refinement_ended();
    the_cpu_finishes_what_does_not_fit();
    return 0;
}
