/* What a rank costs. It prints its figures, for the suite to judge.
 *
 *   footprint alltoall BYTES    the memory of each rank after an all-to-all
 *   footprint ends              the time and memory of a rank at either end of a huge job, whose middle is not there */
#include <time.h>
#include <unistd.h>

#include "check.h"

static long kibibytes(const char *path, const char *field) {
    FILE *file = fopen(path, "r");
    char line[256];
    do CHECK(fgets(line, sizeof line, file) != NULL);
    while (strncmp(line, field, strlen(field)));
    fclose(file);
    return atol(line + strlen(field));
}

static double processor_milliseconds(void) { return clock() * 1e3 / CLOCKS_PER_SEC; }

/* A page that several ranks share counts for each in proportion. Page tables count too. */
static int alltoall(int bytes) {
    char *out = malloc(bytes * size), *in = malloc(bytes * size);
    for (int to = 0; to < size; to++) fill(out + to * bytes, bytes, rank * size + to);
    MPI_Alltoall(out, bytes, MPI_BYTE, in, bytes, MPI_BYTE, WORLD);
    for (int from = 0; from < size; from++) CHECK(is_filled(in + from * bytes, bytes, from * size + rank));
    MPI_Barrier(WORLD);
    long mine = kibibytes("/proc/self/smaps_rollup", "Pss:") + kibibytes("/proc/self/status", "VmPTE:"), sum, most;
    MPI_Allreduce(&mine, &sum, 1, MPI_LONG, MPI_SUM, WORLD);
    MPI_Allreduce(&mine, &most, 1, MPI_LONG, MPI_MAX, WORLD);
    if (rank == 0) printf("mean %ld KiB, most %ld KiB\n", sum / size, most);
    return finish();
}

static int ends(void) {
    double started = processor_milliseconds();
    int far = size - 1 - rank, heard;
    MPI_Request request;
    MPI_Sendrecv(&rank, 1, MPI_INT, far, 0, &heard, 1, MPI_INT, far, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQUAL(heard, far);
    /* The first collective call works out where the ranks are. This one never ends. */
    double planning = -processor_milliseconds();
    MPI_Ibarrier(WORLD, &request);
    planning += processor_milliseconds();
    printf("rank %d of %d: %.1f ms to start, %.1f ms to plan, %ld KiB\n", rank, size, started, planning,
           kibibytes("/proc/self/status", "VmHWM:"));
    fflush(stdout);
    /* The others may still need this rank. */
    getchar();
    _exit(0);
}

int main(int argc, char **argv) {
    start();
    return argc == 3 ? alltoall(atoi(argv[2])) : ends();
}
