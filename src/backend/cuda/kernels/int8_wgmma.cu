// The INT8 engine on Hopper: products that leave each sum as its own residue, which is a quarter of the bytes, and
// the rebuilding of entries from those.
//
// In a product, one block stays on each multiprocessor. A pair takes a square of one plane, and each of its four
// warpgroups 64 of the columns. While one reduces its sums, the other in its block has the tensor cores.
#include "int8.cuh"
#include "ring.cuh"
#include "tiles.cuh"

constexpr int SIDE = HOPPER_RESIDUE_LINES, STAGES = 4, BAND_ROWS = 2048;
typedef Ring<STAGES, SIDE / PAIR * RESIDUE_TERMS, SIDE * RESIDUE_TERMS> Chunks;
static_assert(INT8_WGMMA_THREADS == 32 * (CONSUMER_WARPS + 1));

// A plane has one chunk of terms after another, each with RESIDUE_TERMS bytes for every line.
struct Planes {
    const char *bytes;
    Index chunk_bytes;
};

struct Product {
    Planes l, u;
    // For each plane, a column-major matrix. `line_place` tells the order of its rows.
    char *residues;
    int rows, columns, chunks, planes, form;
    // Only the entries with side (row - column + shift) >= 0 are wanted.
    int side, shift;
    int moduli[MOST_MODULI];
};

// Gives `visit` the plane, first row and first column of each of this block's tiles.
template <class Visit> __device__ __forceinline__ void each_tile(const Product &product, Visit visit) {
    const Tiles<SIDE, SIDE, BAND_ROWS> tiles(product.rows, product.columns);
#pragma unroll 1
    for (unsigned tile = blockIdx.x / PAIR; tile < tiles.count() * product.planes; tile += gridDim.x / PAIR) {
        const auto [row, column] = tiles.origin(tile % tiles.count());
        if (product.side * (row - column + product.shift) > -SIDE) visit(tile / tiles.count(), row, column + blockIdx.x % PAIR * (SIDE / PAIR));
    }
}

// Names lines of 128 bytes, swizzled in groups of 8.
__device__ inline Word descriptor(unsigned address) { return (address & 0x3ffff) >> 4 | 1ull << 16 | (Word)(8 * RESIDUE_TERMS >> 4) << 32 | 1ull << 62; }

// d = U^T L^T + (keeps ? d : 0) over 32 terms.
__device__ inline void multiply(int (&d)[SIDE / 2], Word u, Word l, int keeps) {
    asm volatile("{\n.reg .pred keeps;\nsetp.ne.b32 keeps, %130, 0;\nwgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 {" FIRST_96
                 ", %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111,"
                 " %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, keeps;\n}"
                 : SIXTY_FOUR("+r", 0), SIXTY_FOUR("+r", 64) : "l"(u), "l"(l), "r"(keeps));
}

__device__ __forceinline__ void consume(Chunks ring, const Product &product) {
    const int half = from_lane(threadIdx.x / 128, 0);
    int d[SIDE / 2] = {};
    each_tile(product, [&](int plane, int row, int column) {
#pragma unroll 1
        for (int chunk = 0; chunk < product.chunks; chunk++) {
            const Word u = descriptor(ring.own(half)), l = descriptor(ring.shared());
            ring.await_filling();
            asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#pragma unroll
            for (int step = 0; step < RESIDUE_TERMS / 32; step++) multiply(d, u + 2 * step, l + 2 * step, chunk + step);
            asm volatile("wgmma.commit_group.sync.aligned;\nwgmma.wait_group.sync.aligned 0;" ::: "memory");
            ring.release();
        }
#pragma unroll
        for (int e = 0; e < SIDE / 2; e++) asm volatile("" : "+r"(d[e])::"memory");

        // No sum is over 2^27, so this reciprocal leaves a residue from 0 to the modulus. That of 256 is exact.
        const int modulus = product.moduli[plane / product.form], reciprocal = __double2int_rn(0x1p35 / modulus);
        const auto residue = [&](int e) { return d[e] - (__mulhi(d[e], reciprocal) >> 3) * modulus; };
        const auto word = [&](int e) { return __byte_perm(__byte_perm(residue(e), residue(e + 1), 0x40), __byte_perm(residue(e + 4), residue(e + 5), 0x40), 0x5410); };
        column += threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4;
#pragma unroll
        for (int later = 0; later < 2; later++) {
            uint4 *to = (uint4 *)(product.residues + ((Index)plane * product.columns + column + 8 * later) * product.rows + row) + threadIdx.x % 4;
#pragma unroll
            for (int e = 2 * later; e < SIDE / 2; e += 32, to += 4) __stcs(to, make_uint4(word(e), word(e + 8), word(e + 16), word(e + 24)));
        }
    });
}

