#include "reference.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <stdlib.h>

const trial TRIAL_SETS[TRIALS] = {
    {"DejaVu Sans", {DEJAVU}, 0, '!', 94, 1},
    {"Noto Serif", {NOTO("Serif")}, 0, '!', 94, 1},
    {"Inter at weight 650", {INTER, .axes = "wght=650"}, 650, '!', 94, 1},
    {"Noto Sans CJK", {SANS_CJK}, 0, 0x4e00, 2000, 10},
    {"Noto Serif CJK", {SERIF_CJK}, 0, 0x4e00, 2000, 10},
};

struct reference {
    FT_Library library;
    FT_Face face;
};

reference *reference_open(const char *path, double weight)
{
    reference *self = calloc(1, sizeof *self);
    FT_Fixed axis = (FT_Fixed)(weight * 65536);
    if (self && !FT_Init_FreeType(&self->library) &&
        !FT_New_Face(self->library, path, 0, &self->face) &&
        !(weight && FT_Set_Var_Design_Coordinates(self->face, 1, &axis)))
        return self;
    reference_close(self);
    return NULL;
}

void reference_close(reference *font_file)
{
    if (font_file)
        FT_Done_FreeType(font_file->library);
    free(font_file);
}

uint8_t *reference_draw(reference *font_file, uint32_t code_point, int pixels_an_em)
{
    FT_Face face = font_file->face;
    unsigned side = 2 * (unsigned)pixels_an_em;
    if (FT_Set_Pixel_Sizes(face, 0, pixels_an_em) || !FT_Get_Char_Index(face, code_point) ||
        FT_Load_Char(face, code_point, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP))
        abort();
    FT_Bitmap canvas = {side, side, (int)side, calloc(side, side), 256, FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(&face->glyph->outline, 32 * pixels_an_em, 32 * pixels_an_em);
    if (!canvas.buffer || FT_Outline_Get_Bitmap(font_file->library, &face->glyph->outline, &canvas))
        abort();
    return canvas.buffer;
}

double wrong_share(const uint8_t *expected, const uint8_t *drawn, int drawn_step, int pixels_an_em)
{
    int inked = 0, wrong = 0;
    for (int i = 0; i < 4 * pixels_an_em * pixels_an_em; i++) {
        inked += expected[i] > 0;
        wrong += abs(expected[i] - drawn[i * drawn_step]) > 127;
    }
    return (double)wrong / inked;
}
