// Draco's C++ decoder, for C.
#ifndef SUMI_MESH_GLTF_DRACO_DECODER_H
#define SUMI_MESH_GLTF_DRACO_DECODER_H

#include "sumi/types.h"

SUMI_BEGIN

typedef struct draco_mesh draco_mesh;

typedef struct {
    draco_mesh *mesh; // NULL if the bytes are damaged, or memory ran out
    int vertex_count, triangle_count;
} draco_decoding;

draco_decoding draco_decode(const void *bytes, size_t size);
void draco_destroy(draco_mesh *mesh);

void draco_copy_indices(const draco_mesh *mesh, uint32_t *indices);

typedef struct {
    int component; // as glTF numbers them; 0 if there is no such attribute, or glTF lacks its type
    int width;
} draco_format;

draco_format draco_attribute_format(const draco_mesh *mesh, int id);
// Copies an attribute that has a format, with no gaps between its vertices.
void draco_copy_attribute(const draco_mesh *mesh, int id, void *values);

SUMI_END

#endif
