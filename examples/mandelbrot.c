/* Draws the Mandelbrot set. Rank 0 hands out rows, and gives a worker the next one as soon as it answers.
 *
 *   mpicc -O2 mandelbrot.c -o mandelbrot && mpiexec -n 4 ./mandelbrot */
#include <complex.h>
#include <mpi.h>
#include <stdio.h>

enum { ROWS = 25, COLUMNS = 78, MOST_STEPS = 20000, NO_MORE_ROWS = ROWS };

static char shade(double complex point) {
    double complex z = 0;
    for (int step = 0; step < MOST_STEPS; step++) {
        z = z * z + point;
        if (creal(z) * creal(z) + cimag(z) * cimag(z) > 4) return step < 12 ? "   ...:::-=+"[step] : '*';
    }
    return '@';
}

/* A message's tag is the number of its row. */
static void work(void) {
    for (;;) {
        MPI_Status order;
        MPI_Recv(NULL, 0, MPI_CHAR, 0, MPI_ANY_TAG, MPI_COMM_WORLD, &order);
        int row = order.MPI_TAG;
        if (row == NO_MORE_ROWS) return;

        char line[COLUMNS];
        for (int column = 0; column < COLUMNS; column++)
            line[column] = shade(CMPLX(-2.1 + 2.8 * column / COLUMNS, -1.2 + 2.4 * (row + 0.5) / ROWS));
        MPI_Send(line, COLUMNS, MPI_CHAR, 0, row, MPI_COMM_WORLD);
    }
}

static void hand_out_a_row(int worker) {
    static int next;
    MPI_Send(NULL, 0, MPI_CHAR, worker, next < ROWS ? next++ : NO_MORE_ROWS, MPI_COMM_WORLD);
}

static void lead(int size) {
    char picture[ROWS][COLUMNS];
    int drawn_by[ROWS];
    for (int worker = 1; worker < size; worker++) hand_out_a_row(worker);
    for (int done = 0; done < ROWS; done++) {
        MPI_Status answer;
        MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &answer);
        int row = answer.MPI_TAG, worker = answer.MPI_SOURCE;
        MPI_Recv(picture[row], COLUMNS, MPI_CHAR, worker, row, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        drawn_by[row] = worker;
        hand_out_a_row(worker);
    }
    for (int row = 0; row < ROWS; row++) printf("%.*s rank %d\n", COLUMNS, picture[row], drawn_by[row]);

    char library[MPI_MAX_LIBRARY_VERSION_STRING];
    int length;
    MPI_Get_library_version(library, &length);
    printf("%d ranks on %s\n", size, library);
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size < 2) {
        fputs("mandelbrot needs at least 2 ranks\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
    if (rank == 0)
        lead(size);
    else
        work();
    MPI_Finalize();
    return 0;
}
