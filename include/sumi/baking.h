// What goes with sumi_bake: UV tiles, and the range of a height map.
#ifndef SUMI_BAKING_H
#define SUMI_BAKING_H

#include "render.h"

SUMI_BEGIN

// Counts the UV tiles that a mesh's triangles lie in, and lists the first `room` of them, in order,
// by their numbers for sumi_render_desc.udim. Returns 0, with the error set, if the mesh has no UVs
// or some of them lie where tiles have no numbers.
SUMI_API int sumi_mesh_udims(const sumi_mesh *mesh, int *tiles, int room, sumi_error *error);

// The farthest that a picture of SUMI_MAP_HEIGHT goes above or below zero, in metres, rounded up to
// three digits: a value for sumi_picture_desc.height_range.
SUMI_API double sumi_height_range(const sumi_pixels *heights);

SUMI_END

#endif
