// Passes over a whole matrix: transposing, converting, adjusting, adding and measuring it.
#include "element.cuh"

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

// x (re + i im). A real factor scales each part alone, so that one which is not finite spoils no other.
template <class R> __device__ R scaled(R x, double re, double) { return (R)(x * re); }
template <class R> __device__ Complex<R> scaled(Complex<R> x, double re, double im) {
    if (im == 0) return {(R)(x.re * re), (R)(x.im * re)};
    return {(R)(x.re * re - x.im * im), (R)(x.re * im + x.im * re)};
}

extern "C" __global__ void __launch_bounds__(MATRIX_THREADS) adjust(T *a, Index ld, Index rows, Index columns, int how, double re, double im) {
    const Index i = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    if (i >= rows) return;
    for (Index j = blockIdx.y; j < columns; j += gridDim.y) {
        T &entry = a[i + j * ld];
        if (how == ADJUST_SCALE) entry = scaled(entry, re, im);
        else if (how == ADJUST_SCALE_UPPER) entry = i <= j ? scaled(entry, re, im) : entry;
        else if (how == ADJUST_UNIT_LOWER) entry = i > j ? entry : i == j ? T{1} : T();
        else if (how == ADJUST_ZERO) entry = T();
        else if (how == ADJUST_IDENTITY) entry = i == j ? T{1} : T();
        else if (how == ADJUST_REAL || i == j) entry = T{real_part(entry)};
        else if ((how == ADJUST_KEEP_UPPER) == (i > j)) entry = T();
    }
}

extern "C" __global__ void __launch_bounds__(MATRIX_THREADS)
    add(T *__restrict__ to, Index to_ld, const T *__restrict__ from, Index from_ld, Index rows, Index columns) {
    const Index i = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    if (i >= rows) return;
    for (Index j = blockIdx.y; j < columns; j += gridDim.y) to[i + j * to_ld] = to[i + j * to_ld] + from[i + j * from_ld];
}

extern "C" __global__ void __launch_bounds__(MATRIX_THREADS)
    copy_half(T *__restrict__ to, Index to_ld, const T *__restrict__ from, Index from_ld, Index order, int is_upper) {
    const Index i = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    if (i >= order) return;
    for (Index j = blockIdx.y; j < order; j += gridDim.y)
        if (is_upper ? i <= j : i >= j) to[i + j * to_ld] = from[i + j * from_ld];
}

template <class R> __device__ double modulus(R x) { return fabs((double)x); }
template <class R> __device__ double modulus(Complex<R> x) { return hypot((double)x.re, (double)x.im); }

__device__ inline double warp_sum(double x) {
    for (int distance = 16; distance > 0; distance /= 2) x += __shfl_xor_sync(WHOLE_WARP, x, distance);
    return x;
}

// For the infinity norm, a block sums 32 rows. For the others, a warp measures a column.
extern "C" __global__ void __launch_bounds__(MATRIX_THREADS) measure(const T *a, Index ld, Index rows, Index columns, int norm, double *sizes) {
    const Index thread = (Index)blockIdx.x * MATRIX_THREADS + threadIdx.x;
    double sum = 0;
    if (norm == NORM_INFINITY) {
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
    double size = norm == NORM_ONE ? warp_sum(sum) : __longlong_as_double(warp_max(largest));
    if (norm == NORM_FROBENIUS) {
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

__device__ inline Word as_double_bits(unsigned bits) { return magnitude_bits((double)__uint_as_float(bits)); }
__device__ inline Word as_double_bits(Word bits) { return bits; }

// The range of the entries, and the first zero, as `MatrixStatistics` in Rust reads them. The words start
// as zero and only grow, so the two minima are stored inverted.
extern "C" __global__ void statistics(const T *a, Index ld, int rows, int columns, Word *words, Index stride) {
    a = of_system(a, stride), words = of_system(words, stride);
    typedef decltype(part_bits(T())) Bits;
    Bits largest = 0, inverted_smallest = 0;
    Word inverted_zero_column = 0;
    for (Index j = blockIdx.x; j < columns; j += gridDim.x)
#pragma unroll 4
        for (Index i = threadIdx.x; i < rows; i += blockDim.x) {
            const Bits bits = part_bits(a[i + j * ld]);
            largest = max(largest, bits);
            if (bits != 0) inverted_smallest = max(inverted_smallest, ~bits);
            else inverted_zero_column = max(inverted_zero_column, ~(Word)j);
        }
    largest = warp_max(largest);
    inverted_smallest = warp_max(inverted_smallest);
    inverted_zero_column = warp_max(inverted_zero_column);
    if (threadIdx.x % 32 != 0) return;
    if (largest != 0) {
        atomicMax(&words[0], as_double_bits(largest));
        atomicMax(&words[1], ~as_double_bits(~inverted_smallest));
    }
    if (inverted_zero_column != 0) atomicMax(&words[2], inverted_zero_column);
}
