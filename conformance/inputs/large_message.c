/* A message above 4 GiB arrives intact: counted in bytes, and as an int count of wider elements. */
#include "large.h"

int main(void) {
    start();
    uint64_t *words = blank_words();
    if (rank == 0) {
        fill_words(words);
        MPI_Send_c(words, BYTES, MPI_BYTE, 1, 0, WORLD);
        MPI_Send(words, (int)WORDS, MPI_UINT64_T, 1, 0, WORLD);
    } else {
        MPI_Status status;
        MPI_Recv_c(words, BYTES, MPI_BYTE, 0, 0, WORLD, &status);
        check_words(words, &status);

        int count;
        MPI_Probe(0, 0, WORLD, &status);
        MPI_Get_count(&status, MPI_BYTE, &count);
        CHECK_EQUAL(count, MPI_UNDEFINED);
        MPI_Recv(words, (int)WORDS, MPI_UINT64_T, 0, 0, WORLD, &status);
        check_words(words, &status);
    }
    free(words);
    return finish();
}
