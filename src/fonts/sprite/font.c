// font.atlas. A plain fill of coverage shows the image itself. All else needs a distance, for which
// a cell is traced where it is half covered, and goes the way of any other outline.
#include "base/limits.h"
#include "base/sort.h"
#include "base/utf8.h"
#include "fonts/atlas.h"
#include "fonts/contours.h"
#include "fonts/sprite/sheet.h"
#include "graph/formula.h"
#include "surface/arguments.h"
#include "text/style.h"
#include "text/unicode.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_CELLS = 1 << 16 };

typedef struct {
    uint32_t code_point;
    int cell;
} cell_name;

typedef struct {
    glyph_atlas distances;
    sprite_sheet sheet;
    bool is_distance;
    double width, advance;  // of a cell, in em
    const cell_name *names; // by code point; NULL if cell n holds code point n
    int name_count;
    signed char *inked; // by cell: 1, -1, or 0 until it is known
} cell_font;

static int by_code_point(const void *a, const void *b)
{
    return (int)((const cell_name *)a)->code_point - (int)((const cell_name *)b)->code_point;
}

static int by_code_point_and_cell(const void *a, const void *b)
{
    int order = by_code_point(a, b);
    return order ? order : ((const cell_name *)a)->cell - ((const cell_name *)b)->cell;
}

// Of a character that fills several cells, as a space that pads `chars` does, the first counts.
static int find_cell(font *self, uint32_t code_point)
{
    const cell_font *own = self->data;
    if (!own->names)
        return code_point < (uint32_t)self->cell_count ? (int)code_point : NO_GLYPH;
    const cell_name *found = bsearch(&(cell_name){code_point}, own->names, own->name_count,
                                     sizeof *found, by_code_point);
    while (found && found > own->names && found[-1].code_point == code_point)
        found--;
    return found ? found->cell : NO_GLYPH;
}

static bool has_ink(const cell_font *own, int cell)
{
    texel_box box = cell_texels(&own->sheet, cell);
    for (int y = box.bottom; y < box.top; y++)
        for (int x = box.left; x < box.right; x++)
            if (cell_value(&own->sheet, x, y) > (own->is_distance ? 127 : 0))
                return true;
    return own->sheet.source->parameter != NULL;
}

// A cell is centred on its advance.
static double cell_left(const cell_font *own)
{
    return (own->advance - own->width) / 2;
}

static bool measure_cell(font *self, int cell, glyph_metrics *metrics, sumi_error *error)
{
    (void)error;
    cell_font *own = self->data;
    if (!own->inked[cell])
        own->inked[cell] = has_ink(own, cell) ? 1 : -1;
    double left = cell_left(own);
    *metrics = own->inked[cell] > 0 ? (glyph_metrics){own->advance, left, 0, left + own->width, 1}
                                    : (glyph_metrics){own->advance};
    return true;
}

// Tracing

typedef struct {
    const sprite_sheet *sheet;
    texel_box box;
} traced_cell;

// The samples start one texel outside the cell, where there is no ink.
static float sample_cell(const void *context, int x, int y)
{
    const traced_cell *cell = context;
    x += cell->box.left - 1;
    y += cell->box.bottom - 1;
    bool inside =
        x >= cell->box.left && x < cell->box.right && y >= cell->box.bottom && y < cell->box.top;
    return (float)(inside ? cell_value(cell->sheet, x, y) : 0) - 127.5F;
}

static bool trace_cell(font *self, int cell, outline *path, sumi_error *error)
{
    const cell_font *own = self->data;
    traced_cell from = {&own->sheet, cell_texels(&own->sheet, cell)};
    double texel = (double)own->sheet.rows / own->sheet.source->raw.height;
    trace_contours(&(sample_grid){sample_cell,
                                  &from,
                                  from.box.right - from.box.left + 2,
                                  from.box.top - from.box.bottom + 2,
                                  {cell_left(own) - texel / 2, -texel / 2},
                                  texel},
                   path);
    return !path->failed || fail_memory(error);
}

static bool make_distances(font *source, int cell, const mtsdf_desc *desc, mtsdf *distances,
                           glyph_picture *picture, sumi_error *error)
{
    (void)picture;
    const sprite_sheet *sheet = &((const cell_font *)source->data)->sheet;
    mtsdf_desc as_fine = *desc;
    as_fine.resolution = (int)fmin(fmax((double)sheet->source->raw.height / sheet->rows, 32), 96);
    outline path = {0};
    bool ok =
        trace_cell(source, cell, &path, error) && mtsdf_generate(&path, &as_fine, distances, error);
    outline_free(&path);
    return ok;
}

// Drawing

static bool reads_image(const cell_font *own, glyph_needs needs)
{
    return own->sheet.source->parameter || (!own->is_distance && is_plain_fill(needs));
}

static bool ready_cells(font *self, glyph_needs needs, const int *cells, int count, int *keys,
                        sumi_error *error)
{
    cell_font *own = self->data;
    if (!reads_image(own, needs))
        return atlas_ready(self, needs, cells, count, keys, error);
    for (int i = 0; i < count; i++)
        keys[i] = cells[i];
    return own->sheet.source->parameter ||
           sprite_sheet_add_gutters(&own->sheet, own->distances.surface, error);
}

static void release_cells(font *self, glyph_needs needs, const int *cells, int count)
{
    if (!reads_image(self->data, needs))
        atlas_release(self, needs, cells, count);
}

