/* A libcusolverMp.so.0 and its NCCL, for the fake driver and all ranks of MPI_COMM_WORLD. ScaLAPACK
 * does its arithmetic. It stops the program at any misuse that it can see.
 *
 *     FAKE_VERSION    what cusolverMpGetVersion gives
 *     FAKE_PIVOTS     rows, columns or none: how the pivots are dealt
 *     FAKE_FAILURE    the function that fails, once it has done its part with the other ranks
 *     FAKE_INFO       the INFO of cusolverMpGetrs
 *     FAKE_LEAKS      if set, objects may be live at exit */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nvidia.h"

typedef void Getrf(int *, int *, void *, int *, int *, int *, int *, int *);
typedef void Getrs(char *, int *, int *, void *, int *, int *, int *, int *, void *, int *, int *, int *, int *, size_t);
Getrf psgetrf_, pdgetrf_, pcgetrf_, pzgetrf_;
Getrs psgetrs_, pdgetrs_, pcgetrs_, pzgetrs_;
int Csys2blacs_handle(MPI_Comm comm);
void Cfree_blacs_system_handle(int handle);
void Cblacs_gridinit(int *context, const char *order, int rows, int columns);
void Cblacs_gridinfo(int context, int *rows, int *columns, int *row, int *column);
void Cblacs_gridexit(int context);
void Cigamx2d(int context, const char *scope, const char *topology, int m, int n, int *a, int ld,
              int *rows, int *columns, int flag, int row, int column);

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s needs %s\n", __func__, #condition), abort()))
#define STATUS(failure) (strcmp(setting("FAKE_FAILURE", ""), __func__) == 0 ? (failure) : 0)

enum { INTERNAL_ERROR = 7, SYSTEM_ERROR = 2, DEVICE_BYTES = 3000, HOST_BYTES = 500 };

typedef struct {
    int card, *pivots;
} Handle;
typedef struct {
    int context, shape[2], place[2];
} Grid;
typedef struct {
    Grid *grid;
    int type, descriptor[9];
} Matrix;

/* Live objects: communicators, handles, grids and matrices. */
static int live[4];

__attribute__((destructor)) static void check_leaks(void) {
    REQUIRE(getenv("FAKE_LEAKS") || live[0] + live[1] + live[2] + live[3] == 0);
}

static const char *setting(const char *name, const char *otherwise) {
    return getenv(name) ? getenv(name) : otherwise;
}

static int current_card(void) {
    int card;
    REQUIRE(cuCtxGetDevice(&card) == 0);
    return card;
}

static void *make(int kind, size_t bytes) { return current_card(), live[kind]++, calloc(1, bytes); }

/* Nothing may outlive what it was made from. */
static int destroy(int kind, void *object) {
    REQUIRE(current_card() >= 0 && live[kind]-- > 0 && (kind == 3 || live[kind + 1] == 0));
    return free(object), 0;
}

static void *on_card(const void *address) {
    REQUIRE((uintptr_t)address & FAKE_DEVICE);
    return ON_HOST(address);
}

const char *ncclGetErrorString(int status) { return status == SYSTEM_ERROR ? "system error" : "other"; }

int ncclGetUniqueId(UniqueId *id) {
    for (int k = 0; k < 128; k++) id->bytes[k] = (char)(255 - 2 * k);
    return STATUS(SYSTEM_ERROR);
}

int ncclCommInitRank(void **comm, int count, UniqueId id, int index) {
    MPI_Comm joined;
    int size, rank;
    MPI_Comm_split(MPI_COMM_WORLD, 0, index, &joined);
    MPI_Comm_size(joined, &size);
    MPI_Comm_rank(joined, &rank);
    REQUIRE(size == count && rank == index);
    for (int k = 0; k < 128; k++) REQUIRE(id.bytes[k] == (char)(255 - 2 * k));
    if (STATUS(1)) return SYSTEM_ERROR;
    *comm = memcpy(make(0, sizeof joined), &joined, sizeof joined);
    return 0;
}

