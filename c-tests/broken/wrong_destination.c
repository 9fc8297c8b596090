// A message goes to the wrong rank.
// run: 3
// says: deadlock: no rank can ever go on
// says: near miss: such a message from rank 0 has gone to rank 2 instead
// says: has not received a message from rank 0 with tag 0
#include "check.h"

int main(void) {
    start();
    int value = 0;
    if (rank == 0) MPI_Send(&value, 1, MPI_INT, 2, 0, WORLD);
    if (rank == 1) MPI_Recv(&value, 1, MPI_INT, 0, 0, WORLD, MPI_STATUS_IGNORE);
    return finish();
}
