// One rank of a periodic chain forgets that it has a neighbour on its left.
// run: 6
// says: deadlock: no rank can ever go on
// says: in MPI_Waitall, called by main (HERE)
// says: waits for a message from rank 0 with tag 1 on MPI_COMM_WORLD
// says: Rank 0 waits for rank 5, which waits for rank 0.
#include "check.h"

int main(void) {
    start();
    int left = (rank + size - 1) % size, right = (rank + 1) % size, halo[2];
    MPI_Request requests[2];
    MPI_Status statuses[2];
    MPI_Irecv(&halo[0], 1, MPI_INT, left, 0, WORLD, &requests[0]);
    MPI_Irecv(&halo[1], 1, MPI_INT, right, 1, WORLD, &requests[1]);
    MPI_Send(&rank, 1, MPI_INT, right, 0, WORLD);
    if (rank > 0) MPI_Send(&rank, 1, MPI_INT, left, 1, WORLD);
    MPI_Waitall(2, requests, statuses); // HERE
    MPI_Barrier(WORLD);
    return finish();
}
