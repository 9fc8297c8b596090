// Seeded random traffic from several threads, with every byte checked: soak SECONDS SEED.
// Memory and descriptors must not grow. A run of ten seconds or more also prints its figures.
// run: 3 1 1
// run: 5 FERRY_EAGER_LIMIT=1K FERRY_UNEXPECTED_LIMIT=16K 1 2
#include <dirent.h>
#include <malloc.h>
#include <pthread.h>
#include <unistd.h>

#include "random_types.h"

enum { THREADS = 3, ROUNDS = 12, MODELS = 3, TAGS = 4, MOST_MESSAGES = 400, GAP = -1 };

static unsigned long long seed, epoch;
static _Atomic long long rounds, checked_bytes;
static MPI_Comm thread_comms[THREADS];
static _Thread_local int thread, round_number = -1;
static _Thread_local Model models[MODELS];

/* All ranks draw the same from `below`. This is for what a rank may choose by itself. */
static _Thread_local unsigned own_state;
static int own_below(int limit) { return rand_r(&own_state) % limit; }

typedef struct {
    MPI_Comm comm;
    int me, size;
} Team;

static Team team_of(MPI_Comm comm) {
    Team team = {comm};
    MPI_Comm_rank(comm, &team.me), MPI_Comm_size(comm, &team.size);
    return team;
}

/* Ints that are laid out by a model. Those between its elements hold GAP, which no word equals. */
typedef struct {
    const Model *model;
    int count, *cells;
} Array;
#define ARRAY(it) (it).cells, (it).count, (it).model->type

static int word(int key, int index) { return (index * 2654435761u + key * 40503u) >> 8 & 0xfffff; }

static int random_length(int most_bits) { return below(1 << below(most_bits + 1)); }

static Array blank(const Model *model, int length) {
    Array it = {model, (length + model->count - 1) / model->count};
    size_t bytes = sizeof(int) * it.count * model->extent;
    it.cells = memset(malloc(bytes + 1), GAP, bytes);
    return it;
}

static Array written(const Model *model, int length, int key) {
    Array it = blank(model, length);
    for (int i = 0; i < length; i++) it.cells[place_of(model, i)] = word(key, i);
    return it;
}

/* Checks that it holds so many words and nothing else, and frees it. */
static void consume(Array it, int length, int key) {
    for (int i = 0; i < length; i++) {
        int *cell = &it.cells[place_of(it.model, i)];
        CHECK_EQUAL(*cell, word(key, i));
        *cell = GAP;
    }
    for (int i = 0; i < it.count * it.model->extent; i++) CHECK_EQUAL(it.cells[i], GAP);
    checked_bytes += sizeof(int) * length;
    free(it.cells);
}

static void complete(int count, MPI_Request *requests, MPI_Status *statuses) {
    int done = 0;
    if (own_below(3)) MPI_Waitall(count, requests, statuses);
    else
        while (!done) MPI_Testall(count, requests, &done, statuses);
}

typedef struct {
    int from, to, tag, key, length, received;
    const Model *model;
    Array sent;
} Message;

typedef struct {
    Team team;
    MPI_Comm comm;
    int count, longest, first_tag;
    Message messages[MOST_MESSAGES];
} Exchange;

/* MPI's order says which message a receive has taken: the source's first that its tag accepts. */
static void check_arrival(Exchange *it, Array array, int tag, MPI_Status *status) {
    Message *m = it->messages;
    while (m->received || m->to != it->team.me || m->from != status->MPI_SOURCE || (tag != MPI_ANY_TAG && tag != m->tag))
        CHECK(++m < it->messages + it->count);
    int length;
    MPI_Get_elements(status, array.model->type, &length);
    CHECK_EQUAL(status->MPI_TAG, m->tag);
    CHECK_EQUAL(length, m->length);
    consume(array, m->length, m->key);
    m->received = 1;
}

static void receive_one(Exchange *it, int source, int tag) {
    Array array = blank(&models[own_below(MODELS)], it->longest);
    MPI_Status status;
    MPI_Message message;
    MPI_Request request;
    int found = 0;
    switch (own_below(5)) {
    case 0: MPI_Recv(ARRAY(array), source, tag, it->comm, &status); break;
    case 1:
        MPI_Probe(source, tag, it->comm, &status);
        MPI_Recv(ARRAY(array), status.MPI_SOURCE, status.MPI_TAG, it->comm, &status);
        break;
    case 2:
        while (!found) MPI_Iprobe(source, tag, it->comm, &found, &status);
        MPI_Recv(ARRAY(array), source, tag, it->comm, &status);
        break;
    case 3:
        MPI_Mprobe(source, tag, it->comm, &message, &status);
        MPI_Mrecv(ARRAY(array), &message, &status);
        break;
    default:
        while (!found) MPI_Improbe(source, tag, it->comm, &found, &message, &status);
        MPI_Imrecv(ARRAY(array), &message, &request);
        complete(1, &request, &status);
    }
    check_arrival(it, array, tag, &status);
}

