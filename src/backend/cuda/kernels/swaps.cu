// Row interchanges, and the pivots that describe them.
#include "element.cuh"

constexpr int SWAP_HELD = sizeof(T) == 16 ? 4 : 8;

// Swaps row `first + s` with row `pivots[s] - 1`, for s = 0 .. count - 1, or backwards.
//
// Swaps depend on each other, but the moves that they add up to do not. So each thread takes EACH
// of the rows that a batch of swaps touches, traces where their contents come from, and moves them.
template <int EACH> __device__ void swap_in_batches(T *a, Index ld, int columns, const Index *pivots, int first, int count, int backwards) {
    constexpr int COLUMNS = SWAP_HELD / EACH;
    __shared__ int2 swaps[EACH * SWAP_THREADS / 2];
    const int batch = EACH * blockDim.x / 2;
    for (Index done = 0; done < count; done += batch) {
        const int size = min((Index)batch, count - done);
        __syncthreads();
        for (int mine = threadIdx.x; mine < size; mine += blockDim.x) {
            const int s = backwards ? count - 1 - (done + mine) : done + mine;
            swaps[mine] = make_int2(first + s, pivots[s] - 1);
        }
        __syncthreads();
        int target[EACH], source[EACH];
#pragma unroll
        for (int e = 0; e < EACH; e++) {
            const int index = e * blockDim.x + threadIdx.x, mine = index % batch;
            source[e] = target[e] = mine >= size ? -1 : index < batch ? swaps[mine].x : swaps[mine].y;
        }
#pragma unroll 8
        for (int s = size - 1; s >= 0; s--) {
            const int2 pair = swaps[s];
#pragma unroll
            for (int e = 0; e < EACH; e++) source[e] = source[e] == pair.x ? pair.y : source[e] == pair.y ? pair.x : source[e];
        }
        bool moves = false;
#pragma unroll
        for (int e = 0; e < EACH; e++) moves |= source[e] != target[e];
        if (!__syncthreads_or(moves)) continue;

        for (Index j = (Index)blockIdx.x * COLUMNS; j < columns; j += gridDim.x * COLUMNS) {
            T held[COLUMNS][EACH];
            const auto each_move = [&](auto visit) {
#pragma unroll
                for (int c = 0; c < COLUMNS; c++)
#pragma unroll
                    for (int e = 0; e < EACH; e++)
                        if (source[e] != target[e] && j + c < columns) visit(held[c][e], a + (j + c) * ld, e);
            };
            each_move([&](T &entry, const T *column, int e) { entry = column[source[e]]; });
            __syncthreads();
            each_move([&](const T &entry, T *column, int e) { column[target[e]] = entry; });
        }
    }
}

extern "C" __global__ void __launch_bounds__(SWAP_THREADS)
    swap_rows(T *a, Index ld, int columns, const Index *pivots, int first, int count, int backwards, Index stride) {
    swap_in_batches<1>(of_system(a, stride), ld, columns, of_system(pivots, stride), first, count, backwards);
}

// Moves that are made together share pages of memory, which repays their longer tracing if there
// are many columns.
extern "C" __global__ void __launch_bounds__(SWAP_THREADS)
    swap_long_rows(T *a, Index ld, int columns, const Index *pivots, int first, int count, int backwards, Index stride) {
    swap_in_batches<LONG_ROW_MOVES>(of_system(a, stride), ld, columns, of_system(pivots, stride), first, count, backwards);
}

// Turns pivots that count from a panel's first row into the matrix's. cuSOLVER names rows outside
// the panel when it meets a NaN; those become "no swap", so that nothing is written out of bounds.
extern "C" __global__ void offset_pivots(Index *pivots, int count, int rows, int first_row) {
    const Index s = (Index)blockIdx.x * blockDim.x + threadIdx.x;
    if (s < count) pivots[s] = first_row + (pivots[s] > s && pivots[s] <= rows ? pivots[s] : s + 1);
}

// Row i of `to` is row `sources[i]` of `from`, or row i if there are no sources. The blocks in flight together cover only a few
// columns, so the scattered reads hit the L2 cache.
extern "C" __global__ void gather_rows(T *__restrict__ to, Index to_ld, const T *__restrict__ from, Index from_ld, int rows,
                                       int columns, const int *sources) {
    const Index i = (Index)blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= rows) return;
    const int source = sources ? sources[i] : i;
#pragma unroll 4
    for (Index j = blockIdx.y; j < columns; j += gridDim.y) to[i + j * to_ld] = from[source + j * from_ld];
}
