// The send and the receive have different tags.
// run: 2
// says: deadlock: no rank can ever go on
// says: Rank 1 waits for rank 0, which has called MPI_Finalize.
// says: in MPI_Recv, called by main (HERE)
// says: waits for a message from rank 0 with tag 2
// says: near miss: a message from rank 0 has come, but with tag 1
// says: Check the tags
#include "check.h"

int main(void) {
    start();
    int value = 0;
    if (rank == 0) MPI_Send(&value, 1, MPI_INT, 1, 1, WORLD);
    if (rank == 1) MPI_Recv(&value, 1, MPI_INT, 0, 2, WORLD, MPI_STATUS_IGNORE); // HERE
    return finish();
}
