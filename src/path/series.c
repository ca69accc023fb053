#include "path/series.h"

#include "base/limits.h"
#include "graph/formula.h"
#include "surface/arguments.h"
#include "surface/paint.h"
#include "surface/parameters.h"

static void read_list(sumi_surface *s, series *out, const sumi_value *items, int width,
                      const char *what)
{
    if (out->count > LIMIT_ARRAY_LENGTH)
        surface_fail_as(s, SUMI_ERROR_LIMIT, "%s: the list is longer than the limit of %d", what,
                        LIMIT_ARRAY_LENGTH);
    out->items = surface_alloc(s, (out->count + 1) * sizeof(expr));
    out->is_fixed = true;
    for (int i = 0; out->items && i < out->count && !surface_failed(s); i++) {
        expr item = out->items[i] = find_value(s, items[i]);
        if (!item || item->width != width)
            surface_fail(s, "%s: each item must be %s of this surface", what, width_name(width));
        else if (item->rate != RATE_CONSTANT)
            out->is_fixed = false;
        else if (!is_constant(least_of(less(absolute(item), FINITE_LIMIT)), 1))
            surface_fail(s, "%s: item %d, counting from 0, is not finite", what, i);
    }
}

series *read_series(sumi_surface *s, sumi_array array, const sumi_value *items, int count,
                    sumi_param_kind kind, const char *what)
{
    series *out = surface_alloc(s, sizeof *out);
    if (!out)
        return NULL;
    if (count < 0 || (array.id && count > 0)) {
        surface_fail(s, "%s: give either an array or a list", what);
    } else if (array.id) {
        out->array = surface_object(s, HANDLE_ARRAY, array, what);
        if (out->array && out->array->kind != kind)
            surface_fail(s, "%s: it needs %s, but the array '%s' holds %s", what,
                         array_phrase(kind), out->array->source->name,
                         array_phrase(out->array->kind));
    } else {
        out->count = list_argument(s, items, count, what);
        read_list(s, out, items, PARAMETER_KINDS[kind].width, what);
    }
    return surface_failed(s) ? NULL : out;
}

expr series_margin(const place *at, expr half_width)
{
    if (at->everywhere)
        return constant(half_width->graph, FAR);
    expr pixel = absolute(local_pixel_span(at));
    return named(hold(add(add(maximum(at->reach, 0), half_width), pixel)), "within");
}

// The CPU's blocks are 8 pixels wide. On a mesh their test knows no pixel's size, so a share of the
// drawing stands in.
expr probing_margin(const place *at, expr size)
{
    if (!at->options->probes)
        return size->graph->zeros[1];
    return hold(at->options->view == VIEW_MESH ? mul(size, 1.0 / 64)
                                               : mul(absolute(local_pixel_span(at)), 8));
}
