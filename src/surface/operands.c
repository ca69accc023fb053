#include "surface/operands.h"

#include "graph/formula.h"
#include "graph/gather.h"
#include "surface/coverage.h"
#include "surface/fields.h"
#include "surface/inputs.h"
#include "vocabulary/joins.h"

#include <stdlib.h>

typedef struct {
    const place *at;
    const field *parts;
    int count;
    const expr *radii; // or NULL
    bool gathers;      // only the parts that are near are worked out
    expr fringe;       // the widest of their bounds'
} operands;

// Testing a box costs about as much as a simple shape does.
static bool is_worth_gathering(const operands *all)
{
    enum { MANY_PARTS = 6, TOO_MANY_TO_CHAIN = 64 };
    int bounded = 0, dear = 0;
    for (const field *part = all->parts; part < all->parts + all->count; part++) {
        bounded += part->bounds.centre && !all->at->everywhere;
        dear += part->bounds.centre && part->distance->holds & HOLDS_LOOP;
    }
    return all->count >= TOO_MANY_TO_CHAIN || bounded >= MANY_PARTS || (bounded > 1 && dear > 0);
}

static expr widest_fringe(const field *parts, int count)
{
    if (count > 1)
        return maximum(widest_fringe(parts, count / 2),
                       widest_fringe(parts + count / 2, count - count / 2));
    return parts->bounds.centre ? parts->bounds.fringe : constant(parts->distance->graph, 1);
}

static operands operands_of(const place *at, const field *parts, const expr *radii, int count)
{
    operands all = {at, parts, count, radii};
    all.gathers = is_worth_gathering(&all);
    all.fringe = all.gathers ? widest_fringe(parts, count) : NULL;
    return all;
}

// What a part gives to a reduction.
typedef expr part_value(const place *at, const field *part);

static expr part_of(const operands *all, int index, part_value *value_of)
{
    const field *part = &all->parts[index];
    graph *g = part->distance->graph;
    bounds box = part->bounds;
    if (!box.centre || all->at->everywhere)
        box = bounds_box(g->zeros[2], constant(g, FAR));
    return make_part((expr[]){join2(box.centre, box.half), box.radius, value_of(all->at, part),
                              all->radii ? all->radii[index] : g->zeros[1]});
}

expr gather_at(const place *at, function *step, expr start, expr parts, expr fringe)
{
    expr scale = at->stretch ? mul(fringe, at->stretch) : fringe;
    expr pixel = at->stretch ? pixel_span(start->graph, at->options->view) : local_pixel_span(at);
    return make_gather(step, (expr[]){at->point, scale, pixel, start, parts});
}

// total = step(total, value, radius) for each part in turn.
static expr reduce(const operands *all, const function_def *def, expr start, part_value *value_of)
{
    graph *g = start->graph;
    function *step = function_of(g, def, 0, NULL);
    expr *parts = calloc(all->count + 1, sizeof(expr)), total = start;
    if (!parts)
        graph_fail_memory(g);
    for (int i = 0; parts && !g->failed && i < all->count; i++)
        parts[i] = part_of(all, i, value_of);
    if (parts && !g->failed && all->gathers)
        total = gather_at(all->at, step, start, join_parts(parts, all->count), all->fringe);
    for (int i = 0; parts && !g->failed && !all->gathers && i < all->count; i++) {
        const expr *part = parts[i]->arguments;
        total = call_function(step, (expr[]){total, part[PART_VALUE], part[PART_SETTING]});
    }
    free(parts);
    return total;
}

static expr distance_of(const place *at, const field *part)
{
    (void)at;
    return part->distance;
}

static expr distance_and_thickness(const place *at, const field *part)
{
    (void)at;
    return join2(part->distance, hold(field_thickness(part)));
}

static expr distance_and_opacity(const place *at, const field *part)
{
    (void)at;
    return join2(part->distance, field_opacity(part));
}

static expr no_tint(graph *g)
{
    return constant_vector(g, 4, (double[]){0, 0, 0, -1});
}

static expr tint_of(const place *at, const field *part)
{
    expr none = no_tint(&at->surface->graph);
    return part->tint.color ? where(part->tint.applies, part->tint.color, none) : none;
}

static expr guard_of(const place *at, const field *part)
{
    return part->guard && part->guard != at->guard ? part->guard
                                                   : constant(part->distance->graph, FAR);
}

static expr art_of(const place *at, const field *part)
{
    (void)at;
    return part->art ? part->art : part->distance->graph->zeros[4];
}

// By halves, so that a long list gives shallow expressions.
static field plain_union(const field *parts, int count)
{
    if (count == 1)
        return parts[0];
    int half = count <= 8 ? count - 1 : count / 2;
    field a = plain_union(parts, half), b = plain_union(parts + half, count - half);
    return field_union(&a, &b);
}

