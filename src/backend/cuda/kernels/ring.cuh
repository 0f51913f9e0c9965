// How Hopper's products get their operands. Blocks work in pairs. In each, one thread streams chunks into a ring
// in shared memory, and two warpgroups multiply them. One operand is the block's own. The pair shares the other,
// and each block fetches half of it for both.
#pragma once
#include "element.cuh"

constexpr int CONSUMER_WARPS = 8;

__device__ inline void expect(unsigned barrier, int arrivals) { asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals)); }

__device__ inline void wait(unsigned barrier, unsigned parity) {
    asm volatile("{\n.reg .pred passed;\nagain:\n"
                 "mbarrier.try_wait.parity.shared::cta.b64 passed, [%0], %1;\n"
                 "@!passed bra again;\n}" ::"r"(barrier), "r"(parity) : "memory");
}

__device__ inline void meet_partner() { asm volatile("barrier.cluster.arrive;\nbarrier.cluster.wait;" ::: "memory"); }

// A place in the ring. Addresses are in the shared window.
template <int STAGES, int OWN_BYTES, int SHARED_BYTES> struct Ring {
    static constexpr int STAGE_BYTES = OWN_BYTES + SHARED_BYTES;
    unsigned buffers, barriers;
    unsigned stage = 0, lap = 0;

    // A warpgroup's half of the block's own operand.
    __device__ unsigned own(int half) const { return buffers + stage * STAGE_BYTES + half * OWN_BYTES / 2; }
    __device__ unsigned shared() const { return own(2); }
    __device__ unsigned filled() const { return barriers + stage * 16; }
    __device__ unsigned emptied() const { return filled() + 8; }
    __device__ void advance() {
        if (++stage == STAGES) stage = 0, lap ^= 1;
    }

    // For one thread, before the pair first meets.
    __device__ void make_barriers() const {
        for (Ring each = *this; each.lap == 0; each.advance()) expect(each.filled(), 1), expect(each.emptied(), PAIR * CONSUMER_WARPS);
        asm volatile("fence.mbarrier_init.release.cluster;\nfence.proxy.async.shared::cta;" ::: "memory");
    }

    __device__ void fill(const char *own_chunk, const char *shared_chunk) {
        const int offset = blockIdx.x % PAIR * (SHARED_BYTES / PAIR);
        // Protects the buffer's last contents, in both blocks, until every warpgroup has multiplied them.
        wait(emptied(), lap ^ 1);
        asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(filled()), "n"(STAGE_BYTES) : "memory");
        asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];"
                     ::"r"(own(0)), "l"(own_chunk), "n"(OWN_BYTES), "r"(filled()) : "memory");
        asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1], %2, [%3], %4;"
                     ::"r"(shared() + offset), "l"(shared_chunk + offset), "n"(SHARED_BYTES / PAIR), "r"(filled()),
                     "h"((unsigned short)((1 << PAIR) - 1)) : "memory");
        advance();
    }

    // Protects the chunk from being multiplied until all of it has arrived.
    __device__ void await_filling() const { wait(filled(), lap); }

    // Tells both blocks that this warp has done with the chunk.
    __device__ void release() {
        if (threadIdx.x % 32 < PAIR)
            asm volatile("{\n.reg .b32 theirs;\nmapa.shared::cluster.u32 theirs, %0, %1;\n"
                         "mbarrier.arrive.shared::cluster.b64 _, [theirs];\n}" ::"r"(emptied()), "r"(threadIdx.x % 32) : "memory");
        advance();
    }
};

// The sums `d` of a wgmma, as operands of this KIND, and their places in its text.
#define FOUR(KIND, i) KIND(d[i]), KIND(d[i + 1]), KIND(d[i + 2]), KIND(d[i + 3])
#define SIXTEEN(KIND, i) FOUR(KIND, i), FOUR(KIND, i + 4), FOUR(KIND, i + 8), FOUR(KIND, i + 12)
#define SIXTY_FOUR(KIND, i) SIXTEEN(KIND, i), SIXTEEN(KIND, i + 16), SIXTEEN(KIND, i + 32), SIXTEEN(KIND, i + 48)
#define FIRST_64                                                                       \
    "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15,"            \
    " %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31," \
    " %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47," \
    " %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"
#define FIRST_96                                                                                 \
    FIRST_64 ", %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79," \
             " %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95"
