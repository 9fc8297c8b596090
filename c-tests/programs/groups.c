/* Random groups agree with plain lists of ranks, and bad ranks are refused. */
// run: 1
// run: 7
#include "check.h"
#include <limits.h>

enum { MOST = 16 };
typedef struct {
    int len, ranks[MOST];
} List;

static MPI_Group world;
static List everyone;

static int place(List list, int member) {
    for (int i = 0; i < list.len; i++)
        if (list.ranks[i] == member) return i;
    return MPI_UNDEFINED;
}

/* Appends the members of `from` that are, or are not, in `other`. */
static List filter(List to, List from, List other, int wanted) {
    for (int i = 0; i < from.len; i++)
        if ((place(other, from.ranks[i]) != MPI_UNDEFINED) == wanted) to.ranks[to.len++] = from.ranks[i];
    return to;
}

static List random_list(void) {
    List list = {0};
    for (int tries = rand() % (2 * size + 1); tries > 0; tries--) {
        int member = rand() % size;
        if (place(list, member) == MPI_UNDEFINED) list.ranks[list.len++] = member;
    }
    return list;
}

static void check_and_free(MPI_Group *group, List list) {
    int len, mine, ranks[MOST];
    MPI_Group_size(*group, &len);
    MPI_Group_rank(*group, &mine);
    CHECK(len == list.len && mine == place(list, rank) && (len == 0) == (*group == MPI_GROUP_EMPTY));
    MPI_Group_translate_ranks(world, size, everyone.ranks, *group, ranks);
    for (int i = 0; i < size; i++) CHECK_EQUAL(ranks[i], place(list, i));
    CHECK_EQUAL(MPI_Group_free(group), MPI_SUCCESS);
    CHECK(*group == MPI_GROUP_NULL);
}

static void random_case(void) {
    List none = {0}, a = random_list(), b = random_list(), ranged = {0};
    MPI_Group first, second, made;
    int range[1][3] = {{rand() % size, rand() % size, 1 + rand() % 3}}, likeness;
    MPI_Group_incl(world, a.len, a.ranks, &first);
    MPI_Group_incl(world, b.len, b.ranks, &second);
    MPI_Group_union(first, second, &made), check_and_free(&made, filter(a, b, a, 0));
    MPI_Group_intersection(first, second, &made), check_and_free(&made, filter(none, a, b, 1));
    MPI_Group_difference(first, second, &made), check_and_free(&made, filter(none, a, b, 0));
    MPI_Group_excl(world, a.len, a.ranks, &made), check_and_free(&made, filter(none, everyone, a, 0));
    MPI_Group_compare(first, second, &likeness);
    int similar = a.len == b.len && filter(none, a, b, 0).len == 0;
    CHECK_EQUAL(likeness, !similar ? MPI_UNEQUAL : memcmp(&a, &b, sizeof a) ? MPI_SIMILAR : MPI_IDENT);
    check_and_free(&first, a), check_and_free(&second, b);

    if (range[0][1] < range[0][0]) range[0][2] *= -1;
    for (int at = range[0][0]; (range[0][1] - at) * range[0][2] >= 0; at += range[0][2]) ranged.ranks[ranged.len++] = at;
    MPI_Group_range_incl(world, 1, range, &made), check_and_free(&made, ranged);
    MPI_Group_range_excl(world, 1, range, &made), check_and_free(&made, filter(none, everyone, ranged, 0));
}

static void corners(void) {
    MPI_Group made;
    int nobody = MPI_PROC_NULL, translated;
    MPI_Group_translate_ranks(world, 1, &nobody, MPI_GROUP_EMPTY, &translated);
    CHECK_EQUAL(translated, MPI_PROC_NULL);
    MPI_Group_excl(world, 0, NULL, &made), check_and_free(&made, everyone);
    CHECK_CLASS(MPI_Group_incl(world, 1, &size, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_incl(world, 2, (int[]){0, 0}, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_incl(world, -1, NULL, &made), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Group_excl(world, 1, NULL, &made), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Group_range_incl(world, 1, (int[][3]){{0, 0, 0}}, &made), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Group_range_incl(world, 1, (int[][3]){{0, INT_MAX, 1}}, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_range_excl(world, 1, (int[][3]){{INT_MIN, INT_MAX, INT_MAX}}, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_free(&made), MPI_ERR_GROUP);
}

int main(void) {
    start();
    MPI_Comm_group(WORLD, &world);
    for (; everyone.len < size; everyone.len++) everyone.ranks[everyone.len] = everyone.len;
    srand(1);
    for (int round = 0; round < 1000; round++) random_case();
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    corners();
    MPI_Group_free(&world);
    return finish();
}
