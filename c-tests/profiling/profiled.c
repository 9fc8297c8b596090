/* Makes calls that a library could well build from other ones. It knows nothing of the tool. */
#include "check.h"

int main(void) {
    MPI_Comm copy;
    MPI_Request request;
    int value, got;
    start();
    MPI_Comm_dup(WORLD, &copy);
    value = rank + 40;
    MPI_Bcast_c(&value, 1, MPI_INT, 1, copy);
    MPI_Irecv(&got, 1, MPI_INT, 1 - rank, 0, copy, &request);
    MPI_Send(&value, 1, MPI_INT, 1 - rank, 0, copy);
    MPI_Waitall(1, &request, MPI_STATUSES_IGNORE);
    MPI_Sendrecv_replace(&got, 1, MPI_INT, 1 - rank, 0, 1 - rank, 0, copy, MPI_STATUS_IGNORE);
    CHECK_EQUAL(got, 41);
    PMPI_Barrier(copy);
    MPI_Comm_disconnect(&copy);
    return finish();
}
