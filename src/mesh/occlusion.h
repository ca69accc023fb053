// What a mesh hides of itself from a projector.
#ifndef SUMI_MESH_OCCLUSION_H
#define SUMI_MESH_OCCLUSION_H

#include "mesh/mesh.h"
#include "surface/tree.h"

// A projector's beam. A position's products with the axes, measured from `from`, run from -1 to 1
// across it, and from 0 to 1 along it.
typedef struct {
    vector from, axes[3];
} beam_frame;

// The depth maps of one projector, for each mesh that it has been thrown on. It starts zeroed, and
// must last as long as the surface.
typedef struct {
    struct depth_map *newest;
} depth_maps;

// 1 where the beam reaches the place's mesh first, and 0 behind that. `thrown` is the position in
// the beam's own terms, as above.
expr unoccluded(const place *at, depth_maps *maps, const beam_frame *beam, expr thrown);

#endif
