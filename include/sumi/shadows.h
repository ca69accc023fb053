// Soft shadows, from a shape's distance.
#ifndef SUMI_SHADOWS_H
#define SUMI_SHADOWS_H

#include "types.h"

SUMI_BEGIN

typedef struct {
    sumi_value color;  // default: black at half opacity
    sumi_value blur;   // as CSS's blur radius: twice the standard deviation
    sumi_value offset; // a vec2; default none
    bool inset;        // what the edge casts onto the shape's inside, as of a hole
} sumi_shadow_desc;
// The shadow alone: put the shape's own layers over it, or under one that is inset.
SUMI_API sumi_layer sumi_shadow(sumi_surface *s, sumi_shape cast_by, const sumi_shadow_desc *desc);

SUMI_END

#endif
