// What goes with sumi_bake: UV tiles, the range of a height map, and whole models.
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

// A .glb file in memory: a mesh with its nodes, skins and animations, and a surface baked into its
// materials.
typedef struct sumi_glb sumi_glb;

// Each material's maps have that size, where 0 stands for 2048. It ignores the desc's `bake`,
// `channel`, `brightest`, `udim` and `sections`. Not in the core library.
SUMI_API sumi_glb *sumi_bake_glb(sumi_surface *s, const sumi_render_desc *desc, int width,
                                 int height, sumi_error *error);
// They last as long as it does.
SUMI_API const void *sumi_glb_bytes(const sumi_glb *glb, size_t *size);
// Lines for the user, on what was changed or left out. NULL past the last.
SUMI_API const char *sumi_glb_note(const sumi_glb *glb, int index);
SUMI_API void sumi_glb_destroy(sumi_glb *glb);

SUMI_END

#endif
