/* Sums over the world. With an argument, the last rank then aborts with that status while the rest wait. */
#include <unistd.h>

#include "check.h"

int main(int argc, char **argv) {
    start();
    int mine = rank + 1, sum = 0;
    MPI_Allreduce(&mine, &sum, 1, MPI_INT, MPI_SUM, WORLD);
    CHECK_EQUAL(sum, size * (size + 1) / 2);
    if (argc > 1) {
        if (rank == size - 1) MPI_Abort(WORLD, atoi(argv[1]));
        /* Outside MPI, only the launcher can end this rank. */
        for (;;) pause();
    }
    return finish();
}
