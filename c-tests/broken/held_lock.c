// A rank keeps a window locked across a barrier that another reaches only with the lock.
// run: 2
// says: deadlock: no rank can ever go on
// says: in MPI_Win_lock, called by main (HERE)
// says: waits for the lock of rank 0 in window "counter"
// says: holds the lock of rank 0 in window "counter"
// says: Rank 0 waits for rank 1, which waits for rank 0.
#include "check.h"

int main(void) {
    start();
    int *counter;
    MPI_Win window;
    MPI_Win_allocate(sizeof *counter, 1, MPI_INFO_NULL, WORLD, &counter, &window);
    MPI_Win_set_name(window, "counter");
    if (rank == 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window);
    MPI_Barrier(WORLD);
    if (rank == 1) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 0, 0, window); // HERE
    MPI_Barrier(WORLD);
    return finish();
}
