// The pixels that a colour glyph is painted on. Rows go upward, and a pixel is one unit wide.
#ifndef SUMI_FONTS_FILES_COLR_CANVAS_H
#define SUMI_FONTS_FILES_COLR_CANVAS_H

#include "fonts/files/colr/brush.h"
#include "fonts/files/face.h"
#include "path/affine.h"
#include "path/box.h"

typedef struct {
    int left, bottom, width, height;
} pixel_area;

// The pixels of `within` that a box touches.
pixel_area area_under(box extent, pixel_area within);
size_t area_size(pixel_area area);

// Where paint may land.
typedef struct {
    pixel_area area;
    uint8_t *coverage; // NULL for all of the area
} clip_mask;

typedef struct {
    pixel_area area; // it holds that of any mask that paints on it
    paint_color *pixels;
} canvas;

// Moves the outline's points by `map`, from FreeType's numbers to pixels, and gives their box.
box place_outline(FT_Outline *contours, const affine *map);
// What a placed outline covers of `outer`. Give `inner` its area, and free its coverage.
FT_Error clip_to_outline(FT_Library library, FT_Outline *contours, const clip_mask *outer,
                         clip_mask *inner);

// `map` goes from the brush's coordinates to pixels.
void canvas_fill(const canvas *target, const clip_mask *clip, const brush *with, const affine *map);
// Paints the composite of two canvases, which have the clip's area.
void canvas_composite(const canvas *target, const clip_mask *clip, int mode, const canvas *source,
                      const canvas *backdrop);
void canvas_to_bytes(const canvas *painted, uint8_t *rgba);

#endif
