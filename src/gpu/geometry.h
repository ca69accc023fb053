// A mesh in OpenGL's buffers.
#ifndef SUMI_GPU_GEOMETRY_H
#define SUMI_GPU_GEOMETRY_H

#include "mesh/bake.h"

// A zeroed one is empty. Its objects go with the context.
typedef struct {
    unsigned array, buffers[3];
    // Which mesh it holds, unless that is a bake's layout, and whether with its vertex_extras.
    uint64_t fingerprint;
    double created;
    bool has_extras;
    bake_layout layout;
    const sumi_mesh *drawn; // the request's mesh, or the layout's
} gpu_geometry;

// Uploads the request's mesh or its layout, unless the buffers have it already.
bool geometry_prepare(gpu_geometry *copy, const sumi_render_desc *desc, bool with_extras,
                      sumi_error *error);
void geometry_draw(const gpu_geometry *copy, int first_triangle, int count);
void geometry_free(gpu_geometry *copy);

#endif
