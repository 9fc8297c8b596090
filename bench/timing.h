/* How a case is timed, checked and reported.
 *
 * Rank 0 prints one "family/case<TAB>value<TAB>unit<TAB>placement" line a case; lower is always better.
 *
 * A virtual machine's two cores may share a cache one minute ("near") and not the next ("far"),
 * which changes every figure severalfold. With YARDSTICK_LINE naming an empty scratch file, each
 * case is labelled with the placement that it ran in, so that like is compared with like. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <mpi.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
enum { ROUNDS = 5, EPISODES = 101, WORDS_PER_LINE = 8 };
static const double FAR_SECONDS = 130e-9;

static int rank, size, peer, touch_stride = 1;
static double scale = 1, round_seconds = 0.02;
static atomic_long *line;
static const char *placement = "any";
static long stamp = 1; /* advances on every rank in step, so that stale data is caught */

static inline double seconds(clockid_t clock) {
    struct timespec t;
    clock_gettime(clock, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}
static inline double now(void) { return seconds(CLOCK_MONOTONIC); }

static inline void require(int holds, const char *what) {
    if (holds) return;
    fprintf(stderr, "rank %d: wrong data in %s\n", rank, what);
    MPI_Abort(WORLD, 1);
}

static inline void report(const char *name, double value, const char *unit) {
    if (rank == 0) printf("%s\t%.4g\t%s\t%s\n", name, value, unit, placement);
    fflush(stdout);
}

static inline int scaled(long n) { return n * scale < 1 ? 1 : (int)(n * scale); }
static inline int by_value(const void *a, const void *b) {
    double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static inline double slowest_rank_time(void (*step)(int), int n, long repeats) {
    MPI_Barrier(WORLD);
    double start = now(), slowest;
    for (long i = 0; i < repeats; i++, stamp++) step(n);
    double mine = now() - start;
    MPI_Allreduce(&mine, &slowest, 1, MPI_DOUBLE, MPI_MAX, WORLD);
    return slowest;
}

static inline void share_line(const char *path) {
    int fd = open(path, O_RDWR);
    require(fd >= 0 && !ftruncate(fd, sizeof *line), path);
    line = mmap(NULL, sizeof *line, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    require(line != MAP_FAILED, path);
    close(fd);
}

/* Bounces one cache line between the two ranks, outside MPI. */
static inline int cores_are_far(void) {
    enum { HOPS = 1000, TRIES = 3 };
    static long hop;
    double best = 1;
    MPI_Barrier(WORLD);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double start = now();
        for (long last = hop + HOPS; hop < last; hop++)
            if (hop % 2 == rank) atomic_store_explicit(line, hop + 1, memory_order_release);
            else while (atomic_load_explicit(line, memory_order_acquire) <= hop) {}
        if (now() - start < best) best = now() - start;
    }
    return best / HOPS > FAR_SECONDS;
}

static inline void note_placement(int was_far) {
    if (line) placement = was_far != cores_are_far() ? "moved" : was_far ? "far" : "near";
}

static inline void report_median(const char *name, double *times, int n, int was_far) {
    note_placement(was_far);
    qsort(times, n, sizeof *times, by_value);
    report(name, times[n / 2] * 1e6, "us");
}

/* The time for one of the `operations` that a step does. An untimed first step checks every word. */
static inline void measure(const char *name, void (*step)(int), int n, int operations) {
    long repeats = 1;
    double rounds[ROUNDS];
    touch_stride = 1;
    slowest_rank_time(step, n, 1);
    touch_stride = WORDS_PER_LINE;
    while (slowest_rank_time(step, n, repeats) < round_seconds / 2) repeats *= 2;
    int far = line && cores_are_far();
    for (int r = 0; r < ROUNDS; r++) rounds[r] = slowest_rank_time(step, n, repeats) / repeats / operations;
    report_median(name, rounds, ROUNDS, far);
}

/* For a case that times one part of itself, on one rank. */
static inline void measure_episode(const char *name, double (*episode)(void)) {
    double times[EPISODES];
    int far = line && cores_are_far();
    touch_stride = WORDS_PER_LINE;
    for (int e = 0; e < EPISODES; e++, stamp++) {
        MPI_Barrier(WORLD);
        double mine = episode();
        MPI_Allreduce(&mine, times + e, 1, MPI_DOUBLE, MPI_MAX, WORLD);
    }
    report_median(name, times, EPISODES, far);
}

/* Every word says when it was written, by whom, and where in the message it belongs. */
static inline double word(int source, long index) { return (double)(stamp * 4099 + source * source * 257 + index); }
static inline void mark_from(double *buffer, int n, long first) {
    for (int i = 0; i < n; i += touch_stride) buffer[i] = word(rank, first + i);
    buffer[n - 1] = word(rank, first + n - 1);
}
static inline int marked_from(const double *buffer, int n, int source, long first) {
    int same = buffer[n - 1] == word(source, first + n - 1);
    for (int i = 0; i < n; i += touch_stride) same &= buffer[i] == word(source, first + i);
    return same;
}
static inline void mark(double *buffer, int n) { mark_from(buffer, n, 0); }
static inline int marked(const double *buffer, int n, int source) { return marked_from(buffer, n, source, 0); }
static inline int summed(const double *buffer, int n) {
    double first = 0;
    int same = 1;
    for (int source = 0; source < size; source++) first += word(source, 0);
    for (int i = 0; i < n; i += touch_stride) same &= buffer[i] == first + (double)size * i;
    return same;
}
static inline void compute(double duration) { for (double end = now() + duration; now() < end;) {} }

/* Starts MPI, at least at this thread level. */
static inline void begin(int *argc, char ***argv, int wanted) {
    int provided;
    MPI_Init_thread(argc, argv, wanted, &provided);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    require(provided >= wanted && size > 1, "start-up");
    peer = 1 - rank;
    if (size == 2 && getenv("YARDSTICK_LINE")) share_line(getenv("YARDSTICK_LINE"));
}
