// A grid over the whole plane whose cells each list the few arcs of a chain that matter there:
// those that can be the nearest, and if it is closed, those on which being inside depends.
//
// Cells widen away from the figure, and the outermost have no end. A cell's row is (first entry,
// entries, how many of the first of them may touch the cell, clear). No arc is nearer to the cell
// than `clear`, which is negative where the cell's parity is odd. An entry's row is (row of the
// chain, the cell's right side, 0, 0).
#ifndef SUMI_PATH_NEARBY_H
#define SUMI_PATH_NEARBY_H

#include "path/arc.h"
#include "surface/tree.h"

typedef struct {
    table *chain, *lists;
    point centre, half; // half of the cells along each axis lie within 0.58 * `half` of the centre
    int columns, rows;
    // Every arc is straight and nothing asks what is inside. An entry is then a line's two ends.
    bool lines_only;
    bool coarse; // it is quick to build, and slower to read
} nearby_grid;

// Fills `lists`, given the box round the chain and how far its arcs may pass the level of their
// ends. False without memory.
bool nearby_build(nearby_grid *grid, box extent, double slack);

// How far from its edge a shape at this place needs its distance.
expr nearby_reach(const place *at);

// The distance from `p`. Past `reach` it may be less, though still more than `reach`. All three are
// in the chain's own units.
expr nearby_distance(const nearby_grid *grid, const place *at, expr p, expr reach);
// A count that is odd inside.
expr nearby_crossings(const nearby_grid *grid, expr p);

#endif
