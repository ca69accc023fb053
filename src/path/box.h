// Upright boxes of the plane.
#ifndef SUMI_PATH_BOX_H
#define SUMI_PATH_BOX_H

#include "path/point.h"

typedef struct {
    point low, high;
} box;

#define EMPTY_BOX ((box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

box box_with(box before, point p); // grown to hold the point
point box_sides(box whole);        // its width and height
double box_size(box whole);        // its longer side
bool box_has_area(box whole);
void box_corners(box region, point corners[4]);

#endif
