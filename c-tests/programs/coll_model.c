// Every collective, in every form, against a model of what each rank should end up with.
// run: 1
// run: 2
// run: 3
// run: 6
// run: 6 FERRY_TCP_SOCKETS=1 40
// run: 18 40
// run: 5 FERRY_COLLECTIVES=barrier=binomial,bcast=chain,gather=binomial,allgather=ring,alltoall=bruck,allreduce=rabenseifner 40
#include "check.h"

enum { BLOCKING, NONBLOCKING, PERSISTENT, MOST = 32, GAP = -7, EVERYONE = MOST };

static unsigned state = 1, trial;
static int form, varied, in_place, longest;
static MPI_Comm comm;
static int inter, me, locals, partners, side;

/* All ranks draw the same numbers. */
static int draw(int limit) { return (int)((state = state * 1103515245 + 12345) >> 8) % limit; }
static unsigned mix(unsigned a, unsigned b, unsigned c) { return ((a * 31 + b) * 2654435761u + c * 40503u + trial) * 2246822519u >> 9; }

static void complete(MPI_Request *request) {
    if (form == PERSISTENT) MPI_Start(request);
    MPI_Wait(request, MPI_STATUS_IGNORE);
    if (form == PERSISTENT) MPI_Request_free(request);
}

#define RUN(blocking, nonblocking, ...) do { \
    MPI_Request request = MPI_REQUEST_NULL; \
    if (form == BLOCKING) MPI_##blocking(__VA_ARGS__); \
    if (form == NONBLOCKING) MPI_##nonblocking(__VA_ARGS__, &request); \
    if (form == PERSISTENT) MPI_##blocking##_init(__VA_ARGS__, MPI_INFO_NULL, &request); \
    complete(&request); \
} while (0)

/* A datatype of `ints` ints that lie `step` apart. Every block holds a multiple of three. */
typedef struct { MPI_Datatype type; int ints, step; } Shape;
static Shape shapes[4];

static void make_shapes(void) {
    MPI_Datatype vector;
    shapes[0] = (Shape){MPI_INT, 1, 1}, shapes[1] = (Shape){0, 1, 2}, shapes[2] = (Shape){0, 3, 2}, shapes[3] = (Shape){0, 3, 1};
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &shapes[1].type);
    MPI_Type_vector(3, 1, 2, MPI_INT, &vector);
    MPI_Type_create_resized(vector, 0, 6 * sizeof(int), &shapes[2].type);
    MPI_Type_free(&vector);
    MPI_Type_contiguous(3, MPI_INT, &shapes[3].type);
    for (int i = 1; i < 4; i++) MPI_Type_commit(&shapes[i].type);
}

/* Blocks in memory, and beside them what that memory should hold in the end. */
typedef struct {
    Shape shape;
    int *data, *model, total, counts[MOST], displs[MOST], bytes[MOST];
    MPI_Datatype types[MOST];
} Blocks;

/* The ints in a block between two ranks, which is the same in both directions. */
static int length(int a, int b) { return 3 * (varied ? (int)(mix(a + b, a * b, 0) % (longest + 1)) : longest); }

/* Blocks of length(i, other) ints, or with `first` given, one of length(first, other). */
static Blocks blocks(Shape shape, int count, int first, int other, int scattered) {
    Blocks b = {.shape = shape};
    int elements = 0;
    for (int k = 0; k < count; k++) {
        int i = scattered ? count - 1 - k : k;
        b.counts[i] = length(first + i, other) / shape.ints, b.displs[i] = elements, b.types[i] = shape.type;
        b.bytes[i] = elements * shape.ints * shape.step * sizeof(int);
        elements += b.counts[i] + scattered;
    }
    b.total = elements * shape.ints * shape.step;
    b.data = b.total ? malloc(b.total * sizeof(int)) : NULL, b.model = malloc(b.total * sizeof(int) + 1);
    for (int i = 0; i < b.total; i++) b.data[i] = b.model[i] = GAP;
    return b;
}

/* Ranks may describe the same data in different ways. */
static Shape own_shape(void) { return shapes[mix(draw(100), rank, 1) % 4]; }
static Blocks one(int a, int b) { return blocks(own_shape(), 1, a, b, 0); }
static Blocks each(int other) { return blocks(own_shape(), partners, 0, other, varied); }
static int ints_in(Blocks *b, int block) { return b->counts[block] * b->shape.ints; }
static int at(Blocks *b, int block, int i) { return (b->displs[block] * b->shape.ints + i) * b->shape.step; }

static void expect(Blocks *b, int block, int from, int to) {
    for (int i = 0; i < ints_in(b, block); i++) b->model[at(b, block, i)] = mix(from, to + 64 * (side ^ inter), i);
}

static void give(Blocks *b, int block, int to) {
    for (int i = 0; i < ints_in(b, block); i++) b->data[at(b, block, i)] = b->model[at(b, block, i)] = mix(me, to + 64 * side, i);
}

