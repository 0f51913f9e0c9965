/* A CULA program: every routine in each type, on host and device arrays, and the calls around them.
 * It links gpu_solve too, to see where each call ran. With the argument "cuda" it uses the CUDA
 * runtime itself, and needs a real GPU. */
#include "check.h"
#include "gpu/cuda.h"

#include <complex.h>

#include <cula.h>

typedef double complex Number;
enum { N = 37, LD = 41, WIDE = 29, TERMS = 23, ROOM = LD * LD };

static int with_cuda, devices;
/* The routines under test: their type, and whether they are the device ones. */
static char type;
static int on_device;

static int is_single(char kind) { return kind == 's' || kind == 'c'; }
static int parts(char kind) { return kind == 'c' || kind == 'z' ? 2 : 1; }
static char real_type(void) { return is_single(type) ? 's' : 'd'; }

static int is_near(Number x, Number y) { return cabs(x - y) < (is_single(type) ? 2e-3 : 1e-11); }

/* The simulator's device memory is the host's. */
static void copy(void *to, const void *from, size_t bytes) {
    if (with_cuda) OK(cudaMemcpy(to, from, bytes, COPY_DEFAULT));
    else memcpy(to, from, bytes);
}

/* The arrays that a routine gets, each with room for any matrix here. */
static void *a, *b, *c, *values, *ipiv;
static union {
    float s[2 * ROOM];
    double d[2 * ROOM];
} packed;

static void put(void *to, const Number *from) {
    for (int i = 0; i < ROOM * parts(type); i++) {
        double part = i % parts(type) ? cimag(from[i / 2]) : creal(from[i / parts(type)]);
        if (is_single(type)) packed.s[i] = (float)part;
        else packed.d[i] = part;
    }
    copy(to, &packed, sizeof packed);
}

static void get(Number *to, const void *from, char kind) {
    copy(&packed, from, sizeof packed);
    for (int i = 0; i < ROOM; i++) {
        int re = i * parts(kind);
        to[i] = is_single(kind) ? packed.s[re] : packed.d[re];
        if (parts(kind) == 2) to[i] += I * (is_single(kind) ? packed.s[re + 1] : packed.d[re + 1]);
    }
}

static Number any(void) {
    double re = rand() % 201 / 100.0 - 1, im = rand() % 201 / 100.0 - 1;
    return parts(type) == 2 ? re + I * im : re;
}

static void fill_any(Number *x) {
    for (int i = 0; i < ROOM; i++) x[i] = any();
}

static Number entry(const Number *x, char trans, int i, int j) {
    return trans == 'N' ? x[i + j * LD] : trans == 'T' ? x[j + i * LD] : conj(x[j + i * LD]);
}

/* Entry (i, j) of op(X) op(Y). */
static Number dot(const Number *x, char transx, const Number *y, char transy, int terms, int i, int j) {
    Number sum = 0;
    for (int k = 0; k < terms; k++) sum += entry(x, transx, i, k) * entry(y, transy, k, j);
    return sum;
}

