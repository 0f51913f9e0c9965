/* A libcuda.so.1 with four cards whose memory is the host's. Its work is done at once, and its only
 * kernel is the statistics. The test links every other function of the driver to unsupported(). With
 * IDLE, those functions and the other kernels succeed, and do nothing. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nvidia.h"

enum { CARDS = 4, MULTIPROCESSORS = 16, WATCHDOG = 17, CAPABILITY_MAJOR = 75, FP64_SLOWDOWN = 87, NO_CONTEXT = 201, NO_BINARY_FOR_GPU = 209 };
#ifdef IDLE
enum { NOT_SUPPORTED = 0 };
#else
enum { NOT_SUPPORTED = 801 };
#endif
static const size_t CARD_BYTES = (size_t)4 << 30;

/* A context is its card's number, plus 1. */
static __thread uintptr_t contexts[16];
static __thread int depth;

/* A device address also holds its card, above the bits of a host address. */
enum { CARD_SHIFT = 56 };

static int needs_context(void) { return depth ? 0 : NO_CONTEXT; }

int unsupported(void) { return NOT_SUPPORTED; }
int cuInit(unsigned flags) { return (int)flags; }
int cuDriverGetVersion(int *version) { return *version = 13000, 0; }
int cuDeviceGetCount(int *count) { return *count = CARDS, 0; }
int cuDeviceGet(int *device, int index) { return *device = index, 0; }
int cuDeviceGetName(char *name, int size) { return snprintf(name, (size_t)size, "Fake"), 0; }
int cuDeviceGetUuid_v2(char *uuid, int device) { return memset(uuid, 0x80 + device, 16), 0; }
int cuDeviceTotalMem_v2(size_t *bytes) { return *bytes = CARD_BYTES, 0; }

int cuDeviceGetAttribute(int *value, int which) {
    /* A card with a display, and very slow double precision. */
    if (getenv("FAKE_DISPLAY") && (which == WATCHDOG || which == FP64_SLOWDOWN)) return *value = 1 << 30, 0;
    return *value = which == MULTIPROCESSORS || which == CAPABILITY_MAJOR ? 8 : 0, 0;
}

/* Another process has the cards in the bits of BUSY to itself. */
#ifndef BUSY
#define BUSY 0
#endif
int cuDevicePrimaryCtxRetain(void **context, int device) { return *context = (void *)(uintptr_t)(device + 1), BUSY >> device & 1 ? 46 : 0; }
int cuDevicePrimaryCtxRelease_v2(void) { return 0; }
int cuCtxPushCurrent_v2(void *context) { return contexts[++depth] = (uintptr_t)context, 0; }
int cuCtxPopCurrent_v2(void **context) { return *context = (void *)contexts[depth--], 0; }
int cuCtxGetCurrent(void **context) { return *context = (void *)contexts[depth], 0; }
int cuCtxGetDevice(int *device) { return *device = (int)contexts[depth] - 1, needs_context(); }
int cuCtxSynchronize(void) { return needs_context(); }

int cuStreamCreate(void **stream, unsigned flags) { return (void)flags, *stream = malloc(1), needs_context(); }
int cuStreamCreateWithPriority(void **stream, unsigned flags) { return cuStreamCreate(stream, flags); }
int cuStreamSynchronize(void *stream) { return (void)stream, needs_context(); }
int cuStreamDestroy_v2(void *stream) { return free(stream), needs_context(); }
int cuEventCreate(void **event) { return cuStreamCreate(event, 0); }
int cuEventRecord(void) { return needs_context(); }
int cuEventSynchronize(void) { return needs_context(); }
int cuEventDestroy_v2(void *event) { return cuStreamDestroy_v2(event); }

int cuMemGetInfo_v2(size_t *free, size_t *total) { return *free = *total = CARD_BYTES, needs_context(); }

/* With FAKE_PANIC, pinned memory lies at an address to which nothing can be added. */
#define LAST_ADDRESS ((void *)UINTPTR_MAX)