static void verify(const char *call, Blocks *send, Blocks *receive) {
    for (Blocks *b = send; b; b = b == send ? receive : NULL) {
        for (int i = 0; i < b->total; i++) {
            if (b->data[i] == b->model[i]) continue;
            fprintf(stderr, "trial %u: %s, form %d, varied %d, in place %d, inter %d: int %d\n", trial, call, form, varied, in_place, inter, i);
            CHECK_EQUAL(b->data[i], b->model[i]);
        }
        free(b->data), free(b->model);
    }
}

typedef struct { int argument, rank, is_root, has_block; } Root;

static Root draw_root(void) {
    int root_side = draw(2), number = draw(1000);
    if (!inter) return (Root){number % locals, number % locals, number % locals == me, 1};
    if (root_side != side) return (Root){number % partners, number % partners, 0, 1};
    return (Root){number % locals == me ? MPI_ROOT : MPI_PROC_NULL, number % locals, number % locals == me, 0};
}

/* Arguments that are not significant get values that would be refused. */
#define PLAIN(b, significant) (significant) ? (b).data : NULL, (significant) ? (b).counts[0] : -1, (significant) ? (b).shape.type : MPI_DATATYPE_NULL
#define VARYING(b, significant) (significant) ? (b).data : NULL, (significant) ? (b).counts : NULL, (significant) ? (b).displs : NULL, (significant) ? (b).shape.type : MPI_DATATYPE_NULL
#define OR_IN_PLACE(condition) (condition) ? MPI_IN_PLACE :

static void bcast(void) {
    Root root = draw_root();
    Blocks b = one(0, 0);
    if (root.is_root) give(&b, 0, EVERYONE);
    else if (root.has_block) expect(&b, 0, root.rank, EVERYONE);
    RUN(Bcast, Ibcast, PLAIN(b, root.is_root || root.has_block), root.argument, comm);
    verify("bcast", &b, NULL);
}

static void gather(void) {
    Root root = draw_root();
    Blocks s = one(me, 0), r = each(0);
    int stays = in_place && root.is_root;
    give(stays ? &r : &s, stays ? me : 0, EVERYONE);
    for (int i = 0; root.is_root && i < partners; i++) expect(&r, i, i, EVERYONE);
    if (varied) RUN(Gatherv, Igatherv, OR_IN_PLACE(stays) PLAIN(s, root.has_block && !stays), VARYING(r, root.is_root), root.argument, comm);
    else RUN(Gather, Igather, OR_IN_PLACE(stays) PLAIN(s, root.has_block && !stays), PLAIN(r, root.is_root), root.argument, comm);
    verify("gather", &s, &r);
}

static void scatter(void) {
    Root root = draw_root();
    Blocks s = each(0), r = one(me, 0);
    int stays = in_place && root.is_root;
    for (int i = 0; i < partners; i++) give(&s, i, i);
    if (root.has_block && !stays) expect(&r, 0, root.rank, me);
    if (varied) RUN(Scatterv, Iscatterv, VARYING(s, root.is_root), OR_IN_PLACE(stays) PLAIN(r, root.has_block && !stays), root.argument, comm);
    else RUN(Scatter, Iscatter, PLAIN(s, root.is_root), OR_IN_PLACE(stays) PLAIN(r, root.has_block && !stays), root.argument, comm);
    verify("scatter", &s, &r);
}

static void allgather(void) {
    Blocks s = one(me, 0), r = each(0);
    give(in_place ? &r : &s, in_place ? me : 0, EVERYONE);
    for (int i = 0; i < partners; i++) expect(&r, i, i, EVERYONE);
    if (varied) RUN(Allgatherv, Iallgatherv, OR_IN_PLACE(in_place) PLAIN(s, !in_place), VARYING(r, 1), comm);
    else RUN(Allgather, Iallgather, OR_IN_PLACE(in_place) PLAIN(s, !in_place), PLAIN(r, 1), comm);
    verify("allgather", &s, &r);
}

static void alltoall(void) {
    Blocks s = each(me), r = each(me);
    for (int i = 0; i < partners; i++) give(in_place ? &r : &s, i, i), expect(&r, i, i, me);
    if (!varied) RUN(Alltoall, Ialltoall, OR_IN_PLACE(in_place) PLAIN(s, !in_place), PLAIN(r, 1), comm);
    else if (draw(2)) RUN(Alltoallv, Ialltoallv, OR_IN_PLACE(in_place) VARYING(s, !in_place), VARYING(r, 1), comm);
    else RUN(Alltoallw, Ialltoallw, OR_IN_PLACE(in_place) s.data, s.counts, s.bytes, s.types, r.data, r.counts, r.bytes, r.types, comm);
    verify("alltoall", &s, &r);
}

/* An int is the map x -> a x + b on 16 bits. Composing such maps does not commute. */
static int compose(unsigned f, unsigned g) { return ((f >> 16) * (g >> 16)) << 16 | (((f >> 16) * g + f) & 0xffff); }
static int operand(int from, int from_side, int i) { return mix(from, from_side, i) * 512 | 1 << 16 | from; }
static Shape reduced;
static MPI_Op op, composition;

