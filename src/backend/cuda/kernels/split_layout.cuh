// How split operands lie in memory.
//
// Everything here is real: a complex m x n block is a real 2m x n block. A "line" is a row of L or
// a column of U. Each is scaled by a power of two and stored as `high + low`, in the order
//
//     [chunk][group of 8 lines][high, low][4 cores][8 lines][4 words]
//
// A word holds two terms in FP16, or one in TF32. A core is what Hopper's tensor cores read from
// shared memory, and the lines of a tile are contiguous within a chunk, so one bulk copy fetches
// them. `SplitLayout` in Rust has the sizes.
//
// Gauss's form of a complex product takes three real ones, where that form takes four:
//
//     p = (Lr + Li) Ur,    L U = p - Li (Ur + Ui) + i (p + Lr (Ui - Ur))
//
// There a line is a complex one, and each 32 terms make three chunks, one for each product.
#pragma once
#include "element.cuh"
#include "tiles.cuh"

// `Engine` in Rust describes each.
enum Engine { GAUSS, FP16, WIDE_FP16, TF32 };

// What the wide engine multiplies its low parts by.
constexpr float LOW_LIFT = 2048;
constexpr int CHUNK_WORDS = 16;
constexpr int CORE_BYTES = 128;
constexpr int PART_BYTES = 4 * CORE_BYTES;
static_assert(GROUP_BYTES == 2 * PART_BYTES);
constexpr int BAND_ROWS = 2048;

struct Operand {
    char *halves;
    // What each line must be multiplied by to undo its scaling.
    float *factors;
    // Lines, and their number padded to whole tiles, in groups.
    int lines, groups;

    __device__ char *group(int chunk, int index) const { return halves + ((Index)chunk * groups + index) * GROUP_BYTES; }
};

// Both operands, split for one engine.
struct Form {
    Operand l, u;
    int chunks;
    // Only the updates that are built with IN_HALF look at it.
    Half half;
};
