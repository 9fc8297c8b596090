// Each rank takes itself for the root of a broadcast, so that none waits and none gets the value.
// run: 2
// run: 2 LATE=1
// says: the ranks disagree on
// says: a broadcast with root
#include "check.h"

int main(void) {
    start();
    // The ranks of a node go over to shared memory after some calls.
    for (int step = 0; step < (getenv("LATE") ? 20 : 0); step++) MPI_Barrier(WORLD);
    int value = rank;
    MPI_Bcast(&value, 1, MPI_INT, rank, WORLD);
    return finish();
}
