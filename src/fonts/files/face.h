// A font file, open in FreeType for its glyphs and in HarfBuzz for its shaping.
#ifndef SUMI_FONTS_FILES_FACE_H
#define SUMI_FONTS_FILES_FACE_H

#include "fonts/atlas.h"
#include "os/encoding.h"
#include "os/threads.h"
#include "sumi/fonts.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

enum {
    OUTLINE_UNITS = 1 << 16, // an em of an outline that FreeType has loaded
    MOST_PICTURE_SIDE = 2048,
    MOST_AXES = 64,
};

typedef struct {
    bool known;
    glyph_metrics metrics;
} measured;

typedef struct {
    glyph_atlas atlas;
    sumi_font_file_desc desc; // with strings that last, and no `bytes`
    const buffer *contents;
    int weight;
    sumi_font handle;

    FT_Library library;
    FT_Face face;
    pthread_mutex_t lock; // of the face, while the atlas makes glyphs
    measured *glyphs;
    hb_blob_t *colr; // that table, which may be empty
    struct {
        character_set *set; // the font's own; NULL if that is Unicode
        bool is_grid;       // its codes are a row and a cell, as in JIS X 0208
    } charmap;

    hb_font_t *shaper; // in the font's own units
    hb_buffer_t *run;
    double unit; // one of those, in em; in a font of dots, one dot
} font_face;

// Whether it has only bitmaps without colour, as PCF and BDF fonts do.
static inline bool face_is_dots(const font_face *self)
{
    return !FT_IS_SCALABLE(self->face) && !FT_HAS_COLOR(self->face);
}

// contents.c

// A font's bytes, which last as long as the surface. NULL on failure.
const buffer *contents_of_file(sumi_surface *s, const char *path, bool installed,
                               sumi_error *error);
const buffer *contents_in_memory(sumi_surface *s, const void *bytes, size_t size,
                                 sumi_error *error);

// face.c

// Opens a font, or finds it open. `desc->path` names it in errors, and `what` the caller. A
// `weight` other than 0 sets that axis as near as it goes, if the font has it.
sumi_font face_open(sumi_surface *s, const buffer *contents, const sumi_font_file_desc *desc,
                    int weight, const char *what);

// axes.c

bool face_vary(font_face *self, sumi_error *error);

// charmaps.c

// Chooses among the font's character maps, and gives the shaper any that it cannot read itself.
bool face_open_charmap(font_face *self, sumi_error *error);
void face_close_charmap(font_face *self);
unsigned face_char_index(const font_face *self, uint32_t code_point); // 0 if it has no glyph

// glyphs.c

bool face_measure(font *self, int glyph, glyph_metrics *metrics, sumi_error *error);
bool face_trace(font *self, int glyph, outline *path, sumi_error *error);
glyph_maker face_make;
// Leaves the outline in the face's slot.
bool face_load_outline(const font_face *self, int glyph, sumi_error *error);
bool face_fail_glyph(const font_face *self, int glyph, FT_Error code, sumi_error *error);

// strikes.c

// Chooses the font's largest bitmaps, and gives the side of their pixels in em. 0 on failure.
double face_select_strike(const font_face *self);
// How high a glyph's ink reaches, in em. 0 for glyph 0, and on failure.
double face_top_of_dots(const font_face *self, int glyph);
// Fills `dots` or `picture`, or neither for a blank glyph.
bool face_load_strike(const font_face *self, int glyph, outline *dots, glyph_picture *picture,
                      sumi_error *error);

// shaping.c

bool face_shape(font *self, const text_run *run, shaped_glyphs *out, sumi_error *error);

// bidi.c

bool find_bidi_levels(const paragraph *text, uint8_t *levels, sumi_error *error);

// For a font that is damaged: SUMI_ERROR_FORMAT, with its file as the place. Returns false.
bool face_fail(const font_face *self, sumi_error *error, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
