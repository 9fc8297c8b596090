/* 100,000 communicators live at once, and threads make theirs side by side. */
// run: 2 live
// run: 3 threads
#include "check.h"
#include <pthread.h>

enum { LIVE = 100000, THREADS = 4, ROUNDS = 15 };
static MPI_Comm comms[LIVE];

static void pass_around(MPI_Comm comm, int value) {
    int received;
    MPI_Sendrecv(&value, 1, MPI_INT, (rank + 1) % size, 0, &received, 1, MPI_INT, MPI_ANY_SOURCE, 0, comm, MPI_STATUS_IGNORE);
    CHECK_EQUAL(received, value);
}

static void live(void) {
    for (int i = 0; i < LIVE; i++) MPI_Comm_dup(i ? comms[i / 2] : WORLD, &comms[i]);
    for (int i = LIVE - 1; i >= 0; i -= 997) pass_around(comms[i], i);
    for (int i = 0; i < LIVE; i++) MPI_Comm_free(&comms[i]);
}

static void *create(void *parent) {
    int thread = (MPI_Comm *)parent - comms;
    char name[] = {'a' + thread, 0};
    MPI_Group world;
    MPI_Comm_group(WORLD, &world);
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Comm made[5];
        MPI_Request request;
        MPI_Comm_idup(comms[thread], &made[0], &request);
        MPI_Comm_dup(comms[thread], &made[1]);
        MPI_Comm_split(comms[thread], 0, 0, &made[2]);
        MPI_Comm_create_group(WORLD, world, thread, &made[3]);
        MPI_Comm_create_from_group(world, name, MPI_INFO_NULL, MPI_ERRORS_ABORT, &made[4]);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        for (int i = 0; i < LENGTH(made); i++) pass_around(made[i], thread * 10 + i), MPI_Comm_free(&made[i]);
    }
    MPI_Group_free(&world);
    return NULL;
}

static void threads(void) {
    pthread_t ids[THREADS];
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(WORLD, &comms[i]), pthread_create(&ids[i], NULL, create, &comms[i]);
    for (int i = 0; i < THREADS; i++) pthread_join(ids[i], NULL), MPI_Comm_free(&comms[i]);
}

int main(int argc, char **argv) {
    start_with(MPI_THREAD_MULTIPLE);
    (strcmp(argv[argc - 1], "live") == 0 ? live : threads)();
    return finish();
}
