// How far `each` can move ink, which decides how widely a grid must list each glyph.
#ifndef SUMI_TEXT_SWAY_H
#define SUMI_TEXT_SWAY_H

#include "text/style.h"

// A rule moves a point at (x, y) from its character's centre by no more than
// move_x + stretch * |x| + turn * |y| along x, and likewise along y. All are whole SWAY_STEPs.
typedef struct {
    double move_x, move_y, stretch, turn;
} sway;

// One for each of a style's rules, at any time and for any parameters. They last as long as the
// compilation. NULL if the surface has failed.
const sway *find_sways(sumi_surface *s, const text_style *style);

// Grows each glyph's `ink` to hold all that its rule can move it to, and sets `look.room`.
void leave_room(placed_glyphs *glyphs, const sway *sways, double reach);

#endif
