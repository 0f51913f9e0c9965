/* A cuSOLVER, and its cuBLAS, of version MAJOR.MINOR. The test links the rest to unsupported(),
 * which returns STATUS. */
#ifndef MAJOR
#define MAJOR 13
#endif
#ifndef MINOR
#define MINOR 0
#endif
#ifndef STATUS
#define STATUS 1
#endif

int unsupported(void) { return STATUS; }

int cublasGetProperty(int which, int *value) {
    *value = which == 0 ? MAJOR : which == 1 ? MINOR : 0;
    return 0;
}

int cusolverGetProperty(int which, int *value) { return cublasGetProperty(which, value); }
