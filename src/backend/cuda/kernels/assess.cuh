// Measures the operands of C -= L U. `OperandStatistics` in Rust defines each measure, and `Engine` the rules
// that choose an engine by them. Sizes are base-2 logarithms, so nothing overflows.
#pragma once
#include "element.cuh"

// A block takes 32 real lines, each in SLICES, and a thread loads BATCH terms at a time.
constexpr int SLICES = ASSESS_THREADS / 32, BATCH = 8;
// The size of a zero, and the negative of the size of anything that is not finite.
constexpr float NOTHING = -1e6f;

// The rows of L, or the columns of U. Steps count real numbers.
template <class R> struct Lines {
    const R *entries;
    Index line_step, term_step;
    // For each line, the exponent that it is scaled by. Null if nothing will be split.
    int *tops;
    // The same for the logarithm of its 2-norm, which the INT8 engine scales by.
    int *norms;
    int count, terms, parts, least_top, conjugated;

    __device__ int blocks() const { return ((Index)count * parts + 31) / 32; }
};

// Zero at first. None is negative, so their bits order as they do.
struct Statistics {
    unsigned top, range, depth, spread, peak, norm_range, norm_depth, norm_spread, head, tail;
};

__device__ inline float size_of(float x) { return x == 0 ? NOTHING : magnitude_bits(x) < 0x7f800000u ? __log2f(fabsf(x)) : -NOTHING; }

__device__ inline float size_of(double x) {
    const int lift = magnitude_bits(x) >> 52 == 0 ? 64 : 0;
    const unsigned high = magnitude_bits(lift == 0 ? x : x * 0x1p64) >> 32;
    const int exponent = high >> 20;
    if (exponent == 0 || exponent == 0x7ff) return exponent == 0 ? NOTHING : -NOTHING;
    return exponent - 1023 - lift + __log2f(__uint_as_float(0x3f800000u | (high & 0xfffff) << 3));
}

// Sums over some terms of a real line. `magnitudes` and `squares` are in units of the largest term.
struct LineSums {
    float largest, least, sizes, zeros, magnitudes, squares;

    __device__ void raise(float size) {
        const float shrink = exp2f(fminf(largest - size, 0));
        largest = fmaxf(largest, size), magnitudes *= shrink, squares *= shrink * shrink;
    }

    // The `size` is at most the largest.
    __device__ void add(float size) {
        if (size == NOTHING) return void(zeros++);
        const float magnitude = exp2f(size - largest);
        least = fminf(least, size), sizes += size, magnitudes += magnitude, squares += magnitude * magnitude;
    }

    __device__ void add(LineSums other) {
        raise(other.largest), other.raise(largest);
        least = fminf(least, other.least), sizes += other.sizes, zeros += other.zeros;
        magnitudes += other.magnitudes, squares += other.squares;
    }
};

// Atomics on one word take turns, so most warps should find that they need none.
__device__ inline void post(unsigned &largest, bool counts, int x) {
    const unsigned bits = warp_max(counts ? x : 0);
    if (threadIdx.x == 0 && bits > __ldcg(&largest)) atomicMax(&largest, bits);
}
__device__ inline void post(unsigned &largest, bool counts, float x) { post(largest, counts, __float_as_int(fmaxf(x, 0)) & 0x7fffffff); }

// The grid has L's blocks and then U's, and `statistics` theirs in the same order.
template <class R> __device__ void assess_lines(Lines<R> l, Lines<R> u, Statistics *statistics) {
    __shared__ LineSums slices[SLICES][33];
    const bool is_l = blockIdx.x < l.blocks();
    const Lines<R> lines = is_l ? l : u;
    const int parts = lines.parts, first = (is_l ? blockIdx.x : blockIdx.x - l.blocks()) * (32 / parts);
    // Adjacent threads read adjacent numbers.
    const int part = threadIdx.x % parts, thread = threadIdx.x / parts;
    const bool are_lines_adjacent = lines.line_step < lines.term_step;
    const int line = are_lines_adjacent ? thread % (32 / parts) : thread / SLICES, slice = are_lines_adjacent ? threadIdx.x / 32 : thread % SLICES;
    const R *entries = lines.entries + (first + line) * lines.line_step + part;
    const int terms = line < lines.count - first ? lines.terms : 0;
    LineSums sums = {NOTHING, -NOTHING};
    for (int k = slice; k < terms; k += SLICES * BATCH) {
        R batch[BATCH];
        float sizes[BATCH], largest = NOTHING;
#pragma unroll
        for (int e = 0; e < BATCH; e++) batch[e] = k + e * SLICES < terms ? __ldg(entries + (k + e * SLICES) * lines.term_step) : 0;
#pragma unroll
        for (int e = 0; e < BATCH; e++) sizes[e] = size_of(batch[e]), largest = fmaxf(largest, sizes[e]);
        sums.raise(largest);
#pragma unroll
        for (int e = 0; e < BATCH; e++)
            if (k + e * SLICES < terms) sums.add(sizes[e]);
    }
    slices[slice][line * parts + part] = sums;
    __syncthreads();
    if (threadIdx.x >= 32) return;

    // Here a lane has a whole real line, and its neighbour any other part of the same complex one.
    sums = slices[0][threadIdx.x];
    for (int s = 1; s < SLICES; s++) sums.add(slices[s][threadIdx.x]);
    const auto other = [=](float x) { return __shfl_xor_sync(WHOLE_WARP, x, parts - 1); };
    const float largest = fmaxf(sums.largest, other(sums.largest)), top = fmaxf(floorf(largest), lines.least_top);
    if (lines.tops && part == 0 && thread < lines.count - first) lines.tops[first + thread] = top;
    const bool has_terms = sums.largest > NOTHING;
    const float count = lines.terms, geometric = has_terms ? (sums.sizes + sums.zeros * (top - ZERO_DEPTH)) / count : top - ZERO_DEPTH;
    const float quadratic = has_terms ? sums.largest + __log2f(sums.squares / count) / 2 : NOTHING;
    Statistics &out = statistics[is_l ? 0 : 1];
    post(out.top, has_terms, top + TOP_BIAS);
    post(out.range, has_terms, top - sums.least);
    post(out.depth, has_terms, top - geometric);
    post(out.spread, has_terms, sums.largest + __log2f(sums.magnitudes / count) - geometric);
    post(out.peak, has_terms, quadratic - (geometric + other(geometric)) / 2);
    if (!lines.norms) return;

    const float squares = sums.squares * exp2f(2 * (sums.largest - largest));
    const float norm = largest + __log2f(parts == 2 ? squares + other(squares) : squares) / 2;
    if (part == 0 && thread < lines.count - first) lines.norms[first + thread] = largest > NOTHING ? (int)ceilf(norm * BIT_PARTS + 0.25f) : 0;
    post(out.norm_range, has_terms, norm - sums.least);
    post(out.norm_depth, has_terms, norm - __log2f(count) / 2 - geometric);
    post(out.norm_spread, has_terms, quadratic - geometric);
    post(out.head, has_terms, first + thread + 1);
    post(out.tail, has_terms, lines.count - first - thread);
}