/* Aims at the messages from the last to the first, so that most arrive before they are wanted. */
static void receive_in_turn(Exchange *it) {
    for (Message *m = it->messages + it->count; m-- > it->messages;)
        while (m->to == it->team.me && !m->received)
            receive_one(it, own_below(3) ? m->from : MPI_ANY_SOURCE, it->first_tag || own_below(3) ? m->tag : MPI_ANY_TAG);
}

static void send_all(Exchange *it, int may_block, MPI_Request *requests) {
    for (int i = 0; i < it->count; i++) {
        Message *m = &it->messages[i];
        requests[i] = MPI_REQUEST_NULL;
        if (m->from != it->team.me) continue;
        m->sent = written(m->model, m->length, m->key);
#define MESSAGE ARRAY(m->sent), m->to, m->tag, it->comm
        switch (own_below(may_block ? 7 : 5)) {
        case 0: MPI_Issend(MESSAGE, &requests[i]); break;
        case 1: MPI_Send_init(MESSAGE, &requests[i]), MPI_Start(&requests[i]); break;
        case 2: MPI_Isend(MESSAGE, &requests[i]), MPI_Request_free(&requests[i]); break;
        case 5: MPI_Send(MESSAGE); break;
        case 6: MPI_Ssend(MESSAGE); break;
        default: MPI_Isend(MESSAGE, &requests[i]);
        }
    }
}

static void post_and_send(Exchange *it, MPI_Request *sends) {
    int any_source = own_below(2), any_tag = !it->first_tag && own_below(2), posted = 0, tags[MOST_MESSAGES];
    Array arrays[MOST_MESSAGES];
    MPI_Request requests[MOST_MESSAGES];
    MPI_Status statuses[MOST_MESSAGES];
    for (Message *m = it->messages + it->count; m-- > it->messages;) {
        if (m->to != it->team.me) continue;
        arrays[posted] = blank(&models[own_below(MODELS)], it->longest), tags[posted] = any_tag ? MPI_ANY_TAG : m->tag;
        MPI_Irecv(ARRAY(arrays[posted]), any_source ? MPI_ANY_SOURCE : m->from, tags[posted], it->comm, &requests[posted]);
        posted++;
    }
    send_all(it, 1, sends);
    complete(posted, requests, statuses);
    for (int i = 0; i < posted; i++) check_arrival(it, arrays[i], tags[i], &statuses[i]);
}

/* Threads also share MPI_COMM_WORLD, where each keeps to tags of its own. */
static void exchange(Team team) {
    int shares = team.comm == thread_comms[thread] && below(2), burst = below(4) == 0, preposted = below(2);
    Exchange it = {team, shares ? WORLD : team.comm, 1 + below(burst ? MOST_MESSAGES : 12), 0, shares * (thread + 1) * TAGS};
    MPI_Request sends[MOST_MESSAGES];
    for (Message *m = it.messages; m < it.messages + it.count; m++) {
        m->from = below(team.size), m->to = below(team.size), m->tag = it.first_tag + below(TAGS), m->key = below(1 << 20);
        m->model = &models[below(MODELS)];
        m->length = random_length(burst ? 10 : 19) / m->model->count * m->model->count;
        if (m->length > it.longest) it.longest = m->length;
    }
    if (preposted) post_and_send(&it, sends);
    else send_all(&it, 0, sends), receive_in_turn(&it);
    complete(it.count, sends, MPI_STATUSES_IGNORE);
    MPI_Barrier(team.comm);
    for (int i = 0; i < it.count; i++) {
        if (sends[i] != MPI_REQUEST_NULL) MPI_Request_free(&sends[i]);
        if (it.messages[i].from == team.me) consume(it.messages[i].sent, it.messages[i].length, it.messages[i].key);
    }
}

