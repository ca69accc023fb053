// Each function here has its like in printer/layers.c or printer/body.c, and must open the same
// blocks.
#include "shader/cost/walk.h"

#include "shader/cost/listing.h"
#include "shader/cost/weights.h"
#include "shader/printer/blend.h"
#include "shader/printer/body.h"
#include "vocabulary/colors.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    value_id of[4];
} value_ids;

typedef struct {
    expr value;
    value_ids held;
} binding;

typedef struct {
    printer *printer;
    listing *out;
    ARRAY(binding) bindings; // the values at hand, the innermost last
    expr_map places;         // in `bindings`, counted from 1
    unsigned open_loops;     // a bit for each counter
} walker;

// A block of the listing, with the values that were at hand before it.
typedef struct {
    value_id opening;
    int outer_bindings;
} block;

static value_ids list(walker *w, expr e);

static value_ids remember(walker *w, expr e, value_ids held)
{
    w->out->failed |= !array_push(&w->bindings, (binding){e, held});
    expr_map_set_number(&w->places, e, (uint32_t)w->bindings.count);
    return held;
}

static const binding *find_binding(const walker *w, expr e)
{
    int place = (int)expr_map_number(&w->places, e);
    bool stands = place && place <= w->bindings.count && w->bindings.items[place - 1].value == e;
    return stands ? &w->bindings.items[place - 1] : NULL;
}

static value_id operate(walker *w, int code, value_id a, value_id b, value_id c)
{
    return listing_add(w->out, (listed){.code = code, .in = {a, b, c}});
}

static block open_if(walker *w, expr test)
{
    if (!test)
        return (block){0, w->bindings.count};
    value_id passes = list(w, test).of[0];
    return (block){listing_open(w->out, DO_IF, passes, 0), w->bindings.count};
}

static block open_loop(walker *w, expr counter, value_id first, value_id end)
{
    value_id variable = operate(w, DO_VARIABLE, first, 0, 0);
    block loop = {listing_open(w->out, DO_LOOP, variable, end), w->bindings.count};
    remember(w, counter, (value_ids){{variable}});
    return loop;
}

static void close_block(walker *w, block open)
{
    if (open.opening)
        listing_close(w->out, open.opening);
    w->bindings.count = open.outer_bindings;
}

static value_ids declare(walker *w, value_ids initial, int width)
{
    for (int k = 0; k < width; k++)
        initial.of[k] = operate(w, DO_VARIABLE, initial.of[k], 0, 0);
    return initial;
}

static void assign(walker *w, value_ids variable, value_ids value, int width)
{
    for (int k = 0; k < width; k++)
        operate(w, DO_SET, variable.of[k], value.of[k], 0);
}

static void list_invariants(walker *w, expr e, expr_map *seen)
{
    if (!(e->loops & ~w->open_loops)) {
        list(w, e);
    } else if (!expr_map_number(seen, e) && !e->graph->failed) {
        expr_map_set_number(seen, e, 1);
        for (int i = 0; i < e->arity; i++)
            if (!is_seldom_needed(e, i))
                list_invariants(w, e->arguments[i], seen);
    }
}

static value_ids reduced(walker *w, expr loop, value_ids total, value_ids term)
{
    value_id is_nearer = operate(w, OP_LESS, term.of[0], total.of[0], 0);
    value_id clear = operate(w, OP_SUB, listing_constant(w->out, 1), term.of[3], 0);
    for (int k = 0; k < loop->width; k++) {
        value_id old = total.of[k], new = term.of[k];
        if (loop->op == OP_LOOP_SUM || (loop->op == OP_LOOP_TALLY && k == 1))
            total.of[k] = operate(w, OP_ADD, new, old, 0);
        else if (finds_least(loop->op))
            total.of[k] =
                k ? operate(w, OP_CHOOSE, is_nearer, new, old) : operate(w, OP_MIN, new, old, 0);
        else
            total.of[k] = operate(w, OP_ADD, new, operate(w, OP_MUL, old, clear, 0), 0);
    }
    return total;
}

