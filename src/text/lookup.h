// Reading a grid of glyphs in the graph. Every place here has the em for its unit.
#ifndef SUMI_TEXT_LOOKUP_H
#define SUMI_TEXT_LOOKUP_H

#include "graph/slope.h"
#include "text/nearby.h"

// What a listed key stands for, where the graph picks the glyph.
typedef struct {
    expr key;
    expr offset; // of its origin from the listed one
    expr shown;  // it is drawn where this is above zero
} glyph_pick;

typedef struct {
    const glyph_grid *grid;
    expr needed;                                       // it finds no glyph where this is 0; or NULL
    glyph_pick (*pick)(const void *context, expr key); // or NULL for the key itself
    const void *context;
    const struct rich_text *rich; // NULL for plain text
} grid_lookup;

field grid_field(const grid_lookup *lookup, const place *em);

// One glyph with its origin at the place's. The field has no bounds.
field glyph_at(font *owner, glyph_needs needs, expr key, const place *em);

// Two parts of one text as one field, which keeps their ink and their art.
field join_fields(const place *em, field a, field b);

// What plain and rich text share.

// The rows that may name a glyph of one font near the point: none where it is not `needed`.
nearby_rows rows_needed(const grid_lookup *lookup, int font_index, const place *em);
// Tells a field that was made from those rows how far it can be trusted.
void guard_by_list(field *listed, const grid_lookup *lookup, const nearby_rows *near,
                   const place *em);
// How far the graph moves the glyph in a row, as a vec2.
expr glyph_slide(const glyph_grid *grid, expr row);
// Undoes a quarter turn clockwise, where `turned` is above zero.
expr turn_back(expr v, expr turned);
// A font's field, at a point from the glyph's origin.
glyph_field draw_glyph(font *owner, glyph_needs needs, expr key, const place *em, sloped at);
field as_field(const place *em, glyph_field drawn);

#endif
