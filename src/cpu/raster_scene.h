// What the stages of the rasteriser share.
//
// Triangles are rasterised in homogeneous coordinates, so none is ever cut up: the three edge
// functions that say whether a sample is inside are also its perspective-correct weights, and the
// near plane is one more such function. A tile first finds the nearest triangle at each sample, and
// then shades each pixel once for each surface that shows in it.
#ifndef SUMI_CPU_RASTER_SCENE_H
#define SUMI_CPU_RASTER_SCENE_H

#include "cpu/shade.h"
#include "mesh/view.h"

enum { TILE_COLUMNS = TILE_SIDE / BLOCK_SIDE }; // of blocks

// Pixels from the picture's top left are (x / w, y / w), and w is 1 at the far plane.
typedef struct {
    float x, y, w;
} screen_vertex;

// Its last column and row are included; it is empty if right < left.
typedef struct {
    int16_t left, top, right, bottom;
} pixel_box;

typedef struct {
    const frame *job;
    const sumi_mesh *mesh;   // in a bake, its layout
    const uint32_t *sources; // of that layout; otherwise NULL
    bool has_places;         // its UVs are not those that it is shaded by
    mesh_view view;
    bool culled;    // triangles' backs cannot show
    float nearest;  // the near plane's depth. A depth is 1 / w, so the nearer is the greater
    float touching; // samples of a pixel whose depths differ by less than this share lie together
    int columns, rows; // of tiles

    ARRAY(screen_vertex) vertices;
    ARRAY(pixel_box) boxes; // for each triangle
    ARRAY(uint32_t) binned; // the triangles of one tile after another, each in the mesh's order
    ARRAY(int64_t) ends;    // see raster_bins.c
    int batches;
} raster_scene;

// Fills the scene's arrays. False when memory runs out.
bool raster_bin(raster_scene *scene);
// The triangles that may touch a tile.
const uint32_t *raster_bin_of(const raster_scene *scene, int tile, int *count);

// A linear function of the pixels from a tile's top left corner.
typedef struct {
    float dx, dy, start;
} ramp;

static inline float ramp_at(ramp f, float x, float y)
{
    return f.dx * x + f.dy * y + f.start;
}

// The most that it differs, anywhere in a square of that side, from its value in the centre.
static inline float ramp_spread(ramp f, float side)
{
    return (fabsf(f.dx) + fabsf(f.dy)) * side / 2;
}

typedef struct {
    ramp edges[3]; // each lies opposite its corner, and is positive inside
    ramp depth;
    float to_weight; // an edge times this, over the depth, is its corner's weight
    bool back;       // its back faces the camera
} triangle_ramps;

// Positive if the triangle's back faces the camera, and 0 if its edge does.
static inline double screen_volume(screen_vertex a, screen_vertex b, screen_vertex c)
{
    vector first = {a.x, a.y, a.w};
    return vector_dot(first, vector_cross(vector_sub((vector){b.x, b.y, b.w}, first),
                                          vector_sub((vector){c.x, c.y, c.w}, first)));
}

// Two triangles get exact opposites for the edge that they share, so no sample slips between them.
static inline triangle_ramps ramps_of(const raster_scene *scene, uint32_t triangle, int left,
                                      int top)
{
    screen_vertex at[3];
    vector corners[3], sum = {0};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        at[i] = scene->vertices.items[scene->mesh->triangles.items[triangle].corners[i]];
        corners[i] =
            (vector){at[i].x - (double)left * at[i].w, at[i].y - (double)top * at[i].w, at[i].w};
    }
    double volume = screen_volume(at[0], at[1], at[2]), inverse = 1 / volume;
    triangle_ramps made = {.to_weight = (float)fabs(inverse), .back = volume > 0};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        vector edge = vector_cross(corners[i == 2 ? 0 : i + 1], corners[i == 0 ? 2 : i - 1]);
        sum = vector_add(sum, edge);
        edge = vector_times(edge, made.back ? 1 : -1);
        made.edges[i] = (ramp){(float)edge.x, (float)edge.y, (float)edge.z};
    }
    sum = vector_times(sum, inverse);
    made.depth = (ramp){(float)sum.x, (float)sum.y, (float)sum.z};
    return made;
}

#endif
