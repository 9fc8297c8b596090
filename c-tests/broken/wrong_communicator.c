// The receive is on another communicator than the send.
// run: 2
// says: deadlock: no rank can ever go on
// says: waits for a message from rank 0 with tag 3 on communicator "solver"
// says: has come, but on MPI_COMM_WORLD
// says: the same communicator
#include "check.h"

int main(void) {
    start();
    int value = 0;
    MPI_Comm solver;
    MPI_Comm_dup(WORLD, &solver);
    MPI_Comm_set_name(solver, "solver");
    if (rank == 0) MPI_Send(&value, 1, MPI_INT, 1, 3, WORLD);
    if (rank == 1) MPI_Recv(&value, 1, MPI_INT, 0, 3, solver, MPI_STATUS_IGNORE);
    return finish();
}