int cuMemFreeHost(void *address) { return free(address == LAST_ADDRESS ? NULL : address), needs_context(); }
int cuMemFree_v2(void *address) { return cuMemFreeHost(ON_HOST(address)); }

/* New memory is full of NaNs. */
static void *allocate(size_t bytes) { return memset(malloc(bytes), 0xff, bytes); }

int cuMemHostAlloc(void **address, size_t bytes, unsigned flags) {
    (void)flags;
    *address = getenv("FAKE_PANIC") ? LAST_ADDRESS : allocate(bytes);
    return needs_context();
}

int cuMemAlloc_v2(void **address, size_t bytes) {
    *address = (void *)((uintptr_t)allocate(bytes) | FAKE_DEVICE | (contexts[depth] - 1) << CARD_SHIFT);
    return needs_context();
}

/* The attributes are the kind of memory, whether it is managed, its card and its identity. */
int cuPointerGetAttributes(unsigned count, const int *names, void **values, uintptr_t address) {
    (void)count, (void)names;
    *(unsigned *)values[0] = address & FAKE_DEVICE ? 2 : 0;
    *(int *)values[2] = (int)(address >> CARD_SHIFT) % CARDS;
    return 0;
}

int cuMemcpyAsync(void *to, const void *from, size_t bytes, void *stream) {
    memcpy(ON_HOST(to), ON_HOST(from), bytes);
    return cuStreamSynchronize(stream);
}

int cuMemcpy2DAsync_v2(const Copy2D *copy, void *stream) {
    char *to = ON_HOST(copy->to.address), *from = ON_HOST(copy->from.address);
    for (size_t run = 0; run < copy->height; run++)
        memcpy(to + run * copy->to.pitch, from + run * copy->from.pitch, copy->width);
    return cuStreamSynchronize(stream);
}

int cuMemsetD8Async(void *to, unsigned char value, size_t bytes) { return memset(ON_HOST(to), value, bytes), needs_context(); }

/* The statistics kernel and its module are both the letter of their type, which is read off its loads. */
int cuModuleLoadData(uintptr_t *module, const char *text) {
    if (text[0] == 0x7f) return NO_BINARY_FOR_GPU; /* A cubin. */
    const char *entry = strstr(text, ".entry statistics"), *load = strstr(entry ? entry : text, "ld.global");
    size_t length = strcspn(load, " \t");
    int is_double = load[length - 1] == '4', is_pair = strncmp(load + length - 6, "v2", 2) == 0;
    *module = (uintptr_t) "sdcz"[is_double + 2 * is_pair];
    return needs_context();
}

int cuModuleGetFunction(uintptr_t *function, uintptr_t module, const char *name) {
    *function = strcmp(name, "statistics") == 0 ? module : 1;
    return needs_context();
}

int cuModuleUnload(void) { return needs_context(); }

static void raise_to(uint64_t *word, uint64_t value) { *word = value > *word ? value : *word; }

int cuLaunchKernel(uintptr_t type, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                   unsigned bz, unsigned shared, void *stream, void **arguments) {
    if (type == 1 || gx * gy * gz * bx * by * bz == 0 || shared) return NOT_SUPPORTED;
    const void *a = ON_HOST(*(void **)arguments[0]);
    uint64_t ld = *(uint64_t *)arguments[1], *words = ON_HOST(*(void **)arguments[4]);
    uint64_t parts = type == 'c' || type == 'z' ? 2 : 1;
    for (int j = 0; j < *(int *)arguments[3]; j++)
        for (int i = 0; i < *(int *)arguments[2]; i++) {
            uint64_t largest = 0, bits;
            for (uint64_t k = (i + j * ld) * parts; k < (i + j * ld + 1) * parts; k++) {
                double size = fabs(type == 's' || type == 'c' ? ((const float *)a)[k] : ((const double *)a)[k]);
                memcpy(&bits, &size, sizeof bits);
                raise_to(&largest, bits);
            }
            raise_to(&words[0], largest);
            raise_to(&words[largest ? 1 : 2], largest ? ~largest : ~(uint64_t)j);
        }
    return cuStreamSynchronize(stream);
}
