// The values that are the same all over a frame. They are found once, in double.
#ifndef SUMI_CPU_UNIFORMS_H
#define SUMI_CPU_UNIFORMS_H

#include "graph/rewrite.h"

typedef struct {
    uint8_t op, component;
    int32_t slot, arguments[3];
    expr source; // of a leaf or a row
} uniform_step;

// A zeroed one is empty.
typedef struct {
    ARRAY(uniform_step) steps;
    ARRAY(double) exact; // by slot
    ARRAY(float) values; // the same, rounded
    expr_map slots;      // plus one
} uniforms;

// The slot of a lowered number. When memory runs out, its graph fails.
int uniform_slot(uniforms *all, expr e);

// The values of the inputs before INPUT_POINT.
typedef double uniform_inputs[INPUT_POINT][3];
void uniforms_evaluate(uniforms *all, uniform_inputs inputs);

void uniforms_free(uniforms *all);

#endif
