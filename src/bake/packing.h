// Fitting rectangles into a picture, all at one scale and as large as they go.
#ifndef SUMI_BAKE_PACKING_H
#define SUMI_BAKE_PACKING_H

#include <stdbool.h>

typedef struct {
    double size[2];           // in any unit
    int corner[2], texels[2]; // the result: where it starts, and how many it spans, at least one
} packed_box;

// Sorts `boxes`, tallest first, and places each with a gap round it. False if they are too many.
bool pack_boxes(packed_box **boxes, int count, int width, int height);

#endif
