// LU with partial pivoting of a strip: a few groups of columns, each narrow enough to stay in registers.
//
// A thread owns whole rows. Rows never move: each carries the position that LAPACK's swaps would
// have given it, and the caller applies the swaps afterwards.
#include "mailbox.cuh"

// As in LAPACK's search, a NaN wins on the diagonal and nowhere else.
__device__ inline Key key_of(T x, bool on_diagonal) {
    const auto size = pivot_size(x);
    return size == size || on_diagonal ? magnitude_bits(size) : 0;
}

__device__ inline T multiplier(T x, T pivot) { return pivot_size(pivot) == 0 ? x : quotient(x, pivot); }

// A thread has ROWS rows of a group WIDTH wide, in a strip of at most COLUMNS. One warp is the block's
// messenger. In a block with ROOM, that is a further one with no rows, which works while the others update theirs.
template <int ROWS, int WIDTH, int COLUMNS, bool ROOM, class Mailbox> struct Strip {
    static constexpr int WARPS = STRIP_THREADS / 32;

    struct alignas(16) Shared {
        // U12, by columns. The padding lets a warp's threads each write their own without conflicts.
        T u[COLUMNS - WIDTH][WIDTH + 16 / sizeof(T)];
        T l[WIDTH][WIDTH], own_row[WIDTH], pivot_rows[2][WIDTH];
        Bid warp_bids[WARPS];
        // Where the group's pivot rows lie, and those of the group before, and the positions that they had.
        int places[WIDTH], earlier_places[WIDTH], positions[WIDTH], own_place;
    };

    // The first column of the current group.
    T *a;
    Index ld;
    Round<Mailbox> round;
    Shared &shared;
    int warp, first_place;
    // Counted from the group's first row, and so negative once a row is finished.
    int position[ROWS];

    __device__ static int owners() { return blockDim.x - (ROOM ? 32 : 0); }
    __device__ int place(int r) const { return first_place + r * gridDim.x * owners(); }

    // Factors `width` columns. `pivots` are the group's, whose first row is `first_row`.
    __device__ void factor_group(int width, Index *pivots, int first_row) {
        constexpr int PAIRS = sizeof(T) * WIDTH / 8;
        const bool is_messenger = warp == (ROOM ? owners() / 32 : 0);

        // Each step shifts a row left, so the current column is always entry 0 and the loop need not be unrolled.
        T row[ROWS][WIDTH], l[ROWS] = {};
#pragma unroll
        for (int r = 0; r < ROWS; r++)
#pragma unroll
            for (int c = 0; c < WIDTH; c++) row[r][c] = position[r] >= 0 && c < width ? a[place(r) + c * ld] : T();

#pragma unroll 1
        for (int j = 0; j < width; j++) {
            round.tag++;
            Bid best = {0, NOWHERE};
#pragma unroll
            for (int r = 0; r < ROWS; r++)
                if (position[r] >= j) best.raise_to({key_of(row[r][0], position[r] == j), position[r]});
            best = best.best_in_warp();
            if (round.lane == 0) shared.warp_bids[warp] = best;
            __syncthreads();
            best = round.lane % WARPS < owners() / 32 ? shared.warp_bids[round.lane % WARPS] : Bid{0, NOWHERE};
            best = best.best_in_warp<WARPS>();
            if (is_messenger) round.post_bid(best);

            // The last step reaches the other columns while the bids travel.
            if (!ROOM || !is_messenger) {
                const T *last_row = shared.pivot_rows[1 - round.half()];
                bool is_mine = false;
#pragma unroll
                for (int r = 0; r < ROWS; r++) {
#pragma unroll
                    for (int first = 0; first < WIDTH; first += 8)
                        if (j > 0 && position[r] >= j && first <= width - j) {
#pragma unroll
                            for (int c = first; c < first + 8; c++)
                                if (c > 1 && c < WIDTH) row[r][c - 1] = minus_product(row[r][c], l[r], last_row[c]);
                        }
                    // The best row goes through shared memory, so that its warp posts it in one store.
                    if (position[r] == best.position) {
                        is_mine = true;
                        shared.own_place = place(r);
#pragma unroll
                        for (int c = 0; c < WIDTH; c++) shared.own_row[c] = row[r][c];
                    }
                }
                __syncwarp();
                if (__any_sync(WHOLE_WARP, is_mine)) round.template post_row<PAIRS>((const uint2 *)shared.own_row, shared.own_place);
            }

            T *pivot_row = shared.pivot_rows[round.half()];
            if (is_messenger) {
                const int2 winner = round.await_bids();
                const int pivot_place = round.template await_row<PAIRS>(winner.x, (uint2 *)pivot_row);
                if (round.lane == 0) shared.places[j] = pivot_place, shared.positions[j] = winner.y;
            }
            __syncthreads();

            const int pivot_position = shared.positions[j];
            const T pivot = pivot_row[0], beside = pivot_row[1];
#pragma unroll
            for (int r = 0; r < ROWS; r++) {
                if (position[r] == pivot_position) position[r] = j;
                else if (position[r] == j) position[r] = pivot_position;
                if (position[r] <= j) continue;
                l[r] = multiplier(row[r][0], pivot);
                row[r][0] = minus_product(row[r][1], l[r], beside);
                a[place(r) + j * ld] = l[r];
            }
        }

        if (round.block == 0 && threadIdx.x < width) pivots[threadIdx.x] = (Index)first_row + shared.positions[threadIdx.x] + 1;
        // A pivot row stopped shifting when it was chosen, and still holds its part of U.
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            if (position[r] >= 0 && position[r] < width) {
#pragma unroll
                for (int c = 0; c < WIDTH; c++)
                    if (position[r] + c < width) a[place(r) + (position[r] + c) * ld] = row[r][c];
            }
    }

    // U12 = L11⁻¹ A12, for the `rest` of the strip's columns. Each block finds all of it, which saves a
    // second meeting. A thread takes a column.
    __device__ void solve_for_u(int rest) const {
        auto &u = shared.u;
        auto &l = shared.l;
#pragma unroll 8
        for (int c = threadIdx.x / WIDTH; c < WIDTH + rest; c += blockDim.x / WIDTH)
            (c < WIDTH ? l[c] : u[c - WIDTH])[threadIdx.x % WIDTH] = from_another_block(a + shared.places[threadIdx.x % WIDTH] + c * ld);
        if (threadIdx.x < WIDTH) shared.earlier_places[threadIdx.x] = shared.places[threadIdx.x];
        __syncthreads();
#pragma unroll 1
        for (int c = threadIdx.x; c < rest; c += blockDim.x) {
            T x[WIDTH];
#pragma unroll
            for (int i = 0; i < WIDTH; i++) x[i] = u[c][i];
            // Without this, the compiler would hold all of L11 in registers for the loop.
            asm volatile("" ::: "memory");
#pragma unroll
            for (int k = 0; k < WIDTH; k++) {
                u[c][k] = x[k];
#pragma unroll
                for (int i = k + 1; i < WIDTH; i++) x[i] = minus_product(x[i], l[k][i], x[k]);
            }
        }
        __syncthreads();
    }

    // The same U12, with the work shared among the blocks. A warp takes a column.
    __device__ void share_u(int rest) {
        const int lane = threadIdx.x % 32;
        T *row = a + shared.places[lane % WIDTH];
        for (int c = threadIdx.x / 32 * gridDim.x + blockIdx.x; c < rest; c += blockDim.x / 32 * gridDim.x) {
            T x = from_another_block(row + (WIDTH + c) * ld), l[WIDTH - 1];
#pragma unroll
            for (int k = 0; k < WIDTH - 1; k++) l[k] = from_another_block(row + k * ld);
#pragma unroll
            for (int k = 0; k < WIDTH - 1; k++) {
                const T known = from_lane(x, k);
                if (lane > k) x = minus_product(x, l[k], known);
            }
            if (lane < WIDTH) row[(WIDTH + c) * ld] = x;
        }
        round.meet();
#pragma unroll 8
        for (int c = threadIdx.x / WIDTH; c < rest; c += blockDim.x / WIDTH)
            shared.u[c][threadIdx.x % WIDTH] = from_another_block(row + (WIDTH + c) * ld);
        __syncthreads();
    }

    // Writes the U12 that solve_for_u found for the group before. Every block has read its A12 by now.
    __device__ void store_u(int rest) const {
        for (int c = (blockIdx.x * blockDim.x + threadIdx.x) / WIDTH; c < rest; c += gridDim.x * blockDim.x / WIDTH)
            a[shared.earlier_places[threadIdx.x % WIDTH] + c * ld] = shared.u[c][threadIdx.x % WIDTH];
    }

    // A22 -= L21 U12
    __device__ void update(int rest) const {
        constexpr int STEP = 32 / sizeof(T);
#pragma unroll
        for (int r = 0; r < ROWS; r++) {
            if (position[r] < WIDTH) continue;
            T *row = a + place(r), l[WIDTH], next[STEP];
#pragma unroll
            for (int k = 0; k < WIDTH; k++) l[k] = row[k * ld];
            row += WIDTH * ld;
#pragma unroll
            for (int c = 0; c < STEP; c++) next[c] = c < rest ? row[c * ld] : T();
#pragma unroll 1
            for (int first = 0; first < rest; first += STEP, row += STEP * ld) {
                T x[STEP];
#pragma unroll
                for (int c = 0; c < STEP; c++) {
                    x[c] = next[c];
                    if (first + STEP + c < rest) next[c] = row[(STEP + c) * ld];
                }
#pragma unroll
                for (int k = 0; k < WIDTH; k++)
#pragma unroll
                    for (int c = 0; c < STEP; c++) x[c] = minus_product(x[c], l[k], shared.u[first + c][k]);
#pragma unroll
                for (int c = 0; c < STEP; c++)
                    if (first + c < rest) row[c * ld] = x[c];
            }
        }
    }
};

