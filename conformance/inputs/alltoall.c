/* A checked all-to-all. Given a file's name, it goes on with larger ones until that file exists, and
 * each rank leaves its process id and its parent's in a file `pid-RANK`. */
#include <unistd.h>

#include "check.h"

static int word(int round, int from, int to, int index) {
    return ((round % 31 * 128 + from) * 128 + to) * 4096 + index % 4096;
}

static void exchange(int round, int count) {
    int *out = malloc(sizeof(int) * count * size), *in = malloc(sizeof(int) * count * size);
    for (int at = 0; at < count * size; at++) out[at] = word(round, rank, at / count, at % count);
    MPI_Alltoall(out, count, MPI_INT, in, count, MPI_INT, WORLD);
    for (int at = 0; at < count * size; at++) CHECK_EQUAL(in[at], word(round, at / count, rank, at % count));
    free(out);
    free(in);
}

int main(int argc, char **argv) {
    start();
    exchange(0, 256);
    if (argc > 1) {
        char name[32];
        snprintf(name, sizeof name, "pid-%d", rank);
        FILE *file = fopen(name, "w");
        fprintf(file, "%d %d\n", getpid(), getppid());
        fclose(file);
        for (int round = 1, over = 0; !over; round++) {
            exchange(round, round % 2 ? 40000 : 3);
            if (rank == size - 1) fprintf(stderr, "round %d\n", round);
            usleep(20000);
            over = access(argv[1], F_OK) == 0;
            MPI_Bcast(&over, 1, MPI_INT, 0, WORLD);
        }
    }
    return finish();
}
