/* Kept factors from C: their numbers, and argument numbers. */
#include "check.h"

enum { N = 40 };
static double a[N * N], b[N];
static int factors;

static void *solve_with_them(void *unused) {
    fill(N, a, b);
    OK(gpu_solve_duse_factors(factors, 'n', 1, b, N));
    CHECK(all_ones(N, b) && report_says("the factors are kept on the"));
    return unused;
}

static void find_them_foreign(void) {
    REFUSED(gpu_solve_duse_factors(factors, 'N', 1, b, N), -1, "another process");
}

static void mistakes(void) {
    float x[N] = {0};
    int other = 7;
    REFUSED(gpu_solve_dkeep_factors(-1, a, N, &other), -1, "(n)");
    CHECK(other == 0);
    REFUSED(gpu_solve_dkeep_factors(N, NULL, N, &other), -2, "null");
    REFUSED(gpu_solve_dkeep_factors(N, a, N - 1, &other), -3, "lda");
    REFUSED(gpu_solve_dkeep_factors(N, a, N, NULL), -4, "null");
    other = 7;
    REFUSED(gpu_solve_skeep_factors(2, x, 2, &other), 1, "singular");
    CHECK(other == 0);
    REFUSED(gpu_solve_suse_factors(factors, 'N', 1, x, N), -1, "type d");
    REFUSED(gpu_solve_duse_factors(factors + 100, 'N', 1, b, N), -1, "no kept factors");
    REFUSED(gpu_solve_duse_factors(factors, 'X', 1, b, N), -2, "(trans)");
    REFUSED(gpu_solve_duse_factors(factors, 'N', -1, b, N), -3, "(nrhs)");
    REFUSED(gpu_solve_duse_factors(factors, 'N', 1, NULL, N), -4, "null");
    REFUSED(gpu_solve_duse_factors(factors, 'N', 1, b, N - 1), -5, "(ldb)");
    OK(gpu_solve_duse_factors(factors, 'N', 0, NULL, N));
}

int main(void) {
    int empty;
    fill(N, a, b);
    OK(gpu_solve_dkeep_factors(N, a, N, &factors));
    CHECK(factors > 0 && a[0] == 1 && a[N - 1] == N + 1);
    mistakes();
    OK(gpu_solve_release());
    in_thread(solve_with_them);
    in_child(find_them_foreign);

    OK(gpu_solve_free_factors(factors) || gpu_solve_free_factors(0));
    OK(gpu_solve_zkeep_factors(0, NULL, 1, &empty));
    REFUSED(gpu_solve_duse_factors(factors, 'N', 1, b, N), -1, "freed");
    REFUSED(gpu_solve_free_factors(factors), -1, "freed");
    OK(gpu_solve_zuse_factors(empty, 'C', 3, NULL, 1) || gpu_solve_free_factors(empty));
    return 0;
}
