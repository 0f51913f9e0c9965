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

// The half of C that a Hermitian update touches.
struct Half {
    // 1 for the lower half, and -1 for the upper.
    int sign;
    // 1 if a complex row of C makes two real ones, and else 0.
    int shift;

    // How far inside the half an entry is. It is 0 on the diagonal, and negative outside.
    __device__ int depth(int row, int column) const { return sign * ((row >> shift) - column); }
};

// The tiles that meet one half of C, in which each row and column has an entry. A band starts with the
// columns that all its rows of tiles share, in the order of `Tiles`. Then each row has the rest of its own.
// The upper half is counted from the far corner, so that there too the rows only grow longer.
template <int ROWS, int COLUMNS, int BAND_ROWS> struct HalfTiles : Tiles<ROWS, COLUMNS, BAND_ROWS> {
    Half half;
    // The first row of the band that has been reached, and the index of its first tile.
    int band = 0;
    unsigned start = 0;

    __device__ HalfTiles(int rows, int columns, Half half) : Tiles<ROWS, COLUMNS, BAND_ROWS>(rows, columns), half(half) {}

    // The tiles in a row of them. The last row may be short, but then the diagonal has left C before its end.
    __device__ unsigned length(int row) const {
        const unsigned height = ROWS >> half.shift, across = this->across;
        return half.sign > 0 ? min(across, ((row + 1) * height - 1) / COLUMNS + 1) : across - (this->down - 1 - row) * height / COLUMNS;
    }

    __device__ unsigned count() const {
        unsigned sum = 0;
#pragma unroll 4
        for (int row = 0; row < this->down; row++) sum += length(row);
        return sum;
    }

    // A tile's first row and column. The `index` is below the count, and never less than the last one.
    __device__ int2 origin(unsigned index) {
        constexpr int BAND = BAND_ROWS / ROWS;
        const auto at = [&](int row, int column) {
            return half.sign > 0 ? make_int2(row * ROWS, column * COLUMNS) : make_int2((this->down - 1 - row) * ROWS, (this->across - 1 - column) * COLUMNS);
        };
#pragma unroll 1
        for (;; band += BAND) {
            const unsigned height = min(BAND, this->down - band), shared = length(band);
            unsigned within = index - start;
            if (within < height * shared) return at(band + within % height, within / height);
            within -= height * shared;
#pragma unroll 1
            for (int row = band + 1; row < band + height; row++) {
                const unsigned own = length(row) - shared;
                if (within < own) return at(row, shared + within);
                within -= own;
            }
            start = index - within;
        }
    }
};
