// Locks exclude and atomics lose nothing, among ranks and among threads.
// run: 4 1
// run: 2 3
#include <pthread.h>
#include <stddef.h>

#include "window.h"

enum { TURNS = 40, LONG_SUM = 9000 };

typedef struct {
    long tickets, swapped, guarded[2];
    int narrow;
    double sums[LONG_SUM];
    struct { double value; int index; } best[2];
    char pad, misaligned[sizeof(long)];
} Shared;

static Window window;
static int threads;
#define AT(field) (window.start[0] + offsetof(Shared, field))

static void add_by_swapping(void) {
    for (int guess = 0, next, found = -1; found != guess;) {
        guess = found < 0 ? 0 : found, next = guess + 1;
        MPI_Compare_and_swap(&next, &guess, &found, MPI_INT, 0, AT(narrow), window.win);
        MPI_Win_flush(0, window.win);
    }
    for (long guess = 0, next, found;; guess = found) {
        next = guess + 1;
        MPI_Compare_and_swap(&next, &guess, &found, MPI_LONG, 0, AT(swapped), window.win);
        MPI_Win_flush(0, window.win);
        if (found == guess) return;
    }
}

static void *use_atomics(void *ticket_sum) {
    double *ones = malloc(LONG_SUM * sizeof *ones);
    for (int i = 0; i < LONG_SUM; i++) ones[i] = 1;
    for (int turn = 0; turn < TURNS; turn++) {
        const long one = 1;
        long ticket, seen;
        double before;
        struct { double value; int index; } offer[2] = {{turn, rank}, {turn + rank, rank}};
        MPI_Fetch_and_op(&one, &ticket, MPI_LONG, 0, AT(tickets), MPI_SUM, window.win);
        MPI_Get_accumulate(NULL, -1, MPI_DATATYPE_NULL, &seen, 1, MPI_LONG, 0, AT(tickets), 1, MPI_LONG, MPI_NO_OP, window.win);
        MPI_Accumulate(ones, LONG_SUM, MPI_DOUBLE, 0, AT(sums), LONG_SUM, MPI_DOUBLE, MPI_SUM, window.win);
        MPI_Fetch_and_op(ones, &before, MPI_DOUBLE, 0, AT(sums), MPI_SUM, window.win);
        MPI_Accumulate(offer, 2, MPI_DOUBLE_INT, 0, AT(best), 2, MPI_DOUBLE_INT, MPI_MAXLOC, window.win);
        MPI_Accumulate(&one, 1, MPI_LONG, 0, AT(misaligned), 1, MPI_LONG, MPI_SUM, window.win);
        MPI_Win_flush_all(window.win);
        CHECK(seen > ticket && before >= 2 * turn + 1);
        *(long *)ticket_sum += ticket;
        add_by_swapping();
    }
    free(ones);
    return NULL;
}

static void check_atomics(void) {
    pthread_t thread[8];
    long ticket_sums[8] = {0}, ticket_sum = 0, total = (long)size * threads * TURNS;
    MPI_Win_lock_all(0, window.win);
    for (int i = 0; i < threads; i++) pthread_create(&thread[i], NULL, use_atomics, &ticket_sums[i]);
    for (int i = 0; i < threads; i++) pthread_join(thread[i], NULL), ticket_sum += ticket_sums[i];
    MPI_Win_unlock_all(window.win);
    MPI_Allreduce(MPI_IN_PLACE, &ticket_sum, 1, MPI_LONG, MPI_SUM, WORLD);
    CHECK_EQUAL(ticket_sum, total * (total - 1) / 2);
    if (rank != 0) return;
    Shared *shared = window.base;
    long misaligned;
    memcpy(&misaligned, shared->misaligned, sizeof misaligned);
    CHECK_EQUAL(misaligned, total);
    CHECK_EQUAL(shared->swapped, total);
    CHECK_EQUAL(shared->narrow, total);
    for (int i = 0; i < LONG_SUM; i++) CHECK_EQUAL(shared->sums[i], i ? total : 2 * total);
    CHECK(shared->best[0].value == TURNS - 1 && shared->best[0].index == 0);
    CHECK(shared->best[1].value == TURNS + size - 2 && shared->best[1].index == size - 1);
}

/* A writer raises two counters one after the other, and no reader sees them differ. */
static void check_locks(void) {
    long pair[2];
    for (int turn = 0; turn < 3 * TURNS; turn++) {
        int kind = (turn + rank) % 3;
        if (kind == 2) MPI_Win_lock_all(0, window.win);
        else MPI_Win_lock(kind ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, 0, 0, window.win);
        MPI_Get(pair, 2, MPI_LONG, 0, AT(guarded), 2, MPI_LONG, window.win);
        MPI_Win_flush(0, window.win);
        CHECK_EQUAL(pair[0], pair[1]);
        for (int i = 0; i < 2 && kind == 0; i++) {
            pair[i]++;
            MPI_Put(&pair[i], 1, MPI_LONG, 0, AT(guarded) + 8 * i, 1, MPI_LONG, window.win);
            if (i == 0) MPI_Win_flush(0, window.win);
        }
        kind == 2 ? MPI_Win_unlock_all(window.win) : MPI_Win_unlock(0, window.win);
    }
    MPI_Barrier(WORLD);
    if (rank == 0) CHECK_EQUAL(((Shared *)window.base)->guarded[1], size * TURNS);
}

int main(int argc, char **argv) {
    start_with(MPI_THREAD_MULTIPLE);
    CHECK_EQUAL(argc, 2);
    threads = atoi(argv[1]);
    for (int i = 0; i < LENGTH(FLAVORS); i++) {
        window = open_window(FLAVORS[i], sizeof(Shared));
        check_atomics();
        check_locks();
        close_window(&window);
    }
    return finish();
}
