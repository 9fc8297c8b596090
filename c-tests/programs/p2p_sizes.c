/* Every send mode delivers every size intact, whichever side comes first. */
// run: 1
// run: 2
// run: 5
// run: 5 FERRY_TCP_SOCKETS=1
// run: 2 FERRY_EAGER_LIMIT=0
// run: 3 FERRY_EAGER_LIMIT=1M
// run: 3 FERRY_UNEXPECTED_LIMIT=0
#include "check.h"

enum { MOST = 3 << 20 };
typedef int Start(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);

static char *out, *in;

static void ring(Start *send, int bytes, int receive_first, int seed) {
    int right = (rank + 1) % size, left = (rank + size - 1) % size, count;
    MPI_Request requests[2];
    MPI_Status statuses[2];
    fill(out, bytes, seed + rank);
    in[bytes] = 77;
    if (receive_first) MPI_Irecv(in, MOST, MPI_BYTE, left, seed, WORLD, &requests[0]);
    send(out, bytes, MPI_BYTE, right, seed, WORLD, &requests[1]);
    if (!receive_first) {
        MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &statuses[0]);
        MPI_Get_count(&statuses[0], MPI_BYTE, &count);
        CHECK_EQUAL(count, bytes);
        MPI_Irecv(in, MOST, MPI_BYTE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[0]);
    }
    MPI_Waitall(2, requests, statuses);
    MPI_Get_count(&statuses[0], MPI_BYTE, &count);
    CHECK_EQUAL(count, bytes);
    CHECK(statuses[0].MPI_SOURCE == left && statuses[0].MPI_TAG == seed);
    CHECK(is_filled(in, bytes, seed + left) && in[bytes] == 77);
    CHECK(requests[0] == MPI_REQUEST_NULL && requests[1] == MPI_REQUEST_NULL);
}

int main(void) {
    Start *modes[] = {MPI_Isend, MPI_Issend, MPI_Ibsend};
    int sizes[] = {0, 1, 3, 8, 17, 32, 33, 2048, 2049, 4097, 65536, 65537, 700001, MOST}, seed = 0;
    start();
    out = malloc(MOST), in = malloc(MOST + 1);
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    for (int s = 0; s < LENGTH(sizes); s++) {
        for (int m = 0; m < LENGTH(modes); m++)
            for (int receive_first = 0; receive_first < 2; receive_first++) ring(modes[m], sizes[s], receive_first, seed++);
        fill(in, sizes[s], rank);
        MPI_Sendrecv_replace(in, sizes[s], MPI_BYTE, (rank + 1) % size, 0, (rank + size - 1) % size, 0, WORLD, MPI_STATUS_IGNORE);
        CHECK(is_filled(in, sizes[s], (rank + size - 1) % size));
    }
    return finish();
}
