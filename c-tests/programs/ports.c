// run: 4
/* Ports, names and joining: within a job, or with an argument, between the two jobs of tests/jobs.rs. */
#include "check.h"
#include <signal.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

static char port[MPI_MAX_PORT_NAME];

static void talk(MPI_Comm inter) {
    int others, one = 1, sum;
    MPI_Comm_remote_size(inter, &others);
    MPI_Allreduce(&one, &sum, 1, MPI_INT, MPI_SUM, inter);
    CHECK_EQUAL(sum, others);
    MPI_Comm_disconnect(&inter);
    CHECK(inter == MPI_COMM_NULL);
}

/* Each side's root is its last rank. */
static MPI_Comm meet(MPI_Comm side, int serves) {
    MPI_Comm inter;
    int me, root;
    MPI_Comm_rank(side, &me);
    MPI_Comm_size(side, &root);
    if (me == --root && serves) {
        MPI_Open_port(MPI_INFO_NULL, port);
        MPI_Publish_name("ocean", MPI_INFO_NULL, port);
        CHECK_CLASS(MPI_Publish_name("ocean", MPI_INFO_NULL, port), MPI_ERR_SERVICE);
    }
    while (me == root && MPI_Lookup_name("ocean", MPI_INFO_NULL, port) != MPI_SUCCESS) usleep(2000);
    CHECK_CLASS((serves ? MPI_Comm_accept : MPI_Comm_connect)(me == root ? port : NULL, MPI_INFO_NULL, root, side, &inter), MPI_SUCCESS);
    if (me == root && serves) {
        MPI_Unpublish_name("ocean", MPI_INFO_NULL, port);
        CHECK_CLASS(MPI_Unpublish_name("ocean", MPI_INFO_NULL, port), MPI_ERR_SERVICE);
        CHECK_CLASS(MPI_Lookup_name("ocean", MPI_INFO_NULL, port), MPI_ERR_NAME);
        MPI_Close_port(port);
    }
    return inter;
}

static void refusals(void) {
    char wrong[MPI_MAX_PORT_NAME];
    MPI_Comm inter;
    MPI_Info brief;
    MPI_Info_create(&brief);
    MPI_Info_set(brief, "timeout", "0.05");
    CHECK_CLASS(MPI_Comm_connect("host:27", MPI_INFO_NULL, 0, WORLD, &inter), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_accept("host:27", MPI_INFO_NULL, 1, WORLD, &inter), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_connect("host:27", MPI_INFO_NULL, size, WORLD, &inter), MPI_ERR_ROOT);
    if (rank == 0) MPI_Open_port(MPI_INFO_NULL, port);
    MPI_Bcast(port, sizeof port, MPI_CHAR, 0, WORLD);
    CHECK_CLASS(MPI_Comm_connect(port, brief, 1, WORLD, &inter), MPI_ERR_PORT);
    /* Neither the caller that gave up nor one with a mistyped name uses up the accept. */
    strcpy(wrong, port);
    wrong[10] = wrong[10] == '0' ? '1' : '0';
    if (rank == 1) CHECK_CLASS(MPI_Comm_connect(wrong, MPI_INFO_NULL, 0, MPI_COMM_SELF, &inter), MPI_ERR_PORT);
    if (rank < 2) {
        CHECK_CLASS((rank ? MPI_Comm_connect : MPI_Comm_accept)(port, MPI_INFO_NULL, 0, MPI_COMM_SELF, &inter), MPI_SUCCESS);
        talk(inter);
    }
    if (rank == 0) MPI_Close_port(port);
    CHECK_CLASS(MPI_Close_port(port), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_connect(port, MPI_INFO_NULL, 2, WORLD, &inter), MPI_ERR_PORT);
    CHECK(inter == MPI_COMM_NULL);
    MPI_Info_free(&brief);
}

static void join(void) {
    struct sockaddr_un address = {AF_UNIX, "join"};
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    MPI_Comm inter;
    char after;
    if (rank == 0) CHECK(bind(fd, (struct sockaddr *)&address, sizeof address) == 0 && listen(fd, 1) == 0);
    MPI_Barrier(WORLD);
    if (rank > 1) return;
    if (rank == 0) fd = accept(fd, NULL, NULL);
    else CHECK(connect(fd, (struct sockaddr *)&address, sizeof address) == 0);
    CHECK_CLASS(MPI_Comm_join(fd, &inter), MPI_SUCCESS);
    CHECK(write(fd, "x", 1) == 1 && read(fd, &after, 1) == 1 && after == 'x');
    talk(inter);
}

int main(int argc, char **argv) {
    MPI_Comm side;
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    MPI_Comm_set_errhandler(MPI_COMM_SELF, MPI_ERRORS_RETURN);
    if (argc > 1) {
        MPI_Comm inter = meet(WORLD, strstr(argv[1], "server") != NULL);
        MPI_Barrier(WORLD);
        if (strcmp(argv[1], "dying-client") == 0) raise(SIGKILL);
        if (strcmp(argv[1], "waiting-server") == 0) MPI_Probe(MPI_ANY_SOURCE, 0, inter, MPI_STATUS_IGNORE);
        talk(inter);
        return finish();
    }
    MPI_Comm_split(WORLD, rank == 0, 0, &side);
    talk(meet(side, rank > 0));
    refusals();
    join();
    return finish();
}
