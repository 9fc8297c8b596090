/* Passes a number round the ranks, and prints the file that MPI was loaded from. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>

#include "check.h"

int main(void) {
    start();
    int left = (rank + size - 1) % size, received = -1;
    MPI_Sendrecv(&rank, 1, MPI_INT, (rank + 1) % size, 0, &received, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQUAL(received, left);

    Dl_info library;
    char path[PATH_MAX];
    CHECK(dladdr(MPI_Sendrecv, &library) && realpath(library.dli_fname, path));
    if (rank == 0) puts(path);
    return finish();
}
