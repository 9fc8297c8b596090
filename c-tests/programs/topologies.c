/* Grids, graphs and distributed graphs, and their queries. */
// run: 7
#include "check.h"
#include <limits.h>

#define SAME(array, ...) (memcmp(array, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__})) == 0)

/* Replaces a communicator by its duplicate, which must have the topology too. */
static void duplicate(MPI_Comm *comm, int expected) {
    MPI_Comm original = *comm;
    int kind;
    MPI_Comm_dup(original, comm);
    MPI_Comm_free(&original);
    MPI_Topo_test(*comm, &kind);
    CHECK_EQUAL(kind, expected);
}

static void dimensions(void) {
    int dims[3] = {0, 3, 0}, two[2] = {0};
    MPI_Dims_create(216, 3, dims), CHECK(SAME(dims, 9, 3, 8));
    MPI_Dims_create(INT_MAX, 2, two), CHECK(SAME(two, INT_MAX, 1));
    CHECK_CLASS(MPI_Dims_create(1, 0, NULL), MPI_SUCCESS);
    CHECK_CLASS(MPI_Dims_create(7, 2, (int[]){2, 0}), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Dims_create(8, 2, (int[]){2, 2}), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Dims_create(8, 2, (int[]){-2, 0}), MPI_ERR_DIMS);
}

static void subgrid(MPI_Comm grid, int *remain, int expected_size, int expected_rank, int expected_sum) {
    MPI_Comm comm;
    int count, place, ndims, sum;
    MPI_Cart_sub(grid, remain, &comm);
    MPI_Comm_size(comm, &count), MPI_Comm_rank(comm, &place), MPI_Cartdim_get(comm, &ndims);
    MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, comm);
    CHECK(count == expected_size && place == expected_rank && ndims == remain[0] + remain[1] && sum == expected_sum);
    MPI_Comm_free(&comm);
}

static void grids(void) {
    MPI_Comm grid;
    int dims[2] = {2, 3}, periods[2] = {0, 5}, coords[2], place, source, dest, row = rank / 3, column = rank % 3;
    CHECK_CLASS(MPI_Cart_create(WORLD, 2, (int[]){4, 2}, periods, 0, &grid), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_create(WORLD, 2, (int[]){65536, 65536}, periods, 0, &grid), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cartdim_get(WORLD, &place), MPI_ERR_TOPOLOGY);
    MPI_Cart_create(WORLD, 0, NULL, NULL, 0, &grid), CHECK_EQUAL(grid != MPI_COMM_NULL, rank == 0);
    if (rank == 0) MPI_Comm_free(&grid);
    MPI_Cart_map(WORLD, 2, dims, periods, &place), CHECK_EQUAL(place, rank < 6 ? rank : MPI_UNDEFINED);
    MPI_Cart_create(WORLD, 2, dims, periods, 1, &grid), CHECK_EQUAL(grid == MPI_COMM_NULL, rank == 6);
    if (rank == 6) return;
    duplicate(&grid, MPI_CART);
    MPI_Cart_get(grid, 2, dims, periods, coords), CHECK(SAME(dims, 2, 3) && SAME(periods, 0, 1) && SAME(coords, row, column));
    MPI_Cart_coords(grid, 5, 2, coords), CHECK(SAME(coords, 1, 2));
    MPI_Cart_rank(grid, (int[]){1, -5}, &place), CHECK_EQUAL(place, 4);
    MPI_Cart_shift(grid, 0, 1, &source, &dest);
    CHECK(source == (row ? column : MPI_PROC_NULL) && dest == (row ? MPI_PROC_NULL : rank + 3));
    MPI_Cart_shift(grid, 1, INT_MIN, &source, &dest);
    CHECK(source == row * 3 + (column + 2) % 3 && dest == row * 3 + (column + 1) % 3);
    CHECK_CLASS(MPI_Cart_rank(grid, (int[]){2, 0}, &place), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_shift(grid, 2, 1, &source, &dest), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_coords(grid, 6, 2, coords), MPI_ERR_RANK);
    subgrid(grid, (int[]){1, 0}, 2, row, 2 * column + 3);
    subgrid(grid, (int[]){0, 1}, 3, column, 9 * row + 3);
    subgrid(grid, (int[]){0, 0}, 1, 0, rank);
    MPI_Comm_free(&grid);
}

