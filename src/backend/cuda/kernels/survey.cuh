// The range of a matrix's entries, and its first zero. `Survey::decode` reads the three words.
#pragma once
#include "element.cuh"

__device__ inline Word as_double_bits(unsigned bits) { return magnitude_bits((double)__uint_as_float(bits)); }
__device__ inline Word as_double_bits(Word bits) { return bits; }

// The words start as zero and only grow, so the two minima are stored inverted.
extern "C" __global__ void survey(const T *a, Index ld, int rows, int columns, Word *words) {
    typedef decltype(part_bits(T())) Bits;
    Bits largest = 0, inverted_smallest = 0;
    Word inverted_zero_column = 0;
    for (Index j = blockIdx.x; j < columns; j += gridDim.x)
#pragma unroll 4
        for (Index i = threadIdx.x; i < rows; i += blockDim.x) {
            const Bits bits = part_bits(a[i + j * ld]);
            largest = max(largest, bits);
            if (bits != 0) inverted_smallest = max(inverted_smallest, ~bits);
            else inverted_zero_column = max(inverted_zero_column, ~(Word)j);
        }
    largest = warp_max(largest);
    inverted_smallest = warp_max(inverted_smallest);
    inverted_zero_column = warp_max(inverted_zero_column);
    if (threadIdx.x % 32 != 0) return;
    if (largest != 0) {
        atomicMax(&words[0], as_double_bits(largest));
        atomicMax(&words[1], ~as_double_bits(~inverted_smallest));
    }
    if (inverted_zero_column != 0) atomicMax(&words[2], inverted_zero_column);
}
