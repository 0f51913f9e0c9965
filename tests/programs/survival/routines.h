/* Every routine, by every way in, on a matrix whose results are known. It comes after check.h.
 * Each checks its answer, or that -100 has left A untouched, and returns the status. */
#include <cula.h>

typedef gpu_solve_complex_double Z;

void dgesv_(int *, int *, double *, int *, int *, double *, int *, int *);
void dposv_(const char *, int *, int *, double *, int *, double *, int *, int *);
void dsyev_(const char *, const char *, int *, double *, int *, double *, double *, int *, int *);
void gpu_solve_dgesv_(int *, int *, double *, int *, int *, double *, int *, int *);

/* All of its memory is taken beforehand. `parts` is 2 while it is complex. */
typedef struct {
    int n, parts, *pivots;
    double *a, *u, *vt, *b, *w;
} Problem;

static inline Problem new_problem(int n) {
    size_t matrix = 2 * (size_t)n * n, vector = 8 * (size_t)n;
    double *all = malloc((3 * matrix + 2 * vector) * sizeof *all), *vectors = all + 3 * matrix;
    Problem p = {n, 1, malloc(n * sizeof(int)), all, all + matrix, all + 2 * matrix, vectors, vectors + vector};
    CHECK(all && p.pivots);
    return p;
}

/* Ones, plus n on the anti-diagonal. Its eigenvalues are 2n, n and -n. */
static inline double entry(const Problem *p, size_t k) {
    size_t n = (size_t)p->n, at = k / p->parts;
    return k % p->parts ? 0 : at % n + at / n == n - 1 ? p->n + 1 : 1;
}

static inline Problem *reset(Problem *p, int parts) {
    p->parts = parts;
    for (size_t k = 0; k < (size_t)parts * p->n * p->n; k++) p->a[k] = entry(p, k);
    for (int k = 0; k < parts * p->n; k++) p->b[k] = k % parts ? 0 : 2 * p->n;
    return p;
}

static inline int near(double found, double exact) { return fabs(found / exact - 1) < 1e-10; }

static inline int judge(const Problem *p, int status, const double *found, double exact) {
    CHECK(status == 0 ? near(*found, exact) : status == GPU_SOLVE_OUT_OF_MEMORY);
    for (size_t k = 0; status && k < (size_t)p->parts * p->n * p->n; k++) CHECK(p->a[k] == entry(p, k));
    return status;
}

static inline int solved(const Problem *p, int status) {
    for (int k = 0; k < p->n; k++) CHECK(status || near(p->b[k * p->parts], 1));
    return judge(p, status, p->b, 1);
}

static inline int from_cula(culaStatus status) {
    return status == culaInsufficientMemory ? GPU_SOLVE_OUT_OF_MEMORY : (int)status;
}

