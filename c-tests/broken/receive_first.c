// Both ranks receive before they send.
// run: 2
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for rank 1, which waits for rank 0.
// says: in MPI_Recv, called by exchange (HERE), from main
// says: waits for a message from rank 1 with tag 7 on MPI_COMM_WORLD
// says: Each receives before it sends
#include "check.h"

static void exchange(int peer) {
    int in, out = rank;
    MPI_Recv(&in, 1, MPI_INT, peer, 7, WORLD, MPI_STATUS_IGNORE); // HERE
    MPI_Send(&out, 1, MPI_INT, peer, 7, WORLD);
}

int main(void) {
    start();
    exchange(1 - rank);
    return finish();
}
