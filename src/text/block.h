// A text as it was compiled for one use: laid out, and listed for the reach that the use asks.
#ifndef SUMI_TEXT_BLOCK_H
#define SUMI_TEXT_BLOCK_H

#include "path/figure.h"
#include "text/bounds.h"
#include "text/grid.h"
#include "text/sway.h"

typedef struct text_block {
    const char *string;
    const parameter *source; // if the string is a parameter's instead
    text_style style;        // resolved
    sumi_surface *surface;
    origin where;

    glyph_grid grid;
    // The twin of `grid`, and the reaches at which `grid` serves: see both_kinds.h. The twin has no
    // fonts unless the block needs it.
    glyph_grid traced;
    interval stored;
    const figure *outlines; // of the glyphs that are not in the grid, or NULL
    expr reach;             // in em
    expr extent;            // as style_scale takes it
    expr shrink;            // what SUMI_FITTING_WRAP multiplies the size by
    expr growth;            // vec2: what the style's slide adds to the extent
    const sway *sways;      // of the style's rules for `each`

    // What the grid was last filled from, if it changes.
    bool current;
    unsigned version;
    line_rules rules;
} text_block;

// Completes a block whose string or source, and style, are set. It must last as long as the
// compilation.
bool block_build(text_block *block, const place *at);
// Fills its grid again, if the string or the numbers that lay it out have changed.
bool block_refresh(text_block *block, sumi_error *error);
// Uses share a block, so `style` is this use's: it may differ in what no table depends on, such as
// the size.
field block_field(const text_block *block, const text_style *style, const place *at);
text_totals block_totals(const text_block *block, const text_style *style);

// Lays out the block's string as it is now.
bool block_layout(const text_block *block, const line_rules *rules, text_layout *out,
                  sumi_error *error);
// Puts the block's line and its parameter's name before an error. Returns false.
bool block_blame(const text_block *block, sumi_error *error);

// The first block that a compilation refreshes, or NULL.
text_block *first_changing_block(const compilation *compiled);

#endif