int ncclCommAbort(void *comm) { return destroy(0, comm); }

/* The real one may wait for the others too. */
int ncclCommDestroy(void *comm) {
    MPI_Barrier(*(MPI_Comm *)comm);
    MPI_Comm_free(comm);
    return destroy(0, comm);
}

int cusolverMpCreate(void **handle, int device, void *stream) {
    REQUIRE(stream && device == current_card());
    if (STATUS(1)) return INTERNAL_ERROR;
    *handle = memcpy(make(1, sizeof(Handle)), &(Handle){device, NULL}, sizeof(Handle));
    return 0;
}

int cusolverMpDestroy(void *handle) { return free(((Handle *)handle)->pivots), destroy(1, handle); }

int cusolverMpGetVersion(void *handle, int *version) {
    REQUIRE(handle);
    return *version = atoi(setting("FAKE_VERSION", "702")), 0;
}

int cusolverMpCreateDeviceGrid(void *handle, void **result, void *comm, int32_t rows, int32_t columns,
                               int mapping) {
    int system = Csys2blacs_handle(*(MPI_Comm *)comm), context = system;
    REQUIRE(((Handle *)handle)->card == current_card());
    Cblacs_gridinit(&context, mapping == 0 ? "C" : "R", rows, columns);
    Cfree_blacs_system_handle(system);
    if (STATUS(1)) return INTERNAL_ERROR;
    Grid *grid = *result = make(2, sizeof *grid);
    grid->context = context;
    Cblacs_gridinfo(context, &grid->shape[0], &grid->shape[1], &grid->place[0], &grid->place[1]);
    return 0;
}

int cusolverMpDestroyGrid(void *grid) { return Cblacs_gridexit(((Grid *)grid)->context), destroy(2, grid); }

int cusolverMpCreateMatrixDesc(void **descriptor, void *grid, int type, int64_t m, int64_t n,
                               int64_t mb, int64_t nb, uint32_t rsrc, uint32_t csrc, int64_t ld) {
    REQUIRE(m > 0 && n > 0 && mb == nb && rsrc == 0 && csrc == 0 && ld > 0);
    if (STATUS(1)) return INTERNAL_ERROR;
    Matrix matrix = {grid, type, {1, ((Grid *)grid)->context, (int)m, (int)n, (int)mb, (int)nb, 0, 0, (int)ld}};
    *descriptor = memcpy(make(3, sizeof matrix), &matrix, sizeof matrix);
    return 0;
}

int cusolverMpDestroyMatrixDesc(void *descriptor) { return destroy(3, descriptor); }

static void check_whole(Handle *handle, const void *a, Matrix *matrix, int type, int64_t m, int64_t n,
                        int64_t i, int64_t j) {
    REQUIRE(handle->card == current_card() && on_card(a) && type == matrix->type);
    REQUIRE(m == matrix->descriptor[2] && n == matrix->descriptor[3] && i == 1 && j == 1);
}

static void use_workspace(size_t times, void *device, size_t device_bytes, void *host, size_t host_bytes) {
    REQUIRE(device_bytes >= times * DEVICE_BYTES && host_bytes >= times * HOST_BYTES);
    memset(on_card(device), 1, device_bytes);
    memset(host, 1, host_bytes);
}

int cusolverMpGetrf_bufferSize(void *handle, int64_t m, int64_t n, void *a, int64_t ia, int64_t ja,
                               void *of_a, int64_t *pivots, int type, size_t *device_bytes,
                               size_t *host_bytes) {
    check_whole(handle, a, of_a, type, m, n, ia, ja);
    on_card(pivots);
    return *device_bytes = DEVICE_BYTES, *host_bytes = HOST_BYTES, STATUS(INTERNAL_ERROR);
}

