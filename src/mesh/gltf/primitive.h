// One primitive of a document as a *piece*: a mesh of its own, which is never finished. Each
// instance of a piece becomes a section of the model.
#ifndef SUMI_MESH_GLTF_PRIMITIVE_H
#define SUMI_MESH_GLTF_PRIMITIVE_H

#include "mesh/gltf/model.h"

// Whether it has positions, and is a list, a strip or a fan of triangles.
bool gltf_has_triangles(const json_t *primitive);
// Its place among the mesh's materials, or -1 with the error set.
int gltf_material_of(const gltf_model *model, const json_t *primitive, sumi_error *error);

// Fills an empty mesh with its vertices, in their order and their own space, and its triangles. If
// it has no normals, they are zero.
bool gltf_read_primitive(const sumi_mesh *mesh, const json_t *primitive, sumi_mesh *piece,
                         sumi_error *error);

#endif
