// Circular arcs, of which a line is one: the curve whose exact distance is cheap in a shader.
#ifndef SUMI_PATH_ARC_H
#define SUMI_PATH_ARC_H

#include "path/box.h"

typedef struct {
    point from, to;
    double bulge; // the tangent of a quarter of its turn to the left: 0 is a line, 1 half a circle
} arc;

typedef ARRAY(arc) arcs;

box box_with_arc(box before, const arc *piece);

arc arc_through(point from, point middle, point to);
double arc_length(const arc *piece);
point arc_centre(const arc *piece); // not of a line
// The way that it runs, and where it is, after a share of its length.
point arc_heading(const arc *piece, double share);
point arc_at(const arc *piece, double share);
arc arc_between(const arc *piece, double from, double to);
point arc_nearest(const arc *piece, point p);
void arc_nearest_each(const arc *piece, const point *from, int count, point *nearest);

// Whether a ray from `p` toward +x crosses an arc that only rises or only falls. An end that is
// level with the ray counts as below it.
bool arc_crosses_ray(const arc *piece, point p);

#endif
