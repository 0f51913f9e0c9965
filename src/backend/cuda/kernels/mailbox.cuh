// How the blocks of one launch agree on a pivot. Each posts its best row to global memory, and reads
// the others'. They must therefore all be resident, which a cooperative launch guarantees.
#pragma once
#include "element.cuh"

// Every 8-byte word holds 4 bytes of data beside its round's tag. Such a word is stored atomically,
// so a reader that sees the tag has the data, and no fence is needed. Rounds use the two halves in
// turn: nobody posts round r + 2 before everybody has read round r.
struct Mailbox {
    ulonglong2 bids[2][STRIP_BLOCKS];
    ulonglong2 rows[2][STRIP_BLOCKS][ROW_WORDS / 2];
};
static_assert(sizeof(Mailbox) == MAILBOX_BYTES);

constexpr int TAG_BITS = 8;
constexpr unsigned TAG_MASK = (1u << TAG_BITS) - 1;
constexpr int NOWHERE = (1 << (32 - TAG_BITS)) - 1;

__device__ inline void post(ulonglong2 *slot, unsigned first, unsigned second, unsigned tag, unsigned extra) {
    const Word x = (Word)first << 32 | tag, y = (Word)second << 32 | extra << TAG_BITS | tag;
    asm volatile("st.volatile.global.v2.u64 [%0], {%1, %2};" ::"l"(slot), "l"(x), "l"(y) : "memory");
}

// Leaves `words` as they are unless `wanted`. With no branch, several looks are in flight together.
__device__ inline void peek(ulonglong2 &words, const ulonglong2 *slot, bool wanted) {
    asm volatile("{\n.reg .pred wanted;\nsetp.ne.b32 wanted, %3, 0;\n@wanted ld.volatile.global.v2.u64 {%0, %1}, [%2];\n}"
                 : "+l"(words.x), "+l"(words.y) : "l"(slot), "r"((int)wanted) : "memory");
}

__device__ inline bool has_tag(ulonglong2 words, unsigned tag) {
    return (((words.x ^ tag) | (words.y ^ tag)) & TAG_MASK) == 0;
}

__device__ inline int extra_of(ulonglong2 words) { return (unsigned)words.y >> TAG_BITS; }

typedef decltype(magnitude_bits(pivot_size(T()))) Key;

// A row's bid to be the pivot. The largest wins, and the first among equals.
struct Bid {
    Key key;
    int position;

    __device__ bool raise_to(Bid other) {
        const bool beaten = (other.key > key) | ((other.key == key) & (other.position < position));
        key = beaten ? other.key : key;
        position = beaten ? other.position : position;
        return beaten;
    }

    // The best of each group of LANES lanes, which must all hold the same bids.
    template <int LANES = 32> __device__ Bid best_in_warp() const {
#if __CUDA_ARCH__ >= 800
        unsigned high = __reduce_max_sync(WHOLE_WARP, (unsigned)((Word)key >> (8 * sizeof(Key) - 32)));
        Key largest = high;
        if (sizeof(Key) == 8) largest = (Word)high << 32 | __reduce_max_sync(WHOLE_WARP, (Word)key >> 32 == high ? (unsigned)key : 0u);
        return {largest, __reduce_min_sync(WHOLE_WARP, key == largest ? position : 0x7fffffff)};
#else
        const Key largest = warp_max<LANES>(key);
        const unsigned holders = __ballot_sync(WHOLE_WARP, key == largest) << (32 - LANES);
        if (__popc(holders) == 1) return {largest, from_lane(position, LANES - 1 - __clz(holders))};
        return {largest, ~warp_max<LANES>(key == largest ? ~position : ~0x7fffffff)};
#endif
    }
};

// One exchange among all the blocks. A launch has fewer than 2^TAG_BITS.
struct Round {
    Mailbox *mailbox;
    unsigned tag;

    __device__ int half() const { return tag % 2; }

    // Every thread calls it, with the block's bid.
    __device__ void post_bid(Bid bid) const {
        if (threadIdx.x == 0) post(&mailbox->bids[half()][blockIdx.x], (Word)bid.key >> 32, bid.key, tag, bid.position);
    }

    // One warp posts the bidder's row, and where in memory that row lies.
    template <int PAIRS> __device__ void post_row(const uint2 *row, int place) const {
        const int lane = threadIdx.x % 32;
        if (lane < PAIRS) post(&mailbox->rows[half()][blockIdx.x][lane], row[lane].x, row[lane].y, tag, place);
    }

    // The first warp waits for every block's bid. Returns the winner's block and position.
    __device__ int2 await_bids() const {
        constexpr int EACH = STRIP_BLOCKS / 32;
        const int lane = threadIdx.x;
        ulonglong2 words[EACH];
#pragma unroll
        for (int i = 0; i < EACH; i++) words[i] = {tag, (unsigned)NOWHERE << TAG_BITS | tag};
        for (bool ready = false; !ready;) {
#pragma unroll
            for (int i = 0; i < EACH; i++) peek(words[i], &mailbox->bids[half()][lane + 32 * i], lane + 32 * i < gridDim.x);
            ready = true;
#pragma unroll
            for (int i = 0; i < EACH; i++) ready &= has_tag(words[i], tag);
            ready = __all_sync(WHOLE_WARP, ready);
        }
        Bid mine = {0, NOWHERE};
        int block = 0;
#pragma unroll
        for (int i = 0; i < EACH; i++)
            block = mine.raise_to({(Key)(words[i].x >> 32 << 32 | words[i].y >> 32), extra_of(words[i])}) ? lane + 32 * i : block;
        const int position = mine.best_in_warp().position;
        return make_int2(from_lane(block, __ffs(__ballot_sync(WHOLE_WARP, mine.position == position)) - 1), position);
    }

    // The first warp copies a block's row to `row`. Its first lane gets the row's place.
    template <int PAIRS> __device__ int await_row(int block, uint2 *row) const {
        ulonglong2 pair = {};
        if (threadIdx.x < PAIRS) {
            do peek(pair, &mailbox->rows[half()][block][threadIdx.x], true);
            while (!has_tag(pair, tag));
            row[threadIdx.x] = make_uint2(pair.x >> 32, pair.y >> 32);
        }
        return extra_of(pair);
    }

    // Takes the next round to show every thread all that the others have written.
    __device__ void meet() {
        tag++;
        __syncthreads();
        if (threadIdx.x < 32) {
            __threadfence();
            post_bid({0, (int)blockIdx.x});
            await_bids();
            __threadfence();
        }
        __syncthreads();
    }
};
