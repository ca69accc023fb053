// Runs a finished listing on a patch: the 8 x 4 pixels that a GPU shades in step. It pays for a
// branch if any of them takes it, and for a loop until the last has left.
#ifndef SUMI_SHADER_COST_MACHINE_H
#define SUMI_SHADER_COST_MACHINE_H

#include "shader/cost/listing.h"

// Eight of the pixels stand for the patch. They lie in every row and column, to find its edges.
enum { PATCH_POINTS = 8 };

typedef struct {
    float at[PATCH_POINTS];
} patch_value;

typedef struct {
    double total, worst; // over all the patches, and on one of them
    double latest;       // on the patch numbered `patch`
    int patch;
} layer_work;

typedef struct {
    const listing *program;
    patch_value inputs[INPUT_COUNT][4]; // the caller's to set
    patch_value *values;                // by position
    layer_work *layers;
    int layer, patch;
    double work, per_frame_work; // of the last patch
    long long steps;             // that it has taken itself, on all patches
} machine;

// False without memory. Free it either way.
bool machine_init(machine *self, const listing *program);
void machine_free(machine *self);
void machine_run(machine *self);

#endif
