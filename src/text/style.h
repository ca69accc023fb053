// The fields that text, numbers and clocks share: reading them, and resolving them at a place.
#ifndef SUMI_TEXT_STYLE_H
#define SUMI_TEXT_STYLE_H

#include "text/layout.h"
#include "text/spans.h"

// How far `each` may move ink is rounded up to this, in em.
#define SWAY_STEP (1.0 / 256)

typedef struct text_style {
    const char *what; // for messages: "text", "clock"
    typeface face;
    sumi_align align;
    sumi_valign valign;
    sumi_fitting fitting;
    bool fit;                 // lines do not wrap, and the graph shrinks or narrows the block
    expr size, width, height; // the last two may be NULL
    expr spacing, line_height;

    expr min_size;
    int max_lines; // or 0
    const char *ellipsis;
    bool trim;
    int upright;

    bool tags;
    bool live; // the string is a parameter's, so a wrong tag shows as it was typed
    const span_style *spans;
    int span_count;
    // The face's chain has the text's own fonts, then the spans', then these two where needed.
    int own_fonts, marks_font, icons_font;
    const each_rule *eaches; // numbered from 1
    int each_count;
    int each;     // the number of the text's own, or 0
    double reach; // of all of them, in em
    expr reveal;  // or NULL

    // Set by style_resolve.
    expr wrap;           // in em, or NULL
    expr room, smallest; // as in line_rules, or NULL
    // A vec2: the spacing and the line height that are left out of the layout, for the graph to
    // add.
    expr slide;
} text_style;

// Its strings go into `memory`. `features` go before the user's, who can so undo them. False if the
// surface has failed.
bool style_read(sumi_surface *s, arena *memory, const sumi_text_style *given, const char *what,
                const char *features, text_style *out);
// Whether its tables hold a record for each glyph.
bool style_is_rich(const text_style *style);
// The string itself if it is valid UTF-8, and "" for NULL. NULL on failure.
const char *string_argument(sumi_surface *s, const char *text, const char *what);

// The style at a place. Unless the text is `live`, a spacing or a line height that is not constant
// moves into `slide`, where that changes nothing but the glyphs' places.
text_style style_resolve(const text_style *style, const place *at, bool live);
// Whether one layout serves for ever.
bool style_is_fixed(const text_style *style);
// With the parameters as they are now. Fails on a value that depends on anything else.
bool style_rules(const text_style *style, line_rules *rules, sumi_error *error);
bool present_value(const text_style *style, expr value, const char *name, double *number,
                   sumi_error *error);

// The size of the em, for a block whose extent in em is this vec2, along and across. For text that
// is squeezed, it is a vec2 in the plane.
expr style_scale(const text_style *style, expr extent);
expr layout_extent(const text_style *style, const text_layout *layout);
// How much of that comes from the slide.
expr layout_growth(const text_style *style, const text_layout *layout);

// Lengths along and across, as a vec2 in the plane.
expr flow_vector(const typeface *face, expr along, expr across);

#endif
