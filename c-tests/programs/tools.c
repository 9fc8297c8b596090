// run: 2 FERRY_UNEXPECTED_LIMIT=3M
/* The tool interface, before, while and after MPI runs. Its errors call no handler, so none ends the job. */
#include "check.h"

static MPI_T_pvar_session session;

static MPI_T_cvar_handle control(const char *name) {
    MPI_T_cvar_handle handle;
    int index, count;
    CHECK_EQUAL(MPI_T_cvar_get_index(name, &index), MPI_SUCCESS);
    CHECK_EQUAL(MPI_T_cvar_handle_alloc(index, NULL, &handle, &count), MPI_SUCCESS);
    return handle;
}

static MPI_Count size_of(const char *name) {
    MPI_Count value = -2;
    MPI_T_cvar_read(control(name), &value);
    return value;
}

static MPI_T_pvar_handle meter(const char *prefix, const char *name, int class) {
    MPI_T_pvar_handle handle;
    char whole[64];
    int index, count;
    snprintf(whole, sizeof whole, "%s%s", prefix, name);
    CHECK_EQUAL(MPI_T_pvar_get_index(whole, class, &index), MPI_SUCCESS);
    CHECK_EQUAL(MPI_T_pvar_handle_alloc(session, index, NULL, &handle, &count), MPI_SUCCESS);
    return handle;
}

static long long value_of(MPI_T_pvar_handle handle) {
    unsigned long long value;
    CHECK_EQUAL(MPI_T_pvar_read(session, handle, &value), MPI_SUCCESS);
    return value;
}

static void descriptions(void) {
    char name[8];
    int index, length = sizeof name, count, categories, controls = 0, variables = 0;
    MPI_Datatype type;
    MPI_T_enum values;
    MPI_T_cvar_get_index("FERRY_DEBUG", &index);
    MPI_T_cvar_get_info(index, name, &length, NULL, &type, &values, NULL, NULL, NULL, NULL);
    CHECK(strcmp(name, "FERRY_D") == 0 && length == 12 && type == MPI_INT);
    length = sizeof name;
    MPI_T_enum_get_item(values, 1, &count, name, &length);
    CHECK(strcmp(name, "on") == 0 && count == 1);
    CHECK_EQUAL(MPI_T_enum_get_item(values, 2, &count, name, &length), MPI_T_ERR_INVALID_INDEX);
    MPI_T_category_get_num(&categories);
    for (int i = 0, some, others; i < categories; i++) {
        MPI_T_category_get_info(i, NULL, NULL, NULL, NULL, &some, &others, NULL);
        controls += some, variables += others;
    }
    CHECK(MPI_T_cvar_get_num(&count) == MPI_SUCCESS && count == controls);
    CHECK(MPI_T_pvar_get_num(&count) == MPI_SUCCESS && count == variables);
    CHECK(MPI_T_event_get_num(&count) == MPI_SUCCESS && count == 0);
    CHECK_EQUAL(MPI_T_event_get_index("any", &index), MPI_T_ERR_INVALID_NAME);
    CHECK_EQUAL(MPI_T_pvar_get_index("posted_receives", MPI_T_PVAR_CLASS_TIMER, &index), MPI_T_ERR_INVALID_NAME);
    CHECK_EQUAL(MPI_T_cvar_get_num(NULL), MPI_T_ERR_INVALID);
    CHECK_CLASS(MPI_T_ERR_INVALID_NAME, MPI_T_ERR_INVALID_NAME);
}

