#include "cpu/program.h"

#include "cpu/gradients.h"
#include "cpu/interval.h"
#include "cpu/placing.h"
#include "cpu/scalar.h"
#include "cpu/small_text.h"
#include "graph/formula.h"
#include "graph/gather.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define VARYING_INPUTS (~0U << INPUT_POINT)

typedef struct {
    program *out;
    graph *graph;
    rewriter lowering;
    rewriter inlining; // lowers with no kernels
    bool exhaustive;
    small_text_finder small_text;
    expr_map coverages; // to the draw of the colour's pass that has it, counted from 1
} builder;

// Each of the values is a number or a vector, and gives as many results.
static tape record(builder *b, const expr *values, int count)
{
    expr results[MOST_RESULTS];
    int total = 0;
    for (int i = 0; i < count; i++) {
        expr lowered = rewrite(&b->lowering, values[i]);
        b->out->inputs |= values[i]->inputs;
        if (lowered->width == 1 && lowered->rate > RATE_UNIFORM)
            lowered = place_shape(&b->lowering, lowered);
        for (int k = 0; k < values[i]->width; k++)
            results[total++] = component(lowered, k);
    }
    return tape_record(&b->out->store, results, total);
}

static tape record_for(void *b, const expr *values, int count)
{
    return record(b, values, count);
}

static void record_volume(builder *b, bounds volume, cpu_draw *out)
{
    expr parts[] = {volume.centre, bounds_extent(volume), volume.fringe};
    for (int i = 0; i < VOLUME_PARTS; i++)
        out->volume[i] = ~record(b, (expr[]){component(parts[i / 3], i % 3)}, 1).results[0];
    out->in_volume = b->out->has_volumes = true;
    b->out->inputs |= 7U << INPUT_POSITION;
}

// Where `gate` is given and shut, the box is NaN, which touches nothing.
static void record_box(builder *b, bounds box, expr gate, cpu_draw *out)
{
    graph *g = b->graph;
    if (is_volume(box) && !b->exhaustive)
        record_volume(b, box, out);
    if (!box.centre || is_volume(box) || b->exhaustive)
        box = bounds_box(g->zeros[2], constant(g, INFINITY));
    if (gate)
        box.centre = choose(gate, box.centre, NAN);
    tape parts = record(b, (expr[]){box.centre, bounds_extent(box), box.fringe}, 3);
    for (int i = 0; i < BOX_PARTS; i++)
        out->box[i] = ~parts.results[i];
}

// A clearance uses the pixel's size only within half a pixel of a border, where it claims nothing.
static expr without_footprint(expr clearance)
{
    graph *g = clearance->graph;
    if (!(clearance->inputs & 3U << INPUT_POINT_DX))
        return clearance;
    expr slopes[] = {input_value(g, INPUT_POINT_DX), input_value(g, INPUT_POINT_DY)};
    return substitute(clearance, slopes, (expr[]){g->zeros[2], g->zeros[2]}, 2);
}

// A probe speaks for whole blocks, so a gather must take the parts that are near any of a block.
static expr widen_gathers(rewriter *widening, expr e)
{
    if (!(e->holds & HOLDS_LOOP))
        return e;
    if (e->op != OP_GATHER)
        return NULL;
    expr arguments[GATHER_ARITY];
    for (int i = 0; i < GATHER_ARITY; i++)
        arguments[i] = rewrite(widening, e->arguments[i]);
    arguments[GATHER_PIXEL] = add(length(input_value(e->graph, BLOCK_HALF_SIZE)),
                                  mul(x_of(input_value(e->graph, BLOCK_HALF_PIXEL)), 2));
    return graph_remake(e, arguments);
}

static expr probe_of(builder *b, const draw *item)
{
    expr clearance = item->clearance ? without_footprint(item->clearance) : NULL;
    if (clearance && !(clearance->inputs & VARYING_INPUTS & ~(1U << INPUT_POINT))) {
        rewriter widening = {widen_gathers};
        clearance = rewrite(&widening, clearance);
        expr_map_free(&widening.done);
        return clearance;
    }
    if (item->coverage->holds & HOLDS_LOOP)
        return NULL;
    return interval_clearance(rewrite(&b->inlining, item->coverage));
}

