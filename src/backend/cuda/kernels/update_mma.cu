// C -= L U from split operands, for any card with tensor cores from Turing on. With IN_HALF, it
// touches only one half of C.
//
// A block multiplies one chunk from shared memory while the next is on its way into registers.
// Tensor cores truncate as they accumulate. So they sum one chunk at a time, smallest terms first,
// and the running sum is kept outside them, in rounded FP32.
#include "split_layout.cuh"

constexpr int THREADS = MMA_THREADS;
constexpr int WARP_ROWS = TILE_ROWS / 2, WARP_COLUMNS = TILE_COLUMNS / 4;
// The 16-byte vectors of a chunk that each thread carries.
constexpr int L_VECTORS = TILE_ROWS / 8 * GROUP_BYTES / 16 / THREADS, U_VECTORS = TILE_COLUMNS / 8 * GROUP_BYTES / 16 / THREADS;

// A lane's share of 8 lines of a chunk: one register for each core.
struct Cores {
    unsigned core[4];
};

struct Group {
    Cores high, low;
};

__device__ inline Cores load_cores(unsigned address) {
    Cores to;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to.core[0]), "=r"(to.core[1]), "=r"(to.core[2]), "=r"(to.core[3])
                 : "r"(address + threadIdx.x % 32 * 16) : "memory");
    return to;
}

__device__ inline Group load_group(unsigned tile, int line) {
    const unsigned address = tile + line / 8 * GROUP_BYTES;
    return {load_cores(address), load_cores(address + PART_BYTES)};
}

// d += [top; bottom] right, over the chunk's terms.
template <Engine ENGINE> __device__ void multiply_add(float (&d)[4], const Cores &top, const Cores &bottom, const Cores &right) {
#if __CUDA_ARCH__ >= 800
#define MULTIPLY_ADD(SHAPE, TYPE)                                                                                                            \
    asm("mma.sync.aligned." SHAPE ".row.col.f32." TYPE "." TYPE ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
        : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])                                                                                     \
        : "r"(top.core[k]), "r"(bottom.core[k]), "r"(top.core[k + 1]), "r"(bottom.core[k + 1]), "r"(right.core[k]), "r"(right.core[k + 1]))
#pragma unroll
    for (int k = 0; k < 4; k += 2)
        if constexpr (ENGINE == TF32) MULTIPLY_ADD("m16n8k8", "tf32");
        else MULTIPLY_ADD("m16n8k16", "f16");
#else
#pragma unroll
    for (int k = 0; k < 4; k++)
        asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
            : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
            : "r"(top.core[k]), "r"(bottom.core[k]), "r"(right.core[k]));
#endif
}

template <int N> __device__ void fetch(uint4 (&to)[N], const char *from) {
#pragma unroll
    for (int v = 0; v < N; v++) to[v] = __ldg((const uint4 *)from + v * THREADS + threadIdx.x);
}

template <int N> __device__ void deposit(uint4 *to, const uint4 (&from)[N]) {
#pragma unroll
    for (int v = 0; v < N; v++) to[v * THREADS + threadIdx.x] = from[v];
}

// C -= `sum`, with its scaling undone, for a warp's 16 rows from `row` and 2 N columns from `column`.
// The sums are in the tensor cores' order. The loads come first, so that they are in flight together.
template <int N> __device__ void subtract_scaled(const float (&sum)[N], float *c, Index ld, int row, int column, const Form &form) {
    row += threadIdx.x % 32 / 4;
    column += threadIdx.x % 4 * 2;
    c += row + column * ld;
    const int rows = form.l.lines - row, columns = form.u.lines - column;
    const auto is_wanted = [&](int i, int j) { return !IN_HALF || form.half.depth(row + i, column + j) >= 0; };
    const auto each_entry = [&](auto visit) {
        float *entry = c;
#pragma unroll
        for (int pair = 0; pair < N / 2; pair++) {
            const int j = pair / 2 * 8 + pair % 2, e = pair / 2 * 4 + pair % 2;
            if (0 < rows && j < columns && is_wanted(0, j)) visit(entry[0], e);
            if (8 < rows && j < columns && is_wanted(8, j)) visit(entry[8], e + 2);
            entry += pair % 2 == 0 ? ld : 7 * ld;
        }
    };
    float old[N] = {};
    each_entry([&](const float &entry, int e) { old[e] = entry; });
    const float row_factors[2] = {__ldg(form.l.factors + row), __ldg(form.l.factors + row + 8)};
#pragma unroll
    for (int e = 0; e < N; e += 2) {
        const float2 column_factors = __ldg((const float2 *)(form.u.factors + column + e / 4 * 8));
        old[e] = old[e] - sum[e] * row_factors[e / 2 % 2] * column_factors.x;
        old[e + 1] = old[e + 1] - sum[e + 1] * row_factors[e / 2 % 2] * column_factors.y;
    }
    // Keeps the compiler from holding every address in registers for the second pass.
    ld = from_lane(ld, 0);
    each_entry([&](float &entry, int e) { entry = old[e]; });
}

