// Where a document's vertices lie before any animation starts.
#ifndef SUMI_MESH_GLTF_POSE_H
#define SUMI_MESH_GLTF_POSE_H

#include "mesh/gltf/model.h"

// Adds a primitive's morph targets to the piece that was read from it, each by its weight.
bool pose_morphs(const gltf_document *file, const json_t *primitive, const json_t *weights,
                 sumi_mesh *piece, sumi_error *error);

// Whether it has joints and weights.
bool pose_is_skinned(const json_t *primitive);
// Moves such a piece into the scene's space. `world` has the placement there of each node.
bool pose_skin(const gltf_document *file, const json_t *primitive, const json_t *skin,
               const placement *world, sumi_mesh *piece, sumi_error *error);

#endif
