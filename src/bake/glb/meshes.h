// The meshes of the new document. Nodes share one unless each needs texels of its own.
#ifndef SUMI_BAKE_GLB_MESHES_H
#define SUMI_BAKE_GLB_MESHES_H

#include "bake/glb/writer.h"

enum { ANY_INSTANCE = -1 };
#define UNSTRETCHED ((vector){1, 1, 1})

// Whether the instances of a node of the source have different UVs.
bool glb_instances_differ(const glb_writer *w, int node);
// Viewers disagree on a normal map under a transform that stretches or mirrors. So that much of the
// node's goes into its vertices, and this returns it. `instance` places the mesh within the node.
vector glb_stretch_of(const glb_writer *w, int node, placement instance);
// Gives `holder`, a new node, the mesh of that one and its skin; or takes them away if it has
// nothing to show.
bool glb_write_mesh(glb_writer *w, int node, int instance, vector stretch, json_t *holder);

#endif
