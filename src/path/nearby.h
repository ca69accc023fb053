// A grid over the whole plane whose cells each list the few arcs of a closed chain that matter
// there: those that can be the nearest, and those on which being inside depends.
//
// Cells widen away from the figure, and the outermost have no end. A cell's row is (first entry,
// entries, how many of the first of them may touch the cell, parity). An entry's is (row of the
// chain, the cell's right side, 0, 0).
#ifndef SUMI_PATH_NEARBY_H
#define SUMI_PATH_NEARBY_H

#include "path/arc.h"
#include "surface/tree.h"

typedef struct {
    table *chain, *lists;
    point centre, half; // half of the cells along each axis lie within 0.58 of `half`
    int columns, rows;
} nearby_grid;

// Fills `lists`, given the box round the chain and how far its arcs may pass the level of their
// ends. False without memory.
bool nearby_build(nearby_grid *grid, box extent, double slack);

// The distance from `p`, in the chain's own units, and a count that is odd inside.
expr nearby_distance(const nearby_grid *grid, const place *at, expr p);
expr nearby_crossings(const nearby_grid *grid, expr p);

#endif
