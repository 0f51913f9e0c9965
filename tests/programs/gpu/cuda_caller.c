/* A program that uses CUDA itself, beside gpu_solve. It needs a real GPU and GPU_SOLVE_BACKEND=gpu. */
#include "../check.h"
#include "cuda.h"

#include <time.h>

enum { N = 1200 };
static const size_t A_BYTES = sizeof(double) * N * N, B_BYTES = sizeof(double) * N;

void gpu_solve_dgesv_(const int *n, const int *nrhs, double *a, const int *lda, int *ipiv,
                      double *b, const int *ldb, int *info);

#define STEP(call) (puts(#call), fflush(stdout), call)

static void *current_context(void) {
    void *context;
    OK(cuCtxGetCurrent(&context));
    return context;
}

static void solve_keeping_the_context(void) {
    void *before = current_context();
    CHECK(solve(N) == 0 && report_says("on GPU"));
    CHECK(current_context() == before);
}

static void *with_no_context(void *unused) {
    CHECK(current_context() == NULL);
    solve_keeping_the_context();
    return unused;
}

static void waits_for_queued_work(void);

/* As GCC's OpenACC runtime makes one. The arrays then belong to that context. */
static void with_a_context_of_its_own(void) {
    void *context;
    OK(cuCtxCreate_v2(&context, 0, 0));
    solve_keeping_the_context();
    waits_for_queued_work();
    CHECK(current_context() == context);
    OK(cuCtxDestroy_v2(context));
}

static void follows_cuda_set_device(void) {
    int count, device;
    OK(cudaGetDeviceCount(&count));
    while (count-- > 0) {
        OK(cudaSetDevice(count));
        OK(cudaFree(NULL));
        CHECK(gpu_solve_get_device(&device) == 0 && device == count);
        solve_keeping_the_context();
    }
}

static void dawdle(void *unused) {
    struct timespec pause = {0, 500000000};
    nanosleep(&pause, unused);
}

/* A, B, the pivots and INFO are on the device, and A and B are zero until queued work fills them. */
static void waits_for_queued_work(void) {
    void *host_a, *host_b, *a, *b, *ipiv, *info, *stream;
    const int n = N, one = 1, too_small = N - 1;
    int status;
    OK(cudaMallocHost(&host_a, A_BYTES));
    OK(cudaMallocHost(&host_b, B_BYTES));
    OK(cudaMalloc(&a, A_BYTES));
    OK(cudaMalloc(&b, B_BYTES));
    OK(cudaMalloc(&ipiv, sizeof(int) * N));
    OK(cudaMalloc(&info, sizeof(int)));
    OK(cudaStreamCreateWithFlags(&stream, STREAM_NON_BLOCKING));
    /* The second round meets a library that has nothing left to load or allocate, either of which
     * could wait for the stream by accident. */
    for (int round = 0; round < 2; round++) {
        fill(N, host_a, host_b);
        OK(cudaMemset(a, 0, A_BYTES));
        OK(cudaMemset(b, 0, B_BYTES));
        OK(cudaMemset(info, -1, sizeof(int)));
        OK(cudaDeviceSynchronize());
        OK(cudaLaunchHostFunc(stream, dawdle, NULL));
        OK(cudaMemcpyAsync(a, host_a, A_BYTES, COPY_DEFAULT, stream));
        OK(cudaMemcpyAsync(b, host_b, B_BYTES, COPY_DEFAULT, stream));
        gpu_solve_dgesv_(&n, &one, a, &n, ipiv, b, &n, info);
        OK(cudaMemcpy(&status, info, sizeof status, COPY_DEFAULT));
        OK(cudaMemcpy(host_b, b, B_BYTES, COPY_DEFAULT));
        CHECK(status == 0 && all_ones(N, host_b));
    }
    OK(cudaMemcpy(&status, ipiv, sizeof status, COPY_DEFAULT));
    CHECK(status == N);
    gpu_solve_dgesv_(&n, &one, a, &too_small, ipiv, b, &n, info);
    OK(cudaMemcpy(&status, info, sizeof status, COPY_DEFAULT));
    CHECK(status == -4);
    OK(cudaStreamDestroy(stream));
    OK(cudaFree(a) || cudaFree(b) || cudaFree(ipiv) || cudaFree(info));
    OK(cudaFreeHost(host_a) || cudaFreeHost(host_b));
}

static void after_a_device_reset(void) {
    OK(cudaDeviceReset());
    CHECK(solve(N) == 0 && report_says("on GPU"));
    waits_for_queued_work();
}

static void *on_card;

static void falls_back_to_the_cpu(void) {
    OK(gpu_solve_set_option("backend", "auto"));
    do CHECK(solve(N) == 0 && report_says("on the CPU"));
    while (report_says("repay opening"));
    OK(gpu_solve_free(on_card));
}

static void solve_at_exit(void) { OK(solve(N)); }

int main(void) {
    load_cuda();
    STEP(with_no_context(NULL));
    STEP(with_a_context_of_its_own());
    STEP(follows_cuda_set_device());
    STEP(in_thread(with_no_context));
    STEP(waits_for_queued_work());
    STEP(after_a_device_reset());
    OK(gpu_solve_alloc(B_BYTES, GPU_SOLVE_MEMORY_DEVICE, &on_card));
    STEP(in_child(falls_back_to_the_cpu));
    STEP(solve_keeping_the_context());
    /* Nothing is freed or released. */
    return STEP(atexit(solve_at_exit));
}
