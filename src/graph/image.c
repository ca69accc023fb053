// Images and their mipmaps.
#include "graph/data.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/pixels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void drop_levels(image *picture)
{
    for (int i = 0; i < picture->level_count && !picture->lender; i++)
        free(picture->levels[i].texels);
    picture->level_count = 0;
}

void image_changed(image *picture)
{
    drop_levels(picture);
    picture->ink_radius = 0;
    picture->whole_version = ++picture->version;
}

void image_free(image *picture)
{
    drop_levels(picture);
    if (!picture->lender)
        free(picture->raw.texels);
    picture->lender = NULL;
    picture->raw = (image_level){0};
}

static image_level new_level(int width, int height)
{
    return (image_level){calloc((size_t)width * height, sizeof(uint32_t)), width, height};
}

bool image_resize(image *picture, int width, int height, sumi_error *error)
{
    bool too_large = width > LIMIT_IMAGE_SIDE || height > LIMIT_IMAGE_SIDE;
    if (too_large || width < 1 || height < 1)
        return fail_as(error, too_large ? SUMI_ERROR_LIMIT : SUMI_ERROR_ARGUMENT,
                       "an image's sides must be from 1 to %d pixels, not %d x %d",
                       LIMIT_IMAGE_SIDE, width, height);
    image_level fresh = new_level(width, height);
    if (!fresh.texels)
        return fail_memory(error);
    image_free(picture);
    picture->raw = fresh;
    image_changed(picture);
    return true;
}

bool image_assign(image *picture, const sumi_pixels *pixels, sumi_error *error)
{
    if (!check_pixels(pixels, error) ||
        !image_resize(picture, pixels->width, pixels->height, error))
        return false;
    for (int y = 0; y < pixels->height; y++)
        memcpy(picture->raw.texels + (size_t)(pixels->height - 1 - y) * pixels->width,
               pixel_row(pixels, y), 4 * (size_t)pixels->width);
    return true;
}

void image_borrow(image *picture, image *lender)
{
    image_free(picture);
    picture->lender = lender;
    picture->raw = lender->raw;
    image_changed(picture);
}

bool image_copy(image *picture, image_level from, sumi_error *error)
{
    if (!image_resize(picture, from.width, from.height, error))
        return false;
    memcpy(picture->raw.texels, from.texels, sizeof *from.texels * from.width * from.height);
    return true;
}

bool image_own(image *picture, sumi_error *error)
{
    return !picture->lender || image_copy(picture, picture->raw, error);
}

static void copy_level(const image_level *from, const image_level *out, texel_box box)
{
    for (size_t y = box.bottom; y < (size_t)box.top; y++)
        memcpy(out->texels + y * out->width + box.left, from->texels + y * out->width + box.left,
               sizeof *out->texels * (box.right - box.left));
}

