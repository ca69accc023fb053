// A font's glyphs as distance fields: each is made when it is needed, and kept while there is room.
#ifndef SUMI_FONTS_ATLAS_H
#define SUMI_FONTS_ATLAS_H

#include "fonts/mtsdf/mtsdf.h"
#include "fonts/picture.h"
#include "text/font.h"

// Fills a zeroed field, and a zeroed picture if the glyph has one. The atlas frees both, after a
// failure too. Several threads call this at once.
typedef bool glyph_maker(font *source, int glyph, const mtsdf_desc *desc, mtsdf *distances,
                         glyph_picture *picture, sumi_error *error);

// Give the first three fields, and zero the rest.
typedef struct {
    sumi_surface *surface;
    glyph_maker *make;
    int glyph_count;
    ARRAY(struct atlas_page *) pages; // one for each margin
} glyph_atlas;

// These serve as a font_kind's, for a font whose data starts with a glyph_atlas.
bool atlas_ready(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                 sumi_error *error);
void atlas_release(font *self, glyph_needs needs, const int *glyphs, int count);
bool atlas_trim(font *self, sumi_error *error);
glyph_field atlas_field(font *self, const glyph_site *site);
bool atlas_thickness(font *self, int glyph, double *thickness, sumi_error *error);

void atlas_free(glyph_atlas *atlas);

#endif
