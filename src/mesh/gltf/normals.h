// Normals for a model that has none.
#ifndef SUMI_MESH_GLTF_NORMALS_H
#define SUMI_MESH_GLTF_NORMALS_H

#include "mesh/mesh.h"

// Gives each corner of each triangle a vertex of its own. Its normal is the mean of the faces that
// meet there, leaving out those beyond a crease. False without memory.
bool normals_generate(sumi_mesh *piece);

#endif
