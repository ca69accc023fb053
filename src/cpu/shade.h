// What the rasteriser sees of the shading: it hands over fragments, and gets their colours back.
#ifndef SUMI_CPU_SHADE_H
#define SUMI_CPU_SHADE_H

#include "graph/graph.h"
#include "os/pool.h"
#include "sumi/render.h"

enum {
    BLOCK_SIDE = 8,
    BLOCK_LANES = BLOCK_SIDE * BLOCK_SIDE, // pixels in a block
    TILE_SIDE = 64,
    TILE_BLOCKS = 64,
    TILE_LANES = TILE_BLOCKS * BLOCK_LANES,
};

// Up to 64 blocks of 64 fragments. A block is usually 8 x 8 pixels, but any fragments will do:
// those that lie close together in the plane are shaded faster. Spare lanes repeat a real fragment.
typedef struct {
    uint64_t blocks; // a bit for each block in use
    int look;        // that they are shaded with
    // By input and component, TILE_LANES floats aligned to 64 bytes; fragment i of block c is at
    // c * BLOCK_LANES + i. Only the inputs that the frame needs are set.
    float *planes[INPUT_COUNT][4];
} fragments;

// Premultiplied sRGB, laid out as fragments are.
typedef struct {
    // The padding keeps a fragment's channels out of the same cache set.
    _Alignas(64) float planes[4][TILE_LANES + 5 * BLOCK_LANES];
} fragment_colors;

// One frame, ready to shade.
typedef struct {
    const sumi_render_desc *desc;
    sumi_pixels target; // with its stride filled in
    // That one and, in a bake of several channels, the others, in the order of the channels.
    const sumi_pixels *targets;
    int target_count;
    int look_count;
    const int *looks; // of each section of the mesh; NULL if the surface reads nothing of that
    pool *workers;
    sumi_simd simd;  // the level in use
    double aspect;   // INPUT_POINT is (uv * 2 - 1) * (aspect, 1)
    uint32_t inputs; // a bit for each varying input that it needs; always the point and its slopes
    bool needs_uv;   // the picture really depends on the point
    struct shading *shading;
} frame;

// Workers may call these at the same time, each with its own number. `out` has room for each of the
// targets.
void shade_fragments(const frame *job, int worker, const fragments *in, fragment_colors *out);
// Writes the tile whose top left pixel is (x, y), over the background. Its blocks, and the pixels
// in each, run in rows from the top left. Blocks that are not in `blocks` show the background
// alone.
void store_tile(const frame *job, int x, int y, const fragment_colors *colors, uint64_t blocks);

#endif
