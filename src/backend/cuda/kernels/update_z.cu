// C -= L U in double complex, on Hopper's FP64 tensor cores.
//
// Three real products do the work of four:
//
//     L U = Lr Ur - Li Ui + i ((Lr + Li) (Ur + Ui) - Lr Ur - Li Ui)
//
// That gives each part the error of the larger, so it is only for operands that `assess` finds even.
#include "assess.cuh"
#include "tiles.cuh"

typedef Complex<double> Z;

constexpr int THREADS = Z_THREADS;
// A warp has DOWN x ACROSS fragments of 16 x 8, and the warps are four down and two across.
constexpr int ROWS = Z_ROWS, COLUMNS = Z_COLUMNS, BAND_ROWS = 1024;
constexpr int DOWN = ROWS / (4 * 16), ACROSS = COLUMNS / (2 * 8);
// A step takes TERMS terms from one of the STAGES in shared memory.
constexpr int TERMS = Z_TERMS, STAGES = 3, STEPS_TO_SETTLE = 8;

// The real parts of some terms, or the imaginary ones. The padding spreads accesses over all the banks.
struct alignas(16) Plane {
    double l[TERMS][ROWS + 2], u[COLUMNS][TERMS + 8], padding[8];
};

typedef Plane Stage[2];
static_assert(STAGES * sizeof(Stage) == Z_SHARED_BYTES);

// A thread's place in both operands, which have a multiple of TERMS terms.
struct Operands {
    const double *l, *u;
    Index l_ld, u_ld;
    int terms;

    __device__ static void fetch(double &to, const double *from) {
        asm volatile("cp.async.ca.shared.global [%0], [%1], 8;" ::"r"((unsigned)__cvta_generic_to_shared(&to)), "l"(from) : "memory");
    }

    // Starts to copy the next terms, if there are any.
    __device__ void fetch(Stage &stage) {
        Plane &plane = stage[threadIdx.x % 2];
        if (terms > 0) {
#pragma unroll 4
            for (int k = 0; k < TERMS; k++, l += l_ld) fetch(plane.l[k][threadIdx.x / 2], l);
            const double *from = u;
#pragma unroll 2
            for (int j = 0; j < COLUMNS; j += 8, from += 8 * u_ld) fetch(plane.u[j + threadIdx.x / 32][threadIdx.x % 32 / 2], from);
        }
        u += 2 * TERMS, terms -= TERMS;
        asm volatile("cp.async.commit_group;" ::: "memory");
    }
};

// A lane's N entries of an operand, and the sums of their parts. `load` takes two that are adjacent.
template <int N> struct Fragment {
    double re[N], im[N], sum[N];

    __device__ void load(int e, const double &real) {
        const double2 x = (const double2 &)real, y = *(const double2 *)(&real + sizeof(Plane) / sizeof(double));
        re[e] = x.x, re[e + 1] = x.y, im[e] = y.x, im[e + 1] = y.y;
        sum[e] = x.x + y.x, sum[e + 1] = x.y + y.y;
    }
};

__device__ inline void multiply_add(double (&d)[4], const double (&l)[4], const double (&u)[2]) {
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+d"(d[0]), "+d"(d[1]), "+d"(d[2]), "+d"(d[3]) : "d"(l[0]), "d"(l[1]), "d"(l[2]), "d"(l[3]), "d"(u[0]), "d"(u[1]));
}

// A lane's sums, in the tensor cores' order.
struct Sums {
    double real[DOWN * ACROSS][4] = {}, imaginary[DOWN * ACROSS][4] = {}, mixed[DOWN * ACROSS][4] = {};

    // The first row and column of this warp's.
    __device__ static int row() { return threadIdx.x / 32 % 4 * 16 * DOWN; }
    __device__ static int column() { return threadIdx.x / 128 * 8 * ACROSS; }

