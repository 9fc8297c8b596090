/* Times what the yardstick and Intel's benchmarks leave out, at sizes from 8 bytes to 64 MiB.
 *
 *   sweep GROUP [SCALE]     GROUP is one of those listed in main
 *
 * Point-to-point cases pair each even rank with the next; an odd one out only waits. */
#include "timing.h"

#include <pthread.h>
#include <stddef.h>

enum { MOST_WORDS = 1 << 20, POOL_WORDS = 12 << 20, PENDING = 64, THREADS = 2, PARTS = 8 };

static double *out, *in;
static MPI_Request requests[PENDING + 1];
static MPI_Datatype type;
static MPI_Comm ring, lanes[THREADS];
static MPI_File file;
static int *counts, *places, partner, is_first;

/* Runs a case at each size from `least` to `most` words. `set_up` and `tear_down` may be null. */
static void at_sizes(const char *name, int least, int most, void (*set_up)(int), void (*step)(int),
                     void (*tear_down)(void)) {
    for (int words = least; words <= most; words *= 32) {
        char title[80];
        int n = scaled(words);
        snprintf(title, sizeof title, "%s/%d", name, words * 8);
        if (set_up) set_up(n);
        measure(title, step, n, 1);
        if (tear_down) tear_down();
    }
}

static void there_and_back(char *from, char *to, int n) {
    for (int turn = 0; partner != MPI_PROC_NULL && turn < 2; turn++) {
        long value = stamp;
        if (turn != is_first) {
            memcpy(from + 8L * (n - 1), &value, 8);
            MPI_Send(from, 8 * n, MPI_BYTE, partner, 0, WORLD);
        } else {
            MPI_Recv(to, 8 * n, MPI_BYTE, partner, 0, WORLD, MPI_STATUS_IGNORE);
            require(!memcmp(to + 8L * (n - 1), &value, 8), "ping-pong");
        }
    }
}
static void unaligned(int n) { there_and_back((char *)out + 1, (char *)in + 11, n); }
static void marked_pingpong(int n) {
    for (int turn = 0; partner != MPI_PROC_NULL && turn < 2; turn++)
        if (turn != is_first) {
            mark(out, n);
            MPI_Send(out, n, MPI_DOUBLE, partner, 0, WORLD);
        } else {
            MPI_Recv(in, n, MPI_DOUBLE, partner, 0, WORLD, MPI_STATUS_IGNORE);
            require(marked(in, n, partner), "ping-pong");
        }
}
/* Each message has its own part of a pool that is larger than the caches. */
static void cold(int n) {
    long slot = n + 512, place = stamp * 7919 % (POOL_WORDS / slot) * slot;
    there_and_back((char *)(out + place), (char *)(in + place), n);
}

/* A plain ping-pong at every power of two, in which a dip at a change of protocol shows. */
static void curve(void) {
    for (int words = 1; words <= 8 * MOST_WORDS; words *= 2) at_sizes("pingpong", words, words, NULL, marked_pingpong, NULL);
}

static void persistent_set_up(int n) {
    MPI_Recv_init(in, n, MPI_DOUBLE, partner, 0, WORLD, requests);
    MPI_Send_init(out, n, MPI_DOUBLE, partner, 0, WORLD, requests + 1);
}
static void persistent(int n) {
    mark(out, n);
    MPI_Startall(2, requests);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    require(partner == MPI_PROC_NULL || marked(in, n, partner), "persistent exchange");
}
static void free_requests(void) { MPI_Request_free(requests), MPI_Request_free(requests + 1); }

static void partitioned_set_up(int n) {
    MPI_Precv_init(in, PARTS, n / PARTS, MPI_DOUBLE, partner, 0, WORLD, MPI_INFO_NULL, requests);
    MPI_Psend_init(out, PARTS, n / PARTS, MPI_DOUBLE, partner, 0, WORLD, MPI_INFO_NULL, requests + 1);
}
static void partitioned(int n) {
    MPI_Startall(2, requests);
    mark(out, n / PARTS * PARTS);
    for (int part = 0; part < PARTS; part++) MPI_Pready(part, requests[1]);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    require(marked(in, n / PARTS * PARTS, partner), "partitioned exchange");
}

