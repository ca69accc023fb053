// Putting marks on a model: by projection, which needs no UVs, or by painting while a program runs.
#ifndef SUMI_DECALS_H
#define SUMI_DECALS_H

#include "types.h"

SUMI_BEGIN

typedef struct {
    sumi_value from;      // a point in object space
    sumi_value direction; // of any length
    sumi_value up;        // default: +y; looking straight down, -z, and straight up, +z
    sumi_value size;      // how wide the square comes out: a number, or a vec2
    sumi_value depth;     // how far it is thrown
    // Faces that others hide from the projector do not take it. That is found once, on the mesh at
    // rest, so the fields above must be plain numbers.
    bool occlude;
} sumi_project_desc;
// Throws the layer's square from -1 to 1, in parallel, onto the faces that look at it.
SUMI_API sumi_layer sumi_project(sumi_surface *s, sumi_layer layer, const sumi_project_desc *desc);

typedef struct {
    int width, height; // in texels; default: 1024 wide, and square
} sumi_canvas_desc;
// An image parameter to paint on, which starts transparent. Show it with sumi_image, clear it with
// sumi_reset, and load a painting into it with sumi_set_pixels.
SUMI_API sumi_source sumi_param_canvas(sumi_surface *s, const char *name,
                                       const sumi_canvas_desc *desc);

typedef struct {
    double u, v;  // its centre; outside 0 to 1 they wrap
    double size;  // its height, as a share of the canvas's
    double width; // in the same unit; default: what keeps the brush's proportions
    double angle; // radians, counter-clockwise

    sumi_source brush; // default: a white disc
    double softness;   // of that disc: the share of its radius over which it fades, from 0 to 1
    const sumi_rgba *color; // multiplies the brush; default: white

    bool erase; // takes away as much as it would have covered
    bool wrap;  // what passes one edge of the canvas comes in at the other
} sumi_paint_desc;
// Lays one stamp on a canvas, or on any other image parameter, between frames. However many there
// have been, drawing costs the same. A failure leaves the canvas as it was.
SUMI_API bool sumi_paint(sumi_surface *s, const char *name, const sumi_paint_desc *desc,
                         sumi_error *error);

// Copies a canvas, or any other image parameter. Release the copy with sumi_pixels_free.
SUMI_API bool sumi_get_pixels(const sumi_surface *s, const char *name, sumi_pixels *pixels,
                              sumi_error *error);

SUMI_END

#endif
