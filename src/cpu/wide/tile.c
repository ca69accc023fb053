// Shading one tile: each draw that is near it, in order, and then the finish.
#include "cpu/wide/canvas.h"
#include "cpu/wide/survey.h"

typedef struct {
    machine machine;
    survey survey;
    const program *program;
    struct {
        int *items;
        int count;
    } near[2]; // of the layers, and of the emission
    canvas *top;
    int open_push; // the draw that opened the top canvas
} tile;

// Once the survey is made.
static void start_tile(tile *self, const frame *job, int worker)
{
    const program *code = self->program = job->shading->program;
    const workspace *space = &job->shading->workspaces[worker];
    self->machine.store = &code->store;
    self->machine.uniforms = code->store.uniforms.values.items;
    self->machine.registers = space->registers;
    self->near[0].items = space->near;
    self->near[0].count = WIDE(survey_near)(&self->survey, &code->layers, self->near[0].items);
    self->near[1].items = space->near + self->near[0].count;
    self->near[1].count = WIDE(survey_near)(&self->survey, &code->emission, self->near[1].items);
}

static void draw_stroke(tile *self, const pass *list, int index)
{
    const stroke *with = &list->strokes.items[index];
    if (with->parent != self->open_push)
        return; // its group's box missed the tile
    canvas *group = NULL;
    uint64_t cells;
    if (with->kind == DRAW_POP) {
        group = self->top--;
        cells = group->touched;
        self->open_push = list->strokes.items[with->parent].parent;
    } else {
        cells = self->top->open & WIDE(survey_box)(&self->survey, list, index);
    }
    if (with->gated)
        cells = WIDE(survey_gate)(&self->machine, with, cells);
    if (!cells)
        return;
    if (with->kind == DRAW_PUSH) {
        WIDE(canvas_clear)(++self->top, cells, (const float[4]){0});
        self->open_push = index;
        return;
    }
    uint64_t inside = WIDE(survey_probe)(&self->survey, &self->machine, with, &cells);
    if (cells)
        WIDE(canvas_paint)(self->top, &self->machine, with, group, inside, cells & ~inside);
}

static void draw_pass(tile *self, const pass *list, canvas *onto, uint64_t cells)
{
    WIDE(canvas_clear)(onto, cells, list->backdrop);
    self->top = onto;
    self->open_push = NO_PARENT;
    int which = list == &self->program->emission;
    for (int i = 0; i < self->near[which].count; i++)
        draw_stroke(self, list, self->near[which].items[i]);
}

// The colours are replaced in place. `planes` are those of the layers, and then of the emission.
static void finish_cells(tile *self, float *planes[2][4], uint64_t cells)
{
    machine *m = &self->machine;
    const tape *code = &self->program->finish;
    EACH_CHANNEL (k) {
        m->planes[INPUT_COLOR][k] = planes[0][k];
        m->planes[INPUT_EMISSION][k] = planes[1][k];
    }
    while (cells) {
        WIDE(take_batch)(m, &cells);
        WIDE(run)(m, code->first, code->ends[3]);
        for (int k = 0; k < 4; k++) {
            source result = read_from(m, code->results, k);
            EACH_CELL (m, at) {
                floats *out = (floats *)planes[0][k] + cell_at(m, at) * CELL_VECTORS;
                EACH_VECTOR_UNROLLED (i)
                    out[i] = vector_of(result, at, i);
            }
        }
    }
}

static void finish(tile *self, canvas *color, canvas *emission)
{
    bool emits = self->program->finish_inputs & 1U << INPUT_EMISSION;
    bool varies = self->program->finish_inputs & ~(1U << INPUT_COLOR | 1U << INPUT_EMISSION);
    uint64_t detailed = varies ? color->open : color->split | color->detailed;
    if (emits)
        detailed |= emission->split | emission->detailed;
    WIDE(canvas_detail)(color, detailed);
    color->opaque = false;
    if (emits)
        WIDE(canvas_detail)(emission, detailed);

    float *pixels[2][4], *flats[2][4];
    for (int j = 0; j < 2; j++)
        EACH_CHANNEL (k) {
            pixels[j][k] = (j ? emission : color)->pixels->planes[k];
            flats[j][k] = (j ? emission : color)->flat[k];
        }
    finish_cells(self, pixels, detailed);
    if (color->open & ~detailed)
        finish_cells(self, flats, 1);
}

static void shade(tile *self, canvas *canvases, uint64_t cells)
{
    draw_pass(self, &self->program->layers, &canvases[0], cells);
    if (self->program->finish_inputs & 1U << INPUT_EMISSION)
        draw_pass(self, &self->program->emission, &canvases[1], cells);
    if (self->program->finishes)
        finish(self, &canvases[0], &canvases[1]);
}

// The cells that have a pixel in a picture which ends this far right and down.
static uint64_t cells_within(int width, int height)
{
    uint64_t row = width >= TILE_SIDE ? 0xff : (1U << (width + CELL_SIDE - 1) / CELL_SIDE) - 1;
    uint64_t rows = height > TILE_SIDE - CELL_SIDE
                        ? ALL_CELLS
                        : ((uint64_t)1 << (height + CELL_SIDE - 1) / CELL_SIDE * 8) - 1;
    return row * 0x0101010101010101 & rows;
}

static void draw_flat_span(const frame *job, int worker, int left, int right, int top)
{
    tile self;
    WIDE(survey_span)(&self.survey, job, left, right, top);
    start_tile(&self, job, worker);
    machine *m = &self.machine;
    m->x_mask = 7;
    m->y_shift = 3;
    m->planes[INPUT_POINT][1] = job->shading->rows + top / CELL_SIDE * CELL_LANES;
    canvas *canvases = job->shading->workspaces[worker].canvases;
    for (int x = left; x < right; x += TILE_SIDE) {
        m->planes[INPUT_POINT][0] = job->shading->columns + x / CELL_SIDE * CELL_LANES;
        WIDE(survey_tile)(&self.survey, job, x);
        shade(&self, canvases, cells_within(right - x, job->target.height - top));
        WIDE(canvas_store)(canvases, job, x, top);
    }
}

static void shade_mesh_fragments(const frame *job, int worker, const fragments *in,
                                 fragment_colors *out)
{
    if (!in->cells)
        return;
    tile self;
    WIDE(survey_fragments)(&self.survey, in);
    start_tile(&self, job, worker);
    memcpy(self.machine.planes, in->planes, sizeof in->planes);
    self.machine.x_mask = TILE_CELLS - 1;
    self.machine.y_shift = 0;

    canvas *canvases = job->shading->workspaces[worker].canvases;
    fragment_colors *own = canvases->pixels;
    canvases->pixels = out;
    shade(&self, canvases, in->cells);
    WIDE(canvas_detail)(canvases, in->cells);
    canvases->pixels = own;
}

static void store_cells(const frame *job, int left, int top, const fragment_colors *colors,
                        uint64_t cells)
{
    WIDE(canvas_store)
    (&(canvas){.pixels = (fragment_colors *)colors, .detailed = cells}, job, left, top);
}

const level_routines WIDE(ROUTINES) = {draw_flat_span, shade_mesh_fragments, store_cells};
