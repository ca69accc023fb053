// The relief pass. Each draw mixes its height over the one beneath, by a weight that rises over its
// bevel. The slope of that mix depends on the height beneath, so it has a way of blending of its
// own, BLEND_RELIEF, which a group's backdrop could not pass on. So the pass has no groups.
#ifndef SUMI_SURFACE_RELIEF_H
#define SUMI_SURFACE_RELIEF_H

#include "surface/tree.h"

// Turns draws as layers compile them, with a `height` and an alpha, into those of the pass.
void finish_relief(const place *at, draws *list);

// The opaque picture of a tilted normal, or of NULL for a level one. A bake may lay triangles out
// by other UVs than their own, so there the picture's axes stand for u and v.
expr normal_map(graph *g, expr tilted, bool baked);

#endif