static int was_cancelled(MPI_Request *request) {
    MPI_Status status;
    int flag;
    for (int polls = own_below(4) * own_below(10); polls > 0; polls--) MPI_Request_get_status(*request, &flag, &status);
    MPI_Cancel(request);
    complete(1, request, &status);
    MPI_Test_cancelled(&status, &flag);
    return flag;
}

/* Both ends race to cancel. The message must arrive exactly once if the send stood, and otherwise not at all. */
static void cancel(Team team) {
    const Model *model = &models[below(MODELS)];
    int length = random_length(17) / model->count * model->count, key = below(1 << 20), withdrawn_there, stray;
    int to = (team.me + 1) % team.size, from = (team.me + team.size - 1) % team.size;
    Array out = written(model, length, key + team.me), in = blank(&models[own_below(MODELS)], length);
    MPI_Request send, receive;
    MPI_Irecv(ARRAY(in), from, 0, team.comm, &receive);
    (own_below(2) ? MPI_Isend : MPI_Issend)(ARRAY(out), to, 0, team.comm, &send);
    int unreceived = own_below(2) && was_cancelled(&receive), withdrawn = was_cancelled(&send);
    MPI_Sendrecv(&withdrawn, 1, MPI_INT, to, 1, &withdrawn_there, 1, MPI_INT, from, 1, team.comm, MPI_STATUS_IGNORE);
    if (receive != MPI_REQUEST_NULL) unreceived = was_cancelled(&receive);
    CHECK(unreceived || !withdrawn_there);
    if (unreceived && !withdrawn_there) MPI_Recv(ARRAY(in), from, 0, team.comm, MPI_STATUS_IGNORE);
    MPI_Iprobe(from, 0, team.comm, &stray, MPI_STATUS_IGNORE);
    CHECK(!stray);
    consume(in, withdrawn_there ? 0 : length, key + from), consume(out, length, key + team.me);
    MPI_Barrier(team.comm);
}

/* Makes a call in its blocking, nonblocking or persistent form. */
#define COLLECTIVE(Name, Iname, ...)                                                            \
    do {                                                                                        \
        MPI_Request request = MPI_REQUEST_NULL;                                                 \
        int form = below(4);                                                                    \
        if (form == 0) MPI_##Iname(__VA_ARGS__, &request);                                      \
        if (form == 1) MPI_##Name##_init(__VA_ARGS__, MPI_INFO_NULL, &request), MPI_Start(&request); \
        if (form >= 2) MPI_##Name(__VA_ARGS__);                                                 \
        complete(1, &request, MPI_STATUSES_IGNORE);                                             \
        if (form == 1) MPI_Request_free(&request);                                              \
    } while (0)

/* Each rank describes the same words by a model of its own choice. */
static void move(Team team) {
    int unit = models[1].count * models[2].count, block = random_length(17) / unit * unit, all = block * team.size;
    int root = below(team.size), key = below(1 << 20), kind = below(3);
    const Model *model = &models[own_below(MODELS)];
    if (kind == 0) {
        Array data = team.me == root ? written(model, all, key) : blank(model, all);
        COLLECTIVE(Bcast, Ibcast, ARRAY(data), root, team.comm);
        return consume(data, all, key);
    }
    Array whole = written(model, all, key), part = blank(&models[own_below(MODELS)], block), again = blank(model, all);
#define BLOCKS(it) (it).cells, block / model->count, model->type
    COLLECTIVE(Scatter, Iscatter, BLOCKS(whole), ARRAY(part), root, team.comm);
    if (kind == 1) COLLECTIVE(Gather, Igather, ARRAY(part), BLOCKS(again), root, team.comm);
    else COLLECTIVE(Allgather, Iallgather, ARRAY(part), BLOCKS(again), team.comm);
    consume(whole, all, key), consume(again, kind == 2 || team.me == root ? all : 0, key);
    free(part.cells);
}

static void transpose(Team team) {
    int block = random_length(16), key = below(1 << 20), all = block * team.size;
    Array out = written(models, all, key + team.me), in = blank(models, all);
    COLLECTIVE(Alltoall, Ialltoall, out.cells, block, MPI_INT, in.cells, block, MPI_INT, team.comm);
    for (int i = 0; i < all; i++) CHECK_EQUAL(in.cells[i], word(key + i / block, team.me * block + i % block));
    COLLECTIVE(Alltoall, Ialltoall, MPI_IN_PLACE, 0, MPI_INT, in.cells, block, MPI_INT, team.comm);
    consume(out, all, key + team.me), consume(in, all, key + team.me);
}

