/* Counts the GPUs, and then starts the driver as the program's own CUDA runtime would. */
#include "check.h"

#include <dlfcn.h>

int main(void) {
    int count = 0, (*init)(unsigned);
    OK(gpu_solve_device_count(&count));
    void *driver = dlopen("libcuda.so.1", RTLD_NOW);
    CHECK(driver);
    *(void **)&init = dlsym(driver, "cuInit");
    fprintf(stderr, "%d GPU, and cuInit gives %d\n", count, init(0));
    return 0;
}
