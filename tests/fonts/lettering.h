// Text on a square of two em, laid out as reference.h lays out FreeType's raster.
#ifndef SUMI_TESTS_FONTS_LETTERING_H
#define SUMI_TESTS_FONTS_LETTERING_H

#include "reference.h"
#include "support/test.h"

// The parameter "text", one unit to the em.
sumi_shape live_text(sumi_surface *s, sumi_font face);

// Each is a new surface with that text in white.
sumi_surface *filled_text(const sumi_font_file_desc *file);
sumi_surface *filled_baked_text(const char *path);
sumi_surface *stroked_text(const sumi_font_file_desc *file, double width);

sumi_pixels draw_text(sumi_surface *s, const char *text, int pixels_an_em);
// How far, in pixels, the worst pixel that is off by over half lies from the true edge; at most 16.
int deepest_fault(const uint8_t *expected, const sumi_pixels *drawn);
// Whether the reference has both ink and none within `radius` pixels of this one.
bool near_edge(const uint8_t *expected, int side, int x, int y, double radius);
// The pixel at a point, in em from the glyph's origin.
const uint8_t *pixel_in_em(const sumi_pixels *picture, double x, double y);

// Checks the surface's error, and destroys it.
void check_refusal(sumi_surface *s, const char *part);

#endif
