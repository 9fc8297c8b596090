/* A profiling tool: it counts calls on their way to the library, and prints the counts at the end. */
#include <mpi.h>
#include <stdio.h>

#define CALLS(X) \
    X(Init, (int *argc, char ***argv), (argc, argv)) \
    X(Init_thread, (int *argc, char ***argv, int level, int *given), (argc, argv, level, given)) \
    X(Comm_rank, (MPI_Comm comm, int *rank), (comm, rank)) \
    X(Comm_dup, (MPI_Comm comm, MPI_Comm *copy), (comm, copy)) \
    X(Comm_dup_with_info, (MPI_Comm comm, MPI_Info info, MPI_Comm *copy), (comm, info, copy)) \
    X(Comm_free, (MPI_Comm *comm), (comm)) \
    X(Comm_disconnect, (MPI_Comm *comm), (comm)) \
    X(Barrier, (MPI_Comm comm), (comm)) \
    X(Bcast, (void *data, int n, MPI_Datatype type, int root, MPI_Comm comm), (data, n, type, root, comm)) \
    X(Bcast_c, (void *data, MPI_Count n, MPI_Datatype type, int root, MPI_Comm comm), (data, n, type, root, comm)) \
    X(Send, (const void *data, int n, MPI_Datatype type, int to, int tag, MPI_Comm comm), (data, n, type, to, tag, comm)) \
    X(Wait, (MPI_Request *request, MPI_Status *status), (request, status)) \
    X(Waitall, (int n, MPI_Request requests[], MPI_Status statuses[]), (n, requests, statuses))

#define WRAP(name, parameters, arguments) \
    static int calls_of_##name; \
    int MPI_##name parameters { return calls_of_##name++, PMPI_##name arguments; }
CALLS(WRAP)

int MPI_Finalize(void) {
    int code = PMPI_Finalize();
#define PRINT(name, parameters, arguments) printf(#name "=%d ", calls_of_##name);
    CALLS(PRINT)
    puts("");
    return code;
}
