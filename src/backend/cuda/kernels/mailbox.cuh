// How the blocks of one strip agree on a pivot. Each posts its best row, and reads the others'. They must
// therefore all be resident, which a cooperative launch or a cluster guarantees.
#pragma once
#include "element.cuh"

// Every 8-byte word holds 4 bytes of data beside its round's tag. Such a word is stored atomically,
// so a reader that sees the tag has the data, and no fence is needed. Rounds use the two halves of a
// mailbox in turn: nobody posts round r + 2 before everybody has read round r.
constexpr int ROW_SLOTS = ROW_WORDS / 2;

// A value that has been through a shuffle stays in a register. Otherwise the compiler works it out again at
// each use, from special registers that are slow to read.
template <class V> __device__ V pinned(V value) { return from_lane(value, threadIdx.x % 32); }

// In global memory: every block's rows, and then their bids. It must start as zeros.
struct GlobalMailbox {
    static constexpr int MOST_BLOCKS = STRIP_BLOCKS;
    ulonglong2 *slots;

    __device__ ulonglong2 *row(int half, int block) const { return slots + (half * gridDim.x + block) * ROW_SLOTS; }
    __device__ ulonglong2 *bid(int half, int block) const { return row(2, 0) + half * gridDim.x + block; }
    // The places to which a block posts its bid.
    __device__ static int readers() { return 1; }
    __device__ ulonglong2 *outbox(int half, int block, int) const { return bid(half, block); }
};

#if __CUDA_ARCH__ >= 900
// In a cluster's shared memory, which is far nearer. A block has its own rows, and is sent all the bids.
struct ClusterMailbox {
    static constexpr int MOST_BLOCKS = CLUSTER_BLOCKS, SLOTS = 2 * (ROW_SLOTS + CLUSTER_BLOCKS);
    ulonglong2 *slots;

    __device__ static ulonglong2 *in_block(ulonglong2 *own, int block) {
        asm("mapa.u64 %0, %0, %1;" : "+l"(own) : "r"(block));
        return own;
    }

    __device__ ulonglong2 *row(int half, int block) const { return in_block(slots + half * ROW_SLOTS, block); }
    __device__ ulonglong2 *bid(int half, int block) const { return slots + 2 * ROW_SLOTS + half * CLUSTER_BLOCKS + block; }
    __device__ static int readers() { return gridDim.x; }
    __device__ ulonglong2 *outbox(int half, int block, int reader) const { return in_block(bid(half, block), reader); }
};
#endif

constexpr int TAG_BITS = 8;
constexpr unsigned TAG_MASK = (1u << TAG_BITS) - 1;
// A position that no row has. With a block's number after it, it is still a positive int.
constexpr int BLOCK_BITS = 8, NOWHERE = (1 << (31 - BLOCK_BITS)) - 1;
static_assert(STRIP_BLOCKS <= 1 << BLOCK_BITS);

__device__ inline void post(ulonglong2 *slot, unsigned first, unsigned second, unsigned tag, unsigned extra) {
    const Word x = (Word)first << 32 | tag, y = (Word)second << 32 | extra << TAG_BITS | tag;
    asm volatile("st.volatile.v2.u64 [%0], {%1, %2};" ::"l"(slot), "l"(x), "l"(y) : "memory");
}

// Leaves `words` as they are unless `wanted`. With no branch, several looks are in flight together.
__device__ inline void peek(ulonglong2 &words, const ulonglong2 *slot, bool wanted) {
    asm volatile("{\n.reg .pred wanted;\nsetp.ne.b32 wanted, %3, 0;\n@wanted ld.volatile.v2.u64 {%0, %1}, [%2];\n}"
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

    __device__ void raise_to(Bid other) {
        const bool beaten = (other.key > key) | ((other.key == key) & (other.position < position));
        key = beaten ? other.key : key;
        position = beaten ? other.position : position;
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
template <class Mailbox> struct Round {
    Mailbox mailbox;
    int block, lane;
    unsigned tag;

    __device__ int half() const { return tag % 2; }

    // One warp posts the block's bid.
    __device__ void post_bid(Bid bid) const {
        if (lane < Mailbox::readers()) post(mailbox.outbox(half(), block, lane), (Word)bid.key >> 32, bid.key, tag, bid.position);
    }

    // One warp posts the bidder's row, and where in memory that row lies.
    template <int PAIRS> __device__ void post_row(const uint2 *row, int place) const {
        if (lane < PAIRS) post(mailbox.row(half(), block) + lane, row[lane].x, row[lane].y, tag, place);
    }

    // One warp waits for every block's bid. Returns the winner's block and position.
    __device__ int2 await_bids() const {
        constexpr int EACH = (Mailbox::MOST_BLOCKS + 31) / 32;
        ulonglong2 words[EACH];
#pragma unroll
        for (int i = 0; i < EACH; i++) words[i] = {tag, (unsigned)NOWHERE << TAG_BITS | tag};
        for (bool ready = false; !ready;) {
#pragma unroll
            for (int i = 0; i < EACH; i++) peek(words[i], mailbox.bid(half(), lane + 32 * i), lane + 32 * i < gridDim.x);
            ready = true;
#pragma unroll
            for (int i = 0; i < EACH; i++) ready &= has_tag(words[i], tag);
            ready = __all_sync(WHOLE_WARP, ready);
        }
        const auto bid = [&](int i) { return Bid{(Key)(words[i].x >> 32 << 32 | words[i].y >> 32), extra_of(words[i]) << BLOCK_BITS | (lane + 32 * i)}; };
        Bid mine = bid(0);
#pragma unroll
        for (int i = 1; i < EACH; i++) mine.raise_to(bid(i));
        const int both = mine.best_in_warp().position;
        return make_int2(both & ((1 << BLOCK_BITS) - 1), both >> BLOCK_BITS);
    }

    // The same warp copies a block's row to `row`. Its first lane gets the row's place.
    template <int PAIRS> __device__ int await_row(int winner, uint2 *row) const {
        ulonglong2 pair = {};
        if (lane < PAIRS) {
            do peek(pair, mailbox.row(half(), winner) + lane, true);
            while (!has_tag(pair, tag));
            row[lane] = make_uint2(pair.x >> 32, pair.y >> 32);
        }
        return extra_of(pair);
    }

    // Takes the next round to show every thread all that the others have written.
    __device__ void meet() {
        tag++;
        __syncthreads();
        if (threadIdx.x < 32) {
            __threadfence();
            post_bid({0, 0});
            await_bids();
            __threadfence();
        }
        __syncthreads();
    }
};

#if __CUDA_ARCH__ >= 900
template <> __device__ void Round<ClusterMailbox>::meet() {
    asm volatile("barrier.cluster.arrive.release;\nbarrier.cluster.wait.acquire;" ::: "memory");
}
#endif
