// A rank sends to itself, and would receive only afterwards.
// run: 1
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for itself.
// says: in MPI_Ssend, called by main (HERE)
#include "check.h"

int main(void) {
    start();
    MPI_Ssend(&rank, 1, MPI_INT, 0, 5, WORLD); // HERE
    return finish();
}
