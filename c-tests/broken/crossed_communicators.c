// Two communicators' barriers are called in opposite orders.
// run: 2
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for rank 1, which waits for rank 0.
// says: barrier on communicator "ocean"
// says: barrier on communicator "air"
#include "check.h"

int main(void) {
    start();
    MPI_Comm comms[2];
    for (int i = 0; i < 2; i++) {
        MPI_Comm_dup(WORLD, &comms[i]);
        MPI_Comm_set_name(comms[i], i ? "air" : "ocean");
    }
    MPI_Barrier(comms[rank]);
    MPI_Barrier(comms[1 - rank]);
    return finish();
}
