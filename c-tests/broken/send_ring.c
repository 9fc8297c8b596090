// Each rank sends to the next before it receives, which works only while the messages are small.
// run: 20
// says: deadlock: no rank can ever go on
// says: round a cycle of 20 ranks
// says: ranks 0-19: in MPI_Send, called by main (HERE)
// says: waits for rank+1 to receive 8000000 bytes with tag 0 on MPI_COMM_WORLD
// says: Use MPI_Sendrecv
#include "check.h"

int main(void) {
    start();
    static double halo[1000000];
    MPI_Send(halo, LENGTH(halo), MPI_DOUBLE, (rank + 1) % size, 0, WORLD); // HERE
    MPI_Recv(halo, LENGTH(halo), MPI_DOUBLE, (rank + size - 1) % size, 0, WORLD, MPI_STATUS_IGNORE);
    return finish();
}