extern "C" __global__ void __cluster_dims__(PAIR, 1, 1) __launch_bounds__(INT8_WGMMA_THREADS, 1) multiply_residues(const __grid_constant__ Product product) {
    extern __shared__ char buffers[];
    __shared__ Word barriers[2 * STAGES];
    // The swizzle repeats every 1,024 bytes of shared memory.
    Chunks ring = {((unsigned)__cvta_generic_to_shared(buffers) + 1023) & ~1023u, (unsigned)__cvta_generic_to_shared(barriers)};
    static_assert(STAGES * Chunks::STAGE_BYTES + 1023 <= WGMMA_SHARED_BYTES);
    if (threadIdx.x == 0) ring.make_barriers();
    // The first meeting protects the partner's barriers until they are made, and the second until they are last used.
    meet_partner();
    if (threadIdx.x < 32 * CONSUMER_WARPS) consume(ring, product);
    else if (threadIdx.x == 32 * CONSUMER_WARPS)
        each_tile(product, [&](int plane, int row, int column) {
            const auto lines = [&](Planes all, int chunk, int first) { return all.bytes + (plane * product.chunks + chunk) * all.chunk_bytes + first * RESIDUE_TERMS; };
            for (int chunk = 0; chunk < product.chunks; chunk++) ring.fill(lines(product.u, chunk, column), lines(product.l, chunk, row));
        });
    meet_partner();
}

// `Weights` in `launch/moduli.rs` describes these.
struct Weights {
    double inverse, whole[MOST_LIMBS], weights[MOST_MODULI][2][MOST_LIMBS];
    int count, form, moduli[MOST_MODULI];
};

// A thread takes one word of each plane. An entry's residues times their weights add up to it, plus a multiple of M.
// Hopper's FP64 is quick, and each limb's sum is exact in it.
template <int LIMBS, int FORM> __device__ __forceinline__ void subtract_entries(const Target &to, const unsigned *residues, Index ld, Index plane, const Weights &table) {
    constexpr int BATCH = 8;
    const int word = blockIdx.y * INT8_THREADS + threadIdx.x, column = blockIdx.x, first_row = word / 16 * 64 + word % 16;
    if (first_row >= to.rows || !(to.has(first_row, column) || to.has(min(first_row + 48, to.rows - 1), column))) return;
    T *const c = to.c + first_row + column * to.ld;
#pragma unroll
    for (int e = 0; e < 4; e++)
        if (to.has(first_row + 16 * e, column)) asm volatile("prefetch.global.L2 [%0];" ::"l"(c + 16 * e));
    double limbs[4][PARTS][LIMBS] = {};
    residues += word + column * ld;
#pragma unroll 1
    for (int first = 0; first < table.count; first += BATCH) {
        unsigned words[BATCH][FORM];
#pragma unroll
        for (int i = 0; i < BATCH; i++)
#pragma unroll
            for (int w = 0; w < FORM; w++) words[i][w] = __ldcs(residues + (min(first + i, table.count - 1) * FORM + w) * plane);
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            if (first + i == table.count) break;
            const int modulus = table.moduli[first + i];
#pragma unroll
            for (int e = 0; e < 4; e++) {
                const auto own = [&](int w) { return w < FORM ? (int)__byte_perm(words[i][w % FORM], 0, 0x4440 + e) : 0; };
                const int difference = own(0) - own(1) + modulus;
                const int sums[] = {FORM == 3 ? difference : own(0) + own(1), FORM == 3 ? own(2) - own(0) - own(1) + 2 * modulus : difference};
                // None is negative, so each is also the bits of a subnormal number, and needs no converting.
#pragma unroll
                for (int p = 0; p < PARTS; p++)
#pragma unroll
                    for (int j = 0; j < LIMBS; j++) limbs[e][p][j] = fma(__hiloint2double(0, sums[p]), table.weights[first + i][p][j], limbs[e][p][j]);
            }
        }
    }
    T entries[4];
    int scales[4];
#pragma unroll
    for (int e = 0; e < 4; e++)
        if (to.has(first_row + 16 * e, column)) entries[e] = c[16 * e], scales[e] = to.scale(first_row + 16 * e, column);
#pragma unroll
    for (int e = 0; e < 4; e++) {
        if (!to.has(first_row + 16 * e, column)) continue;
#pragma unroll
        for (int p = 0; p < PARTS; p++) {
            double rough = limbs[e][p][0], sum = 0;
#pragma unroll
            for (int j = 1; j < LIMBS; j++) rough += limbs[e][p][j];
            const double multiple = fma(rough, table.inverse, 0x1.8p52) - 0x1.8p52;
            // From the top down, so nothing is rounded until all that cancels has.
#pragma unroll
            for (int j = LIMBS - 1; j >= 0; j--) sum += fma(-multiple, table.whole[j], limbs[e][p][j]);
            ((R *)&entries[e])[p] -= (R)ldexp(sum, 1074 - WEIGHT_EXPONENT - scales[e]);
        }
        c[16 * e] = entries[e];
    }
}

#define REBUILD_KERNEL(LIMBS)                                                                                                   \
    extern "C" __global__ void __launch_bounds__(INT8_THREADS, 2)                                                               \
        rebuild_##LIMBS(Target to, const unsigned *residues, Index ld, Index plane, const __grid_constant__ Weights table) {    \
        if (PARTS == 1 || table.form == 2) subtract_entries<LIMBS, PARTS>(to, residues, ld, plane, table);                      \
        else subtract_entries<LIMBS, 3>(to, residues, ld, plane, table);                                                        \
    }
REBUILD_KERNEL(3)
REBUILD_KERNEL(4)
REBUILD_KERNEL(5)
