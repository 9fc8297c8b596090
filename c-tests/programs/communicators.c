/* Every way to make a communicator gives the right members, and a context that no other has. */
// run: 1
// run: 2
// run: 7
// run: 6 FERRY_EAGER_LIMIT=0
#include "check.h"

enum { MOST = 8 };
static MPI_Group world;
static MPI_Comm kept[64];
static int kept_count;

/* The world's ranks from `first` on, in steps, as far as there are any. */
static MPI_Group stepping(int first, int step) {
    MPI_Group group;
    int ranks[MOST], count = 0;
    for (int at = first; at >= 0 && at < size; at += step) ranks[count++] = at;
    MPI_Group_incl(world, count, ranks, &group);
    return group;
}

static int is_same(MPI_Group actual, MPI_Group expected) {
    int likeness;
    MPI_Group_compare(actual, expected, &likeness);
    MPI_Group_free(&actual);
    return likeness == MPI_IDENT;
}

/* Checks a communicator's groups, and keeps it for `exchange_on_all`. */
static void expect(MPI_Comm comm, MPI_Group local, MPI_Group remote) {
    MPI_Group group;
    int inter, place;
    MPI_Group_rank(local, &place);
    CHECK_EQUAL(comm == MPI_COMM_NULL, place == MPI_UNDEFINED || remote == MPI_GROUP_EMPTY);
    if (comm == MPI_COMM_NULL) return;
    MPI_Comm_group(comm, &group);
    MPI_Comm_test_inter(comm, &inter);
    CHECK(is_same(group, local) && inter == (remote != MPI_GROUP_NULL));
    if (inter) MPI_Comm_remote_group(comm, &group), CHECK(is_same(group, remote));
    kept[kept_count++] = comm;
}

static int targets_of(MPI_Comm comm) {
    int inter, count;
    MPI_Comm_test_inter(comm, &inter);
    (inter ? MPI_Comm_remote_size : MPI_Comm_size)(comm, &count);
    return count;
}

/* Sends on all communicators and receives in the opposite order, which a shared context would mix up. */
static void exchange_on_all(void) {
    for (int c = 0; c < kept_count; c++)
        for (int to = 0; to < targets_of(kept[c]); to++) MPI_Bsend(&c, 1, MPI_INT, to, 0, kept[c]);
    int latest[MOST];
    for (int i = 0; i < MOST; i++) latest[i] = LENGTH(kept);
    while (kept_count > 0) {
        MPI_Comm comm = kept[--kept_count];
        MPI_Group group;
        int inter, sender, theirs;
        MPI_Comm_test_inter(comm, &inter);
        (inter ? MPI_Comm_remote_group : MPI_Comm_group)(comm, &group);
        for (int from = 0; from < targets_of(comm); from++) {
            MPI_Group_translate_ranks(group, 1, &from, world, &sender);
            MPI_Recv(&theirs, 1, MPI_INT, from, 0, comm, MPI_STATUS_IGNORE);
            CHECK(theirs < latest[sender]);
            latest[sender] = theirs;
        }
        MPI_Group_free(&group);
        MPI_Comm_free(&comm);
    }
}

static void intracommunicators(void) {
    MPI_Comm comm, later[2];
    MPI_Request requests[2];
    MPI_Group half = stepping(rank % 2, 2), reversed = stepping(size - 1, -1), odd = stepping(1, 2);
    int likeness;
    MPI_Comm_idup(WORLD, &later[0], &requests[0]);
    MPI_Comm_dup(WORLD, &comm), expect(comm, world, MPI_GROUP_NULL);
    MPI_Comm_idup(comm, &later[1], &requests[1]);
    MPI_Comm_compare(comm, WORLD, &likeness), CHECK_EQUAL(likeness, MPI_CONGRUENT);
    MPI_Comm_split(WORLD, 0, -rank, &comm), expect(comm, reversed, MPI_GROUP_NULL);
    MPI_Comm_compare(comm, WORLD, &likeness), CHECK_EQUAL(likeness, size > 1 ? MPI_SIMILAR : MPI_CONGRUENT);
    MPI_Comm_split(WORLD, rank % 2, 0, &comm), expect(comm, half, MPI_GROUP_NULL);
    MPI_Comm_split(WORLD, rank % 2 ? 9 : MPI_UNDEFINED, 0, &comm), expect(comm, odd, MPI_GROUP_NULL);
    MPI_Comm_create(WORLD, half, &comm), expect(comm, half, MPI_GROUP_NULL);
    MPI_Comm_create(WORLD, odd, &comm), expect(comm, odd, MPI_GROUP_NULL);
    MPI_Comm_create(WORLD, MPI_GROUP_EMPTY, &comm), CHECK(comm == MPI_COMM_NULL);
    if (rank % 2) MPI_Comm_create_group(WORLD, odd, 5, &comm), expect(comm, odd, MPI_GROUP_NULL);
    MPI_Comm_create_group(WORLD, reversed, 5, &comm), expect(comm, reversed, MPI_GROUP_NULL);
    MPI_Comm_create_from_group(half, "half", MPI_INFO_NULL, MPI_ERRORS_ABORT, &comm), expect(comm, half, MPI_GROUP_NULL);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, -rank, MPI_INFO_NULL, &comm), expect(comm, reversed, MPI_GROUP_NULL);
    MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
    expect(later[0], world, MPI_GROUP_NULL), expect(later[1], world, MPI_GROUP_NULL);
}

