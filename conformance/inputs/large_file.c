/* One write above 4 GiB reaches the file intact, alone and collectively, and another rank reads it back. */
#include <sys/stat.h>

#include "large.h"

enum { OFFSET = 4099 };

static MPI_File open_file(int mode) {
    MPI_File file;
    CHECK_EQUAL(MPI_File_open(WORLD, "large", mode, MPI_INFO_NULL, &file), MPI_SUCCESS);
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

static void write_from_rank_0(int collective) {
    MPI_File file = open_file(MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_WRONLY);
    uint64_t *words = rank == 0 ? blank_words() : NULL;
    if (words) fill_words(words);
    if (collective)
        MPI_File_write_at_all_c(file, OFFSET, words, words ? BYTES : 0, MPI_BYTE, MPI_STATUS_IGNORE);
    else if (words)
        MPI_File_write_at_c(file, OFFSET, words, BYTES, MPI_BYTE, MPI_STATUS_IGNORE);
    free(words);
    MPI_File_close(&file);
}

static void read_on_rank_1(void) {
    MPI_File file = open_file(MPI_MODE_RDONLY | MPI_MODE_DELETE_ON_CLOSE);
    if (rank == 1) {
        struct stat on_disk;
        CHECK_EQUAL(stat("large", &on_disk), 0);
        CHECK_EQUAL(on_disk.st_size, OFFSET + BYTES);
        uint64_t *words = blank_words();
        MPI_Status status;
        MPI_File_read_at_c(file, OFFSET, words, BYTES, MPI_BYTE, &status);
        check_words(words, &status);
        free(words);
    }
    MPI_Barrier(WORLD);
    MPI_File_close(&file);
}

int main(void) {
    start();
    for (int collective = 0; collective <= 1; collective++) {
        write_from_rank_0(collective);
        MPI_Barrier(WORLD);
        read_on_rank_1();
        MPI_Barrier(WORLD);
    }
    return finish();
}
