/* Info objects, before MPI_Init, after it and after MPI_Finalize. */
// run: 2 first second
#include "check.h"

static int has(MPI_Info info, const char *key, const char *expected) {
    char value[MPI_MAX_INFO_VAL + 1];
    int room = sizeof value, flag;
    MPI_Info_get_string(info, key, &room, value, &flag);
    return flag && strcmp(value, expected) == 0 && room == (int)strlen(expected) + 1;
}

static void keys_and_values(void) {
    MPI_Info info, copy;
    char text[MPI_MAX_INFO_KEY + 1];
    int count, flag, room = 0;
    MPI_Info_create(&info);
    MPI_Info_set(info, "b", "old");
    MPI_Info_set(info, "a", "");
    MPI_Info_set(info, "b", "value");
    MPI_Info_dup(info, &copy);
    MPI_Info_delete(info, "b");
    MPI_Info_get_nkeys(info, &count);
    CHECK(count == 1 && has(info, "a", "") && has(copy, "b", "value") && !has(copy, "B", "value"));
    MPI_Info_get_nthkey(copy, 0, text);
    CHECK(strcmp(text, "b") == 0);

    MPI_Info_get_string(copy, "b", &room, NULL, &flag);
    CHECK(flag && room == 6);
    room = 3;
    MPI_Info_get_string(copy, "b", &room, text, &flag);
    CHECK(room == 6 && strcmp(text, "va") == 0);
    MPI_Info_get_string(copy, "missing", &room, text, &flag);
    CHECK(!flag && room == 6 && strcmp(text, "va") == 0);
    MPI_Info_get(copy, "b", 3, text, &flag);
    MPI_Info_get_valuelen(copy, "b", &count, &flag);
    CHECK(flag && count == 5 && strcmp(text, "val") == 0);
    MPI_Info_free(&info);
    MPI_Info_free(&copy);
    CHECK(info == MPI_INFO_NULL);
}

static void limits(void) {
    static char key[MPI_MAX_INFO_KEY + 2], value[MPI_MAX_INFO_VAL + 2];
    MPI_Info info, predefined = MPI_INFO_ENV;
    MPI_Info_create(&info);
    memset(key, 'k', sizeof key - 1), memset(value, 'v', sizeof value - 1);
    CHECK_CLASS(MPI_Info_set(info, key, "v"), MPI_ERR_INFO_KEY);
    CHECK_CLASS(MPI_Info_set(info, "", "v"), MPI_ERR_INFO_KEY);
    CHECK_CLASS(MPI_Info_set(info, "k", value), MPI_ERR_INFO_VALUE);
    CHECK_CLASS(MPI_Info_set(info, key + 1, value + 1), MPI_SUCCESS);
    CHECK(has(info, key + 1, value + 1));
    CHECK_CLASS(MPI_Info_delete(info, "k"), MPI_ERR_INFO_NOKEY);
    CHECK_CLASS(MPI_Info_get_nthkey(info, 1, key), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Info_set(MPI_INFO_NULL, "k", "v"), MPI_ERR_INFO);
    CHECK_CLASS(MPI_Info_free(&predefined), MPI_ERR_INFO);
    MPI_Info_free(&info);
}

static void any_encoding_comes_back_as_it_was(void) {
    const char *latin = "Gr\366\337e", *other = "Gr\374\337e";
    char text[MPI_MAX_ERROR_STRING + MPI_MAX_INFO_KEY];
    int length, class;
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, latin, other);
    MPI_Info_set(info, other, latin);
    MPI_Info_get_nthkey(info, 0, text);
    CHECK(has(info, latin, other) && has(info, other, latin) && !strcmp(text, latin));
    MPI_Info_free(&info);
    MPI_Comm_set_name(MPI_COMM_SELF, latin);
    MPI_Comm_get_name(MPI_COMM_SELF, text, &length);
    CHECK(!strcmp(text, latin) && length == 5);
    MPI_Add_error_class(&class);
    MPI_Add_error_string(class, latin);
    MPI_Error_string(class, text, &length);
    CHECK(!strcmp(text, latin) && length == 5);
}

int main(int argc, char **argv) {
    MPI_Info early;
    keys_and_values();
    MPI_Info_create_env(argc, argv, &early);
    start_with(MPI_THREAD_FUNNELED);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    CHECK(has(early, "command", argv[0]) && has(early, "argv", "first second"));
    CHECK(has(MPI_INFO_ENV, "maxprocs", "2") && has(MPI_INFO_ENV, "thread_level", "MPI_THREAD_FUNNELED"));
    limits();
    any_encoding_comes_back_as_it_was();
    finish();
    keys_and_values();
    return MPI_Info_free(&early);
}
