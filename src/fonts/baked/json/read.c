#include "fonts/baked/json/read.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    sumi_baked_font *data;
    arena *memory;
    bool y_down;
    double em; // in the file's units
    sumi_error *error;
} json_loader;

static bool unpack(const json_loader *in, json_t *value, const char *what, const char *format, ...)
{
    json_error_t cause;
    va_list targets;
    va_start(targets, format);
    int status = json_vunpack_ex(value, &cause, 0, format, targets);
    va_end(targets);
    return status == 0 || fail(in->error, "%s: %s", what, value ? cause.text : "it is missing");
}

static bool read_atlas(json_loader *in, json_t *atlas)
{
    sumi_baked_font *data = in->data;
    const char *type, *y_origin = "bottom";
    if (!unpack(in, atlas, "\"atlas\"", "{s:s, s?F, s?F, s:F, s:i, s:i, s?s}", "type", &type,
                "distanceRange", &data->distance_range, "distanceRangeMiddle",
                &data->distance_middle, "size", &data->resolution, "width", &data->atlas.width,
                "height", &data->atlas.height, "yOrigin", &y_origin))
        return false;
    in->y_down = strcmp(y_origin, "top") == 0;
    data->true_alpha = strcmp(type, "mtsdf") == 0;
    return data->true_alpha || strcmp(type, "msdf") == 0 || strcmp(type, "sdf") == 0 ||
           strcmp(type, "psdf") == 0 ||
           fail(in->error, "its type is \"%s\", not mtsdf, msdf, sdf or psdf", type);
}

static bool read_metrics(json_loader *in, json_t *metrics)
{
    sumi_baked_font *data = in->data;
    if (!unpack(in, metrics, "\"metrics\"", "{s?F, s:F, s:F, s?F}", "emSize", &in->em, "ascender",
                &data->ascender, "descender", &data->descender, "capHeight", &data->cap_height))
        return false;
    if (in->em <= 0)
        return fail(in->error, "\"emSize\" must be above 0");
    double up = (in->y_down ? -1 : 1) / in->em;
    data->ascender *= up;
    data->descender *= up;
    data->cap_height *= up;
    data->resolution *= in->em;
    return true;
}

// Where y runs down, it does so from `top`.
static bool read_box(const json_loader *in, json_t *bounds, double unit, double top, sumi_box *box)
{
    if (!bounds)
        return true;
    if (!unpack(in, bounds, "a glyph's bounds", "{s:F, s:F, s:F, s:F}", "left", &box->left,
                "bottom", &box->bottom, "right", &box->right, "top", &box->top))
        return false;
    if (in->y_down)
        *box = (sumi_box){box->left, top - box->bottom, box->right, top - box->top};
    *box = (sumi_box){box->left / unit, box->bottom / unit, box->right / unit, box->top / unit};
    return true;
}

static bool read_glyph(const json_loader *in, json_t *item, sumi_baked_glyph *glyph)
{
    json_t *plane = NULL, *atlas = NULL;
    int code_point;
    if (json_object_get(item, "index") && !json_object_get(item, "unicode"))
        return fail(in->error, "it lists glyphs by index; bake it from characters instead");
    if (!unpack(in, item, "a glyph", "{s:i, s:F, s?o, s?o}", "unicode", &code_point, "advance",
                &glyph->advance, "planeBounds", &plane, "atlasBounds", &atlas))
        return false;
    glyph->code_point = (uint32_t)code_point;
    glyph->advance /= in->em;
    return read_box(in, plane, in->em, 0, &glyph->plane) &&
           read_box(in, atlas, 1, in->data->atlas.height, &glyph->atlas);
}

static bool read_pair(const json_loader *in, json_t *item, sumi_baked_pair *pair)
{
    int left, right;
    double advance;
    if (!unpack(in, item, "a kerning pair", "{s:i, s:i, s:F}", "unicode1", &left, "unicode2",
                &right, "advance", &advance))
        return false;
    *pair = (sumi_baked_pair){(uint32_t)left, (uint32_t)right, advance / in->em};
    return true;
}

static bool read_lists(const json_loader *in, const json_t *glyphs, const json_t *kerning)
{
    sumi_baked_font *data = in->data;
    data->glyph_count = (int)json_array_size(glyphs);
    data->kerning_count = (int)json_array_size(kerning);
    sumi_baked_glyph *each = arena_alloc(in->memory, (data->glyph_count + 1) * sizeof *each);
    sumi_baked_pair *pairs = arena_alloc(in->memory, (data->kerning_count + 1) * sizeof *pairs);
    if (!each || !pairs)
        return fail_memory(in->error);
    data->glyphs = each;
    data->kerning = pairs;
    bool ok = true;
    for (int i = 0; ok && i < data->glyph_count; i++)
        ok = read_glyph(in, json_array_get(glyphs, i), &each[i]);
    for (int i = 0; ok && i < data->kerning_count; i++)
        ok = read_pair(in, json_array_get(kerning, i), &pairs[i]);
    return ok;
}

bool baked_font_parse(const char *text, size_t size, arena *memory, sumi_baked_font *data,
                      sumi_error *error)
{
    size_t mark = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t cause;
    json_t *whole = json_loadb(text + mark, size - mark, 0, &cause);
    if (!whole) {
        fail(error, "it is not JSON: %s, on line %d", cause.text, cause.line);
        return fail_in_file(error, NULL, cause.line);
    }
    json_t *variant = json_array_get(json_object_get(whole, "variants"), 0);
    json_t *face = variant ? variant : whole;
    *data = (sumi_baked_font){0};
    json_loader in = {data, memory, .em = 1, .error = error};
    bool ok = read_atlas(&in, json_object_get(whole, "atlas")) &&
              read_metrics(&in, json_object_get(face, "metrics")) &&
              read_lists(&in, json_object_get(face, "glyphs"), json_object_get(face, "kerning"));
    json_decref(whole);
    return ok;
}
