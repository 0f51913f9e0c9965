/* A C program on MKL, which calls by each of its spellings. */
#ifdef MKL_ILP64
typedef long long Integer;
#else
typedef int Integer;
#endif

void dgesv(Integer *, Integer *, double *, Integer *, Integer *, double *, Integer *, Integer *);
void DGESV(Integer *, Integer *, double *, Integer *, Integer *, double *, Integer *, Integer *);
Integer LAPACKE_dgesv(int, Integer, Integer, double *, Integer, Integer *, double *, Integer);
long long LAPACKE_dgesv_64(int, long long, long long, double *, long long, long long *, double *, long long);
Integer LAPACKE_dsyevd(int, char, char, Integer, double *, Integer, double *);
void cblas_dgemm(int, int, int, Integer, Integer, Integer, double, double *, Integer, double *, Integer, double, double *, Integer);

int main(void) {
    enum { BY_ROWS = 101, BY_COLUMNS, PLAIN = 111 };
    for (int way = 0; way < 5; way++) {
        /* By rows the matrix is the transpose. */
        double a[] = {1, 2, 4, 4}, b[] = {way == 3 ? 5 : 9, way == 3 ? 12 : 10};
        Integer n = 2, one = 1, pivots[] = {-1, -1}, info = -1;
        long long wide[] = {-1, -1};
        if (way < 2) (way ? DGESV : dgesv)(&n, &one, a, &n, pivots, b, &n, &info);
        if (way == 2) info = LAPACKE_dgesv(BY_COLUMNS, n, one, a, n, pivots, b, n);
        if (way == 3) info = LAPACKE_dgesv(BY_ROWS, n, one, a, n, pivots, b, one);
        if (way == 4) info = (Integer)LAPACKE_dgesv_64(BY_COLUMNS, n, one, a, n, wide, b, n);
        if (info != 0 || b[0] != 1 || b[1] != 2 || (way == 4 ? wide[1] : pivots[1]) != 2) return 1 + way;
    }
    double a[] = {3, 0, 0, 2}, w[2], c[2];
    cblas_dgemm(BY_ROWS, PLAIN, PLAIN, 1, 2, 2, 2, a, 2, a, 2, 0, c, 2);
    return LAPACKE_dsyevd(BY_ROWS, 'N', 'U', 2, a, 2, w) != 0 || w[0] != 2 || c[0] != 18 ? 9 : 0;
}
