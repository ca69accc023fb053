// The shape `glyph`: one cell of a cell font, which the graph may pick.
#include "graph/formula.h"
#include "surface/arguments.h"
#include "text/em.h"
#include "text/lookup.h"
#include "text/outlines.h"
#include "text/uses.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    glyph_grid grid; // for its font and its needs; it has no cells
    table *cells;    // for each index from the first: (key, x, y, has ink)
    int first;
    text_box ink; // round them all
} glyph_plan;

static bool measure_cells(font *owner, int first, int count, placed_glyphs *out, sumi_error *error)
{
    for (int index = first; index < first + count; index++) {
        glyph_metrics m;
        if (!owner->kind->measure(owner, index, &m, error))
            return false;
        double x = -m.advance / 2, y = -owner->metrics.middle;
        placed_glyph centred = {{0, index, x, y},
                                {m.left + x, m.bottom + y, m.right + x, m.top + y}};
        if (m.right > m.left && !array_push(out, centred))
            return fail_memory(error);
    }
    return true;
}

static bool list_cells(glyph_plan *plan, const placed_glyphs *glyphs, sumi_error *error)
{
    for (int i = 0; i < glyphs->count; i++) {
        const placed_glyph *glyph = &glyphs->items[i];
        plan->first = glyphs->items[0].is.glyph;
        plan->ink = i ? box_union(plan->ink, glyph->ink) : glyph->ink;
        table_row blank = {{glyphs->items[0].key}};
        table_row inked = {{glyph->key, glyph->is.x, glyph->is.y, 1}};
        for (int index = plan->first + plan->cells->rows.count; index <= glyph->is.glyph; index++)
            if (!array_push(&plan->cells->rows, index == glyph->is.glyph ? inked : blank))
                return fail_memory(error);
    }
    return true;
}

static bool make_plan(glyph_plan *plan, const typeface *face, expr index, const place *em)
{
    font *owner = face->chain.fonts[0];
    int first = 0, count = owner->cell_count;
    if (index->rate == RATE_CONSTANT) {
        count = index->value >= 0 && index->value < count;
        first = count ? (int)index->value : 0;
    }
    placed_glyphs glyphs = {0};
    sumi_error error;
    unsigned short_fonts = grid_plan(&plan->grid, em, face, 1, GLYPHS_COUNTED, NULL);
    plan->cells = compilation_table(em->surface, "cells");
    bool ok = plan->cells && measure_cells(owner, first, count, &glyphs, &error) &&
              outline_fonts(&plan->grid, short_fonts, em) &&
              grid_ready(&plan->grid, &glyphs, &error) && list_cells(plan, &glyphs, &error);
    free(glyphs.items);
    if (!ok && !surface_failed(em->surface))
        compile_fail_with(em, &error);
    return ok;
}

static field cell_field(const glyph_plan *plan, expr index, const place *em)
{
    graph *g = index->graph;
    double last = plan->cells->rows.count - 1;
    expr row = sub(floor_of(index), plan->first), within = minimum(maximum(row, 0), last);
    expr cell = named(fetch_row(plan->cells, within), "cell");
    place inside = *em;
    inside.point = sub(em->point, swizzle(cell, "yz"));
    field drawn = glyph_at(plan->grid.face.chain.fonts[0], plan->grid.needs, x_of(cell), &inside);

    text_box ink = plan->ink;
    bounds box = bounds_between(vec2(g, ink.left, ink.bottom), vec2(g, ink.right, ink.top));
    drawn = field_if(mul(equal(row, within), w_of(cell)), drawn);
    drawn.bounds = bounds_grown(box, add(maximum(em->reach, 0), GLYPH_FRINGE));
    drawn.lipschitz = is_steady(index) ? drawn.lipschitz : NULL;
    return drawn;
}

static field compile_glyph(const shape *self, const place *at)
{
    text_style style = *(const text_style *)self->data;
    style.size = resolve(at, style.size);
    place em = place_in_em(at, style.size);
    text_use use = use_of(&style, at);
    glyph_plan *plan = use_find(self, at, &use);
    if (!plan) {
        plan = compilation_alloc(at->surface, sizeof *plan);
        if (!plan || !make_plan(plan, &style.face, self->values[0], &em) ||
            !use_keep(self, at, use, plan))
            return empty_field(at);
    }
    if (plan->cells->rows.count == 0)
        return empty_field(at);
    return field_from_em(cell_field(plan, resolve(at, self->values[0]), &em), style.size);
}

static const shape_kind GLYPH = {"glyph", compile_glyph};

sumi_shape sumi_glyph(sumi_surface *s, sumi_font cells, sumi_value index, sumi_value size)
{
    text_style *style = surface_alloc(s, sizeof *style);
    expr chosen = number_argument(s, index, "glyph: index");
    if (!style || !style_read(s, &surface_graph(s)->memory, &(sumi_text_style){cells, size},
                              "glyph", NULL, style))
        return (sumi_shape){0};
    const font *first = style->face.chain.fonts[0];
    if (first->cell_count == 0)
        surface_fail(s, "glyph: %s has no cells to pick by index; use text", first->name);
    return shape_add(s, &(shape){&GLYPH, {chosen}, .data = style});
}
