#include "fonts/builtin/drawn.h"

#include "fonts/builtin/row_cells.h"
#include "graph/formula.h"
#include "path/chain.h"
#include "surface/paint.h"

#include <assert.h>
#include <string.h>

enum { MOST_TABLE_ROWS = 1 << 18 };

typedef struct {
    glyph_metrics metrics;
    int key;
    bool measured, in_table;
} known_glyph;

typedef struct {
    glyph_drawer *draw;
    row_bounder *bound;
    const void *style;
    table *rows;
    table *ranges; // by key: a glyph's first row, and how many it has
    table *cells;  // likewise, if it has `bound`: see row_cells.h
    known_glyph glyphs[];
} drawn_font;

void drawing_add(drawing *glyph, double x, double y, double z, double w)
{
    assert(glyph->count < MOST_GLYPH_ROWS);
    table_row *row = &glyph->rows[glyph->count++];
    const double values[] = {x, y, z, w};
    for (int i = 0; i < 4; i++)
        row->v[i] = short_float(values[i], 1e-4);
}

sumi_font drawn_font_add(sumi_surface *s, const drawn_desc *desc)
{
    drawn_font *data = surface_alloc(s, sizeof *data + desc->glyph_count * sizeof *data->glyphs);
    void *style = surface_alloc(s, desc->style_size);
    table *rows = surface_table(s, desc->table_name);
    table *ranges = surface_table(s, "glyph_rows"), *cells = surface_table(s, "glyph_cells");
    if (!data || !style || !rows || !ranges || !cells)
        return (sumi_font){0};
    data->draw = desc->draw;
    data->bound = desc->bound;
    data->ranges = ranges;
    data->cells = cells;
    data->style = memcpy(style, desc->style, desc->style_size);
    data->rows = rows;
    font whole = desc->description;
    whole.data = data;
    whole.reach = INFINITY;
    return font_add(s, &whole);
}

bool drawn_measure(font *self, int glyph, glyph_metrics *metrics, sumi_error *error)
{
    (void)error;
    drawn_font *data = self->data;
    known_glyph *known = &data->glyphs[glyph];
    if (!known->measured) {
        drawing made = {.ink = EMPTY_BOX};
        data->draw(data->style, glyph, &made);
        box ink = made.count ? made.ink : (box){0};
        known->metrics =
            (glyph_metrics){made.advance, ink.low.x, ink.low.y, ink.high.x, ink.high.y};
        known->measured = true;
    }
    *metrics = known->metrics;
    return true;
}

// The table of cells has room for them.
static void add_cells(const drawn_font *data, const drawing *glyph, int first_row)
{
    capsule capsules[MOST_GLYPH_ROWS];
    uint64_t drawn = 0;
    for (int i = 0; i < glyph->count; i++)
        drawn |= (uint64_t)data->bound(data->style, glyph, i, &capsules[i]) << i;
    fill_row_cells(capsules, drawn, first_row, array_end(&data->cells->rows));
    data->cells->rows.count += GLYPH_CELLS;
    data->cells->version++;
}

static bool add_to_table(font *self, int glyph, sumi_error *error)
{
    drawn_font *data = self->data;
    drawing made = {.ink = EMPTY_BOX};
    data->draw(data->style, glyph, &made);
    int first = data->rows->rows.count;
    if (first + made.count >= MOST_TABLE_ROWS)
        return fail_as(error, SUMI_ERROR_LIMIT, "%s: too many different glyphs are in use",
                       self->name);
    int key = data->ranges->rows.count;
    if (!array_reserve(&data->rows->rows, first + made.count) ||
        !array_reserve(&data->cells->rows, data->bound ? (key + 1) * GLYPH_CELLS : 0) ||
        !array_push(&data->ranges->rows, (table_row){{first, made.count}}))
        return fail_memory(error);
    if (data->bound)
        add_cells(data, &made, first);
    data->ranges->version++;
    for (int i = 0; i < made.count; i++)
        data->rows->rows.items[data->rows->rows.count++] = made.rows[i];
    data->rows->version++;
    data->glyphs[glyph].key = key;
    data->glyphs[glyph].in_table = true;
    return true;
}

bool drawn_ready(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                 sumi_error *error)
{
    (void)needs;
    const drawn_font *data = self->data;
    for (int i = 0; i < count; i++) {
        if (!data->glyphs[glyphs[i]].in_table && !add_to_table(self, glyphs[i], error))
            return false;
        keys[i] = data->glyphs[glyphs[i]].key;
    }
    return true;
}

const void *drawn_style(const font *self)
{
    const drawn_font *data = self->data;
    return data->style;
}

const table_row *drawn_glyph_rows(const font *self, int key, int *count)
{
    const drawn_font *data = self->data;
    const float *span = data->ranges->rows.items[key].v;
    *count = (int)span[1];
    return data->rows->rows.items + (int)span[0];
}

row_range drawn_rows(const font *self, expr key)
{
    const drawn_font *data = self->data;
    expr range = named(fetch_row(data->ranges, key), "rows");
    return (row_range){data->rows, x_of(range), y_of(range)};
}

expr drawn_nearest(const font *self, const glyph_site *site, row_measurer *measure)
{
    const drawn_font *data = self->data;
    const place *at = site->at;
    expr link = loop_counter(site->key->graph, "link");
    if (at->options->no_textures) { // where the cells would make the code several times as long
        row_range all = drawn_rows(self, site->key);
        return nearest_of(at, link, all.first, all.count,
                          measure(self, all.rows, link, site->point));
    }
    near_rows near = find_near_rows(data->cells, site->key, site->point, link);
    expr each = measure(self, data->rows, near.row, site->point);
    if (at->everywhere)
        return nearest_of(at, link, near.first, near.count, each);
    expr matters = named(step(near.clear, add(at->reach, local_pixel_span(at))), "matters");
    expr nearest = nearest_of(at, link, near.first, mul(near.count, matters), each);
    expr distance = choose(matters, x_of(nearest), near.clear);
    return nearest->width > 1 ? join2(distance, y_of(nearest)) : distance;
}
