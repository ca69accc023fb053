// How often a picture changes with `time` or with `now`, worked out from its graph. A host that
// keeps the picture in a texture need draw it no more often than that.
#ifndef SUMI_HOST_PACE_H
#define SUMI_HOST_PACE_H

#include "surface/draw_list.h"

typedef enum {
    PACE_NEVER,
    PACE_STEPS, // it changes only at offset + k * period, for whole k
    PACE_ALWAYS,
} pace_kind;

// Steps are those of the input, which is already wrapped. A host should draw a step with the
// input's value in the middle of it, where no rounding can show the step before or after.
typedef struct {
    pace_kind kind;
    double period, offset; // in seconds; both are 0 unless it has steps
} pace;

// `clock` is INPUT_TIME or INPUT_NOW. The answer holds for any parameters, and errs only by
// allowing changes that do not happen. When memory runs out, the graph fails.
pace pace_of(const draw_list *list, input clock);

#endif
