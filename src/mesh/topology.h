// How a mesh's triangles hang together.
#ifndef SUMI_MESH_TOPOLOGY_H
#define SUMI_MESH_TOPOLOGY_H

#include "mesh/mesh.h"

// Sets `solid`, `sheets` and `fingerprint`. False when memory runs out.
bool topology_find(sumi_mesh *mesh);

#endif