static void measurements(const char *transport) {
    static char message[100000];
    MPI_Request requests[2];
    unsigned long long value;
    MPI_T_pvar_handle posted = meter("", "posted_receives", MPI_T_PVAR_CLASS_LEVEL);
    MPI_T_pvar_handle unexpected = meter("", "unexpected_messages", MPI_T_PVAR_CLASS_LEVEL);
    MPI_T_pvar_handle held = meter("", "unexpected_bytes", MPI_T_PVAR_CLASS_LEVEL);
    MPI_T_pvar_handle messages = meter(transport, rank ? "_messages_received" : "_messages_sent", MPI_T_PVAR_CLASS_COUNTER);
    MPI_T_pvar_handle bytes = meter(transport, rank ? "_bytes_received" : "_bytes_sent", MPI_T_PVAR_CLASS_AGGREGATE);
    CHECK_EQUAL(MPI_T_pvar_start(session, posted), MPI_T_ERR_PVAR_NO_STARTSTOP);
    CHECK_EQUAL(MPI_T_pvar_reset(session, posted), MPI_T_ERR_PVAR_NO_WRITE);
    CHECK_EQUAL(MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES), MPI_SUCCESS);
    if (rank == 0) {
        MPI_Send(message, 50, MPI_CHAR, 1, 0, WORLD);
        MPI_Send(message, 5000, MPI_CHAR, 1, 1, WORLD);
        MPI_Recv(NULL, 0, MPI_CHAR, 1, 2, WORLD, MPI_STATUS_IGNORE);
    } else {
        MPI_Irecv(NULL, 0, MPI_CHAR, 0, 3, WORLD, &requests[0]);
        MPI_Irecv(NULL, 0, MPI_CHAR, MPI_ANY_SOURCE, 3, WORLD, &requests[1]);
        MPI_Probe(0, 1, WORLD, MPI_STATUS_IGNORE);
        CHECK(value_of(posted) == 2 && value_of(unexpected) == 2);
        /* The eager limit that we wrote has kept the larger payload with its sender. */
        CHECK(value_of(held) >= 50 && value_of(held) < 5000);
        for (int tag = 0; tag < 2; tag++) MPI_Recv(message, 5000, MPI_CHAR, 0, tag, WORLD, MPI_STATUS_IGNORE);
    }
    MPI_T_pvar_stop(session, MPI_T_PVAR_ALL_HANDLES);
    if (rank == 1) MPI_Send(NULL, 0, MPI_CHAR, 0, 2, WORLD);
    for (int i = 0; i < 2; i++) rank ? MPI_Wait(&requests[i], MPI_STATUS_IGNORE) : MPI_Send(NULL, 0, MPI_CHAR, 1, 3, WORLD);
    CHECK(value_of(posted) == 0 && value_of(messages) == 2);
    MPI_T_pvar_readreset(session, bytes, &value);
    CHECK(value == 5050 && value_of(bytes) == 0);
    /* A message counts alike when its receive was posted first. */
    MPI_T_pvar_start(session, bytes);
    if (rank == 1) MPI_Irecv(message, 7, MPI_CHAR, 0, 4, WORLD, &requests[0]);
    MPI_Sendrecv(NULL, 0, MPI_CHAR, !rank, 5, NULL, 0, MPI_CHAR, !rank, 5, WORLD, MPI_STATUS_IGNORE);
    rank ? MPI_Wait(&requests[0], MPI_STATUS_IGNORE) : MPI_Send(message, 7, MPI_CHAR, 1, 4, WORLD);
    CHECK_EQUAL(value_of(bytes), 7);
    MPI_T_pvar_handle_free(session, &bytes);
    CHECK(bytes == MPI_T_PVAR_HANDLE_NULL && MPI_T_pvar_read(session, bytes, &value) == MPI_T_ERR_INVALID_HANDLE);
}

int main(void) {
    char transports[1024];
    int provided;
    CHECK_EQUAL(MPI_T_cvar_get_num(&provided), MPI_T_ERR_NOT_INITIALIZED);
    MPI_T_init_thread(MPI_THREAD_SINGLE, &provided);
    descriptions();
    CHECK(size_of("FERRY_UNEXPECTED_LIMIT") == 3 << 20 && size_of("FERRY_EAGER_LIMIT") == -1);
    CHECK_EQUAL(MPI_T_cvar_write(control("FERRY_EAGER_LIMIT"), &(MPI_Count){1 << 30}), MPI_T_ERR_INVALID);
    CHECK_EQUAL(MPI_T_cvar_write(control("FERRY_EAGER_LIMIT"), &(MPI_Count){100}), MPI_SUCCESS);
    MPI_T_cvar_read(control("FERRY_TRANSPORTS"), transports);
    MPI_T_pvar_session_create(&session);
    start();
    CHECK_EQUAL(MPI_T_cvar_write(control("FERRY_EAGER_LIMIT"), &(MPI_Count){200}), MPI_T_ERR_CVAR_SET_NOT_NOW);
    measurements(*transports ? transports : "shm");
    finish();
    CHECK_EQUAL(size_of("FERRY_EAGER_LIMIT"), 100);
    MPI_T_pvar_session_free(&session);
    CHECK_EQUAL(MPI_T_pvar_start(session, MPI_T_PVAR_ALL_HANDLES), MPI_T_ERR_INVALID_SESSION);
    CHECK_EQUAL(MPI_T_finalize(), MPI_SUCCESS);
    CHECK_EQUAL(MPI_T_finalize(), MPI_T_ERR_NOT_INITIALIZED);
}
