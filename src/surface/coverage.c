#include "surface/coverage.h"

#include "graph/formula.h"
#include "graph/slope.h"
#include "surface/inputs.h"
#include "vocabulary/edges.h"
#include "vocabulary/relief.h"

#include <math.h>

static expr steepness(sloped value)
{
    return length(join2(value.dx, value.dy));
}

expr change_per_pixel(expr value)
{
    return maximum(steepness(slope_on_screen(value)), TINY);
}

// A true distance changes by no less than the pixel's narrowest extent and no more than its widest,
// which mends its slope on creases, where rounding decides it.
static expr true_distance_pixel(const place *at, sloped distance)
{
    graph *g = &at->surface->graph;
    expr extents = call(&FOOTPRINT, input_value(g, INPUT_POINT_DX), input_value(g, INPUT_POINT_DY));
    extents = mul(named(maximum(extents, TINY), "footprint"), at->stretch);
    return clamp(steepness(distance), x_of(extents), y_of(extents));
}

// The same where the axes are scaled unevenly, and so the pixel is measured in the place's units.
static expr narrowed_pixel(const place *at, sloped distance)
{
    sloped point = slope_on_screen(at->point);
    expr extents = named(maximum(call(&FOOTPRINT, point.dx, point.dy), TINY), "footprint");
    return clamp(steepness(distance), x_of(extents), y_of(extents));
}

static expr ramp(expr distance, expr thickness, expr pixel)
{
    named(pixel, "pixel");
    return thickness ? call(&THIN_COVERAGE, distance, thickness, pixel)
                     : call(&COVERAGE, distance, pixel);
}

expr local_pixel_span(const place *at)
{
    if (at->stretch)
        return mul(pixel_span(&at->surface->graph, at->options->view), at->stretch);
    sloped point = slope_on_screen(at->point);
    return named(span_of(point.dx, point.dy), "span");
}

bool branches_at_edges(const place *at)
{
    return !at->options->probes || !at->stretch;
}

static bool is_true_distance(const place *at, const field *drawn)
{
    return drawn->unit_slope && at->similar;
}

// How far a field's soft edge reaches to either side, at most, in its units. NULL if it is unknown.
static expr edge_reach(const place *at, const field *drawn)
{
    if (!drawn->lipschitz)
        return NULL;
    expr share = mul(
        is_true_distance(at, drawn) ? constant(drawn->distance->graph, 1) : drawn->lipschitz, 0.5);
    return named(mul(local_pixel_span(at), share), "edge_reach");
}

// A distance with its slopes, and what is made of them.
typedef struct {
    sloped distance;
    expr thickness; // in the form that goes with that distance
    expr pixel;     // how much it changes across one
} sloped_edge;

static sloped_edge slope_edge(const place *at, const field *drawn)
{
    // A thickness that comes from the distance's loop must come from the sloped one too.
    expr distance = named(drawn->distance, "d"), thickness = drawn->thickness;
    bool shares_loop = thickness && thickness->holds & HOLDS_LOOP;
    sloped both = slope_on_screen(shares_loop ? join2(distance, thickness) : distance);
    sloped d = {x_of(both.value), x_of(both.dx), x_of(both.dy)};
    expr pixel = is_true_distance(at, drawn)         ? true_distance_pixel(at, d)
                 : drawn->unit_slope && at->narrowed ? narrowed_pixel(at, d)
                                                     : maximum(steepness(d), TINY);
    return (sloped_edge){d, shares_loop ? y_of(both.value) : thickness, pixel};
}

// How far from a true distance's edge a pixel needs its slopes: nowhere if the pixel is round, as
// it is on what faces the camera, since then it has one size in every direction.
static expr slope_reach(const place *at)
{
    graph *g = &at->surface->graph;
    expr dx = input_value(g, INPUT_POINT_DX), dy = input_value(g, INPUT_POINT_DY);
    expr span = pixel_span(g, VIEW_MESH), is_round = call(&IS_ROUND, dx, dy);
    return mul(named(choose(is_round, 0, mul(span, 0.5)), "slope_reach"), at->stretch);
}

// Away from its edge a pixel is wholly in or out, which spares most pixels the slopes.
static expr edge_coverage(const place *at, const field *drawn)
{
    if (drawn->distance->rate == RATE_CONSTANT)
        return less(drawn->distance, 0);
    bool is_true = is_true_distance(at, drawn);
    if (is_true && at->options->view == VIEW_FLAT_SQUARE)
        return ramp(named(drawn->distance, "d"), drawn->thickness, local_pixel_span(at));

    sloped_edge edge = slope_edge(at, drawn);
    expr d = edge.distance.value, reach = branches_at_edges(at) ? edge_reach(at, drawn) : NULL;
    if (!reach)
        return ramp(d, edge.thickness, edge.pixel);
    if (!is_true)
        return named(
            where(less(absolute(d), reach), ramp(d, edge.thickness, edge.pixel), less(d, 0)),
            "coverage");
    expr side = named(mul(pixel_span(d->graph, VIEW_MESH), M_SQRT1_2), "side");
    return ramp(d, edge.thickness,
                where(less(absolute(d), slope_reach(at)), edge.pixel, mul(side, at->stretch)));
}

