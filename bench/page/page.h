// A page of text as the peers get it: outlines, and where each goes.
#ifndef SUMI_BENCH_PAGE_H
#define SUMI_BENCH_PAGE_H

#include "sumi.h"
#include "text/grid.h"

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 12, ROUNDS = 3 };

// The page turns about its middle, so that no frame can be reused.
#define RADIANS_A_FRAME 0.001

typedef struct {
    const char *family;
    double em; // in pixels
    code_points text;
    text_layout layout;
    glyph_numbers glyphs; // the different ones
    outline *outlines;    // of those
} page;

double cpu_milliseconds(void);
_Noreturn void give_up(const char *why);

// Each returns its best time for a frame, in milliseconds, and leaves the red channel of frame 1.
double draw_with_cairo(const page *scene, uint8_t *red);
// `way` is "paths", or "bitmaps" for its glyph cache on a page that does not turn.
double draw_with_skia(const page *scene, const char *way, uint8_t *red);

#endif
