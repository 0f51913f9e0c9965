// Passes over a whole matrix: transposing, converting, adjusting and measuring it.
#pragma once
#include "element.cuh"

constexpr int MATRIX_THREADS = 256;
constexpr int MATRIX_WARPS = MATRIX_THREADS / 32;

// `from` is rows x columns. Tiles pass through shared memory, so both sides go down their columns.
extern "C" __global__ void __launch_bounds__(MATRIX_THREADS)
    transpose(T *__restrict__ to, Index to_ld, const T *__restrict__ from, Index from_ld, Index rows, Index columns, int conjugated) {
    __shared__ T tile[32][33];
    const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
    const Index down = (rows + 31) / 32, across = (columns + 31) / 32;
    for (Index index = blockIdx.x; index < down * across; index += gridDim.x) {
        const Index i = index % down * 32, j = index / down * 32;
        __syncthreads();
        for (int k = warp; k < 32; k += MATRIX_WARPS)
            if (i + lane < rows && j + k < columns) tile[k][lane] = from[i + lane + (j + k) * from_ld];
        __syncthreads();
        for (int k = warp; k < 32; k += MATRIX_WARPS)
            if (j + lane < columns && i + k < rows) to[j + lane + (i + k) * to_ld] = conjugated ? conjugate(tile[lane][k]) : tile[lane][k];
    }
}

// Between the two precisions, either way. Here a complex matrix is a real one with twice the rows.
extern "C" __global__ void __launch_bounds__(MATRIX_THREADS)
    convert(float *__restrict__ narrow, Index narrow_ld, double *__restrict__ wide, Index wide_ld, Index rows, Index columns, int widens) {
    const Index i = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    if (i >= rows) return;
    if (widens) {
        for (Index j = blockIdx.y; j < columns; j += gridDim.y) wide[i + j * wide_ld] = narrow[i + j * narrow_ld];
    } else {
#pragma unroll 4
        for (Index j = blockIdx.y; j < columns; j += gridDim.y) narrow[i + j * narrow_ld] = wide[i + j * wide_ld];
    }
}

template <class R> __device__ R real_part(R x) { return x; }
template <class R> __device__ Complex<R> real_part(Complex<R> x) { return {x.re, 0}; }

template <class R> __device__ R scaled(R x, double factor) { return (R)(x * factor); }
template <class R> __device__ Complex<R> scaled(Complex<R> x, double factor) { return {(R)(x.re * factor), (R)(x.im * factor)}; }

// `Adjustment` in Rust.
enum Adjustment { ZERO, IDENTITY, KEEP_UPPER, KEEP_LOWER, SCALE };

extern "C" __global__ void __launch_bounds__(MATRIX_THREADS) adjust(T *a, Index ld, Index rows, Index columns, int how, double factor) {
    const Index i = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    if (i >= rows) return;
    for (Index j = blockIdx.y; j < columns; j += gridDim.y) {
        T &entry = a[i + j * ld];
        if (how == SCALE) entry = scaled(entry, factor);
        else if (how == ZERO) entry = T();
        else if (i == j) entry = how == IDENTITY ? T{1} : real_part(entry);
        else if (how == IDENTITY || (how == KEEP_UPPER) == (i > j)) entry = T();
    }
}

template <class R> __device__ double modulus(R x) { return fabs((double)x); }
template <class R> __device__ double modulus(Complex<R> x) { return hypot((double)x.re, (double)x.im); }

__device__ inline double warp_sum(double x) {
    for (int distance = 16; distance > 0; distance /= 2) x += __shfl_xor_sync(WHOLE_WARP, x, distance);
    return x;
}

// `Norm` in Rust.
enum Norm { LARGEST, ONE, INFINITE, FROBENIUS };

// For the infinity norm, a block sums 32 rows. For the others, a warp measures a column.
extern "C" __global__ void __launch_bounds__(MATRIX_THREADS) measure(const T *a, Index ld, Index rows, Index columns, int norm, double *sizes) {
    const Index thread = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    double sum = 0;
    if (norm == INFINITE) {
        __shared__ double sums[MATRIX_THREADS];
        const Index i = (Index)blockIdx.x * 32 + threadIdx.x % 32;
#pragma unroll 4
        for (Index j = threadIdx.x / 32; i < rows && j < columns; j += MATRIX_WARPS) sum += modulus(a[i + j * ld]);
        sums[threadIdx.x] = sum;
        __syncthreads();
        if (threadIdx.x >= 32 || i >= rows) return;
        for (int warp = 1; warp < MATRIX_WARPS; warp++) sum += sums[32 * warp + threadIdx.x];
        sizes[i] = sum;
        return;
    }
    const Index j = thread / 32;
    if (j >= columns) return;
    Word largest = 0;
    for (Index i = thread % 32; i < rows; i += 32) {
        const double size = modulus(a[i + j * ld]);
        sum += size;
        largest = max(largest, magnitude_bits(size));
    }
    double size = norm == ONE ? warp_sum(sum) : __longlong_as_double(warp_max(largest));
    if (norm == FROBENIUS) {
        const double scale = normalizer(size);
        double squares = 0;
        for (Index i = thread % 32; i < rows; i += 32) {
            const double term = modulus(a[i + j * ld]) * scale;
            squares += term * term;
        }
        size = sqrt(warp_sum(squares)) / scale;
    }
    if (thread % 32 == 0) sizes[j] = size;
}
