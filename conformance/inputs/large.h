/* A buffer above 4 GiB, in which every word tells its place, so that an offset cut to 32 bits is noticed. */
#ifndef LARGE_H
#define LARGE_H

#include <stdint.h>

#include "check.h"

static const MPI_Count WORDS = (1LL << 29) + 12345, BYTES = 8 * ((1LL << 29) + 12345);

static inline uint64_t word_at(MPI_Count index) { return (index + 1) * 0x9e3779b97f4a7c15u; }

static inline uint64_t *blank_words(void) {
    uint64_t *words = calloc(WORDS, sizeof *words);
    CHECK(words != NULL);
    return words;
}

static inline void fill_words(uint64_t *words) {
    for (MPI_Count i = 0; i < WORDS; i++) words[i] = word_at(i);
}

/* Checks a transfer, and blanks the buffer for the next one. */
static inline void check_words(uint64_t *words, const MPI_Status *status) {
    MPI_Count bytes, first_wrong = 0;
    MPI_Get_count_c(status, MPI_BYTE, &bytes);
    CHECK_EQUAL(bytes, BYTES);
    while (first_wrong < WORDS && words[first_wrong] == word_at(first_wrong)) first_wrong++;
    CHECK_EQUAL(first_wrong, WORDS);
    memset(words, 0, BYTES);
}

#endif
