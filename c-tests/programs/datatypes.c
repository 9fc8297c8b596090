// Datatypes: against a model, decoded again, and at their corners.
// run: 1
#include "random_types.h"

static void packs_as_its_model(void) {
    Model model = random_model(1 + below(3));
    int count = 1 + below(3), elements = count * model.count, ints = count * model.extent, position = 0, bytes;
    int *memory = malloc(ints * sizeof(int)), *packed = malloc(elements * sizeof(int));
    for (int i = 0; i < ints; i++) memory[i] = i;
    MPI_Pack_size(count, model.type, WORLD, &bytes);
    CHECK_EQUAL(bytes, elements * sizeof(int));
    CHECK_CLASS(MPI_Pack(memory, count, model.type, packed, bytes - 1, &position, WORLD), MPI_ERR_TRUNCATE);
    MPI_Pack(memory, count, model.type, packed, bytes, &position, WORLD);
    CHECK_EQUAL(position, bytes);
    for (int i = 0; i < elements; i++) CHECK_EQUAL(packed[i], place_of(&model, i));
    memset(memory, -1, ints * sizeof(int));
    position = 0;
    MPI_Unpack(packed, bytes, &position, memory, count, model.type, WORLD);
    for (int i = 0, next = 0; i < ints; i++) CHECK_EQUAL(memory[i], i == place_of(&model, next) ? (next++, i) : -1);
    MPI_Type_free(&model.type);
    free(memory), free(packed);
}

static void large_counts_are_decoded_apart(void) {
    MPI_Datatype type, old;
    MPI_Count ni, na, nc, nd, counts[3], bytes;
    int integers[2], combiner, small;
    MPI_Type_create_subarray_c(1, (MPI_Count[]){1LL << 40}, (MPI_Count[]){1LL << 33}, (MPI_Count[]){7},
                               MPI_ORDER_FORTRAN, MPI_INT, &type);
    MPI_Type_get_envelope_c(type, &ni, &na, &nc, &nd, &combiner);
    CHECK(ni == 2 && na == 0 && nc == 3 && nd == 1 && combiner == MPI_COMBINER_SUBARRAY);
    CHECK_CLASS(MPI_Type_get_contents_c(type, 2, 0, 2, 1, integers, NULL, counts, &old), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Type_get_contents_c(type, 2, 0, 3, 1, integers, NULL, counts, &old), MPI_SUCCESS);
    CHECK(integers[0] == 1 && integers[1] == MPI_ORDER_FORTRAN && old == MPI_INT);
    CHECK(counts[0] == 1LL << 40 && counts[1] == 1LL << 33 && counts[2] == 7);
    CHECK_CLASS(MPI_Type_get_envelope(type, &small, &small, &small, &combiner), MPI_ERR_TYPE);
    MPI_Type_size(type, &small);
    MPI_Type_size_c(type, &bytes);
    CHECK(small == MPI_UNDEFINED && bytes == 1LL << 35);
    CHECK_CLASS(MPI_Type_contiguous_c(1LL << 40, type, &old), MPI_ERR_ARG);
    MPI_Type_free(&type);
}

static void a_distribution_is_decoded(void) {
    int expected[] = {2, 1, 1, 9, MPI_DISTRIBUTE_CYCLIC, MPI_DISTRIBUTE_DFLT_DARG, 2, MPI_ORDER_C}, found[8];
    MPI_Datatype type, old;
    MPI_Type_create_darray(2, 1, 1, expected + 3, expected + 4, expected + 5, expected + 6, MPI_ORDER_C, MPI_INT, &type);
    MPI_Type_get_contents(type, 8, 0, 1, found, NULL, &old);
    CHECK(memcmp(found, expected, sizeof found) == 0);
    MPI_Type_free(&type);
}

static void a_deep_chain_is_dropped(void) {
    MPI_Datatype type, next;
    MPI_Type_dup(MPI_INT, &type);
    for (int i = 0; i < 200000; i++) {
        MPI_Type_contiguous(1, type, &next);
        MPI_Type_free(&type);
        type = next;
    }
    CHECK_CLASS(MPI_Type_free(&type), MPI_SUCCESS);
    CHECK_CLASS(MPI_Type_commit(&next), MPI_ERR_TYPE);
}

static void empty_types_have_no_bounds(void) {
    for (int blocks = 0; blocks < 3; blocks++) {
        MPI_Datatype type;
        MPI_Aint lb, extent;
        MPI_Type_indexed(blocks, (int[]){0, 0}, (int[]){5, 9}, MPI_INT, &type);
        MPI_Type_get_extent(type, &lb, &extent);
        CHECK(lb == 0 && extent == 0);
        MPI_Type_free(&type);
    }
}

static void external32_is_portable(void) {
    unsigned char packed[20];
    long integer = -2;
    long double third = 1.0L / 3;
    MPI_Aint position = 0;
    MPI_Pack_external("external32", &integer, 1, MPI_LONG, packed, 20, &position);
    MPI_Pack_external("external32", &third, 1, MPI_LONG_DOUBLE, packed, 20, &position);
    CHECK(position == 20 && memcmp(packed, "\xff\xff\xff\xfe\x3f\xfd\x55\x55", 8) == 0);
    position = integer = third = 0;
    MPI_Unpack_external("external32", packed, 20, &position, &integer, 1, MPI_LONG);
    MPI_Unpack_external("external32", packed, 20, &position, &third, 1, MPI_LONG_DOUBLE);
    CHECK(integer == -2 && third == 1.0L / 3);
}

static void predefined_types_are_found(void) {
    MPI_Datatype type, again;
    int bytes;
    MPI_Type_create_f90_real(10, MPI_UNDEFINED, &type);
    MPI_Type_create_f90_real(10, MPI_UNDEFINED, &again);
    MPI_Type_size(type, &bytes);
    CHECK(type == again && bytes == 8);
    CHECK_CLASS(MPI_Type_free(&type), MPI_ERR_TYPE);
    CHECK_CLASS(MPI_Type_create_f90_integer(39, &type), MPI_ERR_ARG);
    MPI_Type_match_size(MPI_TYPECLASS_REAL, 16, &type);
    CHECK(type == MPI_REAL16);
    MPI_Type_get_value_index(MPI_DOUBLE, MPI_INT, &type);
    CHECK(type == MPI_DOUBLE_INT);
    MPI_Type_get_value_index(MPI_INT, MPI_DOUBLE, &type);
    CHECK(type == MPI_DATATYPE_NULL);
    CHECK_CLASS(MPI_Type_get_value_index(MPI_DATATYPE_NULL, MPI_INT, &type), MPI_ERR_TYPE);
    MPI_Aint address;
    MPI_Get_address(MPI_IN_PLACE, &address);
    CHECK_EQUAL(address, (MPI_Aint)MPI_IN_PLACE);
}

int main(void) {
    start();
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    for (int i = 0; i < 500; i++) packs_as_its_model();
    large_counts_are_decoded_apart();
    a_distribution_is_decoded();
    a_deep_chain_is_dropped();
    empty_types_have_no_bounds();
    external32_is_portable();
    predefined_types_are_found();
    return finish();
}
