/* With LIBRARY, a library that has LAPACK's dgesv_, and functions of its own with bare names. Without, its caller. */
int dgesv(int n);
double dgetri(double a, double b, double c, double d, double e, double f);

#ifdef LIBRARY
void dgesv_(void) {}
int dgesv(int n) { return n + 1; }
double dgetri(double a, double b, double c, double d, double e, double f) { return a + b + c + d + e + f; }
#else
int main(void) { return dgesv(2) != 3 || dgetri(1, 2, 3, 4, 5, 6) != 21; }
#endif
