#include "surface/relief.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/paint.h"
#include "vocabulary/colors.h"

#include <stdlib.h>

static expr either(op code, expr a, expr b)
{
    return a && b ? apply2(code, a, b) : a ? a : b;
}

// The draw, limited by the group round it. Its coverage takes in its alpha.
static draw within(const draw *group, draw item)
{
    item.coverage = mul(mul(item.coverage, w_of(item.color)), group->coverage);
    item.clearance = either(OP_MAX, item.clearance, group->clearance);
    item.gate = either(OP_MIN, item.gate, group->gate);
    item.bounds = bounds_intersection(item.bounds, group->bounds);
    return item;
}

static bool is_level(sloped value)
{
    return is_constant(value.dx, 0) && is_constant(value.dy, 0);
}

// A colour with no alpha that is laid over others is added to them, as a height's own slopes are.
// The weight leaves nothing for a coverage to do, but the CPU probes no draw whose coverage is 1.
static void add_steps(const place *at, draws *out, draw item)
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

static void dissolve(const place *at, draws *out, const draw *first, const draw *end,
                     const draw *group)
{
    while (first < end && !surface_failed(at->surface)) {
        const draw *last = last_of_layer(first);
        draw limited = within(group, *last);
        if (last == first)
            add_steps(at, out, limited);
        else
            dissolve(at, out, first + 1, last, &limited);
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
