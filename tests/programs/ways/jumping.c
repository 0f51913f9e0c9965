/* Its XERBLA jumps out of BLAS, as R's does. */
#include <setjmp.h>

void dtrmm_(char *, char *, char *, char *, int *, int *, double *, double *, int *, double *, int *);

static jmp_buf start;

void xerbla_(void) { longjmp(start, 1); }

int main(void) {
    static int one = 1, turn;
    static double a = 2, b = 1;
    setjmp(start);
    while (turn++ < 3) dtrmm_(turn == 1 ? "?" : "L", "U", "N", "N", &one, &one, &a, &a, &one, &b, &one);
    return b != 16;
}
