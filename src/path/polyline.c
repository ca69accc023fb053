// A line through points: those of an array, of a fixed list, or of a list of live values.
#include "base/decimal.h"
#include "graph/formula.h"
#include "path/formulas.h"
#include "path/series.h"
#include "sumi/data.h"
#include "sumi/paths.h"
#include "surface/arguments.h"
#include "surface/fields.h"
#include "surface/operands.h"
#include "vocabulary/links.h"

#include <stdlib.h>

enum { WIDTH };

typedef struct {
    const value_array *vertices;
    expr p, margin; // neither has a slope
    expr count;     // of the points, each of which starts a segment
} segment_search;

static expr gap_to_box(expr p, expr extent)
{
    return named(length(maximum(outside_box(p, extent), 0)), "gap");
}

// `found` if the box is near, and else the distance to the box, which is less than to its contents.
static expr if_near(const segment_search *job, expr extent, expr found)
{
    expr gap = gap_to_box(job->p, extent);
    return where(less(gap, job->margin), found, join2(gap, 0));
}

// The least `body` among the children of a group or a block, of which there are `total` in all.
static expr least_child(expr counter, expr parent, expr total, expr body)
{
    expr first = named(mul(parent, ARRAY_BRANCHING), "first");
    expr end = minimum(add(first, ARRAY_BRANCHING), total);
    return named(loop_over(OP_LOOP_MIN, counter, first, sub(end, first), body), "nearest");
}

// A vec2: the distance and the nearest segment. Past the margin it is only a lower bound.
static expr nearest_segment(const segment_search *job)
{
    graph *g = job->p->graph;
    expr group = loop_counter(g, "group"), block = loop_counter(g, "member");
    expr link = loop_counter(g, "link");
    expr blocks = named(ceil_of(mul(job->count, 1.0 / ARRAY_BRANCHING)), "blocks");
    expr each = call(&LINE_DISTANCE, job->p, array_row_within(job->vertices, link));
    expr in_block = least_child(link, block, job->count, join2(each, link));
    expr in_group = least_child(block, group, blocks,
                                if_near(job, array_block_box(job->vertices, block), in_block));
    return named(loop_over(OP_LOOP_MIN, group, g->zeros[1],
                           ceil_of(mul(blocks, 1.0 / ARRAY_BRANCHING)),
                           if_near(job, array_group_box(job->vertices, group), in_group)),
                 "nearest");
}

static field compile_through_array(const shape *self, const place *at)
{
    graph *g = &at->surface->graph;
    const value_array *vertices = self->data;
    expr asked = resolve(at, self->values[WIDTH]), usable = is_finite(asked);
    expr width = choose(usable, maximum(asked, 0), 0), half = mul(width, 0.5);
    expr extent = array_box(g, vertices), low = swizzle(extent, "xy"), high = swizzle(extent, "zw");
    expr margin = add(series_margin(at, half), probing_margin(at, most_of(sub(high, low))));
    segment_search job = {vertices, hold(at->point), margin, array_length(g, vertices)};

    expr found = nearest_segment(&job);
    expr exact = call(&LINE_DISTANCE, at->point, array_row_within(vertices, y_of(found)));
    expr apart = where(less(x_of(found), minimum(margin, FAR)), exact, x_of(found));
    if (self->option) {
        expr ends = join2(swizzle(array_row(vertices, g->zeros[1]), "xy"),
                          swizzle(array_row(vertices, job.count), "xy"));
        apart = minimum(apart, call(&LINE_DISTANCE, at->point, ends));
    }
    field line = {sub(apart, half),
                  width,
                  constant(g, 1),
                  at->guard,
                  .unit_slope = true,
                  .bounds = bounds_grown(bounds_of_data(low, high), add(half, at->reach))};
    return field_if(mul(job.count, at->seed ? usable : width), field_shaped_by(width, line));
}

// Its children are its segments. They are one line, so their coverages must not add up as those of
// a union's parts may.
static field compile_through_list(const shape *self, const place *at)
{
    place inner = *at;
    inner.banded = true;
    field *parts = calloc(self->child_count + 1, sizeof *parts), whole = empty_field(at);
    if (!parts)
        graph_fail_memory(&at->surface->graph);
    for (int i = 0; parts && i < self->child_count; i++)
        parts[i] = compile_shape(self->children[i], &inner);
    if (!surface_failed(at->surface) && self->child_count > 0)
        whole = unite_fields(&inner, parts, self->child_count);
    free(parts);
    return whole;
}

static sumi_shape through_list(sumi_surface *s, const sumi_polyline_desc *desc)
{
    static const shape_kind kind = {"polyline", compile_through_list};
    ARRAY(const shape *) segments = {0};
    int count = desc->closed || desc->count < 2 ? desc->count : desc->count - 1;
    for (int i = 0; i < count && !surface_failed(s); i++) {
        sumi_line_desc ends = {.from = desc->points[i],
                               .to = desc->points[(i + 1) % desc->count],
                               .width = desc->width};
        if (!array_push(&segments, shape_argument(s, sumi_line(s, &ends), "polyline")))
            graph_fail_memory(surface_graph(s));
    }
    sumi_shape added =
        shape_add(s, &(shape){&kind, .children = segments.items, .child_count = segments.count});
    free(segments.items);
    return added;
}

static sumi_shape as_curve(sumi_surface *s, const series *vertices, const sumi_polyline_desc *desc)
{
    buffer data = {0};
    for (int i = 0; i < vertices->count; i++)
        buffer_print(&data, "%c%s %s", i ? 'L' : 'M',
                     decimal_of_double(x_of(vertices->items[i])->value).text,
                     decimal_of_double(y_of(vertices->items[i])->value).text);
    buffer_put(&data, desc->closed ? "Z" : "");
    if (data.failed)
        graph_fail_memory(surface_graph(s));
    sumi_shape made =
        sumi_curve(s, &(sumi_curve_desc){.data = buffer_text(&data), .pen.width = desc->width});
    buffer_free(&data);
    return made;
}

// Fixed points are best drawn as a curve, which has a grid; but a curve of no length draws nothing.
static bool suits_a_curve(const series *vertices)
{
    for (int i = 1; vertices->is_fixed && i < vertices->count; i++)
        if (vertices->items[i] != vertices->items[0])
            return true;
    return false;
}

sumi_shape sumi_polyline(sumi_surface *s, const sumi_polyline_desc *desc)
{
    static const shape_kind kind = {"polyline", compile_through_array};
    desc = desc ? desc : &(sumi_polyline_desc){0};
    expr width = number_argument(s, desc->width, "polyline: width");
    const series *vertices =
        read_series(s, desc->array, desc->points, desc->count, SUMI_PARAM_VEC2, "polyline");
    if (!vertices)
        return (sumi_shape){0};
    if (vertices->array)
        return shape_add(
            s, &(shape){&kind, {width}, .option = desc->closed, .data = (void *)vertices->array});
    return suits_a_curve(vertices) ? as_curve(s, vertices, desc) : through_list(s, desc);
}
