// A font file's glyphs: their outlines, and the choice between those, bitmaps and colour paints.
#include "fonts/files/face.h"

#include "fonts/files/colr/colr.h"
#include "path/box.h"

#include FT_BBOX_H
#include FT_OUTLINE_H

#include <hb-ot.h>
#include <stdlib.h>

enum { SILHOUETTE_RESOLUTION = 64 }; // a picture's edge holds no finer detail

bool face_fail_glyph(const font_face *self, int glyph, FT_Error code, sumi_error *error)
{
    if (code == FT_Err_Out_Of_Memory)
        return fail_memory(error);
    return face_fail(self, error, "glyph %d of '%s' is damaged", glyph, self->desc.path);
}

static point to_em(const FT_Vector *p)
{
    return (point){(double)p->x / OUTLINE_UNITS, (double)p->y / OUTLINE_UNITS};
}

static int add_move(const FT_Vector *to, void *path)
{
    outline_move(path, to_em(to));
    return 0;
}

static int add_line(const FT_Vector *to, void *path)
{
    outline_line(path, to_em(to));
    return 0;
}

static int add_quadratic(const FT_Vector *control, const FT_Vector *to, void *path)
{
    outline_quadratic(path, to_em(control), to_em(to));
    return 0;
}

static int add_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                     void *path)
{
    outline_cubic(path, to_em(first), to_em(second), to_em(to));
    return 0;
}

bool face_load_outline(const font_face *self, int glyph, sumi_error *error)
{
    FT_Face face = self->face;
    FT_Error code = FT_Set_Pixel_Sizes(face, 0, OUTLINE_UNITS / 64);
    code = code ? code : FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    return (!code && face->glyph->format == FT_GLYPH_FORMAT_OUTLINE) ||
           face_fail_glyph(self, glyph, code, error);
}

// One document may cover a range of glyphs, a space among them.
static bool is_drawn_in_svg(const font_face *self, int glyph)
{
    hb_blob_t *document = hb_ot_color_glyph_reference_svg(hb_font_get_face(self->shaper), glyph);
    bool found = hb_blob_get_length(document) > 0;
    hb_blob_destroy(document);
    hb_codepoint_t space;
    return found &&
           !(hb_font_get_nominal_glyph(self->shaper, ' ', &space) && space == (unsigned)glyph);
}

typedef enum { FORM_OUTLINE, FORM_STRIKE, FORM_PAINTS } glyph_form;

// An outline is left in the face's slot. An empty one may stand in for another form.
static bool find_form(const font_face *self, int glyph, glyph_form *form, sumi_error *error)
{
    *form = !FT_IS_SCALABLE(self->face)   ? FORM_STRIKE
            : colr_has_glyph(self, glyph) ? FORM_PAINTS
                                          : FORM_OUTLINE;
    if (*form != FORM_OUTLINE)
        return true;
    if (!face_load_outline(self, glyph, error))
        return false;
    if (self->face->glyph->outline.n_points > 0)
        return true;
    if (FT_HAS_FIXED_SIZES(self->face))
        *form = FORM_STRIKE;
    else if (is_drawn_in_svg(self, glyph))
        return fail_as(
            error, SUMI_ERROR_UNSUPPORTED,
            "'%s' has glyph %d only as OpenType-SVG, which sumi cannot draw; use a build "
            "of the font with COLR or bitmaps",
            self->desc.path, glyph);
    return true;
}

static bool load_form(const font_face *self, int glyph, outline *path, glyph_picture *picture,
                      sumi_error *error)
{
    static const FT_Outline_Funcs PEN = {add_move, add_line, add_quadratic, add_cubic};
    glyph_form form;
    if (!find_form(self, glyph, &form, error))
        return false;
    if (form == FORM_PAINTS)
        return colr_paint(self, glyph, picture, error);
    if (form == FORM_STRIKE)
        return face_load_strike(self, glyph, path, picture, error);
    return !FT_Outline_Decompose(&self->face->glyph->outline, &PEN, path) ||
           face_fail_glyph(self, glyph, 0, error);
}

