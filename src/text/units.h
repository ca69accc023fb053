// What the real shaper and line breaker say of a parameter's characters, for a host that has
// neither. A *unit* is a sequence of code points that is set as one.
#ifndef SUMI_TEXT_UNITS_H
#define SUMI_TEXT_UNITS_H

#include "text/break_classes.h"
#include "text/live.h"
#include "text/style.h"

enum { LONGEST_UNIT = 16, NO_UNIT = -1, PREFIX_ONLY = -1 };

typedef struct {
    uint32_t text[LONGEST_UNIT];
    int length;
    int parent; // the unit that lacks its last code point, or a negative number for its fonts
    double advance;
    int first_glyph, glyph_count; // the second may be PREFIX_ONLY
    int break_class, characters;
    unsigned traits;
} live_unit;

typedef struct {
    int before, after;
    double kerning;
} unit_pair;

typedef struct {
    uint32_t base, mark, whole;
} composition;

// A zeroed one is empty.
typedef struct {
    ARRAY(live_unit) units;
    placed_glyphs glyphs; // from the pen
    ARRAY(unit_pair) pairs;
    ARRAY(composition) compositions;
    break_classes classes;
    int soft_class; // the soft hyphen's
    int first_mark; // the glyph MARK_BAR, which MARK_DOT follows; or NO_GLYPH
    int first_icon; // the unit of the style's first icon, which the rest follow
} unit_set;

// The set belongs to `cache`, and lasts until the next call. NULL if a character needs full
// shaping, the fonts lack one, or memory runs out.
const unit_set *find_units(unit_cache *cache, const text_style *style, const line_rules *rules,
                           const parameter *source, sumi_error *error);

// The number of a span's fonts among a text's: 0 for the text's own.
int face_number(const text_style *style, int span);

#endif
