/* Like FlexiBLAS: it has BLAS's names, and passes each call to the backend that BACKEND names. */
#include <dlfcn.h>
#include <stdlib.h>

typedef void Gemm(char *, char *, int *, int *, int *, double *, double *, int *, double *, int *, double *, double *, int *);

int flexiblas_avail(void) { return 1; }

void dgemm_(char *ta, char *tb, int *m, int *n, int *k, double *alpha, double *a, int *lda, double *b, int *ldb,
            double *beta, double *c, int *ldc) {
    Gemm *backend;
    *(void **)&backend = dlsym(dlopen(getenv("BACKEND"), RTLD_NOW | RTLD_LOCAL), "dgemm_");
    backend(ta, tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