static void intercommunicators(void) {
    int side = rank % 2, last = (size - 1 - side) / 2;
    MPI_Group ours = stepping(side, 2), theirs = stepping(!side, 2), both;
    MPI_Comm half, inter, comm;
    MPI_Request request;
    MPI_Comm_split(WORLD, side, 0, &half);
    int their_last = 2 * ((size - 1 - !side) / 2) + !side;
    MPI_Intercomm_create(half, last, rank / 2 == last ? WORLD : MPI_COMM_NULL, their_last, 3, &inter);
    expect(inter, ours, theirs);
    MPI_Comm_free(&half);
    MPI_Comm_idup(inter, &half, &request);
    MPI_Comm_dup(inter, &comm), expect(comm, ours, theirs);
    MPI_Wait(&request, MPI_STATUS_IGNORE), expect(half, ours, theirs);
    MPI_Intercomm_create_from_groups(ours, 0, rank < 2 ? theirs : MPI_GROUP_NULL, 0, "x", MPI_INFO_NULL, MPI_ERRORS_ABORT, &comm);
    expect(comm, ours, theirs);
    MPI_Comm_split(inter, rank / 2 % 2, 0, &comm), expect(comm, stepping(rank % 4, 4), stepping(rank % 4 ^ 1, 4));
    MPI_Comm_create(inter, stepping(2 + side, 2), &comm), expect(comm, stepping(2 + side, 2), stepping(2 + !side, 2));
    MPI_Group_union(stepping(1, 2), stepping(0, 2), &both);
    MPI_Intercomm_merge(inter, side ? 0 : 7, &comm), expect(comm, both, MPI_GROUP_NULL);
    MPI_Group_union(stepping(0, 2), stepping(1, 2), &both);
    MPI_Intercomm_merge(inter, 1, &comm), expect(comm, both, MPI_GROUP_NULL);
}

static int hint_is(MPI_Comm comm, const char *key, const char *expected) {
    MPI_Info info;
    char value[64] = "unset";
    int flag;
    MPI_Comm_get_info(comm, &info);
    MPI_Info_get(info, key, sizeof value - 1, value, &flag);
    MPI_Info_free(&info);
    return strcmp(value, expected) == 0;
}

static void names_and_hints(void) {
    MPI_Comm comm, copy;
    MPI_Info info;
    char name[MPI_MAX_OBJECT_NAME];
    int len;
    MPI_Info_create(&info);
    MPI_Info_set(info, "mpi_assert_no_any_tag", " True");
    MPI_Info_set(info, "unknown", "true");
    MPI_Comm_dup_with_info(WORLD, info, &comm);
    CHECK(hint_is(comm, "mpi_assert_no_any_tag", "true") && hint_is(comm, "unknown", "unset"));
    MPI_Comm_set_name(comm, " solver  ");
    MPI_Comm_get_name(comm, name, &len), CHECK(strcmp(name, " solver") == 0 && len == 7);
    MPI_Comm_dup(comm, &copy);
    MPI_Comm_get_name(copy, name, &len), CHECK(len == 0 && hint_is(copy, "mpi_assert_no_any_tag", "false"));
    MPI_Comm_set_info(copy, info), CHECK(hint_is(copy, "mpi_assert_no_any_tag", "true"));
    MPI_Comm_free(&comm), MPI_Comm_free(&copy);

    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_HW_GUIDED, 0, info, &comm), CHECK(comm == MPI_COMM_NULL);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_HW_UNGUIDED, 0, info, &comm), CHECK(comm == MPI_COMM_NULL);
    MPI_Info_set(info, "mpi_pset_name", "mpi://SELF");
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_RESOURCE_GUIDED, 0, info, &comm), expect(comm, stepping(rank, size), MPI_GROUP_NULL);
    MPI_Info_free(&info);
    MPI_Get_hw_resource_info(&info);
    MPI_Info_get_nthkey(info, 0, name);
    MPI_Info_set(info, "mpi_hw_resource_type", name);
    MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_HW_GUIDED, 0, info, &comm), expect(comm, world, MPI_GROUP_NULL);
    CHECK(hint_is(comm, "mpi_hw_resource_type", name));
    MPI_Info_free(&info);
}

static void mistakes(void) {
    MPI_Comm comm = WORLD, stale;
    int count;
    CHECK_CLASS(MPI_Comm_create_from_group(MPI_GROUP_NULL, "", MPI_INFO_NULL, MPI_ERRORS_RETURN, &stale), MPI_ERR_GROUP);
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Comm_free(&comm), MPI_ERR_COMM);
    MPI_Comm_dup(WORLD, &comm);
    CHECK_CLASS(MPI_Comm_remote_size(comm, &count), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Intercomm_merge(comm, 0, &stale), MPI_ERR_COMM);
    CHECK_CLASS(MPI_Comm_create_group(comm, world, MPI_ANY_TAG, &stale), MPI_ERR_TAG);
    CHECK_CLASS(MPI_Comm_split_type(comm, -77, 0, MPI_INFO_NULL, &stale), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Intercomm_create(comm, 0, WORLD, size, 0, &stale), rank ? MPI_ERR_OTHER : MPI_ERR_RANK);
    CHECK_CLASS(MPI_Intercomm_create(comm, 0, WORLD, 0, 0, &stale), MPI_ERR_COMM);
    if (size > 1) CHECK_CLASS(MPI_Comm_create(MPI_COMM_SELF, world, &stale), MPI_ERR_GROUP);
    stale = comm;
    MPI_Comm_free(&comm);
    CHECK_CLASS(MPI_Comm_size(stale, &count), MPI_ERR_COMM);
}

int main(void) {
    start();
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    MPI_Comm_group(WORLD, &world);
    intracommunicators();
    if (size > 1) intercommunicators();
    names_and_hints();
    exchange_on_all();
    mistakes();
    return finish();
}
