/* Memory from MPI_Alloc_mem, which the node's other ranks map: messages out of it, and windows over it. */
// run: 1
// run: 3
#include "check.h"

enum { LONG = 700001, MANY = 5000, WORDS = 1000 };

static int next, previous;

static void *allocated(size_t bytes) {
    void *memory;
    MPI_Alloc_mem(bytes, MPI_INFO_NULL, &memory);
    return memory;
}

/* Blocks are freed and made again in changing sizes, so a stale mapping would show. */
static void messages_of_changing_blocks(void) {
    for (int round = 0; round < 40; round++) {
        int bytes = LONG >> round % 4, offset = 13 * round;
        char *sent = allocated(bytes + offset + round / 4 * 100000), *received = malloc(bytes);
        fill(sent + offset, bytes, round + rank);
        MPI_Sendrecv(sent + offset, bytes, MPI_BYTE, next, 0, received, bytes, MPI_BYTE, previous, 0, WORLD,
                     MPI_STATUS_IGNORE);
        memset(sent + offset, 0, bytes);
        CHECK(is_filled(received, bytes, round + previous));
        MPI_Free_mem(sent), free(received);
    }
}

static void scattered_and_short_receives(void) {
    char *sent = allocated(LONG), *received = calloc(2, LONG);
    MPI_Datatype every_other;
    MPI_Request sends[2];
    fill(sent, LONG, rank);
    for (int tag = 0; tag < 2; tag++) MPI_Isend(sent, LONG, MPI_BYTE, next, tag, WORLD, sends + tag);
    CHECK_CLASS(MPI_Recv(received, 100, MPI_BYTE, previous, 1, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE);
    CHECK(is_filled(received, 100, previous));
    for (int i = 100; i < 2 * LONG; i++) CHECK(received[i] == 0);
    memset(received, 0, 100);
    MPI_Type_vector(LONG, 1, 2, MPI_BYTE, &every_other);
    MPI_Type_commit(&every_other);
    MPI_Recv(received, 1, every_other, previous, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; i < LONG; i++) CHECK((unsigned char)received[2 * i] == byte_at(i, previous) && !received[2 * i + 1]);
    MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
    MPI_Type_free(&every_other), MPI_Free_mem(sent), free(received);
}

/* Rank `odd_one` brings ordinary memory, and rank `empty` none. */
static void window_over(int odd_one, int empty) {
    long *block = rank == odd_one ? malloc(8 * (WORDS + 5)) : allocated(8 * (WORDS + 5)), *part = block + 5, one = 1, got;
    MPI_Win window;
    for (int i = 0; i < WORDS; i++) part[i] = rank;
    MPI_Win_create(rank == empty ? NULL : part, rank == empty ? 0 : 8 * WORDS, 8, MPI_INFO_NULL, WORLD, &window);
    MPI_Win_lock_all(0, window);
    for (int target = 0; target < size; target++) {
        if (target == empty) continue;
        for (int i = 0; i < 100; i++) MPI_Accumulate(&one, 1, MPI_LONG, target, 0, 1, MPI_LONG, MPI_SUM, window);
        MPI_Put(&one, 1, MPI_LONG, target, 10 + rank, 1, MPI_LONG, window);
        MPI_Get(&got, 1, MPI_LONG, target, WORDS - 1, 1, MPI_LONG, window);
        MPI_Win_flush(target, window);
        CHECK_EQUAL(got, target);
    }
    MPI_Win_unlock_all(window);
#if MPI_VERSION >= 5
    MPI_Aint bytes;
    const char *transports = getenv("FERRY_TRANSPORTS");
    int unit, is_mapped = next != empty && (next == rank || (odd_one < 0 && !(transports && *transports)));
    long *theirs;
    MPI_Win_shared_query(window, next, &bytes, &unit, &theirs);
    CHECK_EQUAL(bytes, is_mapped ? 8 * WORDS : 0);
    CHECK(!is_mapped || theirs[WORDS - 1] == next);
#endif
    MPI_Win_free(&window);
    CHECK(rank == empty || (part[0] == rank + 100 * size && part[10 + previous] == 1 && part[9] == rank));
    rank == odd_one ? free(block) : (void)MPI_Free_mem(block);
}

static void a_new_window_is_clean(void) {
    for (int round = 0; round < 3; round++) {
        long *part;
        MPI_Win window;
        MPI_Win_allocate_shared(8 * WORDS, 8, MPI_INFO_NULL, WORLD, &part, &window);
        for (int i = 0; size > 1 && i < WORDS; i++) CHECK_EQUAL(part[i], 0);
        memset(part, 1, 8 * WORDS);
        MPI_Win_free(&window);
    }
}

static long status_in_kib(const char *field) {
    char line[256];
    long kib = -1;
    FILE *status = fopen("/proc/self/status", "r");
    while (fgets(line, sizeof line, status))
        if (!strncmp(line, field, strlen(field))) kib = atol(line + strlen(field));
    fclose(status);
    CHECK(kib >= 0);
    return kib;
}

static void freed_windows_leave_no_memory(void) {
    long before = status_in_kib("RssShmem:");
    for (int round = 0; round < 16; round++) {
        char *part;
        MPI_Win window;
        MPI_Win_allocate(LONG + 100000 * round, 1, MPI_INFO_NULL, WORLD, &part, &window);
        memset(part, 1, LONG + 100000 * round);
        MPI_Win_free(&window);
    }
    CHECK(status_in_kib("RssShmem:") < before + 4096);
}

static void a_block_that_is_not_wanted_again_is_let_go(void) {
    enum { BYTES = 24 << 20 };
    long before = status_in_kib("RssShmem:");
    MPI_Free_mem(memset(allocated(BYTES), 1, BYTES));
    for (int i = 0; i < 2000; i++) MPI_Free_mem(allocated(1 << 16));
    CHECK(status_in_kib("RssShmem:") < before + 4096);
}

static void more_allocations_than_blocks(void) {
    static int *all[MANY];
    for (int i = 0; i < MANY; i++) *(all[i] = allocated(i % 16 ? 1 << 16 : 4)) = i;
    for (int i = 0; i < MANY; i++) CHECK_EQUAL(*all[i], i), MPI_Free_mem(all[i]);
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    next = (rank + 1) % size, previous = (rank + size - 1) % size;
    messages_of_changing_blocks();
    scattered_and_short_receives();
    window_over(-1, -1), window_over(0, -1), window_over(-1, 0), window_over(-1, size - 1);
    a_new_window_is_clean();
    freed_windows_leave_no_memory();
    a_block_that_is_not_wanted_again_is_let_go();
    more_allocations_than_blocks();
    return finish();
}
