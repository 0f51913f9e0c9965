// R -= A X with an error of a rounding or two, however long the sums are.
#include "element.cuh"

// run -= a x, and `squares` gains the square of what was rounded. Each part of a complex run is rounded
// twice, and its size takes the mean of the two squares: the first shows terms that the second cancels.
template <class R> __device__ void subtract_term(R &run, R &squares, R a, R x) {
    run = fma(-a, x, run);
    squares = fma(run, run, squares);
}
template <class R> __device__ void subtract_term(Complex<R> &run, Complex<R> &squares, Complex<R> a, Complex<R> x) {
    subtract_term(run.re, squares.re, a.re, x.re);
    subtract_term(run.re, squares.re, -a.im, x.im);
    subtract_term(run.im, squares.im, a.re, x.im);
    subtract_term(run.im, squares.im, a.im, x.re);
}

template <class R> __device__ R size_from(R squares) { return sqrt(squares); }
template <class R> __device__ Complex<R> size_from(Complex<R> squares) { return {sqrt(squares.re / 2), sqrt(squares.im / 2)}; }

// A sum, what its roundings have lost, and the squares of all that was rounded for good, part by part.
struct Total {
    T sum, lost, squares;

    __device__ void add(T term) {
        const T next = sum + term, taken = next - sum;
        lost = lost + ((sum - (next - taken)) + (term - taken));
        sum = next;
    }
};

// A block takes 32 rows and a few columns of R. Its warps take turns at short runs of terms.
extern "C" __global__ void __launch_bounds__(RESIDUAL_THREADS)
    residual(T *r, Index r_ld, const T *__restrict__ a, Index a_ld, const T *__restrict__ x, Index x_ld, T *sizes, Index sizes_ld,
             int rows, int terms, int columns) {
    constexpr int WARPS = RESIDUAL_THREADS / 32, RUN = 8;
    __shared__ Total shares[WARPS][32];
    const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    const Index i = (Index)blockIdx.x * 32 + lane;
    for (Index j = blockIdx.y * RESIDUAL_COLUMNS; j < columns; j += gridDim.y * RESIDUAL_COLUMNS) {
        Total totals[RESIDUAL_COLUMNS] = {};
        for (Index first = warp * RUN; first < terms && i < rows; first += WARPS * RUN) {
            T entries[RUN];
#pragma unroll
            for (int k = 0; k < RUN; k++) entries[k] = first + k < terms ? a[i + (first + k) * a_ld] : T();
#pragma unroll
            for (int c = 0; c < RESIDUAL_COLUMNS; c++)
                if (j + c < columns) {
                    T run = T();
#pragma unroll
                    for (int k = 0; k < RUN; k++)
                        if (first + k < terms) subtract_term(run, totals[c].squares, entries[k], x[first + k + (j + c) * x_ld]);
                    totals[c].add(run);
                }
        }
#pragma unroll
        for (int c = 0; c < RESIDUAL_COLUMNS; c++) {
            __syncthreads();
            shares[warp][lane] = totals[c];
            __syncthreads();
            if (warp > 0 || i >= rows || j + c >= columns) continue;
            Total total = {r[i + (j + c) * r_ld], T(), T()};
#pragma unroll 1
            for (int other = 0; other < WARPS; other++) {
                total.add(shares[other][lane].sum);
                total.lost = total.lost + shares[other][lane].lost;
                total.squares = total.squares + shares[other][lane].squares;
            }
            r[i + (j + c) * r_ld] = total.sum + total.lost;
            sizes[i + (j + c) * sizes_ld] = size_from(total.squares);
        }
    }
}
