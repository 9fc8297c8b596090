/* Completing requests in every way, persistent requests, cancelling, and matched probes. */
// run: 2
#include "check.h"

enum { LARGE = 1 << 20 };
static int peer;

static int count_of(const MPI_Status *status) {
    int count;
    MPI_Get_count(status, MPI_BYTE, &count);
    return count;
}

static int was_cancelled(MPI_Request *request) {
    MPI_Status status;
    int flag;
    MPI_Cancel(request);
    MPI_Wait(request, &status);
    MPI_Test_cancelled(&status, &flag);
    return flag;
}

static void meet(void) { MPI_Sendrecv(NULL, 0, MPI_BYTE, peer, 99, NULL, 0, MPI_BYTE, peer, 99, WORLD, MPI_STATUS_IGNORE); }

static void null_requests_and_ranks(void) {
    MPI_Request requests[2] = {MPI_REQUEST_NULL, MPI_REQUEST_NULL};
    MPI_Status status, statuses[2];
    MPI_Message message;
    int index, flag, indices[2];
    memset(&status, 1, sizeof status);
    MPI_Wait(requests, &status);
    CHECK(status.MPI_SOURCE == MPI_ANY_SOURCE && status.MPI_TAG == MPI_ANY_TAG && count_of(&status) == 0);
    MPI_Testany(2, requests, &index, &flag, &status);
    CHECK(flag && index == MPI_UNDEFINED);
    MPI_Waitsome(2, requests, &index, indices, statuses);
    CHECK_EQUAL(index, MPI_UNDEFINED);
    MPI_Waitall(0, NULL, MPI_STATUSES_IGNORE);

    MPI_Sendrecv(NULL, 0, MPI_DATATYPE_NULL, peer, 0, NULL, 0, MPI_DATATYPE_NULL, peer, 0, WORLD, &status);
    CHECK(status.MPI_SOURCE == peer && count_of(&status) == 0);

    status.MPI_ERROR = 1234;
    MPI_Sendrecv(&index, 1, MPI_INT, MPI_PROC_NULL, 0, &flag, 1, MPI_INT, MPI_PROC_NULL, 0, WORLD, &status);
    CHECK(status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == MPI_ANY_TAG && count_of(&status) == 0);
    CHECK_EQUAL(status.MPI_ERROR, 1234);
    MPI_Mprobe(MPI_PROC_NULL, 0, WORLD, &message, &status);
    CHECK(message == MPI_MESSAGE_NO_PROC);
    MPI_Mrecv(NULL, 0, MPI_INT, &message, &status);
    CHECK(message == MPI_MESSAGE_NULL && status.MPI_SOURCE == MPI_PROC_NULL);
}

static void any_and_some(void) {
    MPI_Request requests[3];
    MPI_Status statuses[3];
    int values[3] = {0}, index, flag, count, indices[3];
    for (int tag = 0; tag < 3; tag++) MPI_Irecv(&values[tag], 1, MPI_INT, peer, tag, WORLD, &requests[tag]);
    MPI_Testsome(3, requests, &count, indices, statuses);
    CHECK_EQUAL(count, 0);
    meet();
    MPI_Send(&(int){12}, 1, MPI_INT, peer, 2, WORLD);
    do MPI_Request_get_status_any(3, requests, &index, &flag, statuses); while (!flag);
    CHECK(index == 2 && requests[2] != MPI_REQUEST_NULL);
    MPI_Testall(3, requests, &flag, statuses);
    CHECK(!flag && requests[2] != MPI_REQUEST_NULL);
    MPI_Waitany(3, requests, &index, statuses);
    CHECK(index == 2 && values[2] == 12 && requests[2] == MPI_REQUEST_NULL);
    meet();
    MPI_Send(&(int){10}, 1, MPI_INT, peer, 0, WORLD);
    MPI_Send(&(int){11}, 1, MPI_INT, peer, 1, WORLD);
    meet();
    MPI_Waitsome(3, requests, &count, indices, statuses);
    CHECK(count == 2 && indices[1] == 1 && statuses[1].MPI_TAG == 1 && values[0] == 10 && values[1] == 11);
}

static void persistent(void) {
    MPI_Request requests[2];
    MPI_Status statuses[2];
    int out[2], in;
    MPI_Recv_init(&in, 1, MPI_INT, peer, 0x7fffffff, WORLD, &requests[0]);
    MPI_Ssend_init(out, 1, MPI_INT, peer, 0x7fffffff, WORLD, &requests[1]);
    for (int round = 0; round < 3; round++) {
        out[0] = 10 * round + rank;
        MPI_Startall(2, requests);
        MPI_Waitall(2, requests, statuses);
        CHECK_EQUAL(in, 10 * round + peer);
    }
    MPI_Request_free(&requests[1]);

    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Start(&requests[0]);
    CHECK_CLASS(MPI_Start(&requests[0]), MPI_ERR_REQUEST);
    MPI_Send(out, 2, MPI_INT, peer, 0x7fffffff, WORLD);
    CHECK_EQUAL(MPI_Waitall(2, requests, statuses), MPI_ERR_IN_STATUS);
    CHECK_CLASS(statuses[0].MPI_ERROR, MPI_ERR_TRUNCATE);
    CHECK_EQUAL(statuses[1].MPI_ERROR, MPI_SUCCESS);
    MPI_Request_free(&requests[0]);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_ARE_FATAL);
}

static void cancelling(char *data) {
    int (*modes[])(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *) = {MPI_Isend, MPI_Issend, MPI_Ibsend};
    MPI_Request request;
    int flag;
    MPI_Irecv(data, 1, MPI_BYTE, MPI_ANY_SOURCE, 5, WORLD, &request);
    CHECK(was_cancelled(&request));
    meet();
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    for (int mode = 0; mode < LENGTH(modes); mode++)
        for (int bytes = 1; bytes <= LARGE; bytes *= 1024) {
            modes[mode](data, bytes, MPI_BYTE, peer, 5, WORLD, &request);
            CHECK(was_cancelled(&request));
        }
    meet();
    MPI_Iprobe(peer, 5, WORLD, &flag, MPI_STATUS_IGNORE);
    CHECK(!flag);
}

static void matched_probe(void) {
    MPI_Message message;
    int first, second;
    MPI_Send(&(int){1}, 1, MPI_INT, peer, 6, WORLD);
    MPI_Send(&(int){2}, 1, MPI_INT, peer, 6, WORLD);
    MPI_Mprobe(peer, 6, WORLD, &message, MPI_STATUS_IGNORE);
    MPI_Recv(&second, 1, MPI_INT, peer, 6, WORLD, MPI_STATUS_IGNORE);
    MPI_Mrecv(&first, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
    CHECK(first == 1 && second == 2);
}

/* The sender goes straight on to MPI_Finalize. */
static void freed_send(char *data) {
    MPI_Request request;
    if (rank == 0) {
        fill(data, LARGE, 3);
        MPI_Isend(data, LARGE, MPI_BYTE, 1, 7, WORLD, &request);
        MPI_Request_free(&request);
    } else {
        MPI_Recv(data, LARGE, MPI_BYTE, 0, 7, WORLD, MPI_STATUS_IGNORE);
        CHECK(is_filled(data, LARGE, 3));
    }
}

int main(void) {
    static char data[LARGE];
    start();
    peer = 1 - rank;
    null_requests_and_ranks();
    any_and_some();
    persistent();
    cancelling(data);
    matched_probe();
    freed_send(data);
    return finish();
}
