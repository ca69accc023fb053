// Projecting a mesh, and sorting its triangles into tiles.
//
// The sort counts, then fills. Each batch of triangles has its own place in each tile's list, so
// workers need no locks and a list comes out in the mesh's order however many there are.
#include "cpu/raster_scene.h"

#include <string.h>

enum { MOST_BATCHES = 32, LEAST_BATCH = 2048 };

#define SAMPLE_MARGIN 0.1F // no sample lies this near its pixel's border

static int batch_start(const raster_scene *scene, int total, int batch)
{
    return (int)((int64_t)total * batch / scene->batches);
}

// Where the batch's next triangle goes in the tile's list; in the end, where its part of it stops.
static int64_t *end_of(const raster_scene *scene, int batch, int tile)
{
    return &scene->ends.items[batch * scene->columns * scene->rows + tile];
}

static void project_batch(void *context, int batch, int worker)
{
    (void)worker;
    const raster_scene *scene = context;
    const mesh_view *view = &scene->view;
    const float *m = view->model_view;
    double width = scene->job->target.width, height = scene->job->target.height;
    double shrink = 1.0 / view->far;
    int total = scene->mesh->vertices.count, end = batch_start(scene, total, batch + 1);
    for (int i = batch_start(scene, total, batch); i < end; i++) {
        const mesh_vertex *vertex = &scene->mesh->vertices.items[i];
        vector clip = {2 * vertex->uv[0] - 1, 2 * vertex->uv[1] - 1, 1};
        if (!scene->job->desc->bake) {
            vector p = vector_read(vertex->position);
            clip.x = (m[0] * p.x + m[4] * p.y + m[8] * p.z + m[12]) * view->projection[0];
            clip.y = (m[1] * p.x + m[5] * p.y + m[9] * p.z + m[13]) * view->projection[5];
            clip.z = -(m[2] * p.x + m[6] * p.y + m[10] * p.z + m[14]);
            clip = vector_times(clip, shrink);
        }
        scene->vertices.items[i] =
            (screen_vertex){(float)((clip.z + clip.x) * width / 2),
                            (float)((clip.z - clip.y) * height / 2), (float)clip.z};
    }
}

typedef struct {
    float left, top, right, bottom;
} extent;

static inline void extend(extent *box, float x, float y)
{
    box->left = x < box->left ? x : box->left;
    box->top = y < box->top ? y : box->top;
    box->right = x > box->right ? x : box->right;
    box->bottom = y > box->bottom ? y : box->bottom;
}

// Of the part that lies beyond the near plane.
static extent extent_of(const screen_vertex corners[3], float near)
{
    extent box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        screen_vertex a = corners[i], b = corners[i == 2 ? 0 : i + 1];
        if (a.w >= near)
            extend(&box, a.x / a.w, a.y / a.w);
        if ((a.w >= near) != (b.w >= near)) {
            double t = ((double)near - a.w) / ((double)b.w - a.w);
            extend(&box, (float)((a.x + t * ((double)b.x - a.x)) / near),
                   (float)((a.y + t * ((double)b.y - a.y)) / near));
        }
    }
    return box;
}

static int16_t pixel_within(float at, int count)
{
    return (int16_t)(at < 0 ? 0 : at >= (float)count ? count - 1 : (int)at);
}

static pixel_box box_of(const raster_scene *scene, int triangle, float near)
{
    static const pixel_box NOTHING = {.right = -1};
    screen_vertex corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = scene->vertices.items[scene->mesh->triangles.items[triangle].corners[i]];
    double volume = screen_volume(corners[0], corners[1], corners[2]);
    if (!(volume < -1e-30 || (volume > 1e-30 && !scene->culled)))
        return NOTHING;
    extent box = extent_of(corners, near);
    int width = scene->job->target.width, height = scene->job->target.height;
    if (box.right < 0 || box.bottom < 0 || box.left > (float)width || box.top > (float)height)
        return NOTHING;
    pixel_box pixels = {pixel_within(box.left + SAMPLE_MARGIN, width),
                        pixel_within(box.top + SAMPLE_MARGIN, height),
                        pixel_within(box.right - SAMPLE_MARGIN, width),
                        pixel_within(box.bottom - SAMPLE_MARGIN, height)};
    return pixels.top <= pixels.bottom ? pixels : NOTHING;
}

