#include "fonts/files/colr/paints.h"

#include <hb-ot.h>
#include <stdlib.h>
#include <string.h>

// Most paints have their format, then an offset of three bytes, then their fields.
enum { FIELDS_AT = 4 };

paint_color palette_color(const font_face *face, unsigned index, double alpha)
{
    hb_color_t color = HB_COLOR(0, 0, 0, 255);
    hb_ot_color_palette_get_colors(hb_font_get_face(face->shaper), 0, index, &(unsigned){1},
                                   &color);
    return (paint_color){{(float)hb_color_get_red(color) / 255,
                          (float)hb_color_get_green(color) / 255,
                          (float)hb_color_get_blue(color) / 255},
                         (float)(fmin(fmax(alpha, 0), 1) * hb_color_get_alpha(color) / 255)};
}

static bool read_solid(colr_table *colr, const font_face *face, size_t paint, bool variable,
                       brush *out)
{
    double fields[2];
    colr_fields(colr, paint + 1, "if", variable, fields);
    out->stops = calloc(1, sizeof *out->stops);
    if (out->stops)
        out->stops[out->count++].color = palette_color(face, (unsigned)fields[0], fields[1]);
    return out->stops != NULL;
}

static bool read_stops(colr_table *colr, const font_face *face, size_t line, bool variable,
                       brush *out)
{
    size_t count = colr_number(colr, line + 1, 2), size = variable ? 10 : 6;
    out->extend = colr_number(colr, line, 1);
    out->stops = calloc(count + 1, sizeof *out->stops);
    if (!out->stops)
        return false;
    for (size_t i = 0; i < count && !colr->damaged; i++, out->count++) {
        double fields[3];
        colr_fields(colr, line + 3 + i * size, "fif", variable, fields);
        out->stops[i] =
            (brush_stop){fields[0], palette_color(face, (unsigned)fields[1], fields[2]), (int)i};
    }
    brush_sort_stops(out);
    return true;
}

bool colr_brush(colr_table *colr, const font_face *face, size_t paint, brush *out)
{
    static const char *const LAYOUTS[] = {
        [BRUSH_LINEAR] = "wwwwww", [BRUSH_RADIAL] = "wwuwwu", [BRUSH_SWEEP] = "wwff"};
    uint32_t format = colr_number(colr, paint, 1);
    bool variable = format & 1;
    *out = (brush){.kind = (format - PAINT_SOLID) / 2};
    if (out->kind == BRUSH_SOLID)
        return read_solid(colr, face, paint, variable, out);
    colr_fields(colr, paint + FIELDS_AT, LAYOUTS[out->kind], variable, out->geometry);
    return read_stops(colr, face, follow_offset(colr, paint, paint + 1, 3), variable, out);
}

// Angles are in half turns, counter-clockwise.
static affine linear_map(uint32_t kind, const double *v)
{
    switch (kind) {
    case PAINT_SCALE: return affine_scale((point){v[0], v[1]});
    case PAINT_EVEN_SCALE: return affine_scale((point){v[0], v[0]});
    case PAINT_SKEW: return (affine){{1, tan(v[1] * M_PI)}, {-tan(v[0] * M_PI), 1}};
    default: return affine_turn(v[0] * M_PI);
    }
}

affine colr_transform(colr_table *colr, size_t paint)
{
    uint32_t format = colr_number(colr, paint, 1);
    bool variable = format & 1;
    double v[6];
    if (format < PAINT_TRANSLATE) {
        colr_fields(colr, follow_offset(colr, paint, paint + FIELDS_AT, 3), "FFFFFF", variable, v);
        return (affine){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    }
    if (format < PAINT_SCALE) {
        colr_fields(colr, paint + FIELDS_AT, "ww", variable, v);
        return affine_move((point){v[0], v[1]});
    }
    uint32_t kind = format & ~3U;
    bool has_centre = format & 2, has_two = kind == PAINT_SCALE || kind == PAINT_SKEW;
    const char *layout = has_centre ? (has_two ? "ffww" : "fww") : (has_two ? "ff" : "f");
    colr_fields(colr, paint + FIELDS_AT, layout, variable, v);
    affine map = linear_map(kind, v);
    size_t count = strlen(layout);
    return has_centre ? affine_about((point){v[count - 2], v[count - 1]}, map) : map;
}
