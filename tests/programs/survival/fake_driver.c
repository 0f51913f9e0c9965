/* A libcuda.so.1 that sees no card. Like NVIDIA's libraries, it registers an exit handler as it starts,
 * and crashes if it is in use after that has run. With SIGNALS, it sends SIGUSR1 while it starts. */
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { NO_DEVICE = 100 };

static int is_destroyed;

static void pause_for(long milliseconds) { nanosleep(&(struct timespec){0, milliseconds * 1000000}, NULL); }

static void destroy(void) {
    __atomic_store_n(&is_destroyed, 1, __ATOMIC_SEQ_CST);
    pause_for(500);
}

static int work_for(long milliseconds) {
    pause_for(milliseconds);
    if (__atomic_load_n(&is_destroyed, __ATOMIC_SEQ_CST)) abort();
    return NO_DEVICE;
}

int unsupported(void) { return work_for(1); }
int cuPointerGetAttributes(void) { return work_for(1); }
int cuCtxGetCurrent(void) { return work_for(1); }
int cuCtxGetDevice(void) { return work_for(1); }

int cuInit(void) {
    atexit(destroy);
#ifdef SIGNALS
    work_for(300);
    kill(getpid(), SIGUSR1);
#endif
    return work_for(200);
}