static void compose_all(void *in, void *inout, int *len, MPI_Datatype *type) {
    CHECK(*type == reduced.type);
    int *left = in, *right = inout;
    for (int i = 0; i < *len * reduced.ints * reduced.step; i += reduced.step) right[i] = compose(left[i], right[i]);
}

static void contribute(Blocks *b) {
    for (int i = 0; i < b->total; i += reduced.step) b->data[i] = b->model[i] = operand(me, side, i / reduced.step);
}

static void expect_reduced(Blocks *b, int ranks, int first, int ints) {
    for (int i = 0; i < ints; i++) {
        int result = operand(0, side ^ inter, first + i);
        for (int from = 1; from < ranks; from++) {
            int next = operand(from, side ^ inter, first + i);
            result = op == MPI_SUM ? (int)((unsigned)result + next) : compose(result, next);
        }
        b->model[i * reduced.step] = result;
    }
}

static void reduction(void) {
    reduced = shapes[draw(4)], op = draw(2) ? MPI_SUM : composition;
    Root root = draw_root();
    int kind = draw(inter ? 2 : 4), stays = in_place && (kind > 0 || root.is_root);
    Blocks s = blocks(reduced, 1, 0, 0, 0), r = blocks(reduced, 1, 0, 0, 0);
    int ranks = (int[]){root.is_root * partners, partners, me + 1, me}[kind], count = s.counts[0];
    void *send = stays ? MPI_IN_PLACE : s.data;
    contribute(stays ? &r : &s);
    if (ranks) expect_reduced(&r, ranks, 0, ints_in(&r, 0));
    if (kind == 0) RUN(Reduce, Ireduce, root.has_block ? send : NULL, ranks ? r.data : NULL, count, reduced.type, op, root.argument, comm);
    if (kind == 1) RUN(Allreduce, Iallreduce, send, r.data, count, reduced.type, op, comm);
    if (kind == 2) RUN(Scan, Iscan, send, r.data, count, reduced.type, op, comm);
    if (kind == 3) RUN(Exscan, Iexscan, send, ranks || stays ? r.data : NULL, count, reduced.type, op, comm);
    verify((const char *[]){"reduce", "allreduce", "scan", "exscan"}[kind], &s, &r);
}

static void reduce_scatter(void) {
    reduced = shapes[draw(4)], op = draw(2) ? MPI_SUM : composition;
    int with_counts = varied;
    /* Both groups must have vectors of the same length. */
    if (inter) varied = 0, longest = (longest + 3) / 4 * partners;
    Blocks s = blocks(reduced, locals, 0, 0, 0), r = blocks(reduced, 1, me, 0, 0), *result = in_place ? &s : &r;
    void *send = in_place ? MPI_IN_PLACE : s.data;
    contribute(&s);
    expect_reduced(result, partners, s.displs[me] * reduced.ints, ints_in(&s, me));
    if (with_counts) RUN(Reduce_scatter, Ireduce_scatter, send, result->data, s.counts, reduced.type, op, comm);
    else RUN(Reduce_scatter_block, Ireduce_scatter_block, send, result->data, s.counts[0], reduced.type, op, comm);
    if (in_place) s.total = ints_in(&s, me) * reduced.step;
    verify("reduce_scatter", &s, &r);
}

static void barrier(void) { RUN(Barrier, Ibarrier, comm); }

static void exercise(MPI_Comm on, int trials) {
    static void (*const calls[])(void) = {barrier, bcast, gather, scatter, allgather, alltoall, reduction, reduction, reduce_scatter};
    comm = on;
    MPI_Comm_test_inter(comm, &inter);
    MPI_Comm_rank(comm, &me);
    MPI_Comm_size(comm, &locals);
    partners = locals, side = inter && rank % 3 == 1;
    if (inter) MPI_Comm_remote_size(comm, &partners);
    for (int i = 0; i < trials; i++, trial++) {
        /* From here on, the ranks of a node work in shared memory. */
        for (int k = 0; i == trials / 3 && k < 8; k++) MPI_Barrier(comm);
        form = draw(3), varied = draw(2), in_place = draw(2) && !inter;
        longest = (int[]){0, 1, 1, 4, 5, 170, 171, 1000, 3000, size > 6 ? 9 : 24000}[draw(10)];
        calls[draw(LENGTH(calls))]();
    }
}

int main(int argc, char **argv) {
    int trials = argc > 1 ? atoi(argv[1]) : 240;
    MPI_Comm reversed, part, bridge;
    start();
    make_shapes();
    MPI_Op_create(compose_all, 0, &composition);
    exercise(WORLD, trials);
    MPI_Comm_split(WORLD, rank == 1 && size > 3, -rank, &reversed);
    exercise(reversed, trials / 2);
    if (size > 1) {
        MPI_Comm_split(WORLD, rank % 3 == 1, rank, &part);
        MPI_Intercomm_create(part, 0, WORLD, rank % 3 != 1, 0, &bridge);
        exercise(bridge, trials / 2);
    }
    return finish();
}