static void probe_loop(int n) {
    if (partner == MPI_PROC_NULL) return;
    mark(out, n);
    MPI_Isend(out, n, MPI_DOUBLE, partner, 0, WORLD, requests);
    for (int found = 0; !found;) MPI_Iprobe(MPI_ANY_SOURCE, 0, WORLD, &found, MPI_STATUS_IGNORE);
    MPI_Recv(in, n, MPI_DOUBLE, partner, 0, WORLD, MPI_STATUS_IGNORE);
    MPI_Wait(requests, MPI_STATUS_IGNORE);
    require(marked(in, n, partner), "probe loop");
}

static void testany_loop(int n) {
    if (partner == MPI_PROC_NULL) return;
    mark(out, n * PENDING / 2);
    for (int i = 0; i < PENDING / 2; i++) MPI_Irecv(in + i * n, n, MPI_DOUBLE, partner, i, WORLD, requests + i);
    for (int i = 0; i < PENDING / 2; i++)
        MPI_Isend(out + i * n, n, MPI_DOUBLE, partner, i, WORLD, requests + PENDING / 2 + i);
    for (int left = PENDING, index, done; left; left -= done)
        MPI_Testany(PENDING, requests, &index, &done, MPI_STATUS_IGNORE);
    require(marked(in, n * PENDING / 2, partner), "testany loop");
}

/* The time until the receiver has a large message whose sender computes for two milliseconds. */
static double while_sender_computes(void) {
    int n = scaled(MOST_WORDS / 8);
    if (partner == MPI_PROC_NULL) return 0;
    if (is_first) {
        mark(out, n);
        MPI_Isend(out, n, MPI_DOUBLE, partner, 0, WORLD, requests);
        compute(2e-3);
        return MPI_Wait(requests, MPI_STATUS_IGNORE), 0;
    }
    double start = now();
    MPI_Recv(in, n, MPI_DOUBLE, partner, 0, WORLD, MPI_STATUS_IGNORE);
    require(marked(in, n, partner), "overlapped send");
    return now() - start;
}

static void messages(void) {
    at_sizes("buffers/unaligned", 1, MOST_WORDS, NULL, unaligned, NULL);
    at_sizes("buffers/cold", 1, MOST_WORDS, NULL, cold, NULL);
    at_sizes("requests/persistent", 1, MOST_WORDS, persistent_set_up, persistent, free_requests);
    if (size % 2 == 0) at_sizes("requests/partitioned", 32, MOST_WORDS, partitioned_set_up, partitioned, free_requests);
    at_sizes("requests/iprobe", 1, MOST_WORDS / 32, NULL, probe_loop, NULL);
    at_sizes("requests/testany", 1, 1024, NULL, testany_loop, NULL);
    if (size == 2) measure_episode("requests/sender_computes", while_sender_computes);
}

/* Each type holds about n words, begins with word 0, and has word `last` in it. */
static int last;

