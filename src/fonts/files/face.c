// Opening a font file, and saying why one cannot be used.
#include "fonts/files/face.h"

#include "fonts/files/thai/words.h"
#include "surface/arguments.h"

#include <hb-ft.h>
#include <hb-ot.h>
#include <stdlib.h>
#include <string.h>

// The bits of a face's index above these choose a named instance of a variable font.
enum { MOST_INDEX = 0xffff };

#ifdef SUMI_THAI
#define THAI_DICTIONARY mark_thai_words
#else
#define THAI_DICTIONARY NULL
#endif

static int find_glyph(font *self, uint32_t code_point)
{
    const font_face *face = self->data;
    hb_codepoint_t glyph;
    bool found = hb_font_get_nominal_glyph(face->shaper, code_point, &glyph);
    return found && glyph && glyph < (unsigned)face->atlas.glyph_count ? (int)glyph : NO_GLYPH;
}

static int find_dots(font *self, uint32_t code_point)
{
    const font_face *face = self->data;
    unsigned glyph = face_char_index(face, code_point);
    return glyph && glyph < (unsigned)face->atlas.glyph_count ? (int)glyph : NO_GLYPH;
}

// Faces differ only in how they find glyphs, and in whether they have a shaper.
#define FACE_KIND(finder, shaper)                                                                  \
    {                                                                                              \
        .find = (finder), .measure = face_measure, .ready = atlas_ready, .release = atlas_release, \
        .trim = atlas_trim, .field = atlas_field, .trace = face_trace,                             \
        .find_thickness = atlas_thickness, .shape = (shaper), .find_levels = find_bidi_levels,     \
        .find_thai_words = THAI_DICTIONARY,                                                        \
    }

static const font_kind FILE_FONT = FACE_KIND(find_glyph, face_shape);
static const font_kind DOT_FONT = FACE_KIND(find_dots, NULL);

static void destroy_face(void *object)
{
    font_face *self = object;
    atlas_free(&self->atlas);
    free(self->glyphs);
    face_close_charmap(self);
    hb_blob_destroy(self->colr);
    hb_buffer_destroy(self->run);
    hb_font_destroy(self->shaper);
    FT_Done_FreeType(self->library);
    pthread_mutex_destroy(&self->lock);
}

static const attachment_kind FACE = {.destroy = destroy_face};

bool face_fail(const font_face *self, sumi_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fail_list(error, format, arguments);
    va_end(arguments);
    return fail_reading(error, self->desc.path);
}

static FT_Error open_face(const font_face *self, int index, FT_Face *face)
{
    return FT_New_Memory_Face(self->library, (const FT_Byte *)buffer_text(self->contents),
                              (FT_Long)self->contents->size, index, face);
}

static bool explain_failure(const font_face *self, FT_Error code, sumi_error *error)
{
    const char *path = self->desc.path;
    FT_Face whole;
    if (code == FT_Err_Out_Of_Memory)
        return fail_memory(error);
    if (open_face(self, -1, &whole) == 0 && (self->desc.index & MOST_INDEX) >= whole->num_faces)
        return fail(error, "index is %d, but the fonts in '%s' go from 0 to %ld", self->desc.index,
                    path, whole->num_faces - 1);
    return face_fail(self, error,
                     "'%s' is damaged, or is not a TTF, OTF, TTC, WOFF, PCF or BDF font", path);
}

static bool open_glyphs(font_face *self, sumi_error *error)
{
    if (FT_Init_FreeType(&self->library))
        return fail_memory(error);
    FT_Error code = open_face(self, self->desc.index, &self->face);
    if (code || (!FT_IS_SFNT(self->face) && FT_IS_SCALABLE(self->face)))
        return explain_failure(self, code, error);
    if (!FT_IS_SCALABLE(self->face) && face_select_strike(self) == 0)
        return face_fail(self, error, "'%s' is damaged: it has neither outlines nor bitmaps",
                         self->desc.path);
    self->atlas.glyph_count = (int)self->face->num_glyphs;
    self->glyphs = calloc((size_t)self->atlas.glyph_count + 1, sizeof *self->glyphs);
    return self->glyphs || fail_memory(error);
}

// FreeType gives HarfBuzz the tables, which in a WOFF file it has unpacked.
static bool open_shaper(font_face *self, sumi_error *error)
{
    hb_face_t *tables = hb_ft_face_create_referenced(self->face);
    hb_face_set_index(tables, self->desc.index & MOST_INDEX);
    self->unit = face_is_dots(self) ? face_select_strike(self) : 1.0 / hb_face_get_upem(tables);
    self->colr = hb_face_reference_table(tables, HB_TAG('C', 'O', 'L', 'R'));
    self->shaper = hb_font_create(tables);
    hb_face_destroy(tables);
    self->run = hb_buffer_create();
    return self->shaper != hb_font_get_empty() || fail_memory(error);
}

static font_metrics metrics_of_dots(const font_face *self)
{
    const FT_Size_Metrics *line = &self->face->size->metrics;
    double ascender = (double)line->ascender / 64 * self->unit;
    double descender = (double)line->descender / 64 * self->unit;
    double cap = face_top_of_dots(self, (int)face_char_index(self, 'H'));
    return (font_metrics){ascender, descender, (cap > 0 ? cap : ascender + descender) / 2};
}

