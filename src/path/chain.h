// Arcs as rows of a table, and the formulas that read them.
//
// A row is (x, y, bulge, pen): an arc runs from it to the next row, unless `pen` is zero.
#ifndef SUMI_PATH_CHAIN_H
#define SUMI_PATH_CHAIN_H

#include "path/arc.h"
#include "surface/tree.h"

// The arc that starts at a row whose pen is down.
arc chain_arc(const table *chain, int row);
box chain_box(const table *chain); // round all its arcs

// The distance to the arc that starts at a row; FAR if none does.
expr chain_distance(table *chain, expr row, expr p);

// arc_crosses_ray in the graph, plus 1 for each end that is above the ray and past `right`.
expr chain_crossing(table *chain, expr row, expr p, expr right);

// The distance, made negative if the number of crossings is odd.
expr signed_by(expr crossings, expr apart);
// To the closed contours of a range of rows, all of which it tries.
expr chain_signed_distance(table *chain, expr first, expr count, expr p);

// The least `body` over a range of rows. `body` is a distance, or a vec2 that starts with one.
expr nearest_of(const place *at, expr counter, expr first, expr count, expr body);

// A value rounded to a multiple of `step`, a power of ten, so that it is short in a shader.
float short_float(double value, double step);

#endif