// The distance is right only in its sign and at the edge, which is all that a plain fill asks.
static glyph_field cell_field(font *self, const glyph_site *site)
{
    const cell_font *own = self->data;
    if (!reads_image(own, site->needs))
        return atlas_field(self, site);
    graph *g = site->key->graph;
    expr per_em = vec2(g, 1 / own->width, 1);
    expr at = named(mul(sub(site->point, vec2(g, cell_left(own), 0)), per_em), "in_cell");
    expr value =
        cell_sample(&own->sheet, site->key, at, mul(site->dx, per_em), mul(site->dy, per_em));
    expr outside = most_of(divide(sub(absolute(sub(at, 0.5)), 0.5), per_em));
    value = named(mul(value, less(outside, GLYPH_FRINGE)), "value");
    return (glyph_field){.distance = mul(sub(0.5, value), GLYPH_FRINGE),
                         .ink = own->is_distance ? NULL : value};
}

static const font_kind FIXED_CELLS = {
    .find = find_cell,
    .measure = measure_cell,
    .ready = ready_cells,
    .release = release_cells,
    .trim = atlas_trim,
    .field = cell_field,
    .trace = trace_cell,
    .find_thickness = atlas_thickness,
};
static const font_kind LIVE_CELLS = {find_cell, measure_cell, ready_cells, cell_field};

// Building

static bool read_names(sumi_surface *s, cell_font *own, const char *chars, int cells)
{
    const char *text = string_argument(s, chars, "font.atlas: chars");
    cell_name *names = surface_alloc(s, cells * sizeof *names);
    if (!text || !names)
        return false;
    int count = 0;
    // Line breaks may part the rows.
    for (uint32_t c = utf8_next(&text); c; c = utf8_next(&text))
        if (c != '\n' && c != '\r' && !is_ignorable(c) && count++ < cells)
            names[count - 1] = (cell_name){c, count - 1};
    if (count > cells)
        return surface_fail(s, "font.atlas: chars has %d characters, but there are only %d cells",
                            count, cells);
    sort_items(names, count, sizeof *names, by_code_point_and_cell);
    own->names = names;
    own->name_count = count;
    return true;
}

// Distances grow inwards in some sheets and outwards in others, but cells' corners lie outside.
static bool grows_outwards(const sprite_sheet *sheet)
{
    int high = 0, cells = sheet->columns * sheet->rows;
    for (int cell = 0; cell < cells; cell++) {
        texel_box box = cell_texels(sheet, cell);
        high += cell_value(sheet, box.left, box.top - 1) > 127;
    }
    return 2 * high > cells;
}

static bool is_solid(const sprite_sheet *sheet)
{
    for (int y = 0; y < sheet->source->raw.height; y++)
        for (int x = 0; x < sheet->source->raw.width; x++)
            if (cell_value(sheet, x, y) < 255)
                return false;
    return !sheet->source->parameter;
}

static bool read_sheet(sumi_surface *s, const sumi_atlas_desc *desc, sprite_sheet *sheet)
{
    image *source = surface_object(s, HANDLE_SOURCE, desc->source, "font.atlas: source");
    int rows = desc->rows ? desc->rows : desc->columns;
    if (!source || !range_argument(s, desc->columns, 1, source->raw.width, "font.atlas: columns") ||
        !range_argument(s, rows, 1, source->raw.height, "font.atlas: rows") ||
        !range_argument(s, desc->columns * rows, 1, MOST_CELLS, "font.atlas: the count of cells") ||
        !range_argument(s, (int)desc->origin, 0, SUMI_ORIGIN_TOP_LEFT, "font.atlas: origin") ||
        !range_argument(s, (int)desc->channel, 0, SUMI_CHANNEL_B, "font.atlas: channel"))
        return false;
    *sheet = (sprite_sheet){source, desc->columns, rows, desc->origin == SUMI_ORIGIN_TOP_LEFT,
                            ((int)desc->channel + 3) % 4};
    const char *advice = sheet->byte == 3 ? "for light glyphs on black, give channel = \"r\""
                                          : "give another channel";
    if (is_solid(sheet))
        return surface_fail(s, "font.atlas: channel \"%c\" of the image is solid all over; %s",
                            "rgba"[sheet->byte], advice);
    sheet->inverted = desc->distance && grows_outwards(sheet);
    return true;
}

static void destroy_cells(void *object)
{
    atlas_free(&((cell_font *)object)->distances);
}

static const attachment_kind CELL_FONT = {.destroy = destroy_cells};

sumi_font sumi_font_atlas(sumi_surface *s, const sumi_atlas_desc *desc)
{
    sumi_atlas_desc given = desc ? *desc : (sumi_atlas_desc){0};
    cell_font *own = surface_alloc(s, sizeof *own);
    if (!(given.advance >= 0 && given.advance <= LIMIT_TEXT_STEP))
        surface_fail(s, "font.atlas: advance must be above 0, and at most %d", LIMIT_TEXT_STEP);
    if (!own || !read_sheet(s, &given, &own->sheet))
        return (sumi_font){0};
    const sprite_sheet *sheet = &own->sheet;
    int cells = sheet->columns * sheet->rows;
    own->distances = (glyph_atlas){s, make_distances, cells};
    own->is_distance = given.distance;
    own->width =
        (double)sheet->source->raw.width * sheet->rows / sheet->source->raw.height / sheet->columns;
    own->advance = own->width * (given.advance > 0 ? given.advance : 1);
    own->inked = surface_alloc(s, cells);
    if ((given.chars && !read_names(s, own, given.chars, cells)) ||
        !surface_attach(s, &CELL_FONT, own))
        return (sumi_font){0};

    bool live = sheet->source->parameter;
    return font_add(s, &(font){live ? &LIVE_CELLS : &FIXED_CELLS,
                               own,
                               live ? "font.atlas of a param.image" : "font.atlas",
                               {1, 0, 0.5},
                               .reach = live ? 0 : GLYPH_REACH,
                               .textured = true,
                               .blurs = true,
                               .cell_count = cells});
}
