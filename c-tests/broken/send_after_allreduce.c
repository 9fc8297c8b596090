// A rank waits for a message that is sent only after a collective call, which it has to join.
// run: 4
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for rank 1, which waits for rank 0.
// says: ranks 1-3: in MPI_Allreduce, called by main (HERE)
// says: allreduce of 8 bytes on MPI_COMM_WORLD
#include "check.h"

int main(void) {
    start();
    double residual = 1;
    if (rank == 0) MPI_Recv(&residual, 1, MPI_DOUBLE, 1, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Allreduce(MPI_IN_PLACE, &residual, 1, MPI_DOUBLE, MPI_SUM, WORLD); // HERE
    if (rank == 1) MPI_Send(&residual, 1, MPI_DOUBLE, 0, 0, WORLD);
    return finish();
}
