// Operations complete while their target makes no MPI call, and even while it is stopped where they can.
// run: 2
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "window.h"

enum { BYTES = 3 << 20, FLOOD = 20000 };

static void work_on_target(Window *window) {
    char *out = malloc(BYTES), *in = malloc(BYTES);
    MPI_Aint flag = window->start[1], counter = flag + 8, data = flag + 16;
    long one = 1, count;
    fill(out, BYTES, window->flavor);
    MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, window->win);
    MPI_Put(out, BYTES, MPI_BYTE, 1, data, BYTES, MPI_BYTE, window->win);
    for (int i = 0; i < FLOOD; i++) MPI_Accumulate(&one, 1, MPI_LONG, 1, counter, 1, MPI_LONG, MPI_SUM, window->win);
    MPI_Fetch_and_op(NULL, &count, MPI_LONG, 1, counter, MPI_NO_OP, window->win);
    MPI_Win_unlock(1, window->win);
    CHECK_EQUAL(count, FLOOD);

    MPI_Win_lock_all(0, window->win);
    MPI_Get(in, BYTES, MPI_BYTE, 1, data, BYTES, MPI_BYTE, window->win);
    MPI_Win_flush(1, window->win);
    CHECK(is_filled(in, BYTES, window->flavor));
    MPI_Accumulate(&one, 1, MPI_LONG, 1, flag, 1, MPI_LONG, MPI_REPLACE, window->win);
    MPI_Win_unlock_all(window->win);
    free(out), free(in);
}

/* A short operation may wait for its flush, but not for ever. */
static void signal_without_a_flush(int flavor) {
    Window window = open_window(flavor, 8);
    long one = 1;
    MPI_Win_lock_all(0, window.win);
    while (rank == 1 && !atomic_load((atomic_long *)window.base)) usleep(200);
    MPI_Accumulate(&one, 1, MPI_LONG, 1 - rank, window.start[1 - rank], 1, MPI_LONG, MPI_REPLACE, window.win);
    while (!atomic_load((atomic_long *)window.base)) usleep(200);
    MPI_Win_unlock_all(window.win);
    close_window(&window);
}

/* Not even the helper thread of a stopped process runs. */
static void use_stopped_target(void) {
    Window window = open_window(MPI_WIN_FLAVOR_SHARED, 8);
    int target = getpid();
    long seven = 7, before = -1;
    MPI_Bcast(&target, 1, MPI_INT, 1, WORLD);
    MPI_Barrier(WORLD);
    if (rank == 0) {
        kill(target, SIGSTOP);
        MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, window.win);
        MPI_Fetch_and_op(&seven, &before, MPI_LONG, 1, 0, MPI_SUM, window.win);
        MPI_Win_unlock(1, window.win);
        kill(target, SIGCONT);
    }
    MPI_Barrier(WORLD);
    CHECK_EQUAL(rank == 0 ? before + 7 : *(long *)window.base, 7);
    close_window(&window);
}

int main(void) {
    start();
    for (int i = 0; i < LENGTH(FLAVORS); i++) {
        Window window = open_window(FLAVORS[i], 16 + BYTES);
        if (rank == 0) work_on_target(&window);
        while (rank == 1 && !atomic_load((atomic_long *)window.base)) usleep(200);
        if (rank == 1) CHECK(is_filled((char *)window.base + 16, BYTES, window.flavor));
        close_window(&window);
        signal_without_a_flush(FLAVORS[i]);
    }
    use_stopped_target();
    return finish();
}