static int sum_of_words(int key, int ranks, int index) {
    return ranks ? sum_of_words(key, ranks - 1, index) + word(key + ranks - 1, index) : 0;
}

static void reduce(Team team) {
    int block = random_length(16), all = block * team.size, key = below(1 << 20), root = below(team.size), kind = below(4);
    Array in = written(models, all, key + team.me), out = blank(models, all);
#define OPERANDS(count) in.cells, out.cells, count, MPI_INT, MPI_SUM
    if (kind == 0) COLLECTIVE(Allreduce, Iallreduce, OPERANDS(all), team.comm);
    if (kind == 1) COLLECTIVE(Reduce, Ireduce, OPERANDS(all), root, team.comm);
    if (kind == 2) COLLECTIVE(Scan, Iscan, OPERANDS(all), team.comm);
    if (kind == 3) COLLECTIVE(Reduce_scatter_block, Ireduce_scatter_block, OPERANDS(block), team.comm);
    int length = kind == 3 ? block : kind == 1 && team.me != root ? 0 : all, first = kind == 3 ? team.me * block : 0;
    for (int i = 0; i < length; i++) {
        CHECK_EQUAL(out.cells[i], sum_of_words(key, kind == 2 ? team.me + 1 : team.size, first + i));
        out.cells[i] = GAP;
    }
    consume(in, all, key + team.me), consume(out, 0, 0);
}

/* Opens or closes an epoch. When it is closed, all ranks' operations have taken effect. */
static void epoch_on(MPI_Win win, Team team, int kind, int target, int opens) {
    if (kind == 0) MPI_Win_fence(opens ? 0 : MPI_MODE_NOSUCCEED, win);
    if (kind == 1) opens ? MPI_Win_lock(own_below(2) ? MPI_LOCK_SHARED : MPI_LOCK_EXCLUSIVE, target, 0, win) : MPI_Win_unlock(target, win);
    if (kind == 2) opens ? MPI_Win_lock_all(0, win) : MPI_Win_unlock_all(win);
    if (!opens) MPI_Barrier(team.comm);
}
#define IN_EPOCH(target, operation) \
    (kind = below(3), epoch_on(win, team, kind, target, 1), operation, epoch_on(win, team, kind, target, 0))

/* A put to one rank, a get from another, and additions from all to rank 0. */
static void window(Team team) {
    const Model *model = &models[below(MODELS)];
    int length = random_length(17) / model->count * model->count, key = below(1 << 20), allocates = below(2), kind;
    int next = (team.me + 1) % team.size, last = (team.me + team.size - 1) % team.size;
    Array mine = blank(model, length), out = written(models, length, key + next), in = blank(models, length);
    size_t bytes = sizeof(int) * mine.count * model->extent;
    int *base = mine.cells;
    MPI_Win win;
    if (allocates) MPI_Win_allocate(bytes, 1, MPI_INFO_NULL, team.comm, &base, &win);
    else MPI_Win_create(base, bytes, 1, MPI_INFO_NULL, team.comm, &win);
    if (bytes) memset(base, GAP, bytes);
    MPI_Barrier(team.comm);
#define TARGET(rank) rank, 0, mine.count, model->type
    IN_EPOCH(next, MPI_Put(ARRAY(out), TARGET(next), win));
    IN_EPOCH(last, MPI_Get(ARRAY(in), TARGET(last), win));
    IN_EPOCH(0, MPI_Accumulate(ARRAY(out), TARGET(0), MPI_SUM, win));
    if (bytes) memmove(mine.cells, base, bytes);
    for (int i = 0; team.me == 0 && i < length; i++) mine.cells[place_of(model, i)] -= sum_of_words(key, team.size, i);
    MPI_Win_free(&win);
    consume(mine, length, key + team.me), consume(in, length, key + last), consume(out, length, key + next);
}

static void act(Team team);

/* Some live long enough to get a board. */
static void derive(Team team) {
    int kind = below(3), colours = 1 + below(2), actions = below(8) ? 1 : 6;
    MPI_Comm comm;
    MPI_Request request;
    if (kind == 0) MPI_Comm_dup(team.comm, &comm);
    if (kind == 1) MPI_Comm_idup(team.comm, &comm, &request), complete(1, &request, MPI_STATUSES_IGNORE);
    if (kind == 2) MPI_Comm_split(team.comm, own_below(colours), own_below(8), &comm);
    for (int i = below(2) * 8; i > 0; i--) MPI_Barrier(comm);
    /* Teams of different sizes draw differently, and must be in step again afterwards. */
    unsigned long long resumed = random_state + 1;
    while (actions--) act(team_of(comm));
    random_state = resumed;
    MPI_Comm_free(&comm);
}

