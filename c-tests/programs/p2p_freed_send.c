// The buffer of a send whose request was freed is the program's again as soon as the receive is known to be over.
// run: 2
#include <sys/mman.h>
#include <unistd.h>

#include "check.h"

enum { BYTES = 300 << 10 };

int main(void) {
    static char in[BYTES];
    start();
    /* Later barriers then meet in shared memory, where they can overtake the receiver's messages. */
    for (int i = 0; i < 64; i++) MPI_Barrier(WORLD);
    for (unsigned round = 0; round < 3; round++) {
        char *out = mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        MPI_Request request;
        CHECK(out != MAP_FAILED);
        if (rank == 0) {
            fill(out, BYTES, round);
            MPI_Isend(out, BYTES, MPI_BYTE, 1, 0, WORLD, &request);
            MPI_Request_free(&request);
            /* The receiver asks for the data, and then fetches it itself. */
            usleep(50000);
        } else {
            MPI_Recv(in, BYTES, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(in, BYTES, round));
        }
        MPI_Barrier(WORLD);
        CHECK(mprotect(out, BYTES, PROT_NONE) == 0);
        MPI_Sendrecv(NULL, 0, MPI_BYTE, 1 - rank, 1, NULL, 0, MPI_BYTE, 1 - rank, 1, WORLD, MPI_STATUS_IGNORE);
        CHECK(munmap(out, BYTES) == 0);
    }
    return finish();
}
