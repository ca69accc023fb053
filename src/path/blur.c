// The kernel is a product k(x) k(y), so by Green's theorem its integral over an area is that of
// K(x) dK(y) round the edge, where K is the integral of k. The edge is cut into short chords, along
// each of which x counts as constant. They are sorted by height, and a pixel sums those in reach.
#include "path/blur.h"

#include "base/limits.h"
#include "base/sort.h"
#include "graph/formula.h"
#include "path/bezier.h"
#include "path/figure.h"
#include "path/formulas.h"
#include "surface/arguments.h"
#include "surface/paint.h"
#include "surface/silhouette.h"

#include <stdlib.h>

// In deviations.
#define WIDEST_CHORD 0.5
#define CHORD_TOLERANCE 0.01

enum { MOST_BANDS = 512, MOST_CHORDS = 4 * LIMIT_PATH_CURVES };

// The kernel (1 - x^2)^4 is close to a Gaussian, and ends at the root of 11 of its deviations.
#define REACH_PER_DEVIATION 3.3166

FORMULA(gaussian_tail)
{
    static const double TERMS[] = {1.0 / 9, -4.0 / 7, 6.0 / 5, -4.0 / 3, 1};
    expr x = named(clamp(divide(in[0], in[1]), -1, 1), "x"), xx = named(square(x), "xx");
    expr sum = constant(x->graph, TERMS[0] * 315 / 256);
    for (int i = 1; i < COUNT_OF(TERMS); i++)
        sum = add(mul(sum, xx), TERMS[i] * 315 / 256);
    return sub(0.5, mul(x, sum));
}

static const function_def GAUSSIAN_TAIL = {
    "gaussian_tail",
    "The share of a Gaussian that lies beyond a point, given how far it reaches.",
    {{"d", 1}, {"reach", 1}},
    gaussian_tail,
};

typedef struct {
    table *chords; // rows of (x, y of the start, y of the end, weight), in deviations
    table *bands;  // each row's x counts the chords that start below that band
    affine to_kernel;
    double bottom, band_height; // no chord is higher than a band
    double widest_chord;
    bool solid;
} blurred;

static bool add_chords(blurred *self, point from, point to, double weight)
{
    point run = point_minus(to, from);
    int count = (int)ceil(fmax(fabs(run.x) / self->widest_chord, fabs(run.y) / self->band_height));
    for (int i = 0; i < count && run.y != 0; i++) {
        point a = point_between(from, to, (double)i / count);
        point b = point_between(from, to, (double)(i + 1) / count);
        table_row row = {{(float)((a.x + b.x) / 2), (float)a.y, (float)b.y, (float)weight}};
        if (self->chords->rows.count == MOST_CHORDS || !array_push(&self->chords->rows, row))
            return false;
    }
    return true;
}

static bool add_edge(blurred *self, const outline *edge, double weight)
{
    bool mirrors = point_cross(self->to_kernel.x_axis, self->to_kernel.y_axis) < 0, ok = true;
    for (int i = 0; ok && i < edge->curves.count; i++) {
        curve next = edge->curves.items[i];
        for (int k = 0; k <= next.degree; k++)
            next.at[k] = affine_apply(&self->to_kernel, next.at[k]);
        int count = bezier_chord_count(&next, CHORD_TOLERANCE);
        for (int k = 0; ok && k < count; k++)
            ok = add_chords(self, bezier_at(&next, (double)k / count),
                            bezier_at(&next, (double)(k + 1) / count), mirrors ? -weight : weight);
    }
    return ok;
}

static float bottom_of(const table_row *chord)
{
    return fminf(chord->v[1], chord->v[2]);
}

static int by_bottom(const void *first, const void *second)
{
    const table_row *a = first, *b = second;
    float order = bottom_of(a) != bottom_of(b) ? bottom_of(a) - bottom_of(b) : a->v[0] - b->v[0];
    return (order > 0) - (order < 0);
}

static bool index_bands(blurred *self)
{
    const table_row *chords = self->chords->rows.items;
    int count = self->chords->rows.count, below = 0;
    if (count)
        sort_items(self->chords->rows.items, count, sizeof *chords, by_bottom);
    bool ok = array_push(&self->bands->rows, (table_row){{0}});
    for (int band = 1; ok && below < count; band++) {
        while (below < count && bottom_of(&chords[below]) < self->bottom + band * self->band_height)
            below++;
        ok = array_push(&self->bands->rows, (table_row){{(float)below}});
    }
    return ok;
}

