// Messages are right whatever the program does with its memory, which a transport may have pinned.
// run: 2
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

enum { BYTES = 300 << 10, ROUNDS = 3 };

static char *map_at(char *place) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | (place ? MAP_FIXED : 0);
    char *memory = mmap(place, BYTES, PROT_READ | PROT_WRITE, flags, -1, 0);
    CHECK(memory != MAP_FAILED);
    return memory;
}

static void exchange(const char *out, char *in, unsigned seed) {
    MPI_Sendrecv(out, BYTES, MPI_BYTE, 1 - rank, 0, in, BYTES, MPI_BYTE, 1 - rank, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK(is_filled(in, BYTES, seed + 1 - rank));
}

/* The same addresses get new pages each time. */
static void map_again(char *out, char *in) {
    for (unsigned round = 0; round < ROUNDS; round++) {
        CHECK(munmap(out, BYTES) == 0 && map_at(out) == out && munmap(in, BYTES) == 0 && map_at(in) == in);
        fill(out, BYTES, 2 * round + rank);
        exchange(out, in, 2 * round);
    }
}

static void send_constants(char *out, char *in) {
    fill(out, BYTES, 10 + rank);
    CHECK(mprotect(out, BYTES, PROT_READ) == 0);
    exchange(out, in, 10);
    CHECK(mprotect(out, BYTES, PROT_READ | PROT_WRITE) == 0);
}

/* While transfers wait, a child shares their pages, and its parent writes to the first of each buffer. */
static void fork_during_transfers(char *out, char *in) {
    enum { SKIP = 8, LEN = BYTES - SKIP };
    for (unsigned round = 0; round < ROUNDS; round++) {
        MPI_Request requests[2];
        int status, gate[2];
        char byte;
        fill(out + SKIP, LEN, 20 + 2 * round + rank);
        MPI_Irecv(in + SKIP, LEN, MPI_BYTE, 1 - rank, 0, WORLD, requests);
        MPI_Isend(out + SKIP, LEN, MPI_BYTE, 1 - rank, 0, WORLD, requests + 1);
        CHECK(pipe(gate) == 0);
        fflush(NULL);
        pid_t child = fork();
        if (child == 0) {
            close(gate[1]);
            exit(read(gate[0], &byte, 1) == 0 && is_filled(out + SKIP, LEN, 20 + 2 * round + rank) ? 7 : 1);
        }
        out[0] = in[0] = (char)round;
        MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
        CHECK(is_filled(in + SKIP, LEN, 20 + 2 * round + 1 - rank));
        close(gate[0]), close(gate[1]);
        CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 7);
    }
    CHECK_EQUAL(system("exit 0"), 0);
    fill(out, BYTES, 30 + rank);
    exchange(out, in, 30);
}

static long pinned_kibibytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    long pinned = 0;
    while (fgets(line, sizeof line, status)) sscanf(line, "VmPin: %ld", &pinned);
    fclose(status);
    return pinned;
}

int main(void) {
    start();
    char *out = map_at(NULL), *in = map_at(NULL);
    for (int i = 0; i < 3; i++) MPI_Barrier(WORLD);
    long pinned = pinned_kibibytes();
    CHECK(pinned < 64 << 10);
    map_again(out, in);
    send_constants(out, in);
    fork_during_transfers(out, in);
    CHECK_EQUAL(pinned_kibibytes(), pinned);
    return finish();
}
