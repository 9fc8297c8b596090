/* Prints the half round trip of 8 bytes, in nanoseconds: the best of several batches. */
#include <mpi.h>
#include <stdio.h>

enum { BATCHES = 20, ROUNDS = 20000 };

int main(void) {
    int rank;
    double value = 0, best = 1e9;
    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    for (int batch = 0; batch < BATCHES; batch++) {
        double start = MPI_Wtime();
        for (int round = 0; round < ROUNDS; round++) {
            if (rank == 0) MPI_Send(&value, 1, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
            MPI_Recv(&value, 1, MPI_DOUBLE, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            value++;
            if (rank == 1) MPI_Send(&value, 1, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD);
        }
        double seconds = MPI_Wtime() - start;
        if (seconds < best) best = seconds;
    }
    if (rank == 0 && value != 2.0 * BATCHES * ROUNDS) MPI_Abort(MPI_COMM_WORLD, 1);
    if (rank == 0) printf("%.1f\n", best / ROUNDS / 2 * 1e9);
    return MPI_Finalize();
}