static expr chords_below(const blurred *self, expr y, int bands_up)
{
    expr band = floor_of(add(mul(sub(y, self->bottom), 1 / self->band_height), bands_up));
    return x_of(fetch_row(self->bands, clamp(band, 0, self->bands->rows.count - 1)));
}

static expr blurred_coverage(const blurred *self, expr p, expr reach)
{
    expr first = named(chords_below(self, sub(y_of(p), reach), -1), "first");
    expr count = sub(chords_below(self, add(y_of(p), reach), 1), first);
    expr row = loop_counter(p->graph, "chord"),
         chord = named(fetch_row(self->chords, row), "chord");
    expr across = call(&GAUSSIAN_TAIL, sub(x_of(p), x_of(chord)), reach);
    expr along = sub(call(&GAUSSIAN_TAIL, sub(y_of(p), z_of(chord)), reach),
                     call(&GAUSSIAN_TAIL, sub(y_of(p), y_of(chord)), reach));
    return saturate(
        loop_over(OP_LOOP_SUM, row, first, count, mul(mul(across, along), w_of(chord))));
}

static void compile_blur(const layer *self, const place *at, draws *out)
{
    const blurred *blur = self->data;
    const affine *map = &blur->to_kernel;
    graph *g = &at->surface->graph;
    point scale = affine_split(map).scale;
    expr p = named(mapped_point(at->point, map), "p");
    // A blur narrower than a pixel would alias.
    expr pixel = mul(local_pixel_span(at), fabs(scale.y));
    expr reach = named(maximum(pixel, REACH_PER_DEVIATION), "reach");

    place asked = *at;
    asked.reach = constant(g, REACH_PER_DEVIATION * sqrt(2) / fabs(scale.y));
    asked.banded = asked.soft = true;
    field whole = compile_shape(self->shape, &asked);
    expr d = whole.distance, beyond = maximum(sub(absolute(d), asked.reach), 0);
    cover area = {blurred_coverage(blur, p, reach), .bounds = whole.bounds};
    area.clearance = clearance_of(at, choose(d, beyond, mul(beyond, blur->solid ? -1 : 0)),
                                  whole.lipschitz, whole.guard);
    add_draw(at, out, "blur", paint_from_color(at, resolve(at, self->values[0])), &area);
}

// Centres the area on the origin, where floats are finest. False if it has no finite size.
static bool lay_out(blurred *self, const outline *whole, const affine *kernel)
{
    if (!affine_invert(kernel, &self->to_kernel))
        return false;
    box extent = EMPTY_BOX;
    for (int i = 0; i < whole->curves.count; i++)
        extent = box_with_curve(extent, &whole->curves.items[i], &self->to_kernel);
    point size = box_sides(extent);
    self->to_kernel.offset = point_times(point_plus(extent.low, extent.high), -0.5);
    self->bottom = -size.y / 2;
    self->band_height = fmax(size.y / MOST_BANDS, 1);
    self->widest_chord = fmax(size.x / (4 * MOST_BANDS), WIDEST_CHORD);
    return isfinite((float)(size.x + size.y));
}

sumi_layer blur_layer(sumi_surface *s, const blur_desc *desc)
{
    static const layer_kind kind = {"blur", compile_blur, no_silhouette};
    outline whole = {0};
    outline_add(&whole, desc->solid->curves.items, desc->solid->curves.count, &IDENTITY);
    outline_add(&whole, desc->faint->curves.items, desc->faint->curves.count, &IDENTITY);
    blurred *self = surface_alloc(s, sizeof *self);
    sumi_shape area = edge_shape(s, &whole, &(edge_options){.overlaps = true});
    bool exists = self && lay_out(self, &whole, &desc->kernel);
    outline_free(&whole);
    if (!exists)
        return (sumi_layer){0};
    self->solid = desc->faint->curves.count == 0;
    self->chords = surface_table(s, "blur");
    self->bands = surface_table(s, "blur_bands");
    if (surface_failed(s))
        return (sumi_layer){0};
    if (!add_edge(self, desc->solid, 1) || !add_edge(self, desc->faint, desc->faint_alpha) ||
        !index_bands(self)) {
        if (self->chords->rows.count == MOST_CHORDS)
            surface_fail_as(s, SUMI_ERROR_LIMIT, "the outline is too long to blur");
        graph_fail_memory(surface_graph(s));
    }
    if (self->chords->rows.count == 0)
        return (sumi_layer){0};
    layer node = {&kind, {color_argument(s, desc->color, "blur: color")}, .data = self};
    node.shape = shape_argument(s, area, "blur: its area");
    return layer_add(s, &node);
}
