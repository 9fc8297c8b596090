/* Attributes: copying, the order of deletion, callbacks that fail or call MPI, and the predefined keys. */
// run: 1
// run: 3
#include "check.h"
#include <limits.h>

static char deleted[32];
static int refusal;

static int note(MPI_Comm comm, int key, void *value, void *state) {
    void *seen;
    int flag, finalized;
    if (refusal) return refusal;
    MPI_Comm_get_attr(comm, key, &seen, &flag);
    MPI_Finalized(&finalized);
    CHECK(flag && seen == value && state == deleted && !finalized);
    MPI_Comm_delete_attr(comm, key);
    strcat(deleted, value);
    return MPI_SUCCESS;
}

static int copy_unless_refused(MPI_Comm comm, int key, void *state, void *in, void *out, int *flag) {
    (void)comm, (void)key, (void)state, (void)in;
    *(const char **)out = "x", *flag = 1;
    return refusal;
}

static int were_deleted(const char *expected) {
    int same = strcmp(deleted, expected) == 0;
    deleted[0] = 0;
    return same;
}

static int predefined(MPI_Comm comm, int key) {
    int *value, flag;
    MPI_Comm_get_attr(comm, key, &value, &flag);
    CHECK(flag);
    return *value;
}

static void predefined_keys(MPI_Comm comm) {
    int class, key = MPI_TAG_UB, flag;
    void *value;
    CHECK_EQUAL(predefined(comm, MPI_TAG_UB), INT_MAX);
    CHECK_EQUAL(predefined(comm, MPI_HOST), MPI_PROC_NULL);
    CHECK_EQUAL(predefined(comm, MPI_IO), MPI_ANY_SOURCE);
    CHECK_EQUAL(predefined(comm, MPI_WTIME_IS_GLOBAL), 1);
    CHECK_EQUAL(predefined(comm, MPI_APPNUM), 0);
    CHECK_EQUAL(predefined(comm, MPI_LASTUSEDCODE), MPI_ERR_LASTCODE);
    MPI_Add_error_class(&class);
    CHECK_EQUAL(predefined(comm, MPI_LASTUSEDCODE), class);
    CHECK_CLASS(MPI_Comm_set_attr(comm, key, NULL), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_delete_attr(comm, key), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_free_keyval(&key), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_get_attr(comm, MPI_WIN_BASE, &value, &flag), MPI_ERR_KEYVAL);
    CHECK_CLASS(MPI_Comm_get_attr(comm, MPI_KEYVAL_INVALID, &value, &flag), MPI_ERR_KEYVAL);
}

int main(void) {
    MPI_Comm comm, copy;
    int plain, shared, custom, freed;
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, note, &plain, deleted);
    MPI_Keyval_create(MPI_DUP_FN, note, &shared, deleted);
    MPI_Comm_create_keyval(copy_unless_refused, note, &custom, deleted);
    MPI_Comm_dup(WORLD, &comm);
    predefined_keys(comm);

    MPI_Comm_set_attr(comm, plain, "a");
    MPI_Attr_put(comm, shared, "b");
    MPI_Comm_set_attr(comm, custom, "c");
    MPI_Comm_set_attr(comm, plain, "d");
    CHECK(were_deleted("a"));
    freed = custom;
    MPI_Comm_free_keyval(&custom);
    CHECK_EQUAL(custom, MPI_KEYVAL_INVALID);
    MPI_Comm_dup(comm, &copy);
    MPI_Comm_free(&copy);
    CHECK(were_deleted("xb"));

    refusal = MPI_ERR_NAME;
    CHECK_CLASS(MPI_Comm_set_attr(comm, plain, "e"), MPI_ERR_NAME);
    CHECK_CLASS(MPI_Attr_delete(comm, shared), MPI_ERR_NAME);
    CHECK_CLASS(MPI_Comm_free(&comm), MPI_ERR_NAME);
    copy = WORLD;
    CHECK_CLASS(MPI_Comm_dup(comm, &copy), MPI_ERR_NAME);
    CHECK(copy == MPI_COMM_NULL);
    refusal = 0;
    MPI_Comm_free(&comm);
    CHECK(were_deleted("dcb"));
    CHECK_CLASS(MPI_Comm_set_attr(WORLD, freed, "f"), MPI_ERR_KEYVAL);

    MPI_Comm_set_attr(MPI_COMM_SELF, shared, "1");
    MPI_Comm_set_attr(MPI_COMM_SELF, plain, "2");
    MPI_Comm_set_attr(WORLD, plain, "3");
    finish();
    CHECK(were_deleted("213"));
    return 0;
}
