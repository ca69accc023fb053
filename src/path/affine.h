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
affine affine_move(point offset);
affine affine_scale(point factors);
affine affine_turn(double angle);
affine affine_about(point centre, affine map); // with the centre in place of the origin
// False if the map flattens the plane, or is not finite.
bool affine_invert(const affine *map, affine *inverse);

// Any map is a turn, a scale, another turn and a move, in that order.
typedef struct {
    double first_turn, last_turn;
    point scale; // x is the most that any length grows; y is negative if the map mirrors
} affine_steps;

affine_steps affine_split(const affine *map);

// Adds mapped curves to an outline. They begin contours where they did before.
void outline_add(outline *out, const curve *curves, int count, const affine *map);

#endif
