// Drawing a surface into pixels.
#ifndef SUMI_RENDER_H
#define SUMI_RENDER_H

#include "types.h"

SUMI_BEGIN

typedef enum {
    SUMI_SIMD_BEST,
    SUMI_SIMD_BASELINE, // SSE2 on x86-64, NEON on Arm
    SUMI_SIMD_AVX2,
    SUMI_SIMD_AVX512,
} sumi_simd;
SUMI_API bool sumi_simd_available(sumi_simd level);

typedef struct {
    double time; // seconds
    double now;  // seconds since local midnight
    sumi_rgba background;

    const sumi_mesh *mesh;     // default: a flat picture
    const sumi_camera *camera; // default: the surface's, or a view that suits the mesh
    double spin;               // turns of the mesh about its upright axis
    double scale[3];           // of the mesh in the world, on its own axes; default: the surface's
    bool bake;                 // draw the unlit colour in the mesh's UV space

    int threads; // default: as many as it last had, and at first one for each core
    sumi_simd simd;
    bool exhaustive; // evaluate every layer at every pixel: slow, for checking the renderer
} sumi_render_desc;

// Draws one frame on the CPU, over whatever `target` held. A failure leaves the surface usable.
SUMI_API bool sumi_render(sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                          sumi_error *error);

SUMI_END

#endif
