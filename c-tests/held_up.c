/* A correct program in which rank 1 waits and rank 2 polls, until rank 0's input ends. */
#include "check.h"

int main(void) {
    static char early[1000];
    start();
    if (rank == 0) {
        for (int i = 0; i < 3; i++) MPI_Send(early, sizeof early, MPI_CHAR, 1, 5, WORLD);
        getchar();
        for (int peer = 1; peer < size; peer++) MPI_Send(NULL, 0, MPI_CHAR, peer, 4, WORLD);
    } else if (rank == 1) {
        MPI_Recv(NULL, 0, MPI_CHAR, 0, 4, WORLD, MPI_STATUS_IGNORE);
        for (int i = 0; i < 3; i++) MPI_Recv(early, sizeof early, MPI_CHAR, 0, 5, WORLD, MPI_STATUS_IGNORE);
    } else {
        MPI_Request request;
        MPI_Irecv(NULL, 0, MPI_CHAR, 0, 4, WORLD, &request);
        for (int done = 0; !done;) MPI_Test(&request, &done, MPI_STATUS_IGNORE);
    }
    return finish();
}
