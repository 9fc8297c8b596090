/* Handles and statuses survive the trip to Fortran and back, and the library describes its ABI. */
// run: 1
#include "check.h"

/* As a Fortran program's common block does, this takes the place of the library's. */
#if !defined MPI_ABI_VERSION && MPI_F_STATUS_SIZE == 5
#define MPICH_ABI 1
MPI_Fint mpipriv1_[7], *const status_ignore = mpipriv1_ + 2;
#elif !defined MPI_ABI_VERSION
MPI_Fint mpi_fortran_status_ignore_[6], *const status_ignore = mpi_fortran_status_ignore_;
#endif

static void handles(void) {
    MPI_Comm comm;
    MPI_Request request;
    MPI_Comm_idup(WORLD, &comm, &request);
    CHECK_CONVERSIONS(Request, request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_CONVERSIONS(Comm, comm);
#ifdef MPICH_ABI
    CHECK_EQUAL(MPI_Comm_c2f(comm), comm);
#endif
    MPI_Comm_free(&comm);
    CHECK_CONVERSIONS(Comm, MPI_COMM_NULL);
    CHECK_CONVERSIONS(Errhandler, MPI_ERRORS_RETURN);
    CHECK_CONVERSIONS(Group, MPI_GROUP_EMPTY);
    CHECK_CONVERSIONS(Info, MPI_INFO_ENV);
    CHECK_CONVERSIONS(Message, MPI_MESSAGE_NO_PROC);
    CHECK_CONVERSIONS(Op, MPI_SUM);
    CHECK_CONVERSIONS(Type, MPI_DOUBLE_INT);
}

static void statuses(void) {
#ifndef MPI_ABI_VERSION
    MPI_Status status = {.MPI_SOURCE = MPI_PROC_NULL, .MPI_TAG = 7, .MPI_ERROR = -12345}, back;
    MPI_Fint array[MPI_F_STATUS_SIZE];
    MPI_F08_status record;
    MPI_Status_set_elements_c(&status, MPI_BYTE, 5ll << 32 | 3);
    MPI_Status_set_cancelled(&status, 1);
    MPI_Status_c2f(&status, array);
    CHECK(array[MPI_F_SOURCE] == MPI_PROC_NULL && array[MPI_F_TAG] == 7 && array[MPI_F_ERROR] == -12345);
    MPI_Status_f2f08(array, &record), MPI_Status_f082c(&record, &back);
    CHECK(memcmp(&back, &status, sizeof back) == 0);
    status.MPI_ERROR = MPI_ERR_TAG;
    MPI_Status_c2f08(&status, &record), MPI_Status_f082f(&record, array), MPI_Status_f2c(array, &back);
    CHECK(memcmp(&back, &status, sizeof back) == 0);
    CHECK_CLASS(MPI_Status_c2f(MPI_STATUS_IGNORE, array), MPI_ERR_ARG);
    CHECK(MPI_F_STATUS_IGNORE == status_ignore);
    CHECK(MPI_F_STATUSES_IGNORE && MPI_F08_STATUS_IGNORE && MPI_F08_STATUSES_IGNORE);
#endif
}

static int says(MPI_Info info, const char *key, const char *expected) {
    char value[16] = "";
    int flag;
    MPI_Info_get(info, key, sizeof value - 1, value, &flag);
    return strcmp(value, expected) == 0;
}

static void abi(void) {
    MPI_Info info;
    short yes = -1, no = -1;
    int is_set;
    MPI_Abi_get_info(&info);
    CHECK(says(info, "mpi_aint_size", "8") && says(info, "mpi_count_size", "8") && says(info, "mpi_offset_size", "8"));
    MPI_Info_free(&info);
    MPI_Abi_get_fortran_info(&info);
#ifdef MPI_ABI_VERSION
    CHECK(says(info, "mpi_logical_size", "4") && says(info, "mpi_double_precision_size", "8"));
    CHECK(says(info, "mpi_real16_supported", "true") && says(info, "mpi_double_complex_supported", "true"));
#else
    CHECK(info == MPI_INFO_NULL);
    MPI_Info_create(&info);
#endif
    CHECK_CLASS(MPI_Abi_set_fortran_info(info), MPI_ERR_ABI);
    MPI_Info_free(&info);
    MPI_Abi_get_fortran_booleans(sizeof yes, &yes, &no, &is_set);
    CHECK(yes == 1 && no == 0 && is_set);
    CHECK_CLASS(MPI_Abi_get_fortran_booleans(3, &yes, &no, &is_set), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Abi_set_fortran_booleans(sizeof yes, &yes, &no), MPI_ERR_ABI);
}

int main(void) {
    int major, minor;
    MPI_Abi_get_version(&major, &minor);
#ifdef MPI_ABI_VERSION
    CHECK(major == 1 && minor == 0);
#else
    CHECK(major == -1 && minor == -1);
#endif
    CHECK(!MPIX_Query_cuda_support());
    start();
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    handles();
    statuses();
    abi();
    return finish();
}
