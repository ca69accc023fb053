// Drawing a frame on a mesh.
#ifndef SUMI_CPU_RASTER_H
#define SUMI_CPU_RASTER_H

#include "cpu/shade.h"
#include "surface/surface.h"

// Writes every pixel of the frame's target. Scratch memory stays attached to the surface.
bool raster_frame(sumi_surface *s, const frame *job, sumi_error *error);

#endif