// The same as in launch/strips.rs.
struct Arguments {
    T *a;
    Index ld, *pivots, stride;
    int m, width, first_row;
};

// With EACH_SOLVES, every block finds U12 for itself. That needs registers to spare, and gains only in a cluster.
template <int ROWS, bool ROOM, bool EACH_SOLVES, class Mailbox> __device__ void factor_strip(const Arguments &given, Mailbox mailbox) {
    constexpr int WIDTH = (sizeof(T) == 16 ? 16 : 32) / ROWS;
    typedef Strip<ROWS, WIDTH, STRIP_COLUMNS / ROWS, ROOM, Mailbox> Own;
    __shared__ typename Own::Shared memory;
    auto &shared = *(typename Own::Shared *)__cvta_shared_to_generic(from_lane((unsigned)__cvta_generic_to_shared(&memory), 0));
    // A shuffle from one lane also shows the compiler that a whole warp takes the same branch.
    const int block = ROOM ? from_lane(blockIdx.x, 0) : blockIdx.x, warp = from_lane(threadIdx.x / 32, 0);
    Own strip = {of_system(given.a, given.stride), given.ld, {mailbox, block, (int)(ROOM ? pinned(threadIdx.x % 32) : threadIdx.x % 32)}, shared, warp,
                 block * Own::owners() + (int)threadIdx.x};
#pragma unroll
    for (int r = 0; r < ROWS; r++) strip.position[r] = threadIdx.x < Own::owners() && strip.place(r) < given.m ? strip.place(r) : -1;
#pragma unroll 1
    for (int start = 0;; start += WIDTH, strip.a += WIDTH * given.ld) {
        const int rest = given.width - start - WIDTH;
        strip.factor_group(min(WIDTH, rest + WIDTH), of_system(given.pivots, given.stride) + start, given.first_row + start);
        if (EACH_SOLVES && start > 0) strip.store_u(rest + WIDTH);
        if (rest <= 0) return;
        strip.round.meet();
        if (EACH_SOLVES) strip.solve_for_u(rest);
        else strip.share_u(rest);
        strip.update(rest);
#pragma unroll
        for (int r = 0; r < ROWS; r++) strip.position[r] -= WIDTH;
    }
}

