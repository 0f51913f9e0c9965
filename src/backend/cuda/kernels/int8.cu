// The two ends of a product by INT8: numbers to residues, and residues of sums back to numbers.
// `backend/int8.rs` describes the method. Each part of a result takes two operations in its own precision, and
// all else is done in integers, since most cards have little FP64.
#include "assess.cuh"
#include "int8.cuh"

constexpr int DIGITS = sizeof(R) == 4 ? 24 : 53, BIAS = sizeof(R) == 4 ? 127 : 1023;

// `Table` in `launch/moduli.rs` describes these.
struct Modulus {
    unsigned value, reciprocal, powers[2][3], offsets[2][2];
    int weights[2][6], fractions[2];
};
struct Table {
    int count, form, whole[6];
    Modulus moduli[MOST_MODULI];
};

extern "C" __global__ void __launch_bounds__(ASSESS_THREADS) assess(Lines<R> l, Lines<R> u, Statistics *statistics) {
    assess_lines(l, u, statistics);
}

__device__ inline bool is_negative(float x) { return __float_as_int(x) < 0; }
__device__ inline bool is_negative(double x) { return __double2hiint(x) < 0; }

// An integer in two's complement, with its highest bit turned over so that it is not negative.
template <int WORDS> struct Biased {
    unsigned words[WORDS];

    // x 2^scale. Its magnitude is rounded down after adding `dither` / 2^32, which leaves integers as they are.
    __device__ Biased(R x, bool negated, int scale, unsigned dither) {
        const Word bits = magnitude_bits(x), ONE = 1ull << (DIGITS - 1);
        const int exponent = bits >> (DIGITS - 1), shift = max(exponent, 1) - BIAS - (DIGITS - 1) + scale;
        Word low = bits % ONE + (exponent ? ONE : 0), high = 0;
        if (shift < 0) {
            const int near = min(-shift, 32);
            low = ((low >> min(-shift - near, 63)) + (dither >> (32 - near))) >> near;
        } else if (shift > 0) {
            high = shift < 64 ? low >> (64 - shift) : low << (shift - 64) % 64;
            low = shift < 64 ? low << shift : 0;
        }
        if (is_negative(x) != negated) high = ~high + (low == 0), low = -low;
        const unsigned all[] = {(unsigned)low, (unsigned)(low >> 32), (unsigned)high};
#pragma unroll
        for (int w = 0; w < WORDS; w++) words[w] = all[w] ^ (w == WORDS - 1 ? 1u << 31 : 0);
    }
    Biased() = default;
};

// NVRTC 11 declares __dp4a, but does not define it.
__device__ inline unsigned plus_byte_products(unsigned a, unsigned b, unsigned sum) {
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
}

__device__ inline unsigned scrambled(unsigned x) {
    x *= 0x9e3779b9u, x ^= x >> 15, x *= 0x85ebca6bu, x ^= x >> 13;
    return x * 0xc2b2ae35u;
}

// Where residues go. Steps count words.
struct Planes {
    unsigned *words;
    Index plane_step;
    // From one chunk of RESIDUE_TERMS to the next, and from one line to the next.
    int chunk_step, line_step;
    // For Hopper's kernel: 7, which swizzles the words as it reads them, and whether the lines are its rows.
    int swizzle, are_rows;
};

