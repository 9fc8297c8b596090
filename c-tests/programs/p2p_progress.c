/* Messages get through without help from the application, and in bounded memory. */
// run: 2 absent-sender
// run: 2 send-first
// run: 3 FERRY_UNEXPECTED_LIMIT=1M flood
// run: 20 everyone
// run: 2 threads
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "check.h"

enum { LARGE = 8 << 20, BURST = 3000, THREADS = 4 };
static char data[LARGE];

/* The sender makes no MPI call until the receiver has said, through a file, that everything is there. */
static void absent_sender(void) {
    static MPI_Request requests[BURST + 1];
    if (rank == 0) {
        fill(data, LARGE, 1);
        MPI_Isend(data, LARGE, MPI_BYTE, 1, 0, WORLD, &requests[BURST]);
        for (int i = 0; i < BURST; i++) MPI_Isend(data + i, 1, MPI_BYTE, 1, 1, WORLD, &requests[i]);
        while (access("received", F_OK)) usleep(1000);
        MPI_Waitall(BURST + 1, requests, MPI_STATUSES_IGNORE);
        return;
    }
    usleep(20000);
    MPI_Recv(data, LARGE, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(is_filled(data, LARGE, 1));
    memset(data, 0, BURST);
    for (int i = 0; i < BURST; i++) MPI_Recv(data + i, 1, MPI_BYTE, 0, 1, WORLD, MPI_STATUS_IGNORE);
    CHECK(is_filled(data, BURST, 1));
    fclose(fopen("received", "w"));
}

/* Programs count on buffering: here on 24 MiB of it, which is more than a receiver grants at first. */
static void send_first(void) {
    enum { BYTES = 8192 };
    for (int i = 0; i < BURST; i++) fill(data, BYTES, i), MPI_Send(data, BYTES, MPI_BYTE, 1 - rank, 0, WORLD);
    for (int i = 0; i < BURST; i++) {
        MPI_Recv(data, BYTES, MPI_BYTE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
        CHECK(is_filled(data, BYTES, i));
    }
}

static long peak_mebibytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

/* Each sender offers 160 MiB while the receiver polls for something else. */
static void flood(void) {
    enum { BYTES = 8192, COUNT = 20000 };
    long before = peak_mebibytes();
    int flag;
    for (int i = 0; rank > 0 && i < COUNT; i++) *(int *)data = i, MPI_Send(data, BYTES, MPI_BYTE, 0, 0, WORLD);
    if (rank > 0) return;
    for (double end = MPI_Wtime() + 0.3; MPI_Wtime() < end;) MPI_Iprobe(MPI_ANY_SOURCE, 1, WORLD, &flag, MPI_STATUS_IGNORE);
    for (int source = 1; source < size; source++)
        for (int i = 0; i < COUNT; i++) {
            MPI_Recv(data, BYTES, MPI_BYTE, source, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK_EQUAL(*(int *)data, i);
        }
    /* The rest is what the kernel's socket buffers held when the senders were paused. */
    CHECK(peak_mebibytes() - before < 64);
}

/* More peers than a rank polls directly, or has large rings for. */
static void everyone(void) {
    static char in[100000];
    for (int round = 0; round < 3; round++)
        for (int step = 1; step < size; step++) {
            int bytes = (int[]){8, 3000, sizeof in}[(round + step) % 3], from = (rank + size - step) % size;
            fill(data, bytes, rank + step);
            MPI_Sendrecv(data, bytes, MPI_BYTE, (rank + step) % size, 0, in, bytes, MPI_BYTE, from, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(in, bytes, from + step));
        }
}

static void *ping_pong(void *argument) {
    int tag = (long)argument;
    char *mine = data + tag * (LARGE / THREADS);
    for (int round = 0; round < 60; round++) {
        int bytes = round % 10 ? 100 : 300000;
        if (round % 2 == rank) {
            if (round == 30 + tag) usleep(30000); /* the other side's threads go to sleep */
            fill(mine, bytes, round + tag);
            MPI_Ssend(mine, bytes, MPI_BYTE, 1 - rank, tag, WORLD);
        } else {
            MPI_Recv(mine, bytes, MPI_BYTE, 1 - rank, tag, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(mine, bytes, round + tag));
        }
    }
    return NULL;
}

static void threads(void) {
    pthread_t thread[THREADS];
    for (long tag = 0; tag < THREADS; tag++) pthread_create(&thread[tag], NULL, ping_pong, (void *)tag);
    for (int tag = 0; tag < THREADS; tag++) pthread_join(thread[tag], NULL);
}

int main(int argc, char **argv) {
    start_with(MPI_THREAD_MULTIPLE);
    if (!strcmp(argv[1], "absent-sender")) absent_sender();
    else if (!strcmp(argv[1], "send-first")) send_first();
    else if (!strcmp(argv[1], "flood")) flood();
    else if (!strcmp(argv[1], "everyone")) everyone();
    else threads();
    return finish();
}
