// Checking and reading a caller's pixels.
#ifndef SUMI_BASE_PIXELS_H
#define SUMI_BASE_PIXELS_H

#include "base/error.h"

bool check_picture_size(int width, int height, sumi_error *error);
// That they exist, have such a size, and have rows that do not overlap.
bool check_pixels(const sumi_pixels *pixels, sumi_error *error);

static inline size_t pixel_stride(const sumi_pixels *pixels)
{
    return pixels->stride ? pixels->stride : 4 * (size_t)pixels->width;
}

static inline const uint8_t *pixel_row(const sumi_pixels *pixels, int y)
{
    return pixels->rgba + y * pixel_stride(pixels);
}

#endif
