// What the workers of one frame share, and what each has to itself.
#ifndef SUMI_CPU_SHADING_H
#define SUMI_CPU_SHADING_H

#include "cpu/program.h"
#include "cpu/shade.h"

enum {
    BATCH_BLOCKS = 16, // so that a tape's registers fit the first-level cache
    SPAN_TILES = 8,    // one batch for a probe, to which each tile is a block in the same row
    // The extra line keeps the same lane of each register out of the same cache set.
    REGISTER_FLOATS = BATCH_BLOCKS * BLOCK_LANES + 16,
};

// A tile's colours. A block is one flat colour until an edge or a varying paint touches it. A
// block with only one edge is split: two colours, and the second one's coverage.
typedef struct {
    _Alignas(64) float flat[4][TILE_BLOCKS];
    float second[4][TILE_BLOCKS];
    fragment_colors
        *pixels; // of the detailed blocks; a split block's coverage is in the first plane
    bool opaque; // its alpha is 1 all over, and `pixels` need not say so
    uint64_t split, detailed;
    uint64_t open;    // the blocks that may be drawn on
    uint64_t touched; // those that have been
} tile_buffer;

// What one draw does on one tile.
typedef struct {
    const cpu_draw *draw;
    uint64_t inside, edge; // the blocks that it covers wholly, and those that may hold its edge
} visit;

typedef struct {
    float *registers;
    int *near;            // room for the number of every draw
    visit *visits;        // room for `most_visits`
    tile_buffer *buffers; // one for each pass, and as many more as groups can be deep
    float *glyph_planes;  // for the program's `glyph_passes`
    float *kept_planes;   // for its `kept_count`
} workspace;

typedef struct {
    // Draws the tiles from pixel `left` up to `right` in the row that starts at pixel `top`.
    void (*draw_flat_span)(const frame *job, int worker, int left, int right, int top);
    void (*shade_fragments)(const frame *job, int worker, const fragments *in,
                            fragment_colors *out);
    void (*store_blocks)(const frame *job, int left, int top, const fragment_colors *colors,
                         uint64_t blocks);
} level_routines;

extern const level_routines ROUTINES_baseline, ROUTINES_avx2, ROUTINES_avx512;

typedef struct shading {
    const level_routines *routines;
    const program *programs;     // by look
    workspace *workspaces;       // by worker
    int most_visits;             // at least one for each draw
    float pixel[2];              // of a flat picture, in the plane
    const float *columns, *rows; // its points' x for each column of blocks, and y for each row
    float background[4];         // premultiplied
} shading;

#endif
