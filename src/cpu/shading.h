// What the workers of one frame share, and what each has to itself.
#ifndef SUMI_CPU_SHADING_H
#define SUMI_CPU_SHADING_H

#include "cpu/program.h"
#include "cpu/shade.h"

enum {
    BATCH_CELLS = 8, // so that a tape's registers fit the first-level cache
    // The extra line keeps the same lane of each register out of the same cache set.
    REGISTER_FLOATS = BATCH_CELLS * CELL_LANES + 16,
};

// A tile's colours. A cell is one flat colour until an edge or a varying paint touches it. On an
// opaque canvas, a cell with only one edge is split: two colours, and the second one's coverage.
typedef struct {
    _Alignas(64) float flat[4][TILE_CELLS];
    float second[4][TILE_CELLS];
    fragment_colors *pixels; // of the detailed cells; a split cell's coverage is in the first plane
    bool opaque;             // its alpha is 1 all over, and `pixels` need not say so
    uint64_t split, detailed;
    uint64_t open;    // the cells that may be drawn on
    uint64_t touched; // those that have been
} canvas;

typedef struct {
    float *registers;
    int *near;        // room for the number of every draw
    canvas *canvases; // one more than the program's depth, for the emission
} workspace;

typedef struct {
    // Draws the tiles from pixel `left` up to `right` in the row that starts at pixel `top`.
    void (*draw_flat_span)(const frame *job, int worker, int left, int right, int top);
    void (*shade_fragments)(const frame *job, int worker, const fragments *in,
                            fragment_colors *out);
    void (*store_cells)(const frame *job, int left, int top, const fragment_colors *colors,
                        uint64_t cells);
} level_routines;

extern const level_routines ROUTINES_baseline, ROUTINES_avx2, ROUTINES_avx512;

typedef struct shading {
    const level_routines *routines;
    const program *program;
    workspace *workspaces;       // by worker
    float pixel[2];              // of a flat picture, in the plane
    const float *columns, *rows; // its points' x for each column of cells, and y for each row
    float background[4];         // premultiplied
} shading;

#endif
