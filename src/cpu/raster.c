// A frame on a mesh: bin the triangles, then draw each tile on whichever worker is free.
#include "cpu/raster.h"

#include "base/limits.h"
#include "cpu/raster_tile.h"

#include <assert.h>
#include <stdlib.h>

static_assert(LIMIT_TRIANGLES < 1 << GROUP_SHIFT && SMOOTHING_GROUPS < 1 << (31 - GROUP_SHIFT),
              "a mark holds a triangle and its smoothing group");

#define STEEPEST_JOIN 1.0F // pixels of depth between the samples of one fragment

// Kept from frame to frame, for its memory.
typedef struct {
    raster_scene scene;
    ARRAY(char) tile_memory;
    raster_tile *tiles; // one for each worker, aligned within that memory
    raster_cover_function *cover;
    raster_resolve_function *resolve;
    uint8_t *drawn; // during a bake: see bake_pad
} rasteriser;

static void destroy_rasteriser(void *object)
{
    rasteriser *self = object;
    free(self->scene.vertices.items);
    free(self->scene.boxes.items);
    free(self->scene.binned.items);
    free(self->scene.ends.items);
    free(self->tile_memory.items);
    free(self);
}

static const attachment_kind RASTERISER = {.destroy = destroy_rasteriser};

// Not through surface_attach, whose failure would stick to the surface.
static rasteriser *rasteriser_of(sumi_surface *s)
{
    rasteriser *self = surface_attached(s, &RASTERISER);
    if (self)
        return self;
    self = calloc(1, sizeof *self);
    if (self && array_push(&s->attachments, (attachment){&RASTERISER, self}))
        return self;
    free(self);
    return NULL;
}

static void choose_level(rasteriser *self, sumi_simd level)
{
    self->cover = raster_cover_baseline;
    self->resolve = raster_resolve_baseline;
#ifdef __x86_64__
    if (level == SUMI_SIMD_AVX2) {
        self->cover = raster_cover_avx2;
        self->resolve = raster_resolve_avx2;
    } else if (level == SUMI_SIMD_AVX512) {
        self->cover = raster_cover_avx512;
        self->resolve = raster_resolve_avx512;
    }
#else
    (void)level;
#endif
}

static bool prepare_tiles(rasteriser *self, int workers)
{
    size_t alignment = _Alignof(raster_tile);
    int targets = self->scene.job->target_count;
    size_t each = sizeof(raster_tile) + sizeof(fragment_colors) * 2 * targets;
    if (!array_reserve(&self->tile_memory, (int)(workers * each + alignment)))
        return false;
    char *memory = self->tile_memory.items;
    self->tiles = (raster_tile *)(memory + alignment - (uintptr_t)memory % alignment);
    for (int worker = 0; worker < workers; worker++) {
        raster_tile *tile = &self->tiles[worker];
        tile->scene = &self->scene;
        tile->worker = worker;
        tile->colors = (fragment_colors *)(self->tiles + workers) + (size_t)worker * 2 * targets;
        tile->look_colors = tile->colors + targets;
        tile->other_count = 0;
        tile->inputs = (fragments){0};
        int plane = 0;
        for (input which = INPUT_POINT; which < INPUT_COLOR; which++)
            for (int c = 0; c < INPUTS[which].width; c++)
                tile->inputs.planes[which][c] = &tile->planes[plane++ * PLANE_STRIDE];
        assert(plane == PLANE_LOOK);
    }
    return true;
}

static void note_drawn(const rasteriser *self, const raster_tile *tile)
{
    const sumi_pixels *target = &self->scene.job->target;
    for (int y = 0; y < TILE_SIDE && tile->top + y < target->height; y++)
        for (int x = 0; x < TILE_SIDE && tile->left + x < target->width; x++) {
            int lane = tile_lane((unsigned)x, (unsigned)y), block = lane / BLOCK_LANES;
            self->drawn[(size_t)(tile->top + y) * target->width + tile->left + x] =
                tile->whole >> block & 1 ||
                (tile->sampled >> block & 1 && tile->firsts.shares[lane] > 0);
        }
}

static void draw_tile(void *context, int index, int worker)
{
    const rasteriser *self = context;
    raster_tile *tile = &self->tiles[worker];
    tile->left = index % self->scene.columns * TILE_SIDE;
    tile->top = index / self->scene.columns * TILE_SIDE;
    int count;
    const uint32_t *triangles = raster_bin_of(&self->scene, index, &count);
    self->cover(tile, triangles, count);
    self->resolve(tile);
    frame each = *self->scene.job;
    for (int i = 0; i < each.target_count; i++) {
        each.target = each.targets[i];
        store_tile(&each, tile->left, tile->top, &tile->colors[i], tile->whole | tile->sampled);
    }
    if (self->drawn)
        note_drawn(self, tile);
}

static bool draw_mesh(rasteriser *self, const sumi_mesh *mesh, sumi_error *error)
{
    raster_scene *scene = &self->scene;
    const frame *job = scene->job;
    scene->mesh = mesh;
    scene->culled = mesh->solid && scene->view.outside && !job->desc->bake;
    scene->nearest = job->desc->bake ? 2 : scene->view.far / scene->view.near;
    scene->touching = STEEPEST_JOIN * 2 / (scene->view.projection[5] * (float)job->target.height);
    scene->columns = (job->target.width + TILE_SIDE - 1) / TILE_SIDE;
    scene->rows = (job->target.height + TILE_SIDE - 1) / TILE_SIDE;
    if (!prepare_tiles(self, pool_size(job->workers)) || !raster_bin(scene))
        return fail_memory(error);
    pool_run(job->workers, scene->columns * scene->rows, draw_tile, self);
    return true;
}

static bool bake_mesh(const sumi_surface *s, rasteriser *self, bake_request baking,
                      sumi_error *error)
{
    const frame *job = self->scene.job;
    bake_layout layout;
    if (!bake_lay_out(job->desc, baking.mapping.places, &layout, error))
        return false;
    self->scene.sources = layout.sources.items;
    self->drawn = malloc((size_t)job->target.width * job->target.height);
    bool ok = (self->drawn || fail_memory(error)) && draw_mesh(self, layout.mesh, error) &&
              (!baking.normal_map ||
               bake_smooth_tangents(s, job->desc, &layout, baking.normal_map, error)) &&
              bake_pad(job->desc->mesh, baking.mapping, job->targets, job->target_count,
                       self->drawn, error);
    free(self->drawn);
    self->drawn = NULL;
    self->scene.sources = NULL;
    bake_layout_free(&layout);
    return ok;
}

bool raster_frame(sumi_surface *s, const frame *job, bake_request baking, sumi_error *error)
{
    const sumi_render_desc *desc = job->desc;
    rasteriser *self = rasteriser_of(s);
    if (!self)
        return fail_memory(error);
    if (!mesh_check_uvs(desc->mesh, job->needs_uv, desc->bake && !baking.mapping.places, error) ||
        !view_of_mesh(desc, job->target.width, job->target.height, &self->scene.view, error))
        return false;
    self->scene.job = job;
    self->scene.has_places = baking.mapping.places;
    choose_level(self, job->simd);
    return desc->bake ? bake_mesh(s, self, baking, error) : draw_mesh(self, desc->mesh, error);
}