static void list_assignment(walker *w, value_ids variable, expr value);

static value_ids list_loop(walker *w, expr loop)
{
    graph *g = loop->graph;
    expr_map seen = {0};
    list_invariants(w, loop->arguments[2], &seen);
    expr_map_free(&seen);
    value_id first = list(w, loop->arguments[0]).of[0];
    value_id end = operate(w, OP_ADD, first, list(w, loop->arguments[1]).of[0], 0);
    value_ids start = {{listing_constant(w->out, finds_least(loop->op) ? FAR : 0)}};
    bool folds = loop->op == OP_LOOP_FOLD;
    value_ids total = declare(w, folds ? list(w, loop->arguments[3]) : start, loop->width);

    unsigned outer_loops = w->open_loops;
    w->open_loops |= 1U << loop->index;
    expr counter = loop_counter(g, g->loop_names[loop->index]);
    block inside = open_loop(w, counter, first, end);
    remember(w, loop_total(counter, loop->width), total);
    if (folds)
        list_assignment(w, total, loop->arguments[2]);
    else
        assign(w, total, reduced(w, loop, total, list(w, loop->arguments[2])), loop->width);
    close_block(w, inside);
    w->open_loops = outer_loops;
    return total;
}

// A branch within the first side of another has an `else`, so its second side is a branch too.
static void list_assignment(walker *w, value_ids variable, expr value)
{
    if (value->op != OP_WHERE || find_binding(w, value)) {
        assign(w, variable, list(w, value), value->width);
        return;
    }
    block inside = open_if(w, value->arguments[0]);
    list_assignment(w, variable, value->arguments[1]);
    close_block(w, inside);
    value_id fails = operate(w, OP_STEP, list(w, value->arguments[0]).of[0], 0, 0);
    block outside = {listing_open(w->out, DO_ELSE, fails, 0), w->bindings.count};
    list_assignment(w, variable, value->arguments[2]);
    close_block(w, outside);
}

static value_ids list_branch(walker *w, expr branch)
{
    list(w, branch->arguments[0]);
    value_ids result = declare(w, list(w, branch->arguments[2]), branch->width);
    block inside = open_if(w, branch->arguments[0]);
    list_assignment(w, result, branch->arguments[1]);
    close_block(w, inside);
    return result;
}

static value_ids list_call(walker *w, expr e, const value_ids *in)
{
    const function *callee = e->target;
    block inside = open_if(w, NULL);
    unsigned outer_loops = w->open_loops;
    w->open_loops = 0;
    for (int i = 0; i < e->arity; i++)
        remember(w, callee->arguments[i], in[i]);
    value_ids result = list(w, callee->body);
    w->open_loops = outer_loops;
    close_block(w, inside);
    return result;
}

// An input, a parameter, or a read of a texture. Its components share one price.
static value_ids list_data(walker *w, expr e, const value_ids *at)
{
    listed part = {.code = e->op, .index = (int)e->index, .target = e->target};
    part.in[0] = at->of[0];
    part.in[1] = at->of[1];
    listed read = part;
    read.code = DO_READ;
    read.weight = node_weight(w->printer->language, e);
    part.in[2] = read.weight > 0 ? listing_add(w->out, read) : 0;
    value_ids out = {0};
    for (; part.component < e->width; part.component++)
        out.of[part.component] = listing_add(w->out, part);
    return out;
}

static void keep(walker *w, expr value)
{
    value_ids held = list(w, value);
    for (int k = 0; k < value->width; k++)
        operate(w, DO_KEEP, held.of[k], 0, 0);
}

static value_ids joined(expr e, const value_ids *in)
{
    value_ids out = {0};
    for (int k = 0, i = 0; k < e->width; i += (e->arity > 1)) // a lone argument is repeated
        for (int index = 0; index < e->arguments[i]->width; index++)
            out.of[k++] = in[i].of[index];
    return out;
}

