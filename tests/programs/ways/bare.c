/* Calls dgemm by MKL's name for C. With LIBRARY, it is a stand-in for MKL. */
void dgemm(char *, char *, int *, int *, int *, double *, double *, int *, double *, int *, double *, double *, int *);

#ifdef LIBRARY
void MKL_Get_Version(void) {}
void dgemm_(void) {}
void dgemm(char *s, char *t, int *m, int *n, int *k, double *alpha, double *a, int *lda, double *b, int *ldb, double *beta, double *c, int *ldc) {}
#else
int main(void) {
    int one = 1;
    double a = 3, c = 1;
    dgemm("N", "N", &one, &one, &one, &a, &a, &one, &a, &one, &a, &c, &one);
    return c != 30;
}
#endif
