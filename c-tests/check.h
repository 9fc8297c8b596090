/* What the test programs share. Each calls start, makes its checks, and returns finish. */
#ifndef CHECK_H
#define CHECK_H

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WORLD MPI_COMM_WORLD
#define LENGTH(array) ((int)(sizeof(array) / sizeof *(array)))

static int rank, size;

#define CHECK(condition) check_that(condition, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected) check_equal(actual, expected, #actual, __FILE__, __LINE__)
/* The call's errors must be set to return. */
#define CHECK_CLASS(call, class) check_equal(class_of(call), class, "the class of " #call, __FILE__, __LINE__)

/* The standard ABI has only the conversions that name no language. */
#ifdef MPI_ABI_VERSION
#define SURVIVES_FORTRAN(Kind, handle) 1
#else
#define SURVIVES_FORTRAN(Kind, handle) (MPI_##Kind##_f2c(MPI_##Kind##_c2f(handle)) == handle)
#endif
#define CHECK_CONVERSIONS(Kind, handle) \
    CHECK(SURVIVES_FORTRAN(Kind, handle) && MPI_##Kind##_fromint(MPI_##Kind##_toint(handle)) == handle)

/* Open MPI's ABI has no room in a code for more than the class, and so none for a text of its own. */
#define CODES_HAVE_TEXTS (MPI_ERR_LASTCODE > 1000)

static inline void check_that(int holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: rank %d: not true: %s\n", file, line, rank, text);
    exit(99);
}

static inline void check_equal(long long actual, long long expected, const char *text, const char *file, int line) {
    if (actual == expected) return;
    fprintf(stderr, "%s:%d: rank %d: %s is %lld, not %lld\n", file, line, rank, text, actual, expected);
    exit(99);
}

static inline int class_of(int code) {
    int class;
    MPI_Error_class(code, &class);
    return class;
}

static inline void start_with(int thread_level) {
    char version[MPI_MAX_LIBRARY_VERSION_STRING];
    int length, provided;
    MPI_Init_thread(NULL, NULL, thread_level, &provided);
    MPI_Comm_rank(WORLD, &rank);
    MPI_Comm_size(WORLD, &size);
    MPI_Get_library_version(version, &length);
    CHECK(strncmp(version, "Ferry MPI", 9) == 0);
    CHECK_EQUAL(provided, thread_level);
}

static inline void start(void) { start_with(MPI_THREAD_SINGLE); }

static inline int finish(void) {
    MPI_Finalize();
    if (rank == 0) printf("ok on %d ranks\n", size);
    return 0;
}

/* Bytes that depend on their place and on a seed, so that a shifted or stale message is noticed. */
static inline unsigned char byte_at(size_t index, unsigned seed) { return (index * 2654435761u + seed * 40503u) >> 13; }

static inline void fill(void *buffer, size_t bytes, unsigned seed) {
    for (size_t i = 0; i < bytes; i++) ((unsigned char *)buffer)[i] = byte_at(i, seed);
}

static inline int is_filled(const void *buffer, size_t bytes, unsigned seed) {
    for (size_t i = 0; i < bytes; i++)
        if (((const unsigned char *)buffer)[i] != byte_at(i, seed)) return 0;
    return 1;
}

#endif
