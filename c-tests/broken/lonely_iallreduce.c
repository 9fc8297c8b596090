// Not all ranks start a nonblocking collective call.
// run: 3
// says: deadlock: no rank can ever go on
// says: Ranks 0-1 wait for rank 2, which has called MPI_Finalize.
// says: in MPI_Wait, called by main (HERE)
// says: nonblocking allreduce of 4 bytes
#include "check.h"

int main(void) {
    start();
    int sum;
    MPI_Request request = MPI_REQUEST_NULL;
    if (rank < 2) MPI_Iallreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE); // HERE
    return finish();
}
