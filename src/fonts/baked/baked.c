// Baked fonts: plain data, checked and copied, whose glyphs go onto an atlas like any others.
#include "base/pixels.h"
#include "base/sort.h"
#include "fonts/atlas.h"
#include "fonts/baked/unpack.h"
#include "fonts/contours.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BAKED_RESOLUTION = 1024, MOST_BAKED_SIDE = 4096, SAMPLES_A_TEXEL = 4 };

typedef struct {
    glyph_atlas atlas;
    sumi_baked_font data; // its glyphs and pairs are in order
} baked_font;

static const sumi_baked_font *data_of(const font *self)
{
    return &((const baked_font *)self->data)->data;
}

static int compare_code_points(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_glyphs(const void *first, const void *second)
{
    const sumi_baked_glyph *a = first, *b = second;
    return compare_code_points(a->code_point, b->code_point);
}

static int compare_pairs(const void *first, const void *second)
{
    const sumi_baked_pair *a = first, *b = second;
    int order = compare_code_points(a->left, b->left);
    return order ? order : compare_code_points(a->right, b->right);
}

static bool has_ink(const sumi_baked_glyph *glyph)
{
    return glyph->plane.left != glyph->plane.right;
}

static int find_glyph(font *self, uint32_t code_point)
{
    const sumi_baked_font *data = data_of(self);
    const sumi_baked_glyph *found =
        bsearch(&(sumi_baked_glyph){code_point}, data->glyphs, (size_t)data->glyph_count,
                sizeof *found, compare_glyphs);
    return found ? (int)(found - data->glyphs) : NO_GLYPH;
}

static double find_kerning(font *self, int left, int right)
{
    const sumi_baked_font *data = data_of(self);
    sumi_baked_pair wanted = {data->glyphs[left].code_point, data->glyphs[right].code_point};
    const sumi_baked_pair *found =
        bsearch(&wanted, data->kerning, (size_t)data->kerning_count, sizeof wanted, compare_pairs);
    return found ? found->advance : 0;
}

// The stored box is the ink's, widened by the range and then to whole texels.
static bool measure_glyph(font *self, int glyph, glyph_metrics *metrics, sumi_error *error)
{
    (void)error;
    const sumi_baked_font *data = data_of(self);
    sumi_box box = data->glyphs[glyph].plane;
    double inset = fmin(baked_outer_range(data) / data->resolution,
                        fmin(box.right - box.left, box.top - box.bottom) / 2);
    *metrics = (glyph_metrics){data->glyphs[glyph].advance};
    if (has_ink(&data->glyphs[glyph]))
        *metrics = (glyph_metrics){metrics->advance, box.left + inset, box.bottom + inset,
                                   box.right - inset, box.top - inset};
    return true;
}

static bool make_glyph(font *source, int glyph, const mtsdf_desc *desc, mtsdf *distances,
                       glyph_picture *picture, sumi_error *error)
{
    (void)picture;
    const sumi_baked_font *data = data_of(source);
    return !has_ink(&data->glyphs[glyph]) ||
           unpack_glyph(data, &data->glyphs[glyph], desc->margin, distances) || fail_memory(error);
}

static float sample_median(const void *context, int x, int y)
{
    const mtsdf *distances = context;
    const mtsdf_texel *below =
        &distances->texels[y / SAMPLES_A_TEXEL * distances->width + x / SAMPLES_A_TEXEL];
    return median_in(below, below + distances->width,
                     (float)(x % SAMPLES_A_TEXEL) / SAMPLES_A_TEXEL,
                     (float)(y % SAMPLES_A_TEXEL) / SAMPLES_A_TEXEL);
}

static bool trace_glyph(font *self, int glyph, outline *path, sumi_error *error)
{
    mtsdf distances = {0};
    bool ok = make_glyph(self, glyph, &(mtsdf_desc){0}, &distances, NULL, error);
    if (ok && distances.texels) {
        double texel = 1 / distances.resolution;
        trace_contours(&(sample_grid){sample_median,
                                      &distances,
                                      (distances.width - 1) * SAMPLES_A_TEXEL,
                                      (distances.height - 1) * SAMPLES_A_TEXEL,
                                      {-distances.origin.x * texel, -distances.origin.y * texel},
                                      texel / SAMPLES_A_TEXEL},
                       path);
    }
    free(distances.texels);
    return ok && (!path->failed || fail_memory(error));
}

static const font_kind BAKED_FONT = {
    .find = find_glyph,
    .measure = measure_glyph,
    .ready = atlas_ready,
    .release = atlas_release,
    .trim = atlas_trim,
    .field = atlas_field,
    .trace = trace_glyph,
    .find_thickness = atlas_thickness,
    .kerning = find_kerning,
};

// False for NaN.
static bool is_length(double ems)
{
    return fabs(ems) <= MOST_GLYPH_EMS;
}

static bool is_span(double from, double to, int size)
{
    return from >= 0 && from < to && to <= size && to - from <= MOST_BAKED_SIDE;
}

static bool check_glyph(const sumi_baked_font *data, const sumi_baked_glyph *glyph,
                        sumi_error *error)
{
    sumi_box plane = glyph->plane, atlas = glyph->atlas;
    if (!is_length(glyph->advance) || !is_length(plane.left) || !is_length(plane.bottom) ||
        !is_length(plane.right) || !is_length(plane.top) || plane.left > plane.right ||
        plane.bottom > plane.top)
        return fail(error, "the box or the advance of U+%04X is inside out, or over %d em",
                    (unsigned)glyph->code_point, MOST_GLYPH_EMS);
    if (has_ink(glyph) && !(is_span(atlas.left, atlas.right, data->atlas.width) &&
                            is_span(atlas.bottom, atlas.top, data->atlas.height)))
        return fail(error, "U+%04X does not lie within the atlas of %d by %d texels",
                    (unsigned)glyph->code_point, data->atlas.width, data->atlas.height);
    return true;
}

static bool check_font(const sumi_baked_font *data, sumi_error *error)
{
    if (!check_pixels(&data->atlas, error))
        return fail_wrap(error, error, "its atlas");
    if (!(data->resolution >= 1 && data->resolution <= MOST_BAKED_RESOLUTION))
        return fail(error, "the resolution must be from 1 to %d texels an em",
                    MOST_BAKED_RESOLUTION);
    if (!(fabs(data->distance_middle) < data->distance_range / 2 &&
          data->distance_range <= MOST_BAKED_SIDE))
        return fail(error, "the range of distances must reach to both sides of the edge");
    if (!is_length(data->ascender) || !is_length(data->descender) || !is_length(data->cap_height))
        return fail(error, "the metrics are over %d em", MOST_GLYPH_EMS);
    if (data->glyph_count < 1 || !data->glyphs)
        return fail(error, "it has no glyphs");
    if (data->kerning_count < 0 || (data->kerning_count && !data->kerning))
        return fail(error, "the kerning does not match its count");
    for (int i = 0; i < data->kerning_count; i++)
        if (!is_length(data->kerning[i].advance))
            return fail(error, "a kerning is over %d em", MOST_GLYPH_EMS);
    for (int i = 0; i < data->glyph_count; i++)
        if (!check_glyph(data, &data->glyphs[i], error))
            return false;
    return true;
}

static void *sorted_copy(sumi_surface *s, const void *items, int count, size_t size,
                         int (*compare)(const void *, const void *))
{
    void *copy = surface_alloc(s, (count + 1) * size);
    if (copy && count)
        sort_items(memcpy(copy, items, count * size), (size_t)count, size, compare);
    return copy;
}

static sumi_pixels copy_pixels(sumi_surface *s, const sumi_pixels *from)
{
    size_t row = 4 * (size_t)from->width;
    sumi_pixels copy = {surface_alloc(s, row * from->height), from->width, from->height, row};
    for (int y = 0; copy.rgba && y < from->height; y++)
        memcpy(copy.rgba + y * row, pixel_row(from, y), row);
    return copy;
}

static void destroy_baked(void *object)
{
    atlas_free(&((baked_font *)object)->atlas);
}

static const attachment_kind BAKED = {.destroy = destroy_baked};

static baked_font *copy_font(sumi_surface *s, const sumi_baked_font *data)
{
    baked_font *self = surface_alloc(s, sizeof *self);
    if (!self)
        return NULL;
    *self = (baked_font){{s, make_glyph, data->glyph_count}, *data};
    self->data.atlas = copy_pixels(s, &data->atlas);
    self->data.glyphs =
        sorted_copy(s, data->glyphs, data->glyph_count, sizeof *data->glyphs, compare_glyphs);
    self->data.kerning =
        sorted_copy(s, data->kerning, data->kerning_count, sizeof *data->kerning, compare_pairs);
    return surface_attach(s, &BAKED, self) && !surface_failed(s) ? self : NULL;
}

static double cap_height_of(font *self)
{
    if (data_of(self)->cap_height)
        return data_of(self)->cap_height;
    glyph_metrics capital = {.top = 0.7};
    int glyph = find_glyph(self, 'H');
    if (glyph != NO_GLYPH)
        measure_glyph(self, glyph, &capital, NULL);
    return capital.top;
}

sumi_font sumi_font_baked(sumi_surface *s, const sumi_baked_font *data)
{
    sumi_error error;
    const char *name = data && data->name ? data->name : "the baked font";
    if (!data)
        surface_fail(s, "font.baked: the data is required");
    else if (!check_font(data, &error))
        surface_fail_wrap(s, &error, "font.baked: cannot use '%s'", name);
    baked_font *self = data && !surface_failed(s) ? copy_font(s, data) : NULL;
    if (!self)
        return (sumi_font){0};
    font made = {&BAKED_FONT, self, name, .reach = GLYPH_REACH, .textured = true};
    made.resolution = data->resolution;
    made.metrics = (font_metrics){data->ascender, data->descender, cap_height_of(&made) / 2};
    return font_add(s, &made);
}
