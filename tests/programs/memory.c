/* Each kind of memory. It oversubscribes, so it chooses the simulator for itself. */
#include "check.h"

enum { N = 60, MIB = 1 << 20 };

int main(void) {
    void *a, *b, *more;
    OK(gpu_solve_set_option("backend", "sim:1x16MiB"));
    const int readable[] = {GPU_SOLVE_MEMORY_AUTO, GPU_SOLVE_MEMORY_MANAGED, GPU_SOLVE_MEMORY_PINNED};
    for (int i = 0; i < 9; i++) {
        OK(gpu_solve_alloc(sizeof(double) * N * N, readable[i / 3], &a));
        OK(gpu_solve_alloc(sizeof(double) * N, readable[i % 3], &b));
        fill(N, a, b);
        OK(gpu_solve_release());
        CHECK(gpu_solve_dsystem(N, 1, a, N, b, N) == 0 && all_ones(N, b));
        OK(gpu_solve_free(a));
        OK(gpu_solve_free(b));
    }

    /* Pivots that stay on the device between two calls. */
    static double factors[N * N], x[N];
    fill(N, factors, x);
    OK(gpu_solve_alloc(sizeof(int32_t) * N, GPU_SOLVE_MEMORY_DEVICE, &a));
    OK(gpu_solve_dgetrf(N, N, factors, N, a));
    CHECK(gpu_solve_dgetrs('N', N, 1, factors, N, a, x, N) == 0 && all_ones(N, x));
    REFUSED(gpu_solve_free((char *)a + 4), -1, "did not return");
    /* Whatever the next register holds, C's mistake is not taken for a call from Fortran. */
    void (*volatile untyped)(void) = (void (*)(void))gpu_solve_free;
    REFUSED(((int (*)(void *, void *))untyped)(&a, &a), -1, "did not return");
    OK(gpu_solve_free(a));
    REFUSED(gpu_solve_free(a), -1, "already freed");
    REFUSED(gpu_solve_free(x), -1, "did not return");
    OK(gpu_solve_free(NULL));

    OK(gpu_solve_alloc(10 * MIB, GPU_SOLVE_MEMORY_MANAGED, &a));
    REFUSED(gpu_solve_alloc(10 * MIB, GPU_SOLVE_MEMORY_MANAGED, &b), GPU_SOLVE_OUT_OF_MEMORY,
            "oversubscribe");
    CHECK(b == NULL);
    OK(gpu_solve_alloc(10 * MIB, GPU_SOLVE_MEMORY_AUTO, &more));
    memset(more, 1, 10 * MIB);
    OK(gpu_solve_free(a));
    OK(gpu_solve_alloc(10 * MIB, GPU_SOLVE_MEMORY_MANAGED, &a));
    OK(gpu_solve_set_option("oversubscribe", "on"));
    OK(gpu_solve_alloc(10 * MIB, GPU_SOLVE_MEMORY_MANAGED, &b));

    REFUSED(gpu_solve_alloc(17 * MIB, GPU_SOLVE_MEMORY_DEVICE, &b), GPU_SOLVE_OUT_OF_MEMORY, "17 MiB");
    for (int kind = 0; kind < 4; kind++) {
        REFUSED(gpu_solve_alloc(SIZE_MAX, kind, &b), GPU_SOLVE_OUT_OF_MEMORY, "alloc");
        CHECK(gpu_solve_alloc(0, kind, &b) == 0 && b != NULL && gpu_solve_free(b) == 0);
    }
    REFUSED(gpu_solve_alloc(8, 4, &a), -2, "(kind)");
    CHECK(a == NULL);
    REFUSED(gpu_solve_alloc(8, GPU_SOLVE_MEMORY_AUTO, NULL), -3, "null");
    return 0;
}
