// Baking: drawing a mesh where its UVs lie. The CPU and the GPU both go by these rules.
//
// - Each triangle of the mesh's layout is drawn with its UVs as its place in the picture.
// - A texel belongs wholly to a triangle that covers any of its VIEW_SAMPLE_POINTS, and shows that
//   triangle's plane at its centre. Where islands overlap, the earlier triangle has the sample; and
//   of the triangles that have a texel's samples, the latest has the texel.
// - Every other texel then copies the nearest of those, so that filtering and mipmaps show no seam.
#ifndef SUMI_MESH_BAKE_H
#define SUMI_MESH_BAKE_H

#include "mesh/mesh.h"

// The mesh with its UVs wrapped: a triangle appears once for each repeat of the UV square that it
// reaches, moved by whole repeats. Destroy it with sumi_mesh_destroy. NULL with the error set.
sumi_mesh *bake_layout(const sumi_mesh *mesh, sumi_error *error);

// `drawn` has a byte for each texel, in the picture's order: 1 where a triangle was drawn, else 0.
// It is used up. The picture's stride must be filled in.
bool bake_pad(const sumi_mesh *mesh, const sumi_pixels *picture, uint8_t *drawn, sumi_error *error);

#endif