static void record_probe(builder *b, const draw *item, cpu_draw *out)
{
    if (is_constant(item->coverage, 1)) {
        out->probing = PROBE_SOLID;
        return;
    }
    expr clearance = b->exhaustive ? NULL : probe_of(b, item);
    if (!clearance)
        return;
    out->probing = PROBE_CLEARANCE;
    uint32_t read_by_pixels = b->out->inputs;
    out->probe = record(b, &clearance, 1);
    b->out->inputs = read_by_pixels;
}

static cpu_draw record_draw(builder *b, const draw *item, int parent)
{
    cpu_draw out = {item->kind, item->mode, parent};
    expr gate = b->exhaustive ? NULL : item->gate;
    bool is_uniform = gate && gate->rate <= RATE_UNIFORM;
    record_box(b, item->bounds, is_uniform ? gate : NULL, &out);
    out.gated = gate && !is_uniform && item->kind != DRAW_POP;
    if (out.gated)
        out.gate = record(b, &item->gate, 1);
    if (item->kind == DRAW_PUSH)
        return out;
    record_probe(b, item, &out);
    out.paint = record(b, (expr[]){item->color, item->coverage}, 2);
    for (int i = 0; i < 4; i++)
        out.varies = out.varies || out.paint.results[i] >= 0;
    out.small_text = small_text_of(&b->small_text, item, &out);
    if (out.small_text && out.small_text->pass_count > b->out->glyph_passes)
        b->out->glyph_passes = out.small_text->pass_count;
    return out;
}

// Lets the newest draw of a pass read the coverage that a draw of the colour's pass has kept, where
// the two have the same. In the colour's pass, it only notes the coverage.
static void share_coverage(builder *b, const draw *item, pass *list)
{
    cpu_draw *own = array_end(&list->draws) - 1;
    if (item->kind == DRAW_PUSH || item->coverage->rate <= RATE_UNIFORM || own->small_text)
        return;
    if (list == b->out->passes) {
        if (b->out->list.material.named_passes)
            expr_map_set_number(&b->coverages, item->coverage, (uint32_t)list->draws.count);
        return;
    }
    uint32_t number = expr_map_number(&b->coverages, item->coverage);
    cpu_draw *first = number ? &b->out->passes->draws.items[number - 1] : NULL;
    if (first && !first->kept && b->out->kept_count < MOST_KEPT)
        first->kept = ++b->out->kept_count;
    cpu_draw *reuse = first && first->kept ? graph_alloc(b->graph, sizeof *reuse) : NULL;
    if (!reuse)
        return;
    *reuse = *own;
    expr kept = x_of(input_value(b->graph, (input)INPUT_KEPT));
    reuse->paint = record(b, (expr[]){item->color, kept}, 2);
    own->kept = first->kept;
    own->reuse = reuse;
}

static bool is_plain_fill(const draw *item)
{
    return item->kind == DRAW_PAINT && item->color->rate <= RATE_UNIFORM &&
           is_constant(item->coverage, 1) && !item->bounds.centre && !item->gate;
}

static void record_draws(builder *b, draws list, pass *out)
{
    // A plain fill that comes first is laid on nothing, so it is the ground whatever its mode.
    bool grounded = list.count > 0 && is_plain_fill(list.items);
    out->ground = record(b, grounded ? &list.items->color : &b->graph->zeros[4], 1);
    if (grounded)
        list = (draws){list.items + 1, list.count - 1};
    out->padded = (list.count / BOX_PADDING + 1) * BOX_PADDING;
    out->boxes = malloc(sizeof(float) * BOX_PARTS * out->padded);
    if (!out->boxes || !array_reserve(&out->draws, list.count)) {
        graph_fail_memory(b->graph);
        return;
    }
    for (int i = 0; i < BOX_PARTS * out->padded; i++)
        out->boxes[i] = NAN; // which touches nothing

    for (int i = 0, parent = NO_PARENT, depth = 1; i < list.count && !b->graph->failed; i++) {
        const draw *item = &list.items[i];
        out->draws.items[out->draws.count++] = record_draw(b, item, parent);
        share_coverage(b, item, out);
        if (item->kind == DRAW_PUSH)
            parent = i;
        else if (item->kind == DRAW_POP)
            parent = out->draws.items[parent].parent;
        depth += (item->kind == DRAW_PUSH) - (item->kind == DRAW_POP);
        b->out->depth = depth > b->out->depth ? depth : b->out->depth;
    }
}

