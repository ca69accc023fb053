// What layers use to turn coverages and colours into draws, and to group and mask those.
#ifndef SUMI_SURFACE_PAINT_H
#define SUMI_SURFACE_PAINT_H

#include "surface/coverage.h"

// sRGB colours, with straight alpha or premultiplied, in the surface's blending space.
expr paint_from_color(const place *at, expr straight);
expr paint_from_image(const place *at, expr premultiplied);

// A blending-space colour as a factor of the pass's draws: most passes take only its alpha.
expr color_in_pass(const place *at, expr color);
// The same place, for a layer whose colours are wanted in any pass, as a mask's are.
place place_for_colors(const place *at);

// Adds a draw as it is. False if the surface has failed.
bool append_draw(const place *at, draws *out, draw next);
// Adds one draw of a blending-space colour, or of what the pass makes of that. `area` may be NULL
// for everywhere.
void add_draw(const place *at, draws *out, const char *label, expr color, const cover *area);

// Makes the draws from `first` on act as one layer, and returns the draw that puts it on the
// backdrop: the only one, or a pop. NULL if there are none.
draw *group_draws(const place *at, draws *out, int first);
// The same, but the draw lies plainly over what is below it, whatever its own mode was.
draw *isolate_draws(const place *at, draws *out, int first);
// Limits the draws from `first` on to an area, as one layer.
void mask_draws(const place *at, draws *out, int first, const cover *area);
// The same for where `shown`, which is 0 or 1, is 1. Returns what group_draws does.
draw *show_draws_if(const place *at, draws *out, int first, expr shown);

// Ends a group of the draws from `first` on: their ways of blending act only among themselves.
void finish_group(const place *at, draws *out, int first);

// A layer as one expression: what it gives to the place's pass. The place must not keep its draws.
typedef struct {
    expr color;    // premultiplied
    bounds bounds; // where it has any
    sumi_blend_mode mode;
} flat_layer;

flat_layer flatten_layer(const layer *node, const place *at);
// Its colour, in any pass. `within` may be NULL.
expr layer_color(const layer *node, const place *at, bounds *within);

#endif