// How much less of its height a shape has reached at the next pixel right and up, as a distance.
// Where the bevel widens, the same depth lies lower on it.
static expr descent(const place *at, const sloped_edge *edge)
{
    expr outward = join2(edge->distance.dx, edge->distance.dy);
    if (is_steady(at->reach))
        return outward;
    sloped width = slope_on_screen(at->reach);
    expr share =
        choose(less(edge->pixel, width.value), divide(edge->distance.value, width.value), 0);
    return sub(outward, mul(join2(width.dx, width.dy), share));
}

// The bevel starts half a pixel outside the edge, and ends within one and a half past its width.
static expr bevelled(const place *at, const field *drawn)
{
    sloped_edge edge = slope_edge(at, drawn);
    expr d = edge.distance.value, half = mul(at->reach, 0.5), reach = edge_reach(at, drawn);
    expr rise = named(call(&BEVEL, d, at->reach, named(edge.pixel, "pixel")), "rise");
    if (edge.thickness)
        rise = mul(rise, saturate(divide(edge.thickness, edge.pixel)));
    expr all = join2(x_of(rise), mul(descent(at, &edge), neg(y_of(rise))));
    if (reach)
        all = where(less(absolute(add(d, half)), add(half, mul(reach, 3))), all,
                    join3(less(d, 0), 0, 0));
    named(all, "ramp");
    return with_given_slopes((sloped){x_of(all), y_of(all), z_of(all)});
}

expr field_coverage(const place *at, const field *drawn)
{
    if (at->pass == PASS_RELIEF && drawn->distance->rate > RATE_UNIFORM)
        return bevelled(at, drawn);
    expr coverage = drawn->ink ? drawn->ink : edge_coverage(at, drawn);
    return drawn->most_ink ? minimum(coverage, drawn->most_ink) : coverage;
}

// No other edge's normal can cancel one that is this long.
expr unknown_normal(graph *g)
{
    return vec2(g, FAR, 0);
}

expr field_edge(const place *at, const field *drawn)
{
    if (drawn->ink || drawn->normal || drawn->distance->rate == RATE_CONSTANT)
        return join2(field_coverage(at, drawn),
                     drawn->normal ? drawn->normal : unknown_normal(&at->surface->graph));
    sloped_edge edge = slope_edge(at, drawn);
    expr d = edge.distance.value, reach = branches_at_edges(at) ? edge_reach(at, drawn) : NULL;
    expr slope = named(join2(edge.distance.dx, edge.distance.dy), "slope");
    expr both = join2(ramp(d, edge.thickness, edge.pixel), divide(slope, edge.pixel));
    if (reach)
        both = named(where(less(absolute(d), reach), both, join3(less(d, 0), 0, 0)), "edge");
    return drawn->most_ink ? join2(minimum(x_of(both), drawn->most_ink), swizzle(both, "yz"))
                           : both;
}

cover cover_field(const place *at, const field *drawn)
{
    cover area = {field_coverage(at, drawn), .bounds = drawn->bounds};
    if ((!drawn->ink || drawn->ink_follows) && !drawn->art)
        area.clearance = clearance_of(at, drawn->distance, drawn->lipschitz, drawn->guard);
    return area;
}

// A faint character must not hide the glow of a stronger one that lies further off. So the shape is
// compiled again without those that are as faint, and that shows by as much as it is stronger.
expr faded_coverage(const shape *node, const place *at, const field *drawn,
                    const coverage_maker *maker)
{
    expr coverage = maker->make(maker, at, drawn), opacity = drawn->opacity;
    if (!opacity || drawn->ink)
        return coverage;
    place without = *at;
    without.fainter = named(opacity, "opacity");
    field stronger = compile_shape(node, &without);
    expr gain = stronger.opacity ? sub(stronger.opacity, opacity) : sub(1, opacity);
    return add(mul(coverage, opacity),
               where(less(opacity, 1), mul(maker->make(maker, at, &stronger), gain), 0));
}

static expr plain_coverage(const coverage_maker *self, const place *at, const field *drawn)
{
    (void)self;
    return field_coverage(at, drawn);
}

cover cover_shape(const shape *node, const place *at, const field *drawn)
{
    cover area = cover_field(at, drawn);
    if (drawn->opacity)
        area.coverage = faded_coverage(node, at, drawn, &(coverage_maker){plain_coverage});
    return area;
}

expr clearance_of(const place *at, expr distance, expr lipschitz, expr guard)
{
    if (!lipschitz || !at->stretch)
        return NULL;
    expr clearance = mul(distance, divide(1, mul(lipschitz, at->stretch)));
    if (!guard)
        return clearance;
    guard = maximum(guard, 0);
    return clamp(clearance, neg(guard), guard);
}
