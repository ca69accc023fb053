// Drawing a frame on a mesh.
#ifndef SUMI_CPU_RASTER_H
#define SUMI_CPU_RASTER_H

#include "cpu/shade.h"
#include "mesh/bake.h"

// Zeroed unless the frame is a bake.
typedef struct {
    bake_mapping mapping;
    const sumi_pixels *normal_map; // the target that is a SUMI_MAP_NORMAL, or NULL
} bake_request;
#include "surface/surface.h"

// Writes every pixel of the frame's target. Scratch memory stays attached to the surface.
bool raster_frame(sumi_surface *s, const frame *job, bake_request baking, sumi_error *error);

#endif
