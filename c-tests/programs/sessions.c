// run: 3
// run: 1
/* Sessions before, beside and after the world model. */
#include "check.h"
#include <unistd.h>

enum { LARGE = 1 << 20 };
static char data[LARGE];
static int handled;

static void count_error(MPI_Session *session, int *code, ...) { handled += class_of(*code) == MPI_ERR_ARG; }

static int says(MPI_Info info, const char *key, const char *expected) {
    char value[64];
    int length = sizeof value, found;
    MPI_Info_get_string(info, key, &length, value, &found);
    MPI_Info_free(&info);
    return found && strcmp(value, expected) == 0;
}

/* The communicator is derived in two steps, each of which must keep it in the session. */
static MPI_Comm everyone(MPI_Session session, const char *tag) {
    MPI_Group all, same;
    MPI_Comm first, comm;
    MPI_Group_from_session_pset(session, "mpi://WORLD", &all);
    MPI_Group_union(MPI_GROUP_EMPTY, all, &same);
    MPI_Comm_create_from_group(same, tag, MPI_INFO_NULL, MPI_ERRORS_RETURN, &first);
    MPI_Comm_split(first, 0, 0, &comm);
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    MPI_Comm_free(&first);
    MPI_Group_free(&all);
    MPI_Group_free(&same);
    return comm;
}

static void queries(void) {
    MPI_Session session;
    MPI_Errhandler handler;
    MPI_Info info, used;
    MPI_Group group;
    char name[6];
    int count, length = 0;
    MPI_Session_create_errhandler(count_error, &handler);
    MPI_Info_create(&info);
    MPI_Info_set(info, "thread_level", "many");
    CHECK_CLASS(MPI_Session_init(info, handler, &session), MPI_ERR_ARG);
    MPI_Info_set(info, "thread_level", "MPI_THREAD_FUNNELED");
    MPI_Session_init(info, handler, &session);
    MPI_Session_get_info(session, &used);
    CHECK(says(used, "thread_level", "MPI_THREAD_FUNNELED"));
    MPI_Session_get_num_psets(session, MPI_INFO_NULL, &count);
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 1, &length, NULL);
    CHECK(count == 2 && length == sizeof "mpi://SELF");
    length = sizeof name;
    MPI_Session_get_nth_pset(session, MPI_INFO_NULL, 1, &length, name);
    CHECK(strcmp(name, "mpi:/") == 0);
    MPI_Session_get_pset_info(session, "mpi://SELF", &used);
    CHECK(says(used, "mpi_size", "1"));
    CHECK_CLASS(MPI_Group_from_session_pset(session, "mpi://OTHERS", &group), MPI_ERR_ARG);
    CHECK_EQUAL(handled, 2);
    CHECK_CONVERSIONS(Session, session);
    MPI_Session_finalize(&session);
    CHECK(session == MPI_SESSION_NULL);
    MPI_Errhandler_free(&handler);
    MPI_Info_free(&info);
}

static void buffers(void) {
    MPI_Session own, other;
    void *address;
    int bytes;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &own);
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &other);
    MPI_Comm comm = everyone(own, "own"), without = everyone(other, "other");
    MPI_Session_attach_buffer(own, MPI_BUFFER_AUTOMATIC, 0);
    fill(data, LARGE, rank);
    CHECK_CLASS(MPI_Bsend(data, LARGE, MPI_CHAR, rank, 0, without), MPI_ERR_BUFFER);
    CHECK_CLASS(MPI_Bsend(data, LARGE, MPI_CHAR, (rank + 1) % size, 0, comm), MPI_SUCCESS);
    /* The other session's send is still unmatched, and must not hold this one up. */
    MPI_Session_finalize(&other);
    MPI_Recv(data, LARGE, MPI_CHAR, MPI_ANY_SOURCE, 0, comm, MPI_STATUS_IGNORE);
    CHECK(is_filled(data, LARGE, (rank + size - 1) % size));
    MPI_Session_detach_buffer(own, &address, &bytes);
    CHECK(address == MPI_BUFFER_AUTOMATIC);
    MPI_Session_finalize(&own);
}

static void a_freed_send_outlasts_its_session(void) {
    MPI_Session session;
    MPI_Request request;
    MPI_Session_init(MPI_INFO_NULL, MPI_ERRORS_RETURN, &session);
    MPI_Comm comm = everyone(session, "last");
    if (rank == 1) {
        fill(data, LARGE, 9);
        MPI_Isend(data, LARGE, MPI_CHAR, 0, 0, comm, &request);
        MPI_Request_free(&request);
    } else if (rank == 0 && size > 1) {
        usleep(100000);
        MPI_Recv(data, LARGE, MPI_CHAR, 1, 0, comm, MPI_STATUS_IGNORE);
        CHECK(is_filled(data, LARGE, 9));
    }
    MPI_Comm_free(&comm);
    MPI_Session_finalize(&session);
    memset(data, 0, LARGE);
}

int main(void) {
    queries();
    buffers();
    start();
    buffers();
    finish();
    buffers();
    a_freed_send_outlasts_its_session();
}
