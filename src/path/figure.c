// The distance is to the nearest arc. Its sign comes from counting crossings, which unlike the side
// of that arc cannot go wrong at a cusp or where contours touch.
#include "path/figure.h"

#include "graph/formula.h"
#include "path/bezier.h"
#include "path/chain.h"
#include "path/fit.h"
#include "path/nearby.h"
#include "path/overlap.h"

#include <stdlib.h>

// How far the arcs may stray, as a share of the figure's size.
#define TOLERANCE (1.0 / 8192)

// Up to this many rows, trying them all is as fast as a grid.
enum { MOST_PLAIN_ROWS = 12 };

struct figure {
    nearby_grid grid; // without `lists` if it is small
    box extent;
};

static point rounded(point p, double step)
{
    return (point){short_float(p.x, step), short_float(p.y, step)};
}

static bool add_contour(figure *self, const arcs *contour, double step)
{
    table *chain = self->grid.chain;
    if (!array_reserve(&chain->rows, chain->rows.count + contour->count + 1))
        return false;
    int first = chain->rows.count;
    for (int i = 0; i < contour->count; i++) {
        const arc *exact = &contour->items[i];
        arc piece = {rounded(exact->from, step), rounded(exact->to, step),
                     short_float(exact->bulge, 1e-4)};
        if (point_equal(piece.from, piece.to))
            continue;
        chain->rows.items[chain->rows.count++] =
            (table_row){{(float)piece.from.x, (float)piece.from.y, (float)piece.bulge, 1}};
        self->extent = box_with_arc(self->extent, &piece);
    }
    if (chain->rows.count > first) {
        const float *start = chain->rows.items[first].v;
        chain->rows.items[chain->rows.count++] = (table_row){{start[0], start[1]}};
    }
    return true;
}

static bool add_edge(figure *self, const outline *edge, double size)
{
    double step = pow(10, floor(log10(size * TOLERANCE / 4)));
    arcs contour = {0};
    bool ok = true;
    for (int first = 0, end = 1; ok && end <= edge->curves.count; end++) {
        if (end < edge->curves.count && !edge->curves.items[end].opens)
            continue;
        contour.count = 0;
        ok = fit_arcs(&edge->curves.items[first], end - first, size * TOLERANCE, &contour) &&
             add_contour(self, &contour, step);
        first = end;
    }
    free(contour.items);
    return ok;
}

static box box_round_curves(const outline *edge)
{
    box hull = EMPTY_BOX;
    for (int i = 0; i < edge->curves.count; i++)
        for (int k = 0; k < 4; k++)
            hull = box_with(hull, bezier_at(&edge->curves.items[i], k / 4.0));
    return hull;
}

static void build(sumi_surface *s, figure *self, const outline *edge)
{
    box hull = box_round_curves(edge);
    double size = box_size(hull);
    if (!(size > 1e-9))
        return;
    if (box_size(box_with(hull, (point){0, 0})) > FAR / 10) {
        surface_fail(s, "the outline reaches more than %d from the origin", (int)FAR / 10);
        return;
    }
    if (!add_edge(self, edge, size))
        graph_fail_memory(&s->graph);
    if (self->grid.chain->rows.count > MOST_PLAIN_ROWS)
        self->grid.lists = surface_table(s, "path_cells");
    if (self->grid.lists && !nearby_build(&self->grid, self->extent, 4 * size * TOLERANCE))
        graph_fail_memory(&s->graph);
}

const figure *figure_create(sumi_surface *s, const outline *path, bool even_odd)
{
    figure *self = surface_alloc(s, sizeof *self);
    table *chain = surface_table(s, "path");
    if (!self || !chain)
        return NULL;
    *self = (figure){.grid.chain = chain, .extent = EMPTY_BOX};
    outline edge = {0};
    sumi_error error;
    if (remove_overlaps(path, even_odd, &edge, &error))
        build(s, self, &edge);
    else
        surface_fail(s, "%s", error.message);
    outline_free(&edge);
    return s->graph.failed ? NULL : self;
}

// Without textures a grid would make the shader several times as long, so every arc is tried.
static expr signed_distance(const figure *self, expr p, bool compact)
{
    table *chain = self->grid.chain;
    expr nearest, crossings;
    if (self->grid.lists && !compact) {
        nearest = nearby_nearest(&self->grid, p);
        crossings = nearby_crossings(&self->grid, p);
    } else {
        expr link = loop_counter(p->graph, "link");
        expr first = p->graph->zeros[1], count = constant(p->graph, chain->rows.count - 1);
        nearest = nearest_row(link, first, count, chain_distance(chain, link, p), link);
        crossings = loop_over(OP_LOOP_SUM, link, first, count, chain_crossing(chain, link, p));
    }
    expr apart = named(chain_distance(chain, nearest, p), "apart");
    return choose(fract(mul(named(crossings, "crossings"), 0.5)), neg(apart), apart);
}

field figure_field(const figure *self, const place *at, expr scale)
{
    graph *g = &at->surface->graph;
    if (self->grid.chain->rows.count == 0)
        return empty_field(at);
    scale = scale ? scale : constant(g, 1);
    expr factor = maximum(scale, 1e-9);
    point centre = point_between(self->extent.low, self->extent.high, 0.5);
    point half = point_minus(self->extent.high, centre);
    bounds unscaled = bounds_box(vec2(g, centre.x, centre.y), vec2(g, half.x, half.y));
    expr distance = signed_distance(self, divide(at->point, factor), at->options->no_textures);
    field whole = {
        .distance = mul(distance, factor),
        .thickness = mul(factor, 2 * fmin(half.x, half.y)),
        .lipschitz = is_steady(scale) ? constant(g, 1) : NULL,
        .guard = at->guard,
        .unit_slope = is_steady(scale),
        .bounds = bounds_grown(bounds_scaled(unscaled, factor), at->reach),
    };
    return at->seed ? whole : field_if(scale, whole);
}

static field compile_figure(const shape *self, const place *at)
{
    return figure_field(self->data, at, resolve(at, self->values[0]));
}

sumi_shape figure_shape(sumi_surface *s, const outline *path, bool even_odd, expr scale)
{
    static const shape_kind FIGURE = {"path", compile_figure};
    const figure *made = figure_create(s, path, even_odd);
    return shape_add(s, &(shape){&FIGURE, {scale}, .data = (void *)made});
}
