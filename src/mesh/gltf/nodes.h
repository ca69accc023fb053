// A document's nodes: their transforms, their parents and their instances.
#ifndef SUMI_MESH_GLTF_NODES_H
#define SUMI_MESH_GLTF_NODES_H

#include "mesh/gltf/accessors.h"
#include "mesh/mesh.h"
#include "mesh/placement.h"

// Gives the mesh a node for each of the document's. Fills `world` with their placements in the
// scene, and `order` with their numbers: each node is followed at once by its descendants.
bool gltf_read_nodes(const gltf_document *file, sumi_mesh *mesh, placement *world, int *order,
                     sumi_error *error);

// The scene that is shown, or NULL if the document has none.
json_t *gltf_scene(const gltf_document *file);

typedef struct {
    double translation[3], rotation[4], scale[3]; // the rotation is a unit quaternion
} gltf_transform;

// The parts of a node's transform, for one that has no "matrix".
gltf_transform gltf_transform_of(const json_t *node);
placement gltf_placement_of(const gltf_transform *parts);

// EXT_mesh_gpu_instancing. A node without it has one instance, which does not move.
typedef struct {
    gltf_numbers translations, rotations, scales;
    int count;
} gltf_instances;

// Free them also after a failure.
bool gltf_read_instances(const gltf_document *file, const json_t *node, gltf_instances *instances,
                         sumi_error *error);
gltf_transform gltf_instance(const gltf_instances *instances, int index);
void gltf_free_instances(gltf_instances *instances);

#endif
