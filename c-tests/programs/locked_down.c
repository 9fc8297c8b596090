/* A job needs little of its host: no file locks, no cross-memory attach, no names on disk, no network on one node,
 * and no processor while it waits. */
// run: 3
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

enum { LARGE = 1 << 20, BLOCKS = 500 };

#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define SKIP_UNLESS(value, count) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count)
#define ANSWER(verdict) BPF_STMT(BPF_RET | BPF_K, verdict)
#define FAIL_IF(value, error) SKIP_UNLESS(value, 1), ANSWER(SECCOMP_RET_ERRNO | error)

static void lock_down(void) {
    int network = getenv("FERRY_TRANSPORTS") && *getenv("FERRY_TRANSPORTS") ? SECCOMP_RET_ALLOW : SECCOMP_RET_KILL_PROCESS;
    struct sock_filter rules[] = {
        LOAD(nr), FAIL_IF(SYS_process_vm_readv, EPERM), FAIL_IF(SYS_process_vm_writev, EPERM), FAIL_IF(SYS_flock, ENOLCK),
        SKIP_UNLESS(SYS_socket, 4), LOAD(args[0]), SKIP_UNLESS(AF_UNIX, 1), ANSWER(SECCOMP_RET_ALLOW), ANSWER(network),
        SKIP_UNLESS(SYS_fcntl, 9), LOAD(args[1]),
        FAIL_IF(F_SETLK, ENOLCK), FAIL_IF(F_SETLKW, ENOLCK), FAIL_IF(F_OFD_SETLK, ENOLCK), FAIL_IF(F_OFD_SETLKW, ENOLCK),
        ANSWER(SECCOMP_RET_ALLOW)};
    CHECK(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    CHECK(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){LENGTH(rules), rules}) == 0);
    CHECK(lockf(STDERR_FILENO, F_TLOCK, 0) == -1 && errno == ENOLCK);
}

static double processor_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

/* The sender is absent, which is when a receiver would fetch the data itself. */
static void wait_for_an_absent_sender(void) {
    static char data[LARGE];
    MPI_Request request;
    for (int round = 0; round < 2; round++) {
        double before = processor_seconds();
        if (rank == 0) {
            fill(data, LARGE, round);
            MPI_Isend(data, LARGE, MPI_BYTE, 1, 0, WORLD, &request);
            usleep(round * 1000000);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
        } else if (rank == 1) {
            MPI_Recv(data, LARGE, MPI_BYTE, 0, 0, WORLD, MPI_STATUS_IGNORE);
            CHECK(is_filled(data, LARGE, round));
        }
        MPI_Barrier(WORLD);
        CHECK(round == 0 || rank != 2 || processor_seconds() - before < 0.25);
    }
}

/* Each rank has one byte of a block, and the last byte belongs to nobody. */
static void write_between_each_other(void) {
    char mine[BLOCKS], all[2 * BLOCKS * 4];
    MPI_Datatype spaced;
    MPI_File file;
    glob_t names;
    memset(mine, 'a' + rank, sizeof mine), memset(all, '.', sizeof all);
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(WORLD, "data", MPI_MODE_CREATE | MPI_MODE_RDWR, MPI_INFO_NULL, &file);
    MPI_File_write_ordered(file, all, rank == 0 ? sizeof all : 0, MPI_CHAR, MPI_STATUS_IGNORE);
    MPI_File_write_shared(file, mine, 1, MPI_CHAR, MPI_STATUS_IGNORE);
    MPI_File_sync(file), MPI_Barrier(WORLD);
    MPI_Type_create_resized(MPI_CHAR, 0, 4, &spaced), MPI_Type_commit(&spaced);
    MPI_File_set_view(file, rank, MPI_CHAR, spaced, "native", MPI_INFO_NULL);
    MPI_File_write(file, mine, BLOCKS, MPI_CHAR, MPI_STATUS_IGNORE);
    MPI_File_write_all(file, mine, BLOCKS, MPI_CHAR, MPI_STATUS_IGNORE);
    CHECK(glob("{,.[!.]}*", GLOB_BRACE, NULL, &names) == 0 && names.gl_pathc == 1);
    MPI_File_close(&file), MPI_Type_free(&spaced), globfree(&names);
    MPI_Barrier(WORLD);
    FILE *written = fopen("data", "r");
    for (int i = 0; i < LENGTH(all); i++) CHECK_EQUAL(fgetc(written), "abc."[i % 4]);
    fclose(written);
}

static void share_memory_that_has_no_name(void) {
    char *memory, line[4096];
    MPI_Comm comm;
    MPI_Win window;
    MPI_Comm_dup(WORLD, &comm), MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Win_allocate_shared(1L << 45, 1, MPI_INFO_NULL, comm, &memory, &window), MPI_ERR_NO_MEM);
    CHECK_CLASS(MPI_Win_allocate_shared(LARGE, 1, MPI_INFO_NULL, comm, &memory, &window), MPI_SUCCESS);
    FILE *maps = fopen("/proc/self/maps", "r");
    int shared = 0;
    while (fgets(line, sizeof line, maps)) {
        if (!strstr(line, " rw-s ")) continue;
        shared += strstr(line, " /memfd:") != NULL;
        CHECK(!strstr(line, "ferry") || strstr(line, " /memfd:"));
    }
    CHECK(shared > 0);
    fclose(maps), MPI_Win_free(&window), MPI_Comm_free(&comm);
}

int main(void) {
    lock_down();
    start();
    wait_for_an_absent_sender();
    write_between_each_other();
    share_memory_that_has_no_name();
    return finish();
}
