// Ruling out the arcs that are not the nearest to any point of a region.
#ifndef SUMI_PATH_CANDIDATES_H
#define SUMI_PATH_CANDIDATES_H

#include "path/arc.h"

typedef struct {
    int row; // the caller's number for it
    arc piece;
    double to_corner[4]; // squared distances from the corners of the last region
} candidate;

// Drops those that are further than another by `slack` all over the region, and returns how many
// are left. It may keep some that it could have dropped. `middle` is a point well inside.
int drop_never_nearest(candidate *list, int count, box region, point middle, double slack);

#endif
