// Asking for MPI_THREAD_MULTIPLE, as mpi4py does, hides nothing while there is only one thread.
// run: 2
// says: deadlock: no rank can ever go on
// says: in MPI_Waitany, called by main (HERE)
// says: waits for rank 1 to receive 4 bytes with tag 0
#include "check.h"

int main(void) {
    start_with(MPI_THREAD_MULTIPLE);
    int index;
    MPI_Request request;
    MPI_Issend(&rank, 1, MPI_INT, 1 - rank, 0, WORLD, &request);
    MPI_Waitany(1, &request, &index, MPI_STATUS_IGNORE); // HERE
    return finish();
}
