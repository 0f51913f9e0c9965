/* A batch from C: its layouts, its results, and argument numbers. */
#include "check.h"

enum { N = 40, COUNT = 3, SIZE = N * N };
static double a[COUNT * SIZE], b[COUNT * N];
static int32_t infos[COUNT];

static void fill_all(void) {
    for (int k = 0; k < COUNT; k++) fill(N, a + k * SIZE, b + k * N);
}

static void mistakes(void) {
    REFUSED(gpu_solve_dsystem_batch(-1, 1, a, N, SIZE, b, N, N, COUNT, infos), -1, "(n)");
    REFUSED(gpu_solve_dsystem_batch(N, -1, a, N, SIZE, b, N, N, COUNT, infos), -2, "(nrhs)");
    REFUSED(gpu_solve_dsystem_batch(N, 1, NULL, N, SIZE, b, N, N, COUNT, infos), -3, "null");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N - 1, SIZE, b, N, N, COUNT, infos), -4, "(lda)");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE - 1, b, N, N, COUNT, infos), -5, "overlap");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, -SIZE, b, N, N, COUNT, infos), -5, "(stride_a)");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, INT64_MAX, b, N, N, COUNT, infos), -5, "any memory");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE, NULL, N, N, COUNT, infos), -6, "null");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE, b, N - 1, N, COUNT, infos), -7, "(ldb)");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE, b, N, 0, COUNT, infos), -8, "(stride_b)");
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE, b, N, N, -1, infos), -9, "(count)");
}

/* The systems lie one above another, in one tall array. */
static void interleaved(void) {
    double tall[] = {2, 0, 1, 0, 0, 2, 1, 1}, x[] = {2, 4, 3, 1};
    OK(gpu_solve_dsystem_batch(2, 1, tall, 4, 2, x, 4, 2, 2, NULL));
    CHECK(x[0] == 1 && x[1] == 2 && x[2] == 2 && x[3] == 1);
}

int main(void) {
    fill_all();
    mistakes();
    for (int i = 0; i < N; i++) a[SIZE + 6 * N + i] = 0;
    REFUSED(gpu_solve_dsystem_batch(N, 1, a, N, SIZE, b, N, N, COUNT, infos), 2, "system 2 singular");
    CHECK(infos[0] == 0 && infos[1] == 7 && infos[2] == 0 && report_says("pivot 7 is zero in system 2"));
    CHECK(all_ones(N, b) && b[N] == 2 * N && all_ones(N, b + 2 * N));

    interleaved();
    fill_all();
    OK(gpu_solve_dsystem_batch(N, 1, a, N, 0, b, N, 0, 1, NULL));
    CHECK(all_ones(N, b));
    OK(gpu_solve_zsystem_batch(N, 1, NULL, N, SIZE, NULL, N, N, 0, NULL));
    OK(gpu_solve_zsystem_batch(0, 1, NULL, 1, 0, NULL, 1, 0, COUNT, infos));
    CHECK(infos[1] == 0);
    return 0;
}
