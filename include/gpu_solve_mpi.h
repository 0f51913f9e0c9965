/*
 * gpu_solve_mpi: one dense solve shared by MPI ranks, on cuSOLVERMp or else on ScaLAPACK.
 *
 *     mpicc program.c -lgpu_solve -lscalapack-openmpi
 *
 * - The conventions and results are those of gpu_solve.h.
 * - Every rank makes the call, from one thread at a time, and gets the same result.
 * - ScaLAPACK must be the one built for your MPI, with 32-bit integers.
 *
 * Generated from crates/xtask by `make generate`: do not edit.
 */
#ifndef GPU_SOLVE_MPI_H
#define GPU_SOLVE_MPI_H

#include <mpi.h>

#include "gpu_solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Names with "private" in them are not for users. ScaLAPACK's routines get names of ours, so that
 * they cannot clash with your own declarations. */
typedef void (*gpu_solve_private_routine)(void);
void gpu_solve_private_their_blacs_gridinit(void) __asm__("blacs_gridinit_");
void gpu_solve_private_their_blacs_gridexit(void) __asm__("blacs_gridexit_");
void gpu_solve_private_their_blacs_gridinfo(void) __asm__("blacs_gridinfo_");
void gpu_solve_private_their_igsum2d(void) __asm__("igsum2d_");
void gpu_solve_private_their_psgesv(void) __asm__("psgesv_");
void gpu_solve_private_their_pdgesv(void) __asm__("pdgesv_");
void gpu_solve_private_their_pcgesv(void) __asm__("pcgesv_");
void gpu_solve_private_their_pzgesv(void) __asm__("pzgesv_");

typedef struct {
    gpu_solve_private_routine gridinit, gridexit, gridinfo, igsum2d, gesv;
    int communicator, rank, ranks;
} gpu_solve_private_scalapack;

int gpu_solve_private_distributed(const char *letter, const gpu_solve_private_scalapack *scalapack,
                                  int64_t n, int64_t nrhs, gpu_solve_private_routine fill,
                                  void *user, void *b, int64_t ldb);
int gpu_solve_private_pgesv(const char *letter, const gpu_solve_private_scalapack *scalapack,
                            const int64_t *sizes, void *a, const int32_t *desca, int32_t *ipiv,
                            void *b, const int32_t *descb);

static inline gpu_solve_private_scalapack gpu_solve_private_on(MPI_Comm comm,
                                                               gpu_solve_private_routine gesv) {
    gpu_solve_private_scalapack scalapack = {
        gpu_solve_private_their_blacs_gridinit, gpu_solve_private_their_blacs_gridexit,
        gpu_solve_private_their_blacs_gridinfo, gpu_solve_private_their_igsum2d, gesv, 0, 0, 0};
    int begun = 0, ended = 0, is_inter = 0;
    MPI_Initialized(&begun);
    MPI_Finalized(&ended);
    if (!begun || ended || comm == MPI_COMM_NULL) return scalapack;
    MPI_Comm_test_inter(comm, &is_inter);
    if (is_inter) return scalapack;
    scalapack.communicator = MPI_Comm_c2f(comm);
    MPI_Comm_rank(comm, &scalapack.rank);
    MPI_Comm_size(comm, &scalapack.ranks);
    return scalapack;
}

/**
 * Writes a block of A: block[i + j * ld] is A(first_row + i, first_column + j), for i below rows
 * and j below columns. first_row and first_column count from 1. The block is in host memory.
 */
typedef void gpu_solve_sfill(int64_t first_row, int64_t first_column, int64_t rows,
                             int64_t columns, float *block, int64_t ld, void *user);

/**
 * Solves A X = B, where A is n x n. Each rank's fill is called for that rank's blocks alone, and is
 * handed user. It may be asked for an entry again if the GPUs fail. b is all of B, and becomes X on
 * every rank. It is untouched if A is singular.
 */
static inline int gpu_solve_sdistributed(MPI_Comm comm, int64_t n, int64_t nrhs,
                                         gpu_solve_sfill *fill, void *user,
                                         float *b, int64_t ldb) {
    gpu_solve_private_scalapack on = gpu_solve_private_on(comm, gpu_solve_private_their_psgesv);
    return gpu_solve_private_distributed("s", &on, n, nrhs, (gpu_solve_private_routine)fill, user,
                                         b, ldb);
}

/**
 * ScaLAPACK's psgesv, for the processes of desca's grid. a and ipiv get the factors, and b gets X.
 * A bad entry of a descriptor gives -6 or -11. The descriptors must be in host memory.
 */
