// Odd arguments, object lifetimes, overlapping calls and errors in collectives.
// run: 2
// run: 5
#include "check.h"

enum { MOST = 8 };
static int triangle;

static MPI_Comm busy_communicator(void) {
    MPI_Comm comm;
    MPI_Comm_dup(WORLD, &comm);
    for (int i = 0; i < 8; i++) MPI_Barrier(comm);
    return comm;
}

static void empty_and_aliased(MPI_Comm comm) {
    int all[MOST] = {rank}, value = rank;
    MPI_Allreduce(NULL, NULL, 0, MPI_INT, MPI_SUM, comm);
    MPI_Alltoall(NULL, 0, MPI_INT, NULL, 0, MPI_INT, comm);
    MPI_Allreduce(&value, &value, 1, MPI_INT, MPI_SUM, comm);
    CHECK_EQUAL(value, triangle);
    MPI_Gather(all, 1, MPI_INT, all, 1, MPI_INT, size - 1, comm);
    for (int i = 0; rank == size - 1 && i < size; i++) CHECK_EQUAL(all[i], i);
    all[0] = 10 + rank;
    MPI_Allgather(all, 1, MPI_INT, all, 1, MPI_INT, comm);
    for (int i = 0; i < size; i++) CHECK_EQUAL(all[i], 10 + i);
    MPI_Alltoall(all, 1, MPI_INT, all, 1, MPI_INT, comm);
    for (int i = 0; i < size; i++) CHECK_EQUAL(all[i], 10 + rank);
}

static void awkward_types(MPI_Comm comm) {
    static int far;
    int near = rank, matrix[3][4], sums[3][4];
    MPI_Aint addresses[2];
    MPI_Datatype absolute, column, interleaved;
    far = 2 * rank;
    MPI_Get_address(&near, addresses), MPI_Get_address(&far, addresses + 1);
    MPI_Type_create_hindexed_block(2, 1, addresses, MPI_INT, &absolute);
    MPI_Type_commit(&absolute);
    MPI_Allreduce(MPI_IN_PLACE, MPI_BOTTOM, 1, absolute, MPI_SUM, comm);
    CHECK(*(volatile int *)&near == triangle && *(volatile int *)&far == 2 * triangle);

    MPI_Type_vector(3, 1, 4, MPI_INT, &column);
    MPI_Type_create_resized(column, 0, sizeof(int), &interleaved);
    MPI_Type_commit(&interleaved);
    for (int i = 0; i < 12; i++) matrix[i / 4][i % 4] = i * rank;
    MPI_Allreduce(matrix, sums, 4, interleaved, MPI_SUM, comm);
    for (int i = 0; i < 12; i++) CHECK_EQUAL(sums[i / 4][i % 4], i * triangle);
    MPI_Type_free(&absolute), MPI_Type_free(&column), MPI_Type_free(&interleaved);

    static struct { double value; int index, padding; } pairs[3000];
    for (int i = 0; i < LENGTH(pairs); i++) pairs[i].value = i % size == rank, pairs[i].index = rank, pairs[i].padding = -rank;
    MPI_Allreduce(MPI_IN_PLACE, pairs, LENGTH(pairs), MPI_DOUBLE_INT, MPI_MAXLOC, comm);
    for (int i = 0; i < LENGTH(pairs); i++) CHECK(pairs[i].value == 1 && pairs[i].index == i % size && pairs[i].padding == -rank);
}

static void equal_bits(MPI_Comm fresh, MPI_Comm busy) {
    static double mine[20000], first[20000], second[20000];
    for (int i = 0; i < LENGTH(mine); i++) mine[i] = 1.0 / (3 + i + 7 * rank) * (rank % 2 ? -1e3 : 1);
    for (int count = 2; count <= LENGTH(mine); count *= 100) {
        MPI_Allreduce(mine, first, count, MPI_DOUBLE, MPI_SUM, fresh);
        MPI_Allreduce(mine, second, count, MPI_DOUBLE, MPI_SUM, busy);
        MPI_Bcast(first, count, MPI_DOUBLE, size - 1, busy);
        CHECK(memcmp(first, second, count * sizeof(double)) == 0);
    }
}