    __device__ void add(const Stage &stage, int first) {
        const int line = threadIdx.x % 32 / 4, term = first + threadIdx.x % 4 * 2;
        Fragment<4> l[DOWN];
#pragma unroll
        for (int i = 0; i < DOWN; i++)
#pragma unroll
            for (int e = 0; e < 2; e++) l[i].load(2 * e, stage[0].l[term + e][row() + 16 * i + 2 * line]);
#pragma unroll
        for (int j = 0; j < ACROSS; j++) {
            Fragment<2> u;
            u.load(0, stage[0].u[column() + 8 * j + line][term]);
#pragma unroll
            for (int i = 0; i < DOWN; i++) {
                const int f = j * DOWN + i;
                multiply_add(real[f], l[i].re, u.re);
                multiply_add(imaginary[f], l[i].im, u.im);
                multiply_add(mixed[f], l[i].sum, u.sum);
            }
        }
    }

    // Empties `imaginary` into the others. In an LU the terms of L U cancel as they come, but those
    // of the three products do not: left to grow, the sums would double the error.
    __device__ void settle() {
#pragma unroll
        for (int f = 0; f < DOWN * ACROSS; f++)
#pragma unroll
            for (int e = 0; e < 4; e++) real[f][e] -= imaginary[f][e], mixed[f][e] -= 2 * imaginary[f][e], imaginary[f][e] = 0;
    }

    // Once the sums are settled.
    __device__ Z entry(int f, int e) const { return {real[f][e], mixed[f][e] - real[f][e]}; }

    __device__ void subtract_from(Z *c, Index ld, int2 first) const {
#pragma unroll
        for (int j = 0; j < ACROSS; j++) {
            Z old[DOWN][4];
            const auto each_entry = [&](auto visit) {
#pragma unroll
                for (int i = 0; i < DOWN; i++)
#pragma unroll
                    for (int e = 0; e < 4; e++) {
                        const int down = row() + 16 * i + threadIdx.x % 32 / 4 * 2 + e / 2, across = column() + 8 * j + threadIdx.x % 4 * 2 + e % 2;
                        if (down >= first.x && across >= first.y) visit(c[down + across * ld], i, e);
                    }
            };
            each_entry([&](const Z &place, int i, int e) { old[i][e] = place; });
            each_entry([&](Z &place, int i, int e) { place = old[i][e] - entry(j * DOWN + i, e); });
        }
    }
};

__device__ inline void subtract(Operands operands, Z *c, Index ld, int2 first) {
    extern __shared__ Stage stages[];
    const int steps = operands.terms / TERMS;
    Sums sums;
    for (int stage = 0; stage < STAGES - 1; stage++) operands.fetch(stages[stage]);
#pragma unroll 1
    for (int step = 0; step < steps; step++) {
        // Protects this stage until it has arrived, and the last until every warp has used it.
        asm volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
        __syncthreads();
#pragma unroll 1
        for (int term = 0; term < TERMS; term += 8) {
            sums.add(stages[step % STAGES], term);
            // Warps that share a tensor core fetch at different times.
            if (term == threadIdx.x / 128 * 8) operands.fetch(stages[(step + STAGES - 1) % STAGES]);
        }
        if ((steps - 1 - step) % STEPS_TO_SETTLE == 0) sums.settle();
    }
    // Keeps the compiler from working out the addresses before the loop, and holding them.
    sums.subtract_from(c, from_lane(ld, 0), first);
}

extern "C" __global__ void __launch_bounds__(ASSESS_THREADS) assess(Lines<double> l, Lines<double> u, Statistics *statistics) {
    assess_lines(l, u, statistics);
}

// C is at least a tile. One at an edge is moved inside, and writes only what no other does.
extern "C" __global__ void __launch_bounds__(THREADS, 1)
    update_z(Z *c, Index ld, const Z *l, Index l_ld, const Z *u, Index u_ld, int rows, int columns, int terms) {
    const int2 origin = Tiles<ROWS, COLUMNS, BAND_ROWS>(rows, columns).origin(blockIdx.x);
    const int row = min(origin.x, rows - ROWS), column = min(origin.y, columns - COLUMNS);
    const Operands operands = {&l[row].re + threadIdx.x, &u[(column + threadIdx.x / 32) * u_ld].re + threadIdx.x % 32, 2 * l_ld, 2 * u_ld, terms};
    const int2 first = make_int2(origin.x - row, origin.y - column);
    c += row + column * ld;
    subtract(operands, c, ld, first);
}
