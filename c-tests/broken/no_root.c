// Each rank takes the other for the root of a broadcast.
// run: 2
// run: 2 LATE=1
// says: the ranks disagree on the root
// says: with root 0
// says: with root 1
#include "check.h"

int main(void) {
    start();
    // The ranks of a node go over to shared memory after some calls.
    for (int step = 0; step < (getenv("LATE") ? 20 : 0); step++) MPI_Barrier(WORLD);
    int value = rank;
    MPI_Bcast(&value, 1, MPI_INT, 1 - rank, WORLD);
    return finish();
}
