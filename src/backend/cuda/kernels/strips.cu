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

// A thread has ROWS rows of a group WIDTH wide, in a strip of at most COLUMNS.
template <int ROWS, int WIDTH, int COLUMNS> struct Strip {
    // The first column of the current group.
    T *a;
    Index ld;
    Round round;
    // In shared memory: where each of the group's pivot rows lies.
    int *places;
    // Counted from the group's first row, and so negative once a row is finished.
    int position[ROWS];

    __device__ static int place(int r) { return (r * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x; }

    // Factors `width` columns. `pivots` are the group's, whose first row is `first_row`.
    __device__ void factor_group(int width, Index *pivots, int first_row) {
        constexpr int PAIRS = sizeof(T) * WIDTH / 8, WARPS = STRIP_THREADS / 32;
        __shared__ Bid warp_bids[WARPS];
        __shared__ __align__(16) T own_row[WIDTH], pivot_rows[2][WIDTH];
        __shared__ int own_place, pivot_position;
        // A shuffle shows the compiler that a whole warp takes the same branch.
        const int warp = from_lane(threadIdx.x / 32, 0);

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
            if (threadIdx.x % 32 == 0) warp_bids[threadIdx.x / 32] = best;
            __syncthreads();
            best = threadIdx.x % WARPS < blockDim.x / 32 ? warp_bids[threadIdx.x % WARPS] : Bid{0, NOWHERE};
            best = best.best_in_warp<WARPS>();
            round.post_bid(best);

            // The last step reaches the other columns while the bids travel.
            const T *last_row = pivot_rows[1 - round.half()];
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
                    own_place = place(r);
#pragma unroll
                    for (int c = 0; c < WIDTH; c++) own_row[c] = row[r][c];
                }
            }
            __syncwarp();
            if (__any_sync(WHOLE_WARP, is_mine)) round.post_row<PAIRS>((const uint2 *)own_row, own_place);

            T *pivot_row = pivot_rows[round.half()];
            if (warp == 0) {
                const int2 winner = round.await_bids();
                const int pivot_place = round.await_row<PAIRS>(winner.x, (uint2 *)pivot_row);
                if (threadIdx.x == 0) places[j] = pivot_place, pivot_position = winner.y;
                if (place(0) == 0) pivots[j] = (Index)first_row + winner.y + 1;
            }
            __syncthreads();

#pragma unroll
            for (int r = 0; r < ROWS; r++) {
                if (position[r] == pivot_position) position[r] = j;
                else if (position[r] == j) position[r] = pivot_position;
                if (position[r] <= j) continue;
                l[r] = multiplier(row[r][0], pivot_row[0]);
                row[r][0] = minus_product(row[r][1], l[r], pivot_row[1]);
                a[place(r) + j * ld] = l[r];
            }
        }

        // A pivot row stopped shifting when it was chosen, and still holds its part of U.
#pragma unroll
        for (int r = 0; r < ROWS; r++)
            if (position[r] >= 0 && position[r] < width) {
#pragma unroll
                for (int c = 0; c < WIDTH; c++)
                    if (position[r] + c < width) a[place(r) + (position[r] + c) * ld] = row[r][c];
            }
    }

    // U12 = L11⁻¹ A12, for the `rest` of the strip's columns. A warp takes a column.
    __device__ void solve_for_u(int rest) const {
        const int lane = threadIdx.x % 32;
        T *row = a + places[lane % WIDTH];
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
    }

    // A22 -= L21 U12
    __device__ void update(int rest) const {
        constexpr int STEP = sizeof(T) == 4 ? 8 : sizeof(T) == 8 ? 4 : 2;
        __shared__ __align__(16) T u[COLUMNS - WIDTH][WIDTH];
#pragma unroll 8
        for (int c = threadIdx.x / WIDTH; c < rest; c += blockDim.x / WIDTH)
            u[c][threadIdx.x % WIDTH] = from_another_block(a + places[threadIdx.x % WIDTH] + (WIDTH + c) * ld);
        __syncthreads();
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
                    for (int c = 0; c < STEP; c++) x[c] = minus_product(x[c], l[k], u[first + c][k]);
#pragma unroll
                for (int c = 0; c < STEP; c++)
                    if (first + c < rest) row[c * ld] = x[c];
            }
        }
    }
};

template <int ROWS, int WIDTH, int COLUMNS>
__device__ void factor_strip(T *a, Index ld, int m, int width, Index *pivots, int first_row, Mailbox *mailbox) {
    __shared__ int places[WIDTH];
    Strip<ROWS, WIDTH, COLUMNS> strip = {a, ld, {mailbox, 0}, places};
#pragma unroll
    for (int r = 0; r < ROWS; r++) strip.position[r] = strip.place(r) < m ? strip.place(r) : -1;
#pragma unroll 1
    for (int start = 0;; start += WIDTH, strip.a += WIDTH * ld) {
        strip.factor_group(min(WIDTH, width - start), pivots + start, first_row + start);
        const int rest = width - start - WIDTH;
        if (rest <= 0) return;
        strip.round.meet();
        strip.solve_for_u(rest);
        strip.round.meet();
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

constexpr int GROUP_WIDTH = sizeof(T) == 16 ? 16 : 32;

extern "C" __global__ void __launch_bounds__(STRIP_THREADS, 1)
    wide_strip(T *a, Index ld, int m, int width, Index *pivots, int first_row, Mailbox *mailbox) {
    factor_strip<1, GROUP_WIDTH, STRIP_COLUMNS>(a, ld, m, width, pivots, first_row, mailbox);
}

extern "C" __global__ void __launch_bounds__(STRIP_THREADS, 1)
    tall_strip(T *a, Index ld, int m, int width, Index *pivots, int first_row, Mailbox *mailbox) {
    factor_strip<TALL_STRIP_ROWS, GROUP_WIDTH / TALL_STRIP_ROWS, STRIP_COLUMNS / TALL_STRIP_ROWS>(a, ld, m, width, pivots, first_row, mailbox);
}
