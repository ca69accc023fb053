// Drawing a surface into pixels.
#ifndef SUMI_RENDER_H
#define SUMI_RENDER_H

#include "types.h"

SUMI_BEGIN

typedef enum {
    SUMI_SIMD_BEST,
    SUMI_SIMD_BASELINE, // SSE2 on x86-64, NEON on Arm, SIMD128 in WebAssembly
    SUMI_SIMD_AVX2,
    SUMI_SIMD_AVX512,
} sumi_simd;
SUMI_API bool sumi_simd_available(sumi_simd level);

// What a picture shows of the surface. All but the first two are opaque.
typedef enum {
    SUMI_MAP_PICTURE,    // the colour with its emission, and lit unless it is baked
    SUMI_MAP_COLOR,      // the colour alone
    SUMI_MAP_NORMAL,     // in tangent space, with red toward +u and green toward +v, which is up
    SUMI_MAP_METALLIC,   // grey, and not sRGB
    SUMI_MAP_SMOOTHNESS, // likewise
    SUMI_MAP_EMISSION,   // sRGB
    SUMI_MAP_HEIGHT,     // a code for sumi_height_of. On a mesh it must be baked
} sumi_map_kind;

// UV tiles are numbered from this one, by tens along v.
#define SUMI_FIRST_UDIM 1001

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

    sumi_map_kind channel;
    double brightest;     // the emission that is white in its own channel; default 1
    int udim;             // the one UV tile to bake; default: all of them, wrapped onto the first
    const bool *sections; // whether to bake each of the mesh's sections; default: all
} sumi_render_desc;

// Draws one frame on the CPU, over whatever `target` held. A failure leaves the surface usable.
SUMI_API bool sumi_render(sumi_surface *s, const sumi_render_desc *desc, const sumi_pixels *target,
                          sumi_error *error);

typedef struct {
    sumi_map_kind channel;
    sumi_pixels pixels;
} sumi_map;

// Bakes different channels into pictures of one size, for little more than the cost of one. It
// ignores the desc's `bake` and `channel`.
SUMI_API bool sumi_bake(sumi_surface *s, const sumi_render_desc *desc, const sumi_map *maps,
                        int count, sumi_error *error);

// The metres that a pixel of SUMI_MAP_HEIGHT stands for.
SUMI_API double sumi_height_of(const uint8_t rgba[4]);

SUMI_END

#endif
