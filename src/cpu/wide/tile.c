// Shading a span's tiles: each draw that visits one, in order, and then the finish.
#include "cpu/wide/glyphs.h"
#include "cpu/wide/plan.h"
#include "cpu/wide/tile_buffer.h"

typedef struct {
    machine machine;
    span_bounds bounds;
    const program *program;
    plan plans[PASS_COUNT]; // one for each of its passes
    const frame *job;
    float *glyph_planes, *kept_planes;
    uint64_t kept_blocks[MOST_KEPT]; // those that each of the latter has for this tile
    int corner[2]; // in a flat picture, the top left pixel of the tile that is being shaded
} span;

// Call this once `bounds` is set. False if there may be no room for all the visits.
static bool start_span(span *self, const frame *job, int worker, int look)
{
    const program *code = self->program = &job->shading->programs[look];
    const workspace *space = &job->shading->workspaces[worker];
    self->job = job;
    self->glyph_planes = space->glyph_planes;
    self->kept_planes = space->kept_planes;
    self->machine.keep = NULL;
    self->machine.store = &code->store;
    self->machine.uniforms = code->store.uniforms.values.items;
    self->machine.registers = space->registers;
    for (int i = 0, taken = 0; i < code->pass_count; i++) {
        int near = WIDE(cull_draws)(&self->bounds, &code->passes[i], space->near + taken);
        if ((taken + near) * self->bounds.tiles > job->shading->most_visits)
            return false;
        self->plans[i] = (plan){&code->passes[i], space->near + taken, near,
                                space->visits + (size_t)taken * self->bounds.tiles};
        taken += near;
    }
    return true;
}

static void plan_span(span *self, const span_blocks *open)
{
    for (int i = 0; i < self->program->pass_count; i++)
        WIDE(plan_visits)(&self->plans[i], &self->bounds, &self->machine, open);
}

static void paint(span *self, tile_buffer *onto, const cpu_draw *with, tile_buffer *group,
                  uint64_t inside, uint64_t edge)
{
    machine *m = &self->machine;
    const small_text *text = with->small_text;
    small_text_use use =
        text && edge ? small_text_use_in(text, &m->store->uniforms) : SMALL_TEXT_UNUSED;
    if (use != SMALL_TEXT_UNUSED) {
        if (text->colors) {
            edge |= inside;
            inside = 0;
        }
        uint64_t near =
            WIDE(draw_glyphs)(m, text, self->job, self->corner, edge, self->glyph_planes);
        edge = use == SMALL_TEXT_CULLS ? near : edge;
        with = &text->draw;
    }
    WIDE(tile_buffer_paint)(onto, m, with, group, inside, edge);
}

static void paint_sharing(span *self, tile_buffer *onto, const cpu_draw *with, tile_buffer *group,
                          uint64_t inside, uint64_t edge)
{
    machine *m = &self->machine;
    float *plane = self->kept_planes + (size_t)(with->kept - 1) * TILE_LANES;
    uint64_t *known = &self->kept_blocks[with->kept - 1];
    if (with->reuse) {
        m->planes[INPUT_KEPT][0] = plane;
        WIDE(tile_buffer_paint)(onto, m, with->reuse, group, inside, edge & *known);
        if (edge & ~*known)
            WIDE(tile_buffer_paint)(onto, m, with, group, 0, edge & ~*known);
        return;
    }
    m->keep = plane;
    WIDE(tile_buffer_paint)(onto, m, with, group, inside, edge);
    m->keep = NULL;
    *known = edge;
}

static void draw_pass(span *self, const plan *work, int tile, tile_buffer *top, uint64_t blocks)
{
    WIDE(tile_buffer_clear)(top, blocks, work->list->ground_color);
    const visit *first = visits_of(work, tile);
    for (const visit *next = first; next < first + work->counts[tile]; next++) {
        if (next->draw->kind == DRAW_PUSH) {
            WIDE(tile_buffer_clear)(++top, next->edge, (const float[4]){0});
            continue;
        }
        tile_buffer *group = next->draw->kind == DRAW_POP ? top-- : NULL;
        uint64_t inked = group ? group->touched : ALL_BLOCKS;
        if ((next->inside | next->edge) & inked)
            (next->draw->kept ? paint_sharing : paint)(self, top, next->draw, group,
                                                       next->inside & inked, next->edge & inked);
    }
}

// `out` may be the planes that the colour is read from.
static void finish_blocks(span *self, const tape *code, float *const out[4], uint64_t blocks)
{
    machine *m = &self->machine;
    while (blocks) {
        WIDE(take_batch)(m, &blocks);
        WIDE(run)(m, code->first, code->ends[3]);
        for (int k = 0; k < 4; k++) {
            source result = read_from(m, code->results, k);
            EACH_BLOCK(m, at)
            {
                floats *to = (floats *)out[k] + block_at(m, at) * BLOCK_VECTORS;
                EACH_VECTOR_UNROLLED (i)
                    to[i] = vector_of(result, at, i);
            }
        }
    }
}

static void read_results(span *self, const tile_buffer *buffers, bool flat)
{
    for (int i = 0; i < self->program->pass_count; i++)
        EACH_CHANNEL (k)
            self->machine.planes[self->program->passes[i].result][k] =
                flat ? buffers[i].flat[k] : buffers[i].pixels->planes[k];
}

