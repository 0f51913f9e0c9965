// Triangular solves: a small triangle with many right-hand sides, and a large one with a single one.
#include "element.cuh"

// A lower triangle. Entry (i, k) is entries[i * row_step + k * column_step], and unknown i is `step`
// times i from the first. So a transpose costs nothing, and an upper triangle is read from its end.
struct Triangle {
    const T *entries;
    Index row_step, column_step, step;
    int order, unit, conjugated;

    __device__ T at(Index i, Index k) const {
        const T entry = entries[i * row_step + k * column_step];
        return conjugated ? conjugate(entry) : entry;
    }
};

// `Diagonal` in Rust describes each.
enum Diagonal { UNIT, ANY, ROOTS };

constexpr int STAGED_COLUMNS = sizeof(T) == 16 ? 16 : 32;

// Some of the triangle's columns. The padding lets a warp write along a row without conflicts.
template <Diagonal DIAGONAL> using Staged = T[STAGED_COLUMNS][SUBSTITUTE_ORDER + (DIAGONAL == ROOTS)];

// Copies the triangle's columns from `first`. Its last entries stand in for those past it, so that
// the loads need no branch, and are in flight together. Roots are replaced by their reciprocals.
template <Diagonal DIAGONAL> __device__ __forceinline__ void stage(const Triangle &t, int first, Staged<DIAGONAL> &staged) {
    constexpr int WARPS = SUBSTITUTE_THREADS / 32;
    // Half of Cholesky's triangles are stored by rows, and adjacent threads should read adjacent entries.
    const bool by_rows = DIAGONAL == ROOTS && (t.column_step == 1 || t.column_step == -1);
    const int row = by_rows ? threadIdx.x / STAGED_COLUMNS : threadIdx.x % 32, column = by_rows ? threadIdx.x % STAGED_COLUMNS : threadIdx.x / 32;
    const int down = by_rows ? SUBSTITUTE_THREADS / STAGED_COLUMNS : 0, across = by_rows ? 0 : WARPS;
    T entries[STAGED_COLUMNS / WARPS][SUBSTITUTE_ORDER / 32];
    const auto each_entry = [&](auto visit) {
#pragma unroll
        for (int k = 0; k < STAGED_COLUMNS / WARPS; k++)
#pragma unroll
            for (int e = 0; e < SUBSTITUTE_ORDER / 32; e++)
                if (e >= first / 32) visit(entries[k][e], 32 * e + row + k * down, column + k * across);
    };
    each_entry([&](T &entry, int i, int k) { entry = t.at(min(i, t.order - 1), min(first + k, t.order - 1)); });
    const int own = min(first + (int)threadIdx.x % STAGED_COLUMNS, t.order - 1);
    const T reciprocal = DIAGONAL == ROOTS ? T{1 / real_part(t.at(own, own))} : T();
    // The first barrier protects the last columns from being replaced, and the second these from being read early.
    __syncthreads();
    each_entry([&](const T &entry, int i, int k) {
        if (DIAGONAL != ROOTS || i != first + k) staged[k][i] = entry;
    });
    if (DIAGONAL == ROOTS && threadIdx.x < STAGED_COLUMNS) staged[threadIdx.x][first + threadIdx.x] = reciprocal;
    __syncthreads();
}

// a / b, even if that is near the largest number. On its way, a complex quotient grows up to eight times.
template <class R> __device__ R any_quotient(R a, R b) { return a / b; }
template <class R> __device__ Complex<R> any_quotient(Complex<R> a, Complex<R> b) {
    const bool is_huge = isinf(pivot_size(a) * normalizer(fmax(fabs(b.re), fabs(b.im))) * 16);
    return quotient(a * R(is_huge ? 1.0 / 16 : 1), b) * R(is_huge ? 16 : 1);
}