// A block takes RESIDUE_LINES lines and RESIDUE_TERMS terms, and a warp one line at a time. A lane's four terms
// lie 32 apart and are stored together, which does no harm since both operands are stored so.
template <int WORDS> __device__ __forceinline__ void find_residues(const Lines<R> &from, int bits, unsigned seed, const Planes &to, const Table &table) {
    __shared__ R tile[PARTS][RESIDUE_LINES][RESIDUE_TERMS + 1];
    const int first_line = blockIdx.x * RESIDUE_LINES, first_term = blockIdx.y * RESIDUE_TERMS, lane = threadIdx.x % 32;
    const bool are_lines_adjacent = from.line_step < from.term_step;
#pragma unroll
    for (int first = 0; first < RESIDUE_LINES * RESIDUE_TERMS; first += INT8_THREADS) {
        const int e = first + threadIdx.x;
        const int line = are_lines_adjacent ? e % RESIDUE_LINES : e / RESIDUE_TERMS, term = are_lines_adjacent ? e / RESIDUE_LINES : e % RESIDUE_TERMS;
        const bool exists = first_line + line < from.count && first_term + term < from.terms;
        const T entry = exists ? *(const T *)(from.entries + (first_line + line) * from.line_step + (first_term + term) * from.term_step) : T();
#pragma unroll
        for (int p = 0; p < PARTS; p++) tile[p][line][term] = ((const R *)&entry)[p];
    }
    __syncthreads();

#pragma unroll 1
    for (int line = threadIdx.x / 32; line < RESIDUE_LINES; line += INT8_THREADS / 32) {
        const int scale = scale_of(bits, from.norms[min(first_line + line, from.count - 1)]);
        Biased<WORDS> integers[4][PARTS];
#pragma unroll
        for (int t = 0; t < 4; t++) {
            const unsigned dither = scrambled(seed + first_term + lane + 32 * t);
#pragma unroll
            for (int p = 0; p < PARTS; p++)
                integers[t][p] = Biased<WORDS>(tile[p][line][lane + 32 * t], p && from.conjugated, scale, p ? dither << 16 | dither >> 16 : dither);
        }
        const int place = to.are_rows ? line_place(first_line + line) : first_line + line;
        unsigned *word = to.words + place * to.line_step + blockIdx.y * to.chunk_step + (lane ^ (place & to.swizzle) * 4);
#pragma unroll 1
        for (int i = 0; i < table.count; i++) {
            const unsigned modulus = table.moduli[i].value, reciprocal = table.moduli[i].reciprocal, half = modulus / 2;
            // Each is congruent to its part. That of the imaginary one has been multiplied by the root of -1.
            unsigned sums[4][PARTS];
#pragma unroll
            for (int t = 0; t < 4; t++)
#pragma unroll
                for (int p = 0; p < PARTS; p++) {
                    sums[t][p] = table.moduli[i].offsets[p][WORDS - 2];
#pragma unroll
                    for (int w = 0; w < WORDS; w++) sums[t][p] = plus_byte_products(integers[t][p].words[w], table.moduli[i].powers[p][w], sums[t][p]);
                }
            // Stores the residues nearest to zero of re times the real sums and im times the imaginary ones.
            const auto store = [&](int re, int im) {
                unsigned bytes[4];
#pragma unroll
                for (int t = 0; t < 4; t++) {
                    const unsigned positive = re * sums[t][0] + im * sums[t][PARTS - 1] + ((modulus << 13) + half);
                    bytes[t] = positive - half - __umulhi(positive, reciprocal) * modulus;
                }
                *word = __byte_perm(__byte_perm(bytes[0], bytes[1], 0x40), __byte_perm(bytes[2], bytes[3], 0x40), 0x5410);
                word += to.plane_step;
            };
            if (PARTS == 1) store(1, 0);
            else if (table.form == 2) store(1, 1), store(1, -1);
            else store(1, 0), store(0, 1), store(1, 1);
        }
    }
}

// x 2^exponent, for an x from 2^63 to 2^64.
__device__ inline float scaled(Word x, int exponent, float) {
    const float rounded = __ull2float_rn(x);
    return abs(exponent + 63) < 126 ? __int_as_float(__float_as_int(rounded) + exponent * (1 << 23)) : ldexpf(rounded, exponent);
}
__device__ inline double scaled(Word x, int exponent, double) {
    const double rounded = __ull2double_rn(x);
    if (abs(exponent + 63) >= 1022) return ldexp(rounded, exponent);
    return __hiloint2double(__double2hiint(rounded) + exponent * (1 << 20), __double2loint(rounded));
}

