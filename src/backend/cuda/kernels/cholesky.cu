// Cholesky of a small matrix, in the registers of one block.
#include "element.cuh"

constexpr int SIDE = POTRF_SIDE, BLOCKS = POTRF_ORDER / SIDE;

// A = L L^H, where entry (i, j) of the lower triangle is a[i * row_step + j * column_step].
//
// The threads form a square, and each holds one entry of every SIDE x SIDE block of the triangle, so
// they share the work evenly to the end. What they compute above the diagonal, or past `order`, is
// never used. A pivot that is not positive stays on the diagonal, and spoils only later columns.
extern "C" __global__ void __launch_bounds__(SIDE * SIDE, 1) potrf(T *a, Index row_step, Index column_step, int order) {
    __shared__ T columns[2][POTRF_ORDER];
    const int row = threadIdx.x % SIDE, column = threadIdx.x / SIDE;
    T held[BLOCKS][BLOCKS];
    const auto place = [&](int i, int j) { return a + (SIDE * i + row) * row_step + (SIDE * j + column) * column_step; };
    const auto exists = [&](int i, int j) { return SIDE * i + row < order && (i > j || row >= column); };
#pragma unroll
    for (int j = 0; j < BLOCKS; j++)
#pragma unroll
        for (int i = j; i < BLOCKS; i++) held[i][j] = exists(i, j) ? *place(i, j) : T();

#pragma unroll
    for (int block = 0; block < BLOCKS; block++) {
        if (SIDE * block >= order) break;
#pragma unroll 1
        for (int k = 0; k < min(SIDE, order - SIDE * block); k++) {
            T *l = columns[k % 2];
            const auto pivot = from_lane(real_part(held[block][block]), k, SIDE);
            if (column == k) {
                const auto root = sqrt(pivot), reciprocal = 1 / root;
#pragma unroll
                for (int i = block; i < BLOCKS; i++) l[SIDE * i + row] = held[i][block] = held[i][block] * reciprocal;
                if (row == k) held[block][block] = T{pivot > 0 ? root : pivot};
            }
            // Protects this column until it is written. Every thread has also read the one before, whose
            // buffer the next takes.
            __syncthreads();
            T left[BLOCKS];
#pragma unroll
            for (int i = block; i < BLOCKS; i++) left[i] = l[SIDE * i + row];
#pragma unroll
            for (int j = block; j < BLOCKS; j++) {
                const T right = conjugate(l[SIDE * j + column]);
#pragma unroll
                for (int i = j; i < BLOCKS; i++)
                    if (j > block || column > k) held[i][j] = minus_product(held[i][j], left[i], right);
            }
        }
#pragma unroll
        for (int i = block; i < BLOCKS; i++)
            if (exists(i, block)) *place(i, block) = held[i][block];
    }
}
