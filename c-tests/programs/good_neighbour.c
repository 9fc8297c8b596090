/* The library leaves the rest of the process alone: signals, floating-point traps, children, descriptors. */
// run: 2
#define _GNU_SOURCE
#include <fenv.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum { LARGE = 1 << 20 };
static volatile sig_atomic_t alarms;

static void on_alarm(int signal) { alarms++; }

static void exchange(int seed) {
    static char out[LARGE], in[LARGE];
    MPI_Request request;
    fill(out, LARGE, seed + rank);
    MPI_Isend(out, LARGE, MPI_BYTE, 1 - rank, 0, WORLD, &request);
    MPI_Recv(in, LARGE, MPI_BYTE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(is_filled(in, LARGE, seed + 1 - rank));
}

static int inherited_descriptors(void) {
    FILE *listing = popen("ls /proc/self/fd | wc -l", "r");
    int count;
    CHECK(fscanf(listing, "%d", &count) == 1 && pclose(listing) == 0);
    return count;
}

int main(void) {
    struct sigaction before[32], after;
    int status, descriptors = inherited_descriptors();
    /* Without SA_RESTART, every blocking system call in the library gets interrupted. */
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm}, NULL);
    /* Valgrind takes longer to deliver a signal than the usual period. */
    int period = getenv("LD_PRELOAD") && strstr(getenv("LD_PRELOAD"), "vgpreload") ? 20000 : 200;
    setitimer(ITIMER_REAL, &(struct itimerval){{0, period}, {0, period}}, NULL);
    for (int signal = 1; signal < 32; signal++) sigaction(signal, NULL, &before[signal]);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    start();
    for (double end = MPI_Wtime() + 0.05; rank == 0 && MPI_Wtime() < end;) {}
    exchange(0);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    CHECK(alarms > 0);

    pid_t child = fork();
    if (child == 0) exit(7);
    CHECK(waitpid(child, &status, 0) == child && WEXITSTATUS(status) == 7);
    CHECK(inherited_descriptors() <= descriptors);
    exchange(1);

    for (int signal = 1; signal < 32; signal++) {
        sigaction(signal, NULL, &after);
        CHECK(after.sa_handler == before[signal].sa_handler);
    }
    return finish();
}
