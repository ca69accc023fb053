// A glyph that is a colour picture, as an emoji is.
#ifndef SUMI_FONTS_PICTURE_H
#define SUMI_FONTS_PICTURE_H

#include "fonts/shelves.h"
#include "path/outline.h"

enum { PICTURE_LEVELS = 5 };

typedef struct {
    uint8_t *rgba; // premultiplied, from the bottom row up; free it. NULL if there is no picture
    int width, height;
    point corner; // the bottom left one, in em
    double pixel; // in em
} glyph_picture;

// The picture and its mipmaps, each half the last. The first is padded above and to the right.
// False when memory runs out; the caller frees the texels either way.
bool picture_levels(const glyph_picture *picture, patch levels[PICTURE_LEVELS]);

// Adds the contours of what is more than half opaque.
void picture_trace(const glyph_picture *picture, outline *path);

#endif
