// Arcs as rows of a table, and the formulas that read them.
//
// A row is (x, y, bulge, pen): an arc runs from it to the next row, unless `pen` is zero.
#ifndef SUMI_PATH_CHAIN_H
#define SUMI_PATH_CHAIN_H

#include "graph/graph.h"

// The distance to the arc that starts at a row; FAR if none does.
expr chain_distance(table *chain, expr row, expr p);

// 1 if a ray from `p` toward +x crosses that arc, else 0: arc_crosses_ray, in the graph.
expr chain_crossing(table *chain, expr row, expr p);

// The row at which `distance`, a loop's body, is least. Measuring once more from that row alone
// keeps derivatives out of the loop.
expr nearest_row(expr counter, expr first, expr count, expr distance, expr row);

// A value rounded to a multiple of `step`, a power of ten, so that it is short in a shader.
float short_float(double value, double step);

#endif
