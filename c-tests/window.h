/* What the tests of one-sided communication share: a window of any flavour. */
#ifndef WINDOW_H
#define WINDOW_H

#include "check.h"

static const int FLAVORS[] = {MPI_WIN_FLAVOR_CREATE, MPI_WIN_FLAVOR_ALLOCATE, MPI_WIN_FLAVOR_SHARED,
                              MPI_WIN_FLAVOR_DYNAMIC};

typedef struct {
    MPI_Win win;
    int flavor;
    void *base;
    MPI_Aint start[16]; /* the displacement of each rank's first byte */
} Window;

/* Its memory is zeroed, and its displacements are in bytes. */
static inline Window open_window(int flavor, size_t bytes) {
    Window it = {.flavor = flavor};
    MPI_Aint mine = 0;
    CHECK(size <= LENGTH(it.start));
    if (flavor == MPI_WIN_FLAVOR_ALLOCATE) MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, WORLD, &it.base, &it.win);
    else if (flavor == MPI_WIN_FLAVOR_SHARED) MPI_Win_allocate_shared(bytes, 1, MPI_INFO_NULL, WORLD, &it.base, &it.win);
    else if (flavor == MPI_WIN_FLAVOR_CREATE) MPI_Win_create(it.base = malloc(bytes), bytes, 1, MPI_INFO_NULL, WORLD, &it.win);
    else {
        MPI_Win_create_dynamic(MPI_INFO_NULL, WORLD, &it.win);
        MPI_Win_attach(it.win, it.base = malloc(bytes), bytes);
        MPI_Get_address(it.base, &mine);
    }
    memset(it.base, 0, bytes);
    MPI_Allgather(&mine, 1, MPI_AINT, it.start, 1, MPI_AINT, WORLD);
    return it;
}

static inline void close_window(Window *it) {
    MPI_Win_free(&it->win);
    CHECK(it->win == MPI_WIN_NULL);
    if (it->flavor == MPI_WIN_FLAVOR_CREATE || it->flavor == MPI_WIN_FLAVOR_DYNAMIC) free(it->base);
}

#endif
