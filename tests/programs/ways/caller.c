/* Calls through the switch, and calls the library that only shares names. */
void dgemm_(char *, char *, int *, int *, int *, double *, double *, int *, double *, int *, double *, double *, int *);
int dgemm(int n, double alpha, double beta);
int DGESV(void);

int main(void) {
    int one = 1;
    double a = 3, c = 1;
    for (int turn = 0; turn < 2; turn++) {
        dgemm_("N", "N", &one, &one, &one, &a, &a, &one, &a, &one, &a, &c, &one);
        if (dgemm(2, 3.5, 4) != 11 || DGESV() != 7) return 1;
    }
    return c != 117;
}