template <Engine ENGINE> __device__ void run(float *c, Index ld, const Form &form) {
    const auto &[l, u, chunks, half] = form;
    __shared__ uint4 l_chunk[L_VECTORS * THREADS], u_chunk[U_VECTORS * THREADS];
    const int2 origin = Tiles<TILE_ROWS, TILE_COLUMNS, BAND_ROWS>(l.lines, u.lines).origin(blockIdx.x);
    if (IN_HALF && max(half.depth(origin.x + TILE_ROWS - 1, origin.y), half.depth(origin.x, origin.y + TILE_COLUMNS - 1)) < 0) return;
    const int row = threadIdx.x / 32 % 2 * WARP_ROWS, column = threadIdx.x / 64 * WARP_COLUMNS;
    float sum[WARP_ROWS / 16][WARP_COLUMNS / 2] = {};
    uint4 next_l[L_VECTORS], next_u[U_VECTORS];
    fetch(next_l, l.group(0, origin.x / 8));
    fetch(next_u, u.group(0, origin.y / 8));
#pragma unroll 1
    for (int chunk = 0; chunk < chunks; chunk++) {
        // The first barrier protects the last chunk from being replaced, and the second this one from being read early.
        __syncthreads();
        deposit(l_chunk, next_l);
        deposit(u_chunk, next_u);
        __syncthreads();
        fetch(next_l, l.group(min(chunk + 1, chunks - 1), origin.x / 8));
        fetch(next_u, u.group(min(chunk + 1, chunks - 1), origin.y / 8));

        Group right[WARP_COLUMNS / 8];
#pragma unroll
        for (int j = 0; j < WARP_COLUMNS / 8; j++) right[j] = load_group(__cvta_generic_to_shared(u_chunk), column + 8 * j);
#pragma unroll
        for (int i = 0; i < WARP_ROWS / 16; i++) {
            const Group top = load_group(__cvta_generic_to_shared(l_chunk), row + 16 * i);
            const Group bottom = load_group(__cvta_generic_to_shared(l_chunk), row + 16 * i + 8);
#pragma unroll
            for (int j = 0; j < WARP_COLUMNS / 8; j++) {
                float partial[4] = {};
                multiply_add<ENGINE>(partial, top.low, bottom.low, right[j].high);
                multiply_add<ENGINE>(partial, top.high, bottom.high, right[j].low);
#pragma unroll
                for (int e = 0; e < 4 && ENGINE == WIDE_FP16; e++) partial[e] *= 1 / LOW_LIFT;
                multiply_add<ENGINE>(partial, top.high, bottom.high, right[j].high);
#pragma unroll
                for (int e = 0; e < 4; e++) sum[i][4 * j + e] += partial[e];
            }
        }
    }
#pragma unroll
    for (int i = 0; i < WARP_ROWS / 16; i++) subtract_scaled(sum[i], c, ld, origin.x + row + 16 * i, origin.y + column, form);
}

#define UPDATE_KERNEL(NAME, ENGINE) \
    extern "C" __global__ void __launch_bounds__(THREADS, 1) NAME(float *c, Index ld, Form form) { run<ENGINE>(c, ld, form); }

UPDATE_KERNEL(update_fp16, FP16)
UPDATE_KERNEL(update_wide_fp16, WIDE_FP16)
#if __CUDA_ARCH__ >= 800
UPDATE_KERNEL(update_tf32, TF32)
#endif
