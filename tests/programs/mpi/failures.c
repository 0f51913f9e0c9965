/* What goes wrong on one rank reaches all. The first argument names the case. */
#include "ranks.h"

#include <sys/resource.h>

enum { N = 20, ODD = 1 };

/* The odd rank's value, or the others'. */
#define IF_ODD(odd, others) (rank == ODD ? (odd) : (others))

static void bad_arguments(void) {
    Matrix a = {'d', N, 0, 0, 0};
    double b[2 * N] = {1}, untouched[2 * N] = {1};
    MPI_Comm all = MPI_COMM_WORLD;
#define SOLVE(n, nrhs, fill, b, ldb) gpu_solve_ddistributed(all, n, nrhs, fill, &a, b, ldb)
#define BLAMED(call, status, words) (REFUSED(call, status, words), CHECK(error_says("on rank 1 (")))
    BLAMED(SOLVE(IF_ODD(-1, N), 1, fill_d, b, N), -2, "argument 2 (n) is -1");
    BLAMED(SOLVE(IF_ODD(N - 1, N), 1, fill_d, b, N), -2, "(n) is 19, but 20 on rank 0");
    BLAMED(SOLVE(N, IF_ODD(2, 1), fill_d, b, N), -3, "(nrhs) is 2, but 1 on rank 0");
    BLAMED(SOLVE(N, 1, IF_ODD(NULL, fill_d), b, N), -4, "(fill) is a null pointer");
    BLAMED(SOLVE(N, 1, fill_d, IF_ODD(NULL, b), N), -6, "(b) is a null pointer");
    BLAMED(SOLVE(N, 1, fill_d, b, IF_ODD(N - 1, N)), -7, "(ldb) is 19");
    BLAMED(distributed(all, &(Matrix){IF_ODD('c', 'd'), N, 0, 0, 0}, 1, b, N), -6, "has type c, but d");
    REFUSED(distributed(MPI_COMM_NULL, &a, 1, b, N), -1, "(comm) is null");
    OK(SOLVE(0, 1, fill_d, NULL, 1));
    CHECK(a.filled == 0 && memcmp(b, untouched, sizeof b) == 0);

    int context = new_grid(ranks), good[] = {1, context, N, N, 4, 4, 0, 0, N}, bad[9], pivots[2 * N];
    double dealt[N * N] = {0};
#define GESV(a, ia, desca, ipiv, ib, descb) gpu_solve_pdgesv(8, 1, a, ia, 1, desca, ipiv, b, ib, 1, descb)
    BLAMED(GESV(IF_ODD(NULL, dealt), 1, good, pivots, 1, good), -3, "(a) is a null pointer");
    BLAMED(GESV(dealt, IF_ODD(0, 1), good, pivots, 1, good), -4, "(ia) is 0");
    BLAMED(GESV(dealt, IF_ODD(2, 1), good, pivots, 1, good), -4, "multiple of the block size");
    BLAMED(GESV(dealt, IF_ODD(5, 1), good, pivots, IF_ODD(5, 1), good), -4, "is 5, but 1 on rank 0");
    BLAMED(GESV(dealt, 1, IF_ODD(NULL, good), pivots, 1, good), -6, "(desca) is a null pointer");
    BLAMED(GESV(dealt, 1, good, IF_ODD(NULL, pivots), 1, good), -7, "(ipiv) is a null pointer");
    BLAMED(GESV(dealt, 1, good, pivots, IF_ODD(5, 1), good), -9, "same process row");
    const char *complaints[] = {"DTYPE = -1", "CTXT = -1", "M = -1",    "N = -1",  "MB = -1",
                                "NB = -1",    "RSRC = -1", "CSRC = -1", "LLD = -1"};
    for (int k = 0; k < 9; k++) {
        memcpy(bad, good, sizeof bad);
        bad[k] = IF_ODD(-1, bad[k]);
        BLAMED(GESV(dealt, 1, bad, pivots, 1, good), -6, complaints[k]);
        BLAMED(GESV(dealt, 1, good, pivots, 1, bad), -11, complaints[k]);
    }
    bad[8] = N, bad[5] = IF_ODD(2, 4);
    BLAMED(GESV(dealt, 1, bad, pivots, 1, good), -6, "square blocks");
    BLAMED(GESV(dealt, 1, good, pivots, 1, bad), -11, "[20, 20, 4, 2, 0, 0], but [20, 20, 4, 4, 0, 0]");
    Cblacs_gridexit(context);
    REFUSED(GESV(dealt, 1, good, pivots, 1, good), -6, "names no BLACS grid");
    CHECK(memcmp(b, untouched, sizeof b) == 0);
}