// c - x 2^exponent, where x is the sum of limbs[j] 2^(32 j), and may wrap.
template <int WORDS> __device__ __forceinline__ R minus_integer(R c, const Index (&limbs)[2 * WORDS], int exponent) {
    Word x[3] = {};
    Index carry = 0;
#pragma unroll
    for (int j = 0; j < 2 * WORDS; j++) {
        carry += limbs[j];
        x[3 - WORDS + j / 2] |= (Word)(unsigned)carry << j % 2 * 32;
        carry >>= 32;
    }
    const bool negative = (Index)x[2] < 0;
    if (negative) x[2] = ~x[2] + ((x[0] | x[1]) == 0), x[1] = ~x[1] + (x[0] == 0), x[0] = -x[0];
    exponent += 64 * (WORDS - 1);
#pragma unroll
    for (int w = 1; w < WORDS; w++)
        if (x[2] == 0) x[2] = x[1], x[1] = x[0], x[0] = 0, exponent -= 64;
    if (x[2] == 0) return c;
    // The last bit tells whether any below it is set, so that rounding to nearest is right.
    const int zeros = __clzll(x[2]);
    const Word top = x[2] << zeros | x[1] >> 1 >> (63 - zeros) | ((x[1] << zeros | x[0]) != 0);
    const R magnitude = scaled(top, exponent - zeros, R());
    return negative ? c + magnitude : c - magnitude;
}

// A thread takes one entry. Its sum of residues times weights is that entry plus a multiple of M.
template <int WORDS, int FORM> __device__ __forceinline__ void subtract_entry(const Target &to, const int *products, Index ld, Index plane, const Table &table) {
    const int row = blockIdx.y * INT8_THREADS + threadIdx.x, column = blockIdx.x;
    if (!to.has(row, column)) return;
    T *const place = to.c + row + column * to.ld, entry = *place;
    Index limbs[PARTS][2 * WORDS] = {};
    int multiples[PARTS] = {};
    products += row + column * ld;
#pragma unroll 4
    for (int i = 0; i < table.count; i++, products += FORM * plane) {
        const int first = __ldcs(products), second = FORM > 1 ? __ldcs(products + plane) : 0, third = FORM > 2 ? __ldcs(products + 2 * plane) : 0;
        const int sums[] = {FORM == 3 ? first - second : first + second, FORM == 3 ? third - first - second : first - second};
#pragma unroll
        for (int p = 0; p < PARTS; p++) {
            const int residue = sums[p] - __mulhi(sums[p], (int)table.moduli[i].reciprocal) * (int)table.moduli[i].value;
            multiples[p] += residue * table.moduli[i].fractions[p];
#pragma unroll
            for (int j = 0; j < 2 * WORDS; j++) limbs[p][j] += (Index)residue * table.moduli[i].weights[p][j];
        }
    }
    const int scale = to.scale(row, column);
    T result;
#pragma unroll
    for (int p = 0; p < PARTS; p++) {
        const int multiple = (multiples[p] + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS;
#pragma unroll
        for (int j = 0; j < 2 * WORDS; j++) limbs[p][j] -= (Index)multiple * table.whole[j];
        ((R *)&result)[p] = minus_integer<WORDS>(((const R *)&entry)[p], limbs[p], -scale);
    }
    *place = result;
}

// Those whose names end in 2 take integers of up to 63 bits, and those in 3 of up to 95.
#define INT8_KERNELS(WORDS)                                                                                                                     \
    extern "C" __global__ void __launch_bounds__(INT8_THREADS)                                                                                  \
        residues_##WORDS(Lines<R> from, int bits, unsigned seed, Planes to, const Table table) {                                                \
        find_residues<WORDS>(from, bits, seed, to, table);                                                                                      \
    }                                                                                                                                           \
    extern "C" __global__ void __launch_bounds__(INT8_THREADS) rebuild_##WORDS(Target to, const int *products, Index ld, Index plane, const Table table) { \
        if (PARTS == 1 || table.form == 2) subtract_entry<WORDS, PARTS>(to, products, ld, plane, table);                                        \
        else subtract_entry<WORDS, 3>(to, products, ld, plane, table);                                                                          \
    }
INT8_KERNELS(2)
INT8_KERNELS(3)
