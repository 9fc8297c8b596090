/* Ranks that meet for the first time, after the last one has done what the argument says. */
#define _GNU_SOURCE
#include <sched.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum { LARGE = 1 << 20 };

static int is(const char *text, const char *other) { return strcmp(text, other) == 0; }

static void exchange_with_all(void) {
    static char out[LARGE], in[LARGE];
    for (int step = 1; step < size; step++) {
        int to = (rank + step) % size, from = (rank + size - step) % size;
        for (int len = 8; len <= LARGE; len *= 16) {
            fill(out, len, rank + len);
            MPI_Sendrecv(out, len, MPI_BYTE, to, 0, in, len, MPI_BYTE, from, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(in, len, from + len));
        }
    }
}

/* A signal that this thread blocks would end the process if any other thread took it. */
static void check_that_no_thread_takes_signals(void) {
    sigset_t set, before;
    int taken;
    sigemptyset(&set);
    sigaddset(&set, SIGUSR1);
    CHECK(sigprocmask(SIG_BLOCK, &set, &before) == 0 && !sigismember(&before, SIGUSR1));
    CHECK(kill(getpid(), SIGUSR1) == 0 && usleep(50000) == 0 && sigwait(&set, &taken) == 0);
}

static void act(const char *deed) {
    if (is(deed, "fork")) {
        if (fork() == 0) exit(0);
        CHECK(wait(NULL) > 0);
    } else if (is(deed, "die")) {
        CHECK(system("ls /dev/shm | grep -q psm2_shm") == 0);
        raise(SIGKILL);
    } else if (is(deed, "stop")) {
        exchange_with_all();
        raise(SIGSTOP);
    } else if (is(deed, "compute")) {
        exchange_with_all();
        sleep(75);
    } else if (is(deed, "await-file")) {
        while (access("sent", F_OK)) usleep(1000);
    }
}

int main(int argc, char **argv) {
    const char *deed = argc > 1 ? argv[1] : "";
    cpu_set_t before, after;
    sched_getaffinity(0, sizeof before, &before);
    start();
    CHECK(wait(NULL) < 0 && !getenv("PSM2_SHAREDCONTEXTS"));
    if (rank == size - 1) act(deed);
    else if (is(deed, "stop") || is(deed, "compute")) exchange_with_all();
    else if (is(deed, "fork")) usleep(200000);

    /* The first send returns although its receiver stays outside MPI until it has. */
    if (rank == 0) MPI_Send(NULL, 0, MPI_BYTE, size - 1, 1, WORLD);
    if (rank == 0 && is(deed, "await-file")) CHECK(fopen("sent", "w") != NULL);
    if (rank == size - 1) MPI_Recv(NULL, 0, MPI_BYTE, 0, 1, WORLD, MPI_STATUS_IGNORE);
    exchange_with_all();

    check_that_no_thread_takes_signals();
    CHECK(sched_getaffinity(0, sizeof after, &after) == 0 && CPU_EQUAL(&before, &after));
    return finish();
}
