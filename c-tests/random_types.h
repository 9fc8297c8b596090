/* Seeded datatypes of ints, each with a plain model: the list of its elements' places. */
#ifndef RANDOM_TYPES_H
#define RANDOM_TYPES_H

#include "check.h"

enum { MOST_ELEMENTS = 2048 };

/* Places and the extent count ints. The places ascend, and lie within the extent. */
typedef struct {
    MPI_Datatype type;
    int count, extent, places[MOST_ELEMENTS];
} Model;

static _Thread_local unsigned long long random_state;

static inline int below(int limit) {
    random_state = random_state * 6364136223846793005ull + 1442695040888963407ull;
    return (random_state >> 33) % limit;
}

static inline int place_of(const Model *model, int element) {
    return element / model->count * model->extent + model->places[element % model->count];
}

static inline void add_block(Model *model, const Model *old, int at, int length) {
    for (int i = 0; i < length * old->count; i++) model->places[model->count++] = at + place_of(old, i);
}

/* Each level has at most 9 of the one below, so 3 levels fit. The caller frees the type. */
static inline Model random_model(int depth) {
    Model model = {.count = 1, .extent = 1};
    if (depth == 0) {
        MPI_Type_dup(MPI_INT, &model.type);
        return model;
    }
    Model old = random_model(depth - 1);
    int kind = below(5), count = 1 + below(3), length = 1 + below(3), stride = length + below(3), end = 0;
    int lengths[3], starts[3];
    MPI_Aint bytes[3];
    MPI_Datatype raw, olds[3] = {old.type, old.type, old.type};
    model.count = 0;
    for (int i = 0; i < count; i++) {
        lengths[i] = kind < 3 ? length : i == 0 ? length : below(4);
        starts[i] = kind < 2 ? i * stride : end + below(3);
        bytes[i] = starts[i] * old.extent * sizeof(int);
        end = starts[i] + lengths[i];
        add_block(&model, &old, starts[i] * old.extent, lengths[i]);
    }
    switch (kind) {
    case 0: MPI_Type_vector(count, length, stride, old.type, &raw); break;
    case 1:
        MPI_Type_create_subarray(2, (int[]){count, stride}, (int[]){count, length}, (int[]){0, 0}, MPI_ORDER_C,
                                 old.type, &raw);
        break;
    case 2: MPI_Type_create_hindexed_block(count, length, bytes, old.type, &raw); break;
    case 3: MPI_Type_indexed(count, lengths, starts, old.type, &raw); break;
    default: MPI_Type_create_struct(count, lengths, bytes, olds, &raw);
    }
    model.extent = end * old.extent + below(3);
    MPI_Type_create_resized(raw, 0, model.extent * sizeof(int), &model.type);
    MPI_Type_commit(&model.type);
    MPI_Type_free(&raw);
    MPI_Type_free(&old.type);
    return model;
}

#endif
