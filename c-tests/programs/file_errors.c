// What goes wrong with files has the right class, at every rank.
// run: 3
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "check.h"

enum { INTS = 1000, CREATE = MPI_MODE_CREATE | MPI_MODE_RDWR };

static MPI_File file;
static int values[INTS], handled;

static int open_as(const char *name, int mode) { return MPI_File_open(WORLD, name, mode, MPI_INFO_NULL, &file); }

static void interleave(void) {
    MPI_Datatype comb;
    MPI_Type_create_resized(MPI_INT, 0, size * sizeof(int), &comb);
    MPI_Type_commit(&comb);
    CHECK_CLASS(MPI_File_set_view(file, rank * sizeof(int), MPI_INT, comb, "native", MPI_INFO_NULL), MPI_SUCCESS);
    MPI_Type_free(&comb);
}

static void opening(void) {
    CHECK_CLASS(open_as("missing/data", CREATE), MPI_ERR_NO_SUCH_FILE);
    CHECK(file == MPI_FILE_NULL);
    CHECK_CLASS(open_as(".", MPI_MODE_RDONLY), MPI_ERR_BAD_FILE);
    CHECK_CLASS(open_as("data", MPI_MODE_CREATE | MPI_MODE_RDONLY), MPI_ERR_AMODE);
    CHECK_CLASS(open_as("data", rank == 1 ? -1 : CREATE), MPI_ERR_AMODE);
    CHECK_CLASS(open_as("data", rank == 1 ? MPI_MODE_RDONLY : CREATE), MPI_ERR_NOT_SAME);
    CHECK_CLASS(open_as("ufs:\xff:odd", CREATE | MPI_MODE_EXCL), MPI_SUCCESS);
    CHECK(access("\xff:odd", F_OK) == 0);
    CHECK_CONVERSIONS(File, file);
    MPI_File_set_size(file, 12);
    MPI_File_close(&file);
    CHECK_CLASS(open_as("\xff:odd", CREATE | MPI_MODE_EXCL), MPI_ERR_FILE_EXISTS);
    CHECK_CLASS(MPI_File_delete("missing", MPI_INFO_NULL), MPI_ERR_NO_SUCH_FILE);

    MPI_Offset own, shared;
    open_as("\xff:odd", MPI_MODE_RDONLY | MPI_MODE_APPEND);
    MPI_File_get_position(file, &own);
    MPI_File_get_position_shared(file, &shared);
    CHECK(own == 12 && shared == 12);
    CHECK_CLASS(MPI_File_write(file, values, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_READ_ONLY);
    MPI_File_close(&file);
    CHECK_CLASS(MPI_File_sync(file), MPI_ERR_FILE);
}

static void a_refused_permission(void) {
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "file_perm", "0400");
    MPI_File_open(MPI_COMM_SELF, "guarded", MPI_MODE_CREATE | MPI_MODE_WRONLY, info, &file);
    MPI_File_close(&file);
    MPI_Info_free(&info);
    /* Nothing is refused to root, so it becomes nobody. */
    int is_root = geteuid() == 0;
    MPI_Barrier(WORLD);
    CHECK(!is_root || seteuid(65534) == 0);
    CHECK_CLASS(MPI_File_open(MPI_COMM_SELF, "guarded", MPI_MODE_RDWR, MPI_INFO_NULL, &file), MPI_ERR_ACCESS);
    CHECK(!is_root || seteuid(0) == 0);
}

static void bad_arguments_at_one_rank(void) {
    open_as("data", CREATE);
    interleave();
    CHECK_CLASS(MPI_File_write_all(file, values, rank == 2 ? -1 : INTS, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_COUNT);
    CHECK_CLASS(MPI_File_read_at_all(file, -rank, values, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_write_ordered(file, values, rank, MPI_SHORT, MPI_STATUS_IGNORE), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, rank ? "native" : "odd", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP);
    CHECK_CLASS(MPI_File_set_size(file, rank), MPI_ERR_NOT_SAME);
    CHECK_CLASS(MPI_File_write_at(file, 1LL << 60, values, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_seek(file, -1, MPI_SEEK_SET), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_read_all_end(file, values, MPI_STATUS_IGNORE), MPI_ERR_IO);
    MPI_File_close(&file);
}

/* Only the first aggregator meets the limit. */
static void a_full_disk(void) {
    struct rlimit before;
    MPI_Request request;
    open_as("limited", CREATE);
    interleave();
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before);
    if (rank == 0) setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, before.rlim_max});
    CHECK_CLASS(MPI_File_write_all(file, values, INTS, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
    CHECK_CLASS(MPI_File_preallocate(file, 1 << 20), MPI_ERR_NO_SPACE);
    setrlimit(RLIMIT_FSIZE, &before);
    CHECK_CLASS(MPI_File_close(&file), MPI_SUCCESS);

    open_as("/dev/full", MPI_MODE_WRONLY);
    MPI_File_iwrite(file, values, INTS, MPI_INT, &request);
    CHECK_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_NO_SPACE);
    MPI_File_close(&file);
}

static void count_error(MPI_File *subject, int *code, ...) {
    handled += *subject == file && class_of(*code) == MPI_ERR_ACCESS;
}

static void handlers_are_inherited(void) {
    MPI_Errhandler handler;
    MPI_File_create_errhandler(count_error, &handler);
    MPI_File_set_errhandler(MPI_FILE_NULL, handler);
    MPI_Errhandler_free(&handler);
    open_as("data", MPI_MODE_WRONLY);
    MPI_File_read(file, values, 1, MPI_INT, MPI_STATUS_IGNORE);
    CHECK_EQUAL(handled, 1);
    MPI_File_close(&file);
}

int main(void) {
    start();
    opening();
    a_refused_permission();
    bad_arguments_at_one_rank();
    a_full_disk();
    handlers_are_inherited();
    return finish();
}
