#include "svg/silhouette.h"

#include "path/bezier.h"
#include "path/figure.h"
#include "sumi/shapes.h"
#include "svg/edges.h"

#include <stdlib.h>

// Thinner parts than this share of the drawing's height may well be thinner than a pixel.
#define HAIRLINE (1.0 / 48)

enum { MOST_WEIGHTS = 8 };

void silhouette_add(const scope *at, silhouette_part part)
{
    part.color.a *= at->opacity;
    part.fades = part.fades || at->fades;
    if (!part.edge.curves.count || !scope_check_memory(at, array_push(at->parts, part)))
        outline_free(&part.edge);
}

void silhouette_free(silhouette *parts)
{
    for (int i = 0; i < parts->count; i++)
        outline_free(&parts->items[i].edge);
    free(parts->items);
    *parts = (silhouette){0};
}

void silhouette_edge(const scope *at, const silhouette *parts, outline *edge)
{
    for (int i = 0; i < parts->count; i++)
        copy_edge(edge, &parts->items[i].edge);
    if (parts->count > 1 || edge->failed)
        unite_edge(at, edge);
}

// Points of a Fibonacci lattice, no two of which share a row or a column.
enum { SAMPLES = 1597, SAMPLE_STEP = 987 };

// Flips the samples that lie left of a chord. Both are measured in rows and columns.
static void cross_samples(point from, point to, bool *inside)
{
    int low = (int)fmax(ceil(fmin(from.y, to.y)), 0);
    int high = (int)fmin(ceil(fmax(from.y, to.y)), SAMPLES);
    for (int row = low; row < high; row++)
        inside[row] ^= row * SAMPLE_STEP % SAMPLES <
                       point_between(from, to, (row - from.y) / (to.y - from.y)).x;
}

static void find_samples_inside(const outline *edge, box area, bool *inside)
{
    point size = box_sides(area);
    affine to_samples = affine_scale((point){SAMPLES / size.x, SAMPLES / size.y});
    to_samples.offset = point_minus((point){-0.5, -0.5}, affine_apply(&to_samples, area.low));
    for (const curve *next = edge->curves.items; next < array_end(&edge->curves); next++) {
        int count = bezier_chord_count(next, fmin(size.x, size.y) / SAMPLES);
        for (int i = 0; i < count; i++)
            cross_samples(affine_apply(&to_samples, bezier_at(next, (double)i / count)),
                          affine_apply(&to_samples, bezier_at(next, (double)(i + 1) / count)),
                          inside);
    }
}

static sumi_rgba mixed(sumi_rgba a, sumi_rgba b, double share)
{
    return (sumi_rgba){a.r + (b.r - a.r) * share, a.g + (b.g - a.g) * share,
                       a.b + (b.b - a.b) * share, a.a + (b.a - a.a) * share};
}

mean_color silhouette_mean(const scope *at, const silhouette *parts, box area)
{
    sumi_rgba samples[SAMPLES] = {0};
    mean_color mean = {.plain = true};
    for (const silhouette_part *part = parts->items;
         part < array_end(parts) && scope_spend(at, 32 + part->edge.curves.count); part++) {
        bool inside[SAMPLES] = {0};
        find_samples_inside(&part->edge, area, inside);
        sumi_rgba opaque = {part->color.r, part->color.g, part->color.b, 1};
        for (int i = 0; i < SAMPLES; i++)
            samples[i] = inside[i] ? mixed(samples[i], opaque, part->color.a) : samples[i];
        mean.plain = mean.plain && part->plain && !part->fades;
        mean.fades = mean.fades || part->fades;
    }
    for (int i = 0; i < SAMPLES; i++) {
        mean.color = mixed(mean.color, samples[i], 1.0 / (i + 1));
        mean.fades = mean.fades || samples[i].a != samples[0].a;
    }
    return mean;
}

// A weight gathers the parts of about one thickness, so that each keeps its true ink when it is
// thinner than a pixel.
typedef struct {
    outline contours;
    double thickness;
} weight;

static double thickness_of(const silhouette_part *part)
{
    double known = part->width > 0 ? part->width : sliver_thickness(&part->edge);
    return known > 0 ? known : INFINITY;
}

static double unlikeness(double a, double b)
{
    return fabs(log(fmin(a, HAIRLINE) / fmin(b, HAIRLINE)));
}

static int sort_by_weight(const silhouette *parts, weight *weights)
{
    int count = 0;
    for (int i = 0; i < parts->count; i++) {
        double own = thickness_of(&parts->items[i]);
        weight *best = weights;
        for (weight *next = weights; next < weights + count; next++)
            if (unlikeness(next->thickness, own) < unlikeness(best->thickness, own))
                best = next;
        if (!count || (count < MOST_WEIGHTS && unlikeness(best->thickness, own) > 0.1))
            best = &weights[count++];
        best->thickness = fmax(best->thickness, own);
        copy_edge(&best->contours, &parts->items[i].edge);
    }
    return count;
}

// A fill needs each weight's own thickness. All else needs the true distance to the whole, which is
// made only then.
static field compile_weighted(const shape *self, const place *at)
{
    if (is_filled(at))
        return compile_shape(self->children[0], at);
    const weight *all = self->data;
    void **whole = compile_memo(self, at);
    if (whole && !*whole)
        *whole = (void *)edge_figure(at->surface, &all->contours,
                                     &(edge_options){true, .thickness = all->thickness});
    return whole && *whole ? figure_field(*whole, at, resolve(at, self->values[0]))
                           : empty_field(at);
}

// All the weights as one, in the surface's memory.
static weight *joined(sumi_surface *s, const weight *weights, int count)
{
    size_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i].contours.curves.count;
    weight *all = surface_alloc(s, sizeof *all);
    curve *curves = surface_alloc(s, total * sizeof *curves);
    if (!all || !curves)
        return NULL;
    all->contours.curves.items = curves;
    for (const weight *next = weights; next < weights + count; next++) {
        for (int i = 0; i < next->contours.curves.count; i++)
            curves[all->contours.curves.count++] = next->contours.curves.items[i];
        all->thickness = fmax(all->thickness, next->thickness);
    }
    return all;
}

sumi_shape shape_of_parts(sumi_surface *s, const silhouette *parts, expr scale)
{
    static const shape_kind kind = {"path", compile_weighted};
    weight weights[MOST_WEIGHTS] = {0};
    sumi_shape each[MOST_WEIGHTS] = {0};
    int count = parts->count ? sort_by_weight(parts, weights) : 1;
    for (int i = 0; i < count; i++)
        each[i] =
            edge_shape(s, &weights[i].contours,
                       &(edge_options){true, .thickness = weights[i].thickness, .scale = scale});
    sumi_shape whole = each[0];
    if (count > 1) {
        const shape *united = shape_argument(s, sumi_union(s, each, count), "svg");
        whole = shape_add(s, &(shape){&kind,
                                      {scale},
                                      .children = &united,
                                      .child_count = 1,
                                      .data = joined(s, weights, count)});
    }
    for (int i = 0; i < count; i++)
        outline_free(&weights[i].contours);
    return whole;
}
