// Seeded views and buffers, through each way of access, against a plain model of the file.
// run: 1
// run: 4
#include <arpa/inet.h>

#include "random_types.h"

enum { INDEPENDENT, COLLECTIVE, NONBLOCKING, SPLIT, WAYS };

static int transfer(MPI_File file, int way, int writing, int offset, int *memory, int count, MPI_Datatype type) {
    MPI_Status status;
    MPI_Request request;
    int elements;
    if (way == INDEPENDENT && writing) MPI_File_write_at(file, offset, memory, count, type, &status);
    if (way == INDEPENDENT && !writing) MPI_File_read_at(file, offset, memory, count, type, &status);
    if (way == COLLECTIVE && writing) MPI_File_write_at_all(file, offset, memory, count, type, &status);
    if (way == COLLECTIVE && !writing) MPI_File_read_at_all(file, offset, memory, count, type, &status);
    MPI_File_seek(file, offset, MPI_SEEK_SET);
    if (way == NONBLOCKING && writing) MPI_File_iwrite_all(file, memory, count, type, &request);
    if (way == NONBLOCKING && !writing) MPI_File_iread_all(file, memory, count, type, &request);
    if (way == NONBLOCKING) MPI_Wait(&request, &status);
    if (way == SPLIT && writing) MPI_File_write_all_begin(file, memory, count, type);
    if (way == SPLIT && writing) MPI_File_write_all_end(file, memory, &status);
    if (way == SPLIT && !writing) MPI_File_read_all_begin(file, memory, count, type);
    if (way == SPLIT && !writing) MPI_File_read_all_end(file, memory, &status);
    MPI_Get_elements(&status, type, &elements);
    return elements;
}

static MPI_File open_with_small_stages(const char *name) {
    char number[16];
    MPI_Info info;
    MPI_File file;
    MPI_Info_create(&info);
    sprintf(number, "%d", 101 + below(4000));
    MPI_Info_set(info, "cb_buffer_size", number);
    sprintf(number, "%d", 1 + below(size));
    MPI_Info_set(info, "cb_nodes", number);
    MPI_File_open(WORLD, name, MPI_MODE_CREATE | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE, info, &file);
    MPI_Info_free(&info);
    return file;
}

/* All ranks draw the same numbers. Their tiles interleave, and each int that is written holds its place. */
static void one_case(void) {
    Model tile = random_model(1 + below(2)), buffer = random_model(1 + below(2));
    int header = below(5), offset = below(20), most = 1 + below(30), idle = below(2 * size), external = below(4) == 0;
    int span = tile.extent, count = rank == idle ? 0 : most, elements = most * buffer.count;
    MPI_Datatype filetype;
    tile.extent *= size;
    MPI_Type_create_resized(tile.type, 0, tile.extent * sizeof(int), &filetype);
    MPI_Type_commit(&filetype);
    int ints = header + place_of(&tile, offset + elements) + tile.extent, mine = header + rank * span;
    int *expected = malloc(ints * sizeof(int)), *found = malloc(ints * sizeof(int));
    int *memory = calloc(most * buffer.extent, sizeof(int));
    MPI_File file = open_with_small_stages("views");
    memset(expected, -1, ints * sizeof(int));
    MPI_File_write_all(file, expected, rank == 0 ? ints : 0, MPI_INT, MPI_STATUS_IGNORE);
    MPI_File_set_view(file, mine * sizeof(int), MPI_INT, filetype, external ? "external32" : "native", MPI_INFO_NULL);

    for (int i = 0; i < elements; i++) memory[place_of(&buffer, i)] = mine + place_of(&tile, offset + i);
    CHECK_EQUAL(transfer(file, below(WAYS), 1, offset, memory, count, buffer.type), count * buffer.count);
    MPI_Barrier(WORLD);
    for (int writer = 0; writer < size; writer++)
        for (int i = 0; i < elements && writer != idle; i++) {
            int place = header + writer * span + place_of(&tile, offset + i);
            expected[place] = external ? (int)htonl(place) : place;
        }
    FILE *plain = fopen("views", "rb");
    CHECK_EQUAL(fread(found, sizeof(int), ints, plain), ints);
    CHECK(memcmp(found, expected, ints * sizeof(int)) == 0);
    fclose(plain);

    /* The read may meet the end of the file. */
    int kept = below(2) ? ints : below(ints), visible = 0;
    MPI_Offset end, byte;
    MPI_File_set_size(file, kept * sizeof(int));
    while (mine + place_of(&tile, visible) < kept) visible++;
    MPI_File_seek(file, 0, MPI_SEEK_END);
    MPI_File_get_position(file, &end);
    MPI_File_get_byte_offset(file, end, &byte);
    CHECK_EQUAL(end, visible);
    CHECK_EQUAL(byte, (mine + place_of(&tile, visible)) * sizeof(int));
    int readable = visible < offset ? 0 : visible - offset > elements ? elements : visible - offset;
    memset(memory, 0, most * buffer.extent * sizeof(int));
    CHECK_EQUAL(transfer(file, below(WAYS), 0, offset, memory, most, buffer.type), readable);
    for (int i = 0; i < elements; i++)
        CHECK_EQUAL(memory[place_of(&buffer, i)], i >= readable ? 0 : rank == idle ? -1 : mine + place_of(&tile, offset + i));

    MPI_File_close(&file);
    MPI_Type_free(&filetype), MPI_Type_free(&tile.type), MPI_Type_free(&buffer.type);
    free(expected), free(found), free(memory);
}

int main(void) {
    start();
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    for (int i = 0; i < 40; i++) one_case();
    return finish();
}