static inline int gpu_solve_psgesv(int64_t n, int64_t nrhs, float *a,
                                   int64_t ia, int64_t ja, const int32_t *desca, int32_t *ipiv,
                                   float *b,
                                   int64_t ib, int64_t jb, const int32_t *descb) {
    gpu_solve_private_scalapack on =
        gpu_solve_private_on(MPI_COMM_WORLD, gpu_solve_private_their_psgesv);
    const int64_t sizes[] = {n, nrhs, ia, ja, ib, jb};
    return gpu_solve_private_pgesv("s", &on, sizes, a, desca, ipiv, b, descb);
}

/** As gpu_solve_sfill. */
typedef void gpu_solve_dfill(int64_t first_row, int64_t first_column, int64_t rows,
                             int64_t columns, double *block, int64_t ld, void *user);

/** As gpu_solve_sdistributed. */
static inline int gpu_solve_ddistributed(MPI_Comm comm, int64_t n, int64_t nrhs,
                                         gpu_solve_dfill *fill, void *user,
                                         double *b, int64_t ldb) {
    gpu_solve_private_scalapack on = gpu_solve_private_on(comm, gpu_solve_private_their_pdgesv);
    return gpu_solve_private_distributed("d", &on, n, nrhs, (gpu_solve_private_routine)fill, user,
                                         b, ldb);
}

/** As gpu_solve_psgesv. */
static inline int gpu_solve_pdgesv(int64_t n, int64_t nrhs, double *a,
                                   int64_t ia, int64_t ja, const int32_t *desca, int32_t *ipiv,
                                   double *b,
                                   int64_t ib, int64_t jb, const int32_t *descb) {
    gpu_solve_private_scalapack on =
        gpu_solve_private_on(MPI_COMM_WORLD, gpu_solve_private_their_pdgesv);
    const int64_t sizes[] = {n, nrhs, ia, ja, ib, jb};
    return gpu_solve_private_pgesv("d", &on, sizes, a, desca, ipiv, b, descb);
}

/** As gpu_solve_sfill. */
typedef void gpu_solve_cfill(int64_t first_row, int64_t first_column, int64_t rows,
                             int64_t columns, gpu_solve_complex_float *block, int64_t ld, void *user);

/** As gpu_solve_sdistributed. */
static inline int gpu_solve_cdistributed(MPI_Comm comm, int64_t n, int64_t nrhs,
                                         gpu_solve_cfill *fill, void *user,
                                         gpu_solve_complex_float *b, int64_t ldb) {
    gpu_solve_private_scalapack on = gpu_solve_private_on(comm, gpu_solve_private_their_pcgesv);
    return gpu_solve_private_distributed("c", &on, n, nrhs, (gpu_solve_private_routine)fill, user,
                                         b, ldb);
}

/** As gpu_solve_psgesv. */
static inline int gpu_solve_pcgesv(int64_t n, int64_t nrhs, gpu_solve_complex_float *a,
                                   int64_t ia, int64_t ja, const int32_t *desca, int32_t *ipiv,
                                   gpu_solve_complex_float *b,
                                   int64_t ib, int64_t jb, const int32_t *descb) {
    gpu_solve_private_scalapack on =
        gpu_solve_private_on(MPI_COMM_WORLD, gpu_solve_private_their_pcgesv);
    const int64_t sizes[] = {n, nrhs, ia, ja, ib, jb};
    return gpu_solve_private_pgesv("c", &on, sizes, a, desca, ipiv, b, descb);
}

/** As gpu_solve_sfill. */
typedef void gpu_solve_zfill(int64_t first_row, int64_t first_column, int64_t rows,
                             int64_t columns, gpu_solve_complex_double *block, int64_t ld, void *user);

/** As gpu_solve_sdistributed. */
static inline int gpu_solve_zdistributed(MPI_Comm comm, int64_t n, int64_t nrhs,
                                         gpu_solve_zfill *fill, void *user,
                                         gpu_solve_complex_double *b, int64_t ldb) {
    gpu_solve_private_scalapack on = gpu_solve_private_on(comm, gpu_solve_private_their_pzgesv);
    return gpu_solve_private_distributed("z", &on, n, nrhs, (gpu_solve_private_routine)fill, user,
                                         b, ldb);
}

/** As gpu_solve_psgesv. */
static inline int gpu_solve_pzgesv(int64_t n, int64_t nrhs, gpu_solve_complex_double *a,
                                   int64_t ia, int64_t ja, const int32_t *desca, int32_t *ipiv,
                                   gpu_solve_complex_double *b,
                                   int64_t ib, int64_t jb, const int32_t *descb) {
    gpu_solve_private_scalapack on =
        gpu_solve_private_on(MPI_COMM_WORLD, gpu_solve_private_their_pzgesv);
    const int64_t sizes[] = {n, nrhs, ia, ja, ib, jb};
    return gpu_solve_private_pgesv("z", &on, sizes, a, desca, ipiv, b, descb);
}

#ifdef __cplusplus
}
#endif

#endif
