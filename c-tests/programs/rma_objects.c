// Windows as objects, their shapes, and what they refuse.
// run: 1
// run: 3
// run: 2 range | 1 | MPI_Put: target_disp = 60 | the 64 bytes that rank 1 has in halo | MPI_ERR_RMA_RANGE
#include <stdint.h>

#include "window.h"

static int deletions, raised;
static int count_deletion(MPI_Win win, int key, void *value, void *state) { return deletions++, MPI_SUCCESS; }
static void note_error(MPI_Win *win, int *code, ...) { raised = class_of(*code); }

static void *attribute(MPI_Win win, int key) {
    void *value;
    int found;
    MPI_Win_get_attr(win, key, &value, &found);
    CHECK(found);
    return value;
}

static int has_hint(MPI_Win win, const char *key, const char *expected) {
    char value[64];
    int found;
    MPI_Info info;
    MPI_Win_get_info(win, &info);
    MPI_Info_get(info, key, sizeof value - 1, value, &found);
    MPI_Info_free(&info);
    return found && strcmp(value, expected) == 0;
}

static void check_properties(Window *window) {
    MPI_Win win = window->win;
    int is_dynamic = window->flavor == MPI_WIN_FLAVOR_DYNAMIC, key, length;
    CHECK(attribute(win, MPI_WIN_BASE) == (is_dynamic ? MPI_BOTTOM : window->base));
    CHECK_EQUAL(*(MPI_Aint *)attribute(win, MPI_WIN_SIZE), is_dynamic ? 0 : 64);
    CHECK_EQUAL(*(int *)attribute(win, MPI_WIN_DISP_UNIT), 1);
    CHECK_EQUAL(*(int *)attribute(win, MPI_WIN_CREATE_FLAVOR), window->flavor);
    CHECK_EQUAL(*(int *)attribute(win, MPI_WIN_MODEL), MPI_WIN_UNIFIED);
    MPI_Win_create_keyval(MPI_WIN_NULL_COPY_FN, count_deletion, &key, NULL);
    MPI_Win_set_attr(win, key, &raised);
    CHECK(attribute(win, key) == &raised);
    MPI_Win_free_keyval(&key);

    char name[MPI_MAX_OBJECT_NAME];
    MPI_Win_set_name(win, "halo");
    MPI_Win_get_name(win, name, &length);
    CHECK(strcmp(name, "halo") == 0);
    CHECK_CONVERSIONS(Win, win);

    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "accumulate_ordering", "RAR, waw"), MPI_Info_set(info, "accumulate_ops", "nonsense");
    MPI_Win_set_info(win, info);
    MPI_Info_free(&info);
    CHECK(has_hint(win, "accumulate_ordering", "rar,waw") && has_hint(win, "accumulate_ops", "same_op_no_op"));

    MPI_Errhandler handler;
    MPI_Win_create_errhandler(note_error, &handler);
    MPI_Win_set_errhandler(win, handler);
    MPI_Errhandler_free(&handler);
    MPI_Win_call_errhandler(win, MPI_ERR_OTHER);
    CHECK_EQUAL(raised, MPI_ERR_OTHER);
}

