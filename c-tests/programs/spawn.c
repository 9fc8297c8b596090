// run: 2
// run: 1
// run: 2 crash | 7 | a spawned job has failed: rank 1 | exited with status 7
// run: 1 late | 5 | the child's last words | exited with status 5
// run: 2 FERRY_TRANSPORTS=shm only-shm | 1 | allows only shm, which does not reach other jobs | MPI_ERR_SPAWN
/* Spawning. The program is its own child, and its first argument then says what to do. */
#include "check.h"
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGE = 1 << 20 };
static char self[4096], data[LARGE], *odd[] = {"merge", ":", "", "a b", "-n", "\xff", NULL};

/* Every pair talks, also those that took no part in the spawn. */
static void merge(MPI_Comm inter, int high, int total) {
    MPI_Comm all;
    int me, out[8], in[8];
    MPI_Intercomm_merge(inter, high, &all);
    MPI_Comm_rank(all, &me);
    for (int i = 0; i < total; i++) out[i] = 10 * me + i;
    MPI_Alltoall(out, 1, MPI_INT, in, 1, MPI_INT, all);
    for (int i = 0; i < total; i++) CHECK_EQUAL(in[i], 10 * i + me);
    MPI_Comm_disconnect(&all);
}

static void bridge(MPI_Comm parents_and_children, int is_child) {
    MPI_Comm both = MPI_COMM_NULL, inter;
    int others;
    if (parents_and_children != MPI_COMM_NULL) MPI_Intercomm_merge(parents_and_children, is_child, &both);
    MPI_Intercomm_create(WORLD, 0, both, !is_child, 3, &inter);
    MPI_Comm_remote_size(inter, &others);
    merge(inter, is_child, size + others);
    MPI_Comm_disconnect(&inter);
}

static int child(MPI_Comm parent, char **args) {
    char text[MPI_MAX_PORT_NAME];
    int parents, *appnum, length;
    MPI_Comm_remote_size(parent, &parents);
    MPI_Comm_get_name(parent, text, &length);
    CHECK(strcmp(text, "MPI_COMM_PARENT") == 0);
    if (strcmp(*args, "merge") == 0) {
        for (int i = 0; i < LENGTH(odd) - 1; i++) CHECK(strcmp(args[i], odd[i]) == 0);
        MPI_Lookup_name("parents", MPI_INFO_NULL, text);
        CHECK(strcmp(text, "here") == 0);
        merge(parent, 1, size + parents);
    } else if (strcmp(*args, "bridge") == 0) {
        bridge(parent, 1);
    } else if (strcmp(*args, "first") == 0 || strcmp(*args, "second") == 0) {
        MPI_Comm_get_attr(WORLD, MPI_APPNUM, &appnum, &length);
        CHECK(size == 3 && *appnum == (rank > 0) && *appnum == (**args == 's'));
        CHECK_EQUAL(strcmp(strrchr(getcwd(self, sizeof self), '/'), "/inner") == 0, *appnum);
    } else if (strcmp(*args, "crash") == 0) {
        MPI_Barrier(parent);
        if (rank == 1) exit(7);
    } else if (strcmp(*args, "orphan") == 0) {
        sleep(20);
        puts("the child has outlived its parent");
    } else if (strcmp(*args, "slow") == 0) {
        usleep(100000);
        MPI_Recv(data, LARGE, MPI_CHAR, 0, 0, parent, MPI_STATUS_IGNORE);
        CHECK(is_filled(data, LARGE, 4));
        return MPI_Finalize();
    }
    MPI_Comm_disconnect(&parent);
    MPI_Comm_get_parent(&parent);
    CHECK(parent == MPI_COMM_NULL);
    MPI_Finalize();
    if (strcmp(*args, "late") != 0) return 0;
    usleep(1500000);
    fputs("the child's last words\n", stderr);
    return 5;
}

static MPI_Comm spawn(MPI_Comm comm, int count, char **args) {
    MPI_Comm inter;
    CHECK_CLASS(MPI_Comm_spawn(self, args, count, MPI_INFO_NULL, 0, comm, &inter, MPI_ERRCODES_IGNORE), MPI_SUCCESS);
    return inter;
}

static void several_programs(void) {
    MPI_Comm inter;
    MPI_Info infos[2] = {MPI_INFO_NULL};
    char folder[4096], *name = strrchr(self, '/') + 1, *commands[] = {self, name};
    char **args[] = {(char *[]){"first", NULL}, (char *[]){"second", NULL}};
    int codes[4];
    snprintf(folder, sizeof folder, "%.*s", (int)(name - self), self);
    mkdir("inner", 0700);
    MPI_Info_create(&infos[1]);
    MPI_Info_set(infos[1], "wdir", "inner");
    MPI_Info_set(infos[1], "path", folder);
    MPI_Info_set(infos[1], "host", "localhost");
    MPI_Info_set(infos[1], "soft", "2:8:2");
    if (rank == size - 1) MPI_Comm_spawn_multiple(2, commands, args, (int[]){1, 3}, infos, rank, WORLD, &inter, codes);
    else MPI_Comm_spawn_multiple(-1, NULL, NULL, NULL, NULL, size - 1, WORLD, &inter, codes);
    for (int i = 0; i < 4; i++) CHECK_EQUAL(codes[i], i < 3 ? MPI_SUCCESS : MPI_ERR_SPAWN);
    MPI_Comm_disconnect(&inter);
    MPI_Info_free(&infos[1]);
}

static void refused(const char *command, const char *expected) {
    char text[MPI_MAX_ERROR_STRING];
    MPI_Comm inter;
    int codes[2], length, code = MPI_Comm_spawn(command, MPI_ARGV_NULL, 2, MPI_INFO_NULL, 0, WORLD, &inter, codes);
    MPI_Error_string(code, text, &length);
    CHECK(class_of(code) == MPI_ERR_SPAWN && codes[1] == MPI_ERR_SPAWN && inter == MPI_COMM_NULL);
    CHECK(!CODES_HAVE_TEXTS || strstr(text, expected));
}

int main(int argc, char **argv) {
    MPI_Comm inter;
    MPI_Request request;
    start();
    MPI_Comm_get_parent(&inter);
    if (inter != MPI_COMM_NULL) return child(inter, argv + 1);
    CHECK(realpath(argv[0], self) != NULL);
    if (argc > 1) {
        inter = spawn(WORLD, 2, argv + 1);
        if (strcmp(argv[1], "crash") == 0) MPI_Barrier(inter);
        if (strcmp(argv[1], "orphan") == 0) raise(SIGKILL);
        MPI_Comm_disconnect(&inter);
        return finish();
    }
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    /* This comes first, while only rank 0 has a network transport open. */
    if (rank == 0) inter = spawn(MPI_COMM_SELF, 2, (char *[]){"bridge", NULL});
    bridge(inter, 0);
    if (rank == 0) MPI_Comm_disconnect(&inter);
    refused("no-such-program", "cannot run no-such-program");
    refused("true", "without calling MPI_Init");
    refused("false", "exited with status 1");
    if (rank == 0) MPI_Publish_name("parents", MPI_INFO_NULL, "here");
    inter = spawn(WORLD, 3, odd);
    merge(inter, 0, size + 3);
    MPI_Comm_disconnect(&inter);
    several_programs();
    inter = spawn(WORLD, 1, (char *[]){"slow", NULL});
    if (rank == 0) {
        fill(data, LARGE, 4);
        MPI_Isend(data, LARGE, MPI_CHAR, 0, 0, inter, &request);
        MPI_Request_free(&request);
    }
    return finish();
}
