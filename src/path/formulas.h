// Maps and boxes, applied to a point of the graph.
#ifndef SUMI_PATH_FORMULAS_H
#define SUMI_PATH_FORMULAS_H

#include "graph/graph.h"
#include "path/affine.h"

expr mapped_point(expr p, const affine *map);
// How far the point lies outside a box, along x and y. `sides` is (left, bottom, right, top).
expr outside_box(expr p, expr sides);

#endif
