// run: 2
// run: 1
/* Partitioned communication from the first rank to the last. */
#include "check.h"
#include <pthread.h>

enum { TOTAL = 24 * 4096, THREADS = 4 };
static int out[TOTAL], in[2 * TOTAL], last;

static int arrived(MPI_Request request, int partition) {
    int flag;
    MPI_Parrived(request, partition, &flag);
    return flag;
}

/* With a stride of 2, the receiver's elements have gaps, and some straddle the sender's partitions. */
static void rounds(int total, int sent_parts, int received_parts, int stride) {
    MPI_Request send = MPI_REQUEST_NULL, receive = MPI_REQUEST_NULL;
    MPI_Datatype spaced, pair;
    MPI_Status status;
    int each = total / received_parts, count;
    MPI_Type_create_resized(MPI_INT, 0, stride * sizeof(int), &spaced);
    MPI_Type_contiguous(2, spaced, &pair);
    MPI_Type_commit(&pair);
    if (rank == 0) MPI_Psend_init(out, sent_parts, total / sent_parts, MPI_INT, last, 7, WORLD, MPI_INFO_NULL, &send);
    if (rank == last) MPI_Precv_init(in, received_parts, each / 2, pair, 0, 7, WORLD, MPI_INFO_NULL, &receive);
    for (int round = 0; round < 3; round++) {
        if (rank == 0) {
            for (int i = 0; i < total; i++) out[i] = 3 * i + round;
            MPI_Start(&send);
            for (int part = sent_parts - 1; part >= 0; part--) MPI_Pready(part, send);
        }
        if (rank == last) {
            memset(in, -1, sizeof in);
            MPI_Start(&receive);
            for (int part = 0; part < received_parts; part++) {
                while (!arrived(receive, part)) {}
                for (int i = part * each; i < (part + 1) * each; i++) CHECK_EQUAL(in[stride * i], 3 * i + round);
            }
            MPI_Wait(&receive, &status);
            MPI_Get_count(&status, MPI_INT, &count);
            CHECK(count == total && status.MPI_SOURCE == 0 && status.MPI_TAG == 7 && (stride == 1 || in[1] == -1));
        }
        MPI_Wait(&send, MPI_STATUS_IGNORE);
    }
    if (rank == 0) MPI_Request_free(&send);
    if (rank == last) MPI_Request_free(&receive);
    MPI_Type_free(&pair);
    MPI_Type_free(&spaced);
}