// Gives a glyph's contours, and its picture if it has one.
static bool load_glyph(font_face *self, int glyph, outline *path, glyph_picture *picture,
                       sumi_error *error)
{
    pthread_mutex_lock(&self->lock);
    bool ok = load_form(self, glyph, path, picture, error);
    pthread_mutex_unlock(&self->lock);
    outline_close(path);
    if (picture->rgba)
        picture_trace(picture, path);
    return ok && (!path->failed || fail_memory(error));
}

bool face_trace(font *self, int glyph, outline *path, sumi_error *error)
{
    glyph_picture picture = {0};
    bool ok = load_glyph(self->data, glyph, path, &picture, error);
    free(picture.rgba);
    return ok;
}

bool face_make(font *source, int glyph, const mtsdf_desc *desc, mtsdf *distances,
               glyph_picture *picture, sumi_error *error)
{
    font_face *self = source->data;
    outline path = {0};
    mtsdf_desc own = *desc;
    bool ok = load_glyph(self, glyph, &path, picture, error);
    own.resolution = self->desc.resolution ? self->desc.resolution
                     : picture->rgba       ? SILHOUETTE_RESOLUTION
                                           : 0;
    ok = ok && (mtsdf_generate(&path, &own, distances, error) ||
                fail_wrap(error, error, "glyph %d of '%s'", glyph, self->desc.path));
    outline_free(&path);
    return ok;
}

static box box_of_picture(const glyph_picture *picture)
{
    point low = picture->corner;
    return (box){
        low, {low.x + picture->width * picture->pixel, low.y + picture->height * picture->pixel}};
}

static bool measure_strike(const font_face *self, int glyph, box *ink, sumi_error *error)
{
    outline dots = {0};
    glyph_picture picture = {0};
    bool ok = face_load_strike(self, glyph, &dots, &picture, error) &&
              (!dots.failed || fail_memory(error));
    *ink = dots.curves.count > 0 ? EMPTY_BOX : box_of_picture(&picture);
    for (int i = 0; i < dots.curves.count; i++)
        *ink = box_with(*ink, dots.curves.items[i].at[0]);
    outline_free(&dots);
    free(picture.rgba);
    return ok;
}

static bool measure_ink(const font_face *self, int glyph, box *ink, sumi_error *error)
{
    glyph_form form;
    if (!find_form(self, glyph, &form, error))
        return false;
    if (form == FORM_STRIKE)
        return measure_strike(self, glyph, ink, error);
    if (form == FORM_PAINTS) {
        glyph_picture frame = {0};
        bool ok = colr_measure(self, glyph, &frame, error);
        *ink = box_of_picture(&frame);
        return ok;
    }
    FT_BBox sides = {0};
    FT_Outline_Get_BBox(&self->face->glyph->outline, &sides);
    *ink = (box){to_em(&(FT_Vector){sides.xMin, sides.yMin}),
                 to_em(&(FT_Vector){sides.xMax, sides.yMax})};
    return true;
}

// A font of dots has no shaper, and its glyph is still in the slot from being measured.
static double advance_of(const font_face *self, int glyph)
{
    if (face_is_dots(self))
        return (double)self->face->glyph->advance.x / 64 * self->unit;
    return hb_font_get_glyph_h_advance(self->shaper, glyph) * self->unit;
}

bool face_measure(font *self, int glyph, glyph_metrics *metrics, sumi_error *error)
{
    const font_face *face = self->data;
    measured *kept = &face->glyphs[glyph];
    if (!kept->known) {
        box ink;
        if (!measure_ink(face, glyph, &ink, error))
            return false;
        kept->metrics =
            (glyph_metrics){advance_of(face, glyph), ink.low.x, ink.low.y, ink.high.x, ink.high.y};
        kept->known = true;
    }
    *metrics = kept->metrics;
    return true;
}
