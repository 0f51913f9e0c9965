/* Small stacks, cancellation, and exit while other threads solve, on any backend. The arguments are a
 * case and the order of the matrices. */
#define _GNU_SOURCE
#include "../check.h"
#include "routines.h"

#include <semaphore.h>
#include <signal.h>
#include <time.h>
#include <ucontext.h>

enum { SMALL_STACK = 64 << 10, SOLVERS = 3, STATUS = 7 };

#ifdef LARGE_THREAD_LOCALS
/* As Fortran's THREADPRIVATE arrays. The C library takes them from the stack of each new thread. */
__thread char scratch[4 << 20];
#endif

static int order;
/* Posted after each solve. */
static sem_t solves;

static void pause_for(long milliseconds) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000}, NULL);
}

static void await_solves(int count) {
    while (count > 0) count -= sem_wait(&solves) == 0;
}

/* The drop-in goes first, so that it loads the library here too. The messages are still this thread's. */
static void run_all(void) {
    Problem p = new_problem(order);
    OK(lapack_dsyev(&p));
    for (int routine = 0; routine < ROUTINE_COUNT; routine++) OK(ROUTINES[routine].run(&p));
    CHECK(report_says("dgemm"));
    REFUSED(gpu_solve_set_device(-5), -1, "is -5");
}

static void *run_all_in_thread(void *unused) { return run_all(), unused; }

static void on_small_stacks(void) {
    pthread_attr_t small;
    pthread_t thread;
    OK(pthread_attr_init(&small) || pthread_attr_setstacksize(&small, SMALL_STACK));
    OK(pthread_create(&thread, &small, run_all_in_thread, NULL) || pthread_join(thread, NULL));

    /* A coroutine's stack is not its thread's. What lies below it must stay as it was. */
    static char memory[16 * SMALL_STACK];
    static ucontext_t here, coroutine;
    OK(getcontext(&coroutine));
    coroutine.uc_stack = (stack_t){.ss_sp = memory + sizeof memory - SMALL_STACK, .ss_size = SMALL_STACK};
    coroutine.uc_link = &here;
    makecontext(&coroutine, run_all, 0);
    OK(swapcontext(&here, &coroutine));
    for (size_t k = 0; k < sizeof memory - SMALL_STACK; k++) CHECK(memory[k] == 0);
}

typedef struct {
    pthread_t thread;
    int (*run)(Problem *);
    int has_returned;
} Solver;

static int must_stop;

static void *keep_solving(void *argument) {
    Solver *solver = argument;
    Problem p = new_problem(order);
    while (!__atomic_load_n(&must_stop, __ATOMIC_SEQ_CST)) {
        OK(solver->run(&p));
        OK(sem_post(&solves));
        pthread_testcancel();
    }
    return NULL;
}

/* The request is pending throughout the call, so it meets every cancellation point on the way. */
static void *solve_while_cancelled(void *argument) {
    Solver *solver = argument;
    Problem p = new_problem(order);
    OK(pthread_cancel(pthread_self()));
    solver->has_returned = solver->run(&p) == 0;
    pthread_testcancel();
    return NULL;
}

static void cancellation(void) {
    void *result;
    for (int routine = ROUTINE_COUNT - 1; routine >= 0; routine--) {
        Solver solver = {.run = ROUTINES[routine].run};
        OK(pthread_create(&solver.thread, NULL, solve_while_cancelled, &solver));
        CHECK(pthread_join(solver.thread, &result) == 0 && result == PTHREAD_CANCELED && solver.has_returned);
    }
    Solver solver = {.run = dsystem};
    OK(pthread_create(&solver.thread, NULL, keep_solving, &solver));
    await_solves(1);
    OK(pthread_cancel(solver.thread));
    CHECK(pthread_join(solver.thread, &result) == 0 && result == PTHREAD_CANCELED);
    /* No lock is left held. */
    run_all();
}

static Solver solvers[SOLVERS] = {{.run = zgesv}, {.run = lapack_dgesv}, {.run = cula_dsyev}};

static int solver_count = SOLVERS;

static void start_solvers(void) {
    for (int k = 0; k < solver_count; k++) OK(pthread_create(&solvers[k].thread, NULL, keep_solving, &solvers[k]));
}

static void join_solvers_and_solve(void) {
    __atomic_store_n(&must_stop, 1, __ATOMIC_SEQ_CST);
    for (int k = 0; k < SOLVERS; k++) OK(pthread_join(solvers[k].thread, NULL));
    OK(solve(order));
}

static void exit_on_signal(int signal) { (void)signal, exit(STATUS); }

/* Each of these ends by exit(STATUS), in a process of its own. */
static void after_solves(long count) { start_solvers(), await_solves((int)count), exit(STATUS); }
static void after_milliseconds(long time) { start_solvers(), pause_for(time), exit(STATUS); }
static void with_a_handler_that_joins(long count) { OK(atexit(join_solvers_and_solve)), after_solves(count); }

static void from_a_signal_to_a_solver(long count) {
    CHECK(signal(SIGUSR2, exit_on_signal) != SIG_ERR);
    start_solvers();
    await_solves((int)count);
    pause_for(5);
    OK(pthread_kill(solvers[0].thread, SIGUSR2));
    for (;;) pause();
}

/* The fake driver sends the signal while it is starting. */
static void when_the_driver_says(long signal) {
    sigset_t awaited;
    int received;
    OK(sigemptyset(&awaited) || sigaddset(&awaited, (int)signal) || pthread_sigmask(SIG_BLOCK, &awaited, NULL));
    start_solvers();
    OK(sigwait(&awaited, &received));
    exit(STATUS);
}

#define EXITS(how, value) exits(#how, how, value)

static int exits(const char *name, void (*how)(long), long value) {
    int status;
    pid_t child = fork();
    if (child == 0) alarm(300), how(value);
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    int is_right = WIFEXITED(status) && WEXITSTATUS(status) == STATUS;
    if (!is_right) fprintf(stderr, "%s(%ld) ended with status %#x\n", name, value, status);
    return is_right;
}

int main(int count, char **arguments) {
    int is_right = 1;
    CHECK(count == 3 && sem_init(&solves, 0, 0) == 0);
    const char *name = arguments[1];
    order = atoi(arguments[2]);
    if (!strcmp(name, "all")) run_all();
    else if (!strcmp(name, "stacks")) on_small_stacks();
    else if (!strcmp(name, "cancel")) cancellation();
    else if (!strcmp(name, "exit"))
        for (long solved = 3; solved < 20; solved *= 2) is_right &= EXITS(after_solves, solved);
    else if (!strcmp(name, "exit-early"))
        for (long time = 50; time < 1500; time += time / 2) is_right &= EXITS(after_milliseconds, time);
    else if (!strcmp(name, "exit-joining")) is_right = EXITS(with_a_handler_that_joins, 4);
    else if (!strcmp(name, "exit-signalled")) is_right = EXITS(from_a_signal_to_a_solver, 6);
    else if (!strcmp(name, "exit-starting")) is_right = EXITS(when_the_driver_says, SIGUSR1);
    else if (!strcmp(name, "exit-failing")) solver_count = 1, is_right = EXITS(when_the_driver_says, SIGUSR1);
    else fail(__FILE__, __LINE__, "there is no such case");
    return !is_right;
}
