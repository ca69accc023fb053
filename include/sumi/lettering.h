// The fonts that need no file and no texture: strokes, segments and dots.
//
// Each is a true distance at any range. sumi_glyph counts by ASCII code.
#ifndef SUMI_LETTERING_H
#define SUMI_LETTERING_H

#include "types.h"

SUMI_BEGIN

typedef struct {
    double weight; // the pen's width in em, up to 0.2; default 0.08
} sumi_strokes_desc;
// The default font: a rounded sans serif of lines and arcs, with all printable ASCII.
SUMI_API sumi_font sumi_font_strokes(sumi_surface *s, const sumi_strokes_desc *desc);

typedef struct {
    int count;     // 7, the default, or 16
    double weight; // a segment's width in cell heights; default 0.11 for 7, and 0.075 for 16
    double slant;  // radians to the right, from -0.3 to 0.3
} sumi_segments_desc;
// Sixteen segments show all printable ASCII; seven show digits and what letters they can.
SUMI_API sumi_font sumi_font_segments(sumi_surface *s, const sumi_segments_desc *desc);

// 8 x 8 dots, as `rows` or else as `words`.
typedef struct {
    const char *character;
    // From the top left. A dot is off if it is '.', ' ', '0', '_' or '-', or one of their wide
    // forms, and on if it is anything else. Rows may be short or NULL.
    const char *rows[8];
    uint32_t words[2]; // bit x * 8 + y, with y up and the low word first
} sumi_bitmap_glyph;

typedef struct {
    // These replace or join the font's own printable ASCII. For sumi_glyph, those beyond ASCII
    // count from 128 in the order of their code points.
    const sumi_bitmap_glyph *glyphs;
    int glyph_count;
    double advance;    // in cells, up to 1,000; default 1
    bool proportional; // instead, each glyph advances by its own width and one dot
} sumi_bitmap_desc;
SUMI_API sumi_font sumi_font_bitmap(sumi_surface *s, const sumi_bitmap_desc *desc);

SUMI_END

#endif