static void struct_set_up(int n) {
    struct particle { double position[3]; int kind; char flag; double unsent; };
    MPI_Datatype fields[] = {MPI_DOUBLE, MPI_INT, MPI_CHAR}, one, padded;
    MPI_Aint offsets[] = {0, offsetof(struct particle, kind), offsetof(struct particle, flag)};
    MPI_Type_create_struct(3, (int[]){3, 1, 1}, offsets, fields, &one);
    MPI_Type_create_resized(one, 0, sizeof(struct particle), &padded);
    MPI_Type_contiguous(n / 4, padded, &type);
    MPI_Type_commit(&type), MPI_Type_free(&one), MPI_Type_free(&padded);
    last = (n / 4 - 1) * 5;
}
static void indexed_set_up(int n) {
    int blocks = n / 4, *lengths = malloc(blocks * sizeof(int)), *starts = malloc(blocks * sizeof(int));
    unsigned random = 1;
    for (int i = 0, next = 0; i < blocks; i++) {
        random = random * 1664525 + 1013904223;
        starts[i] = last = next, lengths[i] = 1 + (random >> 16) % 7;
        next += lengths[i] + 1 + (random >> 24) % 4;
    }
    MPI_Type_indexed(blocks, lengths, starts, MPI_DOUBLE, &type);
    MPI_Type_commit(&type), free(lengths), free(starts);
}
/* A face of a block, two cells thick. */
static void subarray_set_up(int n) {
    int side = 1;
    while (2 * side * side < n) side++;
    MPI_Type_create_subarray(3, (int[]){side + 2, side + 2, 12}, (int[]){side, side, 2}, (int[]){0, 0, 0}, MPI_ORDER_C,
                             MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    last = ((side - 1) * (side + 2) + side - 1) * 12;
}
static void typed(int n) {
    (void)n, out[0] = out[last] = word(rank, 0);
    MPI_Sendrecv(out, 1, type, partner, 0, in, 1, type, partner, 0, WORLD, MPI_STATUS_IGNORE);
    require(partner == MPI_PROC_NULL || (in[0] == word(partner, 0) && in[last] == in[0]), "typed exchange");
}
static void free_type(void) { MPI_Type_free(&type); }

static void types(void) {
    at_sizes("types/struct", 32, MOST_WORDS, struct_set_up, typed, free_type);
    at_sizes("types/indexed", 32, MOST_WORDS, indexed_set_up, typed, free_type);
    at_sizes("types/subarray", 32, MOST_WORDS, subarray_set_up, typed, free_type);
}

/* Rank r's block has between n / 2 and n words. */
static int block_of(int r, int n) { return n - n / 2 * r / size; }
static void uneven_set_up(int n) {
    for (int r = 0; r < size; r++) counts[r] = block_of(r, n), places[r] = r * n, counts[size + r] = block_of(rank, n);
}
static void allgatherv(int n) {
    mark(out, counts[rank]);
    MPI_Allgatherv(out, counts[rank], MPI_DOUBLE, in, counts, places, MPI_DOUBLE, WORLD);
    for (int r = 0; r < size; r++) require(marked(in + (long)r * n, counts[r], r), "allgatherv");
}
static void alltoallv(int n) {
    for (int r = 0; r < size; r++) mark(out + (long)r * n, counts[size + r]);
    MPI_Alltoallv(out, counts + size, places, MPI_DOUBLE, in, counts, places, MPI_DOUBLE, WORLD);
    for (int r = 0; r < size; r++) require(marked(in + (long)r * n, counts[r], r), "alltoallv");
}
static void neighbour_allgather(int n) {
    mark(out, n);
    MPI_Neighbor_allgather(out, n, MPI_DOUBLE, in, n, MPI_DOUBLE, ring);
    require(marked(in, n, (rank + size - 1) % size) && marked(in + n, n, (rank + 1) % size), "neighbour allgather");
}
static void neighbour_alltoall(int n) {
    mark(out, n), mark(out + n, n);
    MPI_Neighbor_alltoall(out, n, MPI_DOUBLE, in, n, MPI_DOUBLE, ring);
    require(marked(in, n, (rank + size - 1) % size) && marked(in + n, n, (rank + 1) % size), "neighbour alltoall");
}

static void collectives(void) {
    MPI_Cart_create(WORLD, 1, &size, (int[]){1}, 0, &ring);
    at_sizes("collectives/allgatherv", 1, MOST_WORDS / 32, uneven_set_up, allgatherv, NULL);
    at_sizes("collectives/alltoallv", 1, MOST_WORDS / 32, uneven_set_up, alltoallv, NULL);
    at_sizes("collectives/neighbour_allgather", 1, MOST_WORDS / 32, NULL, neighbour_allgather, NULL);
    at_sizes("collectives/neighbour_alltoall", 1, MOST_WORDS / 32, NULL, neighbour_alltoall, NULL);
    MPI_Comm_free(&ring);
}

static void duplicate(int n) {
    MPI_Comm copy;
    (void)n, MPI_Comm_dup(WORLD, &copy), MPI_Comm_free(&copy);
}
static void make_type(int n) {
    MPI_Type_create_subarray(3, (int[]){n, n, n}, (int[]){2, n - 2, n - 2}, (int[]){1, 1, 1}, MPI_ORDER_C, MPI_DOUBLE, &type);
    MPI_Type_commit(&type), MPI_Type_free(&type);
}
static void create_window(int n) {
    MPI_Win window;
    MPI_Win_create(in, 8L * n, 8, MPI_INFO_NULL, WORLD, &window), MPI_Win_free(&window);
}
static void allocate_window(int n) {
    MPI_Win window;
    double *base;
    MPI_Win_allocate(8L * n, 8, MPI_INFO_NULL, WORLD, &base, &window), MPI_Win_free(&window);
}

static void objects(void) {
    measure("objects/comm_dup", duplicate, 0, 1);
    measure("objects/subarray_type", make_type, 8 + scaled(64), 1);
    measure("objects/win_create", create_window, scaled(8192), 1);
    measure("objects/win_allocate", allocate_window, scaled(8192), 1);
}

/* The ranks' blocks of 64 bytes, or of 4 KiB, alternate in the file. */
static void view(int n, int block) {
    MPI_Type_vector((n + block - 1) / block, block, block * size, MPI_DOUBLE, &type);
    MPI_Type_commit(&type);
    MPI_File_set_view(file, 8L * block * rank, MPI_DOUBLE, type, "native", MPI_INFO_NULL);
}
static void fine_set_up(int n) { view(n, 8); }
static void coarse_set_up(int n) { view(n, 512); }
static void write_and_read_all(int n) {
    mark(out, n);
    MPI_File_write_at_all(file, 0, out, n, MPI_DOUBLE, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    MPI_File_read_at_all(file, 0, in, n, MPI_DOUBLE, MPI_STATUS_IGNORE);
    require(marked(in, n, rank), "collective file access");
}
static void write_and_read(int n) {
    mark(out, n);
    MPI_File_write_at(file, 8L * n * rank, out, n, MPI_DOUBLE, MPI_STATUS_IGNORE);
    MPI_File_read_at(file, 8L * n * rank, in, n, MPI_DOUBLE, MPI_STATUS_IGNORE);
    require(marked(in, n, rank), "file access");
}

static void files(void) {
    int mode = MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_RDWR | MPI_MODE_DELETE_ON_CLOSE;
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(WORLD, "sweep.dat", mode, MPI_INFO_NULL, &file);
    at_sizes("files/independent", 1024, MOST_WORDS, NULL, write_and_read, NULL);
    at_sizes("files/interleaved_64B", 1024, MOST_WORDS / 32, fine_set_up, write_and_read_all, free_type);
    at_sizes("files/interleaved_4KiB", 1024, MOST_WORDS, coarse_set_up, write_and_read_all, free_type);
    MPI_File_close(&file);
}

/* Each thread streams to its counterpart, on a communicator of its own. */
static int lane_words;
static void *stream_in_lane(void *place) {
    int lane = (MPI_Comm *)place - lanes, n = lane_words;
    double *mine = (is_first ? out : in) + (long)lane * n * PENDING;
    MPI_Request pending[PENDING];
    if (is_first) mark(mine, n * PENDING);
    for (int round = 0; round < 16; round++) {
        for (int i = 0; i < PENDING; i++)
            if (is_first) MPI_Isend(mine + i * n, n, MPI_DOUBLE, partner, 0, lanes[lane], pending + i);
            else MPI_Irecv(mine + i * n, n, MPI_DOUBLE, partner, 0, lanes[lane], pending + i);
        MPI_Waitall(PENDING, pending, MPI_STATUSES_IGNORE);
    }
    require(is_first || partner == MPI_PROC_NULL || marked(mine, n * PENDING, partner), "threaded stream");
    return NULL;
}
static void stream_in_threads(int n) {
    pthread_t threads[THREADS];
    lane_words = n;
    for (int t = 0; t < THREADS; t++) pthread_create(threads + t, NULL, stream_in_lane, lanes + t);
    for (int t = 0; t < THREADS; t++) pthread_join(threads[t], NULL);
}

static void threads(void) {
    for (int t = 0; t < THREADS; t++) MPI_Comm_dup(WORLD, lanes + t);
    at_sizes("threads/stream", 1, 1024, NULL, stream_in_threads, NULL);
    for (int t = 0; t < THREADS; t++) MPI_Comm_free(lanes + t);
}

int main(int argc, char **argv) {
    static const struct { const char *name; void (*run)(void); } groups[] = {
        {"messages", messages}, {"types", types}, {"collectives", collectives},
        {"objects", objects},   {"files", files}, {"threads", threads}, {"curve", curve}};
    const char *group = argc > 1 ? argv[1] : "";
    if (argc > 2) scale = atof(argv[2]);
    begin(&argc, &argv, strcmp(group, "threads") ? MPI_THREAD_SINGLE : MPI_THREAD_MULTIPLE);
    round_seconds = 0.005, is_first = rank % 2 == 0, partner = (rank ^ 1) < size ? rank ^ 1 : MPI_PROC_NULL;
    long words = POOL_WORDS + 8L * scaled(MOST_WORDS) + (long)size * scaled(MOST_WORDS / 32);
    out = malloc(words * sizeof *out), in = malloc(words * sizeof *in);
    if (!strcmp(group, "messages")) memset(out, 1, POOL_WORDS * sizeof *out), memset(in, 1, POOL_WORDS * sizeof *in);
    counts = malloc(2 * size * sizeof *counts), places = malloc(size * sizeof *places);
    for (size_t g = 0; g < sizeof groups / sizeof *groups; g++)
        if (!strcmp(group, groups[g].name)) return groups[g].run(), MPI_Finalize();
    require(0, "the command line");
}