// A single column of any height, in one block: for strips that the card's registers cannot hold.
extern "C" __global__ void __launch_bounds__(STRIP_THREADS) factor_column(T *a, int m, Index *pivots, int first_row) {
    __shared__ Bid warp_bids[STRIP_THREADS / 32];
    Bid best = {0, 0x7fffffff};
    for (Index i = threadIdx.x; i < m; i += STRIP_THREADS) best.raise_to({key_of(a[i], i == 0), (int)i});
    best = best.best_in_warp();
    if (threadIdx.x % 32 == 0) warp_bids[threadIdx.x / 32] = best;
    __syncthreads();
    best = warp_bids[threadIdx.x % (STRIP_THREADS / 32)].best_in_warp();
    const T pivot = a[best.position];
    for (Index i = threadIdx.x; i < m; i += STRIP_THREADS)
        if (i != best.position) a[i] = multiplier(a[i], pivot);
    if (threadIdx.x == 0) pivots[0] = (Index)first_row + best.position + 1;
}

#define STRIP_KERNEL(NAME, THREADS, ROWS, ROOM)                                                         \
    extern "C" __global__ void __launch_bounds__(THREADS, 1) NAME(Arguments given, ulonglong2 *slots) { \
        factor_strip<ROWS, ROOM, false>(given, GlobalMailbox{of_system(slots, given.stride)});          \
    }

STRIP_KERNEL(short_strip, SHORT_STRIP_ROWS + 32, 1, true)
STRIP_KERNEL(wide_strip, STRIP_THREADS, 1, false)
STRIP_KERNEL(tall_strip, STRIP_THREADS, TALL_STRIP_ROWS, false)

#if __CUDA_ARCH__ >= 900
template <bool ROOM> __device__ void factor_in_cluster(const Arguments &given) {
    __shared__ ulonglong2 slots[ClusterMailbox::SLOTS];
    Round<ClusterMailbox> all = {{(ulonglong2 *)from_lane((Word)slots, 0)}};
    for (int slot = threadIdx.x; slot < ClusterMailbox::SLOTS; slot += blockDim.x) slots[slot] = {};
    // The first meeting protects the zeros, and the second a block's rows from vanishing as it ends.
    all.meet();
    factor_strip<1, ROOM, ROOM>(given, all.mailbox);
    all.meet();
}

extern "C" __global__ void __launch_bounds__(SHORT_STRIP_ROWS + 32, 1) short_cluster(Arguments given) { factor_in_cluster<true>(given); }
extern "C" __global__ void __launch_bounds__(STRIP_THREADS, 1) wide_cluster(Arguments given) { factor_in_cluster<false>(given); }
#endif
