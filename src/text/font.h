// What a kind of font gives to text. All lengths are in em, y up, from a glyph's origin: the left
// end of its baseline, in vertical text too.
//
// Text does the rest: it picks a font for each character, cuts paragraphs into runs, breaks and
// reorders lines, and finds the glyphs near a point.
#ifndef SUMI_TEXT_FONT_H
#define SUMI_TEXT_FONT_H

#include "path/outline.h"
#include "surface/tree.h"
#include "text/line_breaks.h"

typedef struct font font;

enum { NO_GLYPH = -1, MOST_FALLBACKS = 16 };

// How far past a glyph's edge a stored field must be able to reach.
#define GLYPH_REACH 0.4
// Text lists a glyph this far beyond the reach that it asks for, to leave room for a soft edge.
// A stored field should keep true as far.
#define GLYPH_FRINGE 0.0625

typedef struct {
    double ascender, descender; // the second is negative; a cell font's lie 1 apart
    double middle;              // half the cap height, or the middle of the cell
} font_metrics;

typedef struct {
    double advance;
    double left, bottom, right, top; // round the ink; all zero if there is none
} glyph_metrics;

// Shaping

typedef struct {
    const uint32_t *text; // a whole paragraph, without its line break
    int length;
    const char *language, *features; // as in sumi_text_style; NULL if there are none
} paragraph;

// Part of a paragraph, in one font and one direction. It may mix scripts.
typedef struct {
    const paragraph *within;
    int first, count;
    bool right_to_left;
    bool upright; // set from top to bottom; text turns sideways runs itself
} text_run;

typedef struct {
    int glyph;
    int cluster;    // the index in the paragraph of the first character that it stands for
    double advance; // along the run, positive in any direction
    double x, y;    // of its origin from the pen, which in an upright run is on the centre line
} shaped_glyph;

typedef ARRAY(shaped_glyph) shaped_glyphs;

// Drawing

typedef struct {
    double reach; // the distance matters this far outside the edge; 0 for a plain fill
    bool banded;  // and as far inside
} glyph_needs;

static inline bool is_plain_fill(glyph_needs needs)
{
    return needs.reach == 0 && !needs.banded;
}

// One glyph near one point. It is usually inside a loop named "glyph".
typedef struct {
    const place *at; // the text's own, for its surface and options
    glyph_needs needs;
    expr key;    // what `ready` gave for the glyph
    expr point;  // from the glyph's origin; it may lie far outside the glyph
    expr dx, dy; // the change of `point` over one screen pixel, right and up
} glyph_site;

typedef struct {
    // Where a stored field runs out, this must go on growing: a value that stalls under half a
    // pixel shows as a faint box round small text.
    expr distance;
    expr thickness;   // as in a shape's field, or NULL; it may depend on the key
    expr ink, art;    // likewise; zero away from the glyph
    double lipschitz; // as in a shape's field; 0 if unknown
    bool unit_slope;
    bool ink_follows;              // as in a shape's field; text sets it, and fonts do not
    const struct atlas_page *page; // if the distance and the thickness are just that page's
} glyph_field;

enum { CHAIN_ROWS = 128 + 1 }; // so many arcs, and the end of the last

// Some rows of a glyph's chain of arcs, as in path/chain.h.
typedef struct {
    table_row rows[CHAIN_ROWS];
    int count;
    // Its contours are closed, and filled by the even-odd rule. Otherwise a row's pen is the width
    // of its stroke, which is its thickness too.
    bool is_filled;
    float thickness; // of one that is filled
} glyph_chain;

typedef struct {
    // The glyph for a character, or NO_GLYPH.
    int (*find)(font *self, uint32_t code_point);
    bool (*measure)(font *self, int glyph, glyph_metrics *metrics, sumi_error *error);

    // Prepares glyphs, all different, to be drawn, holds them, and gives each a key: a whole number
    // from 0 up to 2^24, such as a row of the font's own table. While a glyph is held, it keeps its
    // key for those needs, and its place in the font's tables and images. A failure holds nothing.
    // It is called while compiling, before `field`, and again when live text changes; `count` may
    // be 0.
    bool (*ready)(font *self, glyph_needs needs, const int *glyphs, int count, int *keys,
                  sumi_error *error);
    glyph_field (*field)(font *self, const glyph_site *site);

    // The rest may be NULL.

    // For a font whose field is just the distance to arcs: reads as many of a held glyph's rows as
    // fit, from row `first` on. Any thread may call it.
    void (*read_chain)(const font *self, int key, int first, glyph_chain *out);

    // Adds a glyph's contours, to be filled by the nonzero rule.
    bool (*trace)(font *self, int glyph, outline *path, sumi_error *error);
    // For a font with `trace`: the thickness that its own field gives a glyph.
    bool (*find_thickness)(font *self, int glyph, double *thickness, sumi_error *error);

    // Adds a run's glyphs as they lie from left to right, or top to bottom. Characters that are not
    // drawn, such as joiners, need none. Without this, each character is one glyph.
    bool (*shape)(font *self, const text_run *run, shaped_glyphs *out, sumi_error *error);
    // For a font with no `shape`: what to add to the advance of `left`.
    double (*kerning)(font *self, int left, int right);

    // Gives each character its bidi level. The first font of a chain that has this serves all.
    // Without it, text runs left to right.
    bool (*find_levels)(const paragraph *text, uint8_t *levels, sumi_error *error);
    word_finder *find_thai_words; // likewise; it comes with a font since it needs a library

    // Undoes one `ready` of the same glyphs. Those that nothing holds may make room for others.
    void (*release)(font *self, glyph_needs needs, const int *glyphs, int count);
    // Drops the glyphs that nothing holds.
    bool (*trim)(font *self, sumi_error *error);
} font_kind;

struct font {
    const font_kind *kind;
    void *data;       // the kind's own
    const char *name; // for messages: "font.strokes", "Noto Sans"
    font_metrics metrics;
    double reach;  // the most that `needs` may ask; INFINITY if the field holds at any distance
    bool textured; // its field reads an image, so targets without textures need `trace`
    bool colored;  // it has `art`, and is preferred for characters that ask to be emoji
    bool blurs;    // its `ink` is filtered as `art` is, and may show over half a pixel past its box
    bool needs_outlines; // an atlas would blur the corners at which its dots touch
    int cell_count;      // of a cell font: `glyph` shows the glyphs from 0 up to this
    double resolution;   // of its atlas, in texels an em; 0 if each glyph has its own
    sumi_surface *owner; // set by font_add
    font *traced[2];     // kept by traced_font: without a texture, and with one
    unsigned trimmed_at; // kept by fonts_trim
};

// Copies a font into the surface. Zero if the surface has failed. To free or refresh its `data`,
// attach that to the surface; to give it fallbacks, call sumi_font_fallback.
sumi_font font_add(sumi_surface *s, const font *description);

// What a public handle stands for: fonts in the order in which they are tried.
typedef struct {
    font *fonts[MOST_FALLBACKS];
    int count;
} font_chain;

// A font's place in a chain, or -1.
int font_chain_find(const font_chain *chain, const font *member);
// Whether any of its fonts has a glyph for the character.
bool font_chain_has(const font_chain *chain, uint32_t c);
// Adds a font unless it is there. False if the chain is full.
bool font_chain_extend(font_chain *chain, font *next);

// An omitted handle gives the default font. NULL on failure; `what` is as in arguments.h.
const font_chain *font_argument(sumi_surface *s, sumi_font id, const char *what);

// Drops the glyphs that changing texts have left behind, so that an export does not carry them.
bool fonts_trim(sumi_surface *s, sumi_error *error);

#endif
