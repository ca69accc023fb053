// What the headless renderer draws into, a tile at a time, so that memory does not grow with size.
#ifndef SUMI_GPU_TARGET_H
#define SUMI_GPU_TARGET_H

#include "sumi/types.h"

enum { GPU_TILE_SIDE = 2048 };

// A zeroed one is empty. Its objects go with the context.
typedef struct {
    int width, height;
    bool multisampled;
    unsigned picture, picture_bytes;                // a framebuffer, and its straight RGBA8
    unsigned samples, sample_colors, sample_depths; // likewise for a mesh, with textures
} gpu_target;

typedef struct {
    int x, y, width, height; // from the bottom left
} gpu_tile;

// Makes it fit the tiles of such a picture. A new one that is not multisampled is left bound.
void target_prepare(gpu_target *target, int width, int height, bool multisampled);

// Copies the bound framebuffer to its place in a picture of that height, whose top row is first.
// With 1 channel it copies the red.
void target_read(gpu_tile tile, uint8_t *picture, size_t stride, int height, int channels);

#endif
