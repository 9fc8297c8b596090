// One rank returns early, and so skips a barrier.
// run: 4
// says: deadlock: no rank can ever go on
// says: Ranks 0-1, 3 wait for rank 2, which has called MPI_Finalize.
// says: in MPI_Barrier, called by main (HERE)
// says: barrier on MPI_COMM_WORLD (its collective call 21)
#include "check.h"

int main(void) {
    start();
    for (int step = 0; step < 20; step++) MPI_Barrier(WORLD);
    if (rank == 2) return finish();
    MPI_Barrier(WORLD); // HERE
    return finish();
}
