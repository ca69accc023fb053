// Reading a caller's pixels.
#ifndef SUMI_MEDIA_PIXELS_H
#define SUMI_MEDIA_PIXELS_H

#include "base/error.h"
#include "base/limits.h"

static inline bool check_picture_size(int width, int height, sumi_error *error)
{
    return (width > 0 && height > 0 && width <= LIMIT_PICTURE_SIDE &&
            height <= LIMIT_PICTURE_SIDE) ||
           fail(error, "a picture's sides must be from 1 to %d pixels, not %d x %d",
                LIMIT_PICTURE_SIDE, width, height);
}

static inline bool check_pixels(const sumi_pixels *pixels, sumi_error *error)
{
    return pixels && pixels->rgba ? check_picture_size(pixels->width, pixels->height, error)
                                  : fail(error, "the picture has no pixels");
}

static inline const uint8_t *pixel_row(const sumi_pixels *pixels, int y)
{
    return pixels->rgba + y * (pixels->stride ? pixels->stride : 4 * (size_t)pixels->width);
}

#endif