static font_metrics metrics_of(const font_face *self)
{
    hb_font_extents_t line;
    hb_font_get_extents_for_direction(self->shaper, HB_DIRECTION_LTR, &line);
    hb_position_t cap = 0;
    hb_codepoint_t glyph;
    hb_glyph_extents_t capital;
    hb_ot_metrics_get_position(self->shaper, HB_OT_METRICS_TAG_CAP_HEIGHT, &cap);
    if (cap <= 0 && hb_font_get_nominal_glyph(self->shaper, 'H', &glyph) &&
        hb_font_get_glyph_extents(self->shaper, glyph, &capital))
        cap = capital.y_bearing;
    return (font_metrics){line.ascender * self->unit, line.descender * self->unit,
                          (cap > 0 ? cap : line.ascender + line.descender) * self->unit / 2};
}

static bool same_request(const font_face *face, const sumi_font_file_desc *desc, int weight)
{
    return face->desc.index == desc->index && strcmp(face->desc.axes, desc->axes) == 0 &&
           face->desc.resolution == desc->resolution && face->weight == weight;
}

// Naming a font twice must not make its glyphs twice.
static sumi_font find_open(const sumi_surface *s, const buffer *contents,
                           const sumi_font_file_desc *desc, int weight)
{
    for (int i = 0; i < s->attachments.count; i++) {
        const attachment *each = &s->attachments.items[i];
        const font_face *face = each->object;
        if (each->kind == &FACE && face->handle.id && face->contents == contents &&
            same_request(face, desc, weight))
            return face->handle;
    }
    return (sumi_font){0};
}

static font_face *attach_face(sumi_surface *s, const buffer *contents,
                              const sumi_font_file_desc *desc, int weight)
{
    font_face *self = surface_alloc(s, sizeof *self);
    if (!self)
        return NULL;
    *self =
        (font_face){.atlas = {s, face_make}, .desc = *desc, .contents = contents, .weight = weight};
    self->desc.bytes = NULL;
    self->desc.path = surface_string(s, desc->path);
    self->desc.axes = surface_string(s, desc->axes);
    pthread_mutex_init(&self->lock, NULL);
    return surface_attach(s, &FACE, self) && !surface_failed(s) ? self : NULL;
}

sumi_font face_open(sumi_surface *s, const buffer *contents, const sumi_font_file_desc *desc,
                    int weight, const char *what)
{
    if (desc->resolution && (desc->resolution < SUMI_FONT_MIN_RESOLUTION ||
                             desc->resolution > SUMI_FONT_MAX_RESOLUTION))
        surface_fail(s, "%s: resolution must be from %d to %d texels an em, not %d", what,
                     SUMI_FONT_MIN_RESOLUTION, SUMI_FONT_MAX_RESOLUTION, desc->resolution);
    if (surface_failed(s))
        return (sumi_font){0};
    sumi_font_file_desc request = *desc;
    request.axes = desc->axes ? desc->axes : "";
    sumi_font known = find_open(s, contents, &request, weight);
    font_face *self = known.id ? NULL : attach_face(s, contents, &request, weight);
    if (!self)
        return known;
    sumi_error error;
    if (!open_glyphs(self, &error) || !open_shaper(self, &error) || !face_vary(self, &error) ||
        !face_open_charmap(self, &error)) {
        surface_fail_wrap(s, &error, "%s", what);
        return (sumi_font){0};
    }
    bool dots = face_is_dots(self);
    self->handle = font_add(
        s, &(font){.kind = dots ? &DOT_FONT : &FILE_FONT,
                   .data = self,
                   .name = self->face->family_name ? self->face->family_name : self->desc.path,
                   .metrics = dots ? metrics_of_dots(self) : metrics_of(self),
                   .reach = GLYPH_REACH,
                   .resolution = desc->resolution,
                   .textured = true,
                   .colored = FT_HAS_COLOR(self->face) || hb_blob_get_length(self->colr) > 0,
                   .needs_outlines = dots});
    return self->handle;
}

sumi_font sumi_font_file(sumi_surface *s, const sumi_font_file_desc *desc)
{
    sumi_font_file_desc request = desc ? *desc : (sumi_font_file_desc){0};
    if (request.size && !request.bytes)
        surface_fail(s, "font.file: there is a size, but no bytes");
    if (!request.path && !request.bytes)
        surface_fail(s, "font.file: path is required");
    if (!range_argument(s, request.index, 0, MOST_INDEX, "font.file: index") || surface_failed(s))
        return (sumi_font){0};
    request.path = request.path ? request.path : "the font in memory";
    sumi_error error;
    const buffer *contents = request.bytes
                                 ? contents_in_memory(s, request.bytes, request.size, &error)
                                 : contents_of_file(s, request.path, false, &error);
    if (contents)
        return face_open(s, contents, &request, 0, "font.file");
    surface_fail_wrap(s, &error, "font.file");
    return (sumi_font){0};
}
