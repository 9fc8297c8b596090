// external32 and a representation of the program's own, with more data than one conversion takes.
// run: 1
#include "check.h"

enum { COUNT = 400000 };

static int values[COUNT], failing;

/* The file holds each int as a long long, multiplied by the extra state. */
static int widen(void *memory, MPI_Datatype type, MPI_Count count, void *file, MPI_Offset position, void *factor) {
    CHECK(type == MPI_INT);
    for (int i = 0; i < count; i++) ((long long *)file)[i] = ((int *)memory)[position + i] * *(long long *)factor;
    return failing ? MPI_ERR_OTHER : MPI_SUCCESS;
}

static int narrow(void *memory, MPI_Datatype type, MPI_Count count, void *file, MPI_Offset position, void *factor) {
    CHECK(type == MPI_INT);
    for (int i = 0; i < count; i++) ((int *)memory)[position + i] = ((long long *)file)[i] / *(long long *)factor;
    return MPI_SUCCESS;
}

static int doubled_extent(MPI_Datatype type, MPI_Aint *extent, void *factor) {
    int bytes;
    (void)factor;
    MPI_Type_size(type, &bytes);
    *extent = 2 * bytes;
    return MPI_SUCCESS;
}

static void a_user_representation(MPI_File file) {
    static long long factor = 1000;
    long long last;
    int count;
    MPI_Status status;
    MPI_Register_datarep_c("wide", narrow, widen, doubled_extent, &factor);
    CHECK_CLASS(MPI_Register_datarep("wide", MPI_CONVERSION_FN_NULL, MPI_CONVERSION_FN_NULL, doubled_extent, NULL),
                MPI_ERR_DUP_DATAREP);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "wide", MPI_INFO_NULL);
    for (int i = 0; i < COUNT; i++) values[i] = i;
    MPI_File_write_all(file, values, COUNT, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_read_at(file, 1, values, COUNT, MPI_INT, &status);
    MPI_Get_count(&status, MPI_INT, &count);
    CHECK_EQUAL(count, COUNT - 1);
    for (int i = 0; i < count; i++) CHECK_EQUAL(values[i], i + 1);
    failing = 1;
    CHECK_CLASS(MPI_File_write(file, values, 1, MPI_INT, MPI_STATUS_IGNORE), MPI_ERR_CONVERSION);
    MPI_File_set_view(file, 0, MPI_LONG_LONG, MPI_LONG_LONG, "native", MPI_INFO_NULL);
    MPI_File_read_at(file, COUNT - 1, &last, 1, MPI_LONG_LONG, MPI_STATUS_IGNORE);
    CHECK_EQUAL(last, (COUNT - 1) * factor);
}

static void a_portable_filetype_is_scaled(MPI_File file) {
    MPI_Datatype spaced, etype, filetype;
    MPI_Aint extent;
    MPI_Offset disp;
    char bytes[12], name[MPI_MAX_DATAREP_STRING];
    MPI_Type_vector(2, 1, 2, MPI_LONG, &spaced);
    MPI_Type_commit(&spaced);
    MPI_File_set_size(file, 0);
    MPI_File_set_view(file, 0, MPI_LONG, spaced, "external32", MPI_INFO_NULL);
    MPI_File_get_type_extent(file, spaced, &extent);
    CHECK_EQUAL(extent, 12);
    MPI_File_get_view(file, &disp, &etype, &filetype, name);
    CHECK(disp == 0 && etype == MPI_LONG && strcmp(name, "external32") == 0);
    MPI_File_write(file, (long[]){1, -2}, 2, MPI_LONG, MPI_STATUS_IGNORE);
    MPI_File_set_view(file, 0, MPI_BYTE, MPI_BYTE, "internal", MPI_INFO_NULL);
    MPI_File_read(file, bytes, 12, MPI_BYTE, MPI_STATUS_IGNORE);
    CHECK(memcmp(bytes, "\0\0\0\1\0\0\0\0\xff\xff\xff\xfe", 12) == 0);
    MPI_Type_free(&filetype), MPI_Type_free(&spaced);
}

int main(void) {
    MPI_File file;
    start();
    MPI_File_open(WORLD, "data", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    a_user_representation(file);
    a_portable_filetype_is_scaled(file);
    MPI_File_close(&file);
    return finish();
}
