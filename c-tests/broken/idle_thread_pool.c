// Threads that may not call MPI, such as OpenMP's, do not hide a deadlock.
// run: 2
// says: deadlock: no rank can ever go on
// says: Rank 0 waits for rank 1, which waits for rank 0.
#include "check.h"

#include <pthread.h>
#include <unistd.h>

static void *idle(void *nothing) {
    pause();
    return nothing;
}

int main(void) {
    start_with(MPI_THREAD_FUNNELED);
    pthread_t thread;
    pthread_create(&thread, NULL, idle, NULL);
    MPI_Ssend(&rank, 1, MPI_INT, 1 - rank, 0, WORLD);
    return finish();
}
