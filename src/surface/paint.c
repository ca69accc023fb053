#include "surface/paint.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "surface/composite.h"
#include "vocabulary/colors.h"

#include <stdlib.h>
#include <string.h>

expr paint_from_image(const place *at, expr premultiplied)
{
    return at->surface->settings.linear ? convert_premultiplied(&TO_LINEAR, premultiplied)
                                        : premultiplied;
}

expr paint_from_color(const place *at, expr straight)
{
    const function *callee = straight->op == OP_CALL ? straight->target : NULL;
    if (callee && callee->key == &UNPREMULTIPLY)
        return paint_from_image(at, straight->arguments[0]);
    expr rgb = saturate(swizzle(straight, "rgb")), alpha = saturate(w_of(straight));
    alpha = mul(alpha, is_finite(straight));
    if (straight->op == OP_PARAMETER) { // it is finite, and one clamp reads better in a shader
        straight = named(saturate(straight), "straight");
        rgb = swizzle(straight, "rgb");
        alpha = w_of(straight);
    }
    return premultiply(join2(at->surface->settings.linear ? call(&TO_LINEAR, rgb) : rgb, alpha));
}

static void fail_too_many_layers(const place *at)
{
    sumi_error error;
    fail_as(&error, SUMI_ERROR_LIMIT, "the surface has more than the limit of %d layers",
            LIMIT_LAYERS);
    compile_fail_with(at, &error);
}

bool append_draw(const place *at, draws *out, draw next)
{
    if (out->count == LIMIT_LAYERS)
        fail_too_many_layers(at);
    else if (!array_push(out, next))
        graph_fail_memory(&at->surface->graph);
    return !at->surface->graph.failed;
}

expr color_in_pass(const place *at, expr color)
{
    if (paints_colors(at->pass))
        return color;
    if (at->pass != PASS_RADIANCE)
        return spread(w_of(color), 4);
    return at->surface->settings.linear ? color : convert_premultiplied(&TO_LINEAR, color);
}

place place_for_colors(const place *at)
{
    place plain = *at;
    if (at->pass == PASS_RELIEF) {
        plain.reach = at->reach->graph->zeros[1];
        plain.banded = false;
    }
    plain.pass = PASS_COLOR;
    plain.keeps_draws = false;
    plain.channel = NULL;
    return plain;
}

static expr paint_in_pass(const place *at, expr color)
{
    expr factor = color_in_pass(at, color);
    if (paints_colors(at->pass) || at->pass == PASS_RELIEF)
        return factor;
    if (at->pass == PASS_GLOSS)
        return mul(at->channel, w_of(factor));
    return join2(mul(swizzle(factor, "rgb"), mul(at->channel, 1 / RADIANCE_RANGE)), w_of(factor));
}

void add_draw(const place *at, draws *out, const char *label, expr color, const cover *area)
{
    cover everywhere = {constant(color->graph, 1)};
    area = area ? area : &everywhere;
    if (is_drawn(at))
        append_draw(at, out,
                    (draw){DRAW_PAINT, SUMI_BLEND_OVER, paint_in_pass(at, color), area->coverage,
                           area->clearance, area->bounds, label, at->where,
                           .height = at->pass == PASS_RELIEF ? at->channel : NULL});
}

// Whether the draws are one paint, or one push with its own pop.
static bool is_single(const draw *items, int count)
{
    return last_of_layer(items) == items + count - 1;
}

// By halves, so that the expression stays shallow. A push's own bounds are set last of all.
static bounds bounds_of_draws(const draw *items, int count)
{
    while (items->kind == DRAW_PUSH) {
        items++;
        count--;
    }
    while (items[count - 1].kind == DRAW_PUSH)
        count--;
    if (count == 1)
        return items->bounds;
    int half = count / 2;
    return bounds_union(bounds_of_draws(items, half), bounds_of_draws(items + half, count - half));
}

draw *group_draws(const place *at, draws *out, int first)
{
    graph *g = &at->surface->graph;
    int count = out->count - first;
    if (count == 0 || g->failed)
        return NULL;
    if (is_single(out->items + first, count))
        return &out->items[out->count - 1];

    draw pop = {DRAW_POP, .color = spread(constant(g, 1), 4), .coverage = constant(g, 1),
                .label = "group", .where = at->where};
    pop.bounds = bounds_of_draws(out->items + first, count);
    for (int i = 0; i < 2; i++)
        if (!append_draw(at, out, pop))
            return NULL;
    memmove(out->items + first + 1, out->items + first, count * sizeof *out->items);
    out->items[first] = (draw){DRAW_PUSH, .label = pop.label, .where = pop.where};
    return &out->items[out->count - 1];
}

draw *isolate_draws(const place *at, draws *out, int first)
{
    draw *whole = group_draws(at, out, first);
    if (whole)
        whole->mode = SUMI_BLEND_OVER;
    return whole;
}

static bool blends_specially(const draws *list, int first)
{
    for (int i = first, depth = 0; i < list->count; i++) {
        depth += (list->items[i].kind == DRAW_PUSH) - (list->items[i].kind == DRAW_POP);
        if (depth == 0 && list->items[i].mode != SUMI_BLEND_OVER)
            return true;
    }
    return false;
}

// Laying over is associative, so only other modes need a backdrop of their own.
void finish_group(const place *at, draws *out, int first)
{
    if (blends_specially(out, first))
        isolate_draws(at, out, first);
}

// Either area can rule a point out, but it is wholly in only if both say so.
static expr shared_clearance(const draw *masked, const cover *area)
{
    if (is_constant(masked->coverage, 1))
        return area->clearance;
    if (masked->clearance && area->clearance)
        return maximum(masked->clearance, area->clearance);
    expr known = masked->clearance ? masked->clearance : area->clearance;
    return known ? maximum(known, 0) : NULL;
}

void mask_draws(const place *at, draws *out, int first, const cover *area)
{
    draw *masked = group_draws(at, out, first);
    if (!masked)
        return;
    masked->clearance = shared_clearance(masked, area);
    masked->coverage = mul(masked->coverage, area->coverage);
    masked->bounds = bounds_intersection(masked->bounds, area->bounds);
}

draw *show_draws_if(const place *at, draws *out, int first, expr shown)
{
    cover area = {shown};
    if (is_steady(shown))
        area.clearance =
            clearance_of(at, choose(shown, -FAR, FAR), constant(shown->graph, 1), at->guard);
    mask_draws(at, out, first, &area);
    draw *whole = group_draws(at, out, first);
    if (whole && shown->rate != RATE_CONSTANT)
        whole->gate = whole->gate ? choose(shown, whole->gate, 0) : shown;
    return whole;
}

flat_layer flatten_layer(const layer *node, const place *at)
{
    graph *g = &at->surface->graph;
    compile_options options = *at->options;
    options.largest_pixel = 0; // one expression gains nothing from instances
    place inner = *at;
    inner.options = &options;

    draws list = {0};
    compile_layer(node, &inner, &list);
    flat_layer flat = {g->zeros[4], bounds_disc(g->zeros[1]), SUMI_BLEND_OVER};
    if (!g->failed && list.count > 0) {
        flat.color = composite_draws(&inner, &list);
        flat.bounds = bounds_of_draws(list.items, list.count);
        if (is_single(list.items, list.count))
            flat.mode = list.items[list.count - 1].mode;
    }
    free(list.items);
    return flat;
}

expr layer_color(const layer *node, const place *at, bounds *within)
{
    place plain = place_for_colors(at);
    flat_layer flat = flatten_layer(node, &plain);
    if (within)
        *within = flat.bounds;
    return flat.color;
}
