// One worker's tile, and the stages that draw it.
#ifndef SUMI_CPU_RASTER_TILE_H
#define SUMI_CPU_RASTER_TILE_H

#include "cpu/raster_scene.h"

// A mark names a triangle: its index plus one, under its smoothing group's label. 0 is none.
enum { GROUP_SHIFT = 25 };

static inline int32_t mark_of(const sumi_mesh *mesh, uint32_t triangle)
{
    return (int32_t)(mesh->smoothing_groups[triangle] << GROUP_SHIFT | (triangle + 1));
}

static inline uint32_t marked_triangle(int32_t mark)
{
    return (uint32_t)(mark & ((1 << GROUP_SHIFT) - 1)) - 1;
}

// Where a pixel of a tile lies among its fragments.
static inline int tile_lane(unsigned x, unsigned y)
{
    unsigned block = y / BLOCK_SIDE * TILE_COLUMNS + x / BLOCK_SIDE;
    return (int)(block * BLOCK_LANES + y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE);
}

// The nearest triangle at each sample of a block.
typedef struct {
    _Alignas(64) int32_t marks[VIEW_SAMPLES][BLOCK_LANES];
    float depths[VIEW_SAMPLES][BLOCK_LANES];
} block_samples;

// Points to shade, in pixels from the tile's corner, each with the share of its pixel that it
// fills.
typedef struct {
    _Alignas(64) float x[TILE_LANES];
    float y[TILE_LANES], shares[TILE_LANES];
    int32_t marks[TILE_LANES];
} fragment_list;

// One component of an attribute: at the first corner, and the changes to the other two.
typedef struct {
    float first, to_second, to_third;
} varying;

// A triangle, ready to interpolate.
typedef struct {
    int32_t mark;
    ramp second, third, depth; // a corner's weight is its ramp over the depth
    uv_repeats repeats[2];
    varying uv[2], position[3], world[3], normal[3], view_normal[3], view_position[3];
    varying map_uv[4], color[4];
    int look;
} facet;

// The components of the varying inputs, in the order of those.
enum {
    PLANE_POINT,
    PLANE_POSITION = PLANE_POINT + 6,
    PLANE_NORMAL = PLANE_POSITION + 9,
    PLANE_WORLD = PLANE_NORMAL + 9,
    PLANE_MAP_UV = PLANE_WORLD + 9,
    PLANE_VERTEX_COLOR = PLANE_MAP_UV + 12,
    PLANE_VIEW_NORMAL = PLANE_VERTEX_COLOR + 4,
    PLANE_VIEW_POSITION = PLANE_VIEW_NORMAL + 3,
    PLANE_LOOK = PLANE_VIEW_POSITION + 9, // no input: it is set only where there are several
    PLANE_COUNT,
};

enum {
    FACET_SLOTS = 128,
    PLANE_STRIDE = TILE_LANES + 3 * 16, // so that the planes do not fight over one set of the cache
};

typedef struct {
    block_samples samples[TILE_BLOCKS];
    // One fragment for each pixel, and then the others of pixels that show several surfaces.
    fragment_list firsts, others;
    fragment_colors other_colors;
    _Alignas(64) float planes[PLANE_COUNT * PLANE_STRIDE];
    fragments inputs;          // points into those
    facet facets[FACET_SLOTS]; // the ones met lately
    // Each has room for all the targets. The second holds one look's until they are merged.
    fragment_colors *colors, *look_colors;

    uint64_t sampled; // a bit for each block whose `samples` are in use
    uint64_t whole;   // and for each that one triangle fills instead
    int32_t whole_marks[TILE_BLOCKS];
    ramp whole_depths[TILE_BLOCKS];

    const raster_scene *scene;
    int worker;
    int left, top; // in pixels
    int other_count;
} raster_tile;

// Finds what is nearest, among these triangles, in each block.
typedef void raster_cover_function(raster_tile *tile, const uint32_t *triangles, int count);
// Shades what was found into `colors`.
typedef void raster_resolve_function(raster_tile *tile);

raster_cover_function raster_cover_baseline, raster_cover_avx2, raster_cover_avx512;
raster_resolve_function raster_resolve_baseline, raster_resolve_avx2, raster_resolve_avx512;

#endif
