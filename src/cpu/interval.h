// Bounding a coverage over a whole cell, for draws that have no clearance: a user's own shape, a
// warp, a size that varies.
#ifndef SUMI_CPU_INTERVAL_H
#define SUMI_CPU_INTERVAL_H

#include "graph/graph.h"

// A probe runs on cells instead of pixels, and three inputs describe each:
#define CELL_CENTRE INPUT_POINT
#define CELL_HALF_SIZE INPUT_POINT_DX
#define CELL_HALF_PIXEL INPUT_POINT_DY // in its first component

// FAR where the coverage is 0 all over the cell, -FAR where it is 1, and otherwise 0.
// The coverage is lowered, with no kernels. NULL if it reads something that has no bounds.
expr interval_clearance(expr coverage);

#endif