// The last finish replaces the colours in the first buffer. Any others go to `earlier`.
static void finish(span *self, tile_buffer *buffers, fragment_colors *earlier)
{
    const program *code = self->program;
    bool varies = code->finish_inputs & ((1U << INPUT_COLOR) - 1) || code->finish_count > 1;
    uint64_t detailed = varies ? buffers->open : 0;
    for (int i = 0; i < code->pass_count; i++)
        detailed |= buffers[i].split | buffers[i].detailed;
    for (int i = 0; i < code->pass_count; i++)
        WIDE(tile_buffer_detail)(&buffers[i], detailed);
    buffers->opaque = false;

    float *out[4];
    read_results(self, buffers, false);
    for (int i = 0; i < code->finish_count; i++) {
        EACH_CHANNEL (k)
            out[k] = (i + 1 < code->finish_count ? &earlier[i] : buffers->pixels)->planes[k];
        finish_blocks(self, &code->finishes[i], out, detailed);
    }
    if (!(buffers->open & ~detailed))
        return;
    read_results(self, buffers, true);
    EACH_CHANNEL (k)
        out[k] = buffers->flat[k];
    finish_blocks(self, code->finishes, out, 1);
}

static void shade(span *self, int tile, tile_buffer *buffers, uint64_t blocks,
                  fragment_colors *earlier)
{
    enter_tile(&self->bounds, &self->machine, tile);
    memset(self->kept_blocks, 0, self->program->kept_count * sizeof *self->kept_blocks);
    for (int i = 0; i < self->program->pass_count; i++)
        draw_pass(self, &self->plans[i], tile, &buffers[i], blocks);
    if (self->program->finish_count > 0)
        finish(self, buffers, earlier);
}

// The blocks that have a pixel in a picture which ends this far right and down.
static uint64_t blocks_within(int width, int height)
{
    uint64_t row = width >= TILE_SIDE ? 0xff : (1U << (width + BLOCK_SIDE - 1) / BLOCK_SIDE) - 1;
    uint64_t rows = height > TILE_SIDE - BLOCK_SIDE
                        ? ALL_BLOCKS
                        : ((uint64_t)1 << (height + BLOCK_SIDE - 1) / BLOCK_SIDE * 8) - 1;
    return row * 0x0101010101010101 & rows;
}

// How many tiles from this one on show the ground alone.
static int count_bare_tiles(const span *self, int tile)
{
    int end = tile;
    while (end < self->bounds.tiles && self->plans->counts[end] == 0 &&
           !self->program->finish_count)
        end++;
    return end - tile;
}

static void draw_tiles(span *self, const frame *job, tile_buffer *buffers, const span_blocks *open,
                       int left, int right, int top)
{
    for (int tile = 0; tile < self->bounds.tiles;) {
        int x = left + tile * TILE_SIDE, bare = count_bare_tiles(self, tile);
        if (bare) {
            int end = x + bare * TILE_SIDE < right ? x + bare * TILE_SIDE : right;
            WIDE(store_color)(job, self->program->passes->ground_color, x, end, top);
        } else {
            self->corner[0] = x;
            self->corner[1] = top;
            shade(self, tile, buffers, open->edge[tile], NULL);
            WIDE(tile_buffer_store)(buffers, job, x, top);
        }
        tile += bare ? bare : 1;
    }
}

// Draws as many of the tiles as it has room to plan, and returns the pixel where it stopped.
static int draw_some_tiles(const frame *job, int worker, int left, int right, int top)
{
    span self;
    WIDE(bound_span)(&self.bounds, job, left, right, top);
    while (!start_span(&self, job, worker, 0)) {
        right = left + self.bounds.tiles / 2 * TILE_SIDE;
        WIDE(bound_span)(&self.bounds, job, left, right, top);
    }
    self.machine.x_mask = 7;
    self.machine.y_shift = 3;
    self.machine.planes[INPUT_POINT][1] = job->shading->rows + top / BLOCK_SIDE * BLOCK_LANES;
    span_blocks open = {(1U << self.bounds.tiles) - 1};
    for (int tile = 0; tile < self.bounds.tiles; tile++)
        open.edge[tile] = blocks_within(right - left - tile * TILE_SIDE, job->target.height - top);
    plan_span(&self, &open);

    draw_tiles(&self, job, job->shading->workspaces[worker].buffers, &open, left, right, top);
    return right;
}

static void draw_flat_span(const frame *job, int worker, int left, int right, int top)
{
    while (left < right)
        left = draw_some_tiles(job, worker, left, right, top);
}

static void shade_mesh_fragments(const frame *job, int worker, const fragments *in,
                                 fragment_colors *out)
{
    if (!in->blocks)
        return;
    span self;
    WIDE(bound_fragments)(&self.bounds, in);
    if (job->shading->programs[in->look].has_volumes)
        WIDE(bound_volumes)(&self.bounds.volumes, in);
    start_span(&self, job, worker, in->look); // there is always room for one tile
    memcpy(self.machine.planes, in->planes, sizeof in->planes);
    self.machine.x_mask = TILE_BLOCKS - 1;
    self.machine.y_shift = 0;
    plan_span(&self, &(span_blocks){1, {in->blocks}});

    tile_buffer *buffers = job->shading->workspaces[worker].buffers;
    fragment_colors *own = buffers->pixels;
    buffers->pixels = &out[job->target_count - 1];
    shade(&self, 0, buffers, in->blocks, out);
    WIDE(tile_buffer_detail)(buffers, in->blocks);
    buffers->pixels = own;
}

static void store_blocks(const frame *job, int left, int top, const fragment_colors *pixels,
                         uint64_t blocks)
{
    WIDE(tile_buffer_store)
    (&(tile_buffer){.pixels = (fragment_colors *)pixels, .detailed = blocks}, job, left, top);
}

const level_routines WIDE(ROUTINES) = {draw_flat_span, shade_mesh_fragments, store_blocks};
