// Affine maps of the plane.
#ifndef SUMI_PATH_AFFINE_H
#define SUMI_PATH_AFFINE_H

#include "path/point.h"

// x' = x_axis x + y_axis y + offset.
typedef struct {
    point x_axis, y_axis, offset;
} affine;

#define IDENTITY ((affine){{1, 0}, {0, 1}, {0, 0}})

point affine_apply(const affine *map, point p);
affine affine_after(const affine *second, const affine *first);

// Adds mapped curves to an outline. They begin contours where they did before.
void outline_add(outline *out, const curve *curves, int count, const affine *map);

#endif
