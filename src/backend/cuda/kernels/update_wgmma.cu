// C -= L U from split operands, on Hopper. With IN_HALF, it touches only one half of C.
//
// One block stays on each multiprocessor. One warp streams chunks into a ring in shared memory,
// and two warpgroups multiply them, 64 rows each. Tensor cores truncate as they accumulate, so they
// sum one chunk at a time, smallest terms first, and the running sum is kept in rounded FP32. While
// one warpgroup adds, the other has the tensor cores. They leave a finished tile on a shelf, also in
// shared memory, and three more warps subtract it from C, so the tensor cores never wait for C.
//
// The card's power limits the speed, and traffic takes power. So blocks work in pairs, on tiles one
// above the other, and each fetches half of U for both.
#include "ring.cuh"
#include "split_layout.cuh"

constexpr int STAGES = 3;
constexpr int CARRIER_WARPS = 3;
static_assert(WGMMA_THREADS == 32 * (CONSUMER_WARPS + 1 + CARRIER_WARPS));

template <int COLUMNS> struct Chunks : Ring<STAGES, TILE_ROWS / 8 * GROUP_BYTES, COLUMNS / 8 * GROUP_BYTES> {};

// As `wait`, for a long one, which would otherwise take power.
__device__ inline void wait_idly(unsigned barrier, unsigned parity) {
    asm volatile("{\n.reg .pred passed;\nagain:\n"
                 "mbarrier.try_wait.parity.shared::cta.b64 passed, [%0], %1;\n"
                 "@!passed nanosleep.u32 500;\n@!passed bra again;\n}" ::"r"(barrier), "r"(parity) : "memory");
}