#define FORM(name, ...) (on_device ? culaDevice##name(__VA_ARGS__) : cula##name(__VA_ARGS__))
#define EACH(real, other, ...)                                                                     \
    (type == 's'   ? FORM(S##real, __VA_ARGS__)                                                    \
     : type == 'd' ? FORM(D##real, __VA_ARGS__)                                                    \
     : type == 'c' ? FORM(C##other, __VA_ARGS__)                                                   \
                   : FORM(Z##other, __VA_ARGS__))
#define CALL(name, ...) EACH(name, name, __VA_ARGS__)
#define RAN(call) CHECK((call) == culaNoError && report_says(devices ? "on GPU" : "on the CPU"))

static Number x[ROOM], y[ROOM], z[ROOM], result[ROOM];

static void check_solution(char trans) {
    get(result, b, type);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < 2; j++) CHECK(is_near(dot(x, trans, result, 'N', N, i, j), y[i + j * LD]));
}

static void solves(void) {
    int first;
    fill_any(x), fill_any(y);
    for (int j = 0; j < N; j++) x[N - 1 - j + j * LD] += N;
    put(a, x), put(b, y);
    RAN(CALL(gesv, N, 2, a, LD, ipiv, b, LD));
    check_solution('N');

    put(a, x), put(b, y);
    RAN(CALL(getrf, N, N, a, LD, ipiv));
    copy(&first, ipiv, sizeof first);
    CHECK(first == N);
    RAN(CALL(getrs, 'c', N, 2, a, LD, ipiv, b, LD));
    check_solution('C');

    RAN(CALL(getri, N, a, LD, ipiv));
    get(result, a, type);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) CHECK(is_near(dot(x, 'N', result, 'N', N, i, j), i == j));
}

/* It solves into C. Only a GPU refines. */
static void refinement(void) {
    int iter = 99;
    if (is_single(type)) return;
    put(a, x), put(b, y);
    if (type == 'd') RAN(FORM(Dsgesv, N, 2, a, LD, ipiv, b, LD, c, LD, &iter));
    else RAN(FORM(Zcgesv, N, 2, a, LD, ipiv, b, LD, c, LD, &iter));
    CHECK(devices ? 0 <= iter && iter <= 30 : iter == -1);
    copy(b, c, sizeof packed);
    check_solution('N');
}

static void cholesky(void) {
    fill_any(z), fill_any(y);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) x[i + j * LD] = entry(z, 'N', i, j) + entry(z, 'C', i, j) + (i == j) * N;
    put(a, x), put(b, y);
    RAN(CALL(posv, 'U', N, 2, a, LD, b, LD));
    check_solution('N');

    put(a, x), put(b, y);
    RAN(CALL(potrf, 'L', N, a, LD));
    RAN(CALL(potrs, 'L', N, 2, a, LD, b, LD));
    check_solution('N');

    RAN(CALL(potri, 'L', N, a, LD));
    get(result, a, type);
    for (int i = 0; i < N; i++) CHECK(is_near(dot(x, 'N', result, 'N', N, i, 0), i == 0));
}

/* U replaces A, which the program also passes as U. */
static void singular_values(void) {
    fill_any(x), put(a, x);
    RAN(CALL(gesvd, 'O', 'S', N, WIDE, a, LD, values, a, LD, b, LD));
    get(y, a, type), get(z, b, type), get(result, values, real_type());
    for (int i = 0; i < N; i++)
        for (int k = 0; k < WIDE; k++) y[i + k * LD] *= result[k];
    for (int i = 0; i < N; i++)
        for (int j = 0; j < WIDE; j++) CHECK(is_near(dot(y, 'N', z, 'N', WIDE, i, j), x[i + j * LD]));
}

static void eigenvalues(void) {
    fill_any(y);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) x[i + j * LD] = entry(y, 'N', i, j) + entry(y, 'C', i, j);
    put(a, x);
    RAN(EACH(syev, heev, 'V', 'U', N, a, LD, values));
    get(y, a, type), get(result, values, real_type());
    for (int j = 0; j < N; j++) {
        CHECK(is_near(dot(y, 'C', y, 'N', N, j, j), 1));
        for (int i = 0; i < N; i++) CHECK(is_near(dot(x, 'N', y, 'N', N, i, j), result[j] * y[i + j * LD]));
    }
}

static culaStatus gemm(char transa, char transb, Number alpha, const void *left, Number beta) {
    double p = creal(alpha), q = cimag(alpha), r = creal(beta), s = cimag(beta);
    culaFloatComplex single[2] = {{(float)p, (float)q}, {(float)r, (float)s}};
    culaDoubleComplex twice[2] = {{p, q}, {r, s}};
#define GEMM(name, alpha, beta) FORM(name, transa, transb, N, WIDE, TERMS, alpha, left, LD, b, LD, beta, c, LD)
    return type == 's'   ? GEMM(Sgemm, (float)p, (float)r)
           : type == 'd' ? GEMM(Dgemm, p, r)
           : type == 'c' ? GEMM(Cgemm, single[0], single[1])
                         : GEMM(Zgemm, twice[0], twice[1]);
}

/* With beta = 0, C is not read. With alpha = 0, A is not. Nothing outside C is written. */
static void product(char transa, char transb, Number alpha, Number beta) {
    fill_any(x), fill_any(y), fill_any(z);
    if (beta == 0) z[0] = NAN;
    put(a, x), put(b, y), put(c, z);
    RAN(gemm(transa, transb, alpha, alpha == 0 ? NULL : a, beta));
    get(result, c, type);
    for (int i = 0; i < LD; i++)
        for (int j = 0; j < LD; j++) {
            Number expected = z[i + j * LD];
            if (i < N && j < WIDE)
                expected = alpha * dot(x, transa, y, transb, TERMS, i, j) + (beta == 0 ? 0 : beta * expected);
            CHECK(is_near(result[i + j * LD], expected));
        }
}

static void products(void) {
    product('N', 'N', 0, any() + 3);
    for (int i = 0; i < 9; i++) product("NTC"[i / 3], "NTC"[i % 3], any() + 2, i < 2 ? i : any() + 3);
}

static void routines(void) {
    void **arrays[] = {&a, &b, &c, &values, &ipiv};
    for (int i = 0, pitch; i < 5; i++) {
        if (on_device) CHECK(culaDeviceMalloc(arrays[i], &pitch, LD, LD, sizeof(Number)) == 0 && pitch == LD);
        else CHECK((*arrays[i] = malloc(sizeof packed)) != NULL);
    }
    for (int i = 0; i < 4; i++) {
        type = "sdcz"[i];
        solves(), refinement(), cholesky(), singular_values(), eigenvalues(), products();
        /* No limit that leaves room for a real card's libraries is small enough to cut these. */
        if (!devices || with_cuda) continue;
        OK(gpu_solve_set_option("memory_limit", "6KiB"));
        products();
        CHECK(report_says("in tiles"));
        OK(gpu_solve_set_option("memory_limit", "auto"));
    }
    for (int i = 0; i < 5; i++) {
        if (on_device) OK(culaDeviceFree(*arrays[i]));
        else free(*arrays[i]);
    }
}

/* Ones times the transpose of a matrix whose row j is all j. */
static void a_product_larger_than_the_budget(void) {
    const size_t n = with_cuda ? 4000 : 400;
    double *left = malloc(3 * n * n * sizeof *left), *right = left + n * n, *sum = right + n * n;
    CHECK(left);
    for (size_t i = 0; i < n * n; i++) left[i] = 1, right[i] = (double)(i % n), sum[i] = (double)i;
    OK(gpu_solve_set_option("memory_limit", with_cuda ? "256MiB" : "1MiB"));
    OK(culaDgemm('N', 'T', (int)n, (int)n, (int)n, 2, left, (int)n, right, (int)n, -1, sum, (int)n));
    CHECK(report_says("in tiles"));
    for (size_t i = 0; i < n * n; i++) CHECK(sum[i] == 2.0 * (double)(n * (i / n)) - (double)i);
    OK(gpu_solve_set_option("memory_limit", "auto"));
    free(left);
}

static int failed(culaStatus status, culaStatus expected, int info, const char *words) {
    char text[512];
    return status == expected && culaGetErrorInfoString(status, culaGetErrorInfo(), text, sizeof text) == 0 &&
           strstr(text, words) && culaGetLastStatus() == expected && culaGetErrorInfo() == info;
}

static void failures(void) {
    double singular[4] = {1, 2, 2, 4}, sum[4] = {0};
    int pivots[2], pitch;
    char text[8] = "stale";
    void *memory;
    CHECK(failed(culaDgetrf(2, 2, singular, 1, pivots), culaArgumentError, 4, "(lda) is 1"));
    CHECK(failed(culaDgetrf(2, 2, singular, 2, pivots), culaDataError, 2, "pivot 2"));
    CHECK(failed(culaDpotrf('U', 2, (double[]){1, 2, 2, 1}, 2), culaDataError, 2, "positive definite"));
    CHECK(failed(culaDgemm('N', 'X', 2, 2, 2, 1, singular, 2, singular, 2, 0, sum, 2), culaArgumentError, 2, "transb"));
    CHECK(failed(culaDgemm('N', 'N', 2, 2, 2, 1, singular, 2, singular, 2, 0, sum, 1), culaArgumentError, 13, "ldc"));
    CHECK(failed(culaDeviceMalloc(&memory, &pitch, 1, -1, 8), culaArgumentError, 4, "cols"));
    CHECK(failed(culaDeviceFree(pivots), culaArgumentError, 1, "did not return"));
    CHECK(failed(culaGetDeviceCount(NULL), culaArgumentError, 1, "null"));
    if (devices) {
        CHECK(failed(culaSelectDevice(devices), culaArgumentError, 1, "the number of GPUs"));
        CHECK(failed(culaGetDeviceInfo(devices, text, sizeof text), culaArgumentError, 1, "the number of GPUs"));
        CHECK(failed(culaDeviceMalloc(&memory, &pitch, 1 << 20, 1 << 20, 8), culaInsufficientMemory, -100, "8 TiB"));
        OK(gpu_solve_set_option("memory_limit", "100B"));
        CHECK(failed(culaDgemm('N', 'N', 2, 2, 2, 1, singular, 2, singular, 2, 0, sum, 2), culaInsufficientMemory, -100, "memory_limit"));
        OK(gpu_solve_set_option("memory_limit", "auto"));
    } else {
        CHECK(failed(culaSelectDevice(0), culaNoHardware, -101, "GPU"));
        CHECK(failed(culaGetDeviceInfo(0, text, sizeof text), culaNoHardware, -101, "GPU"));
        CHECK(failed(culaDeviceMalloc(&memory, &pitch, 1, 1, 8), culaNoHardware, -101, "needs a GPU") && !memory);
    }
    CHECK(!*text);
    CHECK(culaGetErrorInfoString(culaDataError, 3, text, sizeof text) == 0 && strlen(text) == 7);
    CHECK(culaGetErrorInfoString(culaDataError, 3, text, 0) == culaArgumentError);
    CHECK(culaUnspecifiedError == 13 && !strcmp(culaGetStatusAsString(culaDataError), "culaDataError"));
    CHECK(strstr(culaGetStatusString(culaInsufficientMemory), "memory") && culaGetStatusString((culaStatus)99));
    CHECK(culaDgetrf(0, 0, NULL, 1, NULL) == 0 && culaGetLastStatus() == 0 && culaGetErrorInfo() == 0);
}

static void check_executing(int expected) {
    float one = 1;
    int device, pivot;
    char place[32], text[128];
    snprintf(place, sizeof place, "on GPU %d", expected);
    CHECK(culaGetExecutingDevice(&device) == 0 && device == expected);
    CHECK(culaGetDeviceInfo(device, text, sizeof text) == 0 && strstr(text, device < 0 ? "CPU" : "MiB free"));
    CHECK(culaSgetrf(1, 1, &one, 1, &pivot) == 0 && report_says(expected < 0 ? "on the CPU" : place));
}

/* A thread's choice is its own, and its shutdown does not end another's use. */
static void *with_a_device_of_its_own(void *unused) {
    OK(culaSelectDevice(0) || culaInitialize());
    check_executing(0);
    culaShutdown();
    return unused;
}

static void each_device(void) {
    char text[128];
    for (int device = 0, current; device < devices; device++) {
        CHECK(culaGetDeviceInfo(device, text, sizeof text) == 0 && strstr(text, "MiB free"));
        OK(culaSelectDevice(device));
        check_executing(device);
        if (!with_cuda) continue;
        CHECK(cudaGetDevice(&current) == 0 && current == device);
        OK(cudaSetDevice(devices - 1 - device));
        check_executing(devices - 1 - device);
        OK(culaSelectDevice(device));
    }
    if (devices) in_thread(with_a_device_of_its_own);
    check_executing(devices - 1);
    CHECK(gpu_solve_get_option("device", text, sizeof text) == 0 && !strcmp(text, "auto"));
}

/* Selecting gives a thread that had no context the runtime's own. */
static void *selects_as_the_runtime_does(void *unused) {
    void *before, *ours, *runtimes;
    OK(cuCtxGetCurrent(&before) || culaSelectDevice(0) || cuCtxGetCurrent(&ours));
    OK(cudaSetDevice(0) || cudaFree(NULL) || cuCtxGetCurrent(&runtimes));
    CHECK(!before && ours && ours == runtimes);
    return unused;
}

static void with_the_runtimes_memory(void) {
    double pair[2] = {4, 2}, *on_card;
    OK(cudaMalloc((void **)&on_card, 3 * sizeof *pair));
    copy(on_card, pair, sizeof pair);
    RAN(culaDeviceDgesv(1, 1, on_card, 1, (int *)(on_card + 2), on_card + 1, 1));
    culaShutdown();
    copy(pair, on_card, sizeof pair);
    CHECK(pair[1] == 0.5);
    OK(cudaFree(on_card) || cudaDeviceReset() || culaSelectDevice(0) || culaInitialize());
    check_executing(0);
}

int main(int count, char **arguments) {
    with_cuda = count > 1 && !strcmp(arguments[1], "cuda");
    if (with_cuda) load_cuda(), in_thread(selects_as_the_runtime_does);
    CHECK(culaGetCudaRuntimeVersion() >= culaGetCudaMinimumVersion() && culaGetVersion() == 18000);
    CHECK(failed(culaSgetrf(0, 0, NULL, 1, NULL), culaNotInitialized, 0, "culaInitialize"));
    OK(culaInitialize() || culaInitialize() || culaGetDeviceCount(&devices));
    each_device();
    failures();
    for (on_device = 0; on_device <= (devices > 0); on_device++) routines();
    if (devices) a_product_larger_than_the_budget();
    if (with_cuda) with_the_runtimes_memory();
    culaFreeBuffers();
    culaShutdown();
    CHECK(culaSgetrf(0, 0, NULL, 1, NULL) == culaNotInitialized);
    return 0;
}
