// From a string to a block of glyphs. items.h and lines.h are the first two stages, and this is the
// last: ordering each line for reading, aligning it, and placing its glyphs, marks and ruby.
//
// Lengths are in em. "Along" is the way that a line runs, right or down, and "across" is a quarter
// turn counter-clockwise from that, so that each line lies further back than the one before.
#ifndef SUMI_TEXT_LAYOUT_H
#define SUMI_TEXT_LAYOUT_H

#include "sumi/text.h"
#include "text/clusters.h"

// A line may be this much too long, so that three characters of 0.1 fit in 0.3.
#define WRAP_SLACK (1.0 / 1024)

typedef struct {
    double wrap; // the longest that a line may be; INFINITY for no limit
    // For SUMI_FITTING_WRAP: the deepest that the block may be, and the least scale of its size.
    // Otherwise they are INFINITY and 1.
    double room, smallest;
    double spacing, line_height;
    double align;      // how much of each line lies before the origin: 0, 0.5 or 1
    double first_line; // where a lone line lies, across
    double lift;       // how much of the other lines' height lies before the origin: 0, 0.5 or 1
    double top, depth; // where a line starts, across from its pen, and its extent
    double middle;     // where a character's centre lies, across from its pen
} line_rules;

// The rules for an alignment, with no wrapping, spacing or line height yet.
line_rules aligned_rules(const typeface *face, sumi_align align, sumi_valign valign);

typedef struct {
    double left, bottom, right, top;
} text_box;

text_box box_union(text_box a, text_box b);
text_box box_grown(text_box box, double margin);

// In place of a colour's alpha. Span n's colour is FIRST_SPAN_COLOR - n.
enum { NO_COLOR = -1, FIRST_SPAN_COLOR = -2 };

// What only rich text says of a glyph. Ruby and marks share their base character's first three.
typedef struct {
    int index, word;
    point centre;   // in the block
    point scale;    // along the glyph's own axes
    int each;       // its number, or 0 for none
    float color[4]; // sRGB with straight alpha
    point room;     // how much leave_room has added to each side of `ink`
} glyph_look;

typedef struct {
    cluster_glyph is; // with its origin in the block
    text_box ink;
    int source, line;
    // How many times the spacing and the line height went into its place, along and across.
    double gaps, leads;
    double line_length, line_gaps; // the second is as `gaps`, for that length
    int key;                       // for the font's field, once that is known
    glyph_look look;
} placed_glyph;

typedef ARRAY(placed_glyph) placed_glyphs;

placed_glyph glyph_moved(placed_glyph glyph, point by);

// A zeroed one is empty. Free its glyphs' `items`.
typedef struct {
    placed_glyphs glyphs; // those with ink, line by line, from left to right
    int lines;
    double longest, depth; // the block's extent, along and across
    int longest_gaps;      // how many times the spacing went into `longest`
    text_box box;          // by advances and from descender to ascender, with ruby
    int characters;
    double scale; // of the size, as SUMI_FITTING_WRAP chose it; otherwise 1
} text_layout;

// The box round its glyphs' ink.
text_box layout_ink(const text_layout *layout);

struct text_style;

// Replaces the contents of `out`.
bool lay_out(const struct text_style *style, const line_rules *rules, const text_input *given,
             text_layout *out, sumi_error *error);

// Adds the glyphs of a text's clusters, unscaled and end to end from the origin.
bool place_clusters(const typeface *face, const clustered_text *text, placed_glyphs *out,
                    sumi_error *error);

// What SUMI_FITTING_INK measures and aligns by the ink: nothing; the length; that, and the depth
// without moving a line; or both.
typedef enum { INK_IGNORED, INK_ALONG, INK_ON_BASELINE, INK_BOTH_WAYS } ink_fitting;
ink_fitting ink_fitting_of(const struct text_style *style);

// The direction of a length along and a length across, as x and y.
point flow_point(const typeface *face, double along, double across);

#endif
