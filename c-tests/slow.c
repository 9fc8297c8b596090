/* Correct programs in which every rank, or all but one, waits for longer than it takes to find a deadlock. */
#define _GNU_SOURCE
#include "check.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define IGNORE MPI_STATUS_IGNORE
#define LONG 6

static char *self;

static void dawdle(void) { sleep(LONG); }

static void send_to(int peer) { MPI_Send(&rank, 1, MPI_INT, peer, 0, WORLD); }

static void receive_from(int peer) {
    int value = -1;
    MPI_Recv(&value, 1, MPI_INT, peer, 0, WORLD, IGNORE);
    CHECK_EQUAL(value, peer);
}

static void computing(void) {
    if (rank == 0) dawdle();
}

/* Ranks take turns to be slow, so that each has stalled lately whenever the job is looked at. */
static void turns(void) {
    for (int step = 0; step < 20 + 5; step++) {
        if (step >= 20 && rank == step % size) usleep(1400000);
        MPI_Barrier(WORLD);
    }
}

/* Rank 1 is stopped within a wait that has stalled, and then sent a message that it cannot take in. */
static void stopped(void) {
    int pid = getpid();
    MPI_Bcast(&pid, 1, MPI_INT, 1, WORLD);
    if (rank == 1) {
        receive_from(0);
        send_to(0);
    } else if (rank == 0) {
        sleep(2);
        kill(pid, SIGSTOP);
        if (fork() == 0) {
            dawdle();
            _exit(kill(pid, SIGCONT));
        }
        send_to(1);
        receive_from(1);
        wait(NULL);
    }
}

static void *send_late(void *nothing) {
    dawdle();
    send_to(1);
    return nothing;
}

/* Rank 0's other thread is what all wait for. It has a name like those of Ferry's own. */
static void threaded(void) {
    pthread_t thread;
    if (rank == 0) {
        pthread_create(&thread, NULL, send_late, NULL);
        pthread_setname_np(thread, "ferry-helper");
        receive_from(1);
        pthread_join(thread, NULL);
    } else if (rank == 1) {
        receive_from(0);
        send_to(0);
    }
}

static void polling(void) {
    int flag;
    for (double began = MPI_Wtime(); MPI_Wtime() < began + LONG && rank == 0;) MPI_Iprobe(1, 0, WORLD, &flag, IGNORE);
}

static void add_slowly(void *in, void *inout, int *count, MPI_Datatype *type) {
    static int calls;
    if (calls++ == 0) dawdle();
    *(int *)inout += *(int *)in;
}

static void callback(void) {
    int one = 1, sum = 0;
    MPI_Op op;
    MPI_Request request;
    MPI_Op_create(add_slowly, 1, &op);
    MPI_Iallreduce(&one, &sum, 1, MPI_INT, op, WORLD, &request);
    MPI_Wait(&request, IGNORE);
    CHECK_EQUAL(sum, size);
}

/* Opening a pipe blocks in the kernel, as a slow file system would. */
static void file(void) {
    if (rank > 0) return;
    CHECK(mkfifo("pipe", 0600) == 0);
    if (fork() == 0) {
        dawdle();
        _exit(open("pipe", O_RDWR) < 0 || sleep(1));
    }
    MPI_File file;
    if (MPI_File_open(MPI_COMM_SELF, "pipe", MPI_MODE_RDONLY, MPI_INFO_NULL, &file) == MPI_SUCCESS) MPI_File_close(&file);
    wait(NULL);
}

static int query(void *state, MPI_Status *status) { return MPI_SUCCESS; }
static int release(void *state) { return MPI_SUCCESS; }
static int cancel(void *state, int complete) { return MPI_SUCCESS; }

static void *complete_late(void *request) {
    dawdle();
    MPI_Grequest_complete(*(MPI_Request *)request);
    return NULL;
}

/* Libraries complete such requests from their own threads, whatever level the program has asked for. */
static void generalized(void) {
    MPI_Request request;
    pthread_t thread;
    if (rank > 0) return;
    MPI_Grequest_start(query, release, cancel, NULL, &request);
    MPI_Request copy = request;
    pthread_create(&thread, NULL, complete_late, &copy);
    MPI_Wait(&request, IGNORE);
    pthread_join(thread, NULL);
}

/* Each job waits wholly for the other in turn. */
static void spawning(void) {
    MPI_Comm other;
    MPI_Comm_get_parent(&other);
    int is_child = other != MPI_COMM_NULL;
    if (!is_child) MPI_Comm_spawn(self, (char *[]){"spawning", NULL}, 1, MPI_INFO_NULL, 0, WORLD, &other, MPI_ERRCODES_IGNORE);
    for (int turn = 0; turn < 2; turn++) {
        if (turn == is_child && rank == 0) sleep(LONG - 1);
        MPI_Barrier(other);
    }
    MPI_Comm_disconnect(&other);
    if (is_child) exit(MPI_Finalize());
}

/* The lock's holder computes, while its helper thread serves the others. */
static void locked(void) {
    int *cell;
    MPI_Win window;
    MPI_Win_allocate(sizeof *cell, 1, MPI_INFO_NULL, WORLD, &cell, &window);
    if (rank == 0) MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, window);
    MPI_Barrier(WORLD);
    if (rank == 0) dawdle();
    else MPI_Win_lock(MPI_LOCK_EXCLUSIVE, 1, 0, window);
    MPI_Win_unlock(1, window);
    MPI_Win_free(&window);
}

/* Both ranks wait in MPI_Send again and again, until flow control lets the other hold more. */
static void buffered(void) {
    static char row[8192];
    for (int i = 0; i < 6000 && rank < 2; i++) MPI_Send(row, sizeof row, MPI_CHAR, 1 - rank, 0, WORLD);
    for (int i = 0; i < 6000 && rank < 2; i++) MPI_Recv(row, sizeof row, MPI_CHAR, 1 - rank, 0, WORLD, IGNORE);
}

static void late_exit(void) {
    MPI_Finalize();
    if (rank == 0) dawdle();
    if (rank == 0) printf("ok on %d ranks\n", size);
    exit(0);
}

int main(int argc, char **argv) {
#define CASE(name) {#name, name}
    struct { const char *name; void (*run)(void); } cases[] = {
        CASE(computing), CASE(turns), CASE(stopped), CASE(threaded), CASE(polling), CASE(callback),
        CASE(file), CASE(generalized), CASE(spawning), CASE(locked), CASE(buffered), CASE(late_exit),
    };
    self = argv[0];
    for (int i = 0; i < LENGTH(cases); i++) {
        if (strcmp(argv[1], cases[i].name) != 0) continue;
        start_with(cases[i].run == threaded ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE);
        cases[i].run();
        return finish();
    }
    return 2;
}
