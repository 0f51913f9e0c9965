/* Times small calls of routines that do nothing. What `gpu-solve run` adds is the cost of passing them on.
 *
 *     cc -O2 -DLIBRARY -shared -fPIC bench_small_calls.c -o libempty.so
 *     cc -O2 bench_small_calls.c ./libempty.so -o small && ./small && gpu-solve run -- ./small
 */
#include <stdio.h>
#include <time.h>

#ifdef LIBRARY
void dgetrf_(void) {}
void cblas_dgemm(void) {}
void dsytrf_(void) {}
#else
void dgetrf_(int *, int *, double *, int *, int *, int *);
void cblas_dgemm(int, int, int, int, int, int, double, double *, int, double *, int, double, double *, int);
void dsytrf_(char *, int *, double *, int *, int *, double *, int *, int *);

int main(void) {
    enum { CALLS = 20000000 };
    const char *names[] = {"dgetrf_", "cblas_dgemm", "dsytrf_"};
    int n = 6, pivots[6], info;
    double a[36] = {0};
    for (int routine = 0; routine < 3; routine++) {
        const clock_t start = clock();
        for (int call = 0; call < CALLS; call++) {
            if (routine == 0) dgetrf_(&n, &n, a, &n, pivots, &info);
            else if (routine == 1) cblas_dgemm(101, 111, 111, n, n, n, 1, a, n, a, n, 0, a, n);
            else dsytrf_("L", &n, a, &n, pivots, a, &n, &info);
        }
        printf("%-12s %5.1f ns\n", names[routine], 1e9 * (double)(clock() - start) / CLOCKS_PER_SEC / CALLS);
    }
    return 0;
}
#endif
