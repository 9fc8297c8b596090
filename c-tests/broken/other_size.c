// One rank's count is so different that it takes another algorithm.
// run: 4
// run: 4 LATE=1
// says: the ranks disagree on the size
#include "check.h"

int main(void) {
    start();
    // The ranks of a node go over to shared memory after some calls.
    for (int step = 0; step < (getenv("LATE") ? 20 : 0); step++) MPI_Barrier(WORLD);
    static double values[1000000];
    MPI_Allreduce(MPI_IN_PLACE, values, rank == 1 ? LENGTH(values) : 10, MPI_DOUBLE, MPI_SUM, WORLD);
    return finish();
}
