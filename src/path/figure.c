// The distance is to the nearest arc. Its sign comes from counting crossings, which unlike the side
// of that arc cannot go wrong at a cusp or where contours touch.
#include "path/figure.h"

#include "base/sort.h"
#include "graph/formula.h"
#include "path/affine.h"
#include "path/bezier.h"
#include "path/chain.h"
#include "path/fit.h"
#include "path/nearby.h"
#include "path/overlap.h"

#include <stdlib.h>

// How far the arcs may stray, as a share of a part's size.
#define TOLERANCE (1.0 / 8192)

// Up to this many rows, trying them all is as fast as a grid.
enum { MOST_PLAIN_ROWS = 12 };
// One of many parts has few pixels, which would not repay the time to build a grid.
enum { MOST_PLAIN_ROWS_OF_PART = 64 };
// A drawing with more would take too long to get a fine grid.
enum { MOST_FINE_ROWS = 4000 };

struct figure {
    nearby_grid grid; // without `lists` if it is small
    box extent;
    double tolerance; // of its coarsest part
    double thickness; // see edge_options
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

// The index after the last curve of the contour that starts at `first`.
static int contour_end(const outline *path, int first)
{
    int end = first + 1;
    while (end < path->curves.count && !path->curves.items[end].opens)
        end++;
    return end;
}

static bool add_edge(figure *self, const outline *edge, double tolerance)
{
    double step = pow(10, floor(log10(tolerance / 4)));
    arcs fitted = {0};
    bool ok = true;
    for (int first = 0, end; ok && first < edge->curves.count; first = end) {
        end = contour_end(edge, first);
        fitted.count = 0;
        ok = fit_arcs(&edge->curves.items[first], end - first, tolerance, &fitted) &&
             add_contour(self, &fitted, step);
    }
    free(fitted.items);
    self->tolerance = fmax(self->tolerance, tolerance);
    return ok;
}

// A contour's curves, and its range along the figure's longer side.
typedef struct {
    int first, count;
    double low, high;
} contour_span;

typedef ARRAY(contour_span) contour_spans;

static int by_low(const void *a, const void *b)
{
    const contour_span *left = a, *right = b;
    return left->low != right->low ? (left->low > right->low) * 2 - 1 : left->first - right->first;
}

static bool list_contours(const outline *path, bool along_y, contour_spans *out)
{
    for (int first = 0, end; first < path->curves.count; first = end) {
        end = contour_end(path, first);
        outline one = {.curves = {&path->curves.items[first], end - first}};
        box hull;
        outline_hull(&one, &hull);
        contour_span span = {first, end - first, along_y ? hull.low.y : hull.low.x,
                             along_y ? hull.high.y : hull.high.x};
        if (!array_push(out, span))
            return false;
    }
    if (out->count > 1)
        sort_items(out->items, out->count, sizeof *out->items, by_low);
    return true;
}

// Parts that lie apart along the figure, as letters do, are each followed as closely as if they
// stood alone: a line of text is then as exact as one glyph.
static bool add_parts(figure *self, const outline *path, point size, bool even_odd,
                      sumi_error *error)
{
    contour_spans all = {0};
    bool ok = list_contours(path, size.y > size.x, &all) || fail_memory(error);
    double least = fmax(fmin(size.x, size.y), fmax(size.x, size.y) / 256);
    for (int next = 0; ok && next < all.count;) {
        outline part = {0}, edge = {0};
        double low = all.items[next].low, high = low;
        for (; next < all.count && all.items[next].low <= high + least * TOLERANCE; next++) {
            const contour_span *span = &all.items[next];
            outline_add(&part, &path->curves.items[span->first], span->count, &IDENTITY);
            high = fmax(high, span->high);
        }
        ok = remove_overlaps(&part, even_odd, &edge, error) &&
             (add_edge(self, &edge, fmax(high - low, least) * TOLERANCE) || fail_memory(error));
        outline_free(&part);
        outline_free(&edge);
    }
    free(all.items);
    return ok;
}

static bool is_too_far(box hull)
{
    return box_size(box_with(hull, (point){0, 0})) > FAR / 10;
}

static bool add_outline(figure *self, const outline *path, bool even_odd, sumi_error *error)
{
    box hull;
    if (path->failed)
        return fail_memory(error);
    if (path->curves.count == 0)
        return true;
    if (!outline_hull(path, &hull) || is_too_far(hull))
        return fail_as(error, SUMI_ERROR_LIMIT, "the outline reaches more than %d from the origin",
                       (int)FAR / 10);
    return box_size(hull) < 1e-9 || add_parts(self, path, box_sides(hull), even_odd, error);
}

static figure *figure_begin(sumi_surface *s)
{
    if (surface_failed(s))
        return NULL;
    figure *self = compilation_alloc(s, sizeof *self);
    table *chain = compilation_table(s, "path");
    if (!self || !chain)
        return NULL;
    *self = (figure){.grid.chain = chain, .extent = EMPTY_BOX};
    return self;
}

static const figure *figure_finish(sumi_surface *s, figure *self, int most_plain_rows)
{
    if (self->grid.chain->rows.count > most_plain_rows && !surface_failed(s))
        self->grid.lists = compilation_table(s, "path_cells");
    if (self->grid.lists && !nearby_build(&self->grid, self->extent, 4 * self->tolerance))
        graph_fail_memory(surface_graph(s));
    return surface_failed(s) ? NULL : self;
}

const figure *figure_create(sumi_surface *s, const outline *path, bool even_odd)
{
    figure *self = figure_begin(s);
    sumi_error error;
    if (self && !add_outline(self, path, even_odd, &error))
        surface_fail_with(s, &error);
    return self ? figure_finish(s, self, MOST_PLAIN_ROWS) : NULL;
}

bool figure_append(table *chain, const outline *path, sumi_error *error)
{
    return add_outline(&(figure){.grid.chain = chain, .extent = EMPTY_BOX}, path, false, error);
}

// Without textures a grid would make the shader several times as long, so every arc is tried.
static expr signed_distance(const figure *self, const place *at, expr factor)
{
    graph *g = factor->graph;
    expr per_unit = divide(1, factor), p = mul(at->point, per_unit);
    table *chain = self->grid.chain;
    if (!self->grid.lists || at->options->no_textures)
        return chain_signed_distance(chain, g->zeros[1], constant(g, chain->rows.count - 1), p);
    expr apart = nearby_distance(&self->grid, at, p, mul(nearby_reach(at), per_unit));
    return signed_by(nearby_crossings(&self->grid, p), apart);
}

// Thin lines may overlap and be thicker together, so twice the depth counts where that is more.
static expr thickness_at(const figure *self, expr distance)
{
    point size = box_sides(self->extent);
    double narrower = fmin(size.x, size.y);
    if (self->thickness > 0 && self->thickness < narrower)
        return maximum(hold(mul(distance, -2)), self->thickness);
    return constant(distance->graph, narrower);
}

field figure_field(const figure *self, const place *at, expr scale)
{
    graph *g = &at->surface->graph;
    if (self->grid.chain->rows.count == 0)
        return empty_field(at);
    scale = scale ? scale : constant(g, 1);
    expr factor = maximum(scale, 1e-9);
    point low = self->extent.low, high = self->extent.high;
    bounds unscaled = bounds_between(vec2(g, low.x, low.y), vec2(g, high.x, high.y));
    expr distance = signed_distance(self, at, factor);
    field whole = {
        .distance = mul(distance, factor),
        .thickness = mul(factor, thickness_at(self, distance)),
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

static const shape_kind FIGURE = {"path", compile_figure};

sumi_shape figure_shape(sumi_surface *s, const outline *path, bool even_odd, expr scale)
{
    const figure *made = figure_create(s, path, even_odd);
    return shape_add(s, &(shape){&FIGURE, {scale}, .data = (void *)made});
}

static bool add_known_edge(figure *self, const outline *edge, double slack, sumi_error *error)
{
    box hull;
    if (edge->failed || !outline_hull(edge, &hull) || is_too_far(hull) || box_size(hull) < 1e-9)
        return add_outline(self, edge, false, error);
    double tolerance = fmax(box_size(hull) * TOLERANCE, fmin(slack, box_size(hull) / 256));
    return add_edge(self, edge, tolerance) || fail_memory(error);
}

const figure *edge_figure(sumi_surface *s, const outline *path, const edge_options *options)
{
    figure *self = figure_begin(s);
    sumi_error error;
    if (!self)
        return NULL;
    if (!(options->overlaps ? add_outline(self, path, false, &error)
                            : add_known_edge(self, path, options->slack, &error)))
        surface_fail_with(s, &error);
    self->thickness = options->thickness;
    self->grid.coarse = options->slack > 0 || self->grid.chain->rows.count > MOST_FINE_ROWS;
    return figure_finish(s, self, options->slack > 0 ? MOST_PLAIN_ROWS_OF_PART : MOST_PLAIN_ROWS);
}

sumi_shape edge_shape(sumi_surface *s, const outline *path, const edge_options *options)
{
    const figure *made = edge_figure(s, path, options);
    return shape_add(s, &(shape){&FIGURE, {options->scale}, .data = (void *)made});
}
