// Glyphs as outlines, for where a font's own field will not do: in a morph, under a wide glow, or
// on a target without textures.
#ifndef SUMI_TEXT_OUTLINES_H
#define SUMI_TEXT_OUTLINES_H

#include "path/figure.h"
#include "text/grid.h"

// `fonts` has a bit for each font of the grid that needs outlines. These fail the compilation if
// one has none, and are then NULL or false.

// The glyphs of those fonts, where they lie, as one figure. The grid gives those fonts up.
const figure *outline_block(glyph_grid *grid, unsigned fonts, const placed_glyphs *glyphs,
                            const place *em);

// For glyphs that move: replaces each of those fonts with one that has just these glyphs.
bool outline_fonts(glyph_grid *grid, unsigned fonts, const placed_glyphs *glyphs, const place *em);

// Fails the compilation, saying why the first of those fonts cannot serve, and what it `lacks`.
void refuse_outlines(const glyph_grid *grid, unsigned fonts, const place *em, const char *lacks);

#endif
