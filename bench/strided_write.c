/* Times a collective write in which the ranks' blocks interleave, and prints the best of five in seconds.
 *
 *     strided_write [FILE [BLOCK_BYTES [MIB_PER_RANK]]]
 */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { REPEATS = 5 };

static char byte_at(long offset) { return offset % 251; }

static int is_right(const char *name, long bytes) {
    FILE *file = fopen(name, "rb");
    long offset = 0;
    while (file && offset < bytes && getc_unlocked(file) == (unsigned char)byte_at(offset)) offset++;
    if (file) fclose(file);
    return offset == bytes;
}

int main(int argc, char **argv) {
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    const char *name = argc > 1 ? argv[1] : "strided_write.dat";
    long block = argc > 2 ? atol(argv[2]) : 64, mib = argc > 3 ? atol(argv[3]) : 32;
    if (block < 1 || mib < 1 || mib > 2047 || block > mib << 20) {
        fprintf(stderr, "usage: strided_write [FILE [BLOCK_BYTES [MIB_PER_RANK]]]\n");
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
    long blocks = (mib << 20) / block, bytes = blocks * block;
    char *data = malloc(bytes);
    for (long i = 0; i < bytes; i++) data[i] = byte_at((i / block * size + rank) * block + i % block);
    MPI_Datatype filetype;
    MPI_Type_create_hvector(blocks, block, block * size, MPI_BYTE, &filetype);
    MPI_Type_commit(&filetype);

    MPI_File file;
    double best = 1e9;
    int mode = MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_WRONLY | MPI_MODE_DELETE_ON_CLOSE;
    MPI_File_open(MPI_COMM_WORLD, name, mode, MPI_INFO_NULL, &file);
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        MPI_File_set_size(file, 0);
        MPI_Barrier(MPI_COMM_WORLD);
        double begun = MPI_Wtime();
        MPI_File_set_view(file, rank * block, MPI_BYTE, filetype, "native", MPI_INFO_NULL);
        MPI_File_write_all(file, data, bytes, MPI_BYTE, MPI_STATUS_IGNORE);
        MPI_Barrier(MPI_COMM_WORLD);
        double seconds = MPI_Wtime() - begun;
        if (seconds < best) best = seconds;
    }
    int wrong = rank == 0 && !is_right(name, bytes * size);
    MPI_File_close(&file);
    if (wrong) fprintf(stderr, "strided_write: the file's contents are wrong\n");
    else if (rank == 0) printf("%.6f\n", best);
    MPI_Type_free(&filetype);
    free(data);
    MPI_Finalize();
    return wrong;
}