__device__ inline void arrive(unsigned barrier) { asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory"); }

// Left to themselves, the warpgroups fall into step, and the tensor cores idle while both add.
__device__ inline void await_turn(int half) { asm volatile("bar.sync %0, 256;" ::"r"(1 + half) : "memory"); }
__device__ inline void give_turn(int half) { asm volatile("bar.arrive %0, 256;" ::"r"(1 + half) : "memory"); }

// Names unswizzled cores: the next 8 terms are one core on, and the next 8 lines one group on.
__device__ inline Word descriptor(unsigned address) {
    return (address & 0x3ffff) >> 4 | (Word)(CORE_BYTES >> 4) << 16 | (Word)(GROUP_BYTES >> 4) << 32;
}

#define SUMS_64 SIXTY_FOUR("+f", 0)
#define SUMS_96 SUMS_64, SIXTEEN("+f", 64), SIXTEEN("+f", 80)

// d = L U + (KEEP ? d : 0) over two cores.
template <Engine, int KEEP> __device__ void multiply(float (&d)[64], Word l, Word u) {
    asm volatile("wgmma.mma_async.sync.aligned.m64n128k16.f32.f16.f16 {" FIRST_64 "}, %64, %65, %66, 1, 1, 0, 0;"
                 : SUMS_64 : "l"(l), "l"(u), "n"(KEEP));
}

template <Engine ENGINE, int KEEP> __device__ void multiply(float (&d)[96], Word l, Word u) {
    if constexpr (ENGINE == TF32)
        asm volatile("wgmma.mma_async.sync.aligned.m64n192k8.f32.tf32.tf32 {" FIRST_96 "}, %96, %97, %98, 1, 1;" : SUMS_96 : "l"(l), "l"(u), "n"(KEEP));
    else
        asm volatile("wgmma.mma_async.sync.aligned.m64n192k16.f32.f16.f16 {" FIRST_96 "}, %96, %97, %98, 1, 1, 0, 0;" : SUMS_96 : "l"(l), "l"(u), "n"(KEEP));
}

// Keeps the compiler from moving any use of `d` past this point.
template <int N> __device__ void pin(float (&d)[N]) {
#pragma unroll
    for (int e = 0; e < N; e++) asm volatile("" : "+f"(d[e])::"memory");
}

// d = L U over the ring's next chunk, for this warpgroup's `half` of the rows. `low` is `d` itself,
// but for the wide engine, where the products with low parts are added to it instead.
template <Engine ENGINE, int COLUMNS> __device__ void multiply_chunk(float (&d)[COLUMNS / 2], float (&low)[COLUMNS / 2], Chunks<COLUMNS> &ring, int half) {
    constexpr bool IS_APART = ENGINE == WIDE_FP16;
    constexpr int LOW = PART_BYTES >> 4, LATER = 2 * CORE_BYTES >> 4;
    const Word l = descriptor(ring.own(half)), u = descriptor(ring.shared());
    ring.await_filling();
    await_turn(half);
    pin(d);
    if (IS_APART) pin(low);
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
    multiply<ENGINE, IS_APART>(low, l + LOW, u);
    multiply<ENGINE, 1>(low, l, u + LOW);
    multiply<ENGINE, 1>(low, l + LOW + LATER, u + LATER);
    multiply<ENGINE, 1>(low, l + LATER, u + LOW + LATER);
    multiply<ENGINE, !IS_APART>(d, l, u);
    multiply<ENGINE, 1>(d, l + LATER, u + LATER);
    asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
    give_turn(1 - half);
    asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
    pin(d);
    if (IS_APART) pin(low);
    ring.release();
}

// Gives `visit` each of this block's tiles: a function that finds its first row and column, and whether
// it is the last. Where a tile has no partner, the idle block does one past the end, or outside the half.
template <int COLUMNS, class Visit> __device__ void each_tile(const Form &form, Visit visit) {
#if IN_HALF
    HalfTiles<PAIR * TILE_ROWS, COLUMNS, BAND_ROWS> tiles(form.l.lines, form.u.lines, form.half);
#else
    const Tiles<PAIR * TILE_ROWS, COLUMNS, BAND_ROWS> tiles(form.l.lines, form.u.lines);
#endif
    const unsigned count = tiles.count();
#pragma unroll 1
    for (unsigned tile = blockIdx.x / PAIR; tile < count; tile += gridDim.x / PAIR) {
        const auto locate = [&] {
            const int2 origin = tiles.origin(tile);
            return make_int2(origin.x + (int)(blockIdx.x % PAIR) * TILE_ROWS, origin.y);
        };
        visit(locate, tile + gridDim.x / PAIR >= count);
    }
}

template <int COLUMNS> __device__ void produce(Chunks<COLUMNS> ring, const Form &form) {
    each_tile<COLUMNS>(form, [&](auto locate, bool) {
        const auto [row, column] = locate();
        for (int chunk = 0; chunk < form.chunks; chunk++) ring.fill(form.l.group(chunk, row < form.l.lines ? row / 8 : 0), form.u.group(chunk, column / 8));
    });
}

// Where the consumers leave a tile's sums. Other warps carry them to C while the next is multiplied.
template <int COLUMNS, class E> struct Shelf {
    // The padding spreads a warp's sums over all the banks.
    typedef E Column[TILE_ROWS + 16 / sizeof(E)];
    Column *sums;
    unsigned barriers;
    E *c;
    Index ld;
    unsigned lap = 0;

    __device__ unsigned filled() const { return barriers; }
    __device__ unsigned emptied() const { return barriers + 8; }

    // C -= the sums, with their scaling undone. This is one `warp` of so many WARPS, and takes WIDE columns at a time.
    template <int WARPS, int WIDE> __device__ void carry(int warp, int2 origin, const Form &form) {
        // The carriers have no registers to spare, so only tiles that the diagonal crosses test each entry.
        if (IN_HALF && min(form.half.depth(origin.x + TILE_ROWS - 1, origin.y), form.half.depth(origin.x, origin.y + COLUMNS - 1)) < 0)
            carry_tile<WARPS, WIDE, true>(warp, origin, form);
        else carry_tile<WARPS, WIDE, false>(warp, origin, form);
    }

    template <int WARPS, int WIDE, bool IS_CROSSED> __device__ void carry_tile(int warp, int2 origin, const Form &form) {
        constexpr int EACH = TILE_ROWS / 32;
        const int row = origin.x, column = origin.y;
        const int lane = threadIdx.x % 32, rows = form.l.lines - row - lane, columns = min(COLUMNS, form.u.lines - column);
        float row_factors[EACH];
#pragma unroll
        for (int i = 0; i < EACH; i++) row_factors[i] = 32 * i < rows ? __ldg(form.l.factors + row + lane + 32 * i) : 0;
        // Protects the sums until they are all there.
        wait_idly(filled(), lap);
#pragma unroll 1
        for (int first = warp * WIDE; first < columns; first += WARPS * WIDE) {
            E old[WIDE][EACH], *top = c + row + lane + (column + first) * ld;
            const auto each_entry = [&](auto visit) {
#pragma unroll
                for (int j = 0; j < WIDE; j++)
#pragma unroll
                    for (int i = 0; i < EACH; i++)
                        if (first + j < columns && 32 * i < rows && (!IS_CROSSED || form.half.depth(row + lane + 32 * i, column + first + j) >= 0))
                            visit(top[32 * i + j * ld], i, j);
            };
            const float own_factor = __ldg(form.u.factors + column + first + lane % WIDE);
            each_entry([&](const E &entry, int i, int j) { old[j][i] = entry; });
            // The columns of the turn after next are brought into the L2 cache.
#pragma unroll
            for (int j = 2 * WARPS * WIDE; j < (2 * WARPS + 1) * WIDE; j++)
                if (WARPS == CARRIER_WARPS && first + j < columns && (EACH - 1) * lane < rows)
                    asm volatile("prefetch.global.L2 [%0];" ::"l"(top + (EACH - 1) * lane + j * ld));
            float column_factors[WIDE];
#pragma unroll
            for (int j = 0; j < WIDE; j++) column_factors[j] = from_lane(own_factor, j);
            each_entry([&](E &entry, int i, int j) { entry = old[j][i] - sums[first + j][lane + 32 * i] * row_factors[i] * column_factors[j]; });
        }
    }

    // Takes a consumer's `sum(e)`, in the tensor cores' order.
    template <class Sum> __device__ void fill(Sum sum) {
        // Protects the last tile's sums until they have been carried away.
        wait(emptied(), lap ^ 1);
        E *own = &sums[threadIdx.x % 4 * 2][threadIdx.x / 32 * 16 + threadIdx.x % 32 / 4];
#pragma unroll
        for (int e = 0; e < COLUMNS / 2; e++) own[(e / 4 * 8 + e % 2) * (sizeof(Column) / sizeof(E)) + e / 2 % 2 * 8] = sum(e);
        arrive(filled());
        lap ^= 1;
    }

    // The consumers carry the last tile themselves, since they are more.
    __device__ void clear(const Form &form) {
        lap ^= 1;
        each_tile<COLUMNS>(form, [&](auto locate, bool is_last) {
            if (is_last) carry<CONSUMER_WARPS, 8>(threadIdx.x / 32, locate(), form);
        });
    }

    __device__ void serve(const Form &form) {
        each_tile<COLUMNS>(form, [&](auto locate, bool is_last) {
            if (is_last) return;
            carry<CARRIER_WARPS, 16 / sizeof(E)>(from_lane(threadIdx.x / 32, 0) - CONSUMER_WARPS - 1, locate(), form);
            arrive(emptied());
            lap ^= 1;
        });
    }
};

template <Engine ENGINE, int COLUMNS> __device__ void consume(Chunks<COLUMNS> ring, Shelf<COLUMNS, float> &shelf, const Form &form) {
    constexpr int SUMS = COLUMNS / 2;
    const int half = from_lane(threadIdx.x / 128, 0);
    each_tile<COLUMNS>(form, [&](auto, bool) {
        // The low sums are so small that their truncation does not matter.
        float sum[SUMS] = {}, partial[SUMS] = {}, low[SUMS] = {};
#pragma unroll 1
        for (int chunk = 0; chunk < form.chunks; chunk++) {
            multiply_chunk<ENGINE>(partial, ENGINE == WIDE_FP16 ? low : partial, ring, half);
#pragma unroll
            for (int e = 0; e < SUMS; e++) sum[e] += partial[e];
        }
        shelf.fill([&](int e) { return ENGINE == WIDE_FP16 ? sum[e] + low[e] * (1 / LOW_LIFT) : sum[e]; });
    });
}

template <Engine ENGINE, int COLUMNS> __device__ void consume(Chunks<COLUMNS> ring, Shelf<COLUMNS, Complex<float>> &shelf, const Form &form) {
    constexpr int SUMS = COLUMNS / 2;
    const int half = from_lane(threadIdx.x / 128, 0);
    each_tile<COLUMNS>(form, [&](auto, bool) {
        float re[SUMS] = {}, im[SUMS] = {}, partial[SUMS] = {};
#pragma unroll 1
        for (int chunk = 0; chunk < form.chunks; chunk += 3) {
            multiply_chunk<ENGINE>(partial, partial, ring, half);
#pragma unroll
            for (int e = 0; e < SUMS; e++) re[e] += partial[e], im[e] += partial[e];
            multiply_chunk<ENGINE>(partial, partial, ring, half);
#pragma unroll
            for (int e = 0; e < SUMS; e++) re[e] -= partial[e];
            multiply_chunk<ENGINE>(partial, partial, ring, half);
#pragma unroll
            for (int e = 0; e < SUMS; e++) im[e] += partial[e];
        }
        shelf.fill([&](int e) { return Complex<float>{re[e], im[e]}; });
    });
}

template <Engine ENGINE, int COLUMNS, class E> __device__ void run(E *c, Index ld, const Form &form) {
    extern __shared__ __align__(128) char buffers[];
    __shared__ Word barriers[2 * STAGES + 2];
    const Chunks<COLUMNS> ring = {{(unsigned)__cvta_generic_to_shared(buffers), (unsigned)__cvta_generic_to_shared(barriers)}};
    Shelf<COLUMNS, E> shelf = {(typename Shelf<COLUMNS, E>::Column *)(buffers + STAGES * ring.STAGE_BYTES), ring.barriers + 16 * STAGES, c, ld};
    static_assert(STAGES * Chunks<COLUMNS>::STAGE_BYTES + COLUMNS * sizeof(*shelf.sums) <= WGMMA_SHARED_BYTES);
    if (threadIdx.x == 0) {
        expect(shelf.filled(), 32 * CONSUMER_WARPS), expect(shelf.emptied(), 32 * CARRIER_WARPS);
        ring.make_barriers();
    }
    // The first meeting protects the partner's barriers until they are made, and the second until they are last used.
    meet_partner();
    if (threadIdx.x < 32 * CONSUMER_WARPS) {
        asm volatile("setmaxnreg.inc.sync.aligned.u32 224;");
        if (threadIdx.x >= 128) give_turn(0);
        consume<ENGINE>(ring, shelf, form);
        if (threadIdx.x < 128) await_turn(0);
        shelf.clear(form);
    } else {
        asm volatile("setmaxnreg.dec.sync.aligned.u32 56;");
        if (threadIdx.x >= 32 * (CONSUMER_WARPS + 1)) shelf.serve(form);
        else if (threadIdx.x == 32 * CONSUMER_WARPS) produce(ring, form);
    }
    meet_partner();
}

#define UPDATE_KERNEL(NAME, ENGINE, COLUMNS, E) \
    extern "C" __global__ void __cluster_dims__(PAIR, 1, 1) __launch_bounds__(WGMMA_THREADS, 1) NAME(E *c, Index ld, Form form) { run<ENGINE, COLUMNS>(c, ld, form); }

UPDATE_KERNEL(update_gauss, GAUSS, NARROW_TILE_COLUMNS, Complex<float>)
UPDATE_KERNEL(update_fp16, FP16, TILE_COLUMNS, float)
UPDATE_KERNEL(update_wide_fp16, WIDE_FP16, NARROW_TILE_COLUMNS, float)
UPDATE_KERNEL(update_tf32, TF32, TILE_COLUMNS, float)