int cusolverMpGetrs_bufferSize(void *handle, int trans, int64_t n, int64_t nrhs, const void *a,
                               int64_t ia, int64_t ja, void *of_a, const int64_t *pivots, void *b,
                               int64_t ib, int64_t jb, void *of_b, int type, size_t *device_bytes,
                               size_t *host_bytes) {
    check_whole(handle, a, of_a, type, n, n, ia, ja);
    check_whole(handle, b, of_b, type, n, nrhs, ib, jb);
    REQUIRE(trans == 0 && on_card(pivots));
    MPI_Barrier(MPI_COMM_WORLD);
    return *device_bytes = 2 * DEVICE_BYTES, *host_bytes = 2 * HOST_BYTES, STATUS(INTERNAL_ERROR);
}

/* For each index k that this rank holds along one way of the grid, which is its own-th. */
#define EACH_HELD(grid, way, block, n, k, own) \
    for (int k = 0, own = 0; k < (n); k++)     \
        if (k / (block) % (grid)->shape[way] == (grid)->place[way] && ++own)

int cusolverMpGetrf(void *handle, int64_t m, int64_t n, void *a, int64_t ia, int64_t ja, void *of_a,
                    int64_t *pivots, int type, void *device, size_t device_bytes, void *host,
                    size_t host_bytes, int *info) {
    check_whole(handle, a, of_a, type, m, n, ia, ja);
    use_workspace(1, device, device_bytes, host, host_bytes);
    Matrix *matrix = of_a;
    int order = (int)n, one = 1, block = matrix->descriptor[4], found, *all = calloc(order, sizeof *all);
    int *kept = ((Handle *)handle)->pivots = calloc(order + 2 * block, sizeof *kept);
    Getrf *getrf[] = {psgetrf_, pdgetrf_, NULL, NULL, pcgetrf_, pzgetrf_};
    getrf[type](&order, &order, on_card(a), &one, &one, matrix->descriptor, kept, &found);
    REQUIRE(found >= 0);
    /* The manual does not say that every rank gets INFO. */
    if (matrix->grid->place[0] + matrix->grid->place[1] == 0) *(int *)on_card(info) = found;
    EACH_HELD(matrix->grid, 0, block, order, k, own) all[k] = kept[own - 1];
    Cigamx2d(matrix->grid->context, "A", " ", order, 1, all, order, NULL, NULL, -1, -1, -1);
    const char *layout = setting("FAKE_PIVOTS", "columns");
    if (strcmp(layout, "none") != 0)
        EACH_HELD(matrix->grid, *layout == 'c', block, order, k, own) ((int64_t *)on_card(pivots))[own - 1] = all[k];
    free(all);
    return STATUS(INTERNAL_ERROR);
}

int cusolverMpGetrs(void *handle, int trans, int64_t n, int64_t nrhs, const void *a, int64_t ia,
                    int64_t ja, void *of_a, const int64_t *pivots, void *b, int64_t ib, int64_t jb,
                    void *of_b, int type, void *device, size_t device_bytes, void *host,
                    size_t host_bytes, int *info) {
    check_whole(handle, a, of_a, type, n, n, ia, ja);
    check_whole(handle, b, of_b, type, n, nrhs, ib, jb);
    use_workspace(2, device, device_bytes, host, host_bytes);
    REQUIRE(trans == 0 && on_card(pivots));
    int order = (int)n, columns = (int)nrhs, one = 1, *found = on_card(info);
    Getrs *getrs[] = {psgetrs_, pdgetrs_, NULL, NULL, pcgetrs_, pzgetrs_};
    getrs[type]("N", &order, &columns, on_card(a), &one, &one, ((Matrix *)of_a)->descriptor,
                ((Handle *)handle)->pivots, on_card(b), &one, &one, ((Matrix *)of_b)->descriptor, found, 1);
    REQUIRE(*found == 0);
    *found = atoi(setting("FAKE_INFO", "0"));
    return STATUS(INTERNAL_ERROR);
}
