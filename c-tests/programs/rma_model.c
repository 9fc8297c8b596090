// Seeded operations, under every flavour and kind of epoch, compared with the same on plain arrays.
// run: 1
// run: 3
// run: 2 FERRY_EAGER_LIMIT=0
#include "window.h"

enum { MOST = 12000, CELLS = 4 * MOST, ROUNDS = 30 };
enum { FENCE, PSCW, LOCK, LOCK_ALL, REQUEST, EPOCHS };
enum { PUT, GET, ACCUMULATE, GET_ACCUMULATE, VERBS };

static unsigned state = 1;
static int below(int limit) { return ((state = state * 1103515245 + 12345) >> 8) % limit; }

/* Integers and reals take different ways to be atomic. Small whole numbers are exact in both. */
static int is_real;
static long load(const void *array, int at) { return is_real ? ((double *)array)[at] : ((long *)array)[at]; }
static void store(void *array, int at, long value) {
    if (is_real) ((double *)array)[at] = value;
    else ((long *)array)[at] = value;
}

typedef struct {
    MPI_Datatype type;
    int count, cell[MOST];
} Layout;

static void choose_layout(Layout *it, int cells) {
    MPI_Datatype basic = is_real ? MPI_DOUBLE : MPI_LONG;
    int shape = below(4), block = cells % 1000 ? 1 : 1000;
    for (int i = 0; i < cells; i++)
        it->cell[i] = shape == 0   ? i
                      : shape == 1 ? i / block * (block + 2) + i % block
                      : shape == 2 ? 3 * (cells - 1 - i) + below(3)
                                   : 2 * i;
    it->count = shape == 0 || shape == 3 ? cells : 1;
    if (shape == 0) MPI_Type_dup(basic, &it->type);
    if (shape == 1) MPI_Type_vector(cells / block, block, block + 2, basic, &it->type);
    if (shape == 2) MPI_Type_create_indexed_block(cells, 1, it->cell, basic, &it->type);
    if (shape == 3) MPI_Type_create_resized(basic, 0, 16, &it->type);
    MPI_Type_commit(&it->type);
}

static struct {
    int verb, cells, at;
    MPI_Op op;
    Layout origin, result, target;
} step;

static void choose_step(void) {
    const int cells[] = {0, 1, 1, 2, 37, 1000, 1025, 5000, MOST};
    const MPI_Op ops[] = {MPI_SUM, MPI_MAX, MPI_REPLACE, MPI_NO_OP};
    step.verb = below(VERBS), step.cells = cells[below(LENGTH(cells))], step.at = below(MOST);
    step.op = step.verb == PUT ? MPI_REPLACE : step.verb == GET ? MPI_NO_OP : ops[below(step.verb == ACCUMULATE ? 3 : 4)];
    choose_layout(&step.origin, step.cells), choose_layout(&step.result, step.cells), choose_layout(&step.target, step.cells);
}

static long operand(int round, int i) { return (round * 31 + i * 7) % 101 - 40; }

static void issue(Window *window, int to, void *given, void *fetched, MPI_Request *request) {
#define ORIGIN given, step.origin.count, step.origin.type
#define RESULT fetched, step.result.count, step.result.type
#define TARGET to, window->start[to] + 8 * step.at, step.target.count, step.target.type
    MPI_Win win = window->win;
    if (step.verb == PUT) request ? MPI_Rput(ORIGIN, TARGET, win, request) : MPI_Put(ORIGIN, TARGET, win);
    if (step.verb == GET) request ? MPI_Rget(RESULT, TARGET, win, request) : MPI_Get(RESULT, TARGET, win);
    if (step.verb == ACCUMULATE)
        request ? MPI_Raccumulate(ORIGIN, TARGET, step.op, win, request) : MPI_Accumulate(ORIGIN, TARGET, step.op, win);
    if (step.verb == GET_ACCUMULATE)
        request ? MPI_Rget_accumulate(ORIGIN, RESULT, TARGET, step.op, win, request)
                : MPI_Get_accumulate(ORIGIN, RESULT, TARGET, step.op, win);
    MPI_Type_free(&step.origin.type), MPI_Type_free(&step.result.type), MPI_Type_free(&step.target.type);
}

static MPI_Group only(int member) {
    MPI_Group world, group;
    MPI_Comm_group(WORLD, &world);
    MPI_Group_incl(world, 1, &member, &group);
    MPI_Group_free(&world);
    return group;
}

/* Every rank does the same to a different target, so one model stands for all parts of the window. */
static void run_round(Window *window, long *model, int round) {
    static long given[CELLS], fetched[CELLS], expected[CELLS];
    int epoch = round % EPOCHS, shift = below(size), to = (rank + shift) % size;
    MPI_Group target = only(to), origin = only((rank + size - shift) % size);
    MPI_Win win = window->win;
    MPI_Request request;
    choose_step();
    memset(fetched, 0, sizeof fetched), memset(expected, 0, sizeof expected);
    for (int i = 0; i < step.cells; i++) {
        long *cell = &model[step.at + step.target.cell[i]], value = operand(round, i);
        store(given, step.origin.cell[i], value);
        if (step.verb == GET || step.verb == GET_ACCUMULATE) store(expected, step.result.cell[i], *cell);
        if (step.op == MPI_SUM) *cell += value;
        if (step.op == MPI_REPLACE || (step.op == MPI_MAX && value > *cell)) *cell = value;
    }

    if (epoch == FENCE) MPI_Win_fence(MPI_MODE_NOPRECEDE, win);
    if (epoch == PSCW) MPI_Win_post(origin, 0, win), MPI_Win_start(target, 0, win);
    if (epoch == LOCK) MPI_Win_lock(below(2) ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, to, 0, win);
    if (epoch >= LOCK_ALL) MPI_Win_lock_all(below(2) ? MPI_MODE_NOCHECK : 0, win);
    issue(window, to, given, fetched, epoch == REQUEST ? &request : NULL);
    if (epoch == FENCE) MPI_Win_fence(MPI_MODE_NOSUCCEED, win);
    if (epoch == PSCW) MPI_Win_complete(win), MPI_Win_wait(win);
    if (epoch == LOCK) MPI_Win_unlock(to, win);
    if (epoch == LOCK_ALL) MPI_Win_flush_local(to, win);
    if (epoch == REQUEST) MPI_Wait(&request, MPI_STATUS_IGNORE);
    memset(given, 0x55, sizeof given);
    CHECK(memcmp(fetched, expected, sizeof fetched) == 0);
    if (epoch >= LOCK_ALL) MPI_Win_unlock_all(win);

    if (epoch >= LOCK) MPI_Barrier(WORLD);
    for (int i = 0; i < CELLS; i++) CHECK_EQUAL(load(window->base, i), model[i]);
    MPI_Barrier(WORLD);
    MPI_Group_free(&target), MPI_Group_free(&origin);
}

int main(void) {
    start();
    for (int i = 0; i < 2 * LENGTH(FLAVORS); i++) {
        Window window = open_window(FLAVORS[i / 2], 8 * CELLS);
        long *model = calloc(CELLS, sizeof *model);
        is_real = i % 2;
        for (int round = 0; round < ROUNDS; round++) run_round(&window, model, round);
        close_window(&window);
        free(model);
    }
    return finish();
}
