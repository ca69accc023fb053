// Images and their mipmaps.
#include "graph/data.h"

#include "base/error.h"
#include "base/limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void drop_levels(image *picture)
{
    for (int i = 0; i < picture->level_count; i++)
        free(picture->levels[i].texels);
    picture->level_count = 0;
}

void image_changed(image *picture)
{
    drop_levels(picture);
    picture->version++;
}

void image_free(image *picture)
{
    drop_levels(picture);
    free(picture->raw.texels);
    picture->raw = (image_level){0};
}

static image_level new_level(int width, int height)
{
    return (image_level){calloc((size_t)width * height, sizeof(uint32_t)), width, height};
}

bool image_resize(image *picture, int width, int height, sumi_error *error)
{
    if (width < 1 || height < 1 || width > LIMIT_IMAGE_SIDE || height > LIMIT_IMAGE_SIDE)
        return fail(error, "an image's sides must be from 1 to %d pixels, not %d x %d",
                    LIMIT_IMAGE_SIDE, width, height);
    image_level fresh = new_level(width, height);
    if (!fresh.texels)
        return fail_memory(error);
    free(picture->raw.texels);
    picture->raw = fresh;
    image_changed(picture);
    return true;
}

bool image_assign(image *picture, const sumi_pixels *pixels, sumi_error *error)
{
    if (!pixels || !pixels->rgba)
        return fail(error, "an image has no pixels");
    if (!image_resize(picture, pixels->width, pixels->height, error))
        return false;
    size_t row_bytes = 4 * (size_t)pixels->width;
    size_t stride = pixels->stride ? pixels->stride : row_bytes;
    for (int y = 0; y < pixels->height; y++)
        memcpy(picture->raw.texels + (size_t)(pixels->height - 1 - y) * pixels->width,
               pixels->rgba + y * stride, row_bytes);
    return true;
}

static void premultiply_level(const image_level *straight, const image_level *out)
{
    const uint8_t *from = (const uint8_t *)straight->texels;
    uint8_t *to = (uint8_t *)out->texels;
    for (size_t i = 0; i < 4 * (size_t)out->width * out->height; i += 4) {
        for (int c = 0; c < 3; c++)
            to[i + c] = (uint8_t)((from[i + c] * from[i + 3] + 127) / 255);
        to[i + 3] = from[i + 3];
    }
}

// The texels of a row or column that one texel of the next level covers, and by how much. An odd
// length halves with three weights, so that no ink is lost and the image does not drift.
typedef struct {
    int count;
    float weights[3];
} footprint;

static footprint footprint_of(int index, int length)
{
    if (length == 1)
        return (footprint){1, {1}};
    if (length % 2 == 0)
        return (footprint){2, {0.5F, 0.5F}};
    int half = length / 2;
    float share = 1 / (float)length;
    return (footprint){
        3, {(float)(half - index) * share, (float)half * share, (float)(index + 1) * share}};
}

static void halve_level(const image_level *large, const image_level *small)
{
    uint8_t *to = (uint8_t *)small->texels;
    for (int y = 0; y < small->height; y++) {
        footprint rows = footprint_of(y, large->height);
        for (int x = 0; x < small->width; x++, to += 4) {
            footprint columns = footprint_of(x, large->width);
            const uint32_t *corner = large->texels + 2 * ((size_t)y * large->width + x);
            float sum[4] = {0};
            for (int j = 0; j < rows.count; j++) {
                const uint8_t *from = (const uint8_t *)(corner + (size_t)j * large->width);
                for (int i = 0; i < columns.count; i++)
                    for (int c = 0; c < 4; c++)
                        sum[c] += (float)from[4 * i + c] * rows.weights[j] * columns.weights[i];
            }
            // Ties go to even, so that level after level does not brighten.
            for (int c = 0; c < 4; c++)
                to[c] = (uint8_t)lrintf(sum[c]);
        }
    }
}

bool image_prepare(image *picture, sumi_error *error)
{
    if (picture->level_count > 0 || !picture->raw.texels)
        return true;
    for (int width = picture->raw.width, height = picture->raw.height; width || height;
         width /= 2, height /= 2) {
        image_level *next = &picture->levels[picture->level_count];
        *next = new_level(width ? width : 1, height ? height : 1);
        if (!next->texels) {
            drop_levels(picture);
            return fail_memory(error);
        }
        if (picture->level_count++ == 0)
            premultiply_level(&picture->raw, next);
        else
            halve_level(next - 1, next);
    }
    return true;
}