static value_ids list_dot(walker *w, expr e, const value_ids *in)
{
    value_id sum = 0;
    for (int k = 0; k < e->arguments[0]->width; k++)
        sum =
            operate(w, OP_ADD, sum, operate(w, OP_MUL, in[0].of[k], in[e->arity - 1].of[k], 0), 0);
    return (value_ids){{e->op == OP_LENGTH ? operate(w, OP_SQRT, sum, 0, 0) : sum}};
}

static value_ids list_each_component(walker *w, expr e, const value_ids *in)
{
    assert(OPS[e->op].arity);
    value_ids out = {0};
    for (int k = 0; k < e->width; k++) {
        listed next = {.code = e->op, .weight = extra_weight(w->printer->language, e->op)};
        for (int i = 0; i < e->arity; i++)
            next.in[i] = in[i].of[e->arguments[i]->width > 1 ? k : 0];
        out.of[k] = listing_add(w->out, next);
    }
    return out;
}

// Its arguments are at hand by now. Fetching them here, and not while recursing, keeps the stack
// small for a deep expression.
__attribute__((noinline)) static value_ids list_operation(walker *w, expr e)
{
    value_ids in[MOST_ARGUMENTS] = {0}, out = {0};
    for (int i = 0; i < e->arity; i++)
        in[i] = list(w, e->arguments[i]);
    switch (e->op) {
    case OP_PLACEHOLDER: return declare(w, out, e->width); // a backdrop, whose value is no matter
    case OP_SAMPLE:
        for (int i = 1; i < e->arity; i++)
            keep(w, e->arguments[i]);
        return list_data(w, e, in);
    case OP_INPUT:
    case OP_PARAMETER:
    case OP_IMAGE_SIZE:
    case OP_ROW:
    case OP_TEXEL: return list_data(w, e, in);
    case OP_VECTOR: return joined(e, in);
    case OP_SWIZZLE:
        for (int k = 0; k < e->width; k++)
            out.of[k] = in[0].of[e->index >> 2 * k & 3];
        return out;
    case OP_DOT:
    case OP_LENGTH: return list_dot(w, e, in);
    case OP_CALL: return list_call(w, e, in);
    default: return list_each_component(w, e, in);
    }
}

static value_ids list(walker *w, expr e)
{
    if (w->out->failed || e->graph->failed)
        return (value_ids){0};
    if (e->op == OP_CONSTANT)
        return (value_ids){{listing_constant(w->out, e->value)}};
    const binding *known = find_binding(w, e);
    if (known)
        return known->held;
    switch (e->op) {
    case OP_LOOP_MIN:
    case OP_LOOP_TALLY:
    case OP_LOOP_SUM:
    case OP_LOOP_OVER:
    case OP_LOOP_FOLD: return remember(w, e, list_loop(w, e));
    case OP_WHERE: return remember(w, e, list_branch(w, e));
    default:
        for (int i = 0; i < e->arity; i++)
            list(w, e->arguments[i]);
        return remember(w, e, list_operation(w, e));
    }
}

static void start_layer(walker *w, int number)
{
    listing_add(w->out, (listed){.code = DO_LAYER, .index = number});
}

static void list_draw(walker *w, const draw *layer)
{
    graph *g = w->printer->graph;
    expr group = layer->kind == DRAW_POP ? mutable_value(g, 4, 1) : NULL;
    list(w, layer->color);
    list(w, layer->coverage);
    block blend = open_if(w, NULL);
    keep(w, draw_onto(mutable_value(g, 4, 0), layer, group));
    close_block(w, blend);
}

static void list_paints(walker *w, const plan_step *paints)
{
    start_layer(w, listing_layer(w->out, paints->first));
    block tested = open_if(w, paints->test);
    for (int i = 0; i < paints->count; i++) {
        if (i > 0)
            start_layer(w, listing_layer(w->out, &paints->first[i]));
        list_draw(w, &paints->first[i]);
    }
    close_block(w, tested);
}

