// How a mesh's triangles hang together.
#ifndef SUMI_MESH_TOPOLOGY_H
#define SUMI_MESH_TOPOLOGY_H

#include "mesh/mesh.h"

// Sets `solid`, `smoothing_groups` and `fingerprint`. False when memory runs out.
bool topology_find(sumi_mesh *mesh);

// Each of `count` keys is `width` floats, and they start `stride` bytes apart. Sets `first[i]` to
// the first key that equals key i. False without memory.
bool topology_match(const void *keys, size_t stride, int width, uint32_t count, uint32_t *first);

// Replaces the vertices, with their colours and second UVs, by those at `sources`. The triangles
// stay as they are. False without memory.
bool topology_gather(sumi_mesh *mesh, const uint32_t *sources, uint32_t count);

// Makes one of the vertices that are equal in every way. False without memory.
bool topology_weld(sumi_mesh *mesh);

#endif