static void a_ready_partition_leaves_alone_and_inits_match_in_order(void) {
    MPI_Request sends[2], receives[2];
    int values[2][2] = {{1, 2}, {3, 4}}, got[2][2] = {{0}};
    for (int i = 0; i < 2; i++) {
        MPI_Psend_init(values[i], 2, 1, MPI_INT, (rank + 1) % size, 0, WORLD, MPI_INFO_NULL, &sends[i]);
        MPI_Precv_init(got[i], 2, 1, MPI_INT, (rank + last) % size, 0, WORLD, MPI_INFO_NULL, &receives[i]);
    }
    MPI_Startall(2, receives);
    MPI_Start(&sends[1]);
    MPI_Pready_list(1, (int[]){1}, sends[1]);
    while (!arrived(receives[1], 1)) {}
    CHECK(got[1][1] == 4 && !arrived(receives[1], 0) && !arrived(receives[0], 1));
    MPI_Sendrecv(NULL, 0, MPI_INT, last - rank, 0, NULL, 0, MPI_INT, last - rank, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK_CLASS(MPI_Pready(0, sends[0]), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Pready(0, receives[0]), MPI_ERR_REQUEST);
    CHECK_CLASS(MPI_Pready(1, sends[1]), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Pready(2, sends[1]), MPI_ERR_ARG);
    MPI_Pready(0, sends[1]);
    MPI_Start(&sends[0]);
    MPI_Pready_range(0, 1, sends[0]);
    for (int i = 0; i < 2; i++) {
        MPI_Wait(&receives[i], MPI_STATUS_IGNORE);
        MPI_Wait(&sends[i], MPI_STATUS_IGNORE);
        CHECK(arrived(receives[i], 0));
        MPI_Request_free(&sends[i]);
        MPI_Request_free(&receives[i]);
    }
    CHECK(memcmp(got, values, sizeof got) == 0);
}

static MPI_Request shared;

static void *ready_own_share(void *first) {
    for (int part = (int)(size_t)first; part < 96; part += THREADS) MPI_Pready(part, shared);
    return NULL;
}

static void threads_mark_while_another_waits(void) {
    MPI_Request receive;
    pthread_t threads[THREADS];
    fill(out, sizeof out, 5);
    MPI_Psend_init(out, 96, TOTAL / 96, MPI_INT, last - rank, 1, WORLD, MPI_INFO_NULL, &shared);
    MPI_Precv_init(in, 1, TOTAL, MPI_INT, last - rank, 1, WORLD, MPI_INFO_NULL, &receive);
    MPI_Start(&receive);
    MPI_Start(&shared);
    MPI_Request send = shared;
    for (size_t i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, ready_own_share, (void *)i);
    MPI_Wait(&send, MPI_STATUS_IGNORE);
    MPI_Wait(&receive, MPI_STATUS_IGNORE);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    CHECK(is_filled(in, sizeof out, 5));
    MPI_Request_free(&send);
    MPI_Request_free(&receive);
}

static void an_empty_partition_arrives_only_once_it_is_ready(void) {
    MPI_Request requests[2];
    MPI_Psend_init(out, 2, 0, MPI_INT, rank, 3, WORLD, MPI_INFO_NULL, &requests[0]);
    MPI_Precv_init(in, 2, 0, MPI_INT, rank, 3, WORLD, MPI_INFO_NULL, &requests[1]);
    MPI_Startall(2, requests);
    MPI_Pready(0, requests[0]);
    while (!arrived(requests[1], 0)) {}
    CHECK(!arrived(requests[1], 1));
    MPI_Pready(1, requests[0]);
    for (int i = 0; i < 2; i++) {
        MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
        MPI_Request_free(&requests[i]);
    }
}

static void corners(void) {
    MPI_Request send, receive;
    MPI_Status status;
    CHECK_CLASS(MPI_Precv_init(in, 1, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD, MPI_INFO_NULL, &receive), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Precv_init(in, 1, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD, MPI_INFO_NULL, &receive), MPI_ERR_TAG);
    CHECK(arrived(MPI_REQUEST_NULL, 0));
    int peers[] = {MPI_PROC_NULL, rank};
    for (int i = 0; i < 2; i++) {
        in[3] = -1;
        MPI_Psend_init(out, 2, 2, MPI_INT, peers[i], 2, WORLD, MPI_INFO_NULL, &send);
        MPI_Precv_init(in, 3, 1, MPI_INT, peers[i], 2, WORLD, MPI_INFO_NULL, &receive);
        MPI_Start(&send);
        MPI_Start(&receive);
        MPI_Pready_range(0, 1, send);
        CHECK_CLASS(MPI_Wait(&receive, &status), i ? MPI_ERR_TRUNCATE : MPI_SUCCESS);
        CHECK(status.MPI_SOURCE == peers[i] && in[3] == -1);
        MPI_Wait(&send, MPI_STATUS_IGNORE);
        MPI_Request_free(&send);
        MPI_Request_free(&receive);
    }
}

int main(void) {
    start_with(MPI_THREAD_MULTIPLE);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    last = size - 1;
    for (int stride = 1; stride <= 2; stride++) {
        rounds(24, 8, 3, stride);
        rounds(TOTAL, 3, 8, stride);
    }
    a_ready_partition_leaves_alone_and_inits_match_in_order();
    threads_mark_while_another_waits();
    an_empty_partition_arrives_only_once_it_is_ready();
    corners();
    return finish();
}
