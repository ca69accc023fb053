// Finding whole shapes in lowered expressions, so that one kernel can draw each.
#ifndef SUMI_CPU_PLACING_H
#define SUMI_CPU_PLACING_H

#include "graph/rewrite.h"

// A lowered coverage or clearance as one call to a placed kernel, or if it is not one, as it was.
expr place_shape(rewriter *lowering, expr e);

#endif
