#include "fonts/picture.h"

#include "fonts/contours.h"

#include <stdlib.h>
#include <string.h>

static void halve(const patch *whole, const patch *half)
{
    size_t stride = 4 * (size_t)whole->width;
    uint8_t *out = (uint8_t *)half->texels;
    for (int y = 0; y < half->height; y++)
        for (int x = 0; x < half->width; x++) {
            const uint8_t *in = (const uint8_t *)&whole->texels[2 * (y * whole->width + x)];
            for (int i = 0; i < 4; i++)
                *out++ = (in[i] + in[i + 4] + in[stride + i] + in[stride + i + 4] + 2) / 4;
        }
}

bool picture_levels(const glyph_picture *picture, patch levels[PICTURE_LEVELS])
{
    int last = PICTURE_LEVELS - 1;
    for (int i = 0; i < PICTURE_LEVELS; i++) {
        levels[i].width = (((picture->width - 1) >> last) + 1) << (last - i);
        levels[i].height = (((picture->height - 1) >> last) + 1) << (last - i);
        levels[i].texels = calloc((size_t)levels[i].width * levels[i].height, 4);
        if (!levels[i].texels)
            return false;
    }
    for (int y = 0; y < picture->height; y++)
        memcpy(&levels->texels[y * levels->width], &picture->rgba[4 * y * picture->width],
               4 * (size_t)picture->width);
    for (int i = 1; i < PICTURE_LEVELS; i++)
        halve(&levels[i - 1], &levels[i]);
    return true;
}

static float opacity(const void *context, int x, int y)
{
    const glyph_picture *picture = context;
    return picture->rgba[4 * (y * picture->width + x) + 3] / 255.0F - 0.5F;
}

void picture_trace(const glyph_picture *picture, outline *path)
{
    point first = {picture->corner.x + picture->pixel / 2, picture->corner.y + picture->pixel / 2};
    trace_contours(
        &(sample_grid){opacity, picture, picture->width, picture->height, first, picture->pixel},
        path);
}