static void add(void *in, void *inout, int *len, MPI_Datatype *type) {
    int bytes;
    MPI_Type_size(*type, &bytes);
    for (size_t i = 0; i < *len * bytes / sizeof(int); i++) ((int *)inout)[i] += ((int *)in)[i];
}

static void freed_while_under_way(void) {
    MPI_Comm comm = busy_communicator();
    MPI_Datatype two;
    MPI_Op op;
    MPI_Request requests[21];
    int values[21][2], commutes;
    MPI_Type_contiguous(2, MPI_INT, &two);
    MPI_Type_commit(&two);
    MPI_Op_create(add, 1, &op);
    MPI_Op_commutative(op, &commutes);
    CHECK(commutes);
    for (int i = 0; i < 21; i++) {
        values[i][0] = i, values[i][1] = rank;
        if (i == 10) MPI_Allreduce(MPI_IN_PLACE, values[i], 1, two, op, comm), requests[i] = MPI_REQUEST_NULL;
        else MPI_Iallreduce(MPI_IN_PLACE, values[i], 1, two, op, comm, requests + i);
    }
    MPI_Type_free(&two), MPI_Op_free(&op), MPI_Comm_free(&comm);
    for (int i = 20; i >= 0; i--) {
        MPI_Wait(requests + i, MPI_STATUS_IGNORE);
        CHECK(values[i][0] == i * size && values[i][1] == triangle);
    }
}

static void persistent_in_any_order(MPI_Comm comm) {
    int mine = 0, results[2];
    MPI_Request requests[2];
    MPI_Allreduce_init(&mine, results, 1, MPI_INT, MPI_SUM, comm, MPI_INFO_NULL, requests);
    MPI_Allreduce_init(&rank, results + 1, 1, MPI_INT, MPI_MAX, comm, MPI_INFO_NULL, requests + 1);
    for (mine = 0; mine < 5; mine++) {
        MPI_Start(requests + rank % 2), MPI_Start(requests + 1 - rank % 2);
        MPI_Barrier(comm);
        MPI_Wait(requests, MPI_STATUS_IGNORE), MPI_Wait(requests + 1, MPI_STATUS_IGNORE);
        CHECK(results[0] == mine * size && results[1] == size - 1);
    }
    MPI_Request_free(requests), MPI_Request_free(requests + 1);
}

