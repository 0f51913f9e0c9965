// The order in which update kernels take the tiles of C.
#pragma once

// Tiles go down bands of BAND_ROWS, so that those in flight together share operands in the L2 cache.
template <int ROWS, int COLUMNS, int BAND_ROWS> struct Tiles {
    int down, across;

    __device__ Tiles(int rows, int columns) : down((rows + ROWS - 1) / ROWS), across((columns + COLUMNS - 1) / COLUMNS) {}

    __device__ unsigned count() const { return down * across; }

    // A tile's first row and column.
    __device__ int2 origin(unsigned index) const {
        constexpr int BAND = BAND_ROWS / ROWS;
        const int band = index / (BAND * across), within = index % (BAND * across);
        const int height = min(BAND, down - band * BAND);
        return make_int2((band * BAND + within % height) * ROWS, within / height * COLUMNS);
    }
};
