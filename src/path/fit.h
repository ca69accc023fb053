// Follows Béziers with as few arcs as a tolerance allows.
#ifndef SUMI_PATH_FIT_H
#define SUMI_PATH_FIT_H

#include "path/arc.h"

// Adds arcs that follow curves joined end to end. Lines and corners stay as they are, and each arc
// only rises or only falls, to within the tolerance. False without memory.
bool fit_arcs(const curve *curves, int count, double tolerance, arcs *out);

#endif