// A block solves SYSTEMS, which are the columns of B and `ld` apart. A few LANES share some of them, and
// take their unknowns in turn.
template <int LANES, int SYSTEMS, Diagonal DIAGONAL> __device__ void substitute_columns(const Triangle &t, T *b, Index ld, int columns) {
    constexpr int COLUMNS = SYSTEMS * LANES / SUBSTITUTE_THREADS;
    constexpr int EACH = SUBSTITUTE_ORDER / LANES, STAGED = LANES < STAGED_COLUMNS ? LANES : STAGED_COLUMNS;
    __shared__ Staged<DIAGONAL> staged;
    const int lane = threadIdx.x % LANES;
    const Index j = ((Index)blockIdx.x * (SUBSTITUTE_THREADS / LANES) + threadIdx.x / LANES) * COLUMNS;
    T x[EACH][COLUMNS];
    const auto each_unknown = [&](auto visit) {
#pragma unroll
        for (int e = 0; e < EACH; e++)
#pragma unroll
            for (int c = 0; c < COLUMNS; c++)
                visit(x[e][c], LANES * e + lane < t.order && j + c < columns, (LANES * e + lane) * t.step + (j + c) * ld);
    };
    each_unknown([&](T &unknown, bool exists, Index place) { unknown = exists ? b[place] : T(); });

#pragma unroll
    for (int first = 0; first < SUBSTITUTE_ORDER; first += STAGED) {
        if (first >= t.order) break;
        if (first % STAGED_COLUMNS == 0) stage<DIAGONAL>(t, first, staged);
        const int own = first / LANES;
#pragma unroll(DIAGONAL == ANY ? 1 : 4)
        for (int k = 0; k < min(STAGED, t.order - first); k++) {
            const int holder = first % LANES + k;
            const T *entries = &staged[first % STAGED_COLUMNS + k][lane], entry = entries[LANES * own];
            if (DIAGONAL == ANY && lane == holder) {
#pragma unroll
                for (int c = 0; c < COLUMNS; c++) x[own][c] = any_quotient(x[own][c], entry);
            }
#pragma unroll
            for (int c = 0; c < COLUMNS; c++) {
                T known = from_lane(x[own][c], holder, LANES);
                if (DIAGONAL == ROOTS) known = known * real_part(staged[first % STAGED_COLUMNS + k][first + k]);
                if (lane > holder) x[own][c] = minus_product(x[own][c], entry, known);
#pragma unroll
                for (int e = own + 1; e < EACH; e++) x[e][c] = minus_product(x[e][c], entries[LANES * e], known);
            }
        }
        // The holders have kept their own unknowns unscaled.
        if (const int k = lane - first % LANES; DIAGONAL == ROOTS && 0 <= k && k < STAGED) {
#pragma unroll
            for (int c = 0; c < COLUMNS; c++) x[own][c] = x[own][c] * real_part(staged[first % STAGED_COLUMNS + k][first + k]);
        }
    }
    each_unknown([&](T &unknown, bool exists, Index place) {
        if (exists) b[place] = unknown;
    });
}

#define SUBSTITUTE_KERNEL(NAME, LANES, SYSTEMS, DIAGONAL, ...)                                                                \
    extern "C" __global__ void __launch_bounds__(__VA_ARGS__) NAME(Triangle t, T *b, Index ld, int columns, Index stride) { \
        t.entries = of_system(t.entries, stride);                                                                           \
        substitute_columns<LANES, SYSTEMS, DIAGONAL>(t, of_system(b, stride), ld, columns);                                 \
    }

// Those for few systems end sooner, unless the systems fill the card.
SUBSTITUTE_KERNEL(substitute, 32, FEW_SYSTEMS, ANY, SUBSTITUTE_THREADS)
SUBSTITUTE_KERNEL(substitute_few, 32, FEW_SYSTEMS, UNIT, SUBSTITUTE_THREADS)
SUBSTITUTE_KERNEL(substitute_many, 16, MANY_SYSTEMS, UNIT, SUBSTITUTE_THREADS, 2)
SUBSTITUTE_KERNEL(substitute_roots_few, 32, FEW_SYSTEMS, ROOTS, SUBSTITUTE_THREADS)
SUBSTITUTE_KERNEL(substitute_roots_many, 16, MANY_SYSTEMS, ROOTS, SUBSTITUTE_THREADS, 2)

