/* The last rank keeps the others waiting in MPI_Finalize. */
#include <unistd.h>

#include "check.h"

int main(void) {
    static char sent[5000], received[5000];
    start();
    for (int round = 0; round < 10; round++)
        MPI_Sendrecv(sent, sizeof sent, MPI_BYTE, (rank + 1) % size, 0, received, sizeof received, MPI_BYTE,
                     MPI_ANY_SOURCE, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    if (rank == size - 1) usleep(700000);
    return finish();
}
