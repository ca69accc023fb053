// Areas cut by one another, grown and shrunk.
//
// An *edge* is an outline as remove_overlaps gives it. Each of these changes one in place, and the
// caller frees it, after a failure too.
#ifndef SUMI_PATH_BOOLEAN_H
#define SUMI_PATH_BOOLEAN_H

#include "base/error.h"
#include "path/box.h"

// Makes an edge of contours that may overlap, by the nonzero rule.
bool edge_unite(outline *contours, sumi_error *error);
bool edge_intersect(outline *edge, const outline *clip, sumi_error *error);
bool edge_subtract(outline *edge, const outline *hole, sumi_error *error);
// Adds all that the edge passes over as it slides from `-reach` to `reach`, or takes that away.
bool edge_sweep(outline *edge, point reach, bool grow, sumi_error *error);

// Whether the clip is an upright rectangle round the box.
bool plainly_holds(const outline *clip, box inner);

#endif
