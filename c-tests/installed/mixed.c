/* What ranks with different ABIs must agree on, though their constants differ. */
#include "check.h"

static void point_to_point(void) {
    int left = (rank + size - 1) % size, values[6] = {rank, -1, rank + 10, -1, rank + 20}, received[3], count;
    MPI_Datatype strided;
    MPI_Status status;
    MPI_Type_vector(3, 1, 2, MPI_INT, &strided);
    MPI_Type_commit(&strided);
    MPI_Sendrecv(values, 1, strided, (rank + 1) % size, 7, received, 3, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    CHECK(status.MPI_SOURCE == left && status.MPI_TAG == 7 && count == 3 && received[2] == left + 20);
    MPI_Type_free(&strided);
}

static void collectives(void) {
    struct { double value; int rank; } best = {rank == 1, rank};
    int members;
    MPI_Comm node, some;
    MPI_Allreduce(MPI_IN_PLACE, &best, 1, MPI_DOUBLE_INT, MPI_MAXLOC, WORLD);
    CHECK_EQUAL(best.rank, 1);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_split(node, rank == 1 ? MPI_UNDEFINED : 0, 0, &some);
    CHECK_EQUAL(some == MPI_COMM_NULL, rank == 1);
    MPI_Comm_size(rank == 1 ? node : some, &members);
    CHECK_EQUAL(members, size - (rank != 1));
}

static void one_sided(void) {
    long total = 0, mine = rank + 1;
    MPI_Win window;
    MPI_Win_create(&total, sizeof total, 1, MPI_INFO_NULL, WORLD, &window);
    MPI_Win_fence(MPI_MODE_NOPRECEDE, window);
    for (int target = 0; target < size; target++) MPI_Accumulate(&mine, 1, MPI_LONG, target, 0, 1, MPI_LONG, MPI_SUM, window);
    MPI_Win_fence(MPI_MODE_NOSUCCEED, window);
    CHECK_EQUAL(total, size * (size + 1) / 2);
    MPI_Win_free(&window);
}

static void files(void) {
    int left = (rank + size - 1) % size, read = -1;
    MPI_File file;
    MPI_File_open(WORLD, "mixed.data", MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, MPI_INFO_NULL, &file);
    MPI_File_write_at_all(file, rank * sizeof rank, &rank, 1, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_sync(file), MPI_Barrier(WORLD), MPI_File_sync(file);
    MPI_File_read_at_all(file, left * sizeof rank, &read, 1, MPI_INT, MPI_STATUS_IGNORE);
    CHECK_EQUAL(read, left);
    MPI_File_close(&file);
}

int main(void) {
    start();
    point_to_point();
    collectives();
    one_sided();
    files();
    return finish();
}