static void barrier_holds_until_the_last(MPI_Comm comm) {
    MPI_Request request;
    int done = 0;
    if (rank > 0) MPI_Ibarrier(comm, &request);
    for (int i = 0; rank > 0 && i < 20; i++) MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    CHECK(!done);
    MPI_Barrier(WORLD);
    if (rank == 0) MPI_Ibarrier(comm, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
}

static void neighbours(void) {
    MPI_Comm ring;
    MPI_Request request;
    int below = (rank + size - 1) % size, above = (rank + 1) % size;
    int sent[4] = {10 * rank, 10 * rank + 1}, got[4] = {-1, -1, -1, -1}, ones[4] = {1, 1, 1, 1}, swapped[4] = {1, 0, 2, 3};
    MPI_Aint bytes[4] = {0, 4, 8, 12};
    MPI_Datatype types[4] = {MPI_INT, MPI_INT, MPI_INT, MPI_INT};
    MPI_Cart_create(WORLD, 2, (int[]){size, 1}, (int[]){1, 0}, 0, &ring);
    MPI_Neighbor_alltoall(sent, 1, MPI_INT, got, 1, MPI_INT, ring);
    CHECK(got[0] == 10 * below + 1 && got[1] == 10 * above && got[2] == -1 && got[3] == -1);
    MPI_Neighbor_allgather(&rank, 1, MPI_INT, got, 1, MPI_INT, ring);
    CHECK(got[0] == below && got[1] == above);
    MPI_Ineighbor_allgatherv(sent, 1, MPI_INT, got, ones, swapped, MPI_INT, ring, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(got[1] == 10 * below && got[0] == 10 * above);
    MPI_Neighbor_alltoallv(sent, ones, swapped, MPI_INT, got, ones, swapped, MPI_INT, ring);
    CHECK(got[1] == 10 * below && got[0] == 10 * above + 1);
    MPI_Neighbor_alltoallw_init(sent, ones, bytes, types, got, ones, bytes, types, ring, MPI_INFO_NULL, &request);
    MPI_Start(&request), MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_Request_free(&request);
    CHECK(got[0] == 10 * below + 1 && got[1] == 10 * above && got[2] == -1);
    MPI_Comm_free(&ring);
}

static void errors(MPI_Comm comm) {
    int in[2 * MOST] = {0}, out[2 * MOST + 1], odd = rank == 1 ? 1 : 2;
    MPI_Op sum = MPI_SUM;
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Bcast(in, 1, MPI_INT, size, comm), MPI_ERR_ROOT);
    CHECK_CLASS(MPI_Bcast(in, 1, MPI_INT, MPI_ROOT, comm), MPI_ERR_ROOT);
    CHECK_CLASS(MPI_Bcast(NULL, 1, MPI_INT, 0, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Allreduce(in, MPI_IN_PLACE, 1, MPI_INT, MPI_SUM, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Allreduce(in, out, -1, MPI_INT, MPI_SUM, comm), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_Allreduce(in, out, 1, MPI_INT, MPI_OP_NULL, comm), MPI_ERR_OP);
    CHECK_CLASS(MPI_Allreduce(in, out, 1, MPI_INT, MPI_REPLACE, comm), MPI_ERR_OP);
    CHECK_CLASS(MPI_Allreduce(in, out, 1, MPI_FLOAT, MPI_BAND, comm), MPI_ERR_OP);
    CHECK_CLASS(MPI_Neighbor_allgather(in, 1, MPI_INT, out, 1, MPI_INT, comm), MPI_ERR_TOPOLOGY);
    CHECK_CLASS(MPI_Op_free(&sum), MPI_ERR_OP);
    CHECK_CLASS(MPI_Reduce_local(in, in, 1, MPI_INT, MPI_SUM), MPI_ERR_BUFFER);
    out[size] = 99;
    CHECK_CLASS(MPI_Alltoall(in, 2, MPI_INT, out, 1, MPI_INT, comm), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Gather(in, 2, MPI_INT, out, 1, MPI_INT, 0, comm), rank == 0 ? MPI_ERR_TRUNCATE : MPI_SUCCESS);
    CHECK_EQUAL(out[size], 99);
    CHECK_CLASS(MPI_Bcast(in, odd, MPI_INT, 0, comm), rank == 1 ? MPI_ERR_TRUNCATE : MPI_SUCCESS);
    int class = class_of(MPI_Allreduce(in, out, odd, MPI_INT, MPI_SUM, comm));
    CHECK(rank != 1 || class == MPI_ERR_TRUNCATE);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_ARE_FATAL);
    CHECK_CLASS(MPI_Allreduce(&rank, out, 1, MPI_INT, MPI_SUM, comm), MPI_SUCCESS);
    CHECK_EQUAL(out[0], triangle);
}

/* The standard forbids this, but the other MPIs allow it, and mpi4py counts on that. */
static void nonblocking_overtakes_blocking(MPI_Comm comm) {
    MPI_Request request;
    int sum;
    if (rank % 2) MPI_Barrier(comm);
    MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, comm, &request);
    if (rank % 2 == 0) MPI_Barrier(comm);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_EQUAL(sum, triangle);
}

int main(void) {
    void (*const checks[])(MPI_Comm) = {empty_and_aliased, awkward_types, persistent_in_any_order, barrier_holds_until_the_last, errors,
                                        nonblocking_overtakes_blocking};
    MPI_Comm fresh;
    start();
    triangle = size * (size - 1) / 2;
    for (int i = 0; i < LENGTH(checks); i++) {
        MPI_Comm busy = busy_communicator();
        MPI_Comm_dup(WORLD, &fresh);
        checks[i](fresh), checks[i](busy);
        if (i == 3) equal_bits(fresh, busy);
        MPI_Comm_free(&fresh), MPI_Comm_free(&busy);
    }
    for (int i = 0; i < 5; i++) freed_while_under_way();
    neighbours();
    return finish();
}
