// Baking: drawing a mesh where its UVs lie. The CPU and the GPU both go by these rules.
//
// - Each triangle of the mesh's layout is drawn with its UVs as its place in the picture.
// - A texel belongs wholly to a triangle that covers any of its VIEW_SAMPLE_POINTS, and shows that
//   triangle's plane at its centre. Where islands overlap, the earlier triangle has the sample; and
//   of the triangles that have a texel's samples, the latest has the texel.
// - A normal is drawn against its triangle's own tangent, and then turned to those of tangents.h.
// - Every other texel then copies the nearest of those, so that filtering and mipmaps show no seam.
#ifndef SUMI_MESH_BAKE_H
#define SUMI_MESH_BAKE_H

#include "mesh/mesh.h"
#include "sumi/render.h"

// A mesh with its UVs wrapped: a triangle appears once for each repeat of the UV square that it
// reaches, moved by whole repeats. With a `udim`, it appears only for that one.
//
// With `places`, it appears once, where they put its corners, and is still shaded by its own UVs.
typedef struct {
    sumi_mesh *mesh;         // only vertices, triangles and sections, of which some may be empty
    ARRAY(uint32_t) sources; // for each vertex, the one that it copies
    ARRAY(int) origins;      // for each triangle, likewise
    const mesh_uv *places;   // three for each triangle of the whole mesh, in the square; or NULL
} bake_layout;

// How a viewer will read the maps. Zeroed, it is by the mesh's own UVs, and they repeat.
typedef struct {
    const mesh_uv *places; // see bake_layout; or NULL
    bool clamps[2];        // along u and v: its filter stops at the edge
} bake_mapping;

// Of the desc's mesh, sections and udim. On failure there is nothing to free.
bool bake_lay_out(const sumi_render_desc *desc, const mesh_uv *places, bake_layout *out,
                  sumi_error *error);
void bake_layout_free(bake_layout *layout);

// Turns the normals of a map that has just been drawn. Its stride must be filled in.
bool bake_smooth_tangents(const sumi_surface *s, const sumi_render_desc *desc,
                          const bake_layout *layout, const sumi_pixels *map, sumi_error *error);

// Pads pictures of one size, whose strides must be filled in. `drawn` has a byte for each texel, in
// their order: 1 where a triangle was drawn, else 0. It is used up.
bool bake_pad(const sumi_mesh *mesh, bake_mapping mapping, const sumi_pixels *pictures, int count,
              uint8_t *drawn, sumi_error *error);

#endif
