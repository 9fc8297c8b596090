// One rank broadcasts where the others reduce.
// run: 4
// run: 4 LATE=1
// says: the ranks disagree on
// says: allreduce
#include "check.h"

int main(void) {
    start();
    // The ranks of a node go over to shared memory after some calls.
    for (int step = 0; step < (getenv("LATE") ? 20 : 0); step++) MPI_Barrier(WORLD);
    int value = 1;
    if (rank == 0) MPI_Bcast(&value, 1, MPI_INT, 0, WORLD);
    else MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_SUM, WORLD);
    return finish();
}
