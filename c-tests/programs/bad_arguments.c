/* A bad argument gives its class, and a message with the call, the value and the rank. */
// run: 2
// run: 2 rank | 1 | ferry: rank 1: MPI_Send: dest = 7: the ranks of MPI_COMM_WORLD are 0 to 1 (MPI_ERR_RANK)
// run: 2 early | 1 | MPI_Comm_rank: called before MPI_Init
// run: 2 late | 1 | MPI_Comm_rank: called after MPI_Finalize
// run: 2 abort | 42 | ferry: rank 1: MPI_Abort was called with error code 42 | last words
// run: 2 crash | 139 | rank 1
// run: 2 leave | 3 | rank 1
#include <signal.h>

#include "check.h"

#define CHECK_ERROR(call, class, text) check_error(call, class, text, __LINE__)

static int handled;

static void check_error(int code, int class, const char *text, int line) {
    char message[MPI_MAX_ERROR_STRING], who[32];
    int length;
    check_equal(class_of(code), class, text, __FILE__, line);
    MPI_Error_string(code, message, &length);
    sprintf(who, "rank %d: ", rank);
    check_that(!CODES_HAVE_TEXTS || (strstr(message, text) && strstr(message, who)), message, __FILE__, line);
}

static void handler(MPI_Comm *comm, int *code, ...) {
    int same_size;
    MPI_Comm_size(*comm, &same_size);
    CHECK(*comm == WORLD && same_size == size);
    handled = class_of(*code);
}

static void returned_errors(void) {
    MPI_Request request, stale;
    MPI_Datatype pair, freed;
    MPI_Errhandler mine;
    int value[2] = {0};
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK_ERROR(MPI_Recv(value, 1, MPI_INT, -9, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_RANK, "MPI_Recv: source = -9");
    CHECK_ERROR(MPI_Send(value, 1, MPI_INT, MPI_ANY_SOURCE, 0, WORLD), MPI_ERR_RANK, "dest = MPI_ANY_SOURCE");
    CHECK_ERROR(MPI_Send(value, 1, MPI_INT, 0, -5, WORLD), MPI_ERR_TAG, "MPI_Send: tag = -5");
    CHECK_ERROR(MPI_Send(value, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD), MPI_ERR_TAG, "tag = MPI_ANY_TAG");
    CHECK_ERROR(MPI_Send(value, -2, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT, "MPI_Send: count = -2");
    CHECK_ERROR(MPI_Send_c(value, 1LL << 62, MPI_INT, 0, 0, WORLD), MPI_ERR_COUNT, "MPI_Send_c: buf: 4611686018427387904");
    CHECK_ERROR(MPI_Send(NULL, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER, "NULL");
    CHECK_ERROR(MPI_Send(MPI_IN_PLACE, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER, "MPI_IN_PLACE");
    CHECK_ERROR(MPI_Send(value, 1, MPI_DATATYPE_NULL, 0, 0, WORLD), MPI_ERR_TYPE, "MPI_DATATYPE_NULL");
    CHECK_ERROR(MPI_Send(value, 1, MPI_INT, 0, 0, MPI_COMM_NULL), MPI_ERR_COMM, "MPI_COMM_NULL");
    CHECK_ERROR(MPI_Send(value, 1, MPI_INT, 0, 0, (MPI_Comm)MPI_INT), MPI_ERR_COMM, "not a valid communicator");
    CHECK_ERROR(MPI_Isend(value, 1, MPI_INT, 0, 0, WORLD, NULL), MPI_ERR_ARG, "request is a null pointer");
    CHECK_ERROR(MPI_Bsend(value, 1, MPI_INT, 0, 0, WORLD), MPI_ERR_BUFFER, "MPI_Buffer_attach");
    CHECK_ERROR(MPI_Init(NULL, NULL), MPI_ERR_OTHER, "initialized already");

    MPI_Type_contiguous(2, MPI_INT, &pair);
    CHECK_ERROR(MPI_Send(value, 1, pair, 0, 0, WORLD), MPI_ERR_TYPE, "MPI_Type_commit");
    freed = pair;
    MPI_Type_free(&pair);
    MPI_Type_contiguous(2, MPI_INT, &pair);
    CHECK_ERROR(MPI_Type_commit(&freed), MPI_ERR_TYPE, "has been freed");

    MPI_Isend(value, 2, MPI_INT, rank, 0, WORLD, &request);
    stale = request;
    CHECK_ERROR(MPI_Recv(value, 1, MPI_INT, rank, 0, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE, "has 8 bytes");
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_ERROR(MPI_Wait(&stale, MPI_STATUS_IGNORE), MPI_ERR_REQUEST, "has been freed");

    MPI_Comm_create_errhandler(handler, &mine);
    MPI_Comm_set_errhandler(WORLD, mine);
    MPI_Errhandler_free(&mine);
    CHECK_CLASS(MPI_Send(value, 1, MPI_INT, size, 0, WORLD), MPI_ERR_RANK);
    CHECK_EQUAL(handled, MPI_ERR_RANK);
}

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    if (!strcmp(fault, "early")) MPI_Comm_rank(WORLD, &rank);
    start();
    if (!strcmp(fault, "late")) MPI_Finalize(), MPI_Comm_rank(WORLD, &rank);
    if (*fault && rank == 0) MPI_Recv(NULL, 0, MPI_INT, 1, 0, WORLD, MPI_STATUS_IGNORE);
    if (!strcmp(fault, "rank")) MPI_Send(NULL, 0, MPI_INT, 7, 0, WORLD);
    if (!strcmp(fault, "abort")) fputs("last words", stderr), MPI_Abort(WORLD, 42);
    if (!strcmp(fault, "crash")) raise(SIGSEGV);
    if (!strcmp(fault, "leave")) exit(3);
    returned_errors();
    return finish();
}
