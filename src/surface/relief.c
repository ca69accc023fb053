#include "surface/relief.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/paint.h"
#include "vocabulary/colors.h"
#include "vocabulary/relief.h"

#include <stdlib.h>

static expr either(op code, expr a, expr b)
{
    return a && b ? apply2(code, a, b) : a ? a : b;
}

// The share of its own height that a draw mixes in.
static expr weight_of(const draw *item)
{
    return mul(item->coverage, w_of(item->color));
}

// The draw, limited by the group round it. Its coverage becomes its weight.
static draw within(const draw *group, draw item)
{
    item.coverage = mul(weight_of(&item), group->coverage);
    item.clearance = either(OP_MAX, item.clearance, group->clearance);
    item.gate = either(OP_MIN, item.gate, group->gate);
    item.bounds = bounds_intersection(item.bounds, group->bounds);
    return item;
}

static bool is_level(sloped value)
{
    return is_constant(value.dx, 0) && is_constant(value.dy, 0);
}

// By the product rule, the mix has two slopes: the weight's, times the step from the height
// beneath, which BLEND_RELIEF adds; and the height's own, times the weight, which a plain draw
// adds. The weight is in their colours, so the coverage only lets the CPU skip where that is 0.
static void add_height(const place *at, draws *out, draw item)
{
    sloped weight = slope_on_screen(slope_samples(item.coverage));
    sloped height = slope_on_screen(slope_samples(item.height));
    expr share = named(weight.value, "weight"), own = mul(join2(height.dx, height.dy), share);
    expr any = add(share, add(absolute(weight.dx), absolute(weight.dy)));
    item.coverage =
        item.clearance && at->options->probes ? less(0, any) : constant(share->graph, 1);
    item.clearance = item.clearance ? maximum(item.clearance, 0) : NULL;

    draw plain = item;
    plain.mode = SUMI_BLEND_OVER;
    plain.color = is_level(weight) ? join3(mul(height.value, share), own, share) : join3(0, own, 0);
    item.mode = BLEND_RELIEF;
    item.color = join3(height.value, join2(weight.dx, weight.dy), share);
    if (!is_level(weight))
        append_draw(at, out, item);
    if (is_level(weight) || !is_level(height))
        append_draw(at, out, plain);
}

// The layer that starts at `first` as a single draw, with the height and weight of all its layers.
static draw merged(const draw *first)
{
    const draw *last = last_of_layer(first);
    draw whole = *last;
    if (last == first)
        return whole;
    expr total = last->color->graph->zeros[1];
    for (const draw *next = first + 1; next < last; next = last_of_layer(next) + 1) {
        draw item = merged(next);
        expr weight = item.gate ? where(item.gate, weight_of(&item), 0) : weight_of(&item);
        total = add(weight, mul(total, sub(1, weight)));
        whole.height = whole.height
                           ? mix(whole.height, item.height, divide(weight, maximum(total, 1e-6)))
                           : item.height;
    }
    whole.kind = DRAW_PAINT;
    whole.coverage = mul(whole.coverage, total);
    return whole;
}

// Layers that each took their group's weight would rise too far where they overlap, unless that
// weight is 0 or 1. But a merged group works out all its layers wherever one of them lies.
static bool is_worth_merging(const draw *push, const draw *pop)
{
    enum { MOST_MERGED_DRAWS = 12 };
    expr weight = weight_of(pop);
    bool is_switch = is_constant(weight, 0) || is_constant(weight, 1) || weight->op == OP_LESS ||
                     weight->op == OP_EQUAL;
    return !is_switch && pop - (push + 1) <= MOST_MERGED_DRAWS;
}

static void dissolve(const place *at, draws *out, const draw *first, const draw *end,
                     const draw *group)
{
    while (first < end && !surface_failed(at->surface)) {
        const draw *last = last_of_layer(first);
        if (last == first || is_worth_merging(first, last)) {
            add_height(at, out, within(group, merged(first)));
        } else {
            draw limited = within(group, *last);
            dissolve(at, out, first + 1, last, &limited);
        }
        first = last + 1;
    }
}

void finish_relief(const place *at, draws *list)
{
    draws compiled = *list;
    *list = (draws){0};
    if (compiled.count > 0)
        dissolve(at, list, compiled.items, array_end(&compiled),
                 &(draw){.coverage = constant(&at->surface->graph, 1)});
    free(compiled.items);
}

// A quarter of a byte's step more keeps a level surface off the tie between 127 and 128.
expr normal_map(graph *g, expr tilted, bool baked)
{
    expr normal = constant_vector(g, 3, (double[]){0, 0, 1});
    if (tilted)
        normal = call(&TO_TANGENT_SPACE, tilted, input_value(g, INPUT_VIEW_NORMAL),
                      input_value(g, INPUT_VIEW_DX), input_value(g, INPUT_VIEW_DY),
                      baked ? vec2(g, 1, 0) : input_value(g, INPUT_POINT_DX),
                      baked ? vec2(g, 0, 1) : input_value(g, INPUT_POINT_DY));
    return join2(saturate(add(mul(normal, 0.5), 0.5 + 0.25 / 255)), 1);
}