constexpr int SWEEP_ROWS = sizeof(T) == 16 ? SWEEP_BAND / 2 : SWEEP_BAND;

// Bands of rows that blocks have taken, and that they have solved. The last block resets both.
__device__ unsigned bands_taken, bands_solved;

// For pivots of moderate size. A block takes the next band of rows, subtracts each earlier band's
// unknowns as they appear, and solves for its own. It waits only for blocks that are already running.
extern "C" __global__ void __launch_bounds__(SWEEP_THREADS, 4) sweep(Triangle t, T *b) {
    constexpr int SLICES = SWEEP_THREADS / SWEEP_ROWS, TERMS = SWEEP_ROWS / SLICES, EACH = SWEEP_ROWS / 32;
    __shared__ T diagonal[SWEEP_ROWS][SWEEP_ROWS], known[2][SWEEP_ROWS], sums[SLICES][SWEEP_ROWS];
    __shared__ int ticket;
    if (threadIdx.x == 0) ticket = atomicAdd(&bands_taken, 1);
    __syncthreads();
    const int band = ticket, own = threadIdx.x % SWEEP_ROWS, slice = threadIdx.x / SWEEP_ROWS;
    const Index first = (Index)band * SWEEP_ROWS, i = min(first + own, (Index)t.order - 1);

    // The band's triangle is fetched now, while there is time. Its diagonal holds minus the reciprocals.
    if (slice == 0) diagonal[own][own] = t.unit ? T{-1} : quotient(T{-1}, t.at(i, i));
    for (int k = slice; k < own; k += SLICES) diagonal[k][own] = first + k < i ? t.at(i, first + k) : T();

    T sum = slice == 0 ? b[i * t.step] : T();
    unsigned solved = 0;
    for (int earlier = 0; earlier < band; earlier++) {
        T entries[TERMS];
#pragma unroll
        for (int k = 0; k < TERMS; k++) entries[k] = t.at(i, earlier * SWEEP_ROWS + slice * TERMS + k);
        if (slice == 0) {
            if (solved <= earlier) {
                do solved = *(volatile unsigned *)&bands_solved;
                while (solved <= earlier);
                __threadfence();
            }
            known[earlier % 2][own] = from_another_block(b + (Index)(earlier * SWEEP_ROWS + own) * t.step);
        }
        __syncthreads();
        T part = T();
#pragma unroll
        for (int k = 0; k < TERMS; k++) part = minus_product(part, entries[k], known[earlier % 2][slice * TERMS + k]);
        sum = sum + part;
    }
    sums[slice][own] = sum;
    __syncthreads();
    if (threadIdx.x >= 32) return;

    const int lane = threadIdx.x;
    T x[EACH] = {};
#pragma unroll
    for (int e = 0; e < EACH; e++)
#pragma unroll
        for (int s = 0; s < SLICES; s++) x[e] = x[e] + sums[s][32 * e + lane];
#pragma unroll
    for (int k = 0; k < SWEEP_ROWS; k++) {
        const T unknown = minus_product(T(), from_lane(x[k / 32], k % 32), diagonal[k][k]);
        if (lane == k % 32) x[k / 32] = unknown;
#pragma unroll
        for (int e = k / 32; e < EACH; e++)
            if (32 * e + lane > k) x[e] = minus_product(x[e], diagonal[k][32 * e + lane], unknown);
    }
#pragma unroll
    for (int e = 0; e < EACH; e++)
        if (first + 32 * e + lane < t.order) b[(first + 32 * e + lane) * t.step] = x[e];
    __threadfence();
    __syncwarp();
    if (lane != 0) return;
    if (band + 1 == gridDim.x) bands_taken = 0;
    *(volatile unsigned *)&bands_solved = (band + 1) % gridDim.x;
}
