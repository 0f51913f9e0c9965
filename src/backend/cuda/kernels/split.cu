// Splits the operands of C -= L U into pairs `high + low`, in the layout of `split_layout.cuh`.
#include "assess.cuh"
#include "split_layout.cuh"

// A block takes one group of lines, and SPLIT_CHUNKS of their chunks. A warp takes a core at a
// time, and a lane one word of one line.
constexpr int SPLIT_TURNS = SPLIT_CHUNKS * 128 / SPLIT_THREADS;
// In TF32, every line is scaled by this power of two, which leaves no entry subnormal.
constexpr int TF32_LIFT = 24;

extern "C" __global__ void __launch_bounds__(ASSESS_THREADS) assess(Lines<float> l, Lines<float> u, Statistics *statistics) {
    assess_lines(l, u, statistics);
}

__device__ inline unsigned short to_half(float x) {
    unsigned short half;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(half) : "f"(x));
    return half;
}

__device__ inline float from_half(unsigned short half) {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(half));
    return x;
}

__device__ inline float to_tf32(float x) { return __uint_as_float((__float_as_uint(x) + 0x1000) & ~0x1fffu); }

__device__ inline float power_of_two(int exponent) { return __uint_as_float((127 + exponent) << 23); }

// Writes a word of the high parts and one of the low: two terms in FP16, or only `x` in TF32.
template <Engine ENGINE> __device__ void write_word(char *place, float x, float y) {
    if (ENGINE == TF32) {
        *(float *)place = to_tf32(x);
        *(float *)(place + PART_BYTES) = to_tf32(x - to_tf32(x));
        return;
    }
    constexpr float LIFT = ENGINE == WIDE_FP16 ? LOW_LIFT : 1;
    const ushort2 high = {to_half(x), to_half(y)};
    *(ushort2 *)place = high;
    *(ushort2 *)(place + PART_BYTES) = {to_half((x - from_half(high.x)) * LIFT), to_half((y - from_half(high.y)) * LIFT)};
}

// Splits this block's share of a `group` of L's rows or U's columns.
template <Engine ENGINE, bool IS_L, int PARTS> __device__ void split_group(const Lines<float> &from, const Operand &out, int chunks, int group) {
    typedef Complex<float> C;
    // In the real form, each row of a complex L becomes two: those that give the real and the
    // imaginary part of the product, from U's parts as they lie.
    constexpr bool DOUBLES = IS_L && PARTS == 2 && ENGINE != GAUSS;
    constexpr int PRODUCTS = ENGINE == GAUSS ? 3 : 1, WORD_TERMS = ENGINE == TF32 ? 1 : 2;
    const int line = group * 8 + threadIdx.x % 32 / 4, source = DOUBLES ? line / 2 : line;
    const int terms = source < from.count ? from.terms : 0;
    // FP16 takes the largest magnitude in [2^14, 2^15), or a bit lower where parts are summed.
    const int exponent = ENGINE == TF32 ? -TF32_LIFT : terms == 0 ? 0 : from.tops[source] - 14 + (ENGINE == GAUSS);
    if (blockIdx.y == 0 && threadIdx.x < 32 && threadIdx.x % 4 == 0) out.factors[line] = power_of_two(exponent);

    const auto entry = [&](int k) {
        const float *place = from.entries + source * from.line_step + k * from.term_step;
        const float2 parts = k >= terms ? float2() : PARTS == 2 ? __ldg((const float2 *)place) : float2{__ldg(place), 0};
        return C{parts.x, PARTS == 2 && from.conjugated ? -parts.y : parts.y};
    };
    const auto term = [&](int k) {
        const C z = entry(ENGINE == GAUSS ? k : k / PARTS);
        if (PARTS == 1 || ENGINE == GAUSS) return z;
        return C{!IS_L ? (k % 2 == 0 ? z.re : z.im) : k % 2 == line % 2 ? z.re : k % 2 == 0 ? z.im : -z.im};
    };
    const auto chunk_of = [](int turn) { return (int)(blockIdx.y * SPLIT_CHUNKS + turn * (SPLIT_THREADS / 128) + threadIdx.x / 128); };
    // The loads come first, so that they are in flight together.
    C terms_of[SPLIT_TURNS][2] = {};
#pragma unroll
    for (int turn = 0; turn < SPLIT_TURNS; turn++)
#pragma unroll
        for (int e = 0; e < WORD_TERMS; e++)
            terms_of[turn][e] = term((chunk_of(turn) * CHUNK_WORDS + (int)(threadIdx.x % 128 / 32 * 4 + threadIdx.x % 4)) * WORD_TERMS + e);
#pragma unroll
    for (int turn = 0; turn < SPLIT_TURNS; turn++) {
        if (chunk_of(turn) * PRODUCTS >= chunks) return;
        const C x = terms_of[turn][0] * power_of_two(-exponent), y = terms_of[turn][1] * power_of_two(-exponent);
        const auto write = [&](int product, auto part) {
            write_word<ENGINE>(out.group(chunk_of(turn) * PRODUCTS + product, group) + threadIdx.x % 128 * 4, part(x), part(y));
        };
        write(0, [](C z) { return IS_L && ENGINE == GAUSS ? z.re + z.im : z.re; });
        if (ENGINE != GAUSS) continue;
        write(1, [](C z) { return IS_L ? z.im : z.re + z.im; });
        write(2, [](C z) { return IS_L ? z.re : z.im - z.re; });
    }
}

// The grid has L's groups and then U's.
template <Engine ENGINE, int PARTS> __device__ void split_block(const Lines<float> &l, const Lines<float> &u, const Form &form) {
    if (blockIdx.x < form.l.groups) split_group<ENGINE, true, PARTS>(l, form.l, form.chunks, blockIdx.x);
    else split_group<ENGINE, false, PARTS>(u, form.u, form.chunks, blockIdx.x - form.l.groups);
}

// Defines the kernel that splits for an engine.
#define SPLIT_KERNEL(NAME, ENGINE)                                                                                 \
    extern "C" __global__ void __launch_bounds__(SPLIT_THREADS) NAME(Lines<float> l, Lines<float> u, Form form) { \
        if (ENGINE == GAUSS || l.parts == 2) split_block<ENGINE, 2>(l, u, form);                                   \
        else split_block<ENGINE, 1>(l, u, form);                                                                   \
    }

SPLIT_KERNEL(split_gauss, GAUSS)
SPLIT_KERNEL(split_fp16, FP16)
SPLIT_KERNEL(split_wide_fp16, WIDE_FP16)
SPLIT_KERNEL(split_tf32, TF32)
