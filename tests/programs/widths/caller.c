/* A caller of LAPACK whose integers are INTEGER: a program, or with PLUGIN a library. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef INTEGER
#define INTEGER int32_t
#endif

void dgetrf_(INTEGER *, INTEGER *, double *, INTEGER *, INTEGER *, INTEGER *);
void dgesv_(INTEGER *, INTEGER *, double *, INTEGER *, INTEGER *, double *, INTEGER *, INTEGER *);

/* Solves with the matrix that reverses a vector. Whether the pivots, INFO and x are right. */
static int is_right(INTEGER n) {
    double *a = calloc((size_t)(n * n + n), sizeof *a), *b = a + n * n;
    INTEGER *pivots = calloc((size_t)n + 1, sizeof *pivots), one = 1, info[2] = {-1, -1};
    for (INTEGER i = 0; i < n; i++) a[i * n + n - 1 - i] = 1, b[i] = (double)i, pivots[i] = -1;
    dgesv_(&n, &one, a, &n, pivots, b, &n, info);
    int right = info[0] == 0 && info[1] == -1 && pivots[n] == 0;
    for (INTEGER i = 0; i < n; i++) right &= pivots[i] == (i < n / 2 ? n - i : i + 1) && b[i] == n - 1 - i;
    if (!right) fprintf(stderr, "wrong with %d unknowns and %zu-byte integers\n", (int)n, sizeof n);
    return free(a), free(pivots), right;
}

int check(void) { return is_right(6) && is_right(200); }

/* At -O2 this jumps to LAPACK, and so leaves its own caller's return address. */
void factor(INTEGER *m, INTEGER *n, double *a, INTEGER *lda, INTEGER *pivots, INTEGER *info) {
    dgetrf_(m, n, a, lda, pivots, info);
}

#ifndef PLUGIN
int main(void) { return !check(); }
#endif