/* A size in /proc/self/status, in bytes. */
static size_t status_of(const char *name) {
    char line[256];
    size_t kibibytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, name, strlen(name)) == 0) kibibytes = strtoul(line + strlen(name), NULL, 10);
    CHECK(kibibytes > 0 && fclose(status) == 0);
    return kibibytes << 10;
}

/* Solves for the x that is 1 in its first element and 0 in the others. Only rank 0 has B. */
static int solve_for_first(MPI_Comm comm, Matrix *a) {
    int own;
    double *b = calloc(a->n, sizeof *b);
    MPI_Comm_rank(comm, &own);
    for (int i = 0; i < a->n && own == 0; i++) b[i] = creal(entry(a, i, 0));
    int status = distributed(comm, a, 1, b, a->n);
    for (int i = 0; i < a->n; i++) {
        if (status != 0) CHECK(b[i] == (own == 0 ? creal(entry(a, i, 0)) : 0));
        else if (a->flaw == 0) CHECK(fabs(b[i] - (i == 0)) < 1e-12);
    }
    free(b);
    return status;
}

static void short_of_memory(void) {
    OK(solve_for_first(MPI_COMM_WORLD, &(Matrix){'d', N, 0, 0, 0}));
    Matrix vast = {'d', 4000000, 0, 0, 0}, large = {'d', 8000, 0, 0, 0};
    REFUSED(solve_for_first(MPI_COMM_WORLD, &vast), GPU_SOLVE_OUT_OF_MEMORY, "Use more hosts");
    struct rlimit limit;
    limit.rlim_cur = limit.rlim_max = status_of("VmSize:") + (64 << 20);
    if (rank == ODD) OK(setrlimit(RLIMIT_AS, &limit));
    BLAMED(solve_for_first(MPI_COMM_WORLD, &large), GPU_SOLVE_OUT_OF_MEMORY, "Start more ranks");
    CHECK(large.filled == 0);
}

/* No public call panics, so the odd rank names a type that the header never would. */
static void panic(void) {
    Matrix a = {'d', N, 0, 0, 0};
    double b[N] = {1};
    gpu_solve_private_scalapack on = gpu_solve_private_on(MPI_COMM_WORLD, gpu_solve_private_their_pdgesv);
    gpu_solve_private_routine fill = (gpu_solve_private_routine)fill_d;
    BLAMED(gpu_solve_private_distributed(IF_ODD("?", "d"), &on, N, 1, fill, &a, b, N), GPU_SOLVE_INTERNAL,
           "a fault in gpu_solve itself");
    OK(solve_for_first(MPI_COMM_WORLD, &a));
}

/* Each half of the ranks solves a system of its own. */
static void halves(void) {
    MPI_Comm half;
    MPI_Comm_split(MPI_COMM_WORLD, rank % 2, -rank, &half);
    OK(solve_for_first(half, &(Matrix){'d', 70 + 60 * (rank % 2), 0, 0, 0}));
    CHECK(report_says("2 ranks as a 1 x 2 grid"));
    MPI_Comm_free(&half);
}

/* Prints how far a solve raises this rank's peak memory, as a share of A. */
static void measure(int n) {
    OK(solve_for_first(MPI_COMM_WORLD, &(Matrix){'d', 300, 0, 0, 0}));
    size_t before = status_of("VmHWM:");
    OK(solve_for_first(MPI_COMM_WORLD, &(Matrix){'d', n, 0, 0, 0}));
    printf("%f\n", (double)(status_of("VmHWM:") - before) / sizeof(double) / n / n);
}

