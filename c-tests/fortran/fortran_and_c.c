/* The other half of programs/fortran_and_c.f90. */
#include "check.h"

void start_in_c(void) { start(); }

void look_from_c(int handle, int wide_key, int narrow_key, int *array, int *ignored, void *address) {
    MPI_Aint *wide;
    MPI_Status status;
    int *narrow, flag, count;
#ifdef MPI_ABI_VERSION
    MPI_Comm comm = MPI_Comm_fromint(handle);
    memcpy(&status, array, sizeof status);
#else
    MPI_Comm comm = MPI_Comm_f2c(handle);
    MPI_Status_f2c(array, &status);
    CHECK(ignored == MPI_F_STATUS_IGNORE);
#endif

    MPI_Comm_get_attr(comm, wide_key, &wide, &flag);
    CHECK(flag && *wide == (MPI_Aint)1 << 40);
    MPI_Comm_get_attr(comm, narrow_key, &narrow, &flag);
    CHECK(flag && *narrow == -7);
    MPI_Comm_set_attr(comm, wide_key, address);

    MPI_Get_count(&status, MPI_INTEGER, &count);
    CHECK(status.MPI_TAG == 4 && count == 1);
}
