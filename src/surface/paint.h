// What layers use to turn shapes and colours into draws.
#ifndef SUMI_SURFACE_PAINT_H
#define SUMI_SURFACE_PAINT_H

#include "surface/tree.h"

// How much of each pixel something covers. The fields are as in a draw.
typedef struct {
    expr coverage, clearance;
    bounds bounds; // in the place's coordinates
} cover;

// The coverage of a shape that was compiled at this place, with an edge one pixel wide. In the
// relief pass it is the share of its height that the shape has reached.
cover cover_field(const place *at, const field *drawn);

// The same for a field that `node` gave, with its characters as opaque as they are.
cover cover_shape(const shape *node, const place *at, const field *drawn);
// Likewise for any coverage that is made from a field.
typedef struct coverage_maker {
    expr (*make)(const struct coverage_maker *self, const place *at, const field *drawn);
    expr reach; // for `make`
} coverage_maker;
expr faded_coverage(const shape *node, const place *at, const field *drawn,
                    const coverage_maker *maker);

// Its coverage alone; and that as a vec3 with the normal of its edge on the screen.
expr field_coverage(const place *at, const field *drawn);
expr field_edge(const place *at, const field *drawn);
// For an edge that never adds up with another.
expr unknown_normal(graph *g);

// How far that edge reaches to either side, at most, in the field's units. NULL if it is not known.
expr edge_reach(const place *at, const field *drawn);
// Whether it pays to leave an edge's work to the pixels that are within that reach.
bool branches_at_edges(const place *at);

// At least the size of a pixel in the place's units, whichever way it is measured.
expr local_pixel_span(const place *at);

// How much `value` changes across one screen pixel, in its steepest direction. Above zero.
expr change_per_pixel(expr value);

// A distance in the place's units, whose slope is at most `lipschitz`, as a draw's clearance.
expr clearance_of(const place *at, expr distance, expr lipschitz, expr guard);

// sRGB colours, with straight alpha or premultiplied, in the surface's blending space.
expr paint_from_color(const place *at, expr straight);
expr paint_from_image(const place *at, expr premultiplied);

// A blending-space colour as a factor of the pass's draws: most passes take only its alpha.
expr color_in_pass(const place *at, expr color);
// The same place, for a layer whose colours are wanted in any pass, as a mask's are.
place place_for_colors(const place *at);

// False if the surface has failed.
bool append_draw(const place *at, draws *out, draw next);
// Adds one draw of a blending-space colour, or of what the pass makes of that. `area` may be NULL
// for everywhere.
void add_draw(const place *at, draws *out, const char *label, expr color, const cover *area);

// Makes the draws from `first` on act as one layer, and returns the draw that puts it on the
// backdrop: the only one, or a pop. NULL if there are none.
draw *gather_draws(const place *at, draws *out, int first);
// The same, but the draw lies plainly over what is below it, whatever its own mode was.
draw *isolate_draws(const place *at, draws *out, int first);
// Limits the draws from `first` on to an area, as one layer.
void mask_draws(const place *at, draws *out, int first, const cover *area);
// The same for where `shown`, which is 0 or 1, is 1. Returns what gather_draws does.
draw *show_draws_if(const place *at, draws *out, int first, expr shown);

// Ends a group of the draws from `first` on: their ways of blending act only among themselves.
void finish_group(const place *at, draws *out, int first);

// A layer as one expression. The place must not keep its draws.
typedef struct {
    expr color;    // premultiplied
    bounds bounds; // where it has any
    sumi_blend_mode mode;
} flat_layer;

flat_layer flatten_layer(const layer *node, const place *at);
// Its colour, in any pass. `within` may be NULL.
expr layer_color(const layer *node, const place *at, bounds *within);

#endif