static void graphs(void) {
    MPI_Comm graph;
    int nodes, count, index[3], edges[4] = {-1, -1, -1, -1};
    CHECK_CLASS(MPI_Graph_create(WORLD, 1, (int[]){1}, (int[]){1}, 0, &graph), MPI_ERR_ARG);
    MPI_Graph_create(WORLD, 0, NULL, NULL, 0, &graph), CHECK(graph == MPI_COMM_NULL);
    MPI_Graph_create(WORLD, 3, (int[]){3, 3, 4}, (int[]){2, 0, 2, 0}, 0, &graph);
    CHECK_EQUAL(graph == MPI_COMM_NULL, rank > 2);
    if (rank > 2) return;
    duplicate(&graph, MPI_GRAPH);
    MPI_Graphdims_get(graph, &nodes, &count), CHECK(nodes == 3 && count == 4);
    MPI_Graph_neighbors_count(graph, 1, &count), CHECK_EQUAL(count, 0);
    MPI_Graph_neighbors(graph, 0, 2, edges), CHECK(SAME(edges, 2, 0, -1));
    MPI_Graph_get(graph, 3, 4, index, edges), CHECK(SAME(index, 3, 3, 4) && SAME(edges, 2, 0, 2, 0));
    MPI_Comm_free(&graph);
}

static void distributed_graphs(void) {
    MPI_Comm graph;
    int in, out, weighted, sources[2], source_weights[2], dests[2], dest_weights[2], right = (rank + 1) % size;
    /* Each describes the edges of its right neighbour: one to itself, and one to the next. */
    MPI_Dist_graph_create(WORLD, 1, &right, (int[]){2}, (int[]){right, (right + 1) % size}, (int[]){0, 10 + right}, MPI_INFO_NULL, 1, &graph);
    duplicate(&graph, MPI_DIST_GRAPH);
    MPI_Dist_graph_neighbors_count(graph, &in, &out, &weighted), CHECK(in == 2 && out == 2 && weighted);
    MPI_Dist_graph_neighbors(graph, 2, sources, source_weights, 2, dests, dest_weights);
    int left = (rank + size - 1) % size, loop = sources[1] == rank;
    CHECK(SAME(dests, rank, right) && SAME(dest_weights, 0, 10 + rank));
    CHECK(sources[loop] == rank && sources[!loop] == left && source_weights[!loop] == 10 + left);
    MPI_Comm_free(&graph);

    MPI_Dist_graph_create_adjacent(WORLD, 2, (int[]){right, left}, MPI_UNWEIGHTED, 2, (int[]){left, right}, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &graph);
    MPI_Dist_graph_neighbors_count(graph, &in, &out, &weighted), CHECK(!weighted);
    MPI_Dist_graph_neighbors(graph, 2, sources, NULL, 2, dests, MPI_UNWEIGHTED);
    CHECK(SAME(sources, right, left) && SAME(dests, left, right));
    MPI_Comm_free(&graph);

    MPI_Dist_graph_create_adjacent(WORLD, 0, NULL, MPI_WEIGHTS_EMPTY, 0, NULL, MPI_WEIGHTS_EMPTY, MPI_INFO_NULL, 0, &graph);
    MPI_Dist_graph_neighbors_count(graph, &in, &out, &weighted), CHECK(in == 0 && out == 0 && weighted);
    MPI_Comm_free(&graph);
    CHECK_CLASS(MPI_Dist_graph_create(WORLD, 1, &rank, (int[]){1}, &right, MPI_WEIGHTS_EMPTY, MPI_INFO_NULL, 0, &graph), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Dist_graph_create(WORLD, 1, &rank, (int[]){1}, &size, MPI_UNWEIGHTED, MPI_INFO_NULL, 0, &graph), MPI_ERR_RANK);
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    dimensions();
    grids();
    graphs();
    distributed_graphs();
    return finish();
}
