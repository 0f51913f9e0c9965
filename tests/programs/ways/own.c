/* A library whose functions have LAPACK's and BLAS's names, and other arguments. */
int dgemm(int n, double alpha, double beta) { return (int)(n * alpha + beta); }

int DGESV(void) { return 7; }
