// The master counts itself among the workers.
// run: 4
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for a message from any rank, and none has sent one.
// says: in MPI_Probe, called by main (HERE)
// says: ranks 1-3: in MPI_Finalize
#include "check.h"

int main(void) {
    start();
    int result = rank;
    if (rank > 0) MPI_Send(&result, 1, MPI_INT, 0, 0, WORLD);
    for (int worker = 0; rank == 0 && worker < size; worker++) {
        MPI_Status status;
        MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status); // HERE
        MPI_Recv(&result, 1, MPI_INT, status.MPI_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    }
    return finish();
}
