/* Traffic of each kind, from a program that itself needs no memory or descriptor once it runs. */
#include "check.h"

enum { RANKS = 4, BLOCK = 1 << 17, SHORT = 4000, BURST = 256 };
static char out[RANKS * BLOCK], in[RANKS * BLOCK];

static void flood(int next, int last) {
    MPI_Request requests[BURST];
    fill(out, SHORT, rank);
    for (int i = 0; i < BURST; i++) MPI_Isend(out, SHORT, MPI_BYTE, next, i, WORLD, &requests[i]);
    for (int i = BURST; i-- > 0;) {
        MPI_Recv(in, SHORT, MPI_BYTE, last, i, WORLD, MPI_STATUS_IGNORE);
        CHECK(is_filled(in, SHORT, last));
    }
    MPI_Waitall(BURST, requests, MPI_STATUSES_IGNORE);
}

static void transpose(void) {
    for (int to = 0; to < size; to++) fill(out + to * BLOCK, BLOCK, rank * size + to);
    MPI_Alltoall(out, BLOCK, MPI_BYTE, in, BLOCK, MPI_BYTE, WORLD);
    for (int from = 0; from < size; from++) CHECK(is_filled(in + from * BLOCK, BLOCK, from * size + rank));
}

static void put(int next, int last) {
    char *base;
    MPI_Win win;
    MPI_Win_allocate(BLOCK, 1, MPI_INFO_NULL, WORLD, &base, &win);
    fill(out, BLOCK, rank);
    MPI_Win_fence(0, win);
    MPI_Put(out, BLOCK, MPI_BYTE, next, 0, BLOCK, MPI_BYTE, win);
    MPI_Win_fence(0, win);
    CHECK(is_filled(base, BLOCK, last));
    MPI_Win_free(&win);
}

int main(void) {
    start();
    CHECK_EQUAL(size, RANKS);
    int next = (rank + 1) % size, last = (rank + size - 1) % size;
    flood(next, last);
    transpose();
    /* Enough for a board. */
    for (int round = 0, sum; round < 20; round++) {
        MPI_Allreduce(&round, &sum, 1, MPI_INT, MPI_SUM, WORLD);
        CHECK_EQUAL(sum, round * size);
    }
    put(next, last);
    return finish();
}
