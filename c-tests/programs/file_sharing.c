// What the processes of a file share: its pointer, atomic mode, and collective calls that are under way.
// run: 3
#include <unistd.h>

#include "check.h"

enum { RECORDS = 50, INTS = 1000 };

static MPI_File open_ints(int mode) {
    MPI_File file;
    MPI_File_open(WORLD, "data", mode | MPI_MODE_RDWR | MPI_MODE_CREATE | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    return file;
}

static void the_pointer_moves_while_rank_0_is_away(void) {
    MPI_File file = open_ints(0);
    MPI_Offset pointer;
    int seen[3] = {0}, value;
    for (int i = 0; i < RECORDS && rank > 0; i++) MPI_File_write_shared(file, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    if (rank == 1) fclose(fopen("written", "w"));
    while (rank == 0 && access("written", F_OK) != 0) usleep(1000);
    MPI_File_write_ordered(file, (int[]){rank, rank}, rank, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_get_position_shared(file, &pointer);
    CHECK_EQUAL(pointer, 2 * RECORDS + 3);
    for (int i = 0; i < 2 * RECORDS; i++) {
        MPI_File_read(file, &value, 1, MPI_INT, MPI_STATUS_IGNORE);
        seen[value]++;
    }
    CHECK(seen[1] == RECORDS && seen[2] == RECORDS);
    MPI_File_seek_shared(file, -3, MPI_SEEK_END);
    MPI_File_read_ordered_begin(file, &value, 1, MPI_INT);
    MPI_File_read_ordered_end(file, &value, MPI_STATUS_IGNORE);
    CHECK_EQUAL(value, rank == 0 ? 1 : 2);
    MPI_File_close(&file);
}

static void set_comb(MPI_File file, int first, int stride) {
    MPI_Datatype comb;
    MPI_Type_create_resized(MPI_INT, 0, stride * sizeof(int), &comb);
    MPI_Type_commit(&comb);
    MPI_File_set_view(file, first * sizeof(int), MPI_INT, comb, "native", MPI_INFO_NULL);
    MPI_Type_free(&comb);
}

static void atomic_accesses_do_not_mix(void) {
    MPI_File file = open_ints(0);
    int values[INTS];
    set_comb(file, 0, 2);
    MPI_File_set_atomicity(file, 1);
    for (int turn = 0; turn < 10; turn++) {
        for (int i = 0; i < INTS; i++) values[i] = turn * size + rank;
        MPI_File_write_at(file, 0, values, INTS, MPI_INT, MPI_STATUS_IGNORE);
        MPI_File_read_at(file, 0, values, INTS, MPI_INT, MPI_STATUS_IGNORE);
        for (int i = 0; i < INTS; i++) CHECK_EQUAL(values[i], values[0]);
    }
    MPI_File_close(&file);
}

/* Each rank starts only after the one before it has returned from its own calls. */
static void nonblocking_calls_wait_for_no_one(void) {
    MPI_File file = open_ints(0);
    MPI_Request requests[2];
    int values[2 * INTS];
    set_comb(file, rank, size);
    fill(values, sizeof values, rank);
    MPI_Recv(NULL, 0, MPI_INT, rank > 0 ? rank - 1 : MPI_PROC_NULL, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < 2; i++) MPI_File_iwrite_all(file, values + i * INTS, INTS, MPI_INT, &requests[i]);
    MPI_Send(NULL, 0, MPI_INT, rank + 1 < size ? rank + 1 : MPI_PROC_NULL, 0, WORLD);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    memset(values, 0, sizeof values);
    MPI_File_read_at(file, 0, values, 2 * INTS, MPI_INT, MPI_STATUS_IGNORE);
    CHECK(is_filled(values, sizeof values, rank));
    MPI_File_close(&file);
}

static void offsets_go_past_4_gib(void) {
    MPI_File file = open_ints(0);
    MPI_Offset bytes, far = 1LL << 31;
    int values[INTS];
    set_comb(file, rank, size);
    fill(values, sizeof values, rank);
    MPI_File_write_at_all(file, far, values, INTS, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_get_size(file, &bytes);
    CHECK_EQUAL(bytes, (far + INTS) * size * sizeof(int));
    memset(values, 0, sizeof values);
    MPI_File_read_at(file, far, values, INTS, MPI_INT, MPI_STATUS_IGNORE);
    CHECK(is_filled(values, sizeof values, rank));
    MPI_File_close(&file);
}

int main(void) {
    start();
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    the_pointer_moves_while_rank_0_is_away();
    atomic_accesses_do_not_mix();
    nonblocking_calls_wait_for_no_one();
    offsets_go_past_4_gib();
    return finish();
}
