// Tangents for normal maps, by the rule of MikkTSpace, which glTF, Blender and engines go by: a
// corner has the mean of the faces' tangents round its vertex, weighted by their angles there.
// Faces whose UVs are mirrored are kept apart from the others.
#ifndef SUMI_MESH_TANGENTS_H
#define SUMI_MESH_TANGENTS_H

#include "mesh/mesh.h"

typedef struct {
    float along[3]; // the way that u grows: of unit length, and square to the normal
    float side;     // 1 or -1: v grows along the cross product of the normal and that, times this
} mesh_tangent;

// The steps along a triangle in which u alone and v alone grow, up to one factor above zero. Both
// are zero if its UVs have no area.
typedef struct {
    vector u, v;
} uv_axes;
uv_axes uv_axes_of(const mesh_vertex corners[3]);

// The part of `v` that is square to a unit normal, at unit length; or zero.
vector square_to(vector normal, vector v);

// There are three corners for each triangle, and `out` gets a tangent for each. False without
// memory.
bool tangents_find(const mesh_vertex *corners, int triangle_count, mesh_tangent *out);

#endif
