/* Prints whether the two cores are "near" or "far" just now, for programs that cannot say so themselves. */
#include "timing.h"

int main(int argc, char **argv) {
    begin(&argc, &argv, MPI_THREAD_SINGLE);
    require(line != NULL, "YARDSTICK_LINE");
    int far = cores_are_far();
    if (rank == 0) puts(far ? "far" : "near");
    return MPI_Finalize();
}
