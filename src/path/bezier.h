// One Bézier curve: its points, its parts, and the chords that follow it.
#ifndef SUMI_PATH_BEZIER_H
#define SUMI_PATH_BEZIER_H

#include "path/affine.h"
#include "path/arc.h"

point bezier_at(const curve *whole, double t);
// The part from one parameter to another, which runs backward if `to` is the less.
curve bezier_between(const curve *whole, double from, double to);
// How many chords, at equal steps of the parameter, stay within `tolerance` of the curve.
int bezier_chord_count(const curve *whole, double tolerance);

// A box grown to hold the curve itself, under a map.
box box_with_curve(box before, const curve *whole, const affine *map);

// The box round all control points. False if there are none, or one is not finite.
bool outline_hull(const outline *path, box *hull);

#endif
