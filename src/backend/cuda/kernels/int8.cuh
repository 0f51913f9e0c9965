// What both of the INT8 engine's modules know of scaling, and of C.
#pragma once
#include "element.cuh"

typedef decltype(real_part(T())) R;
constexpr int PARTS = sizeof(T) / sizeof(R);

// A line is multiplied by two to this power.
__device__ inline int scale_of(int bits, int norm) { return (bits - norm) >> BIT_PARTS_LOG; }

// The entries of C that a tile of the product is subtracted from.
struct Target {
    T *c;
    Index ld;
    // Of the rows and of the columns.
    const int *norms[2];
    int bits[2], rows;
    // Only the entries with side (row - column + shift) >= 0 are read or written.
    int side, shift;

    __device__ bool has(int row, int column) const { return row < rows && side * (row - column + shift) >= 0; }
    // The product's entry has been multiplied by two to this power.
    __device__ int scale(int row, int column) const { return scale_of(bits[0], norms[0][row]) + scale_of(bits[1], norms[1][column]); }
};

// Hopper's kernel multiplies L's lines in this order. It then leaves a row's residue in byte row / 16 of word row % 16,
// within each 64 rows. So a thread that reads a word gets four entries, and a warp's entries are adjacent.
__device__ inline int line_place(int row) { return (row & ~63) | (row & 3) << 4 | (row & 32) >> 2 | (row & 12) >> 1 | (row & 16) >> 4; }