static void act(Team team) {
    void (*actions[])(Team) = {exchange, exchange, exchange, cancel, move, transpose, reduce, window, derive};
    actions[below(LENGTH(actions))](team);
    rounds++;
}

static void *work(void *number) {
    thread = (long)number;
    for (round_number = 0; round_number < ROUNDS; round_number++) {
        random_state = ((seed << 32 | epoch) * THREADS + thread) * ROUNDS + round_number;
        own_state = below(1 << 30) + rank;
        for (int depth = 0; depth < MODELS; depth++) models[depth] = random_model(depth);
        act(team_of(thread_comms[thread]));
        for (int depth = 0; depth < MODELS; depth++) MPI_Type_free(&models[depth].type);
    }
    round_number = -1;
    return NULL;
}

/* Every other epoch has only the main thread, which the lock then comes to favour. */
static void run_epoch(void) {
    pthread_t threads[THREADS];
    int count = epoch % 2 ? THREADS : 1;
    for (long i = 1; i < count; i++) CHECK_EQUAL(pthread_create(&threads[i], NULL, work, (void *)i), 0);
    work(0);
    for (int i = 1; i < count; i++) pthread_join(threads[i], NULL);
}

static void say_where(void) {
    if (round_number >= 0) fprintf(stderr, "seed %llu, epoch %llu, thread %d, round %d\n", seed, epoch, thread, round_number);
}

enum { RESIDENT, HEAP, DESCRIPTORS, GAUGES };

static void read_gauges(long gauges[GAUGES]) {
    malloc_trim(0);
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK_EQUAL(fscanf(file, "%*d %ld", &gauges[RESIDENT]), 1);
    fclose(file);
    gauges[RESIDENT] *= getpagesize() / 1024;
    gauges[HEAP] = (mallinfo2().uordblks + mallinfo2().hblkhd) / 1024;
    DIR *folder = opendir("/proc/self/fd");
    for (gauges[DESCRIPTORS] = 0; readdir(folder);) gauges[DESCRIPTORS]++;
    closedir(folder);
}

int main(int argc, char **argv) {
    /* Only the first arena gives all its free memory back when it is trimmed. */
    mallopt(M_ARENA_MAX, 1);
    start_with(MPI_THREAD_MULTIPLE);
    CHECK_EQUAL(argc, 3);
    seed = atoi(argv[2]);
    atexit(say_where);
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(WORLD, &thread_comms[i]);
    /* The highest of each gauge in the first half of the run, and in the second. */
    long peaks[2][GAUGES] = {0}, gauges[GAUGES];
    double seconds = atof(argv[1]), began = MPI_Wtime(), elapsed = 0;
    for (; elapsed < seconds || epoch < 3; epoch++) {
        run_epoch();
        long *peak = peaks[elapsed > seconds / 2 && epoch > 1];
        elapsed = MPI_Wtime() - began;
        MPI_Allreduce(MPI_IN_PLACE, &elapsed, 1, MPI_DOUBLE, MPI_MAX, WORLD);
        read_gauges(gauges);
        for (int i = 0; i < GAUGES; i++) peak[i] = gauges[i] > peak[i] ? gauges[i] : peak[i];
    }
    MPI_Allreduce(MPI_IN_PLACE, peaks, 2 * GAUGES, MPI_LONG, MPI_MAX, WORLD);
    if (seconds >= 10 && rank == 0)
        printf("rank 0 checked %lld MiB in %lld rounds; peaks by half: %ld and %ld KiB resident, %ld and %ld KiB of heap\n",
               checked_bytes >> 20, rounds, peaks[0][RESIDENT], peaks[1][RESIDENT], peaks[0][HEAP], peaks[1][HEAP]);
    /* In a short run, rings and caches are still being filled. */
    long slack = seconds < 120 ? 32 << 10 : 2 << 10;
    CHECK(peaks[1][RESIDENT] <= peaks[0][RESIDENT] + slack && peaks[1][HEAP] <= peaks[0][HEAP] + slack);
    CHECK(peaks[1][DESCRIPTORS] <= peaks[0][DESCRIPTORS] + size);
    for (int i = 0; i < THREADS; i++) MPI_Comm_free(&thread_comms[i]);
    return finish();
}