static bool misses_tile(const triangle_ramps *ramps, int column, int row)
{
    float x = ((float)column + 0.5F) * TILE_SIDE, y = ((float)row + 0.5F) * TILE_SIDE;
    for (int i = 0; i < 3; i++)
        if (ramp_at(ramps->edges[i], x, y) < -ramp_spread(ramps->edges[i], TILE_SIDE))
            return true;
    return false;
}

// Steps the batch's end in each tile that the triangle may touch, and if there is a list, fills it.
static void enter_triangle(const raster_scene *scene, int batch, uint32_t triangle, uint32_t *list)
{
    pixel_box box = scene->boxes.items[triangle];
    if (box.right < box.left)
        return;
    int left = box.left / TILE_SIDE, columns = box.right / TILE_SIDE - left + 1;
    int top = box.top / TILE_SIDE, rows = box.bottom / TILE_SIDE - top + 1;
    bool large = columns * rows > 4;
    triangle_ramps ramps;
    if (large)
        ramps = ramps_of(scene, triangle, left * TILE_SIDE, top * TILE_SIDE);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            if (large && misses_tile(&ramps, column, row))
                continue;
            int64_t at = (*end_of(scene, batch, (top + row) * scene->columns + left + column))++;
            if (list)
                list[at] = triangle;
        }
}

static void count_batch(void *context, int batch, int worker)
{
    (void)worker;
    const raster_scene *scene = context;
    int total = scene->mesh->triangles.count, end = batch_start(scene, total, batch + 1);
    float near = 1 / scene->nearest;
    for (int i = batch_start(scene, total, batch); i < end; i++) {
        scene->boxes.items[i] = box_of(scene, i, near);
        enter_triangle(scene, batch, (uint32_t)i, NULL);
    }
}

static void fill_batch(void *context, int batch, int worker)
{
    (void)worker;
    const raster_scene *scene = context;
    int total = scene->mesh->triangles.count, end = batch_start(scene, total, batch + 1);
    for (int i = batch_start(scene, total, batch); i < end; i++)
        enter_triangle(scene, batch, (uint32_t)i, scene->binned.items);
}

// Turns each count into the sum of those before it, and returns the sum of all.
static int64_t lay_out_lists(const raster_scene *scene)
{
    int64_t total = 0;
    for (int tile = 0; tile < scene->columns * scene->rows; tile++)
        for (int batch = 0; batch < scene->batches; batch++) {
            int64_t count = *end_of(scene, batch, tile);
            *end_of(scene, batch, tile) = total;
            total += count;
        }
    return total;
}

bool raster_bin(raster_scene *scene)
{
    pool *workers = scene->job->workers;
    int batches = 1 + scene->mesh->triangles.count / LEAST_BATCH;
    batches = batches < 4 * pool_size(workers) ? batches : 4 * pool_size(workers);
    scene->batches = batches < MOST_BATCHES ? batches : MOST_BATCHES;
    int places = scene->batches * scene->columns * scene->rows;
    if (!array_reserve(&scene->vertices, scene->mesh->vertices.count) ||
        !array_reserve(&scene->boxes, scene->mesh->triangles.count + 1) ||
        !array_reserve(&scene->ends, places))
        return false;
    memset(scene->ends.items, 0, (size_t)places * sizeof *scene->ends.items);
    pool_run(workers, scene->batches, project_batch, scene);
    pool_run(workers, scene->batches, count_batch, scene);
    int64_t total = lay_out_lists(scene);
    if (!array_reserve(&scene->binned, total + 1))
        return false;
    pool_run(workers, scene->batches, fill_batch, scene);
    return true;
}

const uint32_t *raster_bin_of(const raster_scene *scene, int tile, int *count)
{
    int64_t start = tile > 0 ? *end_of(scene, scene->batches - 1, tile - 1) : 0;
    *count = (int)(*end_of(scene, scene->batches - 1, tile) - start);
    return scene->binned.items + start;
}