static void check_epochs(MPI_Win win) {
    int value = 0, flag;
    CHECK_CLASS(MPI_Put(&value, 1, MPI_INT, 0, 0, 1, MPI_INT, win), MPI_ERR_RMA_SYNC);
    CHECK_EQUAL(raised, MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_unlock(0, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_unlock_all(win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_flush(0, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_complete(win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_test(win, &flag), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_lock(-7, 0, 0, win), MPI_ERR_LOCKTYPE);
    CHECK_CLASS(MPI_Win_lock(MPI_LOCK_SHARED, size, 0, win), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Win_fence(-1, win), MPI_ERR_ASSERT);
    MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win);
    CHECK_CLASS(MPI_Win_lock(MPI_LOCK_SHARED, 0, 0, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_fence(0, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_free(&win), MPI_ERR_RMA_SYNC);
    if (size > 1) CHECK_CLASS(MPI_Get(&value, 1, MPI_INT, 1, 0, 1, MPI_INT, win), MPI_ERR_RMA_SYNC);
    CHECK_CLASS(MPI_Win_lock(MPI_LOCK_EXCLUSIVE, MPI_PROC_NULL, 0, win), MPI_SUCCESS);
    CHECK_CLASS(MPI_Win_unlock(MPI_PROC_NULL, win), MPI_SUCCESS);
    CHECK_CLASS(MPI_Win_unlock(0, win), MPI_SUCCESS);
}

/* Only its target knows the range of a dynamic window, so that error may come with the flush. */
static int flushed(int code, MPI_Win win) { return code == MPI_SUCCESS ? MPI_Win_flush_all(win) : code; }

static void check_operations(Window *window) {
    static char large[1 << 17];
    MPI_Win win = window->win;
    int to = (rank + 1) % size;
    MPI_Aint at = window->start[to];
    double real[2] = {0};
    MPI_Datatype sparse;
    MPI_Type_vector(2, 1, 8, MPI_DOUBLE, &sparse);
    MPI_Win_lock_all(0, win);
    CHECK_CLASS(MPI_Put(real, 2, MPI_DOUBLE, to, at, 1, sparse, win), MPI_ERR_TYPE);
    MPI_Type_commit(&sparse);
    CHECK_CLASS(flushed(MPI_Put(real, 2, MPI_DOUBLE, to, at, 1, sparse, win), win), MPI_ERR_RMA_RANGE);
    CHECK_CLASS(flushed(MPI_Get(real, 1, MPI_DOUBLE, to, at + 57, 1, MPI_DOUBLE, win), win), MPI_ERR_RMA_RANGE);
    CHECK_CLASS(flushed(MPI_Put(large, sizeof large, MPI_BYTE, to, at, sizeof large, MPI_BYTE, win), win), MPI_ERR_RMA_RANGE);
    CHECK_CLASS(flushed(MPI_Fetch_and_op(real, real + 1, MPI_DOUBLE, to, INTPTR_MAX, MPI_SUM, win), win), MPI_ERR_RMA_RANGE);
    CHECK_CLASS(flushed(MPI_Get(real, 1, MPI_DOUBLE, to, at + 56, 1, MPI_DOUBLE, win), win), MPI_SUCCESS);
    CHECK_CLASS(flushed(MPI_Put(NULL, 0, MPI_INT, to, at + 1000, 0, MPI_INT, win), win), MPI_SUCCESS);
    CHECK_CLASS(MPI_Put(real, 1, MPI_DOUBLE, MPI_PROC_NULL, -1, 1, MPI_DOUBLE, win), MPI_SUCCESS);
    CHECK_CLASS(MPI_Put(real, 1, MPI_DOUBLE, MPI_ANY_SOURCE, at, 1, MPI_DOUBLE, win), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Put(real, 2, MPI_DOUBLE, to, at, 1, MPI_DOUBLE, win), MPI_ERR_TRUNCATE);
    CHECK_CLASS(MPI_Accumulate(real, 1, MPI_DOUBLE, to, at, 1, MPI_DOUBLE, MPI_BAND, win), MPI_ERR_OP);
    CHECK_CLASS(MPI_Accumulate(real, 1, MPI_DOUBLE, to, at, 1, MPI_DOUBLE, MPI_NO_OP, win), MPI_ERR_OP);
    CHECK_CLASS(MPI_Compare_and_swap(real, real, real + 1, MPI_DOUBLE, to, at, win), MPI_ERR_TYPE);
    MPI_Win_unlock_all(win);
    MPI_Type_free(&sparse);
    MPI_Barrier(WORLD);
    int is_dynamic = window->flavor == MPI_WIN_FLAVOR_DYNAMIC;
    CHECK_CLASS(MPI_Win_attach(win, (char *)window->base + 8, 8), is_dynamic ? MPI_ERR_RMA_ATTACH : MPI_ERR_RMA_FLAVOR);
    CHECK_CLASS(MPI_Win_detach(win, large), is_dynamic ? MPI_ERR_BASE : MPI_ERR_RMA_FLAVOR);
    CHECK_CLASS(MPI_Win_detach(win, window->base), is_dynamic ? MPI_SUCCESS : MPI_ERR_RMA_FLAVOR);
}

/* Rank r has 3r elements of 2r + 1 bytes, so rank 0 has none. */
static void check_uneven_parts(const char *noncontiguous) {
    char *mine, *part, *end = NULL, mark = 'a' + rank;
    int to = (rank + 1) % size, unit;
    MPI_Aint bytes;
    MPI_Info info;
    MPI_Win win;
    MPI_Info_create(&info);
    MPI_Info_set(info, "alloc_shared_noncontig", noncontiguous);
    MPI_Win_allocate_shared(3 * rank * (2 * rank + 1), 2 * rank + 1, info, WORLD, &mine, &win);
    MPI_Info_free(&info);
    MPI_Win_fence(0, win);
    if (to > 0) MPI_Put(&mark, 1, MPI_CHAR, to, 2, 1, MPI_CHAR, win);
    MPI_Win_fence(0, win);
    for (int other = 1; other < size; other++, end = part + bytes) {
        MPI_Win_shared_query(win, other, &bytes, &unit, &part);
        CHECK(unit == 2 * other + 1 && bytes == 3 * other * unit && part[2 * unit] == 'a' + other - 1);
        CHECK(other != rank || part == mine);
        if (end) CHECK_EQUAL(part == end, noncontiguous[0] == 'f');
    }
    MPI_Win_shared_query(win, 0, &bytes, &unit, &part);
    if (size > 1) CHECK(bytes == 0 && (part == NULL) == (noncontiguous[0] == 't'));
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &unit, &part);
    CHECK_EQUAL(bytes, size > 1 ? 9 : 0);
    MPI_Win_free(&win);
}

/* MPI_PROC_NULL means the first rank with memory, even if only a later one's can be reached. */
static void check_first_part_of_created_window(void) {
    char memory[2], *part;
    int unit;
    MPI_Aint first_bytes, bytes;
    MPI_Win win;
    MPI_Win_create(memory, rank == 0 ? 1 : 2, 1, MPI_INFO_NULL, WORLD, &win);
    MPI_Win_shared_query(win, 0, &first_bytes, &unit, &part);
    MPI_Win_shared_query(win, MPI_PROC_NULL, &bytes, &unit, &part);
    CHECK_EQUAL(bytes, first_bytes);
    MPI_Win_free(&win);
}

static void check_creation(void) {
    void *base;
    MPI_Win win;
    MPI_Aint absurd = rank == size - 1 ? INTPTR_MAX : 8;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Win_create(&base, -1, 1, MPI_INFO_NULL, WORLD, &win), MPI_ERR_SIZE);
    CHECK_CLASS(MPI_Win_create(&base, 8, 0, MPI_INFO_NULL, WORLD, &win), MPI_ERR_DISP);
    CHECK_CLASS(MPI_Win_allocate(absurd, 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_NO_MEM);
    CHECK_CLASS(MPI_Win_allocate_shared(absurd, 1, MPI_INFO_NULL, WORLD, &base, &win), MPI_ERR_NO_MEM);
    CHECK_CLASS(MPI_Win_create(NULL, 0, 1, MPI_INFO_NULL, WORLD, &win), MPI_SUCCESS);
    MPI_Win_free(&win);
    CHECK_CLASS(MPI_Win_free(&win), MPI_ERR_WIN);

    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "mpi_minimum_memory_alignment", "1048576");
    MPI_Win_allocate(8, 1, info, WORLD, &base, &win);
    CHECK_EQUAL((uintptr_t)base % 1048576, 0);
    MPI_Win_free(&win);
    MPI_Win_allocate_shared(8, 1, info, WORLD, &base, &win);
    if (rank == 0) CHECK_EQUAL((uintptr_t)base % 4096, 0);
    MPI_Win_free(&win);
    MPI_Info_free(&info);
}

static void put_out_of_range(void) {
    Window window = open_window(MPI_WIN_FLAVOR_ALLOCATE, 64);
    MPI_Win_set_name(window.win, "halo");
    MPI_Win_fence(0, window.win);
    MPI_Put(window.base, 1, MPI_DOUBLE, 1, 60, 1, MPI_DOUBLE, window.win);
}

int main(int argc, char **argv) {
    start();
    if (argc > 1) put_out_of_range();
    for (int i = 0; i < LENGTH(FLAVORS); i++) {
        Window window = open_window(FLAVORS[i], 64);
        check_properties(&window);
        check_epochs(window.win);
        check_operations(&window);
        close_window(&window);
        CHECK_EQUAL(deletions, i + 1);
    }
    check_uneven_parts("false");
    check_uneven_parts("true");
    check_first_part_of_created_window();
    check_creation();
    return finish();
}