static void record_pass(builder *b, draws list, pass *out)
{
    draws even = {0};
    for (int i = 0; i < list.count && !b->exhaustive; i++)
        add_as_even_draws(b->graph, &even, list.items[i]);
    record_draws(b, b->exhaustive ? list : even, out);
    free(even.items);
}

static void record_list(builder *b, const draw_list *list)
{
    program *out = b->out;
    for (int i = 0; i < list->finish_count; i++)
        out->finish_inputs |= list->finishes[i]->inputs & VARYING_INPUTS;
    for (pass_kind i = 0; i < PASS_COUNT; i++) {
        bool is_read = passes_read(out->finish_inputs) >> i & 1;
        if (!is_read && i != PASS_COLOR)
            continue;
        pass *next = &out->passes[out->pass_count++];
        next->result = pass_result(i);
        record_pass(b, is_read ? list->passes[i] : (draws){0}, next);
    }
    if (list->finish_count > 1 || list->finishes[0] != input_value(b->graph, INPUT_COLOR))
        out->finish_count = list->finish_count;
    for (int i = 0; i < out->finish_count; i++)
        out->finishes[i] = record(b, &list->finishes[i], 1);
}

bool program_compile(sumi_surface *s, const program_options *options, program *out,
                     sumi_error *error)
{
    *out = (program){.depth = 1};
    draw_list *list = &out->list;
    compile_options view = options->view;
    view.knows_frames = true;
    if (!draw_list_compile(s, &view, list, error))
        return false;
    list_kernels(&out->store.kernels);
    static const kernel_list no_kernels;
    builder b = {out, &s->graph, lowering(&out->store.kernels), lowering(&no_kernels),
                 options->exhaustive};
    b.small_text = (small_text_finder){{record_for, &b, &b.lowering}, s, &view};
    small_text_start(&b.small_text, list->owner);
    record_list(&b, list);

    small_text_finish(&b.small_text);
    expr_map_free(&b.coverages);
    expr_map_free(&b.lowering.done);
    expr_map_free(&b.inlining.done);
    expr_map_free(&out->store.uniforms.slots);
    if (draw_list_close(list, error))
        return true;
    program_free(out);
    return false;
}

static void prepare_pass(pass *self, const float *values)
{
    for (int k = 0; k < 4; k++)
        self->ground_color[k] = values[~self->ground.results[k]];
    for (int i = 0; i < self->draws.count; i++)
        for (int part = 0; part < BOX_PARTS; part++)
            self->boxes[part * self->padded + i] = values[self->draws.items[i].box[part]];
}

bool program_prepare(program *self, uniform_inputs inputs, sumi_error *error)
{
    for (int i = 0; i < INPUT_POINT; i++)
        memcpy(self->list.owner->frame.of[i], inputs[i], sizeof inputs[i]);
    if (!draw_list_refresh(&self->list, error) || !tape_store_prepare(&self->store, inputs, error))
        return false;
    for (int i = 0; i < self->pass_count; i++)
        prepare_pass(&self->passes[i], self->store.uniforms.values.items);
    return true;
}

void program_free(program *self)
{
    draw_list_free(&self->list);
    tape_store_free(&self->store);
    for (int i = 0; i < self->pass_count; i++) {
        free(self->passes[i].draws.items);
        free(self->passes[i].boxes);
    }
    *self = (program){0};
}
