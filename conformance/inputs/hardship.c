/* Linked into a program, it makes life hard for that program's own ranks, as HARDSHIP says:
 *
 *   kill MOMENT RANK MICROSECONDS    the rank is killed so long after the moment
 *   files MOMENT RANK COUNT          it can open only so many more descriptors
 *   memory MOMENT RANK KIBIBYTES     it can map only so much more
 *   CALL MOMENT RANK 0               attach, membarrier or fence (all of membarrier but its query) is forbidden
 *
 * A moment is load, started or finalize. Rank -1 is every rank. */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "check.h"

static int is_doomed;

static void kill_after(long microseconds) {
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGKILL};
    struct timespec now;
    timer_t timer;
    CHECK_EQUAL(timer_create(CLOCK_MONOTONIC, &event, &timer), 0);
    clock_gettime(CLOCK_MONOTONIC, &now);
    long due = now.tv_sec * 1000000 + now.tv_nsec / 1000 + microseconds;
    fprintf(stderr, "dies at %ld\n", due);
    struct itimerspec when = {.it_value = {due / 1000000, due % 1000000 * 1000}};
    is_doomed = 1;
    CHECK_EQUAL(timer_settime(timer, TIMER_ABSTIME, &when, NULL), 0);
}

static void limit(int resource, rlim_t most) { CHECK_EQUAL(setrlimit(resource, &(struct rlimit){most, most}), 0); }

static void limit_files(long spare) {
    int end = 0;
    while (fcntl(end, F_GETFD) >= 0 || spare-- > 0) end++;
    limit(RLIMIT_NOFILE, end);
}

static void limit_memory(long kibibytes) {
    FILE *file = fopen("/proc/self/statm", "r");
    long pages;
    CHECK_EQUAL(fscanf(file, "%ld", &pages), 1);
    fclose(file);
    limit(RLIMIT_AS, pages * getpagesize() + (kibibytes << 10));
}

/* In all threads of this process, the call fails from now on, unless its first argument is below `least`. */
static void forbid(int call, unsigned least) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, least, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {LENGTH(steps), steps};
    CHECK_EQUAL(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    CHECK_EQUAL(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_TSYNC, &filter), 0);
    CHECK(syscall(call, least, 0, 0, 0, 0, 0) == -1 && errno == EPERM);
}

static void reach(const char *moment) {
    char kind[16], when[16];
    int victim;
    long amount;
    CHECK_EQUAL(sscanf(getenv("HARDSHIP"), "%15s %15s %d %ld", kind, when, &victim, &amount), 4);
    if (victim >= 0 && victim != atoi(getenv("PMI_RANK"))) return;
    fprintf(stderr, "reached %s\n", moment);
    if (strcmp(when, moment)) return;
    if (!strcmp(kind, "kill")) kill_after(amount);
    else if (!strcmp(kind, "files")) limit_files(amount);
    else if (!strcmp(kind, "memory")) limit_memory(amount);
    else if (!strcmp(kind, "attach")) forbid(SYS_process_vm_readv, 0), forbid(SYS_process_vm_writev, 0);
    else forbid(SYS_membarrier, !strcmp(kind, "fence"));
}

__attribute__((constructor)) static void load(void) { reach("load"); }

int MPI_Init_thread(int *argc, char ***argv, int required, int *provided) {
    int code = PMPI_Init_thread(argc, argv, required, provided);
    reach("started");
    return code;
}

int MPI_Finalize(void) {
    reach("finalize");
    int code = PMPI_Finalize();
    reach("end");
    while (is_doomed) pause();
    return code;
}