#define ROUTINE(name, parts) static inline int name##_of(Problem *p, int n); \
    static inline int name(Problem *p) { return name##_of(reset(p, parts), p->n); } \
    static inline int name##_of(Problem *p, int n)

ROUTINE(dsystem, 1) { return solved(p, gpu_solve_dsystem(n, 1, p->a, n, p->b, n)); }
ROUTINE(zgesv, 2) { return solved(p, gpu_solve_zgesv(n, 1, (Z *)p->a, n, p->pivots, (Z *)p->b, n)); }
ROUTINE(dsystem_rcond, 1) { return solved(p, gpu_solve_dsystem_rcond(n, 1, p->a, n, p->b, n, p->w)); }
ROUTINE(dlange, 1) { return judge(p, gpu_solve_dlange('I', n, n, p->a, n, p->w), p->w, 2 * n); }
ROUTINE(dsyev, 1) { return judge(p, gpu_solve_dsyev('V', 'U', n, p->a, n, p->w), p->w, -n); }
ROUTINE(zheev, 2) { return judge(p, gpu_solve_zheev('V', 'L', n, (Z *)p->a, n, p->w), p->w, -n); }
ROUTINE(zfft2, 2) { return judge(p, gpu_solve_zfft2(-1, n, n, (Z *)p->a, n), p->a, 2.0 * n * n); }

ROUTINE(zgesvd, 2) {
    return judge(p, gpu_solve_zgesvd('A', 'A', n, n, (Z *)p->a, n, p->w, (Z *)p->u, n, (Z *)p->vt, n), p->w, 2 * n);
}

/* One column, of a length with a large prime factor, needs the largest plan. */
ROUTINE(long_zfft2, 2) {
    double sum = 2.0 * n * n - 1;
    return judge(p, gpu_solve_zfft2(-1, n * n - 1, 1, (Z *)p->a, n * n), p->a, sum);
}

/* getrf, and then the routines that take its factors. The transposed solve is for n columns. */
ROUTINE(with_factors, 1) {
    memcpy(p->u, p->a, sizeof(double) * n * n);
    int status = gpu_solve_dgetrf(n, n, p->u, n, p->pivots);
    memcpy(p->vt, p->a, sizeof(double) * n * n);
    if (!status) status = gpu_solve_dgetrs('T', n, n, p->u, n, p->pivots, p->vt, n);
    for (int k = 0; !status && k < n * n; k++) CHECK(fabs(p->vt[k] - (k % (n + 1) == 0)) < 1e-10);
    if (!status) status = gpu_solve_dgecon('1', n, p->u, n, 2 * n, p->w);
    CHECK(status || (*p->w > 0.3 && *p->w < 1.01));
    if (!status) status = gpu_solve_dgetri(n, p->u, n, p->pivots);
    return judge(p, status, p->u, -0.5 / n / n);
}

ROUTINE(with_kept_factors, 1) {
    int factors = 0, status = gpu_solve_dkeep_factors(n, p->a, n, &factors);
    if (!status) status = gpu_solve_duse_factors(factors, 'N', 1, p->b, n);
    CHECK(gpu_solve_free_factors(factors) == 0 || !factors);
    return solved(p, status);
}

/* The second system is a copy, which follows the first. */
ROUTINE(in_a_batch, 1) {
    int64_t size = (int64_t)n * n;
    memcpy(p->a + size, p->a, size * sizeof *p->a);
    memcpy(p->b + n, p->b, n * sizeof *p->b);
    return solved(p, gpu_solve_dsystem_batch(n, 1, p->a, n, size, p->b, n, n, 2, NULL));
}

/* With its columns reversed, A is positive definite. That copy goes to u. */
static inline double *reversed(Problem *p) {
    size_t column = (size_t)p->parts * p->n;
    for (int j = 0; j < p->n; j++) memcpy(p->u + j * column, p->a + (p->n - 1 - j) * column, column * sizeof *p->a);
    return p->u;
}

/* The status, after a check that a refusal has left that copy as it was. */
static inline int kept(const Problem *p, int status) {
    size_t column = (size_t)p->parts * p->n;
    for (int j = 0; status && j < p->n; j++)
        CHECK(!memcmp(p->u + j * column, p->a + (p->n - 1 - j) * column, column * sizeof *p->a));
    return status;
}

ROUTINE(zposv, 2) { return solved(p, kept(p, gpu_solve_zposv('U', n, 1, (Z *)reversed(p), n, (Z *)p->b, n))); }

/* potrf, and then the routines that take its factor. */
ROUTINE(with_cholesky, 1) {
    int status = kept(p, gpu_solve_dpotrf('L', n, reversed(p), n));
    if (!status) status = solved(p, gpu_solve_dpotrs('L', n, 1, p->u, n, p->b, n));
    if (!status) status = gpu_solve_dpotri('L', n, p->u, n);
    return judge(p, status, p->u + 1, -0.5 / n / n);
}

ROUTINE(zgels, 2) { return solved(p, gpu_solve_zgels('C', n, n, 1, (Z *)p->a, n, (Z *)p->b, n)); }

/* The first column of Q is that of the copy, over minus its length. */
ROUTINE(with_reflections, 1) {
    int status = kept(p, gpu_solve_dgeqrf(n, n, reversed(p), n, p->w));
    if (!status) status = gpu_solve_dorgqr(n, n, n, p->u, n, p->w);
    return judge(p, status, p->u + 1, -1 / sqrt(3.0 * n + 1.0 * n * n));
}

ROUTINE(fortran_dgesv, 1) {
    int one = 1, info = 7;
    gpu_solve_dgesv_(&n, &one, p->a, &n, p->pivots, p->b, &n, &info);
    return solved(p, info);
}

ROUTINE(lapack_dgesv, 1) {
    int one = 1, info = 7;
    dgesv_(&n, &one, p->a, &n, p->pivots, p->b, &n, &info);
    CHECK(info == 0);
    return solved(p, info);
}

ROUTINE(lapack_dposv, 1) {
    int one = 1, info = 7;
    dposv_("U", &n, &one, reversed(p), &n, p->b, &n, &info);
    CHECK(info == 0);
    return solved(p, info);
}

ROUTINE(lapack_dsyev, 1) {
    int room = n * n, info = 7;
    dsyev_("V", "U", &n, p->a, &n, p->w, p->u, &room, &info);
    CHECK(info == 0);
    return judge(p, info, p->w, -n);
}

ROUTINE(cula_dsyev, 1) {
    culaStatus status = culaInitialize();
    return judge(p, from_cula(status ? status : culaDsyev('V', 'U', n, p->a, n, p->w)), p->w, -n);
}

ROUTINE(cula_dgemm, 1) {
    culaStatus status = culaInitialize();
    if (!status) status = culaDgemm('T', 'N', n, n, n, 1, p->a, n, p->a, n, 0, p->u, n);
    return judge(p, from_cula(status), p->u, 3.0 * n + 1.0 * n * n);
}

#define LISTED(name) {#name, name}
static const struct {
    const char *name;
    int (*run)(Problem *);
} ROUTINES[] = {
    LISTED(dsystem),       LISTED(zgesv),        LISTED(dsystem_rcond), LISTED(dlange),     LISTED(dsyev),
    LISTED(zheev),         LISTED(zfft2),        LISTED(long_zfft2),    LISTED(zgesvd),     LISTED(with_factors),
    LISTED(with_kept_factors),
    LISTED(in_a_batch),    LISTED(zgels),        LISTED(with_reflections),
    LISTED(zposv),         LISTED(with_cholesky), LISTED(fortran_dgesv), LISTED(lapack_dgesv), LISTED(lapack_dposv),
    LISTED(lapack_dsyev),  LISTED(cula_dsyev),   LISTED(cula_dgemm),
};
enum { ROUTINE_COUNT = sizeof ROUTINES / sizeof *ROUTINES };
