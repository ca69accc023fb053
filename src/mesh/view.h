// How a mesh is seen. The CPU and the GPU both draw by these rules, and so give one picture.
//
// - Both sides of a triangle are drawn, and each sample shows only the nearest one: where the
//   surface is translucent the background shows through, not the mesh's far side. In OpenGL that is
//   GL_LESS with blending and culling off.
// - Visibility is found at the VIEW_SAMPLE_POINTS of each pixel. Their premultiplied sRGB colours
//   are averaged, and only then laid over the background.
// - The point and the positions are those of the triangle's plane at the pixel's centre, even where
//   that lies just outside the triangle. Normals stay inside it (GLSL's `centroid`), unless one
//   fragment stands for all the triangles of a smooth pixel: the CPU then shades the one that has
//   the most samples.
// - UVs wrap, but not by extrapolation: clamp(uv - floor(centroid uv), 0, 1). Their slopes are
//   taken before that.
// - The view normal is negated on a triangle's back. The object-space normal is not.
#ifndef SUMI_MESH_VIEW_H
#define SUMI_MESH_VIEW_H

#include "mesh/mesh.h"
#include "sumi/render.h"

enum { VIEW_SAMPLES = 4 };

// In eighths of a pixel, right and up from its centre: the pattern that GPUs use.
static const int VIEW_SAMPLE_POINTS[VIEW_SAMPLES][2] = {{-1, -3}, {3, -1}, {-3, 1}, {1, 3}};

// The whole parts that one UV coordinate takes within a triangle. Clamping floor(uv) to these does
// what the centroid does on a GPU.
typedef struct {
    float lowest, highest;
} uv_repeats;

static inline uv_repeats uv_repeats_of(float a, float b, float c)
{
    const float slack = 1e-4F; // for a UV that an exporter has rounded past its border
    float low = a < b ? a : b, high = a < b ? b : a;
    low = (c < low ? c : low) + slack;
    high = (c > high ? c : high) - slack;
    if (low >= 0 && high <= 1)
        return (uv_repeats){0, 0};
    return (uv_repeats){floorf(low), fmaxf(floorf(low), ceilf(high) - 1)};
}

// Matrices are column-major, as OpenGL takes them.
typedef struct {
    float model[16];      // object to world: the scale, then the spin about the mesh's centre
    float model_view[16]; // object to camera: x right, y up, z back
    float normal_view[9]; // the same for normals, which must then be normalised
    float projection[16]; // camera to OpenGL's clip space
    float near, far;      // distances along the view that enclose the mesh
    float scale[3];       // INPUT_SCALE
    bool outside;         // the whole mesh lies beyond the near plane
} mesh_view;

// The view of `desc->mesh` in a picture of that size. Fails if the spin is unusable.
bool view_of_mesh(const sumi_render_desc *desc, int width, int height, mesh_view *view,
                  sumi_error *error);

#endif
