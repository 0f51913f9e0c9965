/* Under any limit on host memory, a call gives its answer or -100. The arguments are the
 * order of the matrices, and how fine the steps between limits are.
 * It is linked with a LAPACK, so that the calls by LAPACK's names always have their answer. */
#include "../check.h"
#include "routines.h"

#include <sys/resource.h>

enum { REFUSED_STATUS = 100 };

/* The child has `spare` bytes beyond what the process has now. */
static void limit(int resource, size_t spare) {
    size_t pages[6];
    FILE *file = fopen("/proc/self/statm", "r");
    for (int k = 0; k < 6; k++) CHECK(file && fscanf(file, "%zu", &pages[k]) == 1);
    OK(fclose(file));
    struct rlimit most;
    most.rlim_cur = most.rlim_max = pages[resource == RLIMIT_AS ? 0 : 5] * sysconf(_SC_PAGESIZE) + spare;
    OK(setrlimit(resource, &most));
}

/* Takes all that malloc has, as a list. */
static void **exhaust(void) {
    void **list = NULL, **block;
    for (size_t bytes = 1 << 30; bytes >= sizeof *block; bytes -= bytes > 1024 ? bytes / 2 : sizeof *block)
        while ((block = malloc(bytes))) *block = list, list = block;
    return list;
}

static void give_back(void **list) {
    for (void **next; list; list = next) next = *list, free(list);
}

static int wait_for(pid_t child, const char *name, size_t spare) {
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    if (WIFEXITED(status) && (WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == REFUSED_STATUS))
        return WEXITSTATUS(status) == 0;
    fprintf(stderr, "%s with %zu bytes to spare ended with status %#x\n", name, spare, status);
    exit(1);
}

/* Whether the routine has its answer. */
static int answers(int routine, Problem *p, int resource, size_t spare) {
    pid_t child = fork();
    if (child == 0) {
        limit(resource, spare);
        int status = ROUTINES[routine].run(p);
        CHECK(status == 0 || !strncmp(ROUTINES[routine].name, "cula", 4) || error_says("memory") ||
              error_says("are free"));
        exit(status ? REFUSED_STATUS : 0);
    }
    return wait_for(child, ROUTINES[routine].name, spare);
}

/* With not a byte left, before or after a first call. Memory can still be freed, and calls then work. */
static void recovers(int routine, Problem *p, int is_warm) {
    pid_t child = fork();
    if (child == 0) {
        void *held = NULL;
        OK(gpu_solve_set_option("log", "off"));
        if (is_warm) OK(ROUTINES[routine].run(p) || gpu_solve_alloc(1 << 20, GPU_SOLVE_MEMORY_AUTO, &held));
        limit(RLIMIT_AS, (size_t)4 << 30);
        void **taken = exhaust();
        CHECK(ROUTINES[routine].run(p) != 0 || !strncmp(ROUTINES[routine].name, "lapack", 6));
        if (is_warm) OK(gpu_solve_free(held));
        give_back(taken);
        exit(ROUTINES[routine].run(p));
    }
    CHECK(wait_for(child, ROUTINES[routine].name, 0));
}

static void *run_all(void *problem) {
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) ROUTINES[routine].run(problem);
    return NULL;
}

/* Several threads must not count on the same room. */
static void together(int n, size_t spare) {
    pid_t child = fork();
    if (child == 0) {
        Problem problems[] = {new_problem(n), new_problem(n), new_problem(n)};
        pthread_t threads[3];
        int count = 0;
        limit(RLIMIT_AS, spare);
        while (count < 3 && pthread_create(&threads[count], NULL, run_all, &problems[count]) == 0) count++;
        while (count-- > 0) OK(pthread_join(threads[count], NULL));
        exit(0);
    }
    wait_for(child, "several threads", spare);
}

int main(int count, char **arguments) {
    const size_t most = (size_t)4 << 30;
    CHECK(count == 3);
    Problem p = new_problem(atoi(arguments[1]));
    size_t fineness = (size_t)atoi(arguments[2]);
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) {
        int refusals = 0, is_lapack = !strncmp(ROUTINES[routine].name, "lapack", 6);
        for (size_t spare = 0; spare < most / 8; spare += (1 << 20) / fineness + spare / fineness)
            refusals += !answers(routine, &p, RLIMIT_AS, spare);
        for (size_t spare = 1 << 20; spare < most / 8; spare *= 4) answers(routine, &p, RLIMIT_DATA, spare);
        CHECK((refusals > 0) != is_lapack && answers(routine, &p, RLIMIT_AS, most));
        recovers(routine, &p, 0);
        recovers(routine, &p, 1);
    }
    /* An LU needs little beyond its arrays. */
    CHECK(answers(1, &p, RLIMIT_AS, 24 << 20));
    for (size_t spare = 32 << 20; spare < most / 4; spare += spare / 2) together(64, spare);
    return 0;
}