// The same, with what varies from point to point taken from the near parts alone.
static field near_union(const operands *all)
{
    field whole = plain_union(all->parts, all->count);
    if (!all->gathers)
        return whole;
    graph *g = whole.distance->graph;
    if (whole.thickness) {
        expr nearest =
            named(reduce(all, &NEARER, vec2(g, FAR, FAR), distance_and_thickness), "nearest");
        whole.distance = x_of(nearest);
        whole.thickness = y_of(nearest);
    } else {
        whole.distance = reduce(all, &LEAST, constant(g, FAR), distance_of);
    }
    if (whole.guard != all->at->guard)
        whole.guard = nearer_guard(all->at->guard, reduce(all, &LEAST, constant(g, FAR), guard_of));
    if (whole.art)
        whole.art = reduce(all, &LAY_OVER, g->zeros[4], art_of);
    if (whole.opacity)
        whole.opacity = y_of(reduce(all, &NEARER, vec2(g, FAR, 1), distance_and_opacity));
    if (whole.tint.color) {
        expr last = named(reduce(all, &LAST_COLOR, no_tint(g), tint_of), "tint");
        whole.tint = (tint){step(0, w_of(last)), last};
    }
    return whole;
}

static bool inks_follow(const field *parts, int count)
{
    for (int i = 0; i < count; i++)
        if (parts[i].ink && !parts[i].ink_follows)
            return false;
    return true;
}

void set_united_ink(field *whole, expr edges)
{
    expr normals = swizzle(edges, "zw");
    whole->ink = call(&UNITED, edges);
    whole->normal = divide(normals, clamp(length(normals), 1, 4)); // an unknown one stays so
}

// A fill is made of the parts' coverages, since the least of their distances is zero all along a
// seam where two touch. The CPU is at an edge already, and finds normals only where two edges meet.
static void add_ink(const operands *all, field *whole)
{
    graph *g = whole->distance->graph;
    set_united_ink(whole, named(reduce(all, &ADD_EDGE, g->zeros[4], field_edge), "edges"));
    whole->ink_follows = inks_follow(all->parts, all->count);
    if (branches_at_edges(all->at))
        return;
    expr plain = reduce(all, &ADD_COVERAGE, g->zeros[2], field_coverage);
    expr gain = sub(minimum(y_of(plain), 1), x_of(plain));
    whole->ink = where(less(1.0 / 1024, gain), whole->ink, x_of(plain));
}

field unite_fields(const place *at, const field *parts, int count)
{
    if (count == 1)
        return parts[0];
    operands all = operands_of(at, parts, NULL, count);
    field whole = near_union(&all);
    if (is_filled(at))
        add_ink(&all, &whole);
    return whole;
}

static expr complement(expr coverage)
{
    bool is_one = coverage->op == OP_SUB && is_constant(coverage->arguments[0], 1);
    return is_one ? coverage->arguments[1] : sub(1, coverage);
}

field field_outside(const place *at, const field *inner)
{
    field outside = {neg(inner->distance), NULL, inner->lipschitz, inner->guard, inner->unit_slope};
    if (is_filled(at)) {
        expr edge = field_edge(at, inner);
        outside.ink = complement(branches_at_edges(at) ? x_of(edge) : field_coverage(at, inner));
        outside.ink_follows = inks_follow(inner, 1);
        outside.normal = neg(swizzle(edge, "yz"));
    }
    return outside;
}

field intersect_fields(const place *at, const field *parts, int count)
{
    if (count == 1)
        return parts[0];
    int half = count <= 8 ? count - 1 : count / 2;
    field a = intersect_fields(at, parts, half),
          b = intersect_fields(at, parts + half, count - half), both = field_shared(&a, &b);
    both.distance = maximum(a.distance, b.distance);
    both.thickness = minimum(field_thickness(&a), field_thickness(&b));
    both.bounds = bounds_intersection(a.bounds, b.bounds);
    if (is_filled(at)) {
        // What is in both is what is outside the union of their outsides.
        field outsides[] = {field_outside(at, &a), field_outside(at, &b)};
        field rest = unite_fields(at, outsides, 2), inside = field_outside(at, &rest);
        both.ink = inside.ink;
        both.ink_follows = inside.ink_follows;
        both.normal = inside.normal;
    }
    both.tint = tint_over(b.tint, a.tint);
    if (a.opacity || b.opacity)
        both.opacity = minimum(field_opacity(&a), field_opacity(&b));
    if (a.art || b.art)
        both.art = a.art ? mul(a.art, field_coverage(at, &b)) : mul(b.art, field_coverage(at, &a));
    return both;
}

// A fillet passes a change in one distance on to the next, and each time it shrinks: a part that is
// three radii away moves the edge by under a thousandth of one.
expr merging_reach(expr radius, int count)
{
    return mul(radius, count > 4 ? 3 : count - 1);
}

field merge_fields(const place *at, const field *parts, const expr *radii, int count)
{
    operands all = operands_of(at, parts, radii, count);
    field whole = near_union(&all);
    expr start = vec2(whole.distance->graph, FAR, FAR);
    if (!all.gathers) {
        start = distance_and_thickness(at, parts);
        all = (operands){at, parts + 1, count - 1, radii + 1};
    }
    expr merged = named(reduce(&all, &MERGED, start, distance_and_thickness), "merged");
    whole.distance = x_of(merged);
    whole.thickness = y_of(merged);
    whole.unit_slope = false;
    return whole;
}
