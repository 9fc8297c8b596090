/* Passes a number round the ranks, and prints the file that MPI was loaded from. */
#define _GNU_SOURCE 1
#include <dlfcn.h>
#include <limits.h>
#include <link.h>

#include "check.h"

/* No part of another MPI may be loaded: all are in the folder of this library. */
static int check_folder(struct dl_phdr_info *object, size_t bytes, void *library) {
    char path[PATH_MAX];
    size_t folder = strrchr(library, '/') + 1 - (char *)library;
    if (strstr(object->dlpi_name, "libmpi")) CHECK(realpath(object->dlpi_name, path) && !strncmp(path, library, folder));
    return 0;
}

int main(void) {
    start();
    int left = (rank + size - 1) % size, received = -1;
    MPI_Sendrecv(&rank, 1, MPI_INT, (rank + 1) % size, 0, &received, 1, MPI_INT, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQUAL(received, left);

    Dl_info library;
    char path[PATH_MAX];
    CHECK(dladdr(MPI_Sendrecv, &library) && realpath(library.dli_fname, path));
    dl_iterate_phdr(check_folder, path);
    if (rank == 0) puts(path);
    return finish();
}