static void premultiply_level(const image_level *straight, const image_level *out, texel_box box)
{
    for (size_t y = box.bottom; y < (size_t)box.top; y++) {
        const uint8_t *from = (const uint8_t *)(straight->texels + y * out->width);
        uint8_t *to = (uint8_t *)(out->texels + y * out->width);
        for (int i = 4 * box.left; i < 4 * box.right; i += 4) {
            for (int c = 0; c < 3; c++)
                to[i + c] = (uint8_t)((from[i + c] * from[i + 3] + 127) / 255);
            to[i + 3] = from[i + 3];
        }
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

// The sRGB curve both ways. The way back is by the root of the light, which spaces it evenly.
enum { ROOT_STEPS = 2048 };
typedef struct {
    float light[256];
    uint8_t bytes[ROOT_STEPS + 1];
} srgb_tables;

static void fill_tables(srgb_tables *out)
{
    for (int i = 0; i < 256; i++)
        out->light[i] = (float)light_of_srgb(i / 255.0);
    for (int i = 0; i <= ROOT_STEPS; i++)
        out->bytes[i] = (uint8_t)lrint(255 * srgb_of_light(pow((double)i / ROOT_STEPS, 2)));
}

double light_of_srgb(double encoded)
{
    return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

double srgb_of_light(double light)
{
    return light < 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

// With `curve`, colours are averaged as light.
static void halve_level(const image_level *large, const image_level *small, texel_box box,
                        const srgb_tables *curve)
{
    int curved = curve ? 3 : 0;
    for (int y = box.bottom; y < box.top; y++) {
        uint8_t *to = (uint8_t *)(small->texels + (size_t)y * small->width + box.left);
        footprint rows = footprint_of(y, large->height);
        for (int x = box.left; x < box.right; x++, to += 4) {
            footprint columns = footprint_of(x, large->width);
            const uint32_t *corner = large->texels + 2 * ((size_t)y * large->width + x);
            float sum[4] = {0};
            for (int j = 0; j < rows.count; j++) {
                const uint8_t *from = (const uint8_t *)(corner + (size_t)j * large->width);
                for (int i = 0; i < columns.count; i++)
                    for (int c = 0; c < 4; c++)
                        sum[c] +=
                            (c < curved ? curve->light[from[4 * i + c]] : (float)from[4 * i + c]) *
                            rows.weights[j] * columns.weights[i];
            }
            // Ties go to even, so that level after level does not brighten.
            for (int c = 0; c < 4; c++)
                to[c] = c < curved ? curve->bytes[lrintf(sqrtf(sum[c]) * ROOT_STEPS)]
                                   : (uint8_t)lrintf(sum[c]);
        }
    }
}

// The texels of `next` that depend on a box of the level before it.
static texel_box halve_box(texel_box box, const image_level *next)
{
    int right = (box.right + 1) / 2, top = (box.top + 1) / 2;
    return (texel_box){(box.left - 1) / 2, (box.bottom - 1) / 2,
                       right < next->width ? right : next->width,
                       top < next->height ? top : next->height};
}

static void update_levels(const image *picture, texel_box box)
{
    bool straight = picture->is_data || picture->decoded;
    (straight ? copy_level : premultiply_level)(&picture->raw, picture->levels, box);
    srgb_tables curve;
    if (picture->decoded)
        fill_tables(&curve);
    for (int i = 1; i < picture->level_count; i++) {
        box = halve_box(box, &picture->levels[i]);
        halve_level(&picture->levels[i - 1], &picture->levels[i], box,
                    picture->decoded ? &curve : NULL);
    }
}

void image_changed_within(image *picture, texel_box box)
{
    if (picture->level_count > 0)
        update_levels(picture, box);
    picture->ink_radius = 0;
    picture->changes[++picture->version % REMEMBERED_CHANGES] = box;
}

bool image_remembers(const image *picture, unsigned version)
{
    unsigned missed = picture->version - version;
    return missed <= REMEMBERED_CHANGES && missed <= picture->version - picture->whole_version;
}

texel_box image_change(const image *picture, unsigned version, int level)
{
    texel_box box = picture->changes[version % REMEMBERED_CHANGES];
    for (int i = 1; i <= level; i++)
        box = halve_box(box, &picture->levels[i]);
    return box;
}

static bool borrow_levels(image *picture, sumi_error *error)
{
    if (!image_prepare(picture->lender, error))
        return false;
    memcpy(picture->levels, picture->lender->levels, sizeof picture->levels);
    picture->level_count = picture->lender->level_count;
    return true;
}

bool image_prepare(image *picture, sumi_error *error)
{
    if (picture->level_count > 0 || !picture->raw.texels)
        return true;
    if (picture->lender)
        return borrow_levels(picture, error);
    for (int width = picture->raw.width, height = picture->raw.height; width || height;
         width /= 2, height /= 2) {
        image_level *next = &picture->levels[picture->level_count];
        *next = new_level(width ? width : 1, height ? height : 1);
        if (!next->texels) {
            drop_levels(picture);
            return fail_memory(error);
        }
        picture->level_count++;
    }
    update_levels(picture, (texel_box){0, 0, picture->raw.width, picture->raw.height});
    return true;
}

// How many texels are clear at both ends of a row.
static int clear_margin(const image_level *from, int y)
{
    const uint8_t *alpha = (const uint8_t *)(from->texels + (size_t)y * from->width) + 3;
    size_t margin = 0, last = (size_t)from->width - 1;
    while (2 * margin <= last && !alpha[4 * margin] && !alpha[4 * (last - margin)])
        margin++;
    return (int)margin;
}

double image_ink_radius(image *picture)
{
    const image_level *raw = &picture->raw;
    if (picture->ink_radius > 0)
        return picture->ink_radius;
    double farthest = 0;
    for (int y = 0; y < raw->height; y++) {
        double x = (raw->width - 1) / 2.0 - clear_margin(raw, y);
        if (x >= 0)
            farthest = fmax(farthest, hypot(x, y - (raw->height - 1) / 2.0));
    }
    return picture->ink_radius = farthest + 1;
}