static int flawed_row, flawed_column;

static void fill_flawed(int64_t row, int64_t column, int64_t rows, int64_t columns, double *block, int64_t ld,
                        void *user) {
    Matrix plain = {'d', ((Matrix *)user)->n, 0, 0, 0};
    int64_t i = flawed_row - row, j = flawed_column - column;
    fill_d(row, column, rows, columns, block, ld, &plain);
    if (0 <= i && i < rows && 0 <= j && j < columns) block[i + j * ld] = ((Matrix *)user)->flaw;
}

/* Wherever A has a NaN or an infinity, all ranks get the same positive INFO, or else b is overwritten. */
static void not_finite(void) {
    enum { ORDER = 200 };
    const int places[] = {1, 2, 64, 65, 130, ORDER};
    int refusals = 0;
    for (int k = 0; k < 2 * 36; k++) {
        Matrix a = {'d', ORDER, 0, k < 36 ? NAN : INFINITY, 0};
        double b[ORDER];
        flawed_row = places[k % 6], flawed_column = places[k / 6 % 6];
        for (int i = 0; i < ORDER; i++) b[i] = 7;
        int status = gpu_solve_ddistributed(MPI_COMM_WORLD, ORDER, 1, fill_flawed, &a, b, ORDER), first = status;
        MPI_Bcast(&first, 1, MPI_INT, 0, MPI_COMM_WORLD);
        CHECK(status == first && status >= 0 && (status == 0 || error_says("Look for a NaN")));
        for (int i = 0; i < ORDER; i++) CHECK((b[i] == 7) == (status > 0));
        refusals += status > 0;
    }
    /* ScaLAPACK gives up only when it compares the pivots of several rows of the grid. */
    CHECK(refusals > 0 || ranks < 4);
}

/* The same with p?gesv's arguments, for a NaN in the first entry. */
static void not_finite_described(void) {
    int context = new_grid(ranks), pivots[2 * N], own = rank == 0 ? N : 0;
    int of_a[] = {1, context, N, N, N, N, 0, 0, N}, of_b[] = {1, context, N, 1, N, N, 0, 0, N};
    double a[N * N], b[N];
    for (int k = 0; k < N * N; k++) a[k] = k == 0 ? NAN : creal(noise(k % N, k / N)), b[k % N] = 7;
    int status = gpu_solve_pdgesv(N, 1, a, 1, 1, of_a, pivots, b, 1, 1, of_b);
    for (int i = 0; i < own; i++) CHECK(status > 0 ? b[i] == 7 : status == 0 && isnan(b[i]));
    Cblacs_gridexit(context);
}

/* Prints the status, then the error or the report. */
static void tell(int n, double flaw) {
    int status = solve_for_first(MPI_COMM_WORLD, &(Matrix){'d', n, 0, flaw, 0});
    printf("%d %s\n", status, status ? gpu_solve_last_error() : gpu_solve_last_report());
}

int main(int count, char **arguments) {
    CHECK(count > 1);
    REFUSED(distributed(MPI_COMM_WORLD, &(Matrix){'d', 0, 0, 0, 0}, 1, NULL, 1), -1, "MPI is not running");
    start();
    const char *name = arguments[1];
    if (strcmp(name, "arguments") == 0) bad_arguments();
    else if (strcmp(name, "short") == 0) short_of_memory();
    else if (strcmp(name, "panic") == 0) panic();
    else if (strcmp(name, "flaws") == 0) not_finite(), not_finite_described();
    else if (strcmp(name, "halves") == 0) halves();
    else if (strcmp(name, "measure") == 0) measure(atoi(arguments[2]));
    else tell(atoi(name), count > 2 ? atof(arguments[2]) : 0);
    MPI_Finalize();
    return 0;
}
