// Both ranks send more small messages than may be buffered before they receive any.
// run: 2 FERRY_UNEXPECTED_LIMIT=8M
// says: deadlock: no rank can ever go on
// says: as many unreceived messages as FERRY_UNEXPECTED_LIMIT allows
// says: in MPI_Send, called by main (HERE)
#include "check.h"

int main(void) {
    start();
    static char row[4096];
    for (int i = 0; i < 50000; i++) MPI_Send(row, sizeof row, MPI_CHAR, 1 - rank, 0, WORLD); // HERE
    for (int i = 0; i < 50000; i++) MPI_Recv(row, sizeof row, MPI_CHAR, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    return finish();
}
