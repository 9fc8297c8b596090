// Only the ranks that want a new communicator call MPI_Comm_split.
// run: 4
// says: deadlock: no rank can ever go on
// says: Ranks 1-3 wait for rank 0, which has called MPI_Finalize.
// says: in MPI_Comm_split, called by main (HERE)
#include "check.h"

int main(void) {
    start();
    MPI_Comm workers;
    if (rank > 0) MPI_Comm_split(WORLD, 0, rank, &workers); // HERE
    return finish();
}
