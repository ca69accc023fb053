// Something that can draw a scene.
#ifndef SUMI_BENCH_FRAMES_PEER_H
#define SUMI_BENCH_FRAMES_PEER_H

#include "../support.h"
#include "scene.h"

typedef struct {
    const char *name;
    // NULL if it cannot draw the scene. The scene and the surface outlive what it returns.
    void *(*open)(const scene *items, sumi_surface *s);
    // Returns the milliseconds that drawing took, on one thread.
    double (*draw)(void *self, double time);
    // The last frame, as premultiplied RGBA.
    void (*read)(void *self, uint8_t *rgba);
    void (*close)(void *self);
    bool own_weight; // its ink is not plain coverage, so it is held to a mean of 15/255 alone
    bool on_request; // it runs only if it is named
} peer;

extern const peer SUMI, SKIA, SKIA_LETTERS, CAIRO, LLVMPIPE, BLEND2D, BLEND2D_LETTERS, WASM,
    CANVASKIT;

// The widest vectors that sumi and Blend2D may use.
extern sumi_simd simd_level;

#endif
