// A glyph's edge as straight chords among the texels, and which of them matter where.
// Lengths are in texels, texel (x, y) has its centre at (x, y), and the ink lies left of a chord.
#ifndef SUMI_FONTS_MTSDF_CHORDS_H
#define SUMI_FONTS_MTSDF_CHORDS_H

#include "fonts/mtsdf/texel.h"
#include "path/outline.h"

#include <math.h>

enum { COLORS = 3, BLOCK = 4, PROBES = BLOCK * BLOCK };

// Only texels this near the edge can be corners of a square that it crosses.
#define SHARP_ZONE 1.5F
// Such a texel sees chords this far away.
#define SIGHT 3.0F

typedef struct {
    float x, y;   // its middle
    float dx, dy; // its direction, of unit length
    float half;   // of its length
    bool opens;   // it is the first of its contour
    int color;    // the one channel that does not hold the distance to it
} chord;

typedef struct {
    const int *items;
    int count;
    bool sharp; // their block may reach into the sharp zone
} chord_list;

typedef struct {
    int first, count;
    bool sharp;
} chord_span;

typedef struct {
    ARRAY(chord) chords;
    int width, height;  // in texels
    point origin;       // where the glyph's own lies
    float margin;       // round the ink
    ARRAY(int) listed;  // indices of chords
    chord_span *blocks; // of `listed`, for each square of BLOCK by BLOCK texels
    int columns;        // of blocks
} chord_map;

// These fill a zeroed map, in this order, and are false when memory runs out.
// `edge` is in em, and as remove_overlaps leaves it.
bool chords_flatten(chord_map *map, const outline *edge, int resolution, double margin);
// Distances will be true up to `range`.
bool chords_index(chord_map *map, float range);
void chords_free(chord_map *map);

// Those that can be nearest to, or in sight of, any point in the block of this texel.
chord_list chords_near(const chord_map *map, int x, int y);

// The nearest chord to each point of a small square grid, row by row.
typedef struct {
    float rank[PROBES];   // about the square of the distance; INFINITY if there is no chord
    float across[PROBES]; // the distance from its whole line, positive on the side of the ink
} probe;

// At the texels of the block that starts at (x, y), for each colour apart.
void probe_block(const chord_map *map, int x, int y, probe found[COLORS]);
// Only the distances, up to `range`: all that matters outside the sharp zone.
void measure_block(const chord_map *map, int x, int y, float range, float distances[PROBES]);
// At points spread evenly between texel (x, y) and the next each way, whatever the colour.
void probe_cell(const chord_map *map, int x, int y, probe *found);

// Two chords are equally near a point beyond their corner. Ranking distances across a chord this
// much lower gives the point to the one that faces it, whose side it is truly on.
#define FACING_BONUS (1.0F / 1024)

static inline float probe_distance(const probe *found, int at)
{
    return sqrtf(found->rank[at] + FACING_BONUS * found->across[at] * found->across[at]);
}

// Where a cell's probe lies in it, along x and along y.
static inline float probe_u(int at)
{
    return ((at & (BLOCK - 1)) + 0.5F) / BLOCK;
}

static inline float probe_v(int at)
{
    return probe_u(at / BLOCK);
}

static inline float chord_distance_squared(const chord *line, float x, float y)
{
    float across = (y - line->y) * line->dx - (x - line->x) * line->dy;
    float past = fabsf((x - line->x) * line->dx + (y - line->y) * line->dy) - line->half;
    past = (past + fabsf(past)) / 2;
    return across * across + past * past;
}

#endif