static void list_form(walker *w, const layer_run *run, int number)
{
    const layer_code *code = &run->forms[number].code;
    block chosen = open_if(w, run->form_count > 1 ? equal(run->form_number, number) : NULL);
    remember(w, run->forms[number].row, list(w, run->row));
    block tested = open_if(w, code->test);
    keep(w, blend_colors(code->last->mode, mutable_value(w->printer->graph, 4, 0), code->source));
    close_block(w, tested);
    close_block(w, chosen);
}

static void list_run(walker *w, const layer_run *run)
{
    for (int i = 0; i < run->layer_count; i++) {
        layer_row next = {run->layers[i].row, listing_layer(w->out, run->layers[i].last)};
        w->out->failed |= !array_push(&w->out->rows, next);
        if (i == 0)
            start_layer(w, next.layer);
    }
    value_ids rows = list(w, run->list);
    block loop = open_loop(w, run->entry, rows.of[0], rows.of[1]);
    operate(w, DO_LAYER, list(w, run->row).of[0], 0, 0);
    block near = open_if(w, run->is_near);
    for (int i = 0; i < run->form_count; i++)
        list_form(w, run, i);
    close_block(w, near);
    close_block(w, loop);
}

static const plan_step *list_steps(walker *w, const plan_step *next, const plan_step *end);

// Returns the step that pops it.
static const plan_step *list_group(walker *w, const plan_step *push, const plan_step *end)
{
    const draw *last = last_of_layer(push->first);
    int number = listing_layer(w->out, last);
    start_layer(w, number);
    block tested = open_if(w, push->test);
    const plan_step *pop = list_steps(w, push + 1, end);
    start_layer(w, number);
    list_draw(w, last);
    close_block(w, tested);
    return pop;
}

// Returns the step that pops their backdrop, or else `end`.
static const plan_step *list_steps(walker *w, const plan_step *next, const plan_step *end)
{
    for (; next < end && next->first->kind != DRAW_POP; next++) {
        if (next->run)
            list_run(w, next->run);
        else if (next->first->kind == DRAW_PAINT)
            list_paints(w, next);
        else
            next = list_group(w, next, end);
    }
    return next;
}

// A pixel pays only for reading them. Their own block keeps it from sharing any of their work.
static void list_frame_values(walker *w, const shader_frame *frame)
{
    for (int i = 0; i < frame->values.count; i++) {
        expr leaf = frame->values.items[i].leaf;
        remember(w, leaf, declare(w, (value_ids){0}, leaf->width));
    }
    w->out->is_free = true;
    block vertex = open_if(w, constant(w->printer->graph, 1));
    for (int i = 0; i < frame->values.count; i++) {
        const frame_value *passed = &frame->values.items[i];
        assign(w, list(w, passed->leaf), list(w, passed->value), passed->leaf->width);
    }
    close_block(w, vertex);
    w->out->is_free = false;
    listing_add(w->out, (listed){.code = DO_KEEP, .weight = 4 * (float)frame->vector_count});
}

static void list_entry(walker *w, const entry_work *work)
{
    const plan *layers = work->layers;
    block scope = open_if(w, NULL);
    start_layer(w, 0);
    for (int i = 0; layers && i < layers->common.count; i++)
        list(w, layers->common.items[i]);
    if (layers)
        list_steps(w, layers->steps.items, array_end(&layers->steps));
    if (work->value)
        keep(w, work->value);
    close_block(w, scope);
}

void list_entries(printer *p, const entry_work work[ENTRY_COUNT])
{
    walker w = {p, p->out->listing};
    if (!w.out || p->graph->failed)
        return;
    list_frame_values(&w, &p->out->frame);
    for (entry which = 0; which < ENTRY_COUNT; which++) {
        w.out->entry = which;
        list_entry(&w, &work[which]);
    }
    free(w.bindings.items);
    expr_map_free(&w.places);
}
