/* Peers of every sort, for the tests of the verbs transport.
 *
 *   peers everyone        each rank sends each other one small and large messages
 *   peers stopped         rank 0 reads and writes the window of rank 1, which is stopped
 *   peers busy SECONDS    rank 0 sends more than rank 1 has buffers for, while that makes no call
 *   peers dead            rank 1 dies, while rank 0 only waits for it */
#include <signal.h>
#include <unistd.h>

#include "window.h"

enum { LARGE = 300 << 10 };

static void everyone(void) {
    static const int sizes[] = {0, 8, 177, 2048, 9000, LARGE, 1};
    char *out = malloc(LARGE), *in = malloc(LARGE);
    for (int i = 0; i < LENGTH(sizes); i++)
        for (int step = 1; step < size; step++) {
            int to = (rank + step) % size, from = (rank + size - step) % size;
            fill(out, sizes[i], i + 10 * rank);
            MPI_Sendrecv(out, sizes[i], MPI_BYTE, to, i, in, LARGE, MPI_BYTE, from, i, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(in, sizes[i], i + 10 * from));
        }
    free(out), free(in);
}

static int is_stopped(int process) {
    char path[64], state = 0;
    sprintf(path, "/proc/%d/stat", process);
    FILE *stat = fopen(path, "r");
    CHECK(stat && fscanf(stat, "%*d %*s %c", &state) == 1);
    fclose(stat);
    return state == 'T';
}

static void put_and_get(Window *window, char *bytes, int len, unsigned seed) {
    fill(bytes, len, seed);
    MPI_Put(bytes, len, MPI_BYTE, 1, 3, len, MPI_BYTE, window->win);
    MPI_Win_flush(1, window->win);
    memset(bytes, 0, len);
    MPI_Get(bytes, len, MPI_BYTE, 1, 3, len, MPI_BYTE, window->win);
    MPI_Win_flush(1, window->win);
    CHECK(is_filled(bytes, len, seed));
}

/* Only an adapter can answer for a stopped process. The last size takes two requests on Soft-RoCE. */
static void stopped(void) {
    static const int sizes[] = {1, 5000, 100000, LARGE, (8 << 20) + 5};
    int target = getpid(), last = LENGTH(sizes) - 1;
    Window window = open_window(MPI_WIN_FLAVOR_CREATE, 3 + sizes[last]);
    MPI_Bcast(&target, 1, MPI_INT, 1, WORLD);
    if (rank == 0) {
        char *bytes = malloc(sizes[last]);
        MPI_Win_lock_all(0, window.win);
        for (int i = 0; i < 3; i++) put_and_get(&window, bytes, 8, i);
        kill(target, SIGSTOP);
        while (!is_stopped(target)) usleep(1000);
        for (int i = 0; i <= last; i++) put_and_get(&window, bytes, sizes[i], i);
        kill(target, SIGCONT);
        MPI_Win_unlock_all(window.win);
        free(bytes);
    }
    MPI_Barrier(WORLD);
    CHECK(rank != 1 || is_filled((char *)window.base + 3, sizes[last], last));
    close_window(&window);
}

static void busy(int seconds) {
    /* Rank 0 lets the helper thread of rank 1 come to rest, or that would take the messages. */
    double begin = MPI_Wtime();
    for (int found; rank == 0 && MPI_Wtime() < begin + 5; usleep(10000)) MPI_Iprobe(1, 0, WORLD, &found, MPI_STATUS_IGNORE);
    if (rank == 1) sleep(seconds);
    for (int i = 0, got; i < 1500; i++)
        if (rank == 0) MPI_Send(&i, 1, MPI_INT, 1, 0, WORLD);
        else {
            MPI_Recv(&got, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK_EQUAL(got, i);
        }
    CHECK(MPI_Wtime() > begin + seconds / 2);
}

static void dead(void) {
    if (rank == 1) sleep(2), raise(SIGKILL);
    MPI_Recv(NULL, 0, MPI_BYTE, 1, 0, WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
    start();
    CHECK(argc > 1);
    for (int i = 0; i < 3; i++) MPI_Barrier(WORLD);
    if (!strcmp(argv[1], "everyone")) everyone();
    else if (!strcmp(argv[1], "stopped")) stopped();
    else if (!strcmp(argv[1], "busy") && argc > 2) busy(atoi(argv[2]));
    else if (!strcmp(argv[1], "dead")) dead();
    else CHECK(!"the mode is known");
    return finish();
}
