// Each predefined operation on each of C's types, against C's own arithmetic.
// run: 3
#include <complex.h>
#include <stdbool.h>
#include <stdint.h>

#include "check.h"

enum { COUNT = 37 };

/* From -3 to 3, so that unsigned types get their largest values, and no real is rounded. */
static int small(int from, int i) { return byte_at(i, from) % 7 - 3; }

/* Checks an operation that gives `expression` for the operands a and b. */
#define TRY(T, type, op, value, expression) do { \
    T mine[COUNT], all[COUNT]; \
    for (int i = 0, from = rank; i < COUNT; i++) mine[i] = value; \
    MPI_Allreduce(mine, all, COUNT, type, op, WORLD); \
    for (int i = 0, from; i < COUNT; i++) { \
        T a = (from = 0, value); \
        for (from = 1; from < size; from++) { T b = value; a = expression; } \
        check_that(all[i] == a, #op " on " #type, __FILE__, __LINE__); \
    } \
} while (0)

#define ON(T, type, op, expression) TRY(T, type, op, (T)small(from, i), expression)
#define ORDERED(T, type) ON(T, type, MPI_MAX, a > b ? a : b); ON(T, type, MPI_MIN, a < b ? a : b)
#define LOGICAL(T, type) TRY(T, type, MPI_LAND, (T)small(from, i), a && b); ON(T, type, MPI_LOR, a || b); ON(T, type, MPI_LXOR, !a != !b)
#define BITS(T, type) ON(T, type, MPI_BAND, a & b); ON(T, type, MPI_BOR, a | b); ON(T, type, MPI_BXOR, a ^ b)
#define WRAPPING(T, type) ON(T, type, MPI_SUM, (uint64_t)a + b); ON(T, type, MPI_PROD, (uint64_t)a * b); ORDERED(T, type); BITS(T, type)
#define INTEGER(T, type) WRAPPING(T, type); LOGICAL(T, type)
#define REAL(T, type) ON(T, type, MPI_SUM, a + b); ON(T, type, MPI_PROD, a * b); ORDERED(T, type)
#define COMPLEX(T, type) TRY(T, type, MPI_SUM, small(from, i) + I * from, a + b); TRY(T, type, MPI_PROD, small(from, i) + I * from, a * b)

#define LOCATED(T, type) for (int sign = -1; sign <= 1; sign += 2) { \
    struct { T value; int index; } pairs[COUNT]; \
    for (int i = 0; i < COUNT; i++) pairs[i].value = small(rank, i), pairs[i].index = rank; \
    MPI_Allreduce(MPI_IN_PLACE, pairs, COUNT, type, sign > 0 ? MPI_MAXLOC : MPI_MINLOC, WORLD); \
    for (int i = 0; i < COUNT; i++) { \
        int best = 0; \
        for (int from = 1; from < size; from++) best = sign * small(from, i) > sign * small(best, i) ? from : best; \
        CHECK(pairs[i].value == small(best, i) && pairs[i].index == best); \
    } \
}

int main(void) {
    start();
    INTEGER(signed char, MPI_SIGNED_CHAR); INTEGER(unsigned char, MPI_UNSIGNED_CHAR);
    INTEGER(short, MPI_SHORT); INTEGER(unsigned short, MPI_UNSIGNED_SHORT);
    INTEGER(int, MPI_INT); INTEGER(unsigned, MPI_UNSIGNED);
    INTEGER(long, MPI_LONG); INTEGER(unsigned long, MPI_UNSIGNED_LONG);
    INTEGER(long long, MPI_LONG_LONG); INTEGER(unsigned long long, MPI_UNSIGNED_LONG_LONG);
    INTEGER(int8_t, MPI_INT8_T); INTEGER(int16_t, MPI_INT16_T); INTEGER(int32_t, MPI_INT32_T); INTEGER(int64_t, MPI_INT64_T);
    INTEGER(uint8_t, MPI_UINT8_T); INTEGER(uint16_t, MPI_UINT16_T); INTEGER(uint32_t, MPI_UINT32_T); INTEGER(uint64_t, MPI_UINT64_T);
    WRAPPING(MPI_Aint, MPI_AINT); WRAPPING(MPI_Offset, MPI_OFFSET); WRAPPING(MPI_Count, MPI_COUNT);
    LOGICAL(bool, MPI_C_BOOL);
    BITS(unsigned char, MPI_BYTE);
    REAL(float, MPI_FLOAT); REAL(double, MPI_DOUBLE); REAL(long double, MPI_LONG_DOUBLE);
    COMPLEX(float complex, MPI_C_FLOAT_COMPLEX); COMPLEX(double complex, MPI_C_DOUBLE_COMPLEX);
    COMPLEX(long double complex, MPI_C_LONG_DOUBLE_COMPLEX);
    LOCATED(short, MPI_SHORT_INT) LOCATED(int, MPI_2INT) LOCATED(long, MPI_LONG_INT)
    LOCATED(float, MPI_FLOAT_INT) LOCATED(double, MPI_DOUBLE_INT) LOCATED(long double, MPI_LONG_DOUBLE_INT)
    return finish();
}
