/* Loads callers of LAPACK as an interpreter does. The first argument is what to do with the others:
 * "together", "in-turn", or "jump" through the last one, which has 8-byte integers. */
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

int main(int count, char **arguments) {
    int (*check)(void), wrong = 0;
    void *plugins[8];
    for (int k = 2; k < count; k++) {
        if (!(plugins[k] = dlopen(arguments[k], RTLD_NOW | RTLD_LOCAL))) return 2;
        if (strcmp(arguments[1], "in-turn") != 0) continue;
        *(void **)&check = dlsym(plugins[k], "check");
        wrong |= !check() || dlclose(plugins[k]) != 0 || dlopen(arguments[k], RTLD_NOW | RTLD_NOLOAD);
    }
    for (int k = 2; k < count && strcmp(arguments[1], "together") == 0; k++) {
        *(void **)&check = dlsym(plugins[k], "check");
        wrong |= !check();
    }
    if (strcmp(arguments[1], "jump") == 0) {
        void (*factor)(int64_t *, int64_t *, double *, int64_t *, int64_t *, int64_t *);
        int64_t two = 2, pivots[2] = {-1, -1}, info = -1;
        *(void **)&factor = dlsym(plugins[count - 1], "factor");
        factor(&two, &two, (double[]){1, 3, 2, 4}, &two, pivots, &info);
        wrong = info != 0 || pivots[0] != 2 || pivots[1] != 2;
    }
    return wrong ? 3 : 0;
}
