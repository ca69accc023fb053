// From characters to clusters: the pieces of text that lines are built from, each with its glyphs.
#ifndef SUMI_TEXT_CLUSTERS_H
#define SUMI_TEXT_CLUSTERS_H

#include "text/font.h"
#include "text/line_breaks.h"

typedef ARRAY(uint32_t) code_points;

// Appends valid UTF-8, with tabs as spaces, each kind of line break as a line feed, and no carriage
// returns. False without memory.
bool code_points_add(code_points *out, const char *text);

// All of a style that decides which glyphs stand for a string.
typedef struct {
    font_chain chain;
    const char *language, *features;
    bool vertical;
    bool keep_words; // Korean breaks only at spaces
} typeface;

break_options break_options_of(const typeface *face);

// How a part of a string is shaped, where that is not as its typeface says.
typedef struct {
    const font_chain *fonts; // some of the typeface's
    int run;                 // shaping stops where this changes
    bool upright;            // in a column, it is set from left to right in the em below the pen
} run_setting;

typedef struct {
    const uint32_t *text;
    int length;
    // NULL, or for each character whether it only keeps room, `pitch` long, for a changing digit or
    // an icon.
    const bool *reserved;
    double pitch;
    const run_setting *settings; // NULL, or one for each character
    const run_setting *setting;  // NULL, or one for them all
} text_input;

enum { NO_FONT = -1 };

typedef struct {
    int font;    // its place in the chain; NO_FONT marks a reserved character's pen
    int glyph;   // in that font
    double x, y; // of its origin, from the pen
    bool turned; // a quarter turn clockwise
} cluster_glyph;

typedef struct {
    int source;     // the index of its first character
    int character;  // how many graphemes come before the one that it starts in
    double advance; // with the kerning that follows it
    int first_glyph, glyph_count;
    uint8_t level; // bidi: odd runs from right to left
    bool space, newline;
    bool may_break; // a line may start with it
    bool cursive;   // a letter of a script whose letters join
    bool clings;    // even a word that is too long for a line should not be cut just before it
} cluster;

// Space between two neighbours would tear a joined word apart.
static inline bool takes_spacing(const cluster *a, const cluster *b)
{
    return !(a->cursive && b->cursive);
}

// Clusters are in reading order. A zeroed one is empty.
typedef struct {
    ARRAY(cluster) clusters;
    ARRAY(cluster_glyph) glyphs;
    int characters; // graphemes, line breaks included
} clustered_text;

// Replaces the contents of `out`. Fails on a character that no font has.
bool find_clusters(const typeface *face, const text_input *given, clustered_text *out,
                   sumi_error *error);
void clustered_text_free(clustered_text *text);

#endif
