// A mesh on the GPU, kept from frame to frame.
#ifndef SUMI_GPU_GEOMETRY_H
#define SUMI_GPU_GEOMETRY_H

#include "mesh/mesh.h"

// A zeroed one is empty. Its objects go with the context.
typedef struct {
    unsigned array, buffers[2];
    int triangle_count;
    uint64_t fingerprint;
    bool baked; // it is the mesh's layout for baking
} gpu_geometry;

// Uploads the mesh, unless it holds it already.
bool geometry_prepare(gpu_geometry *copy, const sumi_mesh *mesh, bool bake, sumi_error *error);
void geometry_draw(const gpu_geometry *copy);

#endif
